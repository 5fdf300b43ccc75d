//! Step 4: jungle, ice and fallout are cleared.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Board, Reason};
use crate::grid::Coord;

const REACH: i32 = 4;

pub fn has_bad_feature(board: &Board, at: Coord) -> bool {
    board.feature(at).is_some_and(|feature| feature.yields.food <= 0 && feature.yields.hammers <= 0)
}

pub(super) fn remove(turn: &mut Turn) -> Reason {
    let (shape, mut found) = (turn.board().shape, Reason::NothingToRemove);
    for at in shape.cross(turn.start) {
        if has_bad_feature(turn.board(), at) {
            found = Reason::BadFeatureNearby;
            turn.set(at, Aspect::Feature(None), Reason::BadFeatureInCross);
        }
    }
    for at in shape.square(turn.start, REACH) {
        if has_bad_feature(turn.board(), at) && is_cleared(turn, at) {
            found = Reason::BadFeatureNearby;
            turn.set(at, Aspect::Feature(None), Reason::BadFeatureNearby);
        }
    }
    found
}

fn is_cleared(turn: &mut Turn, at: Coord) -> bool {
    let board = turn.board();
    match board.shape.distance(turn.start, at) {
        distance if distance > REACH => false,
        _ if board.is_near_land(at) => true,
        REACH => false,
        _ if board[at].is_water() => turn.draw(2) == 0,
        // Meant as a chance; a slip in operator precedence makes the game draw below 0, which always gives 0.
        _ => turn.draw(0) == 0,
    }
}
