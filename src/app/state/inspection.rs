//! A cell that the user is asking about, and the regions that he has picked out.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::app::job::Derived;
use crate::document::{Document, Editable, Explanation, RegionId};
use crate::error::contain_panic;
use crate::grid::Cell;
use crate::render::highlight::{Segment, rect_outline, region_outline};

pub struct Inspection {
    pub cell: Cell,
    /// "Square 54,11".
    pub place: String,
    pub explanation: Explanation,
    pub editables: Vec<Editable>,
    /// Round the cell's region if it has one, and otherwise round the cell.
    pub outline: Vec<Segment>,
}

impl Inspection {
    fn new(document: &Document, cell: Cell) -> Self {
        let asked = contain_panic(|| Ok((document.explain(cell), document.editables(cell))));
        let (explanation, editables) =
            asked.unwrap_or_else(|error| (Explanation::new(error.to_string()), Vec::new()));
        let region = document.regions.as_ref().and_then(|all| Some(region_outline(all, all.at(cell)?.0)));
        let outline = region.unwrap_or_else(|| rect_outline(cell.into()));
        Self { cell, place: document.geometry.name_of(cell), explanation, editables, outline }
    }
}

/// Worked out in the background: a game's first breakdown may prepare what all later ones share.
#[derive(Default)]
pub struct Inspecting(Derived<(u64, Cell), Inspection>);

impl Inspecting {
    pub fn update(
        &mut self,
        ctx: &egui::Context,
        document: &Arc<Document>,
        revision: u64,
        cell: Option<Cell>,
    ) {
        let Some(cell) = cell else { return *self = Self::default() };
        self.0.update(ctx, (revision, cell), || {
            let document = document.clone();
            move |_: &_| Ok(Inspection::new(&document, cell))
        });
    }

    pub fn get(&self) -> Option<&Inspection> {
        self.0.value.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.0.job().is_some()
    }
}

/// Each picked region, with its outline.
#[derive(Default)]
pub struct PickedRegions(BTreeMap<RegionId, Vec<Segment>>);

impl PickedRegions {
    pub fn toggle(&mut self, document: &Document, id: RegionId) {
        if self.0.remove(&id).is_none()
            && let Some(regions) = document.regions.as_ref().filter(|regions| regions.get(id).is_some())
        {
            self.0.insert(id, region_outline(regions, id));
        }
    }

    /// The same regions, as far as `document` has them.
    pub fn on(&self, document: &Document) -> Self {
        let mut picked = Self::default();
        self.0.keys().for_each(|&id| picked.toggle(document, id));
        picked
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
