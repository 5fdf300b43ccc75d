//! Areas, regions, climates and straits, and the questions that can be asked of them.

use tilescope::document::{Mark, Progress};
use tilescope::grid::{Cell, MapPoint};

use super::{GAME, assert_has, explained, rows};
use crate::makers::eu4::map::Map;
use crate::makers::eu4::{flat, put, sound};
use crate::support::{key_at, open, open_made, tilescope, write_all};

#[test]
fn a_province_is_in_its_areas_region_and_in_one_list_of_each_climate() {
    let mut map = Map::sound();
    map.province(3).climates = vec!["arid", "severe_winter"];
    let mut files = flat(&map, GAME);
    put(&mut files, "game/localisation/replace/a_l_english.yml", " east_area:0 \"Österland\"");
    let document = open_made(&files, GAME, &[]).unwrap();
    let at = |x| {
        ["region", "superregion", "climate", "winter", "monsoon"].map(|layer| key_at(&document, layer, x, 0))
    };
    assert_eq!(at(40), ["upper_asia_region", "asia_superregion", "arid", "severe_winter", "none"]);
    assert_eq!(at(20), ["", "", "none", "none", "none"]);
    let groups = rows(&document, "groups", &["level", "key", "name"]);
    assert_eq!((groups[0].as_str(), groups[5].as_str()), ("area east_area Österland", "continent asia asia"));
    assert_has(&explained(&document, Cell::new(40, 0)), &["Area||Österland", "Strait to||Square 1 (1)"]);
}

#[test]
fn a_strait_is_drawn_where_its_row_says_or_else_where_the_shores_are_nearest() {
    let mut files = sound(GAME);
    put(&mut files, "game/map/adjacencies.csv", "From;To\n1;3;sea;2;15;0;32;1\n1;3;sea;2;-1;-1;-1;-1");
    let data =
        open_made(&files, GAME, &[]).unwrap().layer("straits").unwrap().data(&Progress::default()).unwrap();
    let ends = |mark: &Mark| match mark {
        Mark::Path { points, .. } => Vec::from_iter(points.iter().map(|&MapPoint { x, y }| (x, y))),
        _ => Vec::new(),
    };
    // The world is round, so the two touch across its edge.
    assert_eq!(
        Vec::from_iter(data.marks.iter().map(ends)),
        [[(15.5, 15.5), (32.5, 14.5)], [(0.5, 7.5), (-0.5, 7.5)]]
    );
}

#[test]
fn provinces_with_no_area_can_be_asked_for_and_two_maps_differ_by_provinces() {
    let (folder, mut map) = (tempfile::tempdir().unwrap(), Map::sound());
    map.province(3).overrides = vec!["hills"];
    write_all(folder.path(), &[sound("a"), flat(&map, "b")].concat());
    let [a, b] = ["a", "b"].map(|name| folder.path().join(name).display().to_string());
    let rows = |args: &[&str]| Vec::from_iter(tilescope(args).unwrap().lines().skip(1).map(str::to_owned));
    let found = rows(&["find", &a, "--where", "area is empty"]);
    assert!(found.len() == 1 && found[0].contains("Square 2"), "{found:?}");
    assert_eq!(rows(&["find", &a, "--where", "not area"]), [""; 0]);
    let changed = rows(&["diff", &a, &b, "--layer", "terrain", "--provinces"]);
    assert!(
        changed.len() == 1 && changed[0].contains("Square 3") && changed[0].contains("grasslands,hills"),
        "{changed:?}"
    );
}

#[test]
fn the_demo_has_every_view_with_a_save_or_without() {
    let views = |settings| {
        Vec::from_iter(open("demo:eu4", settings).unwrap().views.iter().map(|view| view.id)).join(" ")
    };
    assert_eq!(views(&[]), "terrain close-votes problems regions countries greens");
    assert_eq!(
        views(&[("save", "demo:eu4/save games/Kale.eu4")]),
        "greens countries terrain close-votes problems regions"
    );
    crate::support::exercise(&open("demo:eu4", &[("save", "demo:eu4/save games/Kale.eu4")]).unwrap());
}
