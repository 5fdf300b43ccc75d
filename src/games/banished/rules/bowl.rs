//! Stage 1: low hills in the middle, rising to mountains outside the map.

use super::maths::{higher, logistic, radial_rows};
use super::noise::Noise;
use super::random::Random;
use super::samples::{Extent, Samples};
use crate::document::Progress;
use crate::error::Result;

/// How far the terrain's noises are shifted at most.
pub const NOISE_REACH: u32 = 16_777_215;

#[derive(Clone, Copy, Debug)]
pub struct Bowl {
    fine: Noise,
    coarse: Noise,
}

impl Bowl {
    pub fn new(random: &mut Random) -> Self {
        let fine = Noise::new(random, NOISE_REACH, 0.5, 5);
        Self { fine, coarse: Noise::new(random, NOISE_REACH, 0.25, 5) }
    }

    /// Without the finest octaves, which erosion wears away.
    pub fn smoothed(self) -> Self {
        Self { fine: Noise { octaves: 3, ..self.fine }, coarse: Noise { octaves: 2, ..self.coarse } }
    }

    pub fn heights(&self, extent: Extent, rim: &Rim, progress: &Progress) -> Result<Samples> {
        let mut heights = Samples::filled(extent, 0.0);
        let margin = extent.margin();
        let spaced = |noise: Noise, spacing: f32| {
            noise.over((margin..margin + extent.width()).map(|index| index as f32 * spacing))
        };
        let (fine, coarse) = (spaced(self.fine, 0.25), spaced(self.coarse, 0.1));
        for (y, (fine, coarse)) in fine.rows().zip(coarse.rows()).enumerate() {
            progress.check()?;
            let weights = &rim.0[y.abs_diff(extent.reach as usize)][margin..];
            let terms = fine.iter().zip(&coarse).zip(weights);
            for (height, ((detail, coarse), weight)) in heights.row_mut(y).iter_mut().zip(terms) {
                let inner = (detail + 1.0) * 8.0;
                let outer = higher((coarse + 0.25) * 48.0 + detail, 2.0);
                *height = (1.0 - weight) * inner + outer * weight;
            }
        }
        Ok(heights)
    }
}

/// The share of the mountains in each sample, in whole rows from the middle one outwards. No seed changes it.
pub struct Rim(Vec<Vec<f32>>);

impl Rim {
    pub fn new(side: u32) -> Self {
        let radius = side as f32 * 0.5 + 16.0;
        Self(radial_rows(side as usize, |distance| logistic(1.1, radius, distance)))
    }
}
