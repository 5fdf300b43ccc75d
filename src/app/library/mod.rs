//! "My games": the saves, maps and mods on this machine.

mod places;

use std::collections::HashSet;
use std::path::PathBuf;

use super::Host;
use super::job::{Derived, Job};
use crate::games::{GAMES, Listing, scan};
use places::Places;
pub use places::steam_installation;

/// Deep enough for a scenario inside a mod inside an expansion.
const DEPTH: usize = 5;

#[derive(Default)]
pub struct Library {
    listings: Derived<(Vec<PathBuf>, u32), Vec<Listing>>,
    scans: u32,
}

impl Library {
    /// Scans in the background when first called, when the user's `folders` change, and after `rescan`.
    pub fn update(&mut self, ctx: &egui::Context, host: &Host, folders: &[PathBuf]) {
        let prepare = || {
            let (host, folders) = (host.clone(), folders.to_vec());
            move |progress: &_| {
                let places = Places::of(&host);
                let usual = GAMES
                    .iter()
                    .flat_map(|game| game.habitats())
                    .flat_map(|&habitat| places.folders(habitat));
                let mut listings = Vec::new();
                for folder in usual.chain(folders) {
                    listings.extend(scan(&folder, DEPTH, progress)?);
                }
                // Steam's folders are linked from several places.
                let mut seen = HashSet::new();
                listings.retain(|listing: &Listing| {
                    seen.insert(listing.path.canonicalize().unwrap_or(listing.path.clone()))
                });
                listings.sort_by_key(|listing| std::cmp::Reverse(listing.modified));
                Ok(listings)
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
