//! What stays and what goes when a tab gets another document.

use std::cell::RefCell;
use std::sync::Arc;

use super::{Tab, unique_number};
use crate::app::state::hand::Hand;
use crate::app::state::tables::Sheet;
use crate::document::{Document, Role};

impl Tab {
    /// Swaps the document, keeping the camera, the layers and the selection as far as they still apply.
    pub fn show(&mut self, document: Document) {
        let old = std::mem::replace(&mut self.document, Arc::new(document));
        let new = self.document.clone();
        (self.figure.document, self.revision) = (new.clone(), unique_number());
        self.figure.layers.carry_over(&old, &new);
        self.drawn.carry_over(&old, &new);
        self.picked = self.picked.on(&new);
        self.carry_view_over(&old, &new);

        let is_resized = old.geometry.size != new.geometry.size;
        let is_another = is_resized || (old.world != new.world && !self.is_preview);
        if is_another {
            self.forget_the_map();
        }
        if is_another || self.tool().is_none() && self.hand.grip().is_some() {
            self.hand = Hand::Inspect;
        }
        let sees_otherwise = self.is_preview || old.explored.is_some() != new.explored.is_some();
        if is_resized || ((is_another || sees_otherwise) && self.navigator.position().is_none()) {
            self.frame();
        }
    }

    fn carry_view_over(&mut self, old: &Document, new: &Document) {
        let [before, now] = [old, new].map(|document| document.view(self.view?).ok());
        // A leading view that was not there before answers what has just been added, such as a save.
        let arrived = new.views.first().filter(|first| now.is_none() || old.view(first.id).is_err());
        if let Some(view) = arrived {
            return self.use_view(view);
        }
        let Some((before, now)) = before.zip(now) else { return };
        for layer in now.layers.iter().filter(|id| !before.layers.contains(id)).flat_map(|id| new.layer(id)) {
            if !self.figure.layers.shows(&layer.id) {
                self.figure.layers.toggle(new, layer);
            }
        }
        for layer in before.layers.iter().filter(|id| !now.layers.contains(id)).flat_map(|id| new.layer(id)) {
            if layer.role == Role::Overlay && self.figure.layers.shows(&layer.id) {
                self.figure.layers.toggle(new, layer);
            }
        }
        if self.figure.answer == before.answer {
            self.figure.answer = now.answer.clone();
        }
        if before.table != now.table && self.tables.open == Sheet::of_view(before) {
            self.tables.use_view(now);
        }
    }

    /// Drops all that speaks of the cells of a map that has gone.
    fn forget_the_map(&mut self) {
        (self.pointer, self.selected) = (None, None);
        (self.hovered, self.inspected, self.ghost, self.review) = Default::default();
        self.map = RefCell::default();
        self.pending.clear();
        self.tables.forget_rows();
        self.search.clear_result();
    }
}
