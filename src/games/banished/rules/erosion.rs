//! Stage 4: millions of walks downhill, each of which carries a little soil along.
//!
//! This is nearly all of a map's time, and the time goes in waiting, because every move reads what the last one
//! wrote. So the lowest neighbour is found without branches, the ground round a walk's start is fetched ahead of
//! it, and the next walk already sets out while one is under way. The result is that of one walk after another.

use std::hint::{black_box, select_unpredictable};

use super::maths::{higher, lower};
use super::random::Random;
use super::samples::{Extent, Samples};
use crate::error::Result;

/// Walks whose starts are drawn, and whose ground is fetched, at once.
const AHEAD: u32 = 16;
/// How many moves a walk may make before the one before it has ended.
const LEAD: usize = 128;
const WALKS_BETWEEN_REPORTS: u32 = 1024 * AHEAD;

/// Now and then `report` gets the number of walks made since it was last called.
pub fn erode(
    heights: &mut Samples,
    random: &mut Random,
    walks: u32,
    report: impl Fn(u64) -> Result<()>,
) -> Result<()> {
    let mut land = Land { width: heights.width(), heights: &mut heights.values };
    let (mut walker, mut starts, mut undo) = (None, Vec::new(), [Undo::default(); LEAD]);
    for made in (0..walks).step_by(AHEAD as usize) {
        starts.clear();
        starts.extend((made..walks.min(made + AHEAD)).map(|_| Place::drawn(random, land.width)));
        land.fetch(&starts);
        for &start in &starts {
            walker = match walker {
                Some(walker) => land.overlap(walker, start, &mut undo),
                None => Some(start),
            };
        }
        if (made + AHEAD).is_multiple_of(WALKS_BETWEEN_REPORTS) {
            report(WALKS_BETWEEN_REPORTS.into())?;
        }
    }
    if let Some(walker) = walker {
        land.walk(walker);
    }
    Ok(())
}

/// For an estimate: what so many walks do on average, which is to move soil by the square of each slope.
pub fn wear_down(heights: &mut Samples, walks: u32) {
    // Fitted to exact maps. Soil first moves between samples that are far apart, which saves rounds.
    const STEPS: [usize; 8] = [4, 4, 3, 3, 2, 2, 1, 1];
    const RATE_FOR_EACH_WALK: f32 = 0.2;
    /// Beyond this share of a difference, a round would overshoot.
    const FASTEST: f32 = 0.2;

    let width = heights.width();
    let walks_per_sample = walks as f32 / Extent::whole(heights.extent.side).width().pow(2) as f32;
    for step in STEPS {
        let rate = RATE_FOR_EACH_WALK * walks_per_sample / step.pow(3) as f32;
        // A walk ends in water, so the depth draws no soil.
        let dry: Vec<f32> = heights.values.iter().map(|&height| higher(height, 0.0)).collect();
        let (first, count) = (step * width, dry.len() - 2 * step * width);
        let [here, west, east, south, north] =
            [first, first - step, first + step, 0, 2 * first].map(|from| &dry[from..][..count]);
        for (index, height) in heights.values[first..][..count].iter_mut().enumerate() {
            let gain = |other: &[f32]| {
                let rise = other[index] - here[index];
                rise * lower(rise.abs() * rate, FASTEST)
            };
            *height += gain(west) + gain(east) + gain(south) + gain(north);
        }
    }
}

/// The south-west corner of the three by three samples round a walker. At the edge it is off the grid.
#[derive(Clone, Copy)]
struct Place {
    index: isize,
    column: isize,
}

impl Place {
    #[inline]
    fn drawn(random: &mut Random, width: usize) -> Self {
        let column = random.below(width as u32 - 2) as isize;
        Self { index: random.below(width as u32 - 2) as isize * width as isize + column, column }
    }
}

/// The box round the places of a walk. Indices stand for rows.
struct Trail {
    least: Place,
    most: Place,
}

impl Trail {
    #[inline(always)]
    fn extend(&mut self, to: Place) {
        self.least =
            Place { index: self.least.index.min(to.index), column: self.least.column.min(to.column) };
        self.most = Place { index: self.most.index.max(to.index), column: self.most.column.max(to.column) };
    }

    /// Walkers more than two samples apart share none.
    #[inline(always)]
    fn is_near(&self, place: Place, width: usize) -> bool {
        let rows = 3 * width as isize;
        place.column + 2 >= self.least.column
            && place.column - 2 <= self.most.column
            && place.index + rows >= self.least.index
            && place.index - rows <= self.most.index
    }
}

/// The two samples that a move changed, each with the height that it had.
type Undo = [(usize, f32); 2];

/// Its methods are all inlined, so that it stays in registers.
struct Land<'a> {
    heights: &'a mut [f32],
    width: usize,
}

impl Land<'_> {
    /// Reading these samples brings them into the cache, all at once.
    #[inline(always)]
    fn fetch(&self, starts: &[Place]) {
        let mut bits = 0;
        for start in starts {
            for row in -2..5 {
                let index = (start.index + row * self.width as isize + 1).cast_unsigned();
                bits ^= self.heights.get(index).map_or(0, |height| height.to_bits());
            }
        }
        black_box(bits);
    }

    #[inline(always)]
    fn walk(&mut self, mut walker: Place) {
        while let Some((next, _)) = self.descend(walker) {
            walker = next;
        }
    }

    /// Takes `walker` to its end, and meanwhile the next walk as far as it gets; returns where that one is,
    /// unless it has ended too. If the first comes near the second's trail, about once in 500 times, the
    /// second has gone too soon, and is taken back.
    #[inline(always)]
    fn overlap(&mut self, mut walker: Place, start: Place, undo: &mut [Undo; LEAD]) -> Option<Place> {
        let (mut follower, mut trail) = (start, Trail { least: start, most: start });
        let (mut moves, mut has_ended) = (0, false);
        while !trail.is_near(walker, self.width) {
            let Some((next, _)) = self.descend(walker) else { return (!has_ended).then_some(follower) };
            walker = next;
            if !has_ended && moves < LEAD {
                match self.descend(follower) {
                    Some((next, changed)) => {
                        (follower, undo[moves]) = (next, changed);
                        moves += 1;
                        trail.extend(next);
                    }
                    None => has_ended = true,
                }
            }
        }
        undo[..moves].iter().rev().flatten().for_each(|&(index, height)| self.heights[index] = height);
        self.walk(walker);
        Some(start)
    }

    /// Moves soil to the lowest neighbour and goes there, unless the walk is at the edge, in water or in a pit.
    #[inline(always)]
    fn descend(&mut self, at: Place) -> Option<(Place, Undo)> {
        let (width, corner) = (self.width, at.index.cast_unsigned());
        if at.column.cast_unsigned() >= width - 2 {
            return None;
        }
        let around = self.heights.get_mut(corner..)?.get_mut(..2 * width + 3)?;
        // A neighbour's height, and its offset with its column in the two lowest bits.
        let sample =
            |row: usize, column: usize| (around[row * width + column], (row * width + column) << 2 | column);
        // In a tie the first wins.
        let lowest = |first: (f32, usize), second: (f32, usize)| {
            (lower(second.0, first.0), select_unpredictable(second.0 < first.0, second.1, first.1))
        };
        let (low, way) = lowest(
            lowest(lowest(sample(0, 0), sample(0, 1)), lowest(sample(0, 2), sample(1, 0))),
            lowest(lowest(sample(1, 2), sample(2, 0)), lowest(sample(2, 1), sample(2, 2))),
        );
        let (centre, neighbour) = (width + 1, way >> 2);
        let height = around[centre];
        if height <= 0.0 || low >= height {
            return None;
        }
        let share = lower((height - low) * 0.0625, 0.8);
        around[centre] = (1.0 - share) * height + share * low;
        around[neighbour] = (1.0 - share) * low + share * height;
        let next = Place {
            index: at.index + neighbour as isize - centre as isize,
            column: at.column + (way & 3) as isize - 1,
        };
        Some((next, [(corner + centre, height), (corner + neighbour, low)]))
    }
}
