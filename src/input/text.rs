//! Text as people really save it, and text made safe to show.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-16 (Notepad's "Unicode") or UTF-8, dropping a byte order mark; anything else is Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let bytes = &bytes[mark..];
    if encoding != UTF_8 {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
}

/// UTF-16 without a mark gives itself away: every other byte of ASCII text is 0.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=127, 0, 1..=127, 0, ..] => UTF_16LE,
        [0, 1..=127, 0, 1..=127, ..] => UTF_16BE,
        _ => UTF_8,
    }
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

/// `text` on one line, with nothing that a terminal would obey or that reverses the reading order.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_code = |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if !text.contains(is_code) {
        return text.into();
    }
    let shown = |c: char| if c.is_ascii_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_code(c) { shown(c) } else { c }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let saved: [&[u8]; 6] = [
            b"ab\xC3\xA9",
            b"\xEF\xBB\xBFab\xC3\xA9",
            b"ab\xE9",
            b"\xFF\xFEa\0b\0\xE9\0",
            b"\xFE\xFF\0a\0b\0\xE9",
            b"a\0b\0\xE9\0",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes), "abé");
        }
    }

    #[test]
    fn every_line_end_counts_once() {
        assert_eq!(lines("a\r\nb\rc\n\nd").collect::<Vec<_>>(), ["a", "b", "c", "", "d"]);
    }

    #[test]
    fn control_codes_never_reach_a_terminal() {
        assert_eq!(printable("a\x1b[2J\tb\u{9b}"), "a\u{FFFD}[2J b\u{FFFD}");
    }
}
