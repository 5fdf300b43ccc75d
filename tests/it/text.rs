//! Text as people save it, and text that must not reach a terminal.

use encoding_rs::WINDOWS_1252;
use tilescope::input::text::{decode, lines, printable};

use crate::support::tilescope;

#[test]
fn every_usual_encoding_gives_the_same_text() {
    for text in ["Cité", "Tromsø", "Liège", "1;Östergötland;x\n2;São Tomé", "Þórshöfn", "l’Île – “Œ”", "é"]
    {
        let marked = format!("\u{FEFF}{text}");
        let saved: [Vec<u8>; 5] = [
            text.into(),
            WINDOWS_1252.encode(text).0.into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into(),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes), text);
        }
    }
}

#[test]
fn an_accent_far_into_a_file_counts() {
    let text = "plain words\n".repeat(10_000) + "Orléans";
    assert_eq!(decode(&WINDOWS_1252.encode(&text).0), text);
}

#[test]
fn a_stray_byte_spoils_nothing_else() {
    let long = "Cité\n".repeat(1000);
    assert_eq!(decode(&[long.as_bytes(), b"\xE9 Li\xC3\xA8ge"].concat()), long + "\u{FFFD} Liège");
    assert_eq!(decode(b"\xEF\xBB\xBFCit\xC3\xA9 \xE9 Li\xC3\xA8ge"), "Cité \u{FFFD} Liège");
}

#[test]
fn every_line_end_counts_once() {
    assert_eq!(lines("a\r\nb\rc\n\nd").collect::<Vec<_>>(), ["a", "b", "c", "", "d"]);
}

#[test]
fn control_codes_never_reach_a_terminal() {
    assert_eq!(printable("a\x1b[2J\tb\u{9b}"), "a\u{FFFD}[2J b\u{FFFD}");
    let word = "a\u{9b}2J\x1b]0;b\x07\r\u{202E}z";
    let flag = format!("--{word}");
    let mistakes: [&[&str]; 5] = [
        &["info", "demo:civ1", &flag],
        &["explain", "demo:civ1", "--at", word],
        &["info", "demo:civ1", "--set", word],
        &["dump", "demo:civ1", "--layer", word],
        &["find", "demo:civ1", "--where", word],
    ];
    for args in mistakes {
        let (status, message) = tilescope(args).unwrap_err();
        assert!(status == 2 && message.starts_with("error: "), "{message:?}");
        assert!(!message.contains(['\u{9b}', '\x1b', '\x07', '\r', '\u{202E}']), "{message:?}");
    }
}

#[test]
fn a_name_that_reverses_the_reading_order_is_escaped_in_json() {
    let plan = "20,12:city=Ro\u{202E}me\u{9b}";
    let text = tilescope(&["info", "demo:civ1", "--json", "--set", &format!("edit={plan}")]).unwrap();
    assert!(text.contains(r"Ro\u202eme\u009b") && !text.contains('\u{202E}'));
    let info: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert!(info["settings"].as_array().unwrap().iter().any(|setting| setting["value"] == plan));
}
