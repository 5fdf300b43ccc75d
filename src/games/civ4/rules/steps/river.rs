//! Step 1: a river for a start without fresh water.

use std::collections::BTreeSet;

use super::{Turn, lake};
use crate::games::civ4::rules::random::Random;
use crate::games::civ4::rules::{Aspect, Board, Reason};
use crate::games::civ4::shape::Cardinal::{self, East, North, South, West};
use crate::games::civ4::shape::{Offset, RING};
use crate::games::civ4::world::River;
use crate::grid::Coord;
use crate::input::Keyed;

/// For each side of the start, the two ways to run a river along it: the corner to leave, and the flow.
/// A corner is named by the plot to its north-west.
const COURSES: [[(Offset, Cardinal); 2]; 4] = [
    [((0, 1), West), ((-1, 1), East)],
    [((0, 0), North), ((0, 1), South)],
    [((0, 0), West), ((-1, 0), East)],
    [((-1, 0), North), ((-1, 1), South)],
];

/// What the step remembers from player to player.
#[derive(Default)]
pub struct Rivers {
    has_flooded: bool,
    /// The plots beside new rivers. After one pass over the map, only these can become flood plains.
    banks: Vec<Coord>,
}

pub(super) fn add(turn: &mut Turn) -> Reason {
    if turn.board().has_fresh_water(turn.start) {
        return Reason::HasFreshWater;
    }
    if lake::site(turn).is_some() {
        // This river may well miss the start, which then gets the lake too.
        trace(turn, turn.start, None);
    } else if !turn.board()[turn.start].has_river() {
        try_each_side(turn);
    }
    lay_flood_plains(turn);
    Reason::NoFreshWater
}

fn try_each_side(turn: &mut Turn) {
    let sides = turn.run.map_random.shuffled(COURSES);
    let first_way = turn.run.map_random.draw(2) as usize;
    for (offset, flow) in [first_way, 1 - first_way].into_iter().flat_map(|way| sides.map(|side| side[way])) {
        let corner = turn.board().shape.neighbour(turn.start, offset);
        if let Some(corner) = corner.filter(|&corner| !is_wet(turn.board(), corner)) {
            trace(turn, corner, Some(flow));
            if turn.board()[turn.start].has_river() {
                return;
            }
        }
    }
}

/// Runs a river downhill from a corner until it meets water or another river.
fn trace(turn: &mut Turn, mut corner: Coord, mut flow: Option<Cardinal>) {
    let (mut first_flow, mut own_corners) = (flow, BTreeSet::new());
    while own_corners.contains(&corner) || !is_taken(turn.board(), corner) {
        if let Some(flow) = flow {
            let Some((owner, river)) = free_edge(turn.board(), corner, flow) else { return };
            own_corners.insert(corner);
            turn.set(owner, river, Reason::NoFreshWater);
            turn.run.rivers.banks.extend(turn.run.board.shape.square(owner, 1));
            let Some(next) = turn.board().shape.neighbour(corner, flow.offset()) else { return };
            corner = next;
        }
        if is_wet(turn.board(), corner) {
            return;
        }
        let Some(downhill) = lowest_way(turn.board(), corner, [flow, first_flow]) else { return };
        flow = Some(downhill);
        first_flow.get_or_insert(downhill);
    }
}

/// The plot that owns the edge which leaves a corner in this direction.
fn edge_owner(board: &Board, corner: Coord, flow: Cardinal) -> Option<Coord> {
    match flow {
        North | West => Some(corner),
        East | South => board.shape.neighbour(corner, flow.offset()),
    }
}

fn river_on(board: &Board, owner: Coord, flow: Cardinal) -> Option<River> {
    match flow {
        North | South => board[owner].east_river,
        East | West => board[owner].south_river,
    }
}

/// Whether a river flows out of the corner.
fn is_taken(board: &Board, corner: Coord) -> bool {
    Cardinal::ALL.iter().any(|&flow| {
        edge_owner(board, corner, flow).and_then(|owner| river_on(board, owner, flow))
            == Some(River(Some(flow)))
    })
}

/// The edge that leaves the corner, if it has land on both sides and no river yet.
fn free_edge(board: &Board, corner: Coord, flow: Cardinal) -> Option<(Coord, Aspect)> {
    let (owner, river) = (edge_owner(board, corner, flow)?, Some(River(Some(flow))));
    let (across, aspect) = match flow {
        North | South => (East, Aspect::EastRiver(river)),
        East | West => (South, Aspect::SouthRiver(river)),
    };
    let is_dry =
        !board[owner].is_water() && !board[board.shape.neighbour(owner, across.offset())?].is_water();
    (is_dry && river_on(board, owner, flow).is_none()).then_some((owner, aspect))
}

fn is_wet(board: &Board, corner: Coord) -> bool {
    let plots = [(0, 0), (1, 0), (0, -1), (1, -1)].into_iter();
    plots.filter_map(|offset| board.shape.neighbour(corner, offset)).any(|at| board[at].is_water())
}

fn lowest_way(board: &Board, corner: Coord, never_against: [Option<Cardinal>; 2]) -> Option<Cardinal> {
    let allowed = Cardinal::ALL.iter().filter(|way| !never_against.contains(&Some(way.reverse())));
    let heights =
        allowed.filter_map(|&way| Some((height(board, board.shape.neighbour(corner, way.offset())?), way)));
    heights.min().map(|(_, way)| way)
}

fn height(board: &Board, at: Coord) -> u32 {
    let relief = |at: Coord| 4 - board[at].kind.index() as u32;
    let ring: u32 = RING.iter().map(|&offset| board.shape.neighbour(at, offset).map_or(40, relief)).sum();
    let state = (at.x as u32).wrapping_mul(43_251_267).wrapping_add((at.y as u32).wrapping_mul(8_273_903));
    20 * relief(at) + ring + Random::new(state).draw(10)
}

/// The game does this over the whole map, however far from any start, and destroys the bonuses in the way.
fn lay_flood_plains(turn: &mut Turn) {
    let (shape, rules) = (turn.board().shape, turn.board().rules.clone());
    let mut plots = std::mem::take(&mut turn.run.rivers.banks);
    if std::mem::replace(&mut turn.run.rivers.has_flooded, true) {
        plots.sort_unstable_by_key(|&at| shape.index(at));
    } else {
        plots = shape.plots().filter(|&at| turn.board()[at].has_river()).collect();
    }
    for at in plots {
        let mut features = rules.all_features().filter(|(_, it)| it.needs_river && it.always_appears);
        if let Some((id, _)) = features.find(|&(id, _)| turn.board().feature_fits(at, id)) {
            turn.set(at, Aspect::Bonus(None), Reason::BesideRiver);
            turn.set(at, Aspect::Feature(Some(id)), Reason::BesideRiver);
        }
    }
}
