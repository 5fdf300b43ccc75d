//! The first half of the site value: what the land adds up to.

use super::{Ledger, Purpose, Site, Term};
use crate::games::civ4::ruleset::Yields;
use crate::grid::Coord;

/// A plot round the site that scores less is a poor one.
const LEAST_FAIR_SCORE: i64 = 21;

impl Site<'_> {
    /// The city's own plot, marked down for the improvement that a bonus under the city would never get.
    fn city_yield(&self) -> Yields {
        let (board, rules) = (self.board, &self.board.rules.yields);
        let mut as_plot = board.plain_yield(self.centre);
        let mut as_city = as_plot + rules.city_change;
        if let Some(feature) = board.feature(self.centre) {
            as_city = as_city - feature.yields;
            as_plot = as_plot.max(as_city);
        }
        let bonus = board.bonus(self.centre);
        let from_bonus = bonus.map_or(Yields::NONE, |bonus| bonus.yields);
        let as_city = (as_city + from_bonus).max(rules.city_minimum);
        let Some(improved) = bonus.and_then(|bonus| bonus.improved) else { return as_city };
        let judge = |city, plot| city + (city - plot) * if plot > city { 2 } else { 1 };
        as_city.combine(as_plot + from_bonus + improved, judge)
    }

    pub(super) fn add_cross(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>, is_port: bool) {
        for (index, at) in self.cross().enumerate() {
            let (plot, is_centre) = (&self.board[at], index == 0);
            let yields = if is_centre { self.city_yield() } else { self.board.plain_yield(at) };
            let mut score = match yields.food {
                _ if is_centre => yields.weighed(60, 60, 40),
                2.. => yields.weighed(80, 80, 60),
                1 => yields.weighed(25, 25, 20),
                _ => yields.weighed(15, 15, 10),
            };
            let is_coast = plot.is_water() && yields.commerce > 1;
            if is_coast {
                score += if is_port { 30 } else { -420 };
            }
            if plot.has_river() {
                score += 10;
            }
            let weighed = match self.board.shape.steps(self.centre, at) {
                _ if is_centre => 2 * score,
                1 => 3 * score / 2,
                _ => score,
            };
            ledger.add(Term::Plot { at, yields, is_landlocked: is_coast && !is_port }, weighed);
        }
    }

    /// Only bonuses on the site's own landmass count, so seafood never does.
    pub(super) fn add_bonuses_and_health(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        let (board, mut improved_yields) = (self.board, 0);
        for (index, at) in self.cross().enumerate().filter(|&(_, at)| self.shares_area(at)) {
            let Some(id) = board[at].bonus else { continue };
            ledger.add(Term::Bonus(id), (20 * board.rules[id].worth + 10).into());
            if index == 0 {
                continue;
            }
            if let Some(improved) = board.rules[id].improved {
                improved_yields += i64::from(50 * (board.best_yield(at, self.sight()) + improved).sum());
            }
            if board.feature(at).is_some_and(|feature| feature.yields.food < 0) {
                improved_yields -= 30;
            }
        }
        ledger.add(Term::BonusYields, (improved_yields / 2).max(0));
        let health: i32 = self.cross().skip(1).filter_map(|at| board.feature(at)).map(|it| it.health).sum();
        ledger.add(Term::Health, (health / 5).into());
    }

    pub(super) fn add_centre(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>, is_port: bool) {
        let plot = &self.board[self.centre];
        if is_port {
            let is_alone = self.purpose == Purpose::Choosing
                && !self.others().any(|other| self.shares_area(other.start.at));
            ledger.add(Term::Port { is_alone }, if is_alone { 1600 } else { 600 });
        }
        if plot.is_hills() {
            ledger.add(Term::Hills, 200);
        }
        if plot.has_river() {
            ledger.add(Term::River, 40);
        }
        if self.board.has_fresh_water(self.centre) {
            ledger.add(Term::FreshWater, 100);
        }
    }

    /// The water and the own land mass within 5 plots, each plot with its score.
    fn surroundings(&self) -> impl Iterator<Item = (Coord, i64)> {
        const REACH: i32 = 5;
        let board = self.board;
        let counts = move |&at: &Coord| {
            board.shape.distance(self.centre, at) <= REACH && (board[at].is_water() || self.shares_area(at))
        };
        let score = move |at| (at, board.plain_yield(at).weighed(15, 11, 5));
        board.shape.square(self.centre, REACH).filter(counts).map(score)
    }

    /// The plots behind [`Term::PoorSurroundings`].
    pub fn poor_surroundings(&self) -> Vec<Coord> {
        self.surroundings().filter(|&(_, score)| score < LEAST_FAIR_SCORE).map(|(at, _)| at).collect()
    }

    pub(super) fn add_surroundings(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        let board = self.board;
        let (mut sum, mut half_plots) = (0, 0);
        self.surroundings().for_each(|(at, score)| {
            sum += score;
            if score < LEAST_FAIR_SCORE {
                let can_be_cleared =
                    board[at].feature.is_some() && board.best_yield(at, self.sight()).food > 1;
                half_plots += if can_be_cleared { 1 } else { 2 };
            }
        });
        ledger.add(Term::Surroundings, sum);
        let plots = half_plots / 2;
        if plots > 12 {
            ledger.scale(Term::PoorSurroundings { plots }, 11, plots);
        }
    }
}
