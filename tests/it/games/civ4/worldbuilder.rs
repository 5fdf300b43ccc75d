//! WorldBuilder text, as the game writes it and as people leave it.

use super::{START, assert_has, caveats, explained, lone_start, open_bytes, open_map, rows};
use crate::makers::civ4::geography;
use crate::makers::civ4::map::{Flow, Map, Plot, Relief};
use crate::support::{column, fact, key_at, refusal};

const SETTLER_OF_0: &str = "BeginUnit\nUnitType=UNIT_SETTLER, UnitOwner=0\nEndUnit";

#[test]
fn text_gives_the_same_map_however_it_was_saved() {
    let text = geography::world(1, 24, 16, 3).worldbuilder();
    let changes =
        |bytes: Vec<u8>| rows(&open_bytes(bytes, &[]).unwrap(), "changes", &["step", "x", "y", "after"]);
    let expected = changes(text.clone().into());
    assert!(expected.len() > 10);
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(changes(utf16), expected);
    let variants = [
        format!("\u{FEFF}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n"),
        text.replace('=', " = "),
        text.replace("\tPlotType", "2,34,\nBeginPlot\nPlayer3Culture=\nPlotType"),
    ];
    variants.into_iter().for_each(|variant| assert_eq!(changes(variant.into()), expected));
}

#[test]
fn y_runs_north_and_the_terrain_decides_between_land_and_water() {
    let mut map = lone_start("grass");
    map[(3, 0)] = Plot { relief: Relief::Hills, ..Plot::of("coast") };
    map[(4, 0)] = Plot { relief: Relief::Water, ..Plot::of("snow") };
    let document = open_map(&map, &[]);
    assert_eq!([3, 4].map(|x| key_at(&document, "plot-type", x, 0)), ["water", "flat"]);
    assert_eq!(document.explain(tilescope::grid::Cell::new(4, 19)).headline, "Snow");
}

#[test]
fn a_start_is_the_moved_settler_then_the_stated_plot_then_the_palace_then_a_flag() {
    let mut map = lone_start("grass");
    map[(2, 2)].lines = SETTLER_OF_0;
    map.add_player((5, 5));
    map.add_player((99, 99));
    map[(1, 8)].lines = "BeginCity\nCityOwner=2\nEndCity";
    map[(7, 8)].lines =
        "BeginCity\nCityOwner=2\nBuildingType=BUILDING_PALACE\nBuildingType=BUILDING_WALLS\nEndCity";
    map.add_player(None);
    map.add_player(None);
    map[(5, 5)].lines = "StartingPlot";
    map[(0, 6)].lines = "StartingPlot=0";
    map[(15, 15)].lines = "StartingPlot";
    let starts = |map: &Map| rows(&open_map(map, &[]), "starts", &["player", "x", "y", "source"]);
    assert_eq!(starts(&map), ["0 2 2 settler", "1 5 5 player", "2 7 8 city", "3 15 15 flag"]);
    assert_has(&caveats(&open_map(&map, &[])), "no start on land: 1");

    map[START].lines = SETTLER_OF_0;
    assert_eq!(starts(&map)[0], "0 10 10 player");
    map.players.clear();
    assert_eq!(starts(&map), ["0 5 5 flag", "1 15 15 flag"]);
}

#[test]
fn players_of_one_civilization_are_told_apart() {
    let mut map = lone_start("grass");
    [(2, 2), (16, 16)].into_iter().for_each(|at| map.add_player(at).name = "Twins".into());
    assert_eq!(column(&open_map(&map, &[]), "starts", "name"), ["People 0", "Twins (1)", "Twins (2)"]);
}

#[test]
fn the_outside_of_a_bend_has_a_river_but_is_no_river_side() {
    let mut map = lone_start("grass");
    map[(5, 5)] = Plot { east_river: Some(Flow::South), south_river: Some(Flow::West), ..Plot::of("grass") };
    map[(6, 5)].feature = Some("forest");
    let document = open_map(&map, &[]);
    let at = |x, y| {
        ["river", "river-side", "fresh-water", "commerce"].map(|id| key_at(&document, id, x, y)).concat()
    };
    assert_eq!([at(5, 5), at(6, 4), at(6, 5), at(4, 6)], ["1111", "1011", "1110", "0000"]);
    assert_has(&explained(&document, (6, 5)), "River under forest nothing\nTotal 2 food, 1 hammer");
}

#[test]
fn unknown_names_are_kept_and_warned_of() {
    let mut map = lone_start("grass");
    map[(1, 1)] = Plot { bonus: Some("sea-salt"), ..Plot::of("marsh") };
    let document = open_map(&map, &[]);
    assert_eq!(key_at(&document, "bonus", 1, 1), "sea-salt");
    assert_has(&caveats(&document), "Unknown terrain \"marsh\" on 1 plot");
    assert_has(&caveats(&document), "The rules lack 2 names");
}

#[test]
fn missing_stray_and_repeated_plots_are_reported() {
    let text = lone_start("grass").worldbuilder().replace("x=3,y=3\n", "x=3,y=30\n");
    let document = open_bytes(text + "BeginPlot\nx=4,y=4\nPlotType=1\nEndPlot\n", &[]).unwrap();
    assert_eq!(
        [key_at(&document, "terrain", 3, 3), key_at(&document, "plot-type", 4, 4)],
        ["ocean", "hills"]
    );
    for words in ["outside the grid: 1", "the same plot: 1", "shown as ocean: 1"] {
        assert_has(&caveats(&document), words);
    }
}

#[test]
fn a_map_without_starts_has_empty_tables() {
    let document = open_map(&Map::filled(8, 8, "plains"), &[("runs", "5")]);
    assert_eq!(fact(&document, "starts"), Some(0.into()));
    assert!(column(&document, "changes", "x").is_empty());
    assert_ne!(key_at(&document, "found-value", 4, 4), "0");
}

#[test]
fn what_is_no_map_or_past_a_limit_is_refused() {
    let text = lone_start("grass").worldbuilder();
    let many_names: String = (0..1100).map(|number| format!("BonusType=BONUS_{number}\n")).collect();
    let faults = [
        (text[..text.find("BeginPlot").unwrap()].to_owned(), "no plots"),
        (text.replace("grid width", "Grid Width"), "no grid width"),
        (text.replace("\tx=", "\tX="), "none of the plots"),
        (text.replace("grid width=20", "grid width=1025"), "limit of 1024"),
        (text.clone() + &"BeginPlayer\n".repeat(255), "limit of 255"),
        (text + "BeginPlot\n" + &many_names, "more than 1024 kinds"),
    ];
    faults.into_iter().for_each(|(text, cause)| assert_has(&refusal(open_bytes(text, &[])), cause));
}
