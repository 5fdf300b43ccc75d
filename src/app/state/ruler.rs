//! Measuring between two cells.

use crate::grid::{Cell, Geometry, Metric};

#[derive(Clone, Copy, Debug, Default)]
pub struct Ruler {
    pub from: Option<Cell>,
    /// Until it is set, the ruler follows the pointer.
    pub to: Option<Cell>,
}

impl Ruler {
    /// The first click starts a measurement, and the second ends it.
    pub fn click(&mut self, cell: Cell) {
        *self = match *self {
            Self { from: Some(from), to: None } => Self { from: Some(from), to: Some(cell) },
            _ => Self { from: Some(cell), to: None },
        };
    }

    pub fn ends(self, pointer: Option<Cell>) -> Option<(Cell, Cell)> {
        self.from.zip(self.to.or(pointer))
    }

    /// "7 squares".
    pub fn distance_text(geometry: &Geometry, from: Cell, to: Cell) -> String {
        let distance = geometry.distance(from, to);
        let decimals = usize::from(geometry.metric == Metric::Straight);
        format!("{distance:.decimals$} {}{}", geometry.noun, if distance == 1.0 { "" } else { "s" })
    }

    pub fn method_text(geometry: &Geometry, from: Cell, to: Cell) -> String {
        let (east, south) = geometry.offset(from, to);
        let method = match geometry.metric {
            Metric::Steps => "a diagonal step counts as one",
            Metric::LongPlusHalfShort => "the longer plus half the shorter",
            Metric::Straight => "in a straight line",
        };
        format!(
            "{} across and {} {}; {method}",
            east.abs(),
            south.abs(),
            if south < 0 { "up" } else { "down" }
        )
    }
}
