//! The regions that the user has picked out.

use std::collections::BTreeMap;

use crate::document::{Document, RegionId};
use crate::render::highlight::{Segment, region_outline};

/// Each selected region, with its outline.
#[derive(Default)]
pub struct Selection(BTreeMap<RegionId, Vec<Segment>>);

impl Selection {
    pub fn toggle(&mut self, document: &Document, id: RegionId) {
        if self.0.remove(&id).is_none()
            && let Some(regions) = document.regions.as_ref().filter(|regions| regions.get(id).is_some())
        {
            self.0.insert(id, region_outline(regions, id));
        }
    }

    /// The same regions, as far as `document` has them.
    pub fn on(&self, document: &Document) -> Self {
        let mut selection = Self::default();
        self.0.keys().for_each(|&id| selection.toggle(document, id));
        selection
    }

    pub fn contains(&self, id: RegionId) -> bool {
        self.0.contains_key(&id)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn outlines(&self) -> impl Iterator<Item = &Vec<Segment>> {
        self.0.values()
    }

    /// The ids in order with spaces between, as a game's own lists have them.
    pub fn ids_text(&self) -> String {
        self.0.keys().map(|id| id.0.to_string()).collect::<Vec<_>>().join(" ")
    }
}
