//! Text as people really save it, and text made safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector reads a few megabytes a second, so it gets only this many words that are not ASCII.
const SAMPLE_WORDS: usize = 200;
const LONGEST_WORD: usize = 1 << 10;

/// Text that people save either as Unicode or in their Windows' code page. A byte order mark decides.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    Encoding::for_bom(bytes).map_or_else(|| detect(bytes), |(encoding, _)| encoding).decode(bytes).0
}

/// UTF-8, or what a byte order mark says: for JSON and TOML, and for finding a signature in ASCII.
pub fn decode_unicode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let words = bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(16)..].split(u8::is_ascii_whitespace);
    let telling: Vec<&[u8]> = words.filter(|word| !word.is_ascii()).take(SAMPLE_WORDS).collect();
    // The detector rules UTF-8 out for one stray byte, which would garble every accent.
    if telling.iter().filter(|word| str::from_utf8(word).is_ok()).count() * 2 >= telling.len() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for word in telling {
        detector.feed(&word[..word.len().min(LONGEST_WORD)], false);
        detector.feed(b" ", false);
    }
    // A Western domain settles doubt in favour of Windows-1252, the games' own code page.
    detector.guess(Some(b"fr"), Utf8Detection::Deny)
}

/// The lines of `text`, which may end in CRLF, CR or LF.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, tail) =
            rest.split_at(memchr::memchr2(b'\r', b'\n', rest.as_bytes()).unwrap_or(rest.len()));
        rest = tail.strip_prefix("\r\n").or(tail.get(1..)).unwrap_or_default();
        Some(line)
    })
}

/// Whether a terminal would obey `c`, or it changes the reading order.
pub fn is_code(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` on one line, without any such code.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_code) {
        return text.into();
    }
    let shown = |c: char| if c.is_ascii_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_code(c) { shown(c) } else { c }).collect()
}
