//! The squares that deer are counted in, and what drives them from one.

use crate::games::banished::town::{CellType, Herd, Town};
use crate::grid::{Cell, CellRect};

/// Why a square has no room for deer.
#[derive(Clone, Copy)]
pub enum Hindrance {
    Claimed(Cell),
    Type(Cell),
    NoGrazing,
}

/// The deer of the square over a cell, and the square's cells.
pub fn herd_at(town: &Town, cell: Cell) -> Option<(Herd, CellRect)> {
    let (herds, side) = (town.deer.as_ref()?, town.heights.side());
    let width = side.div_ceil(herds.across);
    let (column, row) = (cell.x / width, (side - 1 - cell.y) / width);
    let (top, bottom) = (side.saturating_sub((row + 1) * width), side - row * width);
    let square = CellRect::new(Cell::new(column * width, top), width, bottom - top);
    Some((
        herds.squares[(row * herds.across + column) as usize],
        square.intersection(town.cells.size().rect()),
    ))
}

pub fn hindrance(town: &Town, square: CellRect) -> Option<Hindrance> {
    use CellType::{Buildable, Building, DirtRoad, High, Obstacle, Stockpile, StoneRoad};
    let of_kind = |kinds: &[CellType]| square.cells().find(|&cell| kinds.contains(&town.cells[cell].kind));
    let claimed = square.cells().find(|&cell| town.cells[cell].claim.is_some());
    claimed
        .map(Hindrance::Claimed)
        .or_else(|| of_kind(&[Stockpile, Building, High]).map(Hindrance::Type))
        .or_else(|| {
            of_kind(&[StoneRoad, DirtRoad, Buildable, Obstacle]).is_none().then_some(Hindrance::NoGrazing)
        })
}
