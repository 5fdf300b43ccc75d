//! Maps by the thousand, and what players wish of them.

use super::present::generated::{facts, thumbnail};
use super::rules::{Layout, Maker};
use super::settings::{self, Request};
use super::{Banished, ID};
use crate::document::{Fact, Progress, Setting};
use crate::error::{Error, Result};
use crate::game::Better::{Higher, Lower};
use crate::game::{Criterion, Generator, Opening, Preset, Sketch, Survey, Surveyor, Wish};
use crate::input::Source;

#[rustfmt::skip]
const WISHES: &[Wish] = &[
    Wish { id: "flat-land", title: "Much flat land", fact: "buildable-percent",
        better: Higher, words: ["at least", "% of the map"], amounts: 25..=70, usual: 50 },
    Wish { id: "merchant-lake", title: "A lake by the start that merchants reach", fact: "start-to-merchant-lake",
        better: Lower, words: ["within", "cells"], amounts: 15..=100, usual: 30 },
    Wish { id: "river", title: "The river close enough for trade", fact: "start-to-river",
        better: Lower, words: ["within", "cells"], amounts: 15..=100, usual: 30 },
    Wish { id: "few-streams", title: "Few streams to bridge", fact: "streams-near-start",
        better: Lower, words: ["at most", "near the start"], amounts: 0..=3, usual: 0 },
    Wish { id: "lake", title: "Any lake by the start", fact: "start-to-lake",
        better: Lower, words: ["within", "cells"], amounts: 10..=100, usual: 30 },
    Wish { id: "merchant-lakes", title: "Lakes that merchants reach", fact: "lakes-with-merchants",
        better: Higher, words: ["at least", "on the map"], amounts: 1..=5, usual: 2 },
    Wish { id: "stone", title: "Stone by the start", fact: "stone-near-start",
        better: Higher, words: ["at least", "stones"], amounts: 20..=250, usual: 120 },
];

const PRESETS: &[Preset] = &[
    Preset { title: "Room to grow", wishes: &[], rank: "cells-buildable" },
    Preset { title: "Lakeside trade", wishes: &["merchant-lake"], rank: "cells-buildable" },
    Preset { title: "River town", wishes: &["river", "few-streams"], rank: "cells-buildable" },
    Preset { title: "Few bridges", wishes: &["few-streams"], rank: "cells-buildable-reachable" },
];

impl Generator for Banished {
    fn scheme(&self) -> &'static str {
        ID
    }

    fn parameters(&self) -> Vec<Setting> {
        settings::parameters()
    }

    fn mod_file(&self) -> Setting {
        settings::terrain_file()
    }

    fn parameters_for(&self, opening: &Opening) -> Result<Vec<Setting>> {
        settings::parameters_for(opening)
    }

    fn criteria(&self) -> &'static [Criterion] {
        facts::criteria()
    }

    fn wishes(&self) -> &'static [Wish] {
        WISHES
    }

    fn presets(&self) -> &'static [Preset] {
        PRESETS
    }

    fn surveyor(&self, opening: &Opening) -> Result<Box<dyn Surveyor>> {
        let Source::Address(address) = opening.source else {
            return Err(Error::usage(format!("`{}` is not a generator address", opening.source)));
        };
        Ok(Box::new(Maker::new(Request::new(address)?.recipe(opening)?)))
    }
}

impl Surveyor for Maker {
    fn sketch(&self, seed: u32, progress: &Progress) -> Result<Box<dyn Sketch + '_>> {
        Ok(Box::new(self.layout(seed, progress)?))
    }

    fn instructions(&self, seed: u32) -> String {
        settings::instructions(&self.recipe, seed)
    }
}

impl Sketch for Layout<'_> {
    fn facts(&self) -> Vec<Fact> {
        facts::all(&self.maker.recipe, self.seed, &self.waters, None)
    }

    fn estimate(&self, wanted: &[&str], progress: &Progress) -> Result<Vec<Fact>> {
        Ok(facts::some(&self.estimated_land(progress)?, wanted))
    }

    fn survey(&self, progress: &Progress) -> Result<Survey> {
        let land = self.exact_land(progress)?;
        let facts = facts::all(&self.maker.recipe, self.seed, &self.waters, Some(&land));
        Ok(Survey { facts, thumbnail: thumbnail(&land) })
    }
}
