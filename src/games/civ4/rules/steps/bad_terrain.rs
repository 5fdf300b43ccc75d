//! Step 5: desert, tundra and snow become plains or grass.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Board, Reason};
use crate::games::civ4::ruleset::TerrainId;
use crate::grid::Coord;

const REACH: i32 = 3;

/// Judged by the bare terrain, whatever grows on it.
fn is_poor(board: &Board, at: Coord) -> bool {
    let yields = board.terrain(at).yields;
    yields.food + yields.hammers <= 1
}

/// Whether the step would replace this terrain in a cross. Flood plains and oases keep their desert.
pub fn is_improvable(board: &Board, at: Coord) -> bool {
    !board[at].is_water() && is_poor(board, at) && replacement(board, at, 1).is_some()
}

/// The game's search does not stop at a match, so the last one wins.
fn replacement(board: &Board, at: Coord, least_food: i32) -> Option<TerrainId> {
    let suited = board.rules.all_terrains().filter(|(_, terrain)| {
        !terrain.water
            && terrain.yields.food >= least_food
            && terrain.yields.food + terrain.yields.hammers == 2
            && board.feature(at).is_none_or(|feature| feature.on.has(&terrain.key))
    });
    suited.last().map(|(id, _)| id)
}

pub(super) fn replace(turn: &mut Turn) -> Reason {
    let (shape, mut found) = (turn.board().shape, Reason::NothingToRemove);
    for at in shape.square(turn.start, REACH) {
        let distance = shape.distance(turn.start, at);
        if turn.board()[at].is_water() || distance > REACH {
            continue;
        }
        let is_passed_over = distance == REACH && !turn.board().is_coastal(at) && turn.draw(2) != 0;
        if is_passed_over || !is_poor(turn.board(), at) {
            continue;
        }
        let least_food = least_food(turn, at, distance);
        if let Some(terrain) = replacement(turn.board(), at, least_food) {
            found = Reason::PoorTerrain;
            turn.set(at, Aspect::Terrain(terrain), found);
        }
    }
    found
}

/// Under the stock rules, 1 gives plains and 2 grass.
fn least_food(turn: &mut Turn, at: Coord, distance: i32) -> i32 {
    let board = turn.board();
    if turn.player.sight.bonus_on(&board[at]).is_some() {
        1
    } else if board.terrain(at).yields.food == 1 || distance < REACH {
        1 + turn.draw(2) as i32
    } else {
        1 + i32::from(board.is_coastal(at))
    }
}
