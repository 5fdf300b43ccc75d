//! A layer's number for each cell, however the game happens to store it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use rayon::prelude::*;

use super::{RegionId, Regions};
use crate::grid::{Cell, Size};

/// What [`Values::fill_row`] writes for a cell that has no value.
pub const EMPTY: i64 = i64::MIN;

type FillRow = dyn Fn(Cell, &mut [i64]) + Send + Sync;

/// A whole number, or nothing, for each cell.
#[derive(Clone)]
pub struct Values(Storage);

#[derive(Clone)]
enum Storage {
    /// Read a row at a time, so that a map of millions of cells pays one indirect call a row.
    Cells(Arc<FillRow>),
    Regions(Arc<Regions>, Arc<[i64]>),
}

impl Values {
    /// Values read through `value` whenever they are needed. It should be a look-up: work out a grid first
    /// if it would be more.
    pub fn of_cells<V: Into<i64>>(value: impl Fn(Cell) -> V + Send + Sync + 'static) -> Self {
        Self::of_some_cells(move |cell| Some(value(cell)))
    }

    /// As [`Self::of_cells`], where some cells have no value.
    pub fn of_some_cells<V: Into<i64>>(value: impl Fn(Cell) -> Option<V> + Send + Sync + 'static) -> Self {
        Self(Storage::Cells(Arc::new(move |first: Cell, out: &mut [i64]| {
            for (slot, x) in out.iter_mut().zip(first.x..) {
                *slot = value(Cell::new(x, first.y)).map_or(EMPTY, Into::into);
            }
        })))
    }

    /// One value for each region. `value` is asked once for every id up to the highest, gaps included.
    pub fn of_regions<V: Into<i64>>(regions: &Arc<Regions>, value: impl Fn(RegionId) -> Option<V>) -> Self {
        let values = regions.all_ids().map(|id| value(id).map_or(EMPTY, Into::into)).collect();
        Self(Storage::Regions(regions.clone(), values))
    }

    pub fn get(&self, cell: Cell) -> Option<i64> {
        let mut value = [EMPTY];
        self.fill_row(cell, &mut value);
        Some(value[0]).filter(|&value| value != EMPTY)
    }

    /// Writes the values from `first` eastwards.
    pub fn fill_row(&self, first: Cell, out: &mut [i64]) {
        match &self.0 {
            Storage::Cells(fill) => fill(first, out),
            Storage::Regions(regions, values) => {
                for (slot, &id) in out.iter_mut().zip(&regions.ids().row(first.y)[first.x as usize..]) {
                    *slot = values.get(usize::from(id)).copied().unwrap_or(EMPTY);
                }
            }
        }
    }

    /// The regions and the value of each id, if the values are stored that way.
    pub fn per_region(&self) -> Option<(&Arc<Regions>, &[i64])> {
        match &self.0 {
            Storage::Cells(_) => None,
            Storage::Regions(regions, values) => Some((regions, values)),
        }
    }

    /// How often each value occurs, in regions if the values are stored that way and otherwise in cells.
    pub(super) fn tally(&self, size: Size) -> Tally {
        let mut counts = BTreeMap::new();
        if let Some((regions, values)) = self.per_region() {
            regions.iter().for_each(|(id, _)| *counts.entry(values[id.index()]).or_default() += 1);
        } else {
            let rows = (0..size.height).into_par_iter().with_min_len(128);
            let parts: Vec<Counter> =
                rows.fold(Counter::default, |counter, y| counter.with_row(self, y, size)).collect();
            for part in parts {
                let small = (0..).zip(part.small).filter(|&(_, count)| count > 0);
                small.chain(part.large).for_each(|(value, count)| *counts.entry(value).or_default() += count);
            }
        }
        counts.remove(&EMPTY);
        counts
    }
}

/// The count of each value that occurs.
pub type Tally = BTreeMap<i64, u64>;

/// Counts bytes, which nearly all values are, without hashing.
#[derive(Default)]
struct Counter {
    row: Vec<i64>,
    small: Vec<u64>,
    large: HashMap<i64, u64>,
}

impl Counter {
    fn with_row(mut self, values: &Values, y: u32, size: Size) -> Self {
        self.row.resize(size.width as usize, EMPTY);
        self.small.resize(256, 0);
        values.fill_row(Cell::new(0, y), &mut self.row);
        for run in self.row.chunk_by(|a, b| a == b) {
            match u8::try_from(run[0]) {
                Ok(byte) => self.small[usize::from(byte)] += run.len() as u64,
                Err(_) => *self.large.entry(run[0]).or_default() += run.len() as u64,
            }
        }
        self
    }
}
