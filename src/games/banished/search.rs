//! Maps by the thousand, for a seed search.

use super::present::generated::{facts, thumbnail};
use super::profile::Recipe;
use super::settings::{self, Request};
use super::{Banished, ID, rules};
use crate::document::{Fact, Progress, Setting};
use crate::error::{Error, Result};
use crate::game::{Criterion, Generator, Opening, Survey, Surveyor};
use crate::input::Source;

impl Generator for Banished {
    fn scheme(&self) -> &'static str {
        ID
    }

    fn parameters(&self) -> Vec<Setting> {
        settings::parameters()
    }

    fn criteria(&self) -> &'static [Criterion] {
        facts::criteria()
    }

    fn surveyor(&self, opening: &Opening) -> Result<Box<dyn Surveyor>> {
        let Source::Address(address) = opening.source else {
            return Err(Error::usage(format!("`{}` is not a generator address", opening.source)));
        };
        Ok(Box::new(Request::new(address)?.recipe(opening)?))
    }
}

impl Surveyor for Recipe {
    fn sketch(&self, seed: u32, progress: &Progress) -> Result<Vec<Fact>> {
        Ok(facts::all(self, seed, &rules::sketch(&self.profile, seed, progress)?, None))
    }

    /// Erosion overlaps the walks of one map, which keeps a core as busy as stepping several maps in turn does.
    fn batch(&self) -> usize {
        1
    }

    fn survey(&self, seeds: &[u32], progress: &Progress) -> Result<Vec<Survey>> {
        let survey = |&seed| {
            let (waters, map) = rules::generate_quietly(self, seed, progress)?;
            Ok(Survey { facts: facts::all(self, seed, &waters, Some(&map)), thumbnail: thumbnail(&map) })
        };
        seeds.iter().map(survey).collect()
    }
}
