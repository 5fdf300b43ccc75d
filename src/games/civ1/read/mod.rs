//! From files to a [`World`]: which file is which, and where its partner is.

mod compression;
mod map;
mod picture;
mod save;
pub mod terrain_file;

use std::path::{Path, PathBuf};

use super::world::{Map, Save, World};
use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::input::{Entry, Files, has_extension};

/// The largest .MAP, .PIC or .SVE that is read. Real ones stay under 40 KiB.
const MAX_FILE_BYTES: u64 = 256 << 10;

/// The two halves of a saved game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A .MAP, or any .PIC.
    Picture,
    /// A .SVE.
    Save,
    /// A .cos: the CivOne remake's own format, which is not read.
    Remake,
}

impl FileKind {
    /// Goes by content. The extension only claims a damaged or unread file, so that it gets a precise error.
    pub fn of(path: &Path, entry: Entry, head: &[u8]) -> Option<Self> {
        let Entry::File { length: length @ 1.. } = entry else { return None };
        if has_extension(path, &["cos"]) {
            Some(Self::Remake)
        } else if picture::has_signature(head) {
            Some(Self::Picture)
        } else if save::is_one(length, head) || has_extension(path, &["sve"]) {
            Some(Self::Save)
        } else if picture::starts_with_block(head) && has_extension(path, &["map", "pic"]) {
            Some(Self::Picture)
        } else {
            None
        }
    }
}

/// Whether the picture at `path` is a whole map, and not artwork.
pub fn holds_map(files: &Files, path: &Path) -> bool {
    files.head(path, MAX_FILE_BYTES).and_then(|bytes| map::parse(&bytes)).is_ok()
}

/// Reads the file at `path` and its partner, with a warning if the partner had to be left out.
pub fn world(files: &Files, path: &Path, kind: FileKind) -> Result<(World, Vec<Diagnostic>)> {
    match kind {
        FileKind::Picture => {
            let map = read_map(files, path)?;
            match partner(files, path, "SVE").map(|partner| read_save(files, &partner)).transpose() {
                Ok(save) => Ok((World { map, save }, Vec::new())),
                Err(error) => Ok((World { map, save: None }, vec![ignored(&error)])),
            }
        }
        FileKind::Save => {
            let save = read_save(files, path)?;
            let map = read_map(files, &partner(files, path, "MAP").ok_or_else(|| missing_map(path))?)?;
            Ok((World { map, save: Some(save) }, Vec::new()))
        }
        FileKind::Remake => {
            Err(Error::invalid("this is a save of CivOne, the remake, and .cos files are not read")
                .hint("Open a .MAP and .SVE pair, as the original game saves them."))
        }
    }
}

/// The .SVE beside the .MAP at `path`.
pub fn save_beside(files: &Files, path: &Path) -> Option<Save> {
    read_save(files, &partner(files, path, "SVE")?).ok()
}

fn read_map(files: &Files, path: &Path) -> Result<Map> {
    map::parse(&files.read(path, MAX_FILE_BYTES)?).map_err(|error| error.in_file(path))
}

fn read_save(files: &Files, path: &Path) -> Result<Save> {
    save::parse(&files.read(path, MAX_FILE_BYTES)?).map_err(|error| error.in_file(path))
}

/// The file beside `path` with the same stem and this extension, in any letter case. Of several, one
/// whose stem is spelt exactly alike wins.
fn partner(files: &Files, path: &Path, extension: &str) -> Option<PathBuf> {
    files
        .spellings(&path.with_extension(extension))
        .into_iter()
        .filter(|other| other != path)
        .min_by_key(|other| other.file_stem() != path.file_stem())
}

fn missing_map(path: &Path) -> Error {
    let wanted = path.with_extension("MAP");
    let name = wanted.file_name().unwrap_or_default().display();
    Error::invalid(format!("its partner {name} is missing, and a .SVE holds no terrain"))
        .hint(format!("Copy {name} from the game's folder to the same place."))
}

fn ignored(error: &Error) -> Diagnostic {
    let cause = error.cause();
    Diagnostic::warning(format!("The .SVE was ignored, so there are no units, fog or city names. {cause}."))
}
