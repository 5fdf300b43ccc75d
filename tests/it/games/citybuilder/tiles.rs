//! The mask, the terrain, footprints and merging.

use tilescope::document::{Document, Mark, Progress};
use tilescope::grid::{Cell, CellRect};
use tilescope::query::Comparison;

use super::{lines, open, rows, saved};
use crate::makers::citybuilder::town::{BUILDING, MEADOW, ROAD, ROCK, RUBBLE, TREE, WATER};
use crate::makers::citybuilder::{Packing, Town, caesar3, emperor, tabled};
use crate::support::{column, key_at};

#[track_caller]
fn assert_in_the_file(document: &Document, x: u32, y: u32, expected: &[&str]) {
    let lines = lines(document, x, y, "In the file");
    assert!(lines.windows(expected.len()).any(|run| run == expected), "{lines:?}");
}

#[test]
fn the_inspector_gives_the_formula_in_numbers() {
    let square = open(&caesar3::scenario(&Town::square(40)));
    let expected = [
        "Inside the map: No",
        "x = 101 is in 61 to 100: No",
        "y = 61 is in 61 to 100: Yes",
        "On the map: 40,0",
        "Element: 9983",
    ];
    assert_in_the_file(&square, 101, 61, &expected);

    let diamond = open(&tabled::pharaoh_scenario(&Town::diamond(84), 24));
    let expected = ["|2×113 – 227| + |2×72 – 227|: 84", "84 is at most the width, 84: Yes"];
    assert_in_the_file(&diamond, 113, 72, &expected);
    assert_eq!([112, 113, 114, 115].map(|x| key_at(&diamond, "inside", x, 72)), ["0", "1", "1", "0"]);
}

#[test]
fn stray_tiles_are_reported_and_stay_outside() {
    let mut town = Town::diamond(84);
    town.paint(72, 72, MEADOW);
    let document = open(&tabled::pharaoh_save(&town, 160));
    assert_eq!(["terrain", "stray"].map(|layer| key_at(&document, layer, 72, 72)), ["outside", "1"]);
    assert_eq!((document.diagnostics.len(), document.diagnostics[0].cell), (1, Some(Cell::new(72, 72))));
}

#[test]
fn each_game_reads_the_same_bits_in_its_own_way() {
    let bits = [0x44, 0x80, 0x800, 0x10_0002, 0x30_0002, 0x8000_0000];
    let mut town = Town::diamond(84);
    (110..).zip(bits).for_each(|(x, bits)| town.paint(x, 110, bits));
    for (bytes, expected) in [
        (tabled::pharaoh_save(&town, 160), ["ferry", "grass", "meadow", "ore", "ore", "land"]),
        (tabled::zeus_save(&town), ["bridge", "scrub", "meadow", "copper", "cliff", "land"]),
        (emperor::save(&town), ["bridge", "grass", "ditch", "copper", "rock", "dune"]),
    ] {
        let document = open(&bytes);
        assert_eq!([110, 111, 112, 113, 114, 115].map(|x| key_at(&document, "terrain", x, 110)), expected);
        assert_eq!([114, 115].map(|x| key_at(&document, "bit-31", x, 110)), ["0", "1"]);
    }
}

#[test]
fn the_inspector_names_each_bit_or_admits_that_it_cannot() {
    let mut town = Town::diamond(84);
    town.paint(110, 110, 0x2240);
    let expected = ["Terrain bits: 8768", "Road: bit 6", "Meaning unknown: bit 9", "Well's range: bit 13"];
    assert_in_the_file(&saved(&town), 110, 110, &expected);
}

#[test]
fn footprints_come_from_records_or_else_from_the_edge_grid() {
    let mut town = Town::square(40);
    town.build(78, 70, 70, 4);
    town.build(44, 90, 90, 1);
    town.cover(80, 80, 2, ROCK);
    town.cover(84, 80, 2, 0);
    let document = open(&caesar3::save(&town, Packing::Implode));
    assert_eq!(column(&document, "buildings", "name"), ["governors-villa", "type-44"]);
    assert_eq!(document.explain(Cell::new(73, 73)).headline, "Governor's villa");
    assert_in_the_file(&document, 70, 73, &["Offset: 0,3", "Anchor: Yes"]);
    let layers = ["building", "building-use", "building-type"];
    assert_eq!(layers.map(|layer| key_at(&document, layer, 73, 73)), ["governors-villa", "government", "78"]);
    // The element of the top left tile. Bare land has none, however it is drawn.
    let corners = [(73, 73), (81, 81), (85, 81)].map(|(x, y)| key_at(&document, "footprints", x, y));
    assert_eq!(corners, ["11410", "13040", "0"]);
}

#[test]
fn a_merge_site_needs_the_roll_and_four_free_tiles() {
    let mut town = Town::square(40);
    town.random.fill(0xFC);
    let at = town.at(70, 70);
    town.random[at] = 5;
    town.paint(81, 81, ROCK);
    town.paint(91, 91, MEADOW);
    town.paint(90, 91, TREE);
    town.paint(91, 90, RUBBLE);
    let document = open(&caesar3::scenario(&town));
    let answers =
        |(x, y)| ["merge-allowed", "merge-site"].map(|layer| key_at(&document, layer, x, y)).concat();
    let places = [(70, 70), (69, 69), (80, 80), (90, 90), (100, 70), (60, 70)];
    assert_eq!(places.map(answers), ["00", "11", "10", "11", "10", "00"]);
}

#[test]
fn a_row_of_merged_houses_ends_at_a_bad_roll_an_obstacle_or_the_border() {
    let mut town = Town::square(40);
    town.random.fill(0);
    let at = town.at(76, 70);
    town.random[at] = 7;
    town.paint(71, 81, ROCK);
    town.paint(71, 75, TREE);
    let document = open(&caesar3::scenario(&town));
    let places = [(70, 70), (76, 70), (97, 97), (99, 99), (100, 100), (161, 161)];
    assert_eq!(places.map(|(x, y)| key_at(&document, "merge-row", x, y)), ["5", "0", "2", "1", "0", "0"]);
    let row = rows(&document, 70, 70, "Houses with this top left tile").pop().unwrap();
    assert_eq!((row.value.as_str(), row.cells), ("5", Some(CellRect::new(Cell::new(70, 70), 2, 10))));
}

#[test]
fn the_inspector_says_what_bits_mean_together() {
    let mut town = Town::diamond(84);
    (110..).zip([0x30_0002, 0x30_0000, 0x12_0000]).for_each(|(x, bits)| town.paint(x, 110, bits));
    let document = open(&tabled::zeus_save(&town));
    for (x, meaning) in (110..).zip(["a cliff", "orichalc", "black marble"]) {
        let sections = document.explain(Cell::new(x, 110)).sections;
        assert!(sections.iter().flat_map(|section| &section.notes).any(|note| note.contains(meaning)));
    }
}

#[test]
fn two_saves_of_one_city_differ_where_it_was_built_on() {
    let mut town = Town::square(40);
    let before = open(&caesar3::save(&town, Packing::Implode));
    town.build(44, 90, 90, 1);
    town.build(92, 70, 71, 1);
    let after = open(&caesar3::save(&town, Packing::Implode));
    let diff = Comparison::new(&before, &after, "building", &Progress::default()).unwrap();
    let changes: Vec<_> = diff.rows().map(|row| (row.cell.unwrap(), row.values[3].to_string())).collect();
    assert_eq!(changes, [(Cell::new(70, 71), "well".into()), (Cell::new(90, 90), "type-44".into())]);
}

#[test]
fn merging_is_not_painted_on_the_sea() {
    let mut town = Town::square(40);
    town.random.fill(0);
    town.paint(70, 70, WATER);
    town.build(12, 80, 80, 1);
    let data = saved(&town).layer("merge-allowed").unwrap().data(&Progress::default()).unwrap();
    let look = |(x, y)| {
        let category = data.scale.category(data.values.get(Cell::new(x, y)).unwrap()).unwrap();
        (category.key.clone(), category.colour.alpha > 0)
    };
    let expected = [false, false, true, true].map(|is_drawn| ("1".to_owned(), is_drawn));
    assert_eq!([(70, 70), (69, 69), (71, 71), (80, 80)].map(look), expected);
}

#[test]
fn pharaoh_tells_ferries_from_bridges_and_floods_from_the_river() {
    let mut town = Town::diamond(84);
    (110..).zip([ROAD | WATER, ROAD | WATER, 0x1_0004, WATER]).for_each(|(x, bits)| town.paint(x, 110, bits));
    let at = town.at(111, 110);
    town.bridges[at] = 5;
    let document = saved(&town);
    let keys = [110, 111, 112, 113].map(|x| key_at(&document, "terrain", x, 110));
    assert_eq!(keys, ["ferry", "bridge", "flooded", "water"]);
}

#[test]
fn zeus_keeps_the_road_of_an_avenue_and_calls_its_houses_as_players_do() {
    let mut town = Town::diamond(84);
    town.build(118, 110, 110, 2);
    town.paint(110, 110, ROAD | BUILDING);
    let at = town.at(111, 110);
    town.edge[at] |= 0x80;
    town.build(2, 100, 110, 2);
    town.build(2, 102, 110, 2).word(28, 8);
    town.build(8, 104, 110, 2).word(28, 60);
    let document = open(&tabled::zeus_save(&town));
    assert_eq!([110, 111].map(|x| key_at(&document, "terrain", x, 110)), ["road", "avenue"]);
    let headlines = [110, 100, 102, 104].map(|x| document.explain(Cell::new(x, 110)).headline);
    assert_eq!(headlines, ["Road", "Vacant lot", "Hut", "Townhouse"]);
}

#[test]
fn the_records_of_a_warehouse_are_one_building_but_not_the_same_types_in_zeus() {
    let mut town = Town::diamond(84);
    town.build(72, 110, 110, 1);
    town.build(73, 111, 110, 1);
    let names =
        [saved(&town), open(&tabled::zeus_save(&town))].map(|it| it.explain(Cell::new(111, 110)).headline);
    assert_eq!(names, ["Storage yard", "Horse trainer"]);
}

#[test]
fn the_pieces_of_a_pyramid_are_drawn_as_one_building() {
    let mut town = Town::diamond(56);
    for (x, y) in [(112, 112), (114, 112), (112, 114), (114, 114)] {
        town.build(183, x, y, 2);
    }
    let data = saved(&town).layer("building-family").unwrap().data(&Progress::default()).unwrap();
    let whole = CellRect::new(Cell::new(112, 112), 4, 4);
    let [Mark::Building { footprint, name, .. }] = &data.marks[..] else { panic!("not one building") };
    assert_eq!((*footprint, &**name), (whole, "Pyramid"));
}

#[test]
fn pointing_at_a_building_on_the_map_tells_of_it_and_not_of_the_ground() {
    let mut town = Town::square(40);
    town.build(47, 80, 80, 3);
    assert_eq!(super::pointing(&saved(&town), "map", 81, 81)[0], "Health, 3 × 3");
}
