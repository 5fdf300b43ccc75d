//! The computer's score for a city site, in the mode that it uses for starts.

mod scaling;
mod sum;
mod term;

pub use term::Term;

use super::{Board, BonusSight, Player, Setup};
use crate::games::civ4::shape::CROSS;
use crate::grid::Coord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Rating a start that has been chosen.
    Normalizing,
    /// Rating every plot, to choose one: a port on a landmass with no other start counts for more.
    Choosing,
    /// Our site quality: the land alone, without what the game counts only to space the starts out.
    Comparing,
}

/// A plot, as one player would rate it.
pub struct Site<'a> {
    pub board: &'a Board,
    pub setup: &'a Setup,
    /// None on a map without starts.
    pub player: Option<&'a Player>,
    pub centre: Coord,
    pub purpose: Purpose,
}

/// The running value, which tells a listener of each term and the total after it.
struct Ledger<F> {
    value: i64,
    note: F,
}

impl<F: FnMut(Term, i64)> Ledger<F> {
    fn set(&mut self, term: Term, value: i64) {
        self.value = value;
        (self.note)(term, value);
    }

    fn add(&mut self, term: Term, amount: i64) {
        self.set(term, self.value + amount);
    }

    fn scale(&mut self, term: Term, times: i64, over: i64) {
        self.set(term, self.value * times / over);
    }
}

impl<'a> Site<'a> {
    pub fn start_of(board: &'a Board, setup: &'a Setup, player: &'a Player) -> Self {
        Self { board, setup, player: Some(player), centre: player.start.at, purpose: Purpose::Normalizing }
    }

    pub fn quality_of(board: &'a Board, setup: &'a Setup, player: &'a Player) -> Self {
        Self { purpose: Purpose::Comparing, ..Self::start_of(board, setup, player) }
    }

    pub fn value(&self) -> i64 {
        self.appraise(|_, _| {})
    }

    /// The value. `note` gets each term, with the total after it.
    pub fn appraise(&self, note: impl FnMut(Term, i64)) -> i64 {
        let mut ledger = Ledger { value: 0, note };
        if let Some(term) = self.why_unrated() {
            ledger.set(term, 0);
            return 0;
        }
        let is_port = self.board.is_port(self.centre);
        ledger.add(Term::Base, 1000);
        self.add_cross(&mut ledger, is_port);
        self.add_bonuses_and_health(&mut ledger);
        self.add_centre(&mut ledger, is_port);
        self.add_surroundings(&mut ledger);
        self.weigh_water(&mut ledger);
        if self.purpose != Purpose::Comparing {
            self.weigh_landmass(&mut ledger);
            self.weigh_neighbours(&mut ledger);
        }
        if ledger.value > 0 {
            self.weigh_useless_plots(&mut ledger, is_port);
        }
        if ledger.value < 1 {
            ledger.set(Term::Floor, 1);
        }
        ledger.value
    }

    fn sight(&self) -> &BonusSight {
        self.player.map_or(&self.setup.common_sight, |player| &player.sight)
    }

    fn others(&self) -> impl Iterator<Item = &Player> {
        let own = self.player.map(|player| player.start.player);
        self.setup.players.iter().filter(move |other| Some(other.start.player) != own)
    }

    fn cross(&self) -> impl Iterator<Item = Coord> {
        self.board.shape.cross(self.centre)
    }

    fn shares_area(&self, at: Coord) -> bool {
        self.board.area(at) == self.board.area(self.centre)
    }

    fn why_unrated(&self) -> Option<Term> {
        match self.board.city_obstacle(self.centre) {
            Some(obstacle) => Some(Term::Obstacle(obstacle)),
            None if self.purpose == Purpose::Comparing => None,
            None if self.board[self.centre].hut => Some(Term::OnHut),
            None => (self.cross().count() < CROSS.len()).then_some(Term::MapEdge),
        }
    }
}
