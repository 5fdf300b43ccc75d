//! Positions and extents on a grid.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// A place in storage: the column from the west and the row from the north, as in a dump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub x: u32,
    pub y: u32,
}

impl Cell {
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    pub fn centre(self) -> MapPoint {
        MapPoint::new(self.x as f32 + 0.5, self.y as f32 + 0.5)
    }
}

/// A place in the game's own convention, which is what people read and type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Coord {
    pub x: i32,
    pub y: i32,
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Coord {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts = text.split([',', ' ', '(', ')']).filter(|part| !part.is_empty()).map(str::parse);
        match (parts.next(), parts.next(), parts.next()) {
            (Some(Ok(x)), Some(Ok(y)), None) => Ok(Self { x, y }),
            _ => Err(Error::usage(format!("`{text}` is not a pair of coordinates"))
                .hint("Write X,Y, such as 12,30.")),
        }
    }
}

/// A point on the map, measured in cells from its north-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MapPoint {
    pub x: f32,
    pub y: f32,
}

impl MapPoint {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

/// An edge of a cell. The other two are its neighbours'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    East,
    South,
}

/// The extent of a grid, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cell at this column and row, if it is on the grid.
    pub fn cell(self, x: i64, y: i64) -> Option<Cell> {
        let inside = (0..i64::from(self.width)).contains(&x) && (0..i64::from(self.height)).contains(&y);
        inside.then(|| Cell::new(x as u32, y as u32))
    }

    /// Every cell, row by row from the north.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.rect().cells()
    }

    pub const fn rect(self) -> CellRect {
        CellRect { left: 0, top: 0, width: self.width, height: self.height }
    }
}

/// A rectangle of whole cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRect {
    pub left: u32,
    pub top: u32,
    pub width: u32,
    pub height: u32,
}

impl CellRect {
    pub const fn new(corner: Cell, width: u32, height: u32) -> Self {
        Self { left: corner.x, top: corner.y, width, height }
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> u32 {
        self.left + self.width
    }

    /// The first row past the rectangle.
    pub const fn bottom(self) -> u32 {
        self.top + self.height
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.left..self.right()).contains(&cell.x) && (self.top..self.bottom()).contains(&cell.y)
    }

    pub fn intersection(self, other: Self) -> Self {
        let corner = Cell::new(self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(corner, right.saturating_sub(corner.x), bottom.saturating_sub(corner.y))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.top..self.bottom()).flat_map(move |y| (self.left..self.right()).map(move |x| Cell::new(x, y)))
    }

    /// The corners, clockwise from the north-west.
    pub fn corners(self) -> [MapPoint; 4] {
        let (left, top, right, bottom) =
            (self.left as f32, self.top as f32, self.right() as f32, self.bottom() as f32);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| MapPoint::new(x, y))
    }

    pub fn centre(self) -> MapPoint {
        MapPoint::new(self.left as f32 + self.width as f32 / 2.0, self.top as f32 + self.height as f32 / 2.0)
    }
}

impl From<Cell> for CellRect {
    fn from(cell: Cell) -> Self {
        Self::new(cell, 1, 1)
    }
}
