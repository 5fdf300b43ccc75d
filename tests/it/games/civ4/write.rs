//! The brushes, and the files that are written from their work.

use proptest::prelude::*;
use tilescope::document::{Document, Effect, Progress, Stroke};
use tilescope::grid::{Coord, Side};

use super::{assert_has, ghost, lone_start, open_bytes, open_map, open_save, planned, planned_by, rows};
use crate::makers::civ4::map::{Map, Plot};
use crate::makers::civ4::save::Layout;
use crate::makers::civ4::{geography, round_trip};
use crate::support::damage::{damage, seeded};
use crate::support::{column, key_at, tilescope, write_all};

const SETTLER: &str = "BeginUnit\nUnitType=UNIT_SETTLER, UnitOwner=0\nEndUnit";

fn bytes(document: &Document) -> Result<Vec<u8>, String> {
    document.output.as_ref().unwrap().bytes.run(&Progress::default()).map_err(|error| error.to_string())
}

fn patched(text: &str, edits: &str) -> Result<String, String> {
    bytes(&open_bytes(text, &[("edit", edits)]).unwrap()).map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn with_no_change_the_copy_is_the_same_even_if_the_file_is_odd() {
    let text = lone_start("grass").worldbuilder().replace("written=400", "written=7") + "junk \t\rcaf\u{e9}";
    assert_eq!(patched(&text, "3,3:terrain=grass;4,4:city=red").unwrap(), text);
}

#[test]
fn a_patch_changes_only_its_own_lines() {
    let mut map = lone_start("grass");
    map[(6, 6)] = Plot {
        feature: Some("forest"),
        lines: "ModKey=1\nBeginUnit\nBonusType=X\nEndUnit",
        ..Plot::of("plains")
    };
    for line_end in ["\n", "\r\n", "\r"] {
        let text = map.worldbuilder().replace('\n', line_end);
        let edits = "6,6:terrain=desert;6,6:feature=none;6,6:bonus=gold;6,6:river-east=south;6,6:sign=Gold, at = läst";
        let expected = map
            .worldbuilder()
            .replace("\tFeatureType=FEATURE_FOREST, FeatureVariety=0\n", "")
            .replace("TERRAIN_PLAINS", "TERRAIN_DESERT")
            .replace("EndUnit\n", "EndUnit\n\tBonusType=BONUS_GOLD\n\tisWOfRiver\n\tRiverNSDirection=2\n")
            .replace("signs written=0", "signs written=1")
            + "BeginSign\n\tplotX=6\n\tplotY=6\n\tplayerType=-1\n\tcaption=Gold; at - l?st\nEndSign\n";
        assert_eq!(patched(&text, edits).unwrap(), expected.replace('\n', line_end));
    }
}

#[test]
fn a_file_keeps_its_encoding() {
    let text = lone_start("grass").worldbuilder().replace("People 0\n", "Caf\u{e9}\n");
    let encodings: [fn(&str) -> Vec<u8>; 2] = [
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let document = open_bytes(encode(&text), &[("edit", "0,0:terrain=snow")]).unwrap();
        assert!(bytes(&document).unwrap() == encode(&text.replacen("TERRAIN_GRASS", "TERRAIN_SNOW", 1)));
    }
}

#[test]
fn a_moved_start_takes_its_units_and_its_flag_along() {
    let file = |start, random| {
        let mut map = Map::filled(12, 12, "grass");
        map.add_player(start);
        map[start].lines = "BeginUnit\nUnitType=UNIT_SETTLER, UnitOwner=0\nEndUnit\nStartingPlot";
        map.worldbuilder().replace("EndPlayer", &format!("\tRandomStartLocation={random}\nEndPlayer"))
    };
    assert_eq!(patched(&file((3, 3), true), "8,8:start=0").unwrap(), file((8, 8), false));
}

#[test]
fn two_players_can_change_places() {
    let mut map = lone_start("grass");
    map[(10, 10)].lines = SETTLER;
    map.add_player((3, 3));
    let copy = round_trip::reopened(&open_map(&map, &[("edit", "3,3:start=0;10,10:start=1")])).unwrap();
    assert_eq!(rows(&copy, "starts", &["x", "y", "source"]), ["3 3 player", "10 10 player"]);
}

#[test]
fn what_the_file_cannot_hold_is_refused() {
    let mut map = lone_start("grass");
    let text = map.worldbuilder();
    map.add_city((10, 10), 0, "Home", 1);
    let faults = [
        (map.worldbuilder(), "3,3:start=0", "he has a city"),
        (text.clone(), "3,3:start=new", "no player for the new start"),
        (text.clone(), "10,10:terrain=coast", "would have no start"),
        (text.replace("x=3,y=3\n", "x=3,y=30\n"), "3,3:terrain=grass", "no block for plot 3,3"),
        (text.trim_end_matches("EndPlot\n").into(), "19,19:bonus=corn", "never closed"),
        (text.replace("y=3\n\tTerrain", "y=3, Terrain"), "3,3:terrain=snow", "shares a line with x"),
    ];
    faults
        .into_iter()
        .for_each(|(text, edits, cause)| assert_has(&patched(&text, edits).unwrap_err(), cause));
}

#[test]
fn a_saves_map_becomes_a_new_file_without_its_cities() {
    let mut map = geography::world(2, 20, 14, 3);
    map.add_city(map.players[0].start.unwrap(), 0, "Home", 3);
    map.add_sign((2, 2), 1, "Mine");
    let save = open_save(Layout::STOCK.file(&map), &[("edit", "4,4:sign=Ours")]).unwrap();
    let copy = round_trip::reopened(&save).unwrap();
    for layer in ["terrain", "plot-type", "feature", "bonus", "huts", "river-side"] {
        assert!(
            map.places().all(|(x, y)| key_at(&save, layer, x, y) == key_at(&copy, layer, x, y)),
            "{layer}"
        );
    }
    assert_eq!(
        (column(&copy, "starts", "source"), column(&copy, "cities", "x").len()),
        (vec!["flag".into(); 3], 0)
    );
    assert_eq!(rows(&copy, "signs", &["player", "text"]), ["1 Mine", " Ours"]);
    assert_eq!(String::from_utf8(bytes(&save).unwrap()).unwrap().matches("BeginPlayer\r\n").count(), 18);

    map[(1, 1)] = Plot::of("marsh");
    assert_has(&bytes(&open_save(Layout::STOCK.file(&map), &[]).unwrap()).unwrap_err(), "terrain-9");
}

#[test]
fn a_brush_keeps_land_things_off_the_water_and_painting_back_leaves_no_edit() {
    let mut map = lone_start("grass");
    map[(4, 4)] = Plot::of("coast");
    let document = open_map(&map, &[]);
    let stroke = ghost(&document, "bonus", &[(3, 4), (4, 4)], "corn");
    assert_has(&stroke.lines.join("\n"), "Potential +9 for People 0");
    assert_eq!(planned(stroke), "3,4:bonus=corn");
    let flooded = open_map(&map, &[("edit", "3,4:terrain=coast")]);
    let back = ghost(&flooded, "terrain", &[(3, 4)], "grass").effect.unwrap();
    assert_eq!(planned_by("3,4:terrain=coast", &back), "");
}

#[test]
fn a_river_flows_the_way_that_it_is_drawn() {
    let document = open_map(&lone_start("grass"), &[]);
    let edge = |x, y, side| (document.geometry.cell(Coord { x, y }).unwrap(), side);
    let mut edges = vec![edge(3, 4, Side::East), edge(4, 4, Side::South)];
    let draw = |edges: &[_]| {
        let stroke = Stroke { edges: edges.to_vec(), ..Stroke::at(edges[0].0, "draw") };
        planned(document.tool("river").unwrap().ghost(&stroke))
    };
    assert_eq!(draw(&edges), "3,4:river-east=south;4,4:river-south=east");
    edges.reverse();
    assert_eq!(draw(&edges), "3,4:river-east=north;4,4:river-south=west");
}

#[test]
fn dragging_a_start_leaves_the_land_alone_and_dragging_it_back_leaves_no_edit() {
    let map = lone_start("desert");
    let document = open_map(&map, &[]);
    let plan = planned(ghost(&document, "start", &[(10, 10), (4, 4)], ""));
    let moved = open_map(&map, &[("edit", &plan)]);
    assert_eq!((plan.as_str(), key_at(&moved, "terrain", 4, 5)), ("4,4:start=0", "desert".into()));
    assert_eq!(planned_by(&plan, &ghost(&moved, "start", &[(4, 4), (10, 10)], "").effect.unwrap()), "");
}

#[test]
fn the_result_of_a_step_can_be_kept() {
    let map = geography::world(5, 30, 20, 4);
    let stepped = open_map(&map, &[("step", "9")]);
    let keep = stepped.actions.iter().find(|action| action.label == "Keep the map as after step 9").unwrap();
    let Effect::All(effects) = &keep.effect else { panic!("it changes the plan and the step") };
    let kept = open_map(&map, &[("edit", &planned_by("", &effects[0]))]);
    assert!(bytes(&kept) == bytes(&stepped) && bytes(&kept).unwrap() != map.worldbuilder().into_bytes());
}

#[test]
fn the_verb_writes_a_copy_and_never_replaces_the_source() {
    let (folder, text) = (tempfile::tempdir().unwrap(), lone_start("grass").worldbuilder());
    write_all(folder.path(), &[("map".into(), text.clone().into()), ("notes".into(), b"mine".to_vec())]);
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let write = |name, more: &[&str]| {
        tilescope(
            &[&["write", &path("map"), "-o", &path(name), "--set", "edit=0,0:terrain=snow"], more].concat(),
        )
    };
    write("copy", &[]).unwrap();
    assert_eq!(
        std::fs::read_to_string(path("copy")).unwrap(),
        text.replacen("TERRAIN_GRASS", "TERRAIN_SNOW", 1)
    );
    assert_has(&write("map", &["--force"]).unwrap_err().1, "never writes to a game's files");
    assert_eq!(std::fs::read_to_string(path("map")).unwrap(), text);
    assert_has(&write("notes", &[]).unwrap_err().1, "--force");
    write("notes", &["--force"]).unwrap();
    assert_has(&tilescope(&["write", "demo:civ1", "-o", &path("other")]).unwrap_err().1, "writes no files");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_written_file_holds_the_map_shown_however_the_source_is_damaged(world: u32, damage in damage()) {
        let text = geography::world(world, 14, 12, 2).worldbuilder();
        let edits = "2,5:terrain=desert;2,5:bonus=gold;3,5:plot-type=hills;2,5:river-east=north;2,5:sign=Gold";
        for bytes in [damage.apply(text.as_bytes()), text.into()] {
            open_bytes(bytes, &[("edit", edits), ("step", "9")]).iter().for_each(round_trip::check);
        }
    }
}
