//! Where four small houses can become one. From Julius's `src/building/house.c`.

use super::terrain::Terrain;
use crate::games::citybuilder::city::{Builder, City};
use crate::grid::{Cell, CellRect};

/// A roll below this passes.
pub const THRESHOLD: u8 = 5;

/// Zeus has no houses of one tile, and Emperor's rule is unknown.
pub fn is_known(game: Builder) -> bool {
    matches!(game, Builder::Caesar3 | Builder::Pharaoh)
}

/// The block of 2 by 2 whose top left cell is given. The other three cells' random numbers do not matter.
pub struct Block {
    pub cells: CellRect,
    /// The low three bits of the top left cell's random number.
    pub roll: u8,
    pub may_merge: bool,
    /// The first thing that stands in the way of building there.
    pub obstacle: Option<Terrain>,
}

impl Block {
    pub fn at(city: &City, corner: Cell) -> Self {
        let cells = CellRect::new(corner, 2, 2).intersection(city.terrain.size().rect());
        let roll = city.random[corner] & 7;
        let off_the_grid = (cells.width < 2 || cells.height < 2).then_some(Terrain::Outside);
        let obstacle = cells.cells().map(|cell| Terrain::at(city, cell)).find(|terrain| !terrain.is_free());
        let may_merge = city.bounds().contains(corner) && roll < THRESHOLD;
        Self { cells, roll, may_merge, obstacle: obstacle.or(off_the_grid) }
    }

    /// Whether houses can be built on the block now, and will then merge.
    pub fn is_site(&self) -> bool {
        self.may_merge && self.obstacle.is_none()
    }
}
