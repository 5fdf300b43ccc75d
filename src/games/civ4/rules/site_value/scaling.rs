//! The second half of the site value: what scales the sum up or down.

use super::{Ledger, Site, Term};
use crate::games::civ4::shape::CROSS;
use crate::games::civ4::world::WorldSize;
use crate::grid::Coord;

/// The game's products overflow 32 bits on very good sites, and wrap.
fn wrapping_scale(value: i64, times: i32, over: i32) -> i64 {
    ((value as i32).wrapping_mul(times) / over).into()
}

impl Site<'_> {
    pub(super) fn weigh_water(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        let water = self.cross().filter(|&at| self.board[at].is_water());
        let half_plots: i64 = water.map(|at| if self.board.plain_yield(at).food <= 1 { 2 } else { 1 }).sum();
        let dry = CROSS.len() as i64 - half_plots / 2;
        if dry < 10 {
            ledger.scale(Term::LittleLand { dry }, 1 + dry, 11);
        }
    }

    /// The player's own start counts here too, which is why a start rates far below the land round it.
    pub(super) fn weigh_landmass(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        let (shape, span) = (&self.board.shape, i64::from(self.board.shape.span()));
        let starts =
            self.setup.players.iter().map(|player| player.start.at).filter(|&at| self.shares_area(at));
        match starts.map(|at| i64::from(shape.steps(self.centre, at))).min() {
            Some(steps) => ledger.scale(Term::NearestStart { steps, span }, 1 + 4 * steps, 1 + 2 * span),
            None => ledger.add(Term::EmptyLandmass, 100 * span),
        }
    }

    /// How many steps apart starts should be.
    fn start_range(&self) -> i32 {
        let (board, conditions) = (self.board, &self.setup.conditions);
        let starts = self.setup.players.len().max(1) as i32;
        let cities_each = match conditions.world_size {
            WorldSize::Duel | WorldSize::Tiny => 4,
            WorldSize::Small | WorldSize::Standard => 5,
            WorldSize::Large | WorldSize::Huge => 6,
        };
        let range = (board.shape.span() + 10) * 12 / 100 * (board.land_plots() / (cities_each * starts)) / 21
            + ((board.area_count() + 1) / 2).min(starts);
        (range.wrapping_mul((100 + conditions.start_distance).max(0)) / 100).max(10)
    }

    pub(super) fn weigh_neighbours(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>) {
        ledger.set(Term::Scale, wrapping_scale(ledger.value, 100, 1));
        let (range, team) = (self.start_range(), self.player.map(|player| player.start.team));
        let mut least = 1500;
        for other in self.others().map(|other| &other.start) {
            let wanted = match self.setup.has_teams {
                false => range,
                true => range.saturating_mul(if Some(other.team) == team { 80 } else { 125 }) / 100,
            };
            let steps = self.board.shape.steps(self.centre, other.at);
            let steps = if self.shares_area(other.at) { steps } else { steps * 4 / 3 };
            let permille = (1000 * steps / wanted).max(1);
            least = least.min(permille);
            if permille < 1000 {
                let term = Term::Neighbour { player: other.player, steps, wanted, permille };
                ledger.set(term, wrapping_scale(ledger.value, 2000 + permille, 3000));
            }
        }
        let with_room = match least {
            1001.. => wrapping_scale(ledger.value, 1000 + least, 2000),
            1000 => ledger.value,
            _ => wrapping_scale(wrapping_scale(ledger.value, least, 1000), least, 1000),
        };
        ledger.set(Term::Room { permille: least }, with_room);
        ledger.scale(Term::Unscale, 1, 10);
        if self.board[self.centre].bonus.is_some() {
            ledger.scale(Term::OnBonus, 1, 2);
        }
    }

    /// In half plots.
    fn badness(&self, at: Coord, is_port: bool) -> i64 {
        let board = self.board;
        if board.is_impassable(at) {
            return 2;
        }
        if board[at].is_hills() || board.has_fresh_water(at) {
            return 0;
        }
        match board.best_yield(at, self.sight()) {
            best if best.food == 0 || best.sum() <= 1 => 2,
            best => (board[at].is_water() && best.food <= 1 && !is_port).into(),
        }
    }

    pub(super) fn weigh_useless_plots(&self, ledger: &mut Ledger<impl FnMut(Term, i64)>, is_port: bool) {
        let plots = self.cross().skip(1).map(|at| self.badness(at, is_port)).sum::<i64>() / 2;
        let divisor = (plots - 5).max(0) + 3;
        ledger.scale(Term::BadPlots { plots, divisor }, 2, divisor);
        let plots =
            self.cross().filter(|&at| !self.board[at].is_water() && !self.shares_area(at)).count() as i64;
        let divisor = (plots - 14).max(0) + 2;
        ledger.scale(Term::ForeignLand { plots, divisor }, 1, divisor);
    }
}
