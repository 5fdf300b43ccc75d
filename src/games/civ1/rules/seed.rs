//! Recovering the resource pattern from the land values that the game stored.

use super::land_value::Rules;
use super::patterns::RESOURCE_PATTERNS;
use crate::games::civ1::world::{Map, SIZE, Seed};
use crate::input::keyed_enum;

keyed_enum! {
    /// Where the seed in use comes from; the first that applies.
    pub enum SeedSource {
        Option = "option",
        Sve = "sve",
        Recovered = "recovered",
        Default = "default",
    }
}

impl SeedSource {
    /// Huts need a bit of the seed that leaves no trace in the land values.
    pub fn is_whole_seed(self) -> bool {
        matches!(self, Self::Option | Self::Sve)
    }
}

/// For each resource pattern, the number of squares at which it fails to give the stored value.
pub struct Fit([usize; RESOURCE_PATTERNS as usize]);

impl Fit {
    pub fn new(map: &Map, rules: &Rules) -> Self {
        Self(std::array::from_fn(|pattern| {
            let computed = |cell| rules.rate(&map.terrain, Seed(pattern as u16), cell).value;
            SIZE.cells().filter(|&cell| computed(cell) != map.stored_land_value[cell]).count()
        }))
    }

    pub fn misses(&self, seed: Seed) -> usize {
        self.0[usize::from(seed.resource_pattern())]
    }

    /// The lowest of the seeds that miss least.
    pub fn best(&self) -> Seed {
        (0..RESOURCE_PATTERNS).map(Seed).min_by_key(|&seed| self.misses(seed)).unwrap_or(Seed(0))
    }

    /// Whether the best pattern stands out: it misses at most half as often as the next.
    pub fn is_certain(&self) -> bool {
        let mut misses = self.0;
        misses.sort_unstable();
        let [best, runner_up, ..] = misses;
        best < runner_up && 2 * best <= runner_up
    }
}
