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

/// Free blocks side by side that will all merge: one side of a street.
pub struct Terrace {
    pub houses: u32,
    pub cells: CellRect,
}

impl Terrace {
    /// The longer of the two that start at `corner`, along x and along y.
    pub fn starting_at(city: &City, corner: Cell) -> Self {
        let length = |east: u32, south: u32| {
            let corners = (0..).map(|house| Cell::new(corner.x + east * house, corner.y + south * house));
            let on_grid = corners.take_while(|&cell| city.terrain.size().rect().contains(cell));
            on_grid.take_while(|&cell| Block::at(city, cell).is_site()).count() as u32
        };
        let (along_x, along_y) = (length(2, 0), length(0, 2));
        if along_x >= along_y {
            Self { houses: along_x, cells: CellRect::new(corner, 2 * along_x, 2) }
        } else {
            Self { houses: along_y, cells: CellRect::new(corner, 2, 2 * along_y) }
        }
    }
}
