//! Stages 3 and 5: valleys, river beds, lakes and flat areas, painted on masks and cut into the heights.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::maths::{Disc, Point, logistic, lower, radial_rows, sample_distance};
use super::samples::{Extent, Samples};
use super::waters::Waters;
use crate::document::Progress;
use crate::error::Result;

/// A brush that reaches farther is worked out sample by sample, where it meets the grid.
pub const WIDEST_STENCIL: i64 = 512;
/// Wider stencils would take too much memory to keep.
const WIDEST_KEPT: i64 = 72;

pub struct Masks {
    /// Factors of the height: 0 along a river or on a flat area, 1 far away.
    valley: Samples,
    flat: Samples,
    /// What is added to the height: 0 on land, negative under water.
    bed: Samples,
}

impl Masks {
    pub fn new(
        extent: Extent,
        waters: &Waters,
        flats: &[Disc],
        painter: &Painter,
        progress: &Progress,
    ) -> Result<Self> {
        let [mut valley, mut flat, mut bed] = [1.0, 1.0, -0.0].map(|value| Samples::filled(extent, value));
        for river in &waters.rivers {
            let (slopes, channel) = match river.fork {
                None => (Brush::new(1.25, 10.0, Ink::Factor), Brush::new(4.0, 4.0, Ink::Depth(2.0))),
                Some(_) => (Brush::new(1.25, 8.0, Ink::Factor), Brush::new(16.0, 1.5, Ink::Depth(1.5))),
            };
            let points = river.points().iter().copied();
            painter.stroke(slopes, &mut valley, points.clone().step_by(painter.valley_step()), progress)?;
            painter.stroke(channel, &mut bed, points, progress)?;
        }
        // Lakes only dig, so a hill in a lake stays as an island.
        painter.discs(&mut bed, &waters.lake_parts, 2.25, Ink::Depth(2.0), progress)?;
        painter.discs(&mut flat, flats, 1.75, Ink::Factor, progress)?;
        Ok(Self { valley, flat, bed })
    }

    pub fn carve(&self, heights: &mut Samples) {
        let masks = self.valley.values.iter().zip(&self.flat.values).zip(&self.bed.values);
        for (height, ((valley, flat), bed)) in heights.values.iter_mut().zip(masks) {
            *height = (valley * *height) * flat + bed;
        }
    }

    /// Clears the rivers and lakes of what erosion washed into them. The flat areas keep theirs.
    pub fn carve_again(&self, heights: &mut Samples) {
        let masks = self.valley.values.iter().zip(&self.bed.values);
        for (height, (valley, bed)) in heights.values.iter_mut().zip(masks) {
            *height = valley * *height + bed;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// As the game paints.
    Exact,
    /// With radii rounded, so that few stencils serve all maps, and with fewer dabs along a valley.
    Rough,
}

/// Whole rows of a brush's square, from the middle one outwards.
type Stencil = Arc<Vec<Vec<f32>>>;

/// Paints with brushes, and keeps the stencils that other maps will need again.
pub struct Painter {
    care: Care,
    /// By the bits of the base and of the radius. Each base has one ink.
    kept: Mutex<HashMap<[u32; 2], Stencil>>,
}

impl Painter {
    pub fn new(care: Care) -> Self {
        Self { care, kept: Mutex::default() }
    }

    fn valley_step(&self) -> usize {
        if self.care == Care::Rough { 3 } else { 1 }
    }

    fn discs(
        &self,
        mask: &mut Samples,
        discs: &[Disc],
        base: f32,
        ink: Ink,
        progress: &Progress,
    ) -> Result<()> {
        discs.chunk_by(|a, b| a.radius == b.radius).try_for_each(|alike| {
            let radius =
                if self.care == Care::Rough { in_quarters(alike[0].radius) } else { alike[0].radius };
            self.stroke(Brush::new(base, radius, ink), mask, alike.iter().map(|disc| disc.centre), progress)
        })
    }

    fn stroke(
        &self,
        brush: Brush,
        mask: &mut Samples,
        points: impl Iterator<Item = Point>,
        progress: &Progress,
    ) -> Result<()> {
        let stencil = (brush.reach <= WIDEST_STENCIL).then(|| self.stencil(&brush));
        let middle = i64::from(mask.extent.reach);
        let mut centres: Vec<_> =
            points.map(|point| (point.x as i64 + middle, point.y as i64 + middle)).collect();
        centres.dedup();
        centres.into_iter().try_for_each(|centre| {
            brush.dab(mask, centre, stencil.as_ref());
            progress.check()
        })
    }

    fn stencil(&self, brush: &Brush) -> Stencil {
        let make = || Arc::new(radial_rows(brush.reach as usize, |distance| brush.value(distance)));
        if brush.reach > WIDEST_KEPT || brush.radius < 0.0 || brush.radius != in_quarters(brush.radius) {
            return make();
        }
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.entry([brush.base, brush.radius].map(f32::to_bits)).or_insert_with(make).clone()
    }
}

fn in_quarters(radius: f32) -> f32 {
    (radius * 4.0).round() / 4.0
}

/// What a brush's weight becomes on a mask. The lowest value that any brush gives a sample stays.
#[derive(Clone, Copy)]
enum Ink {
    Factor,
    Depth(f32),
}

struct Brush {
    base: f32,
    radius: f32,
    ink: Ink,
    /// It covers a square, and does nothing outside although its weight is not yet 1 there.
    reach: i64,
}

impl Brush {
    fn new(base: f32, radius: f32, ink: Ink) -> Self {
        let mut faded = (radius as i64).max(1);
        while logistic(base, radius, faded as f32) < 0.99 {
            faded += 1;
        }
        Self { base, radius, ink, reach: faded + 1 }
    }

    fn value(&self, distance: f32) -> f32 {
        let weight = logistic(self.base, self.radius, distance);
        match self.ink {
            Ink::Factor => weight,
            Ink::Depth(depth) => -((1.0 - weight) * depth),
        }
    }

    fn dab(&self, mask: &mut Samples, (x, y): (i64, i64), stencil: Option<&Stencil>) {
        let width = mask.width() as i64;
        let covered = |centre: i64| (centre - self.reach).max(0)..(centre + self.reach + 1).min(width);
        let columns = covered(x);
        if columns.is_empty() {
            return;
        }
        for row in covered(y) {
            let samples = &mut mask.row_mut(row as usize)[columns.start as usize..columns.end as usize];
            match stencil {
                Some(stencil) => {
                    let values =
                        &stencil[row.abs_diff(y) as usize][(columns.start - x + self.reach) as usize..];
                    keep_lowest(samples, values.iter().copied());
                }
                None => keep_lowest(
                    samples,
                    columns.clone().map(|column| self.value(sample_distance(column - x, row - y))),
                ),
            }
        }
    }
}

fn keep_lowest(samples: &mut [f32], values: impl Iterator<Item = f32>) {
    for (sample, value) in samples.iter_mut().zip(values) {
        *sample = lower(*sample, value);
    }
}
