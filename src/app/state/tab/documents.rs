//! From one document of a tab to the next: other settings, an edit, a reload.

use std::sync::Arc;

use super::{Tab, unique_number};
use crate::app::request::{Request, Requests};
use crate::app::state::{EditStep, Inspection, Loading};
use crate::app::stored::PinBoard;
use crate::document::{Document, Plan, Settings};
use crate::game::Cache;

impl Tab {
    /// The settings as the controls show them: a change counts from the moment that it is asked for.
    pub fn wanted_settings(&self) -> &Settings {
        self.loading.as_ref().map_or(&self.settings, |loading| &loading.settings)
    }

    pub fn change_settings<'a>(
        &mut self,
        ctx: &egui::Context,
        changes: impl IntoIterator<Item = (&'a str, String)>,
    ) {
        let mut settings = self.wanted_settings().clone();
        changes.into_iter().for_each(|(id, value)| settings.set(id, value));
        if settings != *self.wanted_settings() {
            let (source, cache) =
                self.loading.as_ref().map_or((&self.source, &self.cache), |next| (&next.source, &next.cache));
            self.loading = Some(Loading::start(ctx, source.clone(), settings, cache.clone()));
        }
    }

    pub fn edit(&mut self, ctx: &egui::Context, step: EditStep) {
        let settings = self.wanted_settings().clone();
        let next = self.history.take(step, &self.document, &settings);
        self.change_settings(ctx, next.map(|value| (Plan::SETTING, value)));
    }

    /// Reads the files afresh.
    pub fn reload(&mut self, ctx: &egui::Context) {
        self.loading =
            Some(Loading::start(ctx, self.source.clone(), self.wanted_settings().clone(), Cache::default()));
    }

    /// Takes in what has been loaded. Returns false if the tab has no map to keep.
    pub fn collect(&mut self, pins: &mut PinBoard, requests: &mut Requests) -> bool {
        let Some(loading) = self.loading.take() else { return true };
        match loading.job.poll() {
            Some(Ok(document)) => {
                if loading.source != self.source {
                    pins.carry_over(&self.source, &loading.source);
                }
                if loading.unasked {
                    self.follower.succeeded();
                    requests.push(Request::Say(format!(
                        "Reloaded {}, which changed on disk",
                        loading.source.short_name()
                    )));
                }
                (self.source, self.settings, self.cache) = (loading.source, loading.settings, loading.cache);
                self.is_preview = false;
                self.show(document);
            }
            Some(Err(error)) if loading.unasked => self.follower.failed(error.cause()),
            Some(Err(error)) => {
                requests.fail(format!("Could not open {}", loading.source.short_name()), error)
            }
            None => {
                // A finished map is never swapped for a preview: the load may yet fail.
                if let Some(preview) = loading.job.progress.take_preview().filter(|_| self.is_preview) {
                    self.show(preview);
                }
                self.loading = Some(loading);
            }
        }
        !self.is_preview || self.loading.is_some()
    }

    /// Swaps the document, keeping the camera, the layers and the pinned cell as far as they still apply.
    fn show(&mut self, document: Document) {
        self.view.carry_over(&self.document, &document);
        self.drawn_view.carry_over(&self.document, &document);
        let same_size = document.geometry.size == self.document.geometry.size;
        for inspection in [&mut self.hovered, &mut self.pinned] {
            *inspection =
                inspection.take().filter(|_| same_size).map(|old| Inspection::new(&document, old.cell));
        }
        if !same_size {
            self.navigator.fit();
            self.search.clear_result();
            self.ruler = None;
        }
        self.selection = self.selection.on(&document);
        (self.document, self.revision) = (Arc::new(document), unique_number());
    }
}
