//! Spreading the cells of the small trees.bmp over the pixels of the map.

use std::iter::StepBy;
use std::ops::Range;

use super::method::Method;
use crate::games::eu4::world::World;
use crate::grid::Grid;

/// The index of the tree over each pixel, or 0. Later trees replace earlier ones.
pub fn spread(world: &World, method: Method) -> Grid<u8> {
    let (size, cells) = (world.size(), world.trees.size);
    let across = Axis { pixels: size.width.into(), cells: cells.width.into() };
    let down = Axis { pixels: size.height.into(), cells: cells.height.into() };
    let spreads: [bool; 256] = std::array::from_fn(|index| method.spreads(&world.terrains, index as u8));
    let mut cover = Grid::filled(size, 0);
    for nth in 0..cells.height {
        let (y, rows) = match method {
            Method::Engine => (nth, down.engine_rows((cells.height - 1 - nth).into())),
            Method::Refined => (nth, down.staggered_rows(nth.into())),
            Method::Published => (cells.height - 1 - nth, down.solid_rows(nth.into())),
        };
        for (&tree, x) in world.trees.row(y).iter().zip(0..).filter(|&(&tree, _)| spreads[usize::from(tree)])
        {
            let columns = match method {
                Method::Engine => across.engine_span(x, y % 2 == 1),
                Method::Refined => across.staggered_columns(x, y % 2 == 0),
                Method::Published => across.solid_columns(x),
            };
            for row in rows.clone() {
                cover.values_mut()[row * size.width as usize..][columns.clone()].fill(tree);
            }
        }
    }
    cover
}

/// The length of the map, and of trees.bmp, in one direction.
#[derive(Clone, Copy)]
struct Axis {
    pixels: i64,
    cells: i64,
}

impl Axis {
    /// The pixel at this many half cells, rounded down.
    fn at_halves(self, halves: i64) -> i64 {
        (halves * self.pixels).div_euclid(2 * self.cells)
    }

    fn clipped(self, from: i64, to: i64) -> Range<usize> {
        let from = from.clamp(0, self.pixels);
        from as usize..to.clamp(from, self.pixels) as usize
    }

    /// The pixels from a cell's lower edge, rounded down, to below its upper one. The game works in
    /// single precision, and so must this.
    fn engine_span(self, cell: i64, is_shifted: bool) -> Range<usize> {
        let size = self.pixels as f32 / self.cells as f32;
        let middle = cell as f32 * size + if is_shifted { size * 0.5 } else { 0.0 };
        let edge = |offset: f32| (middle + offset).clamp(0.0, (self.pixels - 1) as f32);
        edge(-size * 0.5) as usize..edge(size * 0.5).ceil() as usize
    }

    /// The game counts rows from the bottom, and paints every second one.
    fn engine_rows(self, from_bottom: i64) -> StepBy<Range<usize>> {
        let upwards = self.engine_span(from_bottom, false);
        let end = self.pixels as usize - upwards.start;
        (end - (upwards.len().div_ceil(2) * 2).saturating_sub(1)..end).step_by(2)
    }

    /// Even rows of trees stand half a cell to the west. The map's last column never has a tree.
    fn staggered_columns(self, x: i64, is_even_row: bool) -> Range<usize> {
        let halves = 2 * x - i64::from(is_even_row);
        let rounded_up = -self.at_halves(-(halves + 2));
        self.clipped(self.at_halves(halves), rounded_up.min(self.pixels - 1))
    }

    /// Trees stand half a cell to the south, and cover only every second row, counted from their lowest.
    fn staggered_rows(self, y: i64) -> StepBy<Range<usize>> {
        let (top, bottom) = (self.at_halves(2 * y + 1), self.at_halves(2 * y + 3).min(self.pixels - 1));
        self.clipped(top + (bottom - top).rem_euclid(2), bottom + 1).step_by(2)
    }

    /// Where the article's rectangle for a cell starts, and the size of a cell rounded up.
    fn solid(self, cell: i64) -> (i64, i64) {
        (self.at_halves(2 * cell) - 2, -self.at_halves(-2))
    }

    fn solid_columns(self, x: i64) -> Range<usize> {
        let (left, width) = self.solid(x);
        self.clipped(left, left + width)
    }

    /// The article counts rows from the bottom, as a BMP stores them.
    fn solid_rows(self, from_bottom: i64) -> StepBy<Range<usize>> {
        let (lowest, height) = self.solid(from_bottom);
        self.clipped(self.pixels - lowest - (height - 1).max(1), self.pixels - lowest).step_by(1)
    }
}
