//! Finding the maps in a folder.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{GAMES, detect};
use crate::document::Progress;
use crate::error::Result;
use crate::game::{Confidence, Probe};
use crate::input::{Files, has_extension};

/// A scan of one folder gives up after this many files and folders, the nearest first.
const MOST_ENTRIES: usize = 100_000;

/// A save, map or mod on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub path: PathBuf,
    pub game: &'static str,
    pub modified: Option<SystemTime>,
}

/// The maps in `folder` and up to `depth` folders below it, the newest first. A folder that is a map
/// itself is listed and not entered.
pub fn scan(folder: &Path, depth: usize, progress: &Progress) -> Result<Vec<Listing>> {
    let (mut found, mut entered, mut looked_at) = (Vec::new(), HashSet::new(), 0);
    let mut queue = VecDeque::from([(folder.to_owned(), 0)]);
    while let Some((path, level)) = queue.pop_front() {
        progress.check()?;
        let is_folder = path.is_dir();
        // Symbolic links can lead in a circle.
        if is_folder && !path.canonicalize().is_ok_and(|real| entered.insert(real)) {
            continue;
        }
        let worth_a_look = is_folder || GAMES.iter().any(|game| has_extension(&path, game.extensions()));
        if let Some(listing) = worth_a_look.then(|| listing(&path)).flatten() {
            found.push(listing);
        } else if is_folder && level <= depth {
            let is_hidden = |path: &PathBuf| {
                path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
            };
            let children = Files::default().list(&path).into_iter().filter(|path| !is_hidden(path));
            let before = queue.len();
            queue.extend(children.take(MOST_ENTRIES - looked_at).map(|child| (child, level + 1)));
            looked_at += queue.len() - before;
        }
    }
    found.sort_by_key(|listing| std::cmp::Reverse(listing.modified));
    Ok(found)
}

fn listing(path: &Path) -> Option<Listing> {
    let (game, confidence) = detect(&Probe::new(path, &Files::default()).ok()?)?;
    let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
    (confidence > Confidence::Related).then(|| Listing {
        path: path.to_owned(),
        game: game.title(),
        modified,
    })
}
