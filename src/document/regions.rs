//! A map whose cells belong to named regions.

use std::sync::Arc;

use super::words;
use crate::grid::{Cell, CellRect, Grid};

/// A region's number in the game's own files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RegionId(pub u16);

impl RegionId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A region that has at least one cell.
#[derive(Clone, Debug)]
pub struct Region {
    pub name: String,
    pub bounds: CellRect,
    /// A cell of the region, near its middle: where a table row or a search takes the user.
    pub anchor: Cell,
}

/// The one grid of region ids that all of a map's region layers share.
#[derive(Debug)]
pub struct Regions {
    /// The game's word for a region: "province".
    pub noun: &'static str,
    ids: Arc<Grid<u16>>,
    by_id: Vec<Option<Region>>,
}

impl Regions {
    /// `by_id` has `None` for an id that is no region, such as that of cells which belong to none.
    pub fn new(noun: &'static str, ids: Arc<Grid<u16>>, by_id: Vec<Option<Region>>) -> Self {
        Self { noun, ids, by_id }
    }

    pub fn ids(&self) -> &Grid<u16> {
        &self.ids
    }

    pub fn get(&self, id: RegionId) -> Option<&Region> {
        self.by_id.get(id.index())?.as_ref()
    }

    pub fn at(&self, cell: Cell) -> Option<(RegionId, &Region)> {
        let id = RegionId(self.ids[cell]);
        Some((id, self.get(id)?))
    }

    pub fn iter(&self) -> impl Iterator<Item = (RegionId, &Region)> {
        self.all_ids().filter_map(|id| Some((id, self.get(id)?)))
    }

    /// The regions whose id is `text` or whose name holds it, the closest matches first.
    pub fn search(&self, text: &str) -> Vec<(RegionId, &Region)> {
        let (number, wanted) = (text.parse().ok().map(RegionId), words::typed(text));
        let rank = |id: RegionId, region: &Region| match number {
            Some(number) if number == id => Some((false, 0)),
            _ => words::closeness(&region.name, &wanted),
        };
        let mut found: Vec<_> =
            self.iter().filter_map(|(id, region)| Some((rank(id, region)?, (id, region)))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, found)| found).collect()
    }

    /// Every id from 0 to the highest, whether or not it is a region.
    pub(super) fn all_ids(&self) -> impl Iterator<Item = RegionId> {
        (0..=u16::MAX).take(self.by_id.len()).map(RegionId)
    }
}
