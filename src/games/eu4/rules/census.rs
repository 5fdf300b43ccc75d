//! The one pass over the pixels: how many of each sort every province has.

use rayon::prelude::*;

use super::Method;
use crate::games::eu4::world::World;
use crate::grid::{Cell, Grid};

/// What a pixel shows to the vote. The order is the one that breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// An index of terrain.bmp.
    Ground(u8),
    /// An index of trees.bmp.
    Tree(u8),
    River,
}

/// A [`Slot`] as a plain number in the same order, which the compiler can work out for many pixels at once.
type Code = u16;
const TREE: Code = 256;
const RIVER: Code = 512;

/// A river hides a tree, and a tree hides the ground.
#[inline]
fn code(is_river: bool, tree: u8, ground: u8) -> Code {
    let dry = if tree == 0 { Code::from(ground) } else { TREE + Code::from(tree) };
    if is_river { RIVER } else { dry }
}

impl Slot {
    fn of(code: Code) -> Self {
        match code {
            RIVER.. => Self::River,
            TREE.. => Self::Tree(code as u8),
            _ => Self::Ground(code as u8),
        }
    }

    pub(super) fn at(world: &World, cover: &Grid<u8>, method: Method, cell: Cell) -> Self {
        Self::of(code(method.is_river(world.rivers.index(cell)), cover[cell], world.ground.index(cell)))
    }
}

/// The pixels of each slot that a province has, lowest slot first. Most have a handful.
#[derive(Clone, Default)]
pub struct Counts(Vec<(Code, u32)>);

impl Counts {
    fn add(&mut self, code: Code, pixels: u32) {
        match self.0.iter().position(|&(known, _)| known >= code) {
            Some(place) if self.0[place].0 == code => self.0[place].1 += pixels,
            place => self.0.insert(place.unwrap_or(self.0.len()), (code, pixels)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, u32)> {
        self.0.iter().map(|&(code, pixels)| (Slot::of(code), pixels))
    }
}

/// The counts of every id.
pub fn take(world: &World, cover: &Grid<u8>, method: Method) -> Vec<Counts> {
    let size = world.size();
    // Each thread takes every nth block of rows, as land is slower than sea and lies mostly in the north.
    const BLOCK: u32 = 32;
    let threads = (rayon::current_num_threads() as u32).min(size.height.div_ceil(BLOCK));
    let count_share = |thread: u32| {
        let mut counts = vec![Counts::default(); world.by_id.len()];
        let mut codes = vec![0; size.width as usize];
        for y in (0..size.height).filter(|y| y / BLOCK % threads == thread) {
            let pixels = world.rivers.row(y).iter().zip(cover.row(y)).zip(world.ground.row(y));
            for (out, ((&river, &tree), &ground)) in codes.iter_mut().zip(pixels) {
                *out = code(method.is_river(river), tree, ground);
            }
            count_row(world.ids.row(y), &codes, &mut counts);
        }
        counts
    };
    let merged = (0..threads).into_par_iter().map(count_share).reduce_with(|mut all, share| {
        for (all, share) in all.iter_mut().zip(share) {
            share.0.into_iter().for_each(|(code, pixels)| all.add(code, pixels));
        }
        all
    });
    merged.unwrap_or_default()
}

fn count_row(mut ids: &[u16], mut codes: &[Code], counts: &mut [Counts]) {
    while let (Some(&id), Some(&code)) = (ids.first(), codes.first()) {
        let length = run_length(ids, codes);
        counts[usize::from(id)].add(code, length as u32);
        (ids, codes) = (&ids[length..], &codes[length..]);
    }
}

/// How many pixels at the start have the first one's id and code, tested four at a time.
#[inline]
fn run_length(ids: &[u16], codes: &[Code]) -> usize {
    let word = |four: [u16; 4]| four.iter().rev().fold(0, |word, &lane| word << 16 | u64::from(lane));
    let (id, code) = (word([ids[0]; 4]), word([codes[0]; 4]));
    let mut length = 0;
    for (&four_ids, &four_codes) in ids.as_chunks().0.iter().zip(codes.as_chunks().0) {
        let difference = (word(four_ids) ^ id) | (word(four_codes) ^ code);
        if difference != 0 {
            return length + difference.trailing_zeros() as usize / 16;
        }
        length += 4;
    }
    let rest = ids[length..].iter().zip(&codes[length..]);
    length + rest.take_while(|&pixel| pixel == (&ids[0], &codes[0])).count()
}
