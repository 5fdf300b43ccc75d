//! The routes of Caesar 3's roamers, on roads simple enough to walk by hand.

use tilescope::document::{Document, Effect, Mark, Plan, Progress};
use tilescope::grid::Cell;

use super::{findings, lines, pointing, saved, saved_with, table};
use crate::makers::citybuilder::Town;
use crate::makers::citybuilder::town::{AQUEDUCT, BUILDING, GARDEN, ROAD};
use crate::makers::noise::hash;
use crate::support::key_at;

const PREFECTURE: i16 = 55;

/// A road along y = 80 from x = 50 to 110.
fn street() -> Town {
    let mut town = Town::square(120);
    town.fill((50, 80), (110, 80), ROAD);
    town
}

/// The first building's route as the last tile and the number of steps of each leg.
fn legs(document: &Document, heading: u8) -> Vec<String> {
    let steps = table(document, "routes", "building heading leg x y");
    let steps: Vec<&str> =
        steps.iter().filter_map(|step| step.strip_prefix(&format!("1 {heading} "))).collect();
    let legs = steps.chunk_by(|a, b| a.split(' ').next() == b.split(' ').next());
    legs.map(|leg| format!("{} after {}", leg[leg.len() - 1], leg.len())).collect()
}

#[test]
fn a_prefect_walks_to_his_target_roams_43_steps_and_goes_home() {
    let mut town = street();
    town.build(PREFECTURE, 80, 79, 1);
    let document = saved(&town);
    // The door is the first road round the building, and the target the first round the tile 8 away.
    assert_eq!(
        legs(&document, 2),
        ["start 79 80 after 1", "out 87 80 after 8", "roam 90 80 after 43", "home 79 80 after 11"]
    );
    // No road is within 6 of the tile 8 to the north, so he roams at once.
    assert_eq!(legs(&document, 0), ["start 79 80 after 1", "roam 98 80 after 43", "home 79 80 after 19"]);
}

#[test]
fn a_school_child_does_not_come_home_and_serves_nobody_on_its_last_step() {
    let mut town = Town::square(120);
    town.fill((80, 80), (110, 80), ROAD);
    town.build(51, 78, 80, 2);
    // Heading 2 ends at 85 + 13.
    town.build(10, 99, 82, 1);
    town.build(10, 100, 82, 1);
    let document = saved(&town);
    assert_eq!(legs(&document, 2), ["start 80 80 after 1", "out 85 80 after 5", "roam 98 80 after 13"]);
    assert_eq!(table(&document, "served", "house routes"), ["2 1"]);
}

#[test]
fn at_a_junction_the_step_count_and_the_random_number_choose_the_way() {
    for (random, end) in [(7, "90 81"), (5, "91 80"), (3, "90 79"), (1, "90 79")] {
        let mut town = Town::square(120);
        town.fill((80, 80), (110, 80), ROAD);
        town.fill((90, 60), (90, 100), ROAD);
        town.build(51, 78, 80, 2);
        // With no target, the child first turns back to its door once. So it leaves the junction on step 13,
        // in direction (13 + random) & 6, or the next if that is the way back.
        let at = town.at(90, 80);
        town.random[at] = random;
        assert_eq!(legs(&saved(&town), 6)[1], format!("roam {end} after 13"), "{random}");
    }
}

#[test]
fn a_gatehouse_turns_roamers_back_and_a_garden_is_a_short_cut_to_the_target() {
    let mut town = street();
    town.build(PREFECTURE, 80, 79, 1);
    town.build(58, 95, 80, 1);
    town.paint(95, 80, ROAD | BUILDING);
    town.paint(75, 80, GARDEN);
    let document = saved_with(&town, &[("walker", "1")]);
    assert_eq!([50, 75, 79, 94, 95].map(|x| key_at(&document, "route", x, 80)), ["1", "1", "4", "3", "0"]);
}

#[test]
fn a_missed_house_is_found_and_a_mended_road_reaches_it() {
    let mut town = street();
    town.build(PREFECTURE, 80, 79, 1);
    town.build(12, 100, 82, 1).word(22, 9);
    town.paint(95, 80, 0);
    let document = saved(&town);
    assert!(findings(&document).contains(&"1 house is on no prefect's route, at 100,82".into()));
    assert_eq!(pointing(&document, "walkers", 100, 82)[0], "No prefect passes");

    let mended = saved_with(&town, &[("edit", "95,80:build=road")]);
    assert_eq!(key_at(&mended, "coverage", 100, 82), "served");
    assert_eq!(findings(&mended)[1], "Better: 1 house gains a prefect");
    assert_eq!(lines(&mended, 100, 82, "Who passes it"), ["Prefecture: 3 of 4 routes"]);
    let marks = mended.explain(Cell::new(80, 79)).marks;
    assert_eq!(marks.iter().filter(|mark| matches!(mark, Mark::Walk { .. })).count(), 4);
    assert!(
        marks.iter().any(|mark| matches!(mark, Mark::Area { cells, .. } if cells == &[Cell::new(100, 82)]))
    );
}

/// What the button at a missed house comes to.
fn mend(document: &Document, x: u32, y: u32) -> Effect {
    let actions = document.explain(Cell::new(x, y)).actions;
    let action = actions.iter().find(|action| action.label == "Find a road that brings a prefect").unwrap();
    let Effect::Later(search) = &action.effect else { panic!("it should be worked out later") };
    search.run(&Progress::default()).unwrap()
}

#[test]
fn the_road_that_brings_a_prefect_is_found_if_there_is_one() {
    let with_gap = |last| {
        let mut town = street();
        town.build(PREFECTURE, 80, 79, 1);
        town.build(12, 104, 82, 1).word(22, 9);
        town.fill((90, 80), (last, 80), 0);
        town
    };
    let Effect::All(effects) = mend(&saved(&with_gap(92)), 104, 82) else { panic!("none was found") };
    let [Effect::Plan(change), Effect::Say(told)] = &effects[..] else { panic!("{effects:?}") };
    assert_eq!(told, "Planned 3 tiles of road at 92,80: a prefect now passes, and no house loses a walker.");
    let mended = saved_with(&with_gap(92), &[("edit", &Plan::default().changed(change).to_string())]);
    assert_eq!(findings(&mended)[..2], ["Your plan: 3 tiles of road", "Better: 1 house gains a prefect"]);

    let Effect::Say(told) = mend(&saved(&with_gap(100)), 104, 82) else { panic!("the gap is too wide") };
    assert!(told.starts_with("No one small change"), "{told}");
}

#[test]
fn a_building_that_no_road_touches_sends_nobody() {
    let mut town = street();
    town.build(PREFECTURE, 80, 78, 1);
    let document = saved(&town);
    assert!(table(&document, "routes", "step").is_empty());
    assert_eq!(pointing(&document, "walkers", 80, 78)[0], "No road touches it, so it sends no walkers");
}

#[test]
fn no_grid_of_roads_keeps_a_walker_going_for_ever() {
    for share in [30, 60, 90, 100] {
        // The map fills the grid, so that walkers meet its very edge.
        let mut town = Town::square(162);
        for (x, y) in town.tiles() {
            let noise = hash(share, x, y);
            town.paint(x, y, if noise % 100 < share { ROAD } else { noise >> 8 & 0xFFFF });
        }
        for (index, kind) in (0..40).zip([55, 81, 32, 51, 70].into_iter().cycle()) {
            town.build(kind, [0, 161][index % 2], 4 * index as i32, 1);
        }
        let steps = table(&saved(&town), "routes", "step");
        assert!(steps.len() > 500, "{share}");
        assert!(steps.iter().all(|step| step.parse::<u32>().unwrap() < 2 * 69 + 500));
    }
}

#[test]
fn a_road_under_an_aqueduct_is_named() {
    let mut town = street();
    town.paint(80, 80, ROAD | AQUEDUCT);
    assert_eq!(saved(&town).explain(Cell::new(80, 80)).headline, "Aqueduct over a road");
}
