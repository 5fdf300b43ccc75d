//! What each thread of a search does.

use std::ops::RangeInclusive;
use std::sync::mpsc::SyncSender;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Hit, SeedSearch};
use crate::document::Progress;
use crate::error::Result;
use crate::query::condition::Truth;

/// How long a promising seed waits for others to fill its batch.
const PATIENCE: Duration = Duration::from_secs(2);

/// A seed, and its hit if it matches.
pub type Verdict = Result<(u32, Option<Hit>)>;

/// The seeds that no thread has taken yet.
pub struct Queue {
    seeds: Mutex<RangeInclusive<u32>>,
    jobs: usize,
}

impl Queue {
    pub fn new(seeds: RangeInclusive<u32>, jobs: usize) -> Self {
        Self { seeds: Mutex::new(seeds), jobs }
    }

    /// The next seed, unless a thread that holds `held` already has its share of those that are left.
    fn take(&self, held: usize) -> Option<u32> {
        let mut seeds = self.seeds.lock().unwrap_or_else(PoisonError::into_inner);
        let for_others = held * (self.jobs.max(1) - 1);
        if held > 0 && seeds.size_hint().0 <= for_others / 2 { None } else { seeds.next() }
    }
}

impl SeedSearch {
    pub(super) fn work(
        &self,
        queue: &Queue,
        progress: &Progress,
        verdicts: &SyncSender<Verdict>,
    ) -> Result<()> {
        let report = |seed, hit| {
            verdicts.send(Ok((seed, hit))).ok();
            progress.advance(1).ok();
        };
        let progress = &progress.muted();
        loop {
            let (mut batch, mut first_held) = (Vec::new(), None::<Instant>);
            while batch.len() < self.surveyor.batch().max(1)
                && first_held.is_none_or(|since| since.elapsed() < PATIENCE)
            {
                progress.check()?;
                let Some(seed) = queue.take(batch.len()) else { break };
                let sketch =
                    self.has_early_tests.then(|| self.surveyor.sketch(seed, progress)).transpose()?;
                match sketch {
                    Some(facts) if self.judge(&facts, true) == Truth::No => report(seed, None),
                    Some(facts) if !self.makes_maps => {
                        report(seed, Some(Hit { seed, facts, thumbnail: None }))
                    }
                    _ => {
                        batch.push(seed);
                        first_held.get_or_insert_with(Instant::now);
                    }
                }
            }
            if batch.is_empty() {
                return Ok(());
            }
            for (&seed, survey) in batch.iter().zip(self.surveyor.survey(&batch, progress)?) {
                let matches = self.judge(&survey.facts, false) == Truth::Yes;
                report(
                    seed,
                    matches.then_some(Hit { seed, facts: survey.facts, thumbnail: Some(survey.thumbnail) }),
                );
            }
        }
    }
}
