//! The map as shown, as a WorldBuilder file. The game's reader is stricter than ours, so every line is
//! spelt as the game spells it.

mod blocks;
mod fresh;
mod lines;
mod patch;

use super::play::Sign;
use super::world::{Origin, Plot, Start, World};
use crate::error::Result;

/// What the user has made of a file's map.
pub struct Edited<'a> {
    /// In plot order.
    pub plots: &'a [Plot],
    pub starts: Vec<&'a Start>,
    /// Besides the file's own.
    pub new_signs: &'a [Sign],
}

/// A WorldBuilder file is patched, so that all else in it survives. A save's map becomes a new file.
pub fn worldbuilder(world: &World, edited: &Edited) -> Result<Vec<u8>> {
    match &world.origin {
        Origin::WorldBuilder { bytes, .. } => patch::patched(bytes, world, edited),
        Origin::Save { .. } => fresh::file(world, edited).map(String::into_bytes),
    }
}
