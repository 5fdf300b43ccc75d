//! Stages 3 and 5: valleys, river beds, lakes and flat areas, painted on masks and cut into the heights.

use super::maths::{Disc, Point, logistic, lower, sample_distance};
use super::samples::Samples;
use super::waters::Waters;
use crate::document::Progress;
use crate::error::Result;

/// A brush that reaches farther is worked out sample by sample, where it meets the grid.
pub const WIDEST_STENCIL: i64 = 512;

pub struct Masks {
    /// Factors of the height: 0 along a river or on a flat area, 1 far away.
    valley: Samples,
    flat: Samples,
    /// What is added to the height: 0 on land, negative under water.
    bed: Samples,
}

impl Masks {
    pub fn new(side: u32, waters: &Waters, flats: &[Disc], progress: &Progress) -> Result<Self> {
        let [mut valley, mut flat, mut bed] = [1.0, 1.0, -0.0].map(|value| Samples::filled(side, value));
        let main = waters.main_river().points();
        Brush::new(1.25, 10.0, Ink::Factor).stroke(&mut valley, main.iter().copied(), progress)?;
        Brush::new(4.0, 4.0, Ink::Depth(2.0)).stroke(&mut bed, main.iter().copied(), progress)?;
        let streams = || waters.streams().iter().flat_map(|stream| stream.points()).copied();
        Brush::new(1.25, 8.0, Ink::Factor).stroke(&mut valley, streams(), progress)?;
        Brush::new(16.0, 1.5, Ink::Depth(1.5)).stroke(&mut bed, streams(), progress)?;
        // Lakes only dig, so a hill in a lake stays as an island.
        paint_discs(&mut bed, &waters.lake_parts, 2.25, Ink::Depth(2.0), progress)?;
        paint_discs(&mut flat, flats, 1.75, Ink::Factor, progress)?;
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

fn paint_discs(mask: &mut Samples, discs: &[Disc], base: f32, ink: Ink, progress: &Progress) -> Result<()> {
    discs.chunk_by(|a, b| a.radius == b.radius).try_for_each(|alike| {
        Brush::new(base, alike[0].radius, ink).stroke(mask, alike.iter().map(|disc| disc.centre), progress)
    })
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

    fn value(&self, columns: i64, rows: i64) -> f32 {
        let weight = logistic(self.base, self.radius, sample_distance(columns, rows));
        match self.ink {
            Ink::Factor => weight,
            Ink::Depth(depth) => -((1.0 - weight) * depth),
        }
    }

    /// The whole rows of the square, from the middle one outwards.
    fn stencil(&self) -> Vec<Vec<f32>> {
        let reach = self.reach as usize;
        let mut rows = vec![vec![0.0; 2 * reach + 1]; reach + 1];
        for long in 0..=reach {
            for short in 0..=long {
                let value = self.value(long as i64, short as i64);
                for (row, column) in [(long, short), (short, long)] {
                    (rows[row][reach - column], rows[row][reach + column]) = (value, value);
                }
            }
        }
        rows
    }

    fn stroke(
        &self,
        mask: &mut Samples,
        points: impl Iterator<Item = Point>,
        progress: &Progress,
    ) -> Result<()> {
        let stencil = (self.reach <= WIDEST_STENCIL).then(|| self.stencil());
        let side = i64::from(mask.side);
        let mut centres: Vec<_> =
            points.map(|point| (point.x as i64 + side, point.y as i64 + side)).collect();
        centres.dedup();
        centres.into_iter().try_for_each(|centre| {
            self.dab(mask, centre, stencil.as_deref());
            progress.check()
        })
    }

    fn dab(&self, mask: &mut Samples, (x, y): (i64, i64), stencil: Option<&[Vec<f32>]>) {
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
                None => keep_lowest(samples, columns.clone().map(|column| self.value(column - x, row - y))),
            }
        }
    }
}

fn keep_lowest(samples: &mut [f32], values: impl Iterator<Item = f32>) {
    for (sample, value) in samples.iter_mut().zip(values) {
        *sample = lower(*sample, value);
    }
}
