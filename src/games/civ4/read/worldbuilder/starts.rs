//! Where each player starts. Hand-made maps say so in four ways, which often disagree.

use super::blocks::{Holding, Scenario};
use crate::document::Diagnostic;
use crate::games::civ4::play::Seat;
use crate::games::civ4::world::{MOST_STARTS, Start, StartSource};
use crate::grid::Coord;

/// The first of each kind of thing that a player has on land.
#[derive(Clone, Copy, Default)]
struct Holdings {
    settler: Option<Coord>,
    has_settler_at_start: bool,
    city: Option<Coord>,
    capital: Option<Coord>,
}

impl Holdings {
    fn start(self, stated: Option<Coord>) -> Option<(Coord, StartSource)> {
        // Map makers move the settler and leave the stated coordinates stale.
        let moved_settler = self.settler.filter(|_| self.city.is_none() && !self.has_settler_at_start);
        let ways = [
            (moved_settler, StartSource::Settler),
            (stated, StartSource::Player),
            (self.capital.or(self.city), StartSource::City),
        ];
        ways.into_iter().find_map(|(at, source)| Some((at?, source)))
    }
}

pub fn find(
    scenario: &Scenario,
    seats: &[Seat],
    is_land: impl Fn(Coord) -> bool,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<Start> {
    let holdings = holdings(scenario, &is_land);
    let stated = |seat: &Seat| scenario.players[seat.player].start().filter(|&at| is_land(at));
    let placed: Vec<_> = seats.iter().map(|seat| (seat, holdings[seat.player].start(stated(seat)))).collect();

    let is_taken = |at| placed.iter().any(|(_, place)| place.is_some_and(|(taken, _)| taken == at));
    let mut flags: Vec<Coord> =
        scenario.plots.iter().filter(|plot| plot.is_flagged).map(|plot| plot.at).collect();
    flags.sort_unstable_by_key(|&at| scenario.shape.index(at));
    let mut flags = flags.into_iter().filter(|&at| is_land(at) && !is_taken(at));
    if placed.is_empty() {
        let lone = |(player, at)| Start::lone(player, at, StartSource::Flag);
        let starts = (0..MOST_STARTS).zip(&mut flags).map(lone).collect();
        let too_many = format!("Only the first {MOST_STARTS} plots marked StartingPlot are taken as starts.");
        warnings.extend(flags.next().map(|_| Diagnostic::warning(too_many)));
        return starts;
    }

    let mut starts = Vec::new();
    for &(seat, place) in &placed {
        let Some((at, source)) = place.or_else(|| Some((flags.next()?, StartSource::Flag))) else { continue };
        let techs = seat.techs.as_ref().map(|techs| techs.keys.clone()).unwrap_or_default();
        starts.push(Start { techs, ..Start::of(seat, at, source) });
    }
    if starts.len() < placed.len() {
        let count = placed.len() - starts.len();
        warnings.push(Diagnostic::note(format!("Players to whom the file gives no start on land: {count}.")));
    }
    starts
}

fn holdings(scenario: &Scenario, is_land: impl Fn(Coord) -> bool) -> Vec<Holdings> {
    let mut all = vec![Holdings::default(); scenario.players.len()];
    let on_land = scenario.plots.iter().filter(|plot| is_land(plot.at));
    for (at, occupant) in on_land.flat_map(|plot| plot.occupants.iter().map(|occupant| (plot.at, occupant))) {
        let Some(owner) = occupant.owner.map(usize::from).filter(|&owner| owner < all.len()) else {
            continue;
        };
        let own = &mut all[owner];
        match occupant.what {
            Holding::OtherUnit => {}
            Holding::Settler => {
                own.settler = own.settler.or(Some(at));
                own.has_settler_at_start |= scenario.players[owner].start() == Some(at);
            }
            Holding::City => own.city = own.city.or(Some(at)),
            Holding::Capital => (own.city, own.capital) = (own.city.or(Some(at)), own.capital.or(Some(at))),
        }
    }
    all
}
