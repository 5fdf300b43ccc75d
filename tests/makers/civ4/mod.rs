//! Civilization IV: writers of WorldBuilder files, binary saves and rules in XML, a world generator, and the demo.

mod demo;
pub mod geography;
pub mod map;
pub mod round_trip;
pub mod save;
mod worldbuilder;
pub mod xml;

use map::Map;

use super::Made;
use super::readers::{Reader, Trial};

pub fn demo_files() -> Vec<Made> {
    vec![("civ4/demo/HardBeginnings.CivBeyondSwordWBSave".into(), demo::map().worldbuilder().into())]
}

const SCENARIO: &str = "made/map.CivBeyondSwordWBSave";
const SAVE: &str = "made/game.CivBeyondSwordSave";

/// One of each thing that the writer can change.
const EDITS: &str = "2,5:terrain=desert;2,5:plot-type=hills;2,5:bonus=gold;3,5:terrain=grass;3,5:feature=jungle;\
                     2,5:river-east=north;3,5:start=0;2,5:sign=Gold";

fn small() -> Map {
    let mut map = geography::world(3, 14, 12, 2);
    let home = map.players[1].start.unwrap();
    map.add_city(home, 1, "Ur", 3);
    map.add_sign(home, 0, "Rival");
    map.explore(0, home, 2);
    (map[home].road, map[home].unit_of) = (true, Some(1));
    let settler = map.players[0].start.unwrap();
    map[settler].lines = "StartingPlot\nBeginUnit\nUnitType=UNIT_SETTLER, UnitOwner=0\nEndUnit";
    map
}

/// With few slots, so that damage often falls on a record that matters.
const SMALL: save::Layout =
    save::Layout { slots: 3, script: "Ur.CivBeyondSwordWBSave", ..save::Layout::STOCK };

pub fn readers() -> Vec<Reader> {
    vec![
        Reader {
            name: "civ4_worldbuilder",
            samples: || vec![small().worldbuilder().into()],
            trial: |bytes| Trial::of_file(SCENARIO, bytes.to_vec()),
        },
        Reader {
            name: "civ4_save",
            samples: || vec![SMALL.file(&small())],
            trial: |bytes| Trial::of_file(SAVE, bytes.to_vec()),
        },
        Reader {
            name: "civ4_save_data",
            samples: || vec![SMALL.data(&small())],
            trial: |bytes| Trial::of_file(SAVE, SMALL.container(&small(), &save::stored(bytes))),
        },
        Reader {
            name: "civ4_write",
            samples: || vec![small().worldbuilder().into()],
            trial: |bytes| Trial {
                settings: vec![("edit", EDITS)],
                ..Trial::of_file(SCENARIO, bytes.to_vec())
            },
        },
        Reader { name: "civ4_rules", samples: || vec![xml::all_in_one().into()], trial: rules_trial },
    ]
}

/// Each file's reader looks only at its own entries, so one text can stand for all of them.
fn rules_trial(bytes: &[u8]) -> Trial {
    let mut trial = Trial::of_file(SCENARIO, small().worldbuilder().into());
    trial.files.extend(xml::TABLES.map(|table| (format!("made/rules/CIV4{table}Infos.xml"), bytes.to_vec())));
    trial.settings = vec![("rules", "made/rules"), ("step", "9")];
    trial
}
