//! How the edge grid and the tile flags place a cell within a building or a large piece of terrain.

use super::terrain::Terrain;
use crate::games::citybuilder::city::{City, Game};
use crate::grid::{Cell, Coord};

#[derive(Clone, Copy, Debug)]
pub struct Edge(pub u8);

impl Edge {
    /// Columns and rows from the footprint's top left cell.
    pub fn offset(self) -> (u8, u8) {
        (self.0 & 7, self.0 >> 3 & 7)
    }

    /// The footprint's top left cell, if this is the edge byte of `cell`.
    pub fn corner(self, cell: Cell) -> Coord {
        let (east, south) = self.offset();
        Coord { x: cell.x as i32 - i32::from(east), y: cell.y as i32 - i32::from(south) }
    }

    /// Whether the game draws the whole picture from this cell.
    pub fn is_anchor(self) -> bool {
        self.0 & 0x40 != 0
    }

    /// Native land in Caesar 3; avenues and boulevards in Zeus.
    pub fn has_top_bit(self) -> bool {
        self.0 & 0x80 != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TileFlags(pub u32);

impl TileFlags {
    pub const PLAZA: u32 = 0x80;

    /// The side of the cell's picture, unless the flags hold no known size.
    pub fn size(self, game: Game) -> Option<u32> {
        match (game, self.0 & 0xF) {
            (Game::Caesar3, 0) => Some(1),
            (Game::Caesar3, bit) => bit.is_power_of_two().then(|| bit.trailing_zeros() + 2),
            (_, value) => Some(value + 1),
        }
    }

    pub fn is_variant(self) -> bool {
        self.0 & 0x20 != 0
    }

    /// A plaza on a road; in Caesar 3 also an earthquake's crack on rock.
    pub fn is_plaza_or_crack(self) -> bool {
        self.0 & Self::PLAZA != 0
    }
}

pub fn is_plaza_or_crack(city: &City, cell: Cell) -> bool {
    city.tile_flags.as_ref().is_some_and(|flags| TileFlags(flags[cell]).is_plaza_or_crack())
}

/// The top left cell of the building or the large picture that covers `cell`.
///
/// Some buildings are drawn in parts, so their records count for more than the edge grid, which
/// serves where there are none: for rocks, and in scenarios.
pub fn corner(city: &City, cell: Cell) -> Option<Coord> {
    if let Some(building) = city.building_at(cell) {
        return Some(building.at);
    }
    // Bare land is drawn in large pictures too, but nothing stands on it.
    let terrain = Terrain::at(city, cell);
    let edges = city.edge.as_ref().filter(|_| terrain != Terrain::Outside && !terrain.is_bare())?;
    let corner = Edge(edges[cell]).corner(cell);
    let second = city.bounds().cell(Coord { x: corner.x + 1, ..corner })?;
    (Edge(edges[second]).offset() == (1, 0)).then_some(corner)
}
