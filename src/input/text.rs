//! Text as people really save it, and text made safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The detector reads a few megabytes a second, so it gets only this many bytes after the leading ASCII.
const SAMPLE: usize = 4 << 10;

/// Text that people save either as Unicode or in their Windows' code page. A byte order mark decides.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A Western domain settles doubt in favour of Windows-1252, the games' own code page.
    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes).0
}

/// UTF-8, or what a byte order mark says: for JSON and TOML, and for finding a signature in ASCII.
pub fn decode_unicode(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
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
