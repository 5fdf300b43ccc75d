//! The colour of each cell of a picture, a row at a time.

use epaint::Color32;

use super::palette::{GROUND, over};
use super::picture::Coat;
use super::{Baked, Picture};
use crate::document::{Colour, Drawing, EMPTY, Glyph, Spot, Symbol, Values};
use crate::grid::{Cell, CellRect};

impl Picture {
    /// The colours of these cells, row by row.
    pub(super) fn paint(&self, cells: CellRect, baked: Baked) -> Vec<Color32> {
        let mut pixels = vec![GROUND; cells.width as usize * cells.height as usize];
        if !pixels.is_empty() {
            self.paint_rows(Cell::new(cells.left, cells.top), cells.width, baked, &mut pixels);
        }
        pixels
    }

    pub(super) fn paint_rows(&self, corner: Cell, width: u32, baked: Baked, pixels: &mut [Color32]) {
        let size = self.geometry.size;
        // One column more where there is one, to see whether an outline follows the last cell.
        let reach = (width + 1).min(size.width - corner.x) as usize;
        let ids = |from: Cell| {
            self.regions
                .as_ref()
                .map_or(&[][..], |regions| &regions.ids().row(from.y)[from.x as usize..][..reach])
        };
        let (mut values, mut others, mut id_runs) = (vec![EMPTY; reach], vec![EMPTY; reach], Vec::new());
        for (row, y) in pixels.chunks_mut(width as usize).zip(corner.y..) {
            let (first, below) = (Cell::new(corner.x, y), Cell::new(corner.x, (y + 1).min(size.height - 1)));
            // All layers of regions share these runs, and need no value for each cell.
            id_runs.clear();
            id_runs.extend(runs(ids(first)));
            row.fill(GROUND);
            for coat in &self.coats {
                let own = &coat.data.values;
                match (&coat.data.drawing, by_id(own)) {
                    (Drawing::Fill, Some(value)) => {
                        lay(id_runs.iter().copied(), |id| coat.fill(value(id), baked), row)
                    }
                    (Drawing::Fill, None) => {
                        own.fill_row(first, &mut values);
                        lay(runs(&values), |value| coat.fill(value, baked), row);
                    }
                    (Drawing::Tint(tints), Some(value)) if let Some(tint) = by_id(tints) => {
                        lay(id_runs.iter().copied(), |id| coat.tint(value(id), tint(id)), row);
                    }
                    (Drawing::Tint(tints), _) => {
                        own.fill_row(first, &mut values);
                        tints.fill_row(first, &mut others);
                        coat.tint_cells(&values, &others, row);
                    }
                    (&Drawing::Outline(colour), Some(value)) if baked.outlines => {
                        outline(coat.line_colour(colour), ids(first), ids(below), value, row);
                    }
                    (&Drawing::Outline(colour), None) if baked.outlines => {
                        own.fill_row(first, &mut values);
                        own.fill_row(below, &mut others);
                        outline(coat.line_colour(colour), &values, &others, |value| value, row);
                    }
                    _ => {}
                }
            }
        }
    }
}

fn by_id(values: &Values) -> Option<impl Fn(u16) -> i64> {
    values.per_region().map(|(_, values)| |id: u16| values.get(usize::from(id)).copied().unwrap_or(EMPTY))
}

/// Each key, with how many times it stands in a row.
fn runs<K: Copy + Eq>(keys: &[K]) -> impl Iterator<Item = (K, usize)> {
    keys.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()))
}

/// Neighbouring cells mostly share a value, so each run gets one look-up.
fn lay<K>(runs: impl Iterator<Item = (K, usize)>, colour: impl Fn(K) -> Color32, mut row: &mut [Color32]) {
    for (key, length) in runs {
        let (Some(pixels), colour) = (row.split_off_mut(..length.min(row.len())), colour(key)) else {
            return;
        };
        match colour.a() {
            0 => {}
            255 => pixels.fill(colour),
            _ => pixels.iter_mut().for_each(|pixel| *pixel = over(colour, *pixel)),
        }
    }
}

impl Coat {
    fn fill(&self, value: i64, baked: Baked) -> Color32 {
        let strength = match self.data.scale.category(value).and_then(|category| category.symbol.as_ref()) {
            None => 1.0,
            Some(_) if !baked.symbols => return Color32::TRANSPARENT,
            Some(Symbol { glyph: Glyph::Hatch, .. }) => 0.45,
            Some(Symbol { spot: Spot::Centre, .. }) => 0.85,
            Some(_) => 0.35,
        };
        self.palette.apply(self.palette.colour(value), value).gamma_multiply(strength)
    }

    fn tint(&self, value: i64, tint: i64) -> Color32 {
        self.palette.apply(Colour::unpack(tint), value)
    }

    fn tint_cells(&self, values: &[i64], tints: &[i64], row: &mut [Color32]) {
        let (mut last, mut colour) = (None, Color32::TRANSPARENT);
        for ((pixel, &value), &tint) in row.iter_mut().zip(values).zip(tints) {
            if last.replace((value, tint)) != Some((value, tint)) {
                colour = self.tint(value, tint);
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

/// Marks the cells whose value is not that of the cell to the east or the cell below.
fn outline<K: Copy + Eq>(
    colour: Color32,
    keys: &[K],
    below: &[K],
    value: impl Fn(K) -> i64,
    row: &mut [Color32],
) {
    const BLOCK: usize = 16;
    let differ = |a: K, b: K| a != b && value(a) != value(b);
    for (pixels, start) in row.chunks_mut(BLOCK).zip((0..).step_by(BLOCK)) {
        // Most blocks have no edge, which one branchless pass shows.
        if let (Some(here), Some(under)) = (keys.get(start..=start + BLOCK), below.get(start..start + BLOCK))
            && (0..BLOCK).fold(true, |plain, x| plain & (here[x] == here[x + 1]) & (here[x] == under[x]))
        {
            continue;
        }
        for (pixel, x) in pixels.iter_mut().zip(start..) {
            if differ(keys[x], below[x]) || keys.get(x + 1).is_some_and(|&next| differ(keys[x], next)) {
                *pixel = over(colour, *pixel);
            }
        }
    }
}
