//! Why a cell of a save takes a building or refuses it, and what reaches it.

use tilescope::grid::Cell;

use super::{lines, open_town, text_of, verdict};
use crate::makers::banished::{SavedTown, hamlet};
use crate::support::{assert_adds_up, key_at};

/// From the game's count, in a hamlet.
fn cell(i: u32, j: u32) -> Cell {
    Cell::new(i, 15 - j)
}

#[test]
fn the_verdict_gives_the_reason_that_decides() {
    let document = open_town(&hamlet(16));
    let expected = [
        (0, 0, "free", "Can build here: It is free"),
        (1, 9, "overgrown", "Can build here: Workers clear the tree first"),
        (13, 13, "overgrown-rough", "Can build here: But only until workers clear the iron"),
        (2, 3, "taken", "Cannot build here: Taken by the wooden house"),
        (2, 1, "road-strip", "Cannot build here: The road strip of the wooden house"),
        (4, 0, "road", "Cannot build here: Dirt road"),
        (5, 0, "road", "Cannot build here: Set aside for a road"),
        (5, 12, "stale-type", "Cannot build here: Flat now, but still stored as rough"),
        (13, 10, "rough", "Cannot build here: The ground is too high"),
        (9, 14, "water", "Cannot build here: Deep water"),
    ];
    for (i, j, key, answer) in expected {
        assert_eq!(verdict(&document, cell(i, j), "Can I build here?"), answer);
        assert_eq!(key_at(&document, "site", i as i32, 15 - j as i32), key);
    }
}

#[test]
fn the_stored_type_wins_over_the_ground_both_ways() {
    let mut town = SavedTown::meadow(16);
    town.raise(3, 3, 300);
    let document = open_town(&town);
    let answer = lines(&document, cell(3, 3), "Can I build here?");
    assert_eq!(
        answer[..5],
        [
            "Stored type: Buildable",
            "Ground today: Rough",
            "Claimed by: nothing",
            "Occupant: none",
            "Answer: Yes"
        ]
    );
    assert!(answer[5].contains("obeys the stored type"));
    assert_eq!(key_at(&document, "stale", 3, 12), "1");
    assert_ne!(text_of(&document, "cells-stale"), "0");
}

#[test]
fn a_building_lists_its_goods_and_its_people() {
    let document = open_town(&hamlet(16));
    assert_eq!(lines(&document, cell(2, 3), "In store"), ["Fish: 42"]);
    assert_eq!(lines(&document, cell(2, 3), "Living here"), ["Ada: fisherman", "Bo, \"Jr\": child"]);
    assert_eq!(lines(&document, cell(10, 2), "Working here"), ["Ada: fisherman"]);
    assert_eq!(lines(&document, cell(0, 15), "On foot"), ["Region: 2", "From the town: cut off"]);
    assert_eq!(lines(&document, cell(7, 0), "Deer")[2], "Kept away by: Well");
}

#[test]
fn comforts_count_once_each_and_detraction_every_time() {
    let document = open_town(&hamlet(16));
    assert_eq!(key_at(&document, "happiness", 8, 12), "2");
    assert_eq!(key_at(&document, "happiness", 8, 11), "0");
    assert_eq!(
        lines(&document, cell(8, 3), "Fishing docks in reach")[..2],
        ["Fishing dock: +1", "Others: +1"]
    );
    document.geometry.size.cells().for_each(|cell| _ = assert_adds_up(&document, cell));
}

#[test]
fn a_radius_is_measured_from_the_middle_rounded_to_the_north_east() {
    let mut town = SavedTown::meadow(80);
    town.build("HunterLodge", [38, 38, 4, 4]);
    let document = open_town(&town);
    let reached =
        [(74, 40), (75, 40), (40, 6), (40, 5)].map(|(i, j)| key_at(&document, "work-areas", i, 79 - j));
    assert_eq!(reached, ["1", "0", "1", "0"]);
}

#[test]
fn a_quarrys_pit_is_dry_but_the_ground_under_a_dock_is_water() {
    let mut town = SavedTown::meadow(16);
    town.build("Quarry", [2, 2, 5, 5]);
    town.raise(4, 4, -900);
    town.build("FishermansDock", [11, 11, 1, 1]);
    town.raise(11, 11, -900);
    town.raise(12, 11, -900);
    town.cell(12, 11).kind = crate::makers::banished::kind::DEEP_WATER;
    let document = open_town(&town);
    let keys = |layer| [(4, 4), (11, 11)].map(|(i, j)| key_at(&document, layer, i, 15 - j));
    assert_eq!(keys("land"), ["pit", "deep-water"]);
    assert_eq!(keys("shading"), ["-128", "-1800"], "only water is tinted by its depth");
    assert_eq!(keys("natural-type"), ["deep-water", "deep-water"], "this layer goes by the heights alone");
    assert_eq!(lines(&document, cell(4, 4), "Can I build here?")[1], "Ground today: Pit");
}
