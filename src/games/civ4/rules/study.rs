//! One run of the steps, seen from one point along it.

use std::sync::Arc;

use super::standing::{Handicap, Standing};
use super::steps::{normalize, target_for};
use super::{Board, Change, Conditions, Odds, Player, Purpose, Record, Setup, Site, Step};
use crate::games::civ4::world::Start;
use crate::grid::Coord;

/// What to run, and where to stop and look.
pub struct Plan {
    pub board: Board,
    pub starts: Vec<Start>,
    pub conditions: Conditions,
    pub seed: u32,
    /// None for the map before any step.
    pub last_step: Option<Step>,
    /// The player whose site values are wanted, if not the first.
    pub viewer: Option<usize>,
}

pub struct Study {
    pub original: Board,
    pub setup: Setup,
    pub seed: u32,
    /// Of all the steps, whichever is the last one shown.
    pub record: Record,
    pub last_step: Option<Step>,
    /// The map after the last step shown.
    pub board: Board,
    /// On that map, in the order of the setup's players.
    standings: Vec<Standing>,
    pub target: i64,
    pub odds: Option<Arc<Odds>>,
    viewer: Option<usize>,
}

impl Study {
    pub fn new(plan: &Plan) -> Self {
        let Plan { seed, last_step, viewer, .. } = *plan;
        let original = plan.board.clone();
        let setup = Setup::new(&original.rules, plan.starts.clone(), plan.conditions.clone());
        let (_, record) = normalize(&original, &setup, seed);
        let board = record.replay(&original, last_step);
        let standings: Vec<_> =
            setup.players.iter().map(|player| Standing::of(&board, &setup, player)).collect();
        // The game fixes its target after step 7. Until then, this is what it would be.
        let target = match last_step >= Some(Step::GoodTerrain) {
            true => record.target,
            false => target_for(standings.iter().map(|standing| standing.value)),
        };
        Self { original, setup, seed, record, last_step, board, standings, target, odds: None, viewer }
    }

    pub fn starts(&self) -> impl Iterator<Item = (&Player, &Standing)> {
        self.setup.players.iter().zip(&self.standings)
    }

    pub fn is_made(&self, change: &Change) -> bool {
        Some(change.step) <= self.last_step
    }

    pub fn viewer(&self) -> Option<&Player> {
        self.viewer.and_then(|number| self.setup.player(number)).or(self.setup.players.first())
    }

    /// A plot as the viewer would rate it when choosing a start.
    pub fn site(&self, centre: Coord) -> Site<'_> {
        Site {
            board: &self.board,
            setup: &self.setup,
            player: self.viewer(),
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

    /// What keeps a start's value below the best start's, the worst first.
    pub fn handicaps(&self, standing: &Standing) -> Vec<(Handicap, i64)> {
        let best = self.standings.iter().max_by_key(|standing| standing.value);
        best.map(|best| standing.handicaps_against(best)).unwrap_or_default()
    }
}
