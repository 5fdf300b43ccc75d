//! Writing pictures and tables, in the background.

use std::path::PathBuf;

use crate::app::App;
use crate::app::job::Job;
use crate::cli::Recipe;
use crate::games::Destination;
use crate::render::{Export, Picture, Raster, encode_png};

impl App {
    /// With no `path`, the picture goes to the clipboard.
    pub(super) fn export_picture(&mut self, export: Export, path: Option<PathBuf>, ctx: &egui::Context) {
        let Some(tab) = self.tabs.front() else { return };
        let (document, view, open, clipboard) =
            (tab.document.clone(), tab.view.clone(), self.open_files(), ctx.clone());
        let extras = tab.extras.0.clone();
        self.chores.push(Job::spawn(ctx, move |progress| {
            let image =
                export.draw(&document, &Raster::new(Picture::new(&document, &view, &extras, progress)?))?;
            progress.check()?;
            let Some(path) = path else {
                clipboard.copy_image(image);
                return Ok("Picture copied to the clipboard".into());
            };
            let png = encode_png(&image)?;
            progress.check()?;
            Destination::picture(&path).confirmed(true).in_use(&open).write(&png)?;
            Ok(format!("Saved {}", path.display()))
        }));
    }

    pub(super) fn export_bytes(&mut self, bytes: Vec<u8>, path: PathBuf, ctx: &egui::Context) {
        let open = self.open_files();
        self.chores.push(Job::spawn(ctx, move |_| {
            Destination::file(&path)
                .confirmed(true)
                .in_use(&open)
                .write(&bytes)
                .map(|()| format!("Saved {}", path.display()))
        }));
    }

    pub(super) fn copy_recipe(&mut self, export: &Export) {
        let Some(tab) = self.tabs.front() else { return };
        let pairing = self.tabs.pairing.as_ref().filter(|pairing| !pairing.layers().is_empty());
        let recipe = Recipe {
            source: &tab.source,
            settings: &tab.settings,
            document: &tab.document,
            view: &tab.view,
            export,
            condition: tab.search.found().map(|_| tab.search.condition.as_str()),
            against: self
                .tabs
                .partner()
                .zip(pairing)
                .map(|(other, pairing)| (&other.source, &other.settings, pairing.layer.as_str())),
        };
        self.requests.copy(recipe.command());
    }

    fn open_files(&self) -> Vec<PathBuf> {
        self.tabs.iter().flat_map(|tab| tab.document.files.clone()).collect()
    }

    pub(super) fn collect_exports(&mut self) {
        self.chores.retain(|job| {
            match job.poll() {
                None => return true,
                Some(Ok(message)) => self.panels.message = message,
                Some(Err(error)) => self.requests.fail("Could not export", error),
            }
            false
        });
    }
}
