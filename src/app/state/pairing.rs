//! Two maps that are being compared.

use std::sync::Arc;

use super::tab::{Tab, TabId};
use crate::app::job::{Derived, Job};
use crate::document::Layer;
use crate::error::Error;
use crate::grid::Cell;
use crate::query::{Change, Comparison, Difference, changes};

pub struct Pairing {
    /// Before and after.
    pub sides: [TabId; 2],
    /// The layer whose differences are marked.
    pub layer: String,
    pub marked: bool,
    /// The share of the width at which the one map gives way to the other, if they lie on each other.
    pub swipe: Option<f32>,
    pub error: Option<Error>,
    /// How many times "Next difference" has been used.
    visited: usize,
    difference: Derived<([u64; 2], String), Difference>,
    summary: Derived<[u64; 2], Vec<Change>>,
}

pub enum PairingChange {
    Layer(String),
    Marked(bool),
    Swipe(Option<f32>),
    NextDifference,
}

impl Pairing {
    /// Compares the layer that the eye is on: the view's answer, or else the base.
    pub fn new(sides: [TabId; 2], front: &Tab) -> Self {
        let base = front.figure.layers.layers.first().map(|base| &base.id);
        let layer = front.figure.answer.as_ref().or(base).cloned().unwrap_or_default();
        let (difference, summary) = Default::default();
        Self { sides, layer, marked: true, swipe: None, error: None, visited: 0, difference, summary }
    }

    /// Returns the place to go to, if the change asks for one.
    pub fn change(&mut self, change: PairingChange) -> Option<Cell> {
        match change {
            PairingChange::Layer(layer) => (self.layer, self.marked, self.visited) = (layer, true, 0),
            PairingChange::Marked(marked) => self.marked = marked,
            PairingChange::Swipe(share) => self.swipe = share.map(|share| share.clamp(0.02, 0.98)),
            PairingChange::NextDifference => {
                self.visited += 1;
                let places = &self.difference()?.places;
                return Some(places[(self.visited - 1).checked_rem(places.len())?]);
            }
        }
        None
    }

    pub fn update(&mut self, ctx: &egui::Context, sides: [&Tab; 2]) {
        let (revisions, documents) =
            (sides.map(|tab| tab.revision), || sides.map(|tab| tab.document.clone()));
        let compared = self.difference.update(ctx, (revisions, self.layer.clone()), || {
            let ([before, after], layer) = (documents(), self.layer.clone());
            move |progress: &_| Ok(Comparison::new(&before, &after, &layer, progress)?.difference())
        });
        if let Some(outcome) = compared {
            self.error = outcome.err();
        }
        self.summary.update(ctx, revisions, || {
            let [before, after] = documents();
            move |progress: &_| changes(&before, &after, progress)
        });
    }

    /// Never that of an earlier pair of documents, whose mask may not fit these.
    pub fn difference(&self) -> Option<&Difference> {
        self.difference.current()
    }

    pub fn summary(&self) -> Option<&[Change]> {
        self.summary.current().map(Vec::as_slice)
    }

    pub fn layers(&self) -> &[Arc<Layer>] {
        self.difference().filter(|_| self.marked).map_or(&[], |difference| &difference.layers)
    }

    pub fn job(&self) -> Option<&Job<Difference>> {
        self.difference.job()
    }

    pub fn is_busy(&self) -> bool {
        self.job().is_some() || self.summary.job().is_some()
    }

    pub fn rest(&mut self) {
        self.difference.rest();
        self.summary.rest();
    }
}
