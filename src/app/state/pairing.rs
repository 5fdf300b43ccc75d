//! Two maps side by side.

use std::sync::Arc;

use super::{Tab, TabId};
use crate::app::job::{Derived, Job};
use crate::document::Layer;
use crate::error::Error;
use crate::query::{Comparison, Difference};

pub struct Pairing {
    pub left: TabId,
    pub right: TabId,
    /// The layer whose differences are marked.
    pub layer: String,
    pub marked: bool,
    pub error: Option<Error>,
    /// How many times "Next difference" has been used.
    pub visited: usize,
    difference: Derived<(u64, u64, String), Difference>,
}

impl Pairing {
    /// Compares the heat map that `front` shows, as that is what the eye is on; failing that, its base.
    pub fn new(left: TabId, right: TabId, front: &Tab) -> Self {
        let mut legends = front.raster.value.iter().flat_map(|raster| &raster.picture.legends);
        let heat = legends.rfind(|legend| legend.heat.is_some()).map(|legend| &legend.id);
        let layer = heat.or(front.view.layers.first().map(|base| &base.id)).cloned().unwrap_or_default();
        Self { left, right, layer, marked: true, error: None, visited: 0, difference: Derived::default() }
    }

    pub fn partner_of(&self, id: TabId) -> Option<TabId> {
        [(self.left, self.right), (self.right, self.left)]
            .into_iter()
            .find(|pair| pair.0 == id)
            .map(|pair| pair.1)
    }

    pub fn update(&mut self, ctx: &egui::Context, left: &Tab, right: &Tab) {
        let prepare = || {
            let (before, after, layer) = (left.document.clone(), right.document.clone(), self.layer.clone());
            move |progress: &_| Ok(Comparison::new(&before, &after, &layer, progress)?.difference())
        };
        if let Some(outcome) =
            self.difference.update(ctx, (left.revision, right.revision, self.layer.clone()), prepare)
        {
            self.error = outcome.err();
            self.difference.value.take_if(|_| self.error.is_some());
        }
    }

    pub fn difference(&self) -> Option<&Difference> {
        self.difference.value.as_ref()
    }

    pub fn layers(&self) -> Vec<Arc<Layer>> {
        self.difference()
            .filter(|_| self.marked)
            .map(|difference| difference.layers.clone())
            .unwrap_or_default()
    }

    pub fn job(&self) -> Option<&Job<Difference>> {
        self.difference.job()
    }

    pub fn rest(&mut self) {
        self.difference.rest();
    }
}
