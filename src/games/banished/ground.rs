//! The game's 16-bit heights, and the type that they give a cell. Generated maps and saves share them.

use crate::grid::{Cell, Grid, Size};
use crate::input::keyed_enum;

/// A corner's height is stored in these parts of a cell's width.
pub const CORNER_UNIT: i64 = 256;
/// A centre's height is the sum of two corners.
pub const CENTRE_UNIT: i64 = 2 * CORNER_UNIT;

// The game compares floats, but at a cell's centre its arithmetic is exact, so these are its limits.
/// Below -1.4.
pub const DEEP_BELOW: i64 = -716;
/// Below -0.25.
pub const WATER_BELOW: i64 = -128;
/// Up to 0.75.
pub const BUILDABLE_UP_TO: i64 = 384;
/// Below 2.
pub const WALKABLE_BELOW: i64 = 1024;
/// The steepness at which the upward part of the ground's normal is 0.9.
pub const STEEPEST_BUILDABLE: i64 = 15_372;

keyed_enum! {
    /// The five types that follow from the ground alone.
    pub enum NaturalType {
        Buildable = "buildable",
        Rough = "rough",
        High = "high",
        ShallowWater = "shallow-water",
        DeepWater = "deep-water",
    }
}

impl NaturalType {
    pub fn is_water(self) -> bool {
        matches!(self, Self::ShallowWater | Self::DeepWater)
    }

    pub fn is_walkable(self) -> bool {
        matches!(self, Self::Buildable | Self::Rough)
    }
}

/// The cell `east` columns from the west edge and `north` rows from the south edge, as the game counts.
pub fn cell_from_south(side: u32, east: i64, north: i64) -> Option<Cell> {
    Size::new(side, side).cell(east, i64::from(side) - 1 - north)
}

/// The cell under a world position, which is measured from the map's centre, northwards and eastwards.
pub fn cell_under(side: u32, x: f32, y: f32) -> Option<Cell> {
    let along = |position: f32| i64::from(position.floor() as i32) + i64::from(side / 2);
    cell_from_south(side, along(x), along(y)).filter(|_| x.is_finite() && y.is_finite())
}

/// Corner heights, the south row first. They cover twice the map's side: the rest is scenery.
#[derive(Clone, Debug)]
pub struct Heights {
    side: u32,
    samples: Vec<i16>,
}

impl Heights {
    /// `samples` has `2 * side + 1` rows of as many heights.
    pub fn new(side: u32, samples: Vec<i16>) -> Self {
        debug_assert_eq!(samples.len(), (2 * side as usize + 1).pow(2));
        Self { side, samples }
    }

    pub fn side(&self) -> u32 {
        self.side
    }

    pub fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }

    fn width(&self) -> usize {
        2 * self.side as usize + 1
    }

    /// Where a cell's corners are stored, anticlockwise from the south-west.
    #[inline]
    fn corner_indices(&self, cell: Cell) -> [usize; 4] {
        let (margin, width) = (self.side / 2, self.width());
        let first = (margin + self.side - 1 - cell.y) as usize * width + (margin + cell.x) as usize;
        [first, first + 1, first + width + 1, first + width]
    }

    #[inline]
    pub fn ground(&self, cell: Cell) -> Ground {
        let corner = |index: usize| i64::from(self.samples[index]);
        let [south_west, south_east, north_east, north_west] = self.corner_indices(cell);
        let is_even = (cell.x + self.side - 1 - cell.y).is_multiple_of(2);
        Ground {
            south_west: corner(south_west),
            south_east: corner(south_east),
            north_east: corner(north_east),
            north_west: corner(north_west),
            triangle: if is_even { Triangle::NorthEast } else { Triangle::NorthWest },
        }
    }

    pub fn natural_types(&self) -> Grid<NaturalType> {
        let mut types = Grid::filled(self.size(), NaturalType::High);
        for (y, row) in (0..).zip(types.values_mut().chunks_mut(self.side as usize)) {
            for (x, kind) in (0..).zip(row) {
                *kind = self.ground(Cell::new(x, y)).natural_type();
            }
        }
        types
    }

    pub fn level(&mut self, cell: Cell) {
        self.corner_indices(cell).into_iter().for_each(|index| self.samples[index] = 0);
    }

    /// The share of the cells, from 0 to 1, whose height is the very same in `other`.
    pub fn likeness(&self, other: &Self) -> f64 {
        let is_same = |&cell: &Cell| self.ground(cell).height() == other.ground(cell).height();
        match self.side == other.side {
            true => self.size().cells().filter(is_same).count() as f64 / self.size().area() as f64,
            false => 0.0,
        }
    }

    /// The CRC-32 of all but the last row and column, which the game leaves unset.
    pub fn crc32(&self) -> u32 {
        let (mut hasher, kept) = (crc32fast::Hasher::new(), self.width() - 1);
        for row in self.samples.chunks(self.width()).take(kept) {
            let bytes: Vec<[u8; 2]> = row[..kept].iter().map(|height| height.to_le_bytes()).collect();
            hasher.update(bytes.as_flattened());
        }
        hasher.finalize()
    }
}

/// The half of a cell whose slope counts. The mesh cuts cells like a chequerboard, a centre lies on the
/// cut, and the game keeps the second of the two triangles that it hits there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Triangle {
    NorthEast,
    NorthWest,
}

/// The ground of one cell.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub south_west: i64,
    pub south_east: i64,
    pub north_east: i64,
    pub north_west: i64,
    pub triangle: Triangle,
}

impl Ground {
    /// The corners at the northern and the southern end of the cut.
    #[inline]
    pub fn cut(&self) -> [i64; 2] {
        match self.triangle {
            Triangle::NorthEast => [self.north_west, self.south_east],
            Triangle::NorthWest => [self.north_east, self.south_west],
        }
    }

    /// The centre's height, in [`CENTRE_UNIT`]s.
    #[inline]
    pub fn height(&self) -> i64 {
        let [north, south] = self.cut();
        north + south
    }

    /// The squared gradient of the triangle.
    #[inline]
    pub fn steepness(&self) -> i64 {
        let eastwards = self.north_east - self.north_west;
        let northwards = match self.triangle {
            Triangle::NorthEast => self.north_east - self.south_east,
            Triangle::NorthWest => self.north_west - self.south_west,
        };
        eastwards * eastwards + northwards * northwards
    }

    pub fn is_deep(&self) -> bool {
        self.height() < DEEP_BELOW
    }

    pub fn is_under_water(&self) -> bool {
        self.height() < WATER_BELOW
    }

    pub fn is_low(&self) -> bool {
        self.height() <= BUILDABLE_UP_TO
    }

    pub fn is_gentle(&self) -> bool {
        self.steepness() <= STEEPEST_BUILDABLE
    }

    pub fn is_below_mountains(&self) -> bool {
        self.height() < WALKABLE_BELOW
    }

    #[inline]
    pub fn natural_type(&self) -> NaturalType {
        if self.is_deep() {
            NaturalType::DeepWater
        } else if self.is_under_water() {
            NaturalType::ShallowWater
        } else if self.is_low() && self.is_gentle() {
            NaturalType::Buildable
        } else if self.is_below_mountains() {
            NaturalType::Rough
        } else {
            NaturalType::High
        }
    }
}

/// How much dirt, rock and light the game paints on one corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Texel {
    pub dirt: u8,
    pub rock: u8,
    pub light: u8,
}
