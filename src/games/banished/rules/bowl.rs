//! Stage 1: low hills in the middle, rising to mountains outside the map.

use super::maths::{logistic, sample_distance};
use super::noise::Noise;
use super::random::Random;
use super::samples::Samples;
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

    pub fn heights(&self, side: u32, progress: &Progress) -> Result<Samples> {
        let mut heights = Samples::filled(side, 0.0);
        let (width, middle) = (heights.width(), side as usize);
        let (fine, coarse) = (self.fine.spaced(width, 0.25), self.coarse.spaced(width, 0.1));
        let rim = rim_weights(side);
        for (y, (fine, coarse)) in fine.rows().zip(coarse.rows()).enumerate() {
            progress.check()?;
            for (x, height) in heights.row_mut(y).iter_mut().enumerate() {
                let (columns, rows) = (x.abs_diff(middle), y.abs_diff(middle));
                let weight = rim[columns.max(rows)][columns.min(rows)];
                let detail = fine[x];
                let inner = (detail + 1.0) * 8.0;
                let outer = ((coarse[x] + 0.25) * 48.0 + detail).max(2.0);
                *height = (1.0 - weight) * inner + outer * weight;
            }
        }
        Ok(heights)
    }
}

/// The share of the mountains, by the longer and the shorter offset from the centre.
fn rim_weights(side: u32) -> Vec<Vec<f32>> {
    let radius = side as f32 * 0.5 + 16.0;
    let row = |long| (0..=long).map(|short| logistic(1.1, radius, sample_distance(long, short))).collect();
    (0..=i64::from(side)).map(row).collect()
}
