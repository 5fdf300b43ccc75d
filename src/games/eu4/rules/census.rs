//! The one pass over the pixels: how many of each sort every province has.

use rayon::prelude::*;

use super::method::{Method, Slot};
use crate::games::eu4::world::World;
use crate::grid::Grid;

/// The pixels of one province.
#[derive(Clone, Default)]
pub struct Counts {
    /// Most provinces have a handful of slots.
    slots: Vec<(Slot, u32)>,
    /// Those that the method counts as river, whether or not they vote.
    pub rivers: u32,
}

impl Counts {
    fn add(&mut self, slot: Slot, pixels: u32) {
        match self.slots.iter_mut().find(|(known, _)| *known == slot) {
            Some((_, count)) => *count += pixels,
            None => self.slots.insert(self.slots.partition_point(|&(known, _)| known < slot), (slot, pixels)),
        }
    }

    /// The lowest slot first.
    pub fn iter(&self) -> impl Iterator<Item = (Slot, u32)> {
        self.slots.iter().copied()
    }
}

/// The counts of every id.
pub fn take(world: &World, cover: &Grid<u8>, method: Method) -> Vec<Counts> {
    let height = world.size().height;
    // Each thread takes every nth block of rows, as land is slower than sea and lies mostly in the north.
    const BLOCK: u32 = 32;
    let threads = (rayon::current_num_threads() as u32).min(height.div_ceil(BLOCK));
    let count_share = |thread: u32| {
        let mut counts = vec![Counts::default(); world.by_id.len()];
        for y in (0..height).filter(|y| y / BLOCK % threads == thread) {
            for_each_run(world, cover, y, |id, indices @ [river, ..], length| {
                let counts = &mut counts[usize::from(id)];
                counts.add(method.slot(indices), length as u32);
                counts.rivers += if method.is_river(river) { length as u32 } else { 0 };
            });
        }
        counts
    };
    let merged = (0..threads).into_par_iter().map(count_share).reduce_with(|mut all, share| {
        for (all, share) in all.iter_mut().zip(share) {
            share.iter().for_each(|(slot, pixels)| all.add(slot, pixels));
            all.rivers += share.rivers;
        }
        all
    });
    merged.unwrap_or_default()
}

/// Neighbouring pixels are mostly alike, so row `y` is visited in runs: an id, the indices of river,
/// tree and ground, and a length.
pub fn for_each_run(world: &World, cover: &Grid<u8>, y: u32, mut visit: impl FnMut(u16, [u8; 3], usize)) {
    let (ids, rivers, trees, ground) =
        (world.ids.row(y), world.rivers.row(y), cover.row(y), world.ground.row(y));
    let mut x = 0;
    while let Some(&id) = ids.get(x) {
        let end = x + id_run(&ids[x..]);
        while x < end {
            let length = pixel_run([&rivers[x..end], &trees[x..end], &ground[x..end]]);
            visit(id, [rivers[x], trees[x], ground[x]], length);
            x += length;
        }
    }
}

/// How many ids at the start equal the first, tested eight at a time.
fn id_run(ids: &[u16]) -> usize {
    let whole = 8 * ids.as_chunks().0.iter().take_while(|&&eight| eight == [ids[0]; 8]).count();
    whole + ids[whole..].iter().take_while(|&&id| id == ids[0]).count()
}

/// How many pixels at the start equal the first in all three planes, tested eight at a time.
fn pixel_run([a, b, c]: [&[u8]; 3]) -> usize {
    let differs = |eight: &[u8; 8], first: u8| u64::from_le_bytes(*eight) ^ u64::from_le_bytes([first; 8]);
    let (first, mut length) = ([a[0], b[0], c[0]], 0);
    for ((a, b), c) in a.as_chunks().0.iter().zip(b.as_chunks().0).zip(c.as_chunks().0) {
        let difference = differs(a, first[0]) | differs(b, first[1]) | differs(c, first[2]);
        if difference != 0 {
            return length + difference.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length + (length..a.len()).take_while(|&x| [a[x], b[x], c[x]] == first).count()
}
