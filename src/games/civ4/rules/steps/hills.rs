//! Step 9: hills, whatever the start's value.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Board, Reason};
use crate::games::civ4::world::PlotType;
use crate::grid::Coord;

pub const HILLS_WANTED: usize = 3;

pub fn hills_in_cross(board: &Board, start: Coord) -> usize {
    board.shape.cross(start).filter(|&at| board[at].is_hills()).count()
}

pub(super) fn raise(turn: &mut Turn) -> Reason {
    let at_first = hills_in_cross(turn.board(), turn.start);
    let mut count = at_first;
    for at in turn.shuffled_cross().into_iter().flatten() {
        if count < HILLS_WANTED && can_rise(turn.board(), at) {
            turn.set(at, Aspect::PlotType(PlotType::Hills), Reason::Hills(count));
            count += 1;
        }
    }
    Reason::Hills(at_first)
}

fn can_rise(board: &Board, at: Coord) -> bool {
    !board[at].is_water()
        && !board[at].is_hills()
        && board.feature(at).is_none_or(|feature| !feature.flat_only)
        && board.bonus(at).is_none_or(|bonus| bonus.hills)
}
