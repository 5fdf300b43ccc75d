//! Finding the maps in a folder.

use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{GAMES, detect};
use crate::document::Progress;
use crate::error::Result;
use crate::game::{Confidence, Game, Machine, Probe};
use crate::input::{Files, has_extension, identity, is_in_cloud};

/// A scan of one folder gives up after this many files and folders, the nearest first.
const MOST_ENTRIES: usize = 100_000;
/// Deep enough for a scenario inside a mod inside an expansion.
const USUAL_DEPTH: usize = 5;

/// A save, map or mod on disk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub path: PathBuf,
    pub game: &'static str,
    pub modified: Option<SystemTime>,
    /// A few words on a save, such as "Romans, 3000 BC".
    pub about: Option<String>,
    /// The file is kept online only. Reading it would download it, so its game is told by its name and place.
    pub in_cloud: bool,
}

/// The maps in `folder` and up to `depth` folders below it, the newest first. A folder that is a map
/// itself is listed and not entered.
pub fn scan(folder: &Path, depth: usize, progress: &Progress) -> Result<Vec<Listing>> {
    let mut scan = Scan::new(is_in_cloud, progress);
    scan.folder(folder, depth, None)?;
    Ok(scan.listings())
}

/// A search of several folders, which lists each map once.
pub struct Scan<'a> {
    is_in_cloud: fn(&Path) -> bool,
    progress: &'a Progress,
    found: Vec<Listing>,
    /// Steam's folders are linked from several places, and one game's folder may hold another's.
    listed: HashSet<String>,
}

impl<'a> Scan<'a> {
    /// No file for which `is_in_cloud` holds is read.
    pub fn new(is_in_cloud: fn(&Path) -> bool, progress: &'a Progress) -> Self {
        Self { is_in_cloud, progress, found: Vec::new(), listed: HashSet::new() }
    }

    /// Every game's usual places on `machine`, and the user's own `folders`.
    pub fn everywhere(mut self, machine: &Machine, folders: &[PathBuf]) -> Result<Vec<Listing>> {
        let mut seen = HashSet::new();
        for &game in GAMES {
            let usual = game.habitats().iter().flat_map(|&habitat| machine.folders(habitat));
            for folder in usual.filter(|folder| seen.insert(identity(folder))) {
                self.folder(&folder, USUAL_DEPTH, Some(game))?;
            }
        }
        folders.iter().try_for_each(|folder| self.folder(folder, USUAL_DEPTH, None))?;
        Ok(self.listings())
    }

    fn folder(&mut self, folder: &Path, depth: usize, owner: Option<&dyn Game>) -> Result<()> {
        let (mut entered, mut looked_at) = (HashSet::new(), 0);
        let mut queue = VecDeque::from([(folder.to_owned(), 0)]);
        while let Some((path, level)) = queue.pop_front() {
            self.progress.check()?;
            let is_folder = path.is_dir();
            // Symbolic links can lead in a circle.
            if is_folder && !entered.insert(identity(&path)) {
                continue;
            }
            let worth_a_look = is_folder || GAMES.iter().any(|game| has_extension(&path, game.extensions()));
            if let Some(listing) = worth_a_look.then(|| self.listing(&path, is_folder, owner)).flatten() {
                if self.listed.insert(identity(&path)) {
                    self.found.push(listing);
                }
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
        Ok(())
    }

    fn listing(&self, path: &Path, is_folder: bool, owner: Option<&dyn Game>) -> Option<Listing> {
        let in_cloud = !is_folder && (self.is_in_cloud)(path);
        let (game, about) = if in_cloud {
            (title_by_name(path, owner)?, None)
        } else {
            // A game may look at a file's neighbours too.
            let files = Files::leaving_unread(self.is_in_cloud);
            let probe = Probe::new(path, &files).ok()?;
            let (game, _) = detect(&probe).filter(|&(_, confidence)| confidence > Confidence::Related)?;
            (game.title_for(&probe), game.describe(&probe))
        };
        let modified = path.metadata().and_then(|metadata| metadata.modified()).ok();
        Some(Listing { path: path.to_owned(), game, modified, about, in_cloud })
    }

    fn listings(mut self) -> Vec<Listing> {
        self.found.sort_by_key(|listing| std::cmp::Reverse(listing.modified));
        self.found
    }
}

/// The game of a file that must stay unread. Several games share an extension; the folder's `owner` wins.
fn title_by_name(path: &Path, owner: Option<&dyn Game>) -> Option<&'static str> {
    let title = |game: &dyn Game| has_extension(path, game.map_extensions()).then(|| game.title());
    let titles: Vec<_> = GAMES.iter().filter_map(|&game| title(game)).collect();
    owner.and_then(title).or(match titles[..] {
        [] => None,
        [only] => Some(only),
        _ => Some("Unknown until opened"),
    })
}
