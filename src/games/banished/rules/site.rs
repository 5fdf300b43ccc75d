//! Whether a building can go on a cell.

use super::reach::flood;
use crate::games::banished::ground::NaturalType;
use crate::games::banished::town::{CellType, Road, Town};
use crate::grid::{Cell, Grid};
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

impl Site {
    pub fn takes_a_building(self) -> bool {
        matches!(self, Self::Free | Self::Overgrown | Self::OvergrownRough)
    }

    /// Of a cell on which nobody has built yet.
    pub fn untouched(kind: NaturalType, is_overgrown: bool) -> Self {
        match kind {
            NaturalType::Buildable if is_overgrown => Self::Overgrown,
            NaturalType::Buildable => Self::Free,
            NaturalType::Rough if is_overgrown => Self::OvergrownRough,
            NaturalType::Rough => Self::Rough,
            NaturalType::High => Self::High,
            NaturalType::ShallowWater | NaturalType::DeepWater => Self::Water,
        }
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

/// The ground that is as low as water but dry, as a quarry leaves it. The cells under a dock or a bridge are not
/// stored as water either, but they join some that are.
pub fn pits(town: &Town) -> Grid<bool> {
    let size = town.cells.size();
    let is_low = |cell| town.heights.ground(cell).is_under_water();
    let is_wet = |&cell: &Cell| {
        matches!(town.cells[cell].kind, CellType::ShallowWater | CellType::DeepWater | CellType::Bridge)
            && town
                .claim(cell)
                .is_none_or(|claim| town.cells[cell].kind == CellType::Bridge || !claim.is_zone)
    };
    let water = flood(size, size.cells().filter(is_wet).collect(), is_low);
    Grid::from_fn(size, |cell| !water[cell] && is_low(cell))
}
