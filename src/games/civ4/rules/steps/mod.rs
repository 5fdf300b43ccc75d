//! The nine steps with which the game improves the land round each start.
//!
//! The order of plots and of random draws is the game's throughout: one draw more or less changes all that follows.

mod bad_features;
mod bad_terrain;
mod bonuses;
mod food;
mod forests;
mod good_terrain;
mod hills;
mod lake;
mod peaks;
mod river;

pub(super) use bad_features::has_bad_feature;
pub(super) use bad_terrain::is_improvable;
pub(super) use food::FoodSupply;
pub use good_terrain::GOOD_PLOTS_WANTED;
pub(super) use good_terrain::good_plots;
pub use hills::HILLS_WANTED;
pub(super) use hills::hills_in_cross;
pub(super) use peaks::peaks_near;

use super::random::Random;
use super::record::Report;
use super::{Aspect, Board, Change, Player, Reason, Record, Setup, Site, Step};
use crate::games::civ4::ruleset::{Bonus, BonusId};
use crate::games::civ4::shape::CROSS;
use crate::grid::Coord;
use crate::input::Keyed;

/// The map after all the steps, and how it came about.
pub fn normalize(original: &Board, setup: &Setup, seed: u32) -> (Board, Record) {
    let mut run = Run {
        board: original.clone(),
        record: Record::default(),
        map_random: Random::for_map(seed),
        random: Random::general(seed),
        rivers: river::Rivers::default(),
        covered: 0,
        rated: None,
    };
    let (step_by_step, player_by_player) = Step::ALL.split_at(Step::SomeForests.index());
    for &step in step_by_step {
        setup.players.iter().for_each(|player| run.take(step, setup, player));
    }
    let values = setup.players.iter().map(|player| Site::start_of(&run.board, setup, player).value());
    run.record.target = target_for(values);
    for player in &setup.players {
        run.rated = None;
        player_by_player.iter().for_each(|&step| run.take(step, setup, player));
    }
    (run.board, run.record)
}

/// Four fifths of the best start's value.
pub fn target_for(values: impl Iterator<Item = i64>) -> i64 {
    values.max().unwrap_or(0) * 4 / 5
}

/// What lasts from step to step.
struct Run {
    board: Board,
    record: Record,
    map_random: Random,
    random: Random,
    rivers: river::Rivers,
    /// The plots with a feature that step 8a met, which step 8b goes by.
    covered: u32,
    /// The current player's site value, until the next change.
    rated: Option<i64>,
}

impl Run {
    fn take(&mut self, step: Step, setup: &Setup, player: &Player) {
        let before = self.record.changes.len();
        let turn = &mut Turn { run: self, setup, player, start: player.start.at, step };
        let reason = match step {
            _ if setup.conditions.skipped.contains(&step) => Reason::Skipped,
            Step::River => river::add(turn),
            Step::Peaks => peaks::lower(turn),
            Step::Lake => lake::add(turn),
            Step::BadFeatures => bad_features::remove(turn),
            Step::BadTerrain => bad_terrain::replace(turn),
            Step::Food => food::add(turn),
            Step::GoodTerrain => good_terrain::add(turn),
            Step::SomeForests => forests::plant_some(turn),
            Step::Bonuses => bonuses::add(turn),
            Step::AllForests => forests::plant_all(turn),
            Step::Hills => hills::raise(turn),
        };
        let changes = self.record.changes.len() - before;
        self.record.reports.push(Report { player: player.start.player, step, changes, reason });
    }
}

/// One step for one player.
struct Turn<'a> {
    run: &'a mut Run,
    setup: &'a Setup,
    player: &'a Player,
    start: Coord,
    step: Step,
}

impl Turn<'_> {
    #[inline]
    fn board(&self) -> &Board {
        &self.run.board
    }

    /// Changes a plot, and records it unless the plot was so already.
    fn set(&mut self, at: Coord, after: Aspect, reason: Reason) {
        let before = self.run.board.apply(at, after);
        if before != after {
            let (player, step) = (self.player.start.player, self.step);
            self.run.record.changes.push(Change { player, step, at, before, after, reason });
            self.run.rated = None;
        }
    }

    fn draw(&mut self, bound: u32) -> u32 {
        self.run.random.draw(bound)
    }

    /// The cross in its fixed order, without the start.
    fn outskirts(&self) -> impl Iterator<Item = Coord> + use<> {
        let start = self.start;
        self.board().shape.cross(start).filter(move |&at| at != start)
    }

    /// The cross in a random order; `None` for a plot that is off the map.
    fn shuffled_cross(&mut self) -> [Option<Coord>; 21] {
        self.run.map_random.shuffled(CROSS).map(|offset| self.board().shape.neighbour(self.start, offset))
    }

    fn value(&mut self) -> i64 {
        let rate = || Site::start_of(&self.run.board, self.setup, self.player).value();
        *self.run.rated.get_or_insert_with(rate)
    }

    fn is_good_enough(&mut self) -> bool {
        self.value() >= self.run.record.target
    }

    fn value_reason(&mut self) -> Reason {
        Reason::Value { value: self.value(), target: self.run.record.target }
    }

    /// The first bonus that the steps may place, that is `wanted`, and that fits the plot.
    fn first_bonus(&self, at: Coord, wanted: impl Fn(BonusId, &Bonus) -> bool) -> Option<BonusId> {
        let board = self.board();
        let mut offered =
            board.rules.all_bonuses().filter(|&(id, it)| it.normalize && self.setup.is_usable(id));
        let found =
            offered.find(|&(id, it)| board.bonus_fits(at, id, &self.setup.conditions) && wanted(id, it));
        found.map(|(id, _)| id)
    }
}
