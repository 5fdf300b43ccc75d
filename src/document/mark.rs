//! Things drawn on top of the cells.

use super::Colour;
use crate::grid::{Cell, MapPoint, Side};

/// A small shape of our own; no game's artwork is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Glyph {
    Dot,
    Ring,
    Square,
    Diamond,
    Triangle,
    Star,
    Cross,
    House,
    Hill,
    Peak,
    Trees,
    /// A line round the whole cell.
    Frame,
    /// Diagonal lines across the whole cell.
    Hatch,
    /// A disc that shows one to three letters when there is room.
    Badge(String),
}

/// Where in its cell a glyph sits. In a corner it is smaller and leaves room for the cell's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Centre,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub glyph: Glyph,
    pub spot: Spot,
}

impl Glyph {
    pub fn at(self, spot: Spot) -> Symbol {
        Symbol { glyph: self, spot }
    }
}

impl From<Glyph> for Symbol {
    fn from(glyph: Glyph) -> Self {
        glyph.at(Spot::Centre)
    }
}

/// Something that a layer draws besides its cells' values. It stays visible however far out the view is.
#[derive(Clone, Debug)]
pub enum Mark {
    /// A point of interest. Its name (which may be empty) is shown unless it would cover an earlier one.
    Point { cell: Cell, glyph: Glyph, colour: Colour, name: String },
    /// A thick line along one side of a cell, such as a river.
    Edge { cell: Cell, side: Side, colour: Colour },
    /// A thin line through the points.
    Path { points: Vec<MapPoint>, colour: Colour },
    /// A thin circle with a radius in cells.
    Circle { centre: MapPoint, radius: f32, colour: Colour },
}
