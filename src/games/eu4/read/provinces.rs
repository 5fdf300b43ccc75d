//! From the colours of provinces.bmp to an id for each pixel and a shape for each province.

use std::collections::HashMap;

use rayon::prelude::*;

use crate::games::eu4::picture::{Picture, Rgb};
use crate::games::eu4::world::{Definition, NO_PROVINCE, Shape, Strays};
use crate::grid::{Cell, CellRect, Grid};

/// The size of the table of colours that were met lately.
const RECENT_BITS: u32 = 12;

pub struct Painted {
    pub ids: Grid<u16>,
    /// By id, up to the highest that is defined.
    pub shapes: Vec<Option<Shape>>,
    pub strays: Option<Strays>,
}

pub fn paint(picture: Picture, definitions: &[Definition]) -> Painted {
    let owners = definitions.iter().filter(|definition| definition.colour_taken_by.is_none());
    let id_of: HashMap<Rgb, u16> = owners.map(|definition| (definition.colour, definition.id)).collect();
    let count = definitions.iter().map(|definition| usize::from(definition.id)).max().unwrap_or(0) + 1;

    let mut ids = Grid::filled(picture.size, NO_PROVINCE);
    let rows_each = picture.size.height.div_ceil(rayon::current_num_threads() as u32) as usize;
    let width = picture.size.width as usize;
    let paint_band = |(band, ids): (usize, &mut [u16])| {
        let (mut extents, mut recent) = (vec![Extent::default(); count], vec![None; 1 << RECENT_BITS]);
        for (row, y) in ids.chunks_mut(width).zip((band * rows_each) as u32..) {
            for (x, length, colour) in picture.runs(y) {
                // The row above had nearly the same colours, and this costs a fraction of the hash map.
                let kept = &mut recent[(colour.0.wrapping_mul(0x9E37_79B9) >> (32 - RECENT_BITS)) as usize];
                let id = match *kept {
                    Some((known, id)) if known == colour => id,
                    _ => kept.insert((colour, id_of.get(&colour).copied().unwrap_or(NO_PROVINCE))).1,
                };
                row[x as usize..][..length as usize].fill(id);
                extents[usize::from(id)].join(Extent::of_run(Cell::new(x, y), length));
            }
        }
        extents
    };
    let bands = ids.values_mut().par_chunks_mut(rows_each * width).enumerate().map(paint_band);
    let extents = bands.reduce_with(|mut upper, lower| {
        upper.iter_mut().zip(lower).for_each(|(upper, lower)| upper.join(lower));
        upper
    });

    let mut shapes: Vec<_> = extents.iter().flatten().map(|extent| extent.shape(&ids)).collect();
    let strays = shapes[usize::from(NO_PROVINCE)].take().map(|shape| strays(picture, &ids, shape));
    Painted { ids, shapes, strays }
}

/// What is known of a province from the rows seen so far.
#[derive(Clone, Copy, Default)]
struct Extent {
    pixels: u32,
    first: Cell,
    last: Cell,
    widest_run: u32,
    widest_middle: Cell,
}

impl Extent {
    fn of_run(start: Cell, length: u32) -> Self {
        let along = |x| Cell::new(start.x + x, start.y);
        Self {
            pixels: length,
            first: start,
            last: along(length - 1),
            widest_run: length,
            widest_middle: along(length / 2),
        }
    }

    fn join(&mut self, other: Self) {
        if self.pixels == 0 {
            *self = other;
        } else if other.pixels > 0 {
            self.pixels += other.pixels;
            self.first = Cell::new(self.first.x.min(other.first.x), self.first.y.min(other.first.y));
            self.last = Cell::new(self.last.x.max(other.last.x), self.last.y.max(other.last.y));
            if other.widest_run > self.widest_run {
                (self.widest_run, self.widest_middle) = (other.widest_run, other.widest_middle);
            }
        }
    }

    /// The anchor is halfway down the column that crosses the middle of the widest run.
    fn shape(&self, ids: &Grid<u16>) -> Option<Shape> {
        let Self { pixels: pixels @ 1.., first, last, widest_middle: middle, .. } = *self else {
            return None;
        };
        let inside = |&y: &u32| ids[Cell::new(middle.x, y)] == ids[middle];
        let top = (first.y..middle.y).rev().take_while(inside).last().unwrap_or(middle.y);
        let bottom = (middle.y..=last.y).take_while(inside).last().unwrap_or(middle.y);
        let bounds = CellRect::new(first, last.x - first.x + 1, last.y - first.y + 1);
        Some(Shape { pixels, bounds, anchor: Cell::new(middle.x, top.midpoint(bottom)) })
    }
}

fn strays(picture: Picture, ids: &Grid<u16>, shape: Shape) -> Strays {
    // A bit for each colour there is: a photograph has millions.
    let mut seen = vec![0_u64; 1 << 18];
    let mut colours = 0;
    for y in shape.bounds.top..shape.bounds.bottom() {
        for (.., colour) in picture.runs(y).filter(|&(x, ..)| ids[Cell::new(x, y)] == NO_PROVINCE) {
            let (word, bit) = (&mut seen[colour.0 as usize / 64], 1 << (colour.0 % 64));
            colours += usize::from(*word & bit == 0);
            *word |= bit;
        }
    }
    Strays { pixels: shape.pixels, colours, picture }
}
