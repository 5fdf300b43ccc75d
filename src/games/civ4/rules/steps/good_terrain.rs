//! Step 7: plots that feed their worker and give hammers too.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Board, Player, Reason};
use crate::grid::Coord;

pub const GOOD_PLOTS_WANTED: usize = 4;
const FOOD_PER_CITIZEN: i32 = 2;

pub fn good_plots(board: &Board, player: &Player) -> usize {
    let outskirts = board.shape.cross(player.start.at).filter(|&at| at != player.start.at);
    let yields = outskirts.map(|at| board.own_yield(at, &player.sight));
    yields.filter(|yields| yields.food >= FOOD_PER_CITIZEN && yields.hammers > 0).count()
}

pub(super) fn add(turn: &mut Turn) -> Reason {
    let at_first = good_plots(turn.board(), turn.player);
    let mut count = at_first;
    for at in turn.outskirts() {
        if count >= GOOD_PLOTS_WANTED {
            break;
        }
        let plot = turn.board()[at];
        if !plot.is_water() && !plot.is_hills() && plot.bonus.is_none() {
            let reason = Reason::GoodPlots(count);
            let (fed, wooded) = (give_food(turn, at, reason), give_hammers(turn, at, reason));
            count += usize::from(fed || wooded);
        }
    }
    Reason::GoodPlots(at_first)
}

fn give_food(turn: &mut Turn, at: Coord, reason: Reason) -> bool {
    if turn.board().own_yield(at, &turn.player.sight).food >= FOOD_PER_CITIZEN {
        return false;
    }
    let fertile =
        turn.board().rules.all_terrains().find(|(_, it)| !it.water && it.yields.food >= FOOD_PER_CITIZEN);
    let Some((terrain, _)) = fertile else { return false };
    turn.set(at, Aspect::Terrain(terrain), reason);
    true
}

fn give_hammers(turn: &mut Turn, at: Coord, reason: Reason) -> bool {
    let board = turn.board();
    if board.own_yield(at, &turn.player.sight).hammers > 0 {
        return false;
    }
    let terrain = &board.terrain(at).key;
    let productive = board
        .rules
        .all_features()
        .find(|(_, it)| it.yields.food >= 0 && it.yields.hammers > 0 && it.on.has(terrain));
    let Some((feature, _)) = productive else { return false };
    turn.set(at, Aspect::Feature(Some(feature)), reason);
    true
}
