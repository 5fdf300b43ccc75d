//! The terms of the site value.

use crate::games::civ4::rules::Obstacle;
use crate::games::civ4::ruleset::{BonusId, Yields};
use crate::grid::Coord;

/// One step of the calculation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Obstacle(Obstacle),
    /// A city can be founded on a hut and by the map's edge, but the game does not rate a start there.
    OnHut,
    MapEdge,
    Base,
    /// A plot of the cross, with the yields that were counted. Coast that no port can use is landlocked.
    Plot {
        at: Coord,
        yields: Yields,
        is_landlocked: bool,
    },
    Bonus(BonusId),
    BonusYields,
    Health,
    Port {
        is_alone: bool,
    },
    Hills,
    River,
    FreshWater,
    Surroundings,
    PoorSurroundings {
        plots: i64,
    },
    LittleLand {
        dry: i64,
    },
    NearestStart {
        steps: i64,
        span: i64,
    },
    EmptyLandmass,
    Scale,
    /// Another start at `permille` of the distance that starts should keep.
    Neighbour {
        player: usize,
        steps: i32,
        wanted: i32,
        permille: i32,
    },
    /// The same share, for the nearest of them.
    Room {
        permille: i32,
    },
    Unscale,
    OnBonus,
    BadPlots {
        plots: i64,
        divisor: i64,
    },
    ForeignLand {
        plots: i64,
        divisor: i64,
    },
    Floor,
}
