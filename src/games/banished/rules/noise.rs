//! The game's noise: hashed values on a lattice, smoothed, and blended by a cosine. It is not Perlin's.

use super::maths::{cos, pow};
use super::random::Random;

/// The lattice is one long line, in which a row starts this far after the one below.
const ROW: u32 = 57;

#[derive(Clone, Copy, Debug)]
pub struct Noise {
    pub persistence: f32,
    pub octaves: usize,
    pub shift_x: i32,
    pub shift_y: i32,
}

impl Noise {
    pub fn new(random: &mut Random, reach: u32, persistence: f32, octaves: usize) -> Self {
        let shift_y = random.within(reach);
        Self { persistence, octaves, shift_x: random.within(reach), shift_y }
    }

    /// Prepares for a square of `count` by `count` points that are `spacing` apart.
    pub fn spaced(&self, count: usize, spacing: f32) -> NoiseGrid {
        self.over((0..count).map(|index| index as f32 * spacing))
    }

    /// Prepares for the points whose x and y are among `positions`, none of which is negative.
    pub fn over(&self, positions: impl ExactSizeIterator<Item = f32>) -> NoiseGrid {
        let count = positions.len();
        let octaves =
            |position| (0..self.octaves).map(move |octave| Blend::at((1 << octave) as f32 * position));
        let blends: Vec<Blend> = positions.flat_map(octaves).collect();
        let origin = self.shift_y.cast_unsigned().wrapping_mul(ROW).wrapping_add_signed(self.shift_x);
        let farthest = blends.iter().map(|blend| blend.node).max().unwrap_or(0) as usize;
        // A table with more entries than there are points would cost more than it saves.
        let tabled = ((farthest + 2) * (ROW as usize + 1)).min(count * count) as u32;
        NoiseGrid {
            amplitudes: (0..self.octaves).map(|octave| pow(self.persistence, octave as f32)).collect(),
            lattice: lattice(origin, tabled),
            blends,
            origin,
        }
    }
}

/// Where a coordinate lies between two nodes of the lattice.
#[derive(Clone, Copy)]
struct Blend {
    node: u32,
    share: f32,
}

impl Blend {
    fn at(position: f32) -> Self {
        let node = position as u32;
        Self { node, share: (1.0 - cos((position - node as f32) * std::f32::consts::PI)) * 0.5 }
    }

    #[inline(always)]
    fn mix(self, from: f32, to: f32) -> f32 {
        from * (1.0 - self.share) + to * self.share
    }
}

/// Noise with its cosines and hashes worked out once.
pub struct NoiseGrid {
    amplitudes: Vec<f32>,
    /// For each position, one for each octave.
    blends: Vec<Blend>,
    origin: u32,
    lattice: Vec<f32>,
}

impl NoiseGrid {
    #[inline]
    pub fn at(&self, x: usize, y: usize) -> f32 {
        self.terms(x, y).fold(0.0, |sum, (value, amplitude)| sum + value * amplitude)
    }

    /// The same values as [`Self::at`] gives, a row at a time from the south, and several times sooner.
    pub fn rows(&self) -> impl Iterator<Item = Vec<f32>> {
        let octaves = self.amplitudes.len();
        // For each octave, the two rows of the lattice that were last needed, already blended eastwards.
        let mut kept = vec![[(None, Vec::new()), (None, Vec::new())]; octaves];
        self.blends.chunks(octaves).map(move |blends| {
            let mut row = vec![0.0; self.blends.len() / octaves];
            for (octave, (&up, lines)) in blends.iter().zip(&mut kept).enumerate() {
                // On a row of the lattice, the next counts for nothing.
                let nodes = [up.node, up.node + u32::from(up.share != 0.0)];
                for node in nodes {
                    let (held, line) = &mut lines[node as usize % 2];
                    if held.replace(node) != Some(node) {
                        self.blend_eastwards(octave, node, line);
                    }
                }
                let ([south, north], amplitude) =
                    (nodes.map(|node| &lines[node as usize % 2].1), self.amplitudes[octave]);
                for (sum, (&south, &north)) in row.iter_mut().zip(south.iter().zip(north)) {
                    *sum += up.mix(south, north) * amplitude;
                }
            }
            row
        })
    }

    fn blend_eastwards(&self, octave: usize, node: u32, line: &mut Vec<f32>) {
        line.clear();
        line.extend(self.blends.chunks_exact(self.amplitudes.len()).map(|blends| {
            let (across, offset) = (blends[octave], node * ROW + blends[octave].node);
            across.mix(self.node(offset), self.node(offset + 1))
        }));
    }

    /// The noise moved into the range from 0 to 1.
    pub fn level(&self, x: usize, y: usize) -> f32 {
        level(self.at(x, y))
    }

    /// Whether the level is above `cutoff`, leaving out the octaves that cannot change the answer.
    pub fn exceeds(&self, x: usize, y: usize, cutoff: f32) -> bool {
        const MORE_THAN_ROUNDING: f32 = 0.001;
        let (mut sum, mut to_come) = (0.0, self.amplitudes.iter().sum::<f32>());
        for (value, amplitude) in self.terms(x, y) {
            sum += value * amplitude;
            to_come -= amplitude;
            if (level(sum) - cutoff).abs() > to_come * 0.5 + MORE_THAN_ROUNDING {
                break;
            }
        }
        level(sum) > cutoff
    }

    /// Each octave's value, from -1 to 1, and its amplitude.
    #[inline(always)]
    fn terms(&self, x: usize, y: usize) -> impl Iterator<Item = (f32, f32)> {
        let octaves = self.amplitudes.len();
        let blends = self.blends[x * octaves..][..octaves].iter().zip(&self.blends[y * octaves..][..octaves]);
        blends.zip(&self.amplitudes).map(|((&across, &up), &amplitude)| (self.octave(across, up), amplitude))
    }

    #[inline(always)]
    fn octave(&self, across: Blend, up: Blend) -> f32 {
        let offset = up.node * ROW + across.node;
        let eastwards = |offset| across.mix(self.node(offset), self.node(offset + 1));
        up.mix(eastwards(offset), eastwards(offset + ROW))
    }

    #[inline(always)]
    fn node(&self, offset: u32) -> f32 {
        self.lattice.get(offset as usize).copied().unwrap_or_else(|| self.untabled(offset))
    }

    #[inline(never)]
    fn untabled(&self, offset: u32) -> f32 {
        let node = self.origin.wrapping_add(offset);
        smoothed(|step| hashed(node.wrapping_add_signed(step)))
    }
}

fn level(noise: f32) -> f32 {
    noise * 0.5 + 0.5
}

/// The values of `count` nodes from `origin`, with each hash worked out once.
fn lattice(origin: u32, count: u32) -> Vec<f32> {
    const REACH: u32 = ROW + 1;
    let first = origin.wrapping_sub(REACH);
    let hashes: Vec<f32> = (0..count + 2 * REACH).map(|offset| hashed(first.wrapping_add(offset))).collect();
    let windows = hashes.windows(2 * REACH as usize + 1);
    windows.map(|window| smoothed(|step| window[REACH.wrapping_add_signed(step) as usize])).collect()
}

/// A node's value, from the hashes of the nodes that lie so many steps along the lattice from it.
#[inline(always)]
fn smoothed(near: impl Fn(i32) -> f32) -> f32 {
    let corners = near(-56) + near(-58) + near(56) + near(58);
    let sides = near(1) + near(-1) + near(-57) + near(57);
    (corners * 0.0625 + sides * 0.125) + near(0) * 0.25
}

#[inline(always)]
fn hashed(node: u32) -> f32 {
    let mixed = node ^ (node << 13);
    let factor = mixed.wrapping_mul(mixed).wrapping_mul(15_731).wrapping_add(789_221);
    let bits = factor.wrapping_mul(mixed).wrapping_add(1_376_312_589) & 0x7FFF_FFFF;
    1.0 - bits.cast_signed() as f32 * (1.0 / 1_073_741_824.0)
}
