//! Steps 8a and 8c: forests, oases and flood plains for a start below the target.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Reason};
use crate::grid::Coord;

/// Each one planted makes the next less likely.
pub(super) fn plant_some(turn: &mut Turn) -> Reason {
    let (at_first, mut planted) = (turn.value_reason(), 0);
    turn.run.covered = 0;
    for at in turn.shuffled_cross() {
        if turn.is_good_enough() {
            break;
        }
        if turn.draw(planted + 2) <= 1
            && let Some(at) = at.filter(|&at| is_open(turn, at))
        {
            planted += u32::from(plant(turn, at));
            turn.run.covered += u32::from(turn.board()[at].feature.is_some());
        }
    }
    at_first
}

pub(super) fn plant_all(turn: &mut Turn) -> Reason {
    let at_first = turn.value_reason();
    for at in turn.shuffled_cross().into_iter().flatten() {
        if turn.is_good_enough() {
            break;
        }
        if is_open(turn, at) {
            plant(turn, at);
        }
    }
    at_first
}

fn is_open(turn: &Turn, at: Coord) -> bool {
    at != turn.start && turn.board()[at].bonus.is_none()
}

fn plant(turn: &mut Turn, at: Coord) -> bool {
    let board = turn.board();
    let useful = board
        .rules
        .all_features()
        .find(|&(id, it)| it.yields.food + it.yields.hammers > 0 && board.feature_fits(at, id));
    let Some((feature, _)) = useful else { return false };
    let reason = turn.value_reason();
    turn.set(at, Aspect::Feature(Some(feature)), reason);
    true
}
