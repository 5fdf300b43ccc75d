//! Why a cell of a save takes a building or refuses it, and what reaches it.

use tilescope::grid::Cell;

use super::{lines, open_town, text_of};
use crate::makers::banished::{SavedTown, hamlet};
use crate::support::{assert_adds_up, key_at};

/// From the game's count, in a hamlet.
fn cell(i: u32, j: u32) -> Cell {
    Cell::new(i, 15 - j)
}

#[test]
fn the_headline_gives_the_reason_that_decides() {
    let document = open_town(&hamlet(16));
    let expected = [
        (0, 0, "free", "Free to build on"),
        (1, 9, "overgrown", "Can build: workers clear the tree first"),
        (13, 13, "overgrown-rough", "Can build, but only while the iron stands"),
        (2, 3, "taken", "Cannot build: taken by the wood house"),
        (2, 1, "road-strip", "Cannot build: the road strip of the wood house"),
        (4, 0, "road", "Cannot build: dirt road"),
        (5, 0, "road", "Cannot build: set aside for a road"),
        (5, 12, "stale-type", "Cannot build: flat now, but still stored as rough"),
        (13, 10, "rough", "Cannot build: too high"),
        (9, 14, "water", "Cannot build: deep water"),
    ];
    for (i, j, key, headline) in expected {
        assert_eq!(document.explain(cell(i, j)).headline, headline);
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
        ["Fishermans dock: +1", "Others: +1"]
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
