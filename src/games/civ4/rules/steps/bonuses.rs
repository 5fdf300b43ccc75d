//! Step 8b: more bonuses for a start below the target.

use super::Turn;
use crate::games::civ4::rules::{Aspect, Board, Reason};
use crate::games::civ4::ruleset::BonusId;
use crate::grid::Coord;

/// The bonuses round a start, seen or not, by where they lie.
#[derive(Default)]
struct Tally {
    land: u32,
    coast: u32,
    ocean: u32,
}

impl Tally {
    fn count_for(&mut self, board: &Board, at: Coord) -> &mut u32 {
        match board[at].is_water() {
            false => &mut self.land,
            true if board.is_near_land(at) => &mut self.coast,
            true => &mut self.ocean,
        }
    }

    fn at_sea(&self) -> u32 {
        self.coast + self.ocean
    }

    fn is_full(&self) -> bool {
        3 * self.land + 2 * self.at_sea() >= 12
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Kept,
    Ignored,
}

pub(super) fn add(turn: &mut Turn) -> Reason {
    let mut tally = Tally::default();
    for at in turn.outskirts().filter(|&at| turn.board()[at].bonus.is_some()) {
        *tally.count_for(turn.board(), at) += 1;
    }
    let is_watery = turn.outskirts().filter(|&at| turn.board()[at].is_water()).count() > 10;
    let at_first =
        if tally.is_full() && !turn.is_good_enough() { Reason::EnoughBonuses } else { turn.value_reason() };

    for at in turn.shuffled_cross().into_iter().flatten() {
        let is_water = turn.board()[at].is_water();
        if at == turn.start || turn.draw(if is_watery && is_water { 2 } else { 1 }) != 0 {
            continue;
        }
        if tally.is_full() || turn.is_good_enough() {
            break;
        }
        if turn.board()[at].bonus.is_some() || (is_water && *tally.count_for(turn.board(), at) > 2) {
            continue;
        }
        let may_clear = is_watery && !is_water && turn.run.covered > 4 && tally.at_sea() > 2;
        if place(turn, at, Spacing::Kept, may_clear) || place(turn, at, Spacing::Ignored, may_clear) {
            *tally.count_for(turn.board(), at) += 1;
        }
    }
    at_first
}

fn place(turn: &mut Turn, at: Coord, spacing: Spacing, may_clear: bool) -> bool {
    let reason = turn.value_reason();
    let mut found = search(turn, at, spacing, |id| turn.player.sight.sees(id));
    if found.is_none() && may_clear && turn.board()[at].feature.is_some() && turn.draw(2) == 0 {
        // The feature stays gone even if no bonus fits, and this second search forgets to check what is seen.
        turn.set(at, Aspect::Feature(None), Reason::RoomForBonus);
        found = search(turn, at, spacing, |_| true);
    }
    if found.is_some() {
        turn.set(at, Aspect::Bonus(found), reason);
    }
    found.is_some()
}

fn search(turn: &Turn, at: Coord, spacing: Spacing, allowed: impl Fn(BonusId) -> bool) -> Option<BonusId> {
    turn.first_bonus(at, |id, bonus| {
        bonus.yields.food >= 0
            && bonus.yields.hammers >= 0
            && allowed(id)
            && (spacing == Spacing::Ignored || turn.board().bonus_is_spaced(at, id))
    })
}
