//! What a tab works out from its document while it is on the screen.

use std::sync::Arc;

use super::Tab;
use crate::app::job::Derived;
use crate::app::state::hand::Grip;
use crate::app::stored::{Preferences, Worlds};
use crate::document::{Ghost, Layer, Tool};
use crate::error::{Error, ErrorKind};
use crate::render::{LayerStack, Theme};

impl Tab {
    /// Keeps all that is derived in step, for a map on the screen. Returns what failed.
    pub fn derive(
        &mut self,
        ctx: &egui::Context,
        preferences: &Preferences,
        worlds: &Worlds,
        differences: &[Arc<Layer>],
    ) -> Vec<(&'static str, Error)> {
        let (document, revision) = (self.document.clone(), self.revision);
        let legends = self.map.get_mut().legends();
        let heat = legends.iter().find(|legend| legend.heat.is_some()).map(|legend| legend.id.as_str());
        self.search.update(ctx, &document, revision, heat);
        self.hovered.update(ctx, &document, revision, self.pointer.map(|pointer| pointer.cell));
        self.inspected.update(ctx, &document, revision, self.selected);
        self.derive_ghost(ctx);
        self.derive_guide();

        self.figure.extras = [self.search.layers(), differences].concat();
        self.figure.pins = worlds.pins_on(&document);
        self.figure.projection = self.navigator.projection();
        (self.figure.grid, self.figure.values) = (preferences.grid_lines, preferences.cell_values);
        self.figure.theme = if ctx.theme() == egui::Theme::Dark { Theme::Dark } else { Theme::Light };
        let mut failures =
            Vec::from_iter(self.derive_picture(ctx).map(|it| ("Could not draw the layer", it)));

        // The picture comes first.
        if self.map.get_mut().job().is_none() && !self.is_preview {
            let reviewed = self.review.update(ctx, &document, revision);
            failures.extend(reviewed.err().map(|error| ("Could not check the map", error)));
        }
        let tabled = self.tables.update(ctx, &document, revision);
        failures.extend(tabled.err().map(|error| ("Could not work out the table", error)));
        match self.history.update(ctx, &self.opened, &document) {
            Some(Err(error)) => {
                self.history.is_open = false;
                failures.push(("Could not read the other saves", error));
            }
            // The last save's subject has room for all that grows.
            Some(Ok(())) if self.navigator.position().is_none() => {
                let last = self.history.timeline().and_then(|saves| saves.last());
                last.into_iter().for_each(|save| self.navigator.frame(save.subject));
            }
            _ => {}
        }
        failures
    }

    fn derive_picture(&mut self, ctx: &egui::Context) -> Option<Error> {
        let map = self.map.get_mut();
        let Err(error) = map.update(ctx, &self.figure)? else {
            if map.job().is_none() {
                self.drawn = self.figure.layers.clone();
            }
            return None;
        };
        // If these layers were drawn before, it is the settings that made one slow or wrong.
        self.figure.layers = if self.figure.layers == self.drawn && error.kind() == ErrorKind::Cancelled {
            LayerStack::of(&self.document, self.document.default_base().as_slice())
        } else {
            self.drawn.clone()
        };
        Some(error)
    }

    fn derive_guide(&mut self) {
        let (wanted, layers) = (self.tool().and_then(|(tool, _)| tool.guide), &mut self.figure.layers);
        if let Some(old) = self.guide.take_if(|old| Some(*old) != wanted) {
            layers.layers.retain(|layer| layer.id != old);
        }
        if let Some(layer) = wanted.and_then(|id| self.document.layer(id).ok())
            && self.guide.is_none()
            && !layers.shows(&layer.id)
        {
            layers.toggle(&self.document, layer);
            self.guide = wanted;
        }
    }

    fn derive_ghost(&mut self, ctx: &egui::Context) {
        let stroke = |(tool, grip): (&Tool, &Grip)| {
            Some((
                tool.clone(),
                grip.picks_source(tool),
                grip.stroke(tool, self.pointer, &self.document.geometry)?,
            ))
        };
        match self.tool().and_then(stroke) {
            Some((_, true, stroke)) => {
                self.ghost = Derived::default();
                let lines = vec!["Drag over what you want to copy".into()];
                self.ghost.value = Some(Ghost { area: stroke.cells, lines, ..Ghost::default() });
            }
            Some((tool, false, stroke)) => {
                let key = (self.revision, tool.id, stroke.clone());
                if let Some(Err(error)) = self.ghost.update(ctx, key, || move |_: &_| Ok(tool.ghost(&stroke)))
                {
                    self.ghost.value = Some(Ghost::refused(error.sentences()));
                }
            }
            None => self.ghost = Derived::default(),
        }
    }

    /// Stops work that only matters while the map is on the screen.
    pub fn rest(&mut self) {
        self.map.get_mut().rest();
        (self.pointer, self.hovered, self.inspected, self.ghost) = Default::default();
        self.review.rest();
        self.tables.rest();
        self.search.rest();
        self.history.rest();
        self.navigator.land();
    }
}
