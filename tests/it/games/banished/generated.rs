//! A generated map as a document.

use tilescope::ErrorKind;
use tilescope::document::{Document, Progress, Settings};
use tilescope::game::Cache;
use tilescope::games;
use tilescope::grid::Cell;
use tilescope::input::{Files, Source};

use super::{TERRAIN, findings, generate, lines, text_of, tiny};
use crate::makers::banished::terrain::{terrain_file, tiny_terrain};
use crate::support::{column, exercise, fact, key_at, open, refusal};

fn dump(document: &Document, layer: &str) -> Vec<Option<i64>> {
    let data = document.layer(layer).unwrap().data(&Progress::default()).unwrap();
    document.geometry.size.cells().map(|cell| data.values.get(cell)).collect()
}

#[test]
fn a_bad_address_names_the_key() {
    let expected = [
        ("size=small", "no `seed`"),
        ("seed=1000000000", "`seed` must be a whole number in the range 0 to 999999999"),
        ("seed=1,terrain=desert", "valleys, mountains"),
        ("seed=1,size=2", "only a terrain file has numbered sizes"),
        ("seed=1,start=hard,START=easy", "`start` twice"),
        ("seed=1,climate=mild", "no key `climate`"),
    ];
    for (address, words) in expected {
        let message = refusal(open(&format!("banished:{address}"), &[]));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn every_stage_but_the_last_is_a_preview_and_the_changes_add_up() {
    let mut sums = vec![0; 96 * 96];
    for (stage, number) in ["bowl", "rivers", "carving", "erosion", "finished"].into_iter().zip(1..) {
        let document = tiny(2, stage);
        assert_eq!(
            document.notices[0].starts_with(&format!("Preview after stage {number} of 5")),
            number < 5
        );
        assert_eq!(fact(&document, "start-x").is_some(), number == 5);
        let changes = dump(&document, "stage-change");
        assert_eq!(changes.iter().all(|&change| change == Some(0)), stage == "rivers");
        sums.iter_mut().zip(changes).for_each(|(sum, change)| *sum += change.unwrap());
        assert!(sums.iter().copied().eq(dump(&document, "height").into_iter().flatten()));
        exercise(&document);
    }
}

#[test]
fn previews_are_offered_while_a_map_is_made_and_it_can_be_cancelled() {
    let open = |progress: &Progress| {
        let (mut files, settings) = (Files::default(), Settings::from_iter([("terrain-file", TERRAIN)]));
        files.mount(TERRAIN, tiny_terrain());
        games::open_with(
            &Source::parse("banished:seed=1,size=0"),
            &settings,
            files,
            progress,
            &Cache::default(),
        )
    };
    let progress = Progress::with_previews();
    open(&progress).unwrap();
    assert_eq!(
        progress.take_preview().unwrap().notices,
        ["Preview after stage 4 of 5: the map is still being made."]
    );
    progress.cancel();
    assert_eq!(open(&progress).err().unwrap().kind(), ErrorKind::Cancelled);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let [alone, together] = [1, 5].map(|threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            let document = tiny(2, "");
            (dump(&document, "surface"), dump(&document, "resource"), document.facts)
        })
    });
    assert!(alone == together);
}

#[test]
fn the_start_is_the_first_candidate_with_clear_ground_all_round() {
    let document = (1..).map(|seed| tiny(seed, "")).find(|map| {
        let obstacles = column(map, "start-candidates", "obstacle");
        obstacles.len() > 1 && obstacles.last().unwrap() == "none"
    });
    let document = document.unwrap();
    let [x, y]: [i32; 2] = ["start-x", "start-y"].map(|id| text_of(&document, id).parse().unwrap());
    for (east, south) in (-13..=13).flat_map(|east| (-13..=13).map(move |south| (east, south))) {
        if east * east + south * south <= 169 {
            let keys = ["cell-type", "reachable"].map(|layer| key_at(&document, layer, x + east, y + south));
            assert_eq!(keys, ["buildable", "reachable"]);
        }
    }
    assert_eq!(lines(&document, Cell::new(x as u32, y as u32), "As a start")[1], "Chosen: clear");
    assert!(lines(&document, Cell::new(48, 47), "As a start")[1].starts_with("Refused: "));
    assert_eq!(key_at(&document, "start-candidates", 48, 47), "1");
}

#[test]
fn hovering_holds_the_ground_against_each_limit() {
    let document = tiny(1, "");
    let first = |kind: &str| {
        let is_kind = |cell: &Cell| key_at(&document, "cell-type", cell.x as i32, cell.y as i32) == kind;
        lines(&document, document.geometry.size.cells().find(is_kind).unwrap(), "Ground").split_off(2)
    };
    assert_eq!(first("deep-water"), ["Deep: Yes", "Water: Yes", "Type: Deep water"]);
    assert_eq!(
        first("buildable"),
        ["Water: No", "Low enough: Yes", "Flat enough: Yes", "Walkable: Yes", "Type: Buildable"]
    );
    assert_eq!(first("high")[3..], ["Walkable: No", "Type: High"]);
}

#[test]
fn the_main_river_is_open_to_merchants_and_land_is_not() {
    let document = tiny(1, "");
    for (body, shipping) in dump(&document, "waters").into_iter().zip(dump(&document, "merchant-water")) {
        assert_eq!(body == Some(0), shipping == Some(0));
        assert!(body != Some(1) || shipping == Some(1));
    }
    assert!(dump(&document, "waters").contains(&Some(1)));
}

#[test]
fn a_map_without_room_says_so_and_has_no_start() {
    let document = generate(terrain_file(&[&[("_flatAreaCount", 0)]]), "seed=1,size=0", "").unwrap();
    assert!(document.notices[0].starts_with("No room for a start"));
    assert_eq!([fact(&document, "start-x"), fact(&document, "cells-buildable-reachable")], [None, None]);
    exercise(&document);
}

#[test]
fn a_seed_is_taken_as_people_type_it() {
    let open = |seed: &str| generate(tiny_terrain(), &format!("seed={seed},size=0"), "bowl");
    for typed in ["28 68 50 83", "28-68-50-83", "28.685.083", "#028685083", "28\u{a0}685\u{a0}083"] {
        assert_eq!(text_of(&open(typed).unwrap(), "seed"), "28685083");
    }
    for typed in ["-5", "1.5", "12a", "1 000 000 000"] {
        assert!(refusal(open(typed)).contains("whole number"), "{typed}");
    }
}

#[test]
fn a_lake_has_merchants_if_open_water_joins_it_wherever_its_centre_is() {
    let (mut with_merchants, mut only_touching) = (0, 0);
    for seed in 1..=24 {
        let document = tiny(seed, "");
        let mut cells = dump(&document, "waters").into_iter().zip(dump(&document, "merchant-water"));
        let has_open_lake = cells.any(|cell| cell == (Some(3), Some(1)));
        let count = text_of(&document, "lakes-with-merchants");
        assert_eq!(count != "0", has_open_lake, "seed {seed}");
        assert_eq!(
            column(&document, "lakes", "merchants").iter().filter(|it| *it == "1").count().to_string(),
            count
        );
        if let Some(distance) = fact(&document, "start-to-merchant-lake") {
            assert!(findings(&document)[1].ends_with(&format!("{distance} cells from the start")));
        }
        with_merchants += u32::from(has_open_lake);
        only_touching += u32::from(has_open_lake && text_of(&document, "lakes-on-river") == "0");
    }
    assert!(only_touching > 0 && with_merchants < 24, "{only_touching} {with_merchants}");
}

#[test]
fn a_lake_that_merchants_reach_only_by_an_outlying_part_is_told_apart() {
    let document = open("banished:seed=6,terrain=valleys,size=large", &[]).unwrap();
    assert_eq!(column(&document, "lakes", "merchant-percent"), ["100", "100", "22"]);
    assert!(findings(&document)[1].starts_with("Merchants reach 3 of 3 lakes (1 only in small part)"));
}
