//! A picture's cells as pixels, one each, and smaller copies for seeing a large map whole.

use std::sync::Arc;

use epaint::{Color32, ColorImage};
use rayon::prelude::*;

use super::Picture;
use super::palette::{GROUND, over};
use super::picture::Coat;
use crate::document::{Colour, Drawing, EMPTY, Glyph, Spot, Symbol};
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

impl Picture {
    /// The colours of these cells, row by row.
    pub(super) fn paint(&self, cells: CellRect, baked: Baked) -> Vec<Color32> {
        let mut pixels = vec![GROUND; cells.width as usize * cells.height as usize];
        if !pixels.is_empty() {
            self.paint_rows(Cell::new(cells.left, cells.top), cells.width, baked, &mut pixels);
        }
        pixels
    }

    fn paint_rows(&self, corner: Cell, width: u32, baked: Baked, pixels: &mut [Color32]) {
        let size = self.geometry.size;
        // One column more where there is one, to see whether an outline follows the last cell.
        let reach = (width + 1).min(size.width - corner.x) as usize;
        let (mut values, mut others) = (vec![EMPTY; reach], vec![EMPTY; reach]);
        for (row, y) in pixels.chunks_mut(width as usize).zip(corner.y..) {
            let first = Cell::new(corner.x, y);
            row.fill(GROUND);
            for coat in &self.coats {
                match &coat.data.drawing {
                    Drawing::Fill => {
                        coat.data.values.fill_row(first, &mut values);
                        coat.fill(&values[..row.len()], baked, row);
                    }
                    Drawing::Tint(tint) => {
                        coat.data.values.fill_row(first, &mut values);
                        tint.fill_row(first, &mut others);
                        coat.tint(&values, &others, row);
                    }
                    &Drawing::Outline(colour) if baked.outlines => {
                        coat.data.values.fill_row(first, &mut values);
                        coat.data
                            .values
                            .fill_row(Cell::new(first.x, (y + 1).min(size.height - 1)), &mut others);
                        outline(coat.line_colour(colour), &values, &others, row);
                    }
                    Drawing::Outline(_) | Drawing::MarksOnly => {}
                }
            }
        }
    }
}

impl Coat {
    /// Neighbouring cells mostly share a value, so each run gets one look-up.
    fn fill(&self, values: &[i64], baked: Baked, mut row: &mut [Color32]) {
        for run in values.chunk_by(|a, b| a == b) {
            let Some(pixels) = row.split_off_mut(..run.len()) else { return };
            let strength =
                match self.data.scale.category(run[0]).and_then(|category| category.symbol.as_ref()) {
                    None => 1.0,
                    Some(_) if !baked.symbols => continue,
                    Some(Symbol { glyph: Glyph::Hatch, .. }) => 0.45,
                    Some(Symbol { spot: Spot::Centre, .. }) => 0.85,
                    Some(_) => 0.35,
                };
            let colour = self.palette.apply(self.palette.colour(run[0]), run[0]).gamma_multiply(strength);
            match colour.a() {
                0 => {}
                255 => pixels.fill(colour),
                _ => pixels.iter_mut().for_each(|pixel| *pixel = over(colour, *pixel)),
            }
        }
    }

    fn tint(&self, values: &[i64], tints: &[i64], row: &mut [Color32]) {
        let mut last = None;
        let mut colour = Color32::TRANSPARENT;
        for ((pixel, &value), &tint) in row.iter_mut().zip(values).zip(tints) {
            if last.replace((value, tint)) != Some((value, tint)) {
                colour = self.palette.apply(Colour::unpack(tint), value);
            }
            *pixel = over(colour, *pixel);
        }
    }

    /// How much of what is under this cell the coat hides, from 0 to 1.
    pub(super) fn cover(&self, cell: Cell) -> f32 {
        let filled = matches!(self.data.drawing, Drawing::Fill).then(|| self.data.values.get(cell)).flatten();
        let value = filled.filter(|&value| {
            self.data.scale.category(value).is_none_or(|category| category.symbol.is_none())
        });
        value
            .map_or(0.0, |value| f32::from(self.palette.apply(self.palette.colour(value), value).a()) / 255.0)
    }

    pub(super) fn line_colour(&self, colour: Colour) -> Color32 {
        super::colour32(colour).gamma_multiply(self.palette.opacity)
    }
}

fn outline(colour: Color32, values: &[i64], below: &[i64], row: &mut [Color32]) {
    for (x, (pixel, value)) in row.iter_mut().zip(values).enumerate() {
        if *value != below[x] || values.get(x + 1).is_some_and(|next| next != value) {
            *pixel = over(colour, *pixel);
        }
    }
}
