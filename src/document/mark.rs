//! Things drawn on top of the cells.

use super::{Colour, Family, Icon, PlaceKind};
use crate::grid::{Cell, CellRect, Grid, MapPoint, Side};

/// A small shape of our own; no game's artwork is used.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Dot,
    Ring,
    Square,
    Diamond,
    Cross,
    /// A line round the whole cell.
    Frame,
    /// Diagonal lines across the whole cell.
    Hatch,
    /// A disc that shows one to three letters when there is room.
    Badge(String),
    Icon(Icon),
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

impl From<Icon> for Symbol {
    fn from(icon: Icon) -> Self {
        Glyph::Icon(icon).into()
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
    /// A city, a start or a sign, in its owner's colour. Where names would collide, the earlier is shown.
    Place { cell: Cell, kind: PlaceKind, name: String, colour: Option<Colour> },
    /// `planned` if it is the user's and not the game's.
    Building { footprint: CellRect, family: Family, icon: Icon, name: String, planned: bool },
    /// A river along one side of a cell.
    River { cell: Cell, side: Side },
    /// An outline set slightly inside these cells, such as those that a city works. Its own cell is first.
    Area { cells: Vec<Cell>, colour: Colour },
    /// A walk through the centres of the cells, with arrows that show its direction.
    Walk { cells: Vec<Cell>, colour: Colour },
    /// The name of a stretch of the map, shown once it fits within `room` cells across.
    Label { at: MapPoint, text: String, room: f32, major: bool },
}

impl Mark {
    /// As much of the mark as lies on these cells. An area keeps its shape, which gives nothing away.
    pub(super) fn within(&self, cells: &Grid<bool>) -> Option<Self> {
        let has_point = |point: &MapPoint| {
            cells.size().cell(point.x.floor() as i64, point.y.floor() as i64).is_some_and(|cell| cells[cell])
        };
        let is_within = match self {
            Self::Point { cell, .. }
            | Self::Edge { cell, .. }
            | Self::Place { cell, .. }
            | Self::River { cell, .. } => cells[*cell],
            Self::Circle { centre: at, .. } | Self::Label { at, .. } => has_point(at),
            Self::Path { points, .. } => points.iter().all(has_point),
            Self::Building { footprint, .. } => has_point(&footprint.centre()),
            Self::Area { cells: area, .. } => area.first().is_some_and(|&cell| cells[cell]),
            Self::Walk { cells: walk, .. } => walk.iter().all(|&cell| cells[cell]),
        };
        is_within.then(|| self.clone())
    }
}
