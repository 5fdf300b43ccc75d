//! What a game provides if its maps can be made from a seed.

use std::ops::RangeInclusive;

use super::Opening;
use crate::document::{Colour, Fact, Progress, Setting};
use crate::error::Result;
use crate::grid::Grid;

pub trait Generator: Sync {
    /// The word before the colon of its addresses, which the game's `open` takes.
    fn scheme(&self) -> &'static str;

    /// The keys of an address. The one whose kind is `Seed` is what a search varies.
    fn parameters(&self) -> Vec<Setting>;

    /// The game's setting that takes a mod's rules for making maps.
    fn mod_file(&self) -> Setting;

    /// The keys of an address under the opening's settings: a mod's file has choices of its own.
    fn parameters_for(&self, opening: &Opening) -> Result<Vec<Setting>>;

    /// The facts that a search can test and rank by.
    fn criteria(&self) -> &'static [Criterion];

    fn wishes(&self) -> &'static [Wish];

    /// The most wanted first; a search begins with that one.
    fn presets(&self) -> &'static [Preset];

    /// Prepares a search of the maps of an address, whose own seed, if it has one, is ignored.
    fn surveyor(&self, opening: &Opening) -> Result<Box<dyn Surveyor>>;
}

/// A fact that every map of a generator may have.
#[derive(Clone, Copy, Debug)]
pub struct Criterion {
    pub id: &'static str,
    pub title: &'static str,
    /// A few words, with the unit.
    pub about: &'static str,
    /// The values that it takes if it is text; none if it is a number.
    pub keys: &'static [&'static str],
    pub known: Known,
    /// Which end players like, if they agree. Such facts are those that maps are compared by.
    pub better: Option<Better>,
}

/// How soon a search knows a fact.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    /// Exactly, from a sketch.
    Early,
    /// Roughly, from an estimate. That decides no test whose limit lies within `share` of it and `plus` more.
    Estimated { share: f64, plus: f64 },
    /// Only from the finished map.
    Late,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Better {
    Higher,
    Lower,
}

/// Something that a player wants of a map, which comes to one test of one fact.
#[derive(Clone, Debug)]
pub struct Wish {
    pub id: &'static str,
    /// "A lake by the start".
    pub title: &'static str,
    pub fact: &'static str,
    /// Whether the fact must be at least, or at most, the amount.
    pub better: Better,
    /// The words before and after the amount: "within", "cells".
    pub words: [&'static str; 2],
    /// The amounts that a slider offers.
    pub amounts: RangeInclusive<u32>,
    pub usual: u32,
}

/// Wishes that go together, at their usual amounts.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub title: &'static str,
    pub wishes: &'static [&'static str],
    /// The fact that ranks the maps, from its better end.
    pub rank: &'static str,
}

/// Makes the maps of one address. Its work keeps to the calling thread: a search runs one seed on each core.
/// `progress` is only for cancelling.
pub trait Surveyor: Send + Sync {
    fn sketch(&self, seed: u32, progress: &Progress) -> Result<Box<dyn Sketch + '_>>;

    /// The seed, with what else to choose in the game to get its map.
    fn instructions(&self, seed: u32) -> String;
}

/// The first and cheapest part of one seed's map.
pub trait Sketch {
    /// The early facts alone.
    fn facts(&self) -> Vec<Fact>;

    /// Estimates of these facts, at a small part of the cost of the map.
    fn estimate(&self, wanted: &[&str], progress: &Progress) -> Result<Vec<Fact>>;

    /// The exact map.
    fn survey(&self, progress: &Progress) -> Result<Survey>;
}

/// What a search keeps of one finished map.
pub struct Survey {
    /// The same facts that opening the map gives.
    pub facts: Vec<Fact>,
    /// The map at up to 256 pixels across.
    pub thumbnail: Grid<Colour>,
}
