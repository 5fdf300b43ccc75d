//! What the steps do over many seeds.

use std::collections::{BTreeMap, HashMap};

use rayon::prelude::*;

use super::steps::normalize;
use super::{Aspect, Board, Setup, Site};
use crate::error::Result;
use crate::grid::Coord;

/// How the steps leave one plot.
#[derive(Clone, Debug, Default)]
pub struct Fate {
    /// The runs in which it ends unlike the file's.
    pub changed: u32,
    /// The runs in which it ends with each new value.
    pub outcomes: BTreeMap<Aspect, u32>,
}

/// How one start's final site value varies.
#[derive(Clone, Debug, Default)]
pub struct Spread {
    /// One for each run, the lowest first.
    values: Vec<i64>,
    /// The runs in which it reaches that run's target.
    pub on_target: u32,
}

impl Spread {
    /// The lowest value, the three quartiles and the highest.
    pub fn quartiles(&self) -> [i64; 5] {
        let last = self.values.len().saturating_sub(1);
        [0, 1, 2, 3, 4].map(|quarter| self.values.get(last * quarter / 4).copied().unwrap_or_default())
    }
}

/// Counts and sorted lists only, so the order in which threads finish makes no difference.
pub struct Odds {
    pub runs: u32,
    pub fates: HashMap<Coord, Fate>,
    /// In the order of the setup's players.
    pub spreads: Vec<Spread>,
}

impl Odds {
    /// Runs the steps with `runs` seeds from `first_seed` on. `after_run` can stop the work with an error.
    pub fn over(
        original: &Board,
        setup: &Setup,
        first_seed: u32,
        runs: u32,
        after_run: impl Fn() -> Result<()> + Sync,
    ) -> Result<Self> {
        let empty =
            || Self { runs: 0, fates: HashMap::new(), spreads: vec![Spread::default(); setup.players.len()] };
        let add_run = |mut odds: Self, run| {
            odds.add_run(original, setup, first_seed.wrapping_add(run));
            after_run().map(|()| odds)
        };
        let parts = (0..runs).into_par_iter().with_min_len(8).try_fold(empty, add_run);
        let mut odds = parts.try_reduce(empty, |all, part| Ok(all.merged(part)))?;
        odds.spreads.iter_mut().for_each(|spread| spread.values.sort_unstable());
        Ok(odds)
    }

    fn add_run(&mut self, original: &Board, setup: &Setup, seed: u32) {
        let (board, record) = normalize(original, setup, seed);
        self.runs += 1;
        let mut touched: Vec<Coord> = record.changes.iter().map(|change| change.at).collect();
        touched.sort_unstable();
        touched.dedup();
        for at in touched {
            let (before, after) = (Aspect::all_of(&original[at]), Aspect::all_of(&board[at]));
            if before == after {
                continue;
            }
            let fate = self.fates.entry(at).or_default();
            fate.changed += 1;
            for outcome in after.into_iter().filter(|outcome| !before.contains(outcome)) {
                *fate.outcomes.entry(outcome).or_default() += 1;
            }
        }
        for (player, spread) in setup.players.iter().zip(&mut self.spreads) {
            let value = Site::start_of(&board, setup, player).value();
            spread.values.push(value);
            spread.on_target += u32::from(value >= record.target);
        }
    }

    fn merged(mut self, other: Self) -> Self {
        self.runs += other.runs;
        for (at, part) in other.fates {
            let fate = self.fates.entry(at).or_default();
            fate.changed += part.changed;
            part.outcomes
                .into_iter()
                .for_each(|(outcome, runs)| *fate.outcomes.entry(outcome).or_default() += runs);
        }
        for (spread, part) in self.spreads.iter_mut().zip(other.spreads) {
            spread.values.extend(part.values);
            spread.on_target += part.on_target;
        }
        self
    }

    /// `runs` as a whole percentage, in which only "never" is 0 and only "always" is 100.
    pub fn percent(&self, runs: u32) -> u32 {
        match runs {
            0 => 0,
            _ if runs == self.runs => 100,
            _ => ((runs * 100 + self.runs / 2) / self.runs).clamp(1, 99),
        }
    }
}
