//! Step 6: food bonuses.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Board, Player, Reason, Setup};
use crate::games::civ4::world::Plot;

#[derive(Clone, Copy, Debug)]
pub struct FoodSupply {
    pub points: i32,
    pub need: i32,
}

impl FoodSupply {
    pub fn of(board: &Board, setup: &Setup, player: &Player) -> Self {
        let (mut points, mut has_lush_plot) = (0, false);
        for at in board.shape.cross(player.start.at) {
            match player.sight.bonus_on(&board[at]) {
                Some(bonus) if board.rules[bonus].yields.food > 0 => {
                    points += if setup.is_usable(bonus) { points_for(&board[at]) } else { 0 };
                }
                bonus => {
                    let lush = if bonus.is_some() { 2 } else { 3 };
                    has_lush_plot |= board.best_yield(at, &player.sight).food >= lush;
                }
            }
        }
        Self { points, need: if has_lush_plot { 3 } else { 5 } }
    }
}

fn points_for(plot: &Plot) -> i32 {
    if plot.is_water() { 2 } else { 3 }
}

pub(super) fn add(turn: &mut Turn) -> Reason {
    let FoodSupply { points: at_first, need } = FoodSupply::of(turn.board(), turn.setup, turn.player);
    let mut points = at_first;
    for at in turn.outskirts() {
        if points >= need {
            break;
        }
        if let Some(bonus) =
            turn.first_bonus(at, |id, bonus| bonus.yields.food > 0 && turn.player.sight.sees(id))
        {
            turn.set(at, Aspect::Bonus(Some(bonus)), Reason::Food { points, need });
            points += points_for(&turn.board()[at]);
        }
    }
    Reason::Food { points: at_first, need }
}
