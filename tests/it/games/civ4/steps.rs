//! Each step on a map made for it, and the quirks that the game has.

use std::collections::BTreeSet;

use tilescope::document::{Progress, Scale};
use tilescope::grid::{Cell, Size};

use super::{START, assert_has, explained, lone_start, open_map, rows};
use crate::makers::civ4::map::{Flow, Map, Plot, Relief};
use crate::support::{column, fact, key_at, open};

/// The changes that one step makes on its own.
fn changes_of(step: u8, map: &Map) -> Vec<String> {
    let others: Vec<String> = (1..=8).filter(|&other| other != step).map(|other| other.to_string()).collect();
    rows(&open_map(map, &[("skip", &others.join(","))]), "changes", &["x", "y", "after"])
}

#[test]
fn the_demo_makes_every_step_fire() {
    let fired: BTreeSet<String> =
        column(&open("demo:civ4", &[]).unwrap(), "changes", "step").into_iter().collect();
    assert_eq!(Vec::from_iter(fired), ["1", "2", "3", "4", "5", "6", "7", "8a", "8b", "8c", "9"]);
}

#[test]
fn a_new_river_floods_deserts_all_over_the_map_and_destroys_their_bonuses() {
    let mut map = lone_start("grass");
    map[(0, 1)] = Plot { bonus: Some("incense"), south_river: Some(Flow::East), ..Plot::of("desert") };
    assert!(changes_of(1, &map).ends_with(&["0 1 none".into(), "0 1 flood-plains".into()]));
    map[(10, 11)] = Plot::of("coast");
    assert!(changes_of(1, &map).is_empty(), "a start by a lake needs no river");
}

#[test]
fn peaks_are_lowered_in_a_square_of_3() {
    let mut map = lone_start("grass");
    [(13, 13), (14, 10)].into_iter().for_each(|at| map[at].relief = Relief::Peak);
    assert_eq!(changes_of(2, &map), ["13 13 hills"]);
}

#[test]
fn the_lake_goes_on_the_first_plot_without_a_bonus() {
    let mut map = lone_start("grass");
    map[(10, 11)].bonus = Some("corn");
    map[(11, 11)].feature = Some("forest");
    assert_eq!(changes_of(3, &map), ["11 11 none", "11 11 water", "11 11 coast"]);
}

#[test]
fn jungle_is_always_cleared_to_distance_3_and_never_at_4() {
    let mut map = lone_start("grass");
    [(13, 11), (12, 12), (13, 12), (14, 10)].into_iter().for_each(|at| map[at].feature = Some("jungle"));
    assert_eq!(changes_of(4, &map), ["12 12 none", "13 11 none"]);
}

#[test]
fn poor_terrain_under_a_bonus_becomes_plains_and_flood_plains_keep_their_desert() {
    let mut map = lone_start("grass");
    map[(10, 11)] = Plot { feature: Some("forest"), bonus: Some("deer"), ..Plot::of("tundra") };
    map[(10, 9)] = Plot { feature: Some("flood-plains"), ..Plot::of("desert") };
    assert_eq!(changes_of(5, &map), ["10 11 plains"]);
}

#[test]
fn food_is_added_from_due_north_and_more_of_it_where_nothing_is_lush() {
    let mut map = lone_start("plains");
    assert_eq!(changes_of(6, &map), ["10 11 cow", "11 11 cow"]);
    map[(9, 9)] = Plot { feature: Some("oasis"), ..Plot::of("desert") };
    assert_eq!(changes_of(6, &map), ["10 11 cow"]);
    let document = open_map(&map, &[("step", "6")]);
    assert_has(&explained(&document, (10, 11)), "Step 6: added cow, as the start had 0 of 3 food points");
}

#[test]
fn good_plots_are_forested_grass() {
    let changes = changes_of(7, &lone_start("plains"));
    assert_eq!(changes[..2], ["10 11 grass", "10 11 forest"]);
    assert_eq!(changes.len(), 8);
}

#[test]
fn each_step_says_why_it_did_nothing() {
    let mut map = lone_start("grass");
    map[(10, 11)] = Plot::of("coast");
    let document = open_map(&map, &[("skip", "6")]);
    let reports = rows(&document, "steps", &["step", "changes", "reason"]).join("\n");
    for report in [
        "1 0 the start had fresh water",
        "2 0 no peak stood",
        "6 0 the step is skipped",
        "8b 0 the start's site value",
    ] {
        assert_has(&reports, report);
    }
    let mut islet = Map::filled(12, 12, "coast");
    islet[(5, 5)] = Plot::of("grass");
    islet.add_player((5, 5));
    assert_has(
        &explained(&open_map(&islet, &[]), (5, 5)),
        "0 of 4 good plots, but no plot could be improved",
    );
}

#[test]
fn the_site_value_of_bare_grass_is_what_the_formula_gives() {
    // 1000 + 2 × 220 + 8 × 240 + 12 × 160 + 89 × 30 = 7950; ÷ 39 = 203; × 100 × 1.25 ÷ 10 = 2537; × 2 ÷ 3 ÷ 2.
    assert_eq!(column(&open_map(&lone_start("grass"), &[]), "starts", "found-value"), ["845"]);
}

#[test]
fn the_weakest_start_is_named_with_its_cause() {
    let mut map = Map::filled(60, 20, "grass");
    [START, (38, 10), (42, 10)].into_iter().for_each(|at| _ = map.add_player(at));
    map[(42, 10)].bonus = Some("corn");
    let document = open_map(&map, &[]);
    assert_eq!(fact(&document, "weakest-player"), Some(2.into()));
    assert_eq!(
        rows(&document, "starts", &["rank", "held-back-by"]),
        ["1 ", "2 other starts too near", "3 other starts too near"]
    );
    assert_has(&fact(&document, "weakest-because").unwrap().to_string(), "stands on a bonus -51%");
}

#[test]
fn a_cross_carries_on_beyond_the_seam() {
    let document = open_map(&lone_start("grass"), &[("starts", "0,10")]);
    assert_eq!([17, 18, 2, 3].map(|x| key_at(&document, "cross", x, 10)), ["none", "0", "0", "none"]);
}

#[test]
fn an_empty_island_does_not_set_the_colours_of_the_site_values() {
    let mut map = lone_start("grass");
    map.around((2, 5), 2).filter(|&at| at != (2, 5)).for_each(|at| map[at] = Plot::of("coast"));
    let data = open_map(&map, &[]).layer("found-value").unwrap().data(&Progress::default()).unwrap();
    let Scale::Numbers(numbers) = &data.scale else { panic!("site values are numbers") };
    let cells = Size::new(20, 20).cells().filter(|&cell| cell != Cell::new(2, 14));
    assert_eq!(numbers.range, Some((1, cells.filter_map(|cell| data.values.get(cell)).max().unwrap())));
}
