//! Civilization I: a writer of .MAP and .SVE pairs, a world generator, and the demo's history.

mod demo;
pub mod geography;
pub mod picture;
mod saved_game;

pub use saved_game::{GLOBE, Plane, SIZE, SavedGame, Terrain};

use super::Made;

pub fn demo_files() -> Vec<Made> {
    demo::game().files("civ1/demo/CIVIL0")
}
