//! The marks that the steps leave round a real start. The tests are ours, and other land passes them now and then.

use super::Board;
use crate::games::civ4::shape::Cardinal::{East, North, South, West};
use crate::games::civ4::world::River;
use crate::grid::Coord;
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Trace {
        RiverSource = "river-source",
        Lake = "lake",
        JungleEdge = "jungle-edge",
        AllForest = "all-forest",
    }
}

impl Trace {
    pub fn is_at(self, board: &Board, start: Coord) -> bool {
        match self {
            Self::RiverSource => has_spring(board, start),
            Self::Lake => {
                let is_pond =
                    |at| board[at].is_water() && !board.shape.ring(at).any(|it| board[it].is_water());
                !board[start].has_river() && board.shape.ring(start).any(is_pond)
            }
            Self::JungleEdge => {
                let jungles = board.shape.square(start, 4).filter(|&at| has(board, at, "jungle"));
                let distances: Vec<i32> = jungles.map(|at| board.shape.distance(start, at)).collect();
                distances.iter().all(|&it| it > 3) && distances.iter().filter(|&&it| it == 4).count() >= 2
            }
            Self::AllForest => board.rules.feature_named("forest").is_some_and(|forest| {
                let is_bare = |at| at != start && board[at].bonus.is_none() && board.feature_fits(at, forest);
                board.shape.cross(start).filter(|&at| has(board, at, "forest")).count() >= 5
                    && !board.shape.cross(start).any(is_bare)
            }),
        }
    }
}

fn has(board: &Board, at: Coord, feature: &str) -> bool {
    board.feature(at).is_some_and(|it| it.key == feature)
}

/// Step 1 traces its river from the start's south-east corner.
fn has_spring(board: &Board, start: Coord) -> bool {
    let beside = |offset| board.shape.neighbour(start, offset).map(|at| &board[at]);
    let edges = [
        (board[start].east_river, North),
        (board[start].south_river, West),
        (beside(East.offset()).and_then(|plot| plot.south_river), East),
        (beside(South.offset()).and_then(|plot| plot.east_river), South),
    ];
    let rivers: Vec<_> = edges.into_iter().filter_map(|(river, away)| Some((river?, away))).collect();
    matches!(rivers[..], [(river, away)] if river == River(Some(away)))
}
