//! Where four small houses can become one. From Julius's `src/building/house.c`.

use std::collections::HashSet;

use super::terrain::{Terrain, is_free};
use crate::games::citybuilder::city::{Building, City, Game};
use crate::grid::{Cell, CellRect, Grid};

/// A roll below this passes.
pub const THRESHOLD: u8 = 5;

/// Zeus has no houses of one tile, and Emperor's rule is unknown.
pub fn is_known(game: Game) -> bool {
    matches!(game, Game::Caesar3 | Game::Pharaoh)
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
        let obstacle = cells.cells().find(|&cell| !is_free(city, cell)).map(|cell| Terrain::at(city, cell));
        let may_merge = city.bounds().contains(corner) && roll < THRESHOLD;
        Self { cells, roll, may_merge, obstacle: obstacle.or(off_the_grid) }
    }

    /// Whether houses can be built on the block now, and will then merge.
    pub fn is_site(&self) -> bool {
        self.may_merge && self.obstacle.is_none()
    }

    /// Whether the roll matters here: each cell is free or holds a house.
    pub fn is_for_houses(&self, city: &City) -> bool {
        let suits = |cell| is_free(city, cell) || city.building_at(cell).is_some_and(Building::is_house);
        self.cells.width * self.cells.height == 4 && self.cells.cells().all(suits)
    }
}

/// The blocks of four small houses of one level that can merge, of which the top left one is planned.
/// Where two overlap, the upper is taken; in the game it is the one that fills first.
pub fn planned_merges(city: &City) -> Vec<CellRect> {
    let is_small = |building: &&Building| building.is_house() && building.size == 1;
    let mut planned: Vec<&Building> =
        city.buildings.iter().filter(|it| it.is_planned).filter(is_small).collect();
    planned.sort_unstable_by_key(|house| (house.at.y, house.at.x));
    let (mut taken, mut found) = (HashSet::new(), Vec::new());
    for house in planned {
        let Some(block) = city.bounds().cell(house.at).map(|corner| Block::at(city, corner)) else {
            continue;
        };
        let is_alike = |cell| city.building_at(cell).filter(is_small).is_some_and(|it| it.kind == house.kind);
        if block.may_merge
            && block.cells.cells().filter(|it| is_alike(*it) && !taken.contains(it)).count() == 4
        {
            taken.extend(block.cells.cells());
            found.push(block.cells);
        }
    }
    found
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

/// [`Terrace::houses`] for every cell at once.
pub fn rows(city: &City) -> Grid<u32> {
    let size = city.terrain.size();
    let mut runs = Grid::filled(size, (0, 0));
    for y in (0..size.height).rev() {
        for x in (0..size.width).rev().filter(|&x| Block::at(city, Cell::new(x, y)).is_site()) {
            let run = |x: u32, y: u32| size.cell(x.into(), y.into()).map_or((0, 0), |cell| runs[cell]);
            runs[Cell::new(x, y)] = (run(x + 2, y).0 + 1, run(x, y + 2).1 + 1);
        }
    }
    runs.map(|&(along_x, along_y)| along_x.max(along_y))
}
