//! Civilization I: a writer of .MAP and .SVE pairs, a world generator, and the demo's history.

mod demo;
pub mod geography;
pub mod picture;
mod saved_game;

pub use saved_game::{GLOBE, Plane, SIZE, SavedGame, Terrain};

use super::Made;
use super::readers::{Reader, Trial};

pub fn demo_files() -> Vec<Made> {
    demo::game().files("civ1/demo/CIVIL0")
}

const MAP: &[u8] = include_bytes!("../../../assets/civ1/demo/CIVIL0.MAP");
const SVE: &[u8] = include_bytes!("../../../assets/civ1/demo/CIVIL0.SVE");

pub fn readers() -> Vec<Reader> {
    // One input for the pair, so that they can be damaged together: the .SVE, then the .MAP.
    let trial = |bytes: &[u8]| {
        let (sve, map) = bytes.split_at(SVE.len().min(bytes.len()));
        let mut trial = Trial::of_file("made/CIVIL0.MAP", map.to_vec());
        trial.files.push(("made/CIVIL0.SVE".into(), sve.to_vec()));
        trial
    };
    vec![Reader { name: "civ1_save", samples: || vec![[SVE, MAP].concat()], trial }]
}
