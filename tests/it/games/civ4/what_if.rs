//! Tried starts, edits, presets and questions.

use super::{START, assert_has, caveats, lone_start, open_map, rows};
use crate::makers::civ4::map::{Flow, Plot, Relief};
use crate::support::{column, key_at, open, refusal, tilescope, write_all};

#[test]
fn a_tried_plot_joins_the_starts_or_moves_one() {
    let document = open_map(&lone_start("grass"), &[("try", "3,3; 15,15:0")]);
    assert_eq!(
        rows(&document, "starts", &["player", "team", "x", "y", "source"]),
        ["0 0 15 15 tried", "1 1 3 3 tried"]
    );
}

#[test]
fn a_mistake_in_a_setting_is_named() {
    let mistakes = [
        ("starts", "0,0", "must be on land, and 0,0 is water"),
        ("try", "-1,5", "off the map"),
        ("try", "13,21:9", "no start of player `9`"),
        ("player", "9", "0, 1, 2, 3, 4, 5"),
        ("edit", "1,1:bonus=tea", "no bonus `tea`"),
        ("edit", "1,1:river=east", "terrain, plot-type, feature, bonus, river-east"),
        ("edit", "1,99:bonus=corn", "off the map"),
    ];
    mistakes
        .into_iter()
        .for_each(|(id, value, cause)| assert_has(&refusal(open("demo:civ4", &[(id, value)])), cause));
}

#[test]
fn edits_come_before_the_steps() {
    let edits = "10,11:terrain=coast;9,9:plot-type=peak;11,9:feature=jungle;11,9:bonus=banana";
    let document = open_map(&lone_start("grass"), &[("edit", edits)]);
    assert_eq!(key_at(&document, "plot-type", 10, 11), "water");
    assert_eq!(rows(&document, "starts", &["fresh-water", "peaks", "food-points"]), ["1 1 0"]);
    assert_eq!(
        rows(&document, "changes", &["step", "x", "y", "before"])[..2],
        ["2 9 9 peak", "4 11 9 jungle"]
    );
}

#[test]
fn a_start_that_an_edit_floods_is_dropped_with_a_warning() {
    let document = open_map(&lone_start("grass"), &[("edit", "10,10:plot-type=water")]);
    assert_eq!(key_at(&document, "terrain", START.0, START.1), "coast");
    assert!(column(&document, "starts", "player").is_empty());
    assert_has(&caveats(&document), "start of People 0 under water");
}

#[test]
fn a_script_presets_settings_that_can_still_be_given() {
    let changes =
        |settings: &[_]| rows(&open("demo:civ4", settings).unwrap(), "changes", &["step", "x", "y", "after"]);
    let highlands = changes(&[("script", "highlands")]);
    assert_eq!(highlands, changes(&[("skip", "2,5,7"), ("start-distance", "-35")]));
    assert_ne!(highlands, changes(&[]));
    assert_eq!(changes(&[("script", "archipelago"), ("skip", "4")]), changes(&[("skip", "4")]));
}

#[test]
fn riverside_plains_hills_with_gold_are_one_query() {
    let mut map = lone_start("plains");
    let gold = Plot { relief: Relief::Hills, bonus: Some("gold"), ..Plot::of("plains") };
    (map[(2, 2)], map[(5, 5)]) = (gold, Plot { east_river: Some(Flow::North), ..gold });
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &[("map".into(), map.worldbuilder().into())]);
    let condition = "river-side = 1 and terrain = plains and plot-type = hills and bonus = gold";
    let found =
        tilescope(&["find", folder.path().join("map").to_str().unwrap(), "--where", condition]).unwrap();
    assert!(matches!(found.lines().collect::<Vec<_>>()[..], [_, only] if only.starts_with("5,5")), "{found}");
}
