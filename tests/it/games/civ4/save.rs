//! Binary saves.

use std::io::Write;

use tilescope::document::Document;
use tilescope::error::ErrorKind;

use super::{assert_has, caveats, explained, lone_start, open_map, open_save, rows};
use crate::makers::civ4::geography;
use crate::makers::civ4::map::Plot;
use crate::makers::civ4::save::{EMAIL, Layout, PASSWORD, stored};
use crate::support::{fact, key_at, open_made, refusal};

#[test]
fn a_save_of_several_chunks_gives_its_map_whatever_the_mod_has_counted() {
    let map = geography::world(2, 40, 24, 4);
    let scenario = open_map(&map, &[]);
    for layout in [Layout::STOCK, Layout { options: 40, slots: 53, bonus_kinds: 61, ..Layout::STOCK }] {
        let bytes = layout.file(&map);
        assert!(bytes.len() > 1 << 16);
        let save = open_save(bytes, &[]).unwrap();
        for layer in ["terrain", "plot-type", "feature", "bonus", "huts", "river-side"] {
            assert!(
                map.places().all(|(x, y)| key_at(&save, layer, x, y) == key_at(&scenario, layer, x, y)),
                "{layer}"
            );
        }
        let starts = |document| rows(document, "starts", &["player", "name", "x", "y", "team"]);
        assert_eq!(starts(&save), starts(&scenario));
        assert_eq!(fact(&save, "turn"), Some(7.into()));
        assert!(save.spoiler.is_some() && scenario.spoiler.is_none());
    }
}

#[test]
fn a_number_past_the_rules_becomes_its_key() {
    let mut map = lone_start("grass");
    map[(1, 1)] = Plot::of("marsh");
    let document = open_save(Layout::STOCK.file(&map), &[]).unwrap();
    assert_eq!(key_at(&document, "terrain", 1, 1), "terrain-9");
}

#[test]
fn a_random_map_is_already_normalized_and_a_scenario_is_not() {
    let map = lone_start("desert");
    let has_timeline = |document: &Document| document.settings.iter().any(|it| it.id == "step" && !it.hidden);
    let random = open_save(Layout::STOCK.file(&map), &[]).unwrap();
    assert_eq!(fact(&random, "already-normalized"), Some(true.into()));
    assert_has(&explained(&random, super::START), "Hills step 9 wants 3 0 (not met)");
    assert!(!has_timeline(&random));

    let again = open_save(Layout::STOCK.file(&map), &[("step", "9")]).unwrap();
    assert_has(&caveats(&again), "normalized this map once already");
    let layout = Layout { script: "Earth.CivBeyondSwordWBSave", ..Layout::STOCK };
    assert!(has_timeline(&again) && has_timeline(&open_save(layout.file(&map), &[]).unwrap()));
}

#[test]
fn passwords_and_addresses_are_never_shown_however_the_setup_is_damaged() {
    let good = Layout::STOCK.file(&geography::world(3, 8, 8, 2));
    let setup_end = good.windows(2).position(|pair| pair == [0x78, 0x9C]).unwrap();
    let lengths = (0..setup_end).filter(|&offset| good[offset] != 0 && good[offset + 1..][..3] == [0; 3]);
    let damaged = lengths.flat_map(|offset| [2, 12, 26].map(|more| (offset, more)));
    for (offset, more) in [(0, 0)].into_iter().chain(damaged) {
        let mut bytes = good.clone();
        bytes[offset] = bytes[offset].wrapping_add(more);
        let shown = open_save(bytes, &[]).map_or_else(
            |error| error.to_string(),
            |it| {
                format!(
                    "{} {:?} {} {:?}",
                    it.title,
                    it.facts,
                    caveats(&it),
                    rows(&it, "starts", &["name", "leader"])
                )
            },
        );
        assert!(!shown.contains(&PASSWORD[..5]) && !shown.contains(&EMAIL[..5]), "{shown}");
    }
}

#[test]
fn a_damaged_or_older_save_is_refused_with_the_cause() {
    let (map, stock) = (lone_start("grass"), Layout::STOCK);
    let (good, data) = (stock.file(&map), stock.data(&map));
    // The heads of maps, over and over, with no plots after them.
    let decoys = data[12..42].repeat(100_000);
    let faults = [
        (good[..good.len() / 2].to_vec(), "truncated"),
        (Layout { version: 101, ..stock }.file(&map), "before Beyond the Sword"),
        (stock.container(&map, b"not zlib"), "packed data is broken"),
        (stock.container(&map, &stored(&data[..10_000])), "no map was found"),
        (stock.container(&map, &stored(&decoys)), "no map was found"),
    ];
    faults.into_iter().for_each(|(bytes, cause)| assert_has(&refusal(open_save(bytes, &[])), cause));
}

#[test]
fn a_zlib_bomb_is_refused() {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    let mut flushed = || {
        packer.write_all(&[0; 1 << 20]).and_then(|()| packer.flush()).unwrap();
        std::mem::take(packer.get_mut())
    };
    let stream = [flushed(), flushed().repeat(1000)].concat();
    let error = open_save(Layout::STOCK.container(&lone_start("grass"), &stream), &[]).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
    assert_has(&error.to_string(), "192 MiB");
}

#[test]
fn another_file_that_begins_with_a_small_number_is_not_claimed() {
    let bytes = [&302_i32.to_le_bytes()[..], &[0; 100]].concat();
    let error = open_made(&[("other.dat".into(), bytes)], "other.dat", &[]).err().unwrap();
    assert_eq!(error.kind(), ErrorKind::Unrecognised);
}
