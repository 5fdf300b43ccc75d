//! Step 3: a lake for a start that still has no fresh water.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Reason};
use crate::games::civ4::world::PlotType;
use crate::grid::Coord;

/// The first plot of the cross that could become a lake. It may be too far out to water the start.
pub(super) fn site(turn: &Turn) -> Option<Coord> {
    let board = turn.board();
    board.shape.cross(turn.start).find(|&at| {
        let plot = &board[at];
        !(plot.is_water()
            || plot.has_river()
            || plot.bonus.is_some()
            || board.is_coastal(at)
            || turn.setup.is_start(at))
    })
}

pub(super) fn add(turn: &mut Turn) -> Reason {
    if turn.board().has_fresh_water(turn.start) {
        return Reason::HasFreshWater;
    }
    let Some(at) = site(turn) else { return Reason::NoLakeSite };
    turn.set(at, Aspect::Feature(None), Reason::NoFreshWater);
    turn.set(at, Aspect::PlotType(PlotType::Water), Reason::NoFreshWater);
    if let Some(coast) = turn.board().rules.terrain_named("coast") {
        turn.set(at, Aspect::Terrain(coast), Reason::NoFreshWater);
    }
    Reason::NoFreshWater
}
