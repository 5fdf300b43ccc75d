//! The surface image: how much dirt, rock and light the game paints on each sample.

use std::ops::Range;

use rayon::prelude::*;

use super::bowl::NOISE_REACH;
use super::noise::Noise;
use super::random::Random;
use super::samples::Samples;
use crate::document::Progress;
use crate::error::Result;
use crate::games::banished::ground::Texel;
use crate::grid::{Grid, Size};

/// How far ground casts shade, in samples.
const HORIZON: isize = 10;

type Vector = [f32; 3];

/// What the image is made from. It is slow and only a picture, so it waits until it is wanted.
pub struct Surface {
    heights: Samples,
    patches: Noise,
}

impl Surface {
    pub(super) fn new(heights: Samples, random: &mut Random) -> Self {
        Self { heights, patches: Noise::new(random, NOISE_REACH, 0.25, 4) }
    }

    /// The texel at each cell's south-west corner.
    pub fn of_cells(&self, progress: &Progress) -> Result<Grid<Texel>> {
        let side = self.heights.extent.side;
        let rows = self.rows(side as usize / 2..side as usize * 3 / 2, progress)?;
        Ok(Grid::from_fn(Size::new(side, side), |cell| rows[(side - 1 - cell.y) as usize][cell.x as usize]))
    }

    /// The square whose columns and rows are `span`, the south row first.
    pub(super) fn rows(&self, span: Range<usize>, progress: &Progress) -> Result<Vec<Vec<Texel>>> {
        let patches = self.patches.spaced(self.extent(), 0.25);
        progress.stage("Painting the surface", span.len() as u64)?;
        let row = |y| {
            progress.advance(1)?;
            Ok(span.clone().map(|x| self.texel(x, y, patches.level(x, y))).collect())
        };
        span.clone().into_par_iter().map(row).collect()
    }

    /// Texels along a side.
    fn extent(&self) -> usize {
        self.heights.width() - 1
    }

    fn texel(&self, x: usize, y: usize, patch: f32) -> Texel {
        let (height, normal) = (self.heights.row(y)[x], self.normal(x, y));
        let above = |foot: f32| (((height - foot) / 3.0).clamp(0.0, 1.0) * 255.0) as u8;
        // Strong noise wraps round to no dirt, as in the game.
        let dirt = if height < -0.5 { 255 } else { ((patch * patch) * 255.0) as u32 as u8 };
        let rock = ((1.0 - (normal[2] - 0.85) / (0.999 - 0.85)) * 255.0) as u8;
        let light = ((1.0 - self.shade(x, y, normal)) * self.smoothed_normal(x, y)[2]) * 255.0;
        Texel { dirt: dirt.max(above(8.0)), rock: rock.max(above(7.0)), light: light as u8 }
    }

    fn normal(&self, x: usize, y: usize) -> Vector {
        let height = |x: usize, y: usize| self.heights.row(y)[x];
        let eastwards = height(x + 1, y) - height(x.saturating_sub(1), y);
        let northwards = height(x, y + 1) - height(x, y.saturating_sub(1));
        unit([-eastwards, -northwards, 2.0])
    }

    /// The offsets and places of the texels that exist along one axis.
    fn around(&self, at: usize, offsets: Range<isize>) -> impl Iterator<Item = (isize, usize)> {
        let existing = offsets.start.max(-(at as isize))..offsets.end.min((self.extent() - at) as isize);
        existing.map(move |offset| (offset, at.wrapping_add_signed(offset)))
    }

    fn smoothed_normal(&self, x: usize, y: usize) -> Vector {
        let mut sum = [0.0; 3];
        for (_, row) in self.around(y, -1..2) {
            for (_, column) in self.around(x, -1..2) {
                sum.iter_mut().zip(self.normal(column, row)).for_each(|(sum, part)| *sum += part);
            }
        }
        unit(sum)
    }

    fn shade(&self, x: usize, y: usize, normal: Vector) -> f32 {
        let height = self.heights.row(y)[x];
        let (mut sum, mut count) = (0.0, 0.0);
        // The game stops one row short in the north.
        for (north, row) in self.around(y, -HORIZON..HORIZON) {
            let (reach, row) = ((HORIZON * HORIZON - north * north).isqrt(), self.heights.row(row));
            for (east, column) in self.around(x, -reach..reach + 1) {
                sum += dot(normal, unit([east as f32, north as f32, row[column] - height])).max(0.0);
                count += 1.0;
            }
        }
        sum / count
    }
}

#[inline]
fn dot(a: Vector, b: Vector) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline]
fn unit(vector: Vector) -> Vector {
    let length = dot(vector, vector).sqrt();
    let factor = if length == 0.0 { 1.0 } else { 1.0 / length };
    [vector[0] * factor, vector[1] * factor, vector[2] * factor]
}
