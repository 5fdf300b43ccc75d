//! Every format and version gives back the town that was written in it.

use tilescope::document::{Document, Progress, SettingKind};

use super::{facts, findings, open, saved, try_open};
use crate::makers::citybuilder::caesar3::{self, Augustus};
use crate::makers::citybuilder::{Packing, Town, emperor, tabled};
use crate::support::{column, key_at};

/// A town in which no two grids are alike.
fn marked(mut town: Town) -> Town {
    let middle = town.side / 2;
    let at = town.at(middle, middle);
    town.build(70, middle + 2, middle + 1, 2);
    (town.terrain[at], town.flags[at], town.elevation[at]) = (0x840, 0x20, 3);
    (town.fertility[at], town.moisture[at], town.desirability[at]) = (55, 66, -7_i8 as u8);
    town.climate = 2;
    town
}

fn grid_of(town: &Town, layer: &str) -> Vec<i64> {
    let widened = |grid: &[u8]| grid.iter().map(|&value| value.into()).collect();
    let wide = |grid: &[u32]| grid.iter().map(|&value| value.into()).collect();
    match layer {
        "terrain-bits" => wide(&town.terrain),
        "tile-flags" => wide(&town.flags),
        "building-id" => wide(&town.ids),
        "edge" => widened(&town.edge),
        "random" => widened(&town.random),
        "elevation" => widened(&town.elevation),
        "fertility" => widened(&town.fertility),
        "moisture" | "scrub" => widened(&town.moisture),
        _ => town.desirability.iter().map(|&value| (value as i8).into()).collect(),
    }
}

/// Checks that the document has the town's terrain, random numbers and `others`, and no further grid.
#[track_caller]
fn assert_holds(document: &Document, town: &Town, others: &str) {
    let optional = "edge tile-flags elevation fertility moisture scrub desirability building-id";
    for layer in optional.split(' ') {
        assert_eq!(document.layer(layer).is_ok(), others.contains(layer), "{layer}");
    }
    for layer in ["terrain-bits", "random"].into_iter().chain(others.split(' ')) {
        let data = document.layer(layer).unwrap().data(&Progress::default()).unwrap();
        let read: Vec<i64> =
            document.geometry.size.cells().filter_map(|cell| data.values.get(cell)).collect();
        assert!(read == grid_of(town, layer), "`{layer}` differs in version {}", facts(document, "version"));
    }
    if others.contains("building-id") {
        let row = ["id", "type", "size", "x", "y"].map(|id| column(document, "buildings", id).concat());
        assert_eq!(row, [1, 70, 2, town.side / 2 + 2, town.side / 2 + 1].map(|number| number.to_string()));
    }
}

fn is_unchecked(document: &Document) -> bool {
    document.notices.iter().any(|notice| notice.contains("not been checked against real files"))
}

const SQUARE_SCENARIO: &str = "edge tile-flags elevation";
const SQUARE_SAVE: &str = "edge tile-flags elevation desirability building-id";
const PLACE: &str = "map-width border entry-x entry-y exit-x climate";

#[test]
fn a_caesar_3_scenario_places_its_square_in_the_grid() {
    let town = marked(Town::square(40));
    let document = open(&caesar3::scenario(&town));
    assert_holds(&document, &town, SQUARE_SCENARIO);
    assert_eq!((document.game, document.notices.len()), ("caesar3", 0));
    assert_eq!(facts(&document, PLACE), "40 61 61 81 100 desert");
    let others = "kind version shape grid-size grid-start inside-tiles";
    assert_eq!(facts(&document, others), "scenario - square 162 9943 1600");
}

#[test]
fn a_caesar_3_save_may_have_its_pieces_packed_or_left_raw() {
    let town = marked(Town::square(160));
    for packing in [Packing::Implode, Packing::LeftRaw] {
        let document = open(&caesar3::save(&town, packing));
        assert_holds(&document, &town, SQUARE_SAVE);
        assert_eq!(facts(&document, "kind version border"), "save 102 1");
    }
}

#[test]
fn every_layout_of_augustus_scenarios_is_read() {
    for version in [1, 2, 3, 7, 8, 9, 10, 11, 15, 16, 19, 20, 25, 26, 27] {
        let mut town = marked(Town::square(40));
        if version >= 26 {
            town.paint(70, 70, 0x2_0000);
        }
        let document = open(&caesar3::augustus_scenario(&town, version));
        assert_holds(&document, &town, SQUARE_SCENARIO);
        assert_eq!(facts(&document, PLACE), "40 61 61 81 100 desert", "{version}");
        assert_eq!(key_at(&document, "terrain", 70, 70), if version >= 26 { "highway" } else { "land" });
        assert_eq!(is_unchecked(&document), ![7, 11].contains(&version));
    }
}

#[test]
fn augustus_saves_are_read_on_both_sides_of_every_change() {
    let town = marked(Town::square(40));
    let changes = [104, 119, 121, 129, 132, 135, 137, 141, 143, 144, 145, 146, 148, 157, 169, 170, 190];
    let usual = changes.into_iter().flat_map(|first| [first - 1, first]).map(Augustus::new);
    let resources = (1..=4).map(|resource_version| Augustus { resource_version, ..Augustus::new(150) });
    let raw =
        [118, 120, 147, 170].map(|version| Augustus { packing: Packing::LeftRaw, ..Augustus::new(version) });
    for augustus in usual.chain(resources).chain(raw) {
        let document =
            try_open(&augustus.save(&town), &[]).unwrap_or_else(|error| panic!("{augustus:?}: {error}"));
        assert_holds(&document, &town, SQUARE_SAVE);
        assert_eq!(facts(&document, PLACE), "40 61 61 81 100 desert", "{augustus:?}");
        assert_eq!(is_unchecked(&document), ![140, 148].contains(&augustus.version));
        assert!(document.layer("desirability-computed").is_ok() && document.layer("outlook").is_err());
    }
}

#[test]
fn pharaoh_files_place_their_diamond_in_the_grid() {
    let town = marked(Town::diamond(84));
    let scenario = "edge tile-flags elevation fertility";
    for (bytes, more, kind) in [
        (tabled::pharaoh_scenario(&town, 23), "", "scenario 149"),
        (tabled::pharaoh_scenario(&town, 24), " moisture", "scenario 149"),
        (tabled::akhenaten_scenario(&town, 171), " moisture", "scenario 171"),
        (tabled::pharaoh_save(&town, 150), " moisture desirability building-id", "save 150"),
        (tabled::pharaoh_save(&town, 160), " moisture desirability building-id", "save 160"),
    ] {
        let document = open(&bytes);
        assert_holds(&document, &town, &format!("{scenario}{more}"));
        assert_eq!((document.game, document.notices.len()), ("pharaoh", 0));
        assert_eq!(facts(&document, "kind version"), kind);
        assert_eq!(facts(&document, "shape border inside-tiles entry-x climate"), "diamond 72 3612 72 -");
    }
}

#[test]
fn of_zeus_only_saves_count_as_checked() {
    let town = marked(Town::diamond(112));
    let (save, scenario) = (open(&tabled::zeus_save(&town)), open(&tabled::zeus_scenario(&town)));
    assert_holds(&save, &town, "edge tile-flags elevation fertility scrub desirability building-id");
    assert_holds(&scenario, &town, "edge tile-flags elevation fertility scrub");
    assert_eq!((save.game, is_unchecked(&save), is_unchecked(&scenario)), ("zeus", false, true));
    assert!(save.layer("merge-allowed").is_err() && save.settings[0].hidden);
}

#[test]
fn an_emperor_save_is_found_past_a_false_start() {
    let mut town = marked(Town::diamond(140));
    let at = town.at(100, 100);
    (town.terrain[at], town.flags[at]) = (1, 2);
    let (map, save) = (open(&emperor::file(&emperor::map_data(&town))), open(&emperor::save(&town)));
    assert_holds(&map, &town, "edge fertility");
    assert_holds(&save, &town, "fertility");
    assert_eq!(facts(&map, "kind version entry-x"), "scenario 5 44");
    assert_eq!(facts(&save, "kind version entry-x"), "save 19 -");
    assert_eq!(key_at(&map, "bamboo", 100, 100), "1");
    assert!(map.game == "emperor" && is_unchecked(&map) && is_unchecked(&save));
}

#[test]
fn a_file_of_several_cities_offers_each() {
    let (first, second) = (Town::diamond(112), Town::diamond(56));
    let empire_map = vec![3; 2000];
    for (bytes, kind, label) in [
        ([tabled::zeus_save(&first), tabled::zeus_save(&second)].concat(), "save", "City 1, 56 × 56"),
        (tabled::zeus_adventure(&[&first, &second]), "adventure", "Colony 1, 56 × 56"),
        (
            emperor::campaign(&[emperor::map_data(&first), empire_map, emperor::map_data(&second)]),
            "adventure",
            "City 1, 56 × 56",
        ),
        (caesar3::campaign(&[&Town::square(112), &Town::square(56)]), "adventure", "City 1, 56 × 56"),
    ] {
        let document = open(&bytes);
        assert_eq!(facts(&document, "kind map-count map-width"), format!("{kind} 2 112"));
        assert!(document.notices.iter().any(|notice| notice.contains("2 cities")));
        let SettingKind::Choice(choices) = &document.settings[0].kind else { panic!("no chooser") };
        assert_eq!((choices.len(), choices[1].label.as_str()), (2, label));
        assert_eq!(facts(&try_open(&bytes, &[("map", "1")]).unwrap(), "map-width"), "56");
        for wrong in ["2", "-1", "first"] {
            assert!(crate::support::refusal(try_open(&bytes, &[("map", wrong)])).contains("range"));
        }
    }
}

#[test]
fn titles_are_read_in_western_and_cyrillic_code_pages() {
    for (stored, shown) in
        [(&b"Cit\xE9"[..], "Cité"), (b"\xD0\xE8\xEC 2", "Рим 2"), (b"Brief description", "Scenario")]
    {
        let town = Town { title: stored.into(), ..Town::square(40) };
        assert_eq!(open(&caesar3::scenario(&town)).title, format!("{shown}, 40 × 40"));
    }
}

#[test]
fn fishing_points_left_at_the_maps_corner_are_not_set() {
    let town = Town { fishing: vec![(61, 61), (70, 75)], ..Town::square(40) };
    let document = open(&caesar3::scenario(&town));
    assert_eq!(column(&document, "points", "kind"), ["entry", "exit", "fishing"]);
    assert_eq!(key_at(&document, "points", 70, 75), "fishing");
}

#[test]
fn the_turned_view_faces_as_the_player_left_it() {
    use tilescope::grid::North::{Down, Left, Right, Up};
    for (stored, north, fact) in [(0, Up, "0"), (2, Left, "2"), (4, Down, "4"), (6, Right, "6"), (3, Up, "0")]
    {
        let [square, diamond] =
            [Town::square(40), Town::diamond(56)].map(|it| Town { view_direction: stored, ..it });
        for bytes in [
            caesar3::save(&square, Packing::LeftRaw),
            Augustus::new(155).save(&square),
            tabled::pharaoh_save(&diamond, 160),
        ] {
            let document = open(&bytes);
            assert_eq!((document.geometry.north, facts(&document, "view-direction").as_str()), (north, fact));
        }
    }
}

#[test]
fn saves_of_one_city_share_a_world_and_the_cities_of_a_campaign_do_not() {
    let mut town = Town::square(40);
    let first = saved(&town).world;
    town.build(70, 80, 80, 2);
    assert_eq!(saved(&town).world, first);
    town.random[0] ^= 1;
    assert_ne!(saved(&town).world, first);
    let campaign = caesar3::campaign(&[&town, &town]);
    assert_ne!(open(&campaign).world, try_open(&campaign, &[("map", "1")]).unwrap().world);
}

#[test]
fn every_kind_of_file_has_three_to_six_views_and_findings_and_only_the_known_rules() {
    let (square, diamond) = (marked(Town::square(40)), marked(Town::diamond(56)));
    for (bytes, has_tools, has_walkers) in [
        (caesar3::scenario(&square), true, false),
        (caesar3::save(&square, Packing::LeftRaw), true, true),
        (Augustus::new(155).save(&square), false, false),
        (tabled::pharaoh_save(&diamond, 160), true, false),
        (tabled::akhenaten_scenario(&diamond, 171), true, false),
        (tabled::zeus_save(&diamond), false, false),
        (emperor::file(&emperor::map_data(&diamond)), false, false),
    ] {
        let document = open(&bytes);
        let counts = [document.views.len(), findings(&document).len()];
        assert!(counts.iter().all(|count| (3..=6).contains(count)), "{}: {counts:?}", document.game_title);
        assert_eq!((!document.tools.is_empty(), document.table("routes").is_ok()), (has_tools, has_walkers));
        assert_eq!(try_open(&bytes, &[("edit", "100,100:build=road")]).is_ok(), has_tools);
    }
}
