//! Damaged, absurd and foreign files.

use std::path::Path;

use tilescope::game::{Confidence, Probe};
use tilescope::games;
use tilescope::input::Files;

use super::{open, try_open};
use crate::makers::citybuilder::caesar3::{self, Augustus};
use crate::makers::citybuilder::packing::{implode, with_length, word, zlib};
use crate::makers::citybuilder::town::put;
use crate::makers::citybuilder::{Packing, Town, emperor, tabled};
use crate::makers::noise::hash;
use crate::support::{open_made, refusal};

#[track_caller]
fn assert_refused(bytes: &[u8], words: &[&str]) {
    let message = refusal(try_open(bytes, &[]));
    assert!(message.contains("city.bin") && words.iter().all(|word| message.contains(word)), "{message}");
}

fn changed(mut bytes: Vec<u8>, offset: usize, value: usize) -> Vec<u8> {
    put(&mut bytes, offset, &word(value));
    bytes
}

fn claim(name: &str, bytes: Vec<u8>) -> Option<Confidence> {
    let mut files = Files::default();
    files.mount(name, bytes);
    let game = games::demos().find(|(_, demo)| demo.name == "caesar3").unwrap().0;
    game.recognise(&Probe::new(Path::new(name), &files).unwrap())
}

#[test]
fn a_cut_file_of_any_format_is_called_truncated() {
    let (square, diamond) = (Town::square(40), Town::diamond(56));
    for bytes in [
        caesar3::save(&square, Packing::Implode),
        caesar3::campaign(&[&square]),
        caesar3::augustus_scenario(&square, 11),
        Augustus::new(155).save(&square),
        tabled::pharaoh_scenario(&diamond, 24),
        tabled::pharaoh_save(&diamond, 160),
        tabled::akhenaten_scenario(&diamond, 171),
        tabled::zeus_scenario(&diamond),
        tabled::zeus_save(&diamond),
        tabled::zeus_adventure(&[&diamond]),
        emperor::save(&diamond),
    ] {
        for length in [200, 5000, bytes.len() / 2, bytes.len() * 19 / 20] {
            assert_refused(&bytes[..length], &["truncated"]);
        }
    }
    let campaign = emperor::campaign(&[emperor::map_data(&diamond)]);
    assert_refused(&campaign[..campaign.len() - 5], &["truncated"]);
    let scenario = [("cut.map".into(), caesar3::scenario(&square)[..100_000].into())];
    assert!(refusal(open_made(&scenario, "cut.map", &[])).contains("truncated"));
}

#[test]
fn a_zeus_save_cut_after_its_grids_opens_with_a_warning() {
    let save = tabled::zeus_save(&Town::diamond(56));
    assert!(open(&save).diagnostics.is_empty());
    assert!(open(&save[..save.len() - 9]).diagnostics[0].message.contains("truncated"));
}

#[test]
fn impossible_size_fields_are_corrupt() {
    const WIDTH: usize = 209_968 + 388;
    let good = caesar3::scenario(&Town::square(40));
    for (field, value) in
        [(0, 0), (0, 100_000), (1, 163), (1, 0xFFFF_FFFF), (2, 130), (2, 0x7FFF_FFFF), (3, 61)]
    {
        assert_refused(&changed(good.clone(), WIDTH + 4 * field, value), &["corrupt", "does not fit"]);
    }
}

#[test]
fn a_piece_must_unpack_to_exactly_its_size() {
    let with_terrain =
        |stream: &[u8]| caesar3::save_with_terrain(&Town::square(40), Packing::Implode, &with_length(stream));
    assert_refused(&with_terrain(&implode(&[0; 52_487])), &["corrupt", "terrain grid", "52488"]);
    assert_refused(&with_terrain(&implode(&[0; 52_489])), &["corrupt", "terrain grid", "52488"]);
    assert_refused(&with_terrain(&implode(&[0; 5_000_000])), &["corrupt", "terrain grid", "52488"]);
    assert_refused(&with_terrain(&[1, 6, 0, 0]), &["corrupt", "does not start as"]);
    assert_refused(&with_terrain(&[0, 6, 0xFF, 0xFF]), &["corrupt", "before its own start"]);
    assert_refused(&with_terrain(&implode(&[0; 52_488])[..50]), &["corrupt", "no end mark"]);
}

#[test]
fn bombs_are_refused() {
    let bomb = zlib(&vec![0; 1 << 20]);
    let block =
        |size| [word(0xFEDC_BAAA), word(0xABCD_EFFF), word(bomb.len()), word(size), bomb.clone()].concat();
    assert_refused(&block(32_768), &["corrupt", "does not unpack to 32768"]);
    assert_refused(&block(1 << 20), &["corrupt"]);
    for (size, count, limit) in [(32_768, 2049, "unpacked bytes"), (1, 8193, "blocks")] {
        assert_refused(
            &[word(0xFEDC_BAAA), emperor::blocks(&vec![0; size]).repeat(count)].concat(),
            &[limit],
        );
    }

    // The size of the list of buildings: a record size and two records.
    let save = Augustus::new(155).save(&Town::square(40));
    let size_at = save.windows(68).position(|bytes| bytes == [vec![0; 64], word(304)].concat()).unwrap() + 64;
    assert_refused(&changed(save, size_at, 0x7FFF_FFFF), &["limit", "list of buildings"]);
}

#[test]
fn absurd_piece_tables_are_refused() {
    let good = tabled::pharaoh_save(&Town::diamond(56), 160);
    let slot = |piece: usize, field: usize| 12 + 20 * piece + 4 * field;
    for (offset, value, words) in [
        (slot(10, 3), 0xFFFF_FFFF, "limit"),
        (slot(10, 3), 4_000_000, "terrain grid"),
        (slot(10, 0), 7, "0 (raw) or 1 (packed)"),
        (slot(75, 2), 1600, "scenario block"),
        (8, 170, "ends before the moisture grid"),
    ] {
        assert_refused(&changed(good.clone(), offset, value), &["corrupt", words]);
    }
    let one_byte_records = changed(changed(good, slot(32, 2), 1), slot(32, 3), 264 * 4000);
    assert_refused(&one_byte_records, &["1056000 buildings"]);
}

#[test]
fn an_unchecked_layout_that_gives_noise_is_refused() {
    let noisy = |town: Town| Town {
        terrain: town.random.iter().map(|&byte| u32::from(byte) * 0x1001).collect(),
        ..town
    };
    let (square, diamond) = (noisy(Town::square(160)), noisy(Town::diamond(226)));
    for bytes in [
        Augustus::new(189).save(&square),
        caesar3::augustus_scenario(&square, 26),
        tabled::zeus_scenario(&diamond),
        emperor::file(&emperor::map_data(&diamond)),
        emperor::save(&diamond),
    ] {
        assert_refused(&bytes, &["corrupt", "terrain"]);
    }
}

#[test]
fn files_without_a_city_say_so() {
    assert_refused(&tabled::zeus_adventure(&[]), &["no city map"]);
    assert_refused(&emperor::file(&[1; 5000]), &["no city map"]);
    assert_refused(&emperor::campaign(&[]), &["no city map"]);
    assert_refused(&emperor::save(&Town { title: b"Mine".into(), ..Town::diamond(56) }), &["unsupported"]);
    assert_eq!(claim("a.set", tabled::zeus_adventure(&[])), Some(Confidence::Related));
}

#[test]
fn other_games_files_are_left_alone() {
    assert_eq!(claim("a.map", vec![0; 211_692]), Some(Confidence::Likely));
    assert_eq!(claim("a.map", vec![0; 211_691]), None);
    // A save has no magic number, so a version alone must not be enough, and any mission number must do.
    let save = Augustus::new(140).save(&Town::square(40));
    assert_eq!(claim("a.sav", changed(save.clone(), 0, 302)), Some(Confidence::Certain));
    assert_eq!(claim("a.sav", changed(save, 12, 0x7878_7878)), None);
    for seed in 0..200 {
        let noise = (0..6000).map(|index| hash(seed, index, 0) as u8).collect();
        assert_eq!(claim("a.map", noise), None, "{seed}");
    }
    for (game, demo) in games::demos().filter(|(_, demo)| !["caesar3", "pharaoh"].contains(&demo.name)) {
        for &(name, bytes) in demo.files {
            assert_eq!(claim(name, bytes.into()), None, "{name} of {}", game.title());
        }
    }
}
