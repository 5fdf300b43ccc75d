//! One run of the steps, seen from one point along it.

use std::sync::{Arc, OnceLock};

use super::standing::{Handicap, Standing};
use super::steps::{normalize, target_for};
use super::{Balance, Board, Change, Conditions, Odds, Player, Purpose, Record, Setup, Site, Step};
use crate::games::civ4::world::Start;
use crate::grid::Coord;

/// What to run, and where to stop and look.
pub struct Experiment {
    pub board: Board,
    pub starts: Vec<Start>,
    pub conditions: Conditions,
    pub seed: u32,
    /// None for the map before any step.
    pub last_step: Option<Step>,
    /// The player whose site values are wanted, if not the first.
    pub rater: Option<usize>,
}

pub struct Study {
    pub original: Board,
    pub setup: Setup,
    pub seed: u32,
    pub last_step: Option<Step>,
    /// The map after the last step shown.
    pub board: Board,
    /// On that map, in the order of the setup's players.
    standings: Vec<Standing>,
    pub target: i64,
    pub odds: Option<Arc<Odds>>,
    rater: Option<usize>,
    // Many uses of a map need none of these, and a brush stroke should not wait for them.
    record: OnceLock<Record>,
    potentials: OnceLock<Vec<i64>>,
    balance: OnceLock<Balance>,
}

impl Study {
    pub fn new(
        Experiment { board: original, starts, conditions, seed, last_step, rater }: Experiment,
    ) -> Self {
        let setup = Setup::new(&original.rules, starts, conditions);
        let record = last_step.map(|_| normalize(&original, &setup, seed).1);
        let board = record.as_ref().map_or_else(|| original.clone(), |it| it.replay(&original, last_step));
        let standings: Vec<_> =
            setup.players.iter().map(|player| Standing::of(&board, &setup, player)).collect();
        // The game fixes its target after step 7. Until then, this is what it would be.
        let target = match &record {
            Some(record) if last_step >= Some(Step::GoodTerrain) => record.target,
            _ => target_for(standings.iter().map(|standing| standing.value)),
        };
        Self {
            original,
            setup,
            seed,
            last_step,
            board,
            standings,
            target,
            odds: None,
            rater,
            record: record.map_or_else(OnceLock::new, OnceLock::from),
            potentials: OnceLock::new(),
            balance: OnceLock::new(),
        }
    }

    /// Of all the steps, whichever is the last one shown.
    pub fn record(&self) -> &Record {
        self.record.get_or_init(|| normalize(&self.original, &self.setup, self.seed).1)
    }

    /// The points of each plot, in plot order.
    pub fn potentials(&self) -> &[i64] {
        self.potentials
            .get_or_init(|| self.board.shape.plots().map(|at| self.board.potential(at).points()).collect())
    }

    pub fn balance(&self) -> &Balance {
        self.balance.get_or_init(|| Balance::of(&self.board, &self.setup, self.potentials()))
    }

    pub fn starts(&self) -> impl Iterator<Item = (&Player, &Standing)> {
        self.setup.players.iter().zip(&self.standings)
    }

    pub fn is_made(&self, change: &Change) -> bool {
        Some(change.step) <= self.last_step
    }

    /// The changes up to the last step shown.
    pub fn made(&self) -> impl Iterator<Item = &Change> {
        let changes = self.last_step.into_iter().flat_map(|_| &self.record().changes);
        changes.filter(|change| self.is_made(change))
    }

    /// A player's standing before the steps, and then after each of the nine.
    pub fn course(&self, player: &Player) -> Vec<Standing> {
        let mut board = self.original.clone();
        let after = |number: u8| {
            for change in self.record().changes.iter().filter(|change| change.step.number() == number) {
                board.apply(change.at, change.after);
            }
            Standing::of(&board, &self.setup, player)
        };
        (0..=Step::Hills.number()).map(after).collect()
    }

    pub fn rater(&self) -> Option<&Player> {
        self.rater.and_then(|number| self.setup.player(number)).or(self.setup.players.first())
    }

    /// A plot as the rater would rate it when choosing a start.
    pub fn site(&self, centre: Coord) -> Site<'_> {
        Site {
            board: &self.board,
            setup: &self.setup,
            player: self.rater(),
            centre,
            purpose: Purpose::Choosing,
        }
    }

    /// 1 for the start with the highest site value.
    pub fn rank(&self, standing: &Standing) -> usize {
        1 + self.standings.iter().filter(|other| other.value > standing.value).count()
    }

    /// The start with the lowest site value, unless all are equal.
    pub fn weakest(&self) -> Option<(&Player, &Standing)> {
        self.starts()
            .min_by_key(|(_, standing)| standing.value)
            .filter(|(_, standing)| self.rank(standing) > 1)
    }

    /// What keeps a start's site value below the best start's, the worst first.
    pub fn handicaps(&self, standing: &Standing) -> Vec<(Handicap, i64)> {
        let best = self.standings.iter().max_by_key(|standing| standing.value);
        best.map(|best| standing.value_factors.handicaps_against(&best.value_factors)).unwrap_or_default()
    }

    pub fn best_site(&self) -> Option<&Standing> {
        self.standings.iter().max_by_key(|standing| standing.quality)
    }

    /// As [`Self::handicaps`], for its site quality.
    pub fn flaws(&self, standing: &Standing) -> Vec<(Handicap, i64)> {
        let against = |best: &Standing| standing.quality_factors.handicaps_against(&best.quality_factors);
        self.best_site().map(against).unwrap_or_default()
    }

    /// Whether the start is in the contest, and no observer's.
    pub fn competes(&self, player: &Player) -> bool {
        !self.original.is_walled_in(player.start.at)
    }

    /// Of the starts that `count`, those within 2% of the lowest site quality; none if that is within 5% of
    /// the highest.
    pub fn poorest(&self, count: impl Fn(&Player) -> bool) -> Vec<(&Player, &Standing)> {
        let mut starts = Vec::from_iter(self.starts().filter(|(player, _)| count(player)));
        let qualities = starts.iter().map(|(_, standing)| standing.quality);
        let (lowest, highest) = (qualities.clone().min().unwrap_or(0), qualities.max().unwrap_or(0));
        starts.retain(|(_, it)| 100 * lowest < 95 * highest && 100 * it.quality <= 102 * lowest);
        starts
    }
}
