//! Whether a building can go on a cell.

use crate::games::banished::ground::NaturalType;
use crate::games::banished::town::{CellType, Road, Town};
use crate::grid::Cell;
use crate::input::keyed_enum;

keyed_enum! {
    /// The first thing that decides. The game obeys the stored type, whatever the ground is today.
    pub enum Site {
        Free = "free",
        /// Workers clear it first.
        Overgrown = "overgrown",
        /// Takes a building now, but turns rough if it is cleared without one.
        OvergrownRough = "overgrown-rough",
        Taken = "taken",
        Road = "road",
/// The row that a building keeps free before its door.
RoadStrip = "road-strip",
        /// Stored as rough or worse on ground that has since been levelled: the players' "red square".
        StaleType = "stale-type",
        Rough = "rough",
        High = "high",
        Water = "water",
        Unknown = "unknown",
    }
}

pub fn site(town: &Town, cell: Cell) -> Site {
    let stored = &town.cells[cell];
    let is_flat = town.heights.ground(cell).natural_type() == NaturalType::Buildable;
    match stored.kind {
        _ if stored.claim.is_some() => Site::Taken,
        CellType::Building | CellType::Stockpile => Site::Taken,
        CellType::StoneRoad | CellType::DirtRoad | CellType::Bridge | CellType::Tunnel => Site::Road,
        _ if stored.road != Road::None => Site::Road,
        _ if stored.footprints > 0 => Site::RoadStrip,
        CellType::Buildable => Site::Free,
        CellType::Obstacle if is_flat => Site::Overgrown,
        CellType::Obstacle => Site::OvergrownRough,
        CellType::Unknown => Site::Unknown,
        _ if is_flat => Site::StaleType,
        CellType::Rough => Site::Rough,
        CellType::High => Site::High,
        CellType::ShallowWater | CellType::DeepWater => Site::Water,
    }
}

/// Whether the cell has one of the ground's five types, and today's ground would give it another. The game
/// does not sort a cell again when the ground beside it is levelled.
pub fn is_stale(town: &Town, cell: Cell) -> bool {
    town.cells[cell].kind.natural().is_some_and(|stored| stored != town.heights.ground(cell).natural_type())
}
