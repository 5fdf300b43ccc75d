//! Generated maps and saves as documents, and the colours, layers and tools that they share.

pub mod generated;
mod ground;
mod palette;
mod planner;
pub mod saved;

use super::ID;
use crate::document::WorldId;
use crate::grid::{Geometry, Metric, Size};

/// The game shows no coordinates, so ours are those of a dump: north first, as in its Map window.
fn geometry(size: Size) -> Geometry {
    Geometry { metric: Metric::Straight, ..Geometry::new(size, "cell") }
}

/// A seed's map and the towns on it are one world, so a plan made before the game is there in its saves.
fn world(seed: u32, terrain: &str, side: u32) -> WorldId {
    WorldId::named(ID, format_args!("{seed}-{terrain}-{side}"))
}
