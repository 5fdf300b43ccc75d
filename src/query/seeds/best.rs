//! The search for the best seeds, which can be stopped, continued and widened.
//!
//! A screened one estimates every seed, and then makes the maps of the most promising, best first, until no
//! estimate that is left is near enough to those found. How near that is, it learns from the maps that it made.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::fact_test::value_of;
use super::workers::in_order;
use super::{Hit, SeedSearch};
use crate::document::{Fact, Progress, Value};
use crate::error::Result;
use crate::game::Known;
use crate::query::Rank;

/// The seeds that are estimated before any map is made. Each later round doubles the seeds so far, so that a
/// long search has results early and still makes few maps.
const FIRST_ROUND: u64 = 1000;
/// The seeds that are estimated before any early map is made.
const EARLY_ROUND: u64 = 100;
/// How many maps show how far off the estimates are.
const LEAST_SAMPLE: usize = 8;
/// By how many standard deviations an estimate may be worse than its map.
const DEVIATIONS: f64 = 3.0;

/// How far a search has come. Another thread may look at it meanwhile.
#[derive(Default)]
pub struct SharedStanding(Mutex<Standing>);

impl SharedStanding {
    pub fn lock(&self) -> MutexGuard<'_, Standing> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub struct Standing {
    /// Exact matches, the best first; of equals, and with no rank, the lowest seed.
    pub hits: Vec<Hit>,
    /// The matches so far, including those that were not kept.
    pub found: u64,
    /// How many seeds, from the first, have been tested or estimated.
    pub tried: u64,
    /// How many of those need nothing more.
    pub settled: u64,
    /// The exact maps of promising seeds so far.
    pub proved: u64,
    waiting: BTreeSet<Candidate>,
    /// By how much each map scored above its estimate.
    surprises: Vec<f64>,
}

#[derive(Clone, Copy)]
pub struct Goal {
    /// How many seeds of the range to try.
    pub seeds: u64,
    /// How many of the best are wanted.
    pub wanted: usize,
    /// How many hits are kept, in case more are wanted later.
    pub kept: usize,
}

/// A seed whose estimate may match. The most promising is the least.
#[derive(Clone, Copy)]
struct Candidate {
    score: f64,
    seed: u32,
}

impl Ord for Candidate {
    fn cmp(&self, other: &Self) -> Ordering {
        other.score.total_cmp(&self.score).then(self.seed.cmp(&other.seed))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Candidate {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Candidate {}

/// The ranking fact, turned so that higher is better. A map that lacks it comes last.
fn score(rank: &Rank, facts: &[Fact]) -> f64 {
    let number = value_of(facts, &rank.id).and_then(Value::as_number);
    number.map_or(f64::NEG_INFINITY, |number| if rank.lowest_first { 0.0 - number } else { number })
}

impl Standing {
    /// The seeds whose maps are to be made next, each with its estimate of the ranking fact.
    pub fn promising(&self, rank: &Rank) -> impl Iterator<Item = (u32, f64)> {
        let sign = if rank.lowest_first { -1.0 } else { 1.0 };
        self.waiting.iter().map(move |candidate| (candidate.seed, candidate.score * sign))
    }

    fn offer(&mut self, hit: Hit, rank: Option<&Rank>, goal: Goal) {
        let order = |other: &Hit| {
            rank.map_or(Ordering::Equal, |rank| rank.order(other.fact(&rank.id), hit.fact(&rank.id)))
        };
        let place = self.hits.partition_point(|other| order(other).then(other.seed.cmp(&hit.seed)).is_lt());
        self.hits.insert(place, hit);
        self.hits.truncate(goal.kept);
        self.found += 1;
    }

    /// Whether the most promising seed that is left could still be among those wanted.
    fn has_hope(&self, rank: &Rank, least_error: f64, goal: Goal) -> bool {
        let Some(next) = self.waiting.first() else { return false };
        let Some(last) = self.hits.get(goal.wanted.saturating_sub(1)) else { return true };
        let Some(allowance) = self.allowance(least_error) else { return next.score.is_finite() };
        Candidate { score: next.score + allowance, ..*next }
            < Candidate { score: score(rank, &last.facts), seed: last.seed }
    }

    /// The most by which a map is likely to score above its estimate.
    fn allowance(&self, least_error: f64) -> Option<f64> {
        let count = Some(self.surprises.len()).filter(|&count| count >= LEAST_SAMPLE)? as f64;
        let mean = self.surprises.iter().sum::<f64>() / count;
        let squares: f64 = self.surprises.iter().map(|surprise| (surprise - mean).powi(2)).sum();
        Some(mean + least_error.max(DEVIATIONS * (squares / (count - 1.0)).sqrt()))
    }
}

impl SeedSearch {
    /// Goes on from `standing` until it holds the best that are wanted; with no rank, the first.
    /// `standing` is new, or from the same search.
    pub fn find_best(
        &self,
        standing: &SharedStanding,
        goal: Goal,
        jobs: usize,
        progress: &Progress,
    ) -> Result<()> {
        let goal = Goal { seeds: goal.seeds.min(self.seed_count()), ..goal };
        let Some(rank) = self.estimated_rank() else {
            return self.try_each(standing, goal, jobs, progress);
        };
        loop {
            let tried = standing.lock().tried;
            let is_early = self.early_maps > 0 && tried < EARLY_ROUND && goal.seeds > EARLY_ROUND;
            let (round_end, most_maps) = match is_early {
                true => (EARLY_ROUND, self.early_maps),
                false => (
                    ((tried / FIRST_ROUND + 1).next_power_of_two() * FIRST_ROUND).min(goal.seeds),
                    usize::MAX,
                ),
            };
            let estimate = |seed, progress: &Progress| {
                let sketch = self.surveyor.sketch(seed, progress)?;
                Ok(self.guess(&*sketch, Some(rank), progress)?.map(|facts| score(rank, &facts)))
            };
            in_order(self.seeds_between(tried, round_end), jobs, progress, estimate, |seed, score| {
                let mut standing = standing.lock();
                standing.waiting.extend(score.map(|score| Candidate { score, seed }));
                standing.tried += 1;
                ControlFlow::Continue(())
            })?;
            self.prove(standing, rank, goal, most_maps, jobs, progress)?;
            if !is_early {
                standing.lock().settled = round_end;
            }
            if round_end == goal.seeds {
                return Ok(());
            }
        }
    }

    /// The rank, if the search is screened and can tell it without the map.
    pub fn estimated_rank(&self) -> Option<&Rank> {
        let (rank, criterion) = self.rank.as_ref()?;
        (self.screens && criterion.known != Known::Late && criterion.keys.is_empty()).then_some(rank)
    }

    fn prove(
        &self,
        standing: &SharedStanding,
        rank: &Rank,
        goal: Goal,
        most_maps: usize,
        jobs: usize,
        progress: &Progress,
    ) -> Result<()> {
        // A few maps that all meet their estimates prove little.
        let least_error = match self.rank.as_ref().map(|(_, criterion)| criterion.known) {
            Some(Known::Estimated { plus, .. }) => plus,
            _ => 0.0,
        };
        if !standing.lock().has_hope(rank, least_error, goal) {
            return Ok(());
        }
        let candidates = standing.lock().waiting.clone();
        let make = |candidate: Candidate, progress: &Progress| self.make(candidate.seed, progress);
        in_order(candidates.into_iter().take(most_maps), jobs, progress, make, |candidate, map| {
            let mut standing = standing.lock();
            standing.waiting.remove(&candidate);
            standing.proved += 1;
            standing
                .surprises
                .extend(Some(score(rank, &map.facts) - candidate.score).filter(|it| it.is_finite()));
            if self.matches(&map) {
                standing.offer(map, Some(rank), goal);
            }
            if standing.has_hope(rank, least_error, goal) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }

    fn try_each(
        &self,
        standing: &SharedStanding,
        goal: Goal,
        jobs: usize,
        progress: &Progress,
    ) -> Result<()> {
        let rank = self.rank.as_ref().map(|(rank, _)| rank);
        let has_enough = |standing: &Standing| rank.is_none() && standing.hits.len() >= goal.wanted;
        if has_enough(&standing.lock()) {
            return Ok(());
        }
        let seeds = self.seeds_between(standing.lock().tried, goal.seeds);
        self.test_each(seeds, jobs, progress, |_, hit| {
            let mut standing = standing.lock();
            standing.tried += 1;
            standing.settled = standing.tried;
            if let Some(hit) = hit {
                standing.offer(hit, rank, goal);
            }
            if has_enough(&standing) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })
    }
}
