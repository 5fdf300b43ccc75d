//! The game's geometry: y runs north, and the order in which plots are visited decides what goes where.

use crate::grid::{Cell, Coord, Geometry, Metric, Size, Wrap, YAxis};
use crate::input::keyed_enum;

/// Plots east and north.
pub type Offset = (i32, i32);

/// Clockwise from the north.
pub const RING: [Offset; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// The 21 plots of a city: its own, the ring, and the outer ring clockwise from the north.
#[rustfmt::skip]
pub const CROSS: [Offset; 21] = [
    (0, 0),
    (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1),
    (0, 2), (1, 2), (2, 1), (2, 0), (2, -1), (1, -2), (0, -2), (-1, -2), (-2, -1), (-2, 0), (-2, 1), (-1, 2),
];

keyed_enum! {
    pub enum Cardinal { North = "north", East = "east", South = "south", West = "west" }
}

impl Cardinal {
    pub fn offset(self) -> Offset {
        RING[2 * self as usize]
    }

    pub fn reverse(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub width: i32,
    pub height: i32,
    pub wrap: Wrap,
    pub top_latitude: i32,
    pub bottom_latitude: i32,
}

impl Shape {
    pub const LONGEST_SIDE: i32 = 1024;
    /// Seven times the largest real map.
    pub const MOST_PLOTS: usize = 1 << 17;

    pub fn area(&self) -> usize {
        self.width as usize * self.height as usize
    }

    #[inline]
    pub fn contains(&self, at: Coord) -> bool {
        at.x >= 0 && at.x < self.width && at.y >= 0 && at.y < self.height
    }

    /// The place in plot order: the south row first, west to east.
    #[inline]
    pub fn index(&self, at: Coord) -> usize {
        (at.y * self.width + at.x) as usize
    }

    /// Every plot, in plot order.
    pub fn plots(&self) -> impl Iterator<Item = Coord> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Coord { x, y }))
    }

    #[inline]
    pub fn neighbour(&self, from: Coord, (east, north): Offset) -> Option<Coord> {
        let direct = Coord { x: from.x + east, y: from.y + north };
        if self.contains(direct) {
            return Some(direct);
        }
        let x = if self.wrap.x { direct.x.rem_euclid(self.width) } else { direct.x };
        let y = if self.wrap.y { direct.y.rem_euclid(self.height) } else { direct.y };
        Some(Coord { x, y }).filter(|&wrapped| self.contains(wrapped))
    }

    pub fn ring(self, centre: Coord) -> impl Iterator<Item = Coord> {
        RING.iter().filter_map(move |&offset| self.neighbour(centre, offset))
    }

    pub fn cross(self, centre: Coord) -> impl Iterator<Item = Coord> {
        CROSS.iter().filter_map(move |&offset| self.neighbour(centre, offset))
    }

    /// Column by column. On a tiny wrapped map a plot comes twice, as it does in the game.
    pub fn square(self, centre: Coord, radius: i32) -> impl Iterator<Item = Coord> {
        let span = -radius..radius + 1;
        span.clone()
            .flat_map(move |east| span.clone().filter_map(move |north| self.neighbour(centre, (east, north))))
    }

    #[inline]
    fn gaps(&self, from: Coord, to: Coord) -> (i32, i32) {
        let along = |gap: i32, length: i32, wraps| if wraps && gap > length / 2 { length - gap } else { gap };
        (
            along((from.x - to.x).abs(), self.width, self.wrap.x),
            along((from.y - to.y).abs(), self.height, self.wrap.y),
        )
    }

    #[inline]
    pub fn steps(&self, from: Coord, to: Coord) -> i32 {
        let (across, up) = self.gaps(from, to);
        across.max(up)
    }

    #[inline]
    pub fn distance(&self, from: Coord, to: Coord) -> i32 {
        let (across, up) = self.gaps(from, to);
        across.max(up) + across.min(up) / 2
    }

    /// The most steps between two plots.
    pub fn span(&self) -> i32 {
        let along = |length: i32, wraps| if wraps { length / 2 } else { length - 1 };
        along(self.width, self.wrap.x).max(along(self.height, self.wrap.y)).max(1)
    }

    /// Degrees from the equator, north or south.
    pub fn latitude(&self, at: Coord) -> i64 {
        let is_tilted = self.wrap.y && !self.wrap.x;
        let percent = if is_tilted { at.x * 100 / self.width } else { at.y * 100 / self.height };
        let (top, bottom) = (i64::from(self.top_latitude), i64::from(self.bottom_latitude));
        (i64::from(percent) * (top - bottom) / 100 + bottom).abs()
    }

    pub fn geometry(&self) -> Geometry {
        Geometry {
            wrap: self.wrap,
            y_axis: YAxis::FromSouth,
            metric: Metric::LongPlusHalfShort,
            ..Geometry::new(Size::new(self.width as u32, self.height as u32), "plot")
        }
    }

    pub fn cell(&self, at: Coord) -> Cell {
        Cell::new(at.x as u32, (self.height - 1 - at.y) as u32)
    }

    pub fn coord(&self, cell: Cell) -> Coord {
        Coord { x: cell.x as i32, y: self.height - 1 - cell.y as i32 }
    }
}
