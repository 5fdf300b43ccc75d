//! "My games": the saves, maps and mods on this machine.

use std::path::PathBuf;

use super::Host;
use super::job::{Derived, Job};
use crate::game::{Habitat, Machine};
use crate::games::{Listing, Scan};
use crate::input::is_in_cloud;

#[derive(Default)]
pub struct Library {
    listings: Derived<(Vec<PathBuf>, u32), Vec<Listing>>,
    scans: u32,
}

impl Library {
    /// Scans in the background when first called, when the user's `folders` change, and after `rescan`.
    pub fn update(&mut self, ctx: &egui::Context, host: &Host, folders: &[PathBuf]) {
        let prepare = || {
            let (machine, folders) = (host.machine.clone(), folders.to_vec());
            move |progress: &_| {
                Scan::new(is_in_cloud, progress)
                    .everywhere(&machine.unwrap_or_else(Machine::detect), &folders)
            }
        };
        self.listings.update(ctx, (folders.to_vec(), self.scans), prepare);
    }

    pub fn rescan(&mut self) {
        self.scans += 1;
    }

    pub fn listings(&self) -> &[Listing] {
        self.listings.value.as_deref().unwrap_or_default()
    }

    pub fn job(&self) -> Option<&Job<Vec<Listing>>> {
        self.listings.job()
    }

    pub fn rest(&mut self) {
        self.listings.rest();
    }
}

pub fn steam_installation(host: &Host, app: u32) -> Option<PathBuf> {
    host.machine.clone().unwrap_or_else(Machine::detect).folders(Habitat::Steam(app)).into_iter().next()
}
