//! What a game provides if its maps can be made from a seed.

use super::Opening;
use crate::document::{Colour, Fact, Progress, Setting};
use crate::error::Result;
use crate::grid::Grid;

pub trait Generator: Sync {
    /// The word before the colon of its addresses, which the game's `open` takes.
    fn scheme(&self) -> &'static str;

    /// The keys of an address. The one whose kind is `Seed` is what a search varies.
    fn parameters(&self) -> Vec<Setting>;

    /// The facts that a search can test and rank by.
    fn criteria(&self) -> &'static [Criterion];

    /// Prepares a search of the maps of an address, whose own seed, if it has one, is ignored.
    fn surveyor(&self, opening: &Opening) -> Result<Box<dyn Surveyor>>;
}

/// A fact that every map of a generator may have.
#[derive(Clone, Copy, Debug)]
pub struct Criterion {
    pub id: &'static str,
    /// A few words, with the unit.
    pub about: &'static str,
    /// The values that it takes if it is text; none if it is a number.
    pub keys: &'static [&'static str],
    /// Known from a sketch, long before the map is finished.
    pub early: bool,
}

/// Makes the maps of one address. Its methods keep to the calling thread: a search runs one call on each core.
pub trait Surveyor: Send + Sync {
    /// The early facts alone.
    fn sketch(&self, seed: u32, progress: &Progress) -> Result<Vec<Fact>>;

    /// How many seeds [`Self::survey`] is fastest with.
    fn batch(&self) -> usize;

    /// The exact map of each seed, in order. `progress` is only for cancelling.
    fn survey(&self, seeds: &[u32], progress: &Progress) -> Result<Vec<Survey>>;
}

/// What a search keeps of one finished map.
pub struct Survey {
    /// The same facts that opening the map gives.
    pub facts: Vec<Fact>,
    /// The map at about 128 pixels across.
    pub thumbnail: Grid<Colour>,
}
