//! Recognising, pairing and unpacking the files, whole or damaged.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use tilescope::game::{Confidence, Probe};
use tilescope::games;
use tilescope::grid::Cell;
use tilescope::input::Files;

use super::{MAP, STEM, SVE, all_plains, generated, open_pair, says};
use crate::makers::Made;
use crate::makers::civ1::{Plane, SIZE, SavedGame, Terrain, picture};
use crate::makers::noise::hash;
use crate::support::damage::{damage, seeded};
use crate::support::{exercise, fact, key_at, open_made, refusal};

static PAIR: LazyLock<Vec<Made>> = LazyLock::new(|| generated(2, 77).files(STEM));

fn confidence(path: &str, bytes: &[u8]) -> Option<Confidence> {
    let mut files = Files::default();
    files.mount(path, bytes.to_vec());
    games::detect(&Probe::new(Path::new(path), &files).unwrap()).map(|(_, confidence)| confidence)
}

fn refusal_of(map: &[u8]) -> String {
    refusal(open_made(&[(MAP.into(), map.to_vec())], MAP, &[]))
}

#[test]
fn a_scan_lists_a_pair_once_and_no_artwork() {
    assert_eq!(confidence("any.name", &PAIR[0].1), Some(Confidence::Certain));
    assert_eq!(confidence("any.name", &PAIR[1].1), Some(Confidence::Related));
    assert_eq!(confidence("TITLE.PIC", &picture::with_nibbles(&[0; 64_000])), Some(Confidence::Related));
    assert_eq!(confidence(MAP, &PAIR[0].1[..100]), Some(Confidence::Likely));
    assert_eq!(confidence("notes.txt", b"M0 is how this text begins"), None);
}

#[test]
fn either_file_opens_the_pair_in_any_letter_case() {
    let files = [("civ/civil2.map".into(), PAIR[0].1.clone()), ("civ/CIVIL2.Sve".into(), PAIR[1].1.clone())];
    for (path, _) in &files {
        assert_eq!(fact(&open_made(&files, path, &[]).unwrap(), "seed"), Some(77.into()));
    }
}

#[test]
fn the_partner_with_exactly_the_same_stem_wins() {
    let other = ("civ/CIVIL0.SVE".into(), all_plains().sve);
    let files =
        [("civ/civil0.map".into(), PAIR[0].1.clone()), ("civ/civil0.sVe".into(), PAIR[1].1.clone()), other];
    assert_eq!(fact(&open_made(&files, "civ/civil0.map", &[]).unwrap(), "seed"), Some(77.into()));
}

#[test]
fn a_bad_sve_is_ignored_beside_its_map_and_refused_by_itself() {
    let mut files = PAIR.clone();
    files[1].1.pop();
    let document = open_made(&files, MAP, &[]).unwrap();
    assert_eq!(fact(&document, "seed-source"), Some("recovered".into()));
    assert!(says(&document, "The .SVE was ignored") && says(&document, "37855"));
    assert!(refusal(open_made(&files, SVE, &[])).contains("truncated"));
}

#[test]
fn a_sve_alone_names_the_missing_map() {
    assert!(refusal(open_made(&PAIR[1..], SVE, &[])).contains("CIVIL0.MAP is missing"));
}

#[test]
fn a_picture_with_two_pixels_to_a_byte_has_the_left_one_low() {
    let game = SavedGame::blank(0, |cell| if cell.x % 2 == 0 { Terrain::Hills } else { Terrain::Ocean });
    let files = [("MAP.PIC".into(), picture::with_nibbles(game.picture.values()))];
    let document = open_made(&files, "MAP.PIC", &[]).unwrap();
    assert_eq!([0, 79].map(|x| key_at(&document, "terrain", x, 49)), ["hills", "ocean"]);
}

#[test]
fn noise_and_runs_of_the_run_mark_survive_several_dictionary_cycles() {
    let value = |cell: Cell| {
        if cell.y.is_multiple_of(9) { 0x90 } else { hash(1, cell.x as i32, cell.y as i32) as u8 }
    };
    let mut game = all_plains();
    SIZE.cells().for_each(|cell| *game.pixel(Plane::CONTINENT, cell) = value(cell));
    let document = open_pair(&game, &[]);
    for cell in SIZE.cells() {
        assert_eq!(key_at(&document, "continent", cell.x as i32, cell.y as i32), value(cell).to_string());
    }
}

#[test]
fn a_code_may_name_the_entry_that_it_defines() {
    // Ocean, then two and three more of it by self-reference, then forest to the end.
    let codes = [[1, 257, 258, 2].as_slice(), &[0x90, 255].repeat(252)].concat();
    let document = open_made(&[(MAP.into(), picture::pixel_block(b"X0", &codes))], MAP, &[]).unwrap();
    assert_eq!([5, 6].map(|x| key_at(&document, "terrain", x, 0)), ["ocean", "forest"]);
}

#[test]
fn each_kind_of_damage_is_named() {
    let with_codes = |codes: &[u16]| refusal_of(&picture::pixel_block(b"X0", codes));
    assert!(refusal_of(&PAIR[0].1[..500]).contains("truncated"));
    assert!(with_codes(&[1, 1]).contains("truncated: the picture data ends at offset 12"));
    assert!(with_codes(&[1, 258]).contains("corrupt picture data at offset 10: code 258"));
    assert!(with_codes(&[1, 1, 256]).contains("code 256"));
    assert!(with_codes(&[0x90, 5]).contains("a run has no pixel to repeat"));
    assert!(refusal_of(&picture::with_bytes(&[4; 64_000])).contains("4 at 0,0 is no terrain code"));
    assert!(refusal_of(b"X0\x05\0\x40\x01\xC8\0\x20").contains("codes cannot be 32 bits wide"));
    assert!(refusal_of(b"X0\x05\0\xFF\xFF\xFF\xFF\x0B").contains("65535 by 65535"));
    assert!(refusal_of(&[PAIR[0].1.clone(), vec![0; 256 << 10]].concat()).contains("limit"));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_damaged_pair_gives_a_map_or_an_error_that_names_a_file(
        damaged in 0..2_usize,
        opened in 0..2_usize,
        damage in damage(),
    ) {
        let mut files = PAIR.clone();
        files[damaged].1 = damage.apply(&files[damaged].1);
        match open_made(&files, &files[opened].0, &[]) {
            Ok(document) => exercise(&document),
            Err(error) => prop_assert!(error.file().is_some(), "{error}"),
        }
    }
}
