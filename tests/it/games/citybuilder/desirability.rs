//! Desirability from the buildings, with the games' quirks.

use tilescope::document::{Document, Progress, Scale};
use tilescope::grid::{Cell, CellRect};

use super::{lines, rows, saved};
use crate::makers::citybuilder::Town;
use crate::makers::citybuilder::town::{GARDEN, PLAZA_FLAG, ROAD, ROCK, RUBBLE};
use crate::support::{self, assert_adds_up, key_at};

const LARGE_STATUE: i16 = 43;

const TILE: &str = "This tile's desirability";

fn computed<const N: usize>(document: &Document, places: [(i32, i32); N]) -> [i32; N] {
    places.map(|(x, y)| key_at(document, "desirability-computed", x, y).parse().unwrap())
}

#[test]
fn rings_step_down_and_the_footprint_gets_nothing() {
    let mut town = Town::square(80);
    town.build(LARGE_STATUE, 80, 80, 3);
    town.build(LARGE_STATUE, 60, 60, 3).state = 4;
    let document = saved(&town);
    assert_eq!(
        computed(&document, [82, 83, 84, 85, 86, 87, 88].map(|x| (x, 81))),
        [0, 14, 14, 12, 12, 10, 0]
    );
    assert_eq!(computed(&document, [(75, 75), (59, 59)]), [10, 0]);
}

#[test]
fn plazas_gardens_rubble_and_in_caesar_3_cracks_count() {
    for (mut town, crack) in [(Town::square(160), -3), (Town::diamond(226), 0)] {
        let ground = [(ROAD, PLAZA_FLAG), (GARDEN, 0), (RUBBLE, 0), (ROCK, PLAZA_FLAG), (GARDEN, PLAZA_FLAG)];
        for (x, (terrain, flags)) in (80..).step_by(10).zip(ground) {
            let at = town.at(x, 100);
            (town.terrain[at], town.flags[at]) = (terrain, flags);
        }
        assert_eq!(computed(&saved(&town), [80, 90, 100, 110, 120].map(|x| (x, 101))), [4, 3, -2, crack, 0]);
    }
}

#[test]
fn only_caesar_3_misplaces_a_corner_of_large_buildings() {
    for (mut town, corners) in [(Town::square(160), [0, 40]), (Town::diamond(226), [20, 20])] {
        town.build(78, 100, 100, 4);
        assert_eq!(computed(&saved(&town), [(98, 105), (99, 104)]), corners);
    }
}

#[test]
fn the_limit_holds_except_where_caesar_3_cuts_a_ring_off() {
    let crowded = |mut town: Town, x, y| {
        (0..10).for_each(|_| _ = town.build(LARGE_STATUE, x, y, 3));
        saved(&town)
    };
    // The map starts at 41. The first ring fits beside it; the second does not, and 140 wraps round.
    let caesar3 = crowded(Town::square(80), 41, 80);
    assert_eq!(
        computed(&caesar3, [(44, 80), (45, 80), (46, 80), (40, 80), (39, 80)]),
        [100, -116, 120, 100, 0]
    );
    assert!(lines(&caesar3, 44, 80, TILE).contains(&"Cut off by the limit: -40".into()));
    assert_adds_up(&caesar3, Cell::new(45, 80));
    let pharaoh = crowded(Town::diamond(84), 74, 113);
    assert_eq!(computed(&pharaoh, [(78, 113), (69, 113)]), [100, 100]);
}

#[test]
fn the_breakdown_lights_each_source_and_shows_what_it_cannot_explain() {
    let mut town = Town::square(80);
    town.build(70, 76, 80, 2);
    town.build(60, 81, 80, 2);
    let at = town.at(78, 80);
    town.desirability[at] = 6;
    let document = saved(&town);
    let expected = ["Small temple of Ceres: +3", "Market: -2", "Not explained: +5", "Desirability: "];
    assert_eq!(lines(&document, 78, 80, TILE), expected);
    assert_eq!(rows(&document, 78, 80, TILE)[1].cells, Some(CellRect::new(Cell::new(76, 80), 2, 2)));
    assert_eq!(key_at(&document, "desirability-unexplained", 78, 80), "5");
}

#[test]
fn the_demos_own_sums_are_explained_in_every_tile() {
    for demo in ["demo:caesar3", "demo:pharaoh"] {
        let document = support::open(demo, &[]).unwrap();
        let values = |layer| {
            let data = document.layer(layer).unwrap().data(&Progress::default()).unwrap();
            data.tally(document.geometry.size).len()
        };
        assert!(values("desirability") > 50);
        assert_eq!(values("desirability-unexplained"), 1, "{demo}");
    }
}

#[test]
fn a_map_with_only_good_tiles_keeps_zero_in_the_middle_of_its_colours() {
    let mut town = Town::square(40);
    town.build(LARGE_STATUE, 80, 80, 3);
    let data = saved(&town).layer("desirability-computed").unwrap().data(&Progress::default()).unwrap();
    assert!(matches!(&data.scale, Scale::Numbers(numbers) if numbers.range == Some((-1, 14))));
}
