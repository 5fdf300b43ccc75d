//! What a load saw on the disk, so that a change can be noticed later.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{Files, or_here};

/// A question that a loader put to the disk.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Look {
    At(PathBuf),
    For { folder: PathBuf, name: String },
    Listing(PathBuf),
}

impl Look {
    pub fn path(&self) -> PathBuf {
        match self {
            Self::At(path) | Self::Listing(path) => path.clone(),
            Self::For { folder, name } => folder.join(name),
        }
    }

    /// The answer now.
    pub fn stamp(&self) -> Stamp {
        let disk = Files::default();
        match self {
            Self::At(path) => Stamp::of(path),
            Self::For { folder, name } => {
                disk.search(folder, name).as_deref().map_or(Stamp::Absent, Stamp::of)
            }
            Self::Listing(folder) => Stamp::of_listing(&disk.paths_in(folder)),
        }
    }
}

/// Enough of a file or folder to tell that it has changed, taken without opening any file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    Absent,
    File {
        length: u64,
        modified: Option<SystemTime>,
    },
    Folder,
    /// A hash of the names in a folder, whose date FAT and network drives do not keep.
    Listing(u64),
    /// Reading failed, as it does while a game has the file locked. No stamp taken later equals this.
    Unreadable,
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        match fs::metadata(or_here(path)) {
            Ok(found) if found.is_dir() => Self::Folder,
            Ok(found) => Self::File { length: found.len(), modified: found.modified().ok() },
            Err(_) => Self::Absent,
        }
    }

    pub(super) fn of_listing(paths: &[PathBuf]) -> Self {
        let mut hasher = DefaultHasher::new();
        paths.hash(&mut hasher);
        Self::Listing(hasher.finish())
    }
}

/// All that a result depends on, of what is on disk.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stamps(pub(super) BTreeMap<Look, Stamp>);

impl Stamps {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The paths that were read or looked for.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = self.0.keys().filter(|look| !matches!(look, Look::Listing(_)));
        files.map(Look::path).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The same files and folders, as they are now.
    pub fn again(&self) -> Self {
        Self(self.0.keys().map(|look| (look.clone(), look.stamp())).collect())
    }

    /// The files that are there, and are not as they were in `earlier`.
    pub fn changed_since<'a>(&'a self, earlier: &'a Self) -> impl Iterator<Item = PathBuf> {
        let is_new = |&(look, stamp): &(&Look, &Stamp)| {
            matches!(stamp, Stamp::File { .. }) && earlier.0.get(look) != Some(stamp)
        };
        self.0.iter().filter(is_new).map(|(look, _)| look.path())
    }

    pub fn was_unreadable(&self, path: &Path) -> bool {
        self.0.get(&Look::At(path.to_owned())) == Some(&Stamp::Unreadable)
    }

    /// Whether anything has changed that could be read in `earlier`.
    pub fn differ_in_more_than_access(&self, earlier: &Self) -> bool {
        self.0.iter().any(|(look, stamp)| {
            earlier.0.get(look).is_some_and(|old| old != stamp && *old != Stamp::Unreadable)
        })
    }
}
