//! The rules behind the values in a save.

pub mod cover;
pub mod deer;
pub mod people;
pub mod site;

use crate::games::banished::town::Plot;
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

    pub fn reaches(&self, cell: Cell, radius: i64) -> bool {
        let (x, y) = self.centre();
        (x - i64::from(cell.x)).pow(2) + (y - i64::from(cell.y)).pow(2) <= radius * radius
    }
}
