//! A picture's cells as pixels, one each, and smaller copies for seeing a large map whole.

use std::sync::Arc;

use epaint::{Color32, ColorImage};
use rayon::prelude::*;

use super::Picture;
use super::palette::GROUND;
use crate::grid::{Cell, CellRect, Size};

/// Overviews stop once they are this small.
const SMALLEST_OVERVIEW: u32 = 700;

/// What is painted into the raster because cells are too small on screen to draw it as shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Baked {
    pub outlines: bool,
    pub symbols: bool,
}

impl Baked {
    pub const ALL: Self = Self { outlines: true, symbols: true };

    pub fn at(zoom: f32, size: Size) -> Self {
        // A small map has few enough edges to draw them all as lines sooner.
        let least_for_lines = if size.area() <= 70_000 { 1.5 } else { 3.0 };
        Self { outlines: zoom < least_for_lines, symbols: zoom < 7.0 }
    }
}

/// A picture at every level of detail. Level 0 has a pixel for each cell and is painted piece by piece
/// when asked for; each further level is half as wide, and is kept.
pub struct Raster {
    pub picture: Arc<Picture>,
    overviews: Vec<ColorImage>,
}

impl Raster {
    pub fn new(picture: Picture) -> Self {
        let size = picture.geometry.size;
        let mut overviews: Vec<ColorImage> = Vec::new();
        while size.width.max(size.height) >> overviews.len() > SMALLEST_OVERVIEW {
            overviews.push(match overviews.last() {
                None => {
                    halved(size, |y, rows| picture.paint_rows(Cell::new(0, y), size.width, Baked::ALL, rows))
                }
                Some(last) => halved(image_size(last), |y, rows| {
                    rows.copy_from_slice(&last.pixels()[y as usize * last.width()..][..rows.len()]);
                }),
            });
        }
        Self { picture: Arc::new(picture), overviews }
    }

    /// The smallest level that still has a pixel for each of the screen's, and its size.
    pub fn level_for(&self, pixels_per_cell: f32) -> (usize, Size) {
        let level = ((-pixels_per_cell.log2()).max(0.0) as usize).min(self.overviews.len());
        (
            level,
            level
                .checked_sub(1)
                .map_or(self.picture.geometry.size, |index| image_size(&self.overviews[index])),
        )
    }

    /// A part of one level, in that level's pixels.
    pub fn piece(&self, level: usize, part: CellRect, baked: Baked) -> ColorImage {
        let size = [part.width as usize, part.height as usize];
        match level.checked_sub(1) {
            None => ColorImage::new(size, self.picture.paint(part, baked)),
            Some(index) => {
                self.overviews[index].region_by_pixels([part.left as usize, part.top as usize], size)
            }
        }
    }
}

fn image_size(image: &ColorImage) -> Size {
    Size::new(image.width() as u32, image.height() as u32)
}

/// Averages each 2 x 2 block of an image whose rows `read` supplies, from row `y` on.
fn halved(size: Size, read: impl Fn(u32, &mut [Color32]) + Sync) -> ColorImage {
    const BAND: usize = 8;
    let (width, height) = (size.width as usize, size.height as usize);
    let mut half = ColorImage::filled([width.div_ceil(2), height.div_ceil(2)], GROUND);
    let half_width = half.width();
    half.pixels_mut().par_chunks_mut(half_width * BAND).enumerate().for_each_init(
        Vec::new,
        |rows, (band, out)| {
            let top = band * BAND * 2;
            rows.resize(width * (BAND * 2).min(height - top), GROUND);
            read(top as u32, rows);
            for (out, pair) in out.chunks_mut(half_width).zip(rows.chunks(width * 2)) {
                let (upper, lower) = (&pair[..width], &pair[pair.len() - width..]);
                for ((pixel, upper), lower) in out.iter_mut().zip(upper.chunks(2)).zip(lower.chunks(2)) {
                    *pixel = average([upper[0], upper[upper.len() - 1], lower[0], lower[lower.len() - 1]]);
                }
            }
        },
    );
    half
}

pub(super) fn average(four: [Color32; 4]) -> Color32 {
    // Two channels at a time, each with room for the sum of four.
    const LANES: u32 = 0x00FF_00FF;
    let words = four.map(|colour| u32::from_le_bytes(colour.to_array()));
    let mean = |shift: u32| (words.iter().map(|word| (word >> shift) & LANES).sum::<u32>() / 4) & LANES;
    let [red, green, blue, alpha] = (mean(0) | mean(8) << 8).to_le_bytes();
    Color32::from_rgba_premultiplied(red, green, blue, alpha)
}
