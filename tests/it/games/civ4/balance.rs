//! The report on balance, on maps simple enough to count by hand.

use tilescope::document::{Effect, Mark, Progress};
use tilescope::error::ErrorKind;
use tilescope::grid::Coord;

use super::{
    assert_has, caveats, explained, findings, ghost, lone_start, open_bytes, open_map, planned, planned_by,
    rows,
};
use crate::makers::civ4::map::{Flow, Map, Plot, Relief};
use crate::support::{column, fact, key_at};

/// A strip of grass, 21 by 9, with a start 5 plots from each end.
fn strip() -> Map {
    let mut map = Map::filled(21, 9, "grass");
    map.wraps = false;
    [(5, 4), (15, 4)].into_iter().for_each(|at| _ = map.add_player(at));
    map
}

#[test]
fn a_plots_potential_is_its_best_early_use() {
    let (grass, plains) = (Plot::of("grass"), Plot::of("plains"));
    let plots = [
        (grass, "2"),
        (Plot { relief: Relief::Hills, ..plains }, "2"),
        (Plot { relief: Relief::Hills, bonus: Some("gold"), ..plains }, "7"),
        (Plot { bonus: Some("corn"), east_river: Some(Flow::North), ..grass }, "13"),
        (Plot { bonus: Some("deer"), feature: Some("forest"), ..Plot::of("tundra") }, "8"),
        (Plot { bonus: Some("coal"), feature: Some("jungle"), ..grass }, "2"),
        (Plot { relief: Relief::Peak, ..grass }, "0"),
        (Plot::of("desert"), "0"),
    ];
    for (plot, points) in plots {
        let mut map = lone_start("grass");
        map[(3, 3)] = plot;
        assert_eq!(key_at(&open_map(&map, &[]), "potential", 3, 3), points, "{plot:?}");
    }
}

#[test]
fn mirrored_starts_are_even_and_tie_for_the_middle() {
    let document = open_map(&strip(), &[]);
    assert_eq!(
        rows(&document, "balance", &["land", "shared", "potential", "rival", "contact"]),
        ["90 9 180 10 land"; 2]
    );
    assert_eq!([9, 10, 11].map(|x| key_at(&document, "nearest", x, 4)), ["0", "tie", "1"]);
    assert_eq!(fact(&document, "poorest-site"), None);
    assert_has(&findings(&document), "sites are even");
}

#[test]
fn the_report_follows_the_brush_and_a_moved_start() {
    let painted = open_map(&strip(), &[("edit", "6,4:bonus=corn;2,2:bonus=copper;15,6:bonus=wine")]);
    let columns = ["food-bonuses", "luxuries", "copper", "iron"];
    assert_eq!(rows(&painted, "balance", &columns), ["1 0 3 ", "0 1 13 "]);
    assert_eq!(column(&open_map(&strip(), &[("edit", "8,4:start=0")]), "balance", "land"), ["106", "79"]);
}

#[test]
fn a_galley_crosses_the_coast_but_not_the_ocean() {
    let across = |water| {
        let mut map = strip();
        (0..9).for_each(|y| map[(10, y)] = Plot::of(water));
        let document = open_map(&map, &[]);
        (
            column(&document, "balance", "contact").remove(0),
            rows(&document, "distances", &["steps", "walk", "galley"]),
        )
    };
    assert_eq!(across("coast"), ("galley".into(), vec!["10  10".into()]));
    assert_eq!(across("ocean"), ("ocean".into(), vec!["10  ".into()]));
}

#[test]
fn the_poorest_site_is_judged_by_its_land_and_not_by_its_neighbours() {
    let mut map = Map::filled(60, 20, "grass");
    [(10, 10), (38, 10), (42, 10)].into_iter().for_each(|at| _ = map.add_player(at));
    map.around((10, 10), 1).for_each(|at| map[at] = Plot::of("plains"));
    let document = open_map(&map, &[]);
    assert_eq!(
        ["weakest-player", "poorest-site"].map(|id| fact(&document, id)),
        [Some(1.into()), Some("0".into())]
    );
    assert_has(&findings(&document), "Poorest site: People 0");
}

#[test]
fn a_start_by_the_edge_is_unrated_but_can_hold_a_city() {
    let document = open_map(&strip(), &[("starts", "5,4;15,0")]);
    assert_eq!(column(&document, "starts", "found-value")[1], "0");
    let because = fact(&document, "weakest-because").unwrap().to_string();
    assert_eq!(because, "the game does not rate a start whose cross leaves the map");
    assert_ne!(column(&document, "balance", "site-quality")[1], "0");
}

#[test]
fn a_map_or_a_crowd_past_the_limit_is_refused_at_once() {
    let mut map = Map::filled(16, 16, "grass");
    map.places().take(255).for_each(|at| _ = map.add_player(at));
    for (side, cause) in [(1024, "limit of 131072 plots"), (300, "255 starts on 90000 plots")] {
        let text = map.worldbuilder().replace("width=16", &format!("width={side}"));
        let error = open_bytes(text.replace("height=16", &format!("height={side}")), &[]).err().unwrap();
        assert_eq!(error.kind(), ErrorKind::TooLarge);
        assert_has(&error.to_string(), cause);
    }
}

#[test]
fn an_observer_behind_peaks_is_left_out_of_the_findings() {
    let mut map = strip();
    for at in map.around((10, 1), 1).filter(|&at| at != (10, 1)) {
        map[at].relief = Relief::Peak;
    }
    map.add_player((10, 1));
    let document = open_map(&map, &[]);
    assert_eq!(fact(&document, "poorest-site"), Some("2".into()));
    assert_has(&findings(&document), "The land that each start reaches first is even");
    assert_has(&caveats(&document), "Walled in like an observer");
    let report = document.table("balance").unwrap().rows(&Progress::default()).unwrap();
    assert_eq!(Vec::from_iter(report.rows.iter().map(|row| row.is_aside)), [false, false, true]);
    // Against the observer, its land would have a range.
    assert!(!explained(&document, (5, 4)).contains("Land of"));
}

#[test]
fn the_poor_plots_round_a_start_are_counted_and_outlined() {
    let mut map = Map::filled(60, 20, "grass");
    [(10, 10), (40, 10)].into_iter().for_each(|at| _ = map.add_player(at));
    // Of these, 9 + 7 + 3 are within 5.
    (5..=7).for_each(|x| (0..20).for_each(|y| map[(x, y)] = Plot::of("ocean")));
    let document = open_map(&map, &[]);
    assert_has(&findings(&document), "(19 poor plots within 5, 19 of them water)");
    let marks = document.explain(document.geometry.cell(Coord { x: 10, y: 10 }).unwrap()).marks;
    assert!(marks.iter().any(|mark| matches!(mark, Mark::Area { cells, .. } if cells.len() == 19)));
}

#[test]
fn land_painted_into_the_ocean_gets_a_coast() {
    let mut map = strip();
    (0..21).for_each(|x| (0..3).for_each(|y| map[(x, y)] = Plot::of("ocean")));
    map[(10, 1)].bonus = Some("fish");
    let stroke = ghost(&open_map(&map, &[]), "terrain", &[(10, 1)], "grass");
    assert_eq!(stroke.lines, ["Grass on 1 plot", "Takes away fish"]);
    let painted = open_map(&map, &[("edit", &planned(stroke))]);
    assert_eq!(
        [8, 9, 10, 11].map(|x| key_at(&painted, "terrain", x, 1)),
        ["ocean", "coast", "grass", "coast"]
    );
}

#[test]
fn a_start_far_from_its_players_city_can_be_counted_from_the_city_and_the_map_still_saved() {
    let mut map = strip();
    map.add_city((19, 4), 1, "Far", 1);
    let document = open_map(&map, &[]);
    assert_has(&caveats(&document), "Nobody begins there");
    let action = document.actions.iter().find(|action| action.label.starts_with("Count unused")).unwrap();
    let Effect::All(moves) = &action.effect else { panic!("{:?}", action.effect) };
    let moved = open_map(&map, &[("edit", &planned_by("", &moves[0]))]);
    assert_eq!(rows(&moved, "starts", &["x"]), ["5", "19"]);
    assert!(!caveats(&moved).contains("Nobody begins there"));
    assert_eq!(moved.output.unwrap().bytes.run(&Progress::default()).unwrap(), map.worldbuilder().as_bytes());
}

#[test]
fn no_brush_drowns_a_city_or_puts_a_start_on_a_peak_and_a_typed_edit_is_warned_of() {
    let mut map = strip();
    map.add_city((6, 4), 0, "Ur", 1);
    let document = open_map(&map, &[]);
    assert!(ghost(&document, "terrain", &[(6, 4)], "ocean").refusal.is_some());
    assert!(ghost(&document, "plot-type", &[(15, 4)], "peak").refusal.is_some());
    let warnings = caveats(&open_map(&map, &[("edit", "6,4:terrain=ocean;15,4:plot-type=peak")]));
    assert_has(&warnings, "An edit has put Ur under water.");
    assert_has(&warnings, "on a peak.");
}
