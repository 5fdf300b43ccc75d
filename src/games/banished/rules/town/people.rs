//! How old people are, where they stand, and where they can walk.

use std::collections::BTreeMap;

use crate::games::banished::ground::cell_under;
use crate::games::banished::town::{Citizen, Entity, Town};
use crate::grid::Cell;

impl Citizen {
    /// People age five years in one of the calendar.
    pub fn shown_age(&self) -> i32 {
        (self.age * 5.0) as i32
    }

    /// A child's stored profession is already `laborer`.
    pub fn is_child(&self) -> bool {
        self.age < 2.0
    }
}

pub fn cell_of(town: &Town, entity: &Entity) -> Option<Cell> {
    let [x, y] = entity.position?;
    cell_under(town.heights.side(), x, y)
}

/// The walking region in which most people stand.
pub fn home_region(town: &Town) -> Option<u16> {
    let mut counts = BTreeMap::new();
    for cell in town.citizens().filter_map(|(entity, _)| cell_of(town, entity)) {
        *counts.entry(town.cells[cell].region).or_insert(0) += 1;
    }
    counts
        .into_iter()
        .filter(|&(region, _)| region != 0)
        .max_by_key(|&(_, count)| count)
        .map(|(region, _)| region)
}
