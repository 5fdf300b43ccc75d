//! Searching a generator's seeds for the maps that meet a condition.

mod best;
mod fact_test;
pub mod wishes;
mod workers;

use std::ops::{ControlFlow, Range, RangeInclusive};

use super::condition::Truth;
use super::{Expression, Rank};
use crate::document::{Colour, Fact, Progress, SettingKind, Settings, Value};
use crate::error::{Error, Result};
use crate::game::{Criterion, Known, Sketch, Surveyor};
use crate::games;
use crate::grid::Grid;
use crate::input::Address;
pub use best::{Goal, SharedStanding};
use fact_test::{Evidence, FactTest, value_of};
use workers::in_order;

/// One seed's exact facts.
pub struct Hit {
    pub seed: u32,
    pub facts: Vec<Fact>,
    pub thumbnail: Option<Grid<Colour>>,
}

impl Hit {
    pub fn fact(&self, id: &str) -> Option<&Value> {
        value_of(&self.facts, id)
    }
}

/// What each hit holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    /// No map is made.
    EarlyFacts,
    AllFacts,
    Thumbnail,
}

pub struct SeedSearch {
    pub surveyor: Box<dyn Surveyor>,
    seeds: RangeInclusive<u32>,
    condition: Option<Expression<FactTest>>,
    /// The facts that the condition names, in order.
    pub tested: Vec<&'static Criterion>,
    pub rank: Option<(Rank, &'static Criterion)>,
    pub detail: Detail,
    /// Whether estimates may spare it the maps of hopeless seeds, at the risk of missing a good one.
    pub screens: bool,
    /// How many maps a screened ranking makes after its first hundred seeds, for whoever is watching.
    pub early_maps: usize,
}

impl SeedSearch {
    /// An exhaustive search. If it is ranked, or tests more than early facts, its hits have all their facts.
    pub fn new(
        address: &Address,
        settings: &Settings,
        seeds: RangeInclusive<u32>,
        condition: Option<&str>,
        rank: Option<&Rank>,
    ) -> Result<Self> {
        let (generator, surveyor) = games::surveyor(address, settings)?;
        for parameter in generator.parameters() {
            if matches!(parameter.kind, SettingKind::Seed { .. }) {
                parameter.check(&seeds.end().to_string())?;
            }
        }
        if seeds.is_empty() {
            return Err(Error::usage("the range of seeds ends before it begins"));
        }
        let mut tested = Vec::new();
        let mut bind = |test: &_| FactTest::bind(test, generator.criteria(), &mut tested);
        let condition = condition.map(|text| Expression::parse(text)?.bind(&mut bind)).transpose()?;
        let with_criterion =
            |rank: &Rank| Ok((rank.clone(), fact_test::criterion(&rank.id, generator.criteria())?));
        let rank = rank.map(with_criterion).transpose()?;
        let needs_map =
            rank.is_some() || condition.is_none() || tested.iter().any(|it| it.known != Known::Early);
        let detail = if needs_map { Detail::AllFacts } else { Detail::EarlyFacts };
        Ok(Self { surveyor, seeds, condition, tested, rank, detail, screens: false, early_maps: 0 })
    }

    pub fn seed_count(&self) -> u64 {
        u64::from(self.seeds.end() - self.seeds.start()) + 1
    }

    /// Tests the seeds in order, and hands each to `take`, with its hit if it matches, until that breaks.
    pub fn run(
        &self,
        jobs: usize,
        progress: &Progress,
        take: impl FnMut(u32, Option<Hit>) -> ControlFlow<()>,
    ) -> Result<()> {
        self.test_each(self.seeds_between(0, self.seed_count()), jobs, progress, take)
    }

    /// The facts that it names and has no estimate of.
    pub fn unscreened(&self) -> Vec<&'static Criterion> {
        let ranked = self.rank.iter().map(|&(_, criterion)| criterion);
        let ranked = ranked.filter(|ranked| self.tested.iter().all(|tested| tested.id != ranked.id));
        self.tested.iter().copied().chain(ranked).filter(|criterion| criterion.known == Known::Late).collect()
    }

    /// Both are counted from the first seed.
    fn seeds_between(&self, from: u64, to: u64) -> Range<u32> {
        let seed = |index: u64| self.seeds.start() + index as u32;
        seed(from)..seed(to)
    }

    fn test_each(
        &self,
        seeds: Range<u32>,
        jobs: usize,
        progress: &Progress,
        take: impl FnMut(u32, Option<Hit>) -> ControlFlow<()>,
    ) -> Result<()> {
        let test = |seed, progress: &Progress| {
            let sketch = self.surveyor.sketch(seed, progress)?;
            match self.guess(&*sketch, None, progress)? {
                None => Ok(None),
                Some(facts) if self.detail == Detail::EarlyFacts => {
                    Ok(Some(Hit { seed, facts, thumbnail: None }))
                }
                Some(_) => Ok(Some(self.finish(seed, &*sketch, progress)?).filter(|map| self.matches(map))),
            }
        };
        in_order(seeds, jobs, progress, test, take)
    }

    /// What can be told without the map, unless that already fails the condition.
    fn guess(
        &self,
        sketch: &dyn Sketch,
        rank: Option<&Rank>,
        progress: &Progress,
    ) -> Result<Option<Vec<Fact>>> {
        let mut facts = sketch.facts();
        if self.judge(&facts, Evidence::Sketch) == Truth::No {
            return Ok(None);
        }
        let ranked = rank.and(self.rank.as_ref()).map(|(_, criterion)| criterion);
        let estimated =
            self.tested.iter().chain(ranked).filter(|it| matches!(it.known, Known::Estimated { .. }));
        let wanted: Vec<&str> = estimated.map(|criterion| criterion.id).collect();
        if !self.screens || wanted.is_empty() {
            return Ok(Some(facts));
        }
        facts.extend(sketch.estimate(&wanted, progress)?);
        Ok((self.judge(&facts, Evidence::Estimate) != Truth::No).then_some(facts))
    }

    fn make(&self, seed: u32, progress: &Progress) -> Result<Hit> {
        self.finish(seed, &*self.surveyor.sketch(seed, progress)?, progress)
    }

    fn finish(&self, seed: u32, sketch: &dyn Sketch, progress: &Progress) -> Result<Hit> {
        let survey = sketch.survey(progress)?;
        Ok(Hit {
            seed,
            facts: survey.facts,
            thumbnail: (self.detail == Detail::Thumbnail).then_some(survey.thumbnail),
        })
    }

    fn matches(&self, map: &Hit) -> bool {
        self.judge(&map.facts, Evidence::Map) == Truth::Yes
    }

    fn judge(&self, facts: &[Fact], evidence: Evidence) -> Truth {
        let mut truth = [Truth::Yes];
        if let Some(condition) = &self.condition {
            condition.evaluate(&mut truth, &|test, out| out[0] = test.answer(facts, evidence));
        }
        truth[0]
    }
}
