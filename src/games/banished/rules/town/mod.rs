//! The rules behind the values in a save: plots and people here, cover and deer beside.

pub mod cover;
pub mod deer;

use std::collections::BTreeMap;

use crate::games::banished::ground::cell_under;
use crate::games::banished::town::{Citizen, Entity, Plot, Town};
use crate::grid::{Cell, CellRect, Size};

impl Plot {
    /// The part that is on the map, if any is.
    pub fn cells(&self, size: Size) -> Option<CellRect> {
        let corner = size.cell(self.left.max(0), self.top.max(0))?;
        let right = (self.left + self.width).min(size.width.into());
        let bottom = (self.top + self.height).min(size.height.into());
        let (width, height) = (right - i64::from(corner.x), bottom - i64::from(corner.y));
        (width > 0 && height > 0).then(|| CellRect::new(corner, width as u32, height as u32))
    }

    /// The column and row that a building's radius is measured from. The game halves from the south-west.
    pub fn centre(&self) -> (i64, i64) {
        (self.left + self.width / 2, self.top + self.height - 1 - self.height / 2)
    }

    pub fn centre_cell(&self, size: Size) -> Option<Cell> {
        let (x, y) = self.centre();
        size.cell(x, y)
    }

    pub fn reaches(&self, cell: Cell, radius: i64) -> bool {
        let (x, y) = self.centre();
        (x - i64::from(cell.x)).pow(2) + (y - i64::from(cell.y)).pow(2) <= radius * radius
    }
}

impl Citizen {
    /// People age five years in one of the calendar.
    pub fn shown_age(&self) -> i32 {
        (self.age * 5.0) as i32
    }

    /// A child's stored profession is already `laborer`.
    pub fn is_child(&self) -> bool {
        self.age < 2.0
    }
}

pub fn cell_of(town: &Town, entity: &Entity) -> Option<Cell> {
    let [x, y] = entity.position?;
    cell_under(town.heights.side(), x, y)
}

/// The walking region in which most people stand.
pub fn home_region(town: &Town) -> Option<u16> {
    let mut counts = BTreeMap::new();
    for cell in town.citizens().filter_map(|(entity, _)| cell_of(town, entity)) {
        *counts.entry(town.cells[cell].region).or_insert(0) += 1;
    }
    counts
        .into_iter()
        .filter(|&(region, _)| region != 0)
        .max_by_key(|&(_, count)| count)
        .map(|(region, _)| region)
}

/// The cell with as many buildings on each side of it.
pub fn middle(town: &Town) -> Option<Cell> {
    let (mut columns, mut rows): (Vec<i64>, Vec<i64>) =
        town.buildings().map(|(_, plot)| plot.centre()).unzip();
    columns.sort_unstable();
    rows.sort_unstable();
    town.cells.size().cell(*columns.get(columns.len() / 2)?, *rows.get(rows.len() / 2)?)
}
