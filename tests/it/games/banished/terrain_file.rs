//! Mods' terrain types.

use tilescope::ErrorKind;

use super::{TERRAIN, generate, text_of, tiny};
use crate::makers::banished::terrain::{terrain_file, tiny_terrain};
use crate::support::{exercise, open_made, refusal};

fn tiny_text() -> String {
    String::from_utf8(tiny_terrain()).unwrap()
}

#[test]
fn the_file_gives_one_map_however_it_was_saved() {
    let (text, expected) = (tiny_text(), text_of(&tiny(3, ""), "heights-crc32"));
    let variants = [
        format!("\u{FEFF}// mine\n\n{}", text.replace('\n', " \r\n")).into_bytes(),
        text.replace('\n', "\r").to_uppercase().into_bytes(),
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for bytes in variants {
        assert_eq!(text_of(&generate(bytes, "seed=3,size=0", "").unwrap(), "heights-crc32"), expected);
    }
}

#[test]
fn size_is_the_number_of_a_row() {
    let file = || terrain_file(&[&[("_mapSize", 100)], &[("_mapSize", 48)]]);
    assert_eq!(generate(file(), "seed=1,size=1", "").unwrap().geometry.size.width, 48);
    assert!(
        refusal(generate(file(), "seed=1,size=0", ""))
            .contains("line 8: `_mapSize` must be a multiple of 16")
    );
    assert!(refusal(generate(file(), "seed=1,size=2", "")).contains("0 (100 cells), 1 (48 cells)"));
}

#[test]
fn a_mistake_names_the_line_and_the_field() {
    let expected = [
        ("_erosion = 20000;", "_erosion = lots;", "line 17: `_erosion` must be a whole number"),
        ("_erosion = 20000;", "_erosion = 20000", "line 18: expected `;`"),
        ("int _streamCount = 1;", "", "line 7: this size has no `_streamCount`"),
        ("_maxLakeSize = 12", "_maxLakeSize = 7", "line 21: `_maxLakeSize` is below `_minLakeSize`"),
        ("\t]\n}\n", "", "truncated"),
    ];
    for (old, new, words) in expected {
        let message = refusal(generate(tiny_text().replace(old, new).into_bytes(), "seed=1,size=0", ""));
        assert!(message.starts_with(TERRAIN) && message.contains(words), "{message}");
    }
}

#[test]
fn the_odd_values_of_real_mods_make_a_map() {
    let huge_flats = [("_minFlatAreaSize", 10_000), ("_maxFlatAreaSize", 10_000), ("_flatAreaCount", 2)];
    let hollow_lakes = [("_minLakeCount", 2), ("_minLakeSize", 2), ("_maxLakeSize", 2), ("_streamCount", 0)];
    for changes in [&huge_flats[..], &hollow_lakes] {
        exercise(&generate(terrain_file(&[changes]), "seed=1,size=0", "").unwrap());
    }
}

#[test]
fn an_absurd_profile_is_refused_before_any_work() {
    let absurd: [&[(&str, i64)]; 4] = [
        &[("_erosion", 1 << 30)],
        &[("_streamCount", 100_000)],
        &[("_flatAreaCount", 100_000), ("_maxFlatAreaSize", 20_000)],
        &[("_maxLakeCount", 100_000), ("_lakePartCount", 100_000)],
    ];
    for changes in absurd {
        let error = generate(terrain_file(&[changes]), "seed=1,size=0", "").err().unwrap();
        assert_eq!(error.kind(), ErrorKind::TooLarge);
        assert!(error.to_string().contains(&format!("Lower `{}`", changes[0].0)), "{error}");
    }
}

#[test]
fn opened_alone_it_says_how_to_use_it() {
    assert!(
        refusal(open_made(&[(TERRAIN.into(), tiny_terrain())], TERRAIN, &[])).contains("--set terrain-file=")
    );
}
