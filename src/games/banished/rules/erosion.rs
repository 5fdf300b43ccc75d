//! Stage 4: millions of walks downhill, each of which carries a little soil along.
//!
//! This is nearly all of a map's time. Every move reads what the last one wrote, so a map cannot be split
//! over threads; but several maps stepped in turn keep one core busy while each waits for memory.

use super::maths::lower;
use super::random::Random;
use super::samples::Samples;
use crate::document::Progress;
use crate::error::Result;

/// How many maps are stepped in turn.
pub const LANES: usize = 4;

/// Walks whose starts are drawn at once, between two looks at the progress.
const BLOCK: u32 = 8192;

/// A sample's height and its own place, packed so that the lowest of several spots, compared as 64-bit
/// floats, is the lowest sample and, in a tie, the first. One `min` for each neighbour then finds both
/// how low the walk goes and where.
///
/// The upper half is the height. The lower half is the index and an edge flag, inverted below zero, where
/// floats run the other way.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Spot(f64);

impl Spot {
    #[inline(always)]
    fn new(height: f32, place: u32) -> Self {
        let bits = height.to_bits();
        let sign = (bits.cast_signed() >> 31).cast_unsigned();
        Self(f64::from_bits(u64::from(bits) << 32 | u64::from(place ^ sign)))
    }

    #[inline(always)]
    fn height(self) -> f32 {
        f32::from_bits((self.0.to_bits() >> 32) as u32)
    }

    #[inline(always)]
    fn place(self) -> u32 {
        let bits = self.0.to_bits();
        bits as u32 ^ (bits.cast_signed() >> 63) as u32
    }
}

/// One map under erosion.
pub struct Erosion<'a> {
    heights: &'a mut Samples,
    random: &'a mut Random,
    spots: Vec<Spot>,
    starts: Vec<u32>,
    undrawn: u32,
    at: Option<usize>,
}

impl<'a> Erosion<'a> {
    pub fn new(heights: &'a mut Samples, random: &'a mut Random, walks: u32) -> Self {
        let width = heights.width();
        let spot = |(index, &height): (usize, &f32)| {
            let is_edge = [index % width, index / width].iter().any(|&at| at == 0 || at == width - 1);
            Spot::new(height + 0.0, (index as u32) << 1 | u32::from(is_edge))
        };
        let spots = heights.values.iter().enumerate().map(spot).collect();
        Self { heights, random, spots, starts: Vec::new(), undrawn: walks, at: None }
    }

    fn draw(&mut self, progress: &Progress) -> Result<bool> {
        let (count, width) = (self.undrawn.min(BLOCK), self.heights.width() as u32);
        self.undrawn -= count;
        for _ in 0..count {
            let x = 1 + self.random.below(width - 2);
            self.starts.push((1 + self.random.below(width - 2)) * width + x);
        }
        self.starts.reverse();
        progress.advance(count.into())?;
        Ok(count > 0)
    }

    pub fn finish(mut self, progress: &Progress) -> Result<()> {
        let width = self.heights.width();
        loop {
            while let Some(at) = self.at.or_else(|| self.starts.pop().map(|start| start as usize)) {
                self.at = step(&mut self.spots, width, at);
            }
            if !self.draw(progress)? {
                break;
            }
        }
        self.heights.values.iter_mut().zip(&self.spots).for_each(|(height, spot)| *height = spot.height());
        Ok(())
    }
}

pub fn erode_together(maps: Vec<Erosion>, progress: &Progress) -> Result<()> {
    maps.into_iter().try_for_each(|map| map.finish(progress))
}

#[inline(always)]
fn step(spots: &mut [Spot], width: usize, at: usize) -> Option<usize> {
    let height = spots[at].height();
    let row = |first: usize| lower(lower(spots[first], spots[first + 1]), spots[first + 2]);
    let lowest = lower(lower(row(at - width - 1), row(at + width - 1)), lower(spots[at - 1], spots[at + 1]));
    let (low, place) = (lowest.height(), lowest.place());
    if height <= 0.0 || low >= height {
        return None;
    }
    let share = lower((height - low) * 0.0625, 0.8);
    spots[at] = Spot::new((1.0 - share) * height + share * low, (at as u32) << 1);
    spots[(place >> 1) as usize] = Spot::new((1.0 - share) * low + share * height, place);
    (place & 1 == 0).then_some((place >> 1) as usize)
}
