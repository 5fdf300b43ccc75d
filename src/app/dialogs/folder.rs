//! Choosing among the maps in a folder.

use std::path::PathBuf;

use egui::{RichText, Ui};

use super::buttons_ui;
use crate::app::job::Job;
use crate::app::panels::listings_ui;
use crate::app::request::{Purpose, Request, Requests};
use crate::error::Error;
use crate::games::{Listing, scan};
use crate::input::Source;

/// Games keep saves in a folder for each player or kind of game.
const DEPTH: usize = 3;

pub struct FolderDialog {
    folder: PathBuf,
    /// Why the folder did not open as a map: the answer if it holds none.
    refusal: Error,
    job: Option<Job<Vec<Listing>>>,
    listings: Vec<Listing>,
}

impl FolderDialog {
    pub fn new(ctx: &egui::Context, folder: PathBuf, refusal: Error) -> Self {
        let scanned = folder.clone();
        Self {
            folder,
            refusal,
            job: Some(Job::spawn(ctx, move |progress| scan(&scanned, DEPTH, progress))),
            listings: Vec::new(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let name = Source::Path(self.folder.clone()).short_name();
        if let Some(outcome) = self.job.as_ref().and_then(Job::poll) {
            (self.listings, self.job) = (outcome.unwrap_or_default(), None);
            if self.listings.is_empty() {
                requests.fail(format!("Could not open {name}"), self.refusal.clone());
                ui.close();
            }
        }
        ui.set_width(820.0);
        ui.heading(format!("Maps in {name}"));
        ui.label(
            RichText::new(if self.is_busy() {
                "Looking…"
            } else {
                "The newest is first. Click one to open it."
            })
            .weak(),
        );
        if let Some(listing) = listings_ui(ui, &self.listings.iter().collect::<Vec<_>>()) {
            requests.open(Source::Path(listing.path.clone()));
            ui.close();
        }
        buttons_ui(ui, "Cancel", |ui| {
            if ui.button("Add to My games").clicked() {
                requests.push(Request::Picked(Purpose::AddFolder, self.folder.clone()));
                ui.close();
            }
        });
    }
}
