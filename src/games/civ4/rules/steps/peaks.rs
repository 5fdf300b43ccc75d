//! Step 2: peaks near a start become hills.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Board, Reason};
use crate::games::civ4::world::PlotType;
use crate::grid::Coord;

pub fn peaks_near(board: &Board, start: Coord) -> impl Iterator<Item = Coord> {
    board.shape.square(start, 3).filter(|&at| board[at].kind == PlotType::Peak)
}

pub(super) fn lower(turn: &mut Turn) -> Reason {
    let peaks: Vec<Coord> = peaks_near(turn.board(), turn.start).collect();
    for &at in &peaks {
        turn.set(at, Aspect::PlotType(PlotType::Hills), Reason::PeakNearby);
    }
    if peaks.is_empty() { Reason::NothingToRemove } else { Reason::PeakNearby }
}
