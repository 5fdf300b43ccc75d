//! How a game numbers, joins and measures its cells.

use super::{Cell, CellRect, Coord, MapPoint, Size};
use crate::error::{Error, Result};

/// Which edges of the map meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wrap {
    pub x: bool,
    pub y: bool,
}

/// Where the game's y = 0 is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YAxis {
    FromNorth,
    FromSouth,
}

/// The game's own measure of distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// The longer of the two differences: a diagonal step costs as much as a straight one.
    Steps,
    /// The longer difference plus half of the shorter, rounded down.
    LongPlusHalfShort,
    /// As the crow flies.
    Straight,
}

/// Where the grid's top left corner, which is the game's north, points in a turned view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum North {
    #[default]
    Up,
    Left,
    Down,
    Right,
}

impl North {
    /// How far the turned view has the grid turned clockwise, in eighths of a circle.
    pub const fn eighths(self) -> u8 {
        match self {
            Self::Up => 1,
            Self::Right => 3,
            Self::Down => 5,
            Self::Left => 7,
        }
    }
}

/// The shape of a map and the game's conventions for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    pub size: Size,
    /// The game's word for a cell: "square", "plot", "tile".
    pub noun: &'static str,
    pub wrap: Wrap,
    pub y_axis: YAxis,
    pub metric: Metric,
    /// Set if the game shows its grid on a corner: the corners of the part that it shows.
    pub turned: Option<[MapPoint; 4]>,
    /// Which way the turned view faces. The straight view and the coordinates never turn.
    pub north: North,
}

impl Geometry {
    /// A flat map with y = 0 in the north, measured in steps.
    pub const fn new(size: Size, noun: &'static str) -> Self {
        let wrap = Wrap { x: false, y: false };
        Self {
            size,
            noun,
            wrap,
            y_axis: YAxis::FromNorth,
            metric: Metric::Steps,
            turned: None,
            north: North::Up,
        }
    }

    pub fn coord(&self, cell: Cell) -> Coord {
        Coord { x: cell.x as i32, y: self.flip(cell.y.into()) as i32 }
    }

    pub fn cell(&self, at: Coord) -> Result<Cell> {
        self.size.cell(at.x.into(), self.flip(at.y.into())).ok_or_else(|| {
            let Size { width, height } = self.size;
            Error::usage(format!("{at} is off the map")).hint(format!(
                "x runs from 0 to {} and y from 0 to {}.",
                width - 1,
                height - 1
            ))
        })
    }

    /// "Square 54,11".
    pub fn name_of(&self, cell: Cell) -> String {
        let (initial, rest) = self.noun.split_at_checked(1).unwrap_or_default();
        format!("{}{rest} {}", initial.to_uppercase(), self.coord(cell))
    }

    fn flip(&self, y: i64) -> i64 {
        match self.y_axis {
            YAxis::FromNorth => y,
            YAxis::FromSouth => i64::from(self.size.height) - 1 - y,
        }
    }

    /// Columns east and rows south from one cell to another, the short way round.
    pub fn offset(&self, from: Cell, to: Cell) -> (i32, i32) {
        let along = |from: u32, to: u32, length: u32, wraps: bool| {
            let (direct, length) = (to as i32 - from as i32, length as i32);
            if wraps && direct.abs() > length / 2 { direct - direct.signum() * length } else { direct }
        };
        (
            along(from.x, to.x, self.size.width, self.wrap.x),
            along(from.y, to.y, self.size.height, self.wrap.y),
        )
    }

    /// The cell so many columns east and rows south, if the map reaches or wraps that far.
    pub fn step(&self, from: Cell, east: i32, south: i32) -> Option<Cell> {
        let along = |from: u32, by: i32, length: u32, wraps: bool| {
            let to = i64::from(from) + i64::from(by);
            if wraps { to.rem_euclid(length.into()) } else { to }
        };
        let Size { width, height } = self.size;
        self.size.cell(along(from.x, east, width, self.wrap.x), along(from.y, south, height, self.wrap.y))
    }

    /// The smallest frame round the cells. Where the map wraps, it may reach past the east edge.
    pub fn bounds(&self, cells: impl IntoIterator<Item = Cell>) -> Option<CellRect> {
        let (mut columns, rows): (Vec<u32>, Vec<u32>) =
            cells.into_iter().map(|cell| (cell.x, cell.y)).unzip();
        let (top, bottom) = (*rows.iter().min()?, *rows.iter().max()?);
        columns.sort_unstable();
        columns.dedup();
        let direct = (*columns.first()?, *columns.last()?);
        let across = columns.windows(2).map(|gap| (gap[1], gap[0] + self.size.width)).filter(|_| self.wrap.x);
        let (left, right) = std::iter::once(direct).chain(across).min_by_key(|(left, right)| right - left)?;
        Some(CellRect::new(Cell::new(left, top), right - left + 1, bottom - top + 1))
    }

    pub fn distance(&self, from: Cell, to: Cell) -> f64 {
        let (east, south) = self.offset(from, to);
        let (long, short) = (east.abs().max(south.abs()), east.abs().min(south.abs()));
        match self.metric {
            Metric::Steps => long.into(),
            Metric::LongPlusHalfShort => (long + short / 2).into(),
            Metric::Straight => f64::from(long).hypot(short.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn globe() -> Geometry {
        Geometry {
            wrap: Wrap { x: true, y: false },
            y_axis: YAxis::FromSouth,
            metric: Metric::LongPlusHalfShort,
            ..Geometry::new(Size::new(80, 50), "plot")
        }
    }

    #[test]
    fn coordinates_follow_the_games_y_axis() {
        assert_eq!(globe().coord(Cell::new(3, 0)), Coord { x: 3, y: 49 });
        assert_eq!(globe().cell("3, 49".parse().unwrap()).unwrap(), Cell::new(3, 0));
        assert!(globe().cell(Coord { x: 3, y: 50 }).is_err());
    }

    #[test]
    fn a_frame_crosses_the_seam_if_that_is_narrower() {
        let frame = |cells: [(u32, u32); 2]| globe().bounds(cells.map(|(x, y)| Cell::new(x, y))).unwrap();
        assert_eq!(frame([(78, 3), (1, 4)]), CellRect::new(Cell::new(78, 3), 4, 2));
        assert_eq!(frame([(30, 3), (1, 4)]), CellRect::new(Cell::new(1, 3), 30, 2));
    }

    #[test]
    fn distances_cross_the_seam() {
        assert_eq!(globe().distance(Cell::new(78, 10), Cell::new(3, 13)), 6.0);
    }
}
