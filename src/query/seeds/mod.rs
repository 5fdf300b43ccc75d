//! Searching a generator's seeds for the maps that meet a condition.

mod fact_test;
mod podium;
mod workers;

use std::collections::BTreeMap;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::mpsc;

use super::condition::Truth;
use super::{Expression, Rank};
use crate::document::{Colour, Fact, Progress, SettingKind, Settings};
use crate::error::{Error, ErrorKind, Result, contain_panic};
use crate::game::{Criterion, Surveyor};
use crate::games;
use crate::grid::Grid;
use crate::input::Address;
use fact_test::FactTest;
pub use podium::Podium;
use workers::Queue;

/// A seed that meets the condition.
pub struct Hit {
    pub seed: u32,
    pub facts: Vec<Fact>,
    /// Absent if the map itself was never made.
    pub thumbnail: Option<Grid<Colour>>,
}

/// How far a search came.
pub struct Outcome {
    /// The first seed that was not tested, if it was stopped. Some later ones may have been.
    pub stopped_at: Option<u32>,
    pub error: Option<Error>,
}

pub struct SeedSearch {
    surveyor: Box<dyn Surveyor>,
    seeds: RangeInclusive<u32>,
    condition: Option<Expression<FactTest>>,
    /// The facts that the condition and the rank name, in order.
    pub named: Vec<&'static Criterion>,
    has_early_tests: bool,
    /// Whether the map of each match is made. If not, only its early facts are known.
    pub makes_maps: bool,
}

impl SeedSearch {
    /// A search that is ranked, or that tests more than early facts, makes the map of every match.
    pub fn new(
        address: &Address,
        settings: &Settings,
        seeds: RangeInclusive<u32>,
        condition: Option<&str>,
        rank: Option<&Rank>,
    ) -> Result<Self> {
        let (generator, surveyor) = games::surveyor(address, settings)?;
        for parameter in generator
            .parameters()
            .iter()
            .filter(|parameter| matches!(parameter.kind, SettingKind::Seed { .. }))
        {
            parameter.check(&seeds.end().to_string())?;
        }
        if seeds.is_empty() {
            return Err(Error::usage("the range of seeds ends before it begins"));
        }
        let mut named = Vec::new();
        let mut bind = |test: &_| FactTest::bind(test, generator.criteria(), &mut named);
        let condition = condition.map(|text| Expression::parse(text)?.bind(&mut bind)).transpose()?;
        let has_early_tests = named.iter().any(|criterion| criterion.early);
        let makes_maps =
            rank.is_some() || condition.is_none() || named.iter().any(|criterion| !criterion.early);
        if let Some(rank) = rank {
            fact_test::criterion(&rank.id, generator.criteria(), &mut named)?;
        }
        Ok(Self { surveyor, seeds, condition, named, has_early_tests, makes_maps })
    }

    pub fn seed_count(&self) -> u64 {
        u64::from(self.seeds.end() - self.seeds.start()) + 1
    }

    /// Hands each match to `found`, in seed order, until the range ends, `found` breaks or `progress`
    /// is cancelled. A cancelled search still hands over all that it had found.
    pub fn run(
        &self,
        jobs: usize,
        progress: &Progress,
        mut found: impl FnMut(Hit) -> ControlFlow<()>,
    ) -> Outcome {
        progress.stage("Searching seeds", self.seed_count()).ok();
        let queue = Queue::new(self.seeds.clone(), jobs);
        let (mut next, mut waiting, mut error) = (u64::from(*self.seeds.start()), BTreeMap::new(), None);
        let mut wanted = true;
        std::thread::scope(|scope| {
            let (sender, verdicts) = mpsc::sync_channel(256);
            for sender in vec![sender; jobs.max(1)] {
                let queue = &queue;
                scope.spawn(move || {
                    if let Err(error) = contain_panic(|| self.work(queue, progress, &sender)) {
                        sender.send(Err(error)).ok();
                    }
                });
            }
            for verdict in verdicts {
                match verdict {
                    Ok((seed, hit)) => drop(waiting.insert(u64::from(seed), hit)),
                    Err(failure) if failure.kind() == ErrorKind::Cancelled => {}
                    Err(failure) => error = Some(failure),
                }
                while let Some(hit) = waiting.remove(&next).filter(|_| wanted) {
                    next += 1;
                    wanted = hit.is_none_or(|hit| found(hit).is_continue());
                }
                if !wanted || error.is_some() {
                    progress.cancel();
                }
            }
        });
        if wanted {
            _ = waiting.into_values().flatten().try_for_each(found);
        }
        Outcome {
            stopped_at: u32::try_from(next).ok().filter(|next| wanted && self.seeds.contains(next)),
            error,
        }
    }

    /// With only the early facts, the other tests are still open.
    fn judge(&self, facts: &[Fact], only_early: bool) -> Truth {
        let mut truth = [Truth::Yes];
        if let Some(condition) = &self.condition {
            condition.evaluate(&mut truth, &|test, out| out[0] = test.answer(facts, only_early));
        }
        truth[0]
    }
}
