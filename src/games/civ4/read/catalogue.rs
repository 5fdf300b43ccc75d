//! The rules, growing by an inert entry for each name that a map uses and they lack.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use crate::error::{Error, Result};
use crate::games::civ4::ruleset::{Bonus, BonusId, Feature, FeatureId, Ruleset, Terrain, TerrainId};

pub struct Catalogue {
    pub rules: Ruleset,
}

impl Catalogue {
    pub fn new(rules: Ruleset) -> Self {
        Self { rules }
    }

    pub fn terrain(&mut self, key: &str) -> Result<TerrainId> {
        let unknown = || Terrain { key: key.into(), found: true, unknown: true, ..Terrain::default() };
        self.rules
            .terrain_named(key)
            .map_or_else(|| add(&mut self.rules.terrains, unknown()).map(TerrainId), Ok)
    }

    pub fn feature(&mut self, key: &str) -> Result<FeatureId> {
        let unknown = || Feature { key: key.into(), unknown: true, ..Feature::default() };
        self.rules
            .feature_named(key)
            .map_or_else(|| add(&mut self.rules.features, unknown()).map(FeatureId), Ok)
    }

    pub fn bonus(&mut self, key: &str) -> Result<BonusId> {
        let unknown = || Bonus { key: key.into(), unknown: true, ..Bonus::default() };
        self.rules.bonus_named(key).map_or_else(|| add(&mut self.rules.bonuses, unknown()).map(BonusId), Ok)
    }

    /// The terrain of a plot that names none.
    pub fn usual_terrain(&mut self, is_water: bool) -> Result<TerrainId> {
        self.terrain(if is_water { "ocean" } else { "grass" })
    }

    pub fn finish(self) -> Arc<Ruleset> {
        Arc::new(self.rules)
    }
}

/// Adds to a list of kinds, within its limit, and returns the new one's place.
pub fn add<T>(kinds: &mut Vec<T>, kind: T) -> Result<u16> {
    if kinds.len() >= Ruleset::MOST_KINDS {
        let cause = format!("more than {} kinds of terrain, feature or bonus are named", Ruleset::MOST_KINDS);
        return Err(Error::too_large(cause).hint("No mod has that many: the file is probably damaged."));
    }
    kinds.push(kind);
    Ok(kinds.len() as u16 - 1)
}

/// Turns the numbers that a file gives one sort of thing into the rules' ids, looking each up once.
pub struct Translation<T>(HashMap<u16, T>);

impl<T: Copy> Translation<T> {
    pub fn new() -> Self {
        Self(HashMap::new())
    }

    pub fn of(&mut self, number: Option<u16>, find: impl FnOnce(u16) -> Result<T>) -> Result<Option<T>> {
        let Some(number) = number else { return Ok(None) };
        Ok(Some(match self.0.entry(number) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => *new.insert(find(number)?),
        }))
    }
}
