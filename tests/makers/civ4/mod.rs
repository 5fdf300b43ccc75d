//! Civilization IV: writers of WorldBuilder files, binary saves and rules in XML, a world generator, and the demo.

mod demo;
pub mod geography;
pub mod map;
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

fn small() -> Map {
    geography::world(3, 14, 12, 2)
}

pub fn readers() -> Vec<Reader> {
    vec![
        Reader {
            name: "civ4_worldbuilder",
            samples: || vec![small().worldbuilder().into()],
            trial: |bytes| Trial::of_file(SCENARIO, bytes.to_vec()),
        },
        Reader {
            name: "civ4_save",
            samples: || vec![save::Layout::STOCK.file(&small())],
            trial: |bytes| Trial::of_file(SAVE, bytes.to_vec()),
        },
        Reader {
            name: "civ4_save_data",
            samples: || vec![save::Layout::STOCK.data(&small())],
            trial: |bytes| {
                Trial::of_file(SAVE, save::Layout::STOCK.container(&small(), &save::stored(bytes)))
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
