//! The one way that a verb or the window writes a file for the user, and the guard in front of it.

use std::path::{Component, Path, PathBuf};

use super::{GAMES, detect};
use crate::error::{Error, ErrorKind, Result};
use crate::game::Probe;
use crate::input::{Entry, Files, Stamp, behind_links, has_extension, identity, write_whole};

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Where a PNG's first chunk ends.
const PNG_HEADER: usize = 33;
/// The chunk that tells our pictures from a mod's own.
const OUR_MARK: &[u8] = b"tEXtSoftware\0Tilescope";

/// Where the user asked for a file to be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    path: PathBuf,
    is_picture: bool,
    confirmed: bool,
    in_use: Vec<PathBuf>,
    written: Vec<Written>,
}

/// A file as Tilescope left it. While it is unchanged, it is no game's, whatever it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    identity: String,
    stamp: Stamp,
}

impl Written {
    fn at(path: &Path) -> Self {
        Self { identity: identity(path), stamp: Stamp::of(path) }
    }
}

impl Destination {
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self {
            path: path.into(),
            is_picture: false,
            confirmed: false,
            in_use: Vec::new(),
            written: Vec::new(),
        }
    }

    /// For a PNG, which replaces nothing but another PNG.
    pub fn picture(path: impl Into<PathBuf>) -> Self {
        Self { is_picture: true, ..Self::file(path) }
    }

    /// Whether the user has agreed to replace a file of this name.
    pub fn confirmed(self, confirmed: bool) -> Self {
        Self { confirmed, ..self }
    }

    /// Adds the extension if the name lacks it. Nobody has been asked about that other name.
    pub fn with_extension(mut self, extension: &str) -> Self {
        if !has_extension(&self.path, &[extension]) {
            self.path.as_mut_os_string().push(format!(".{extension}"));
            self.confirmed = false;
        }
        self
    }

    /// Adds the files that an open map read or looked for.
    pub fn in_use(mut self, files: &[PathBuf]) -> Self {
        self.in_use.extend_from_slice(files);
        self
    }

    /// Adds what earlier writes returned, so that a map can be saved again under the same name.
    pub fn after(self, written: &[Written]) -> Self {
        Self { written: written.to_vec(), ..self }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether [`Self::write`] would be allowed, for refusing before slow work.
    pub fn check(&self) -> Result<()> {
        self.replaces().map(drop)
    }

    /// Fails with [`ErrorKind::WouldReplace`] if only a confirmation is lacking.
    pub fn write(&self, bytes: &[u8]) -> Result<Written> {
        let may_replace = self.replaces()?;
        match bytes.split_at_checked(PNG_HEADER).filter(|_| self.is_picture) {
            Some((header, rest)) => {
                let length = (OUR_MARK.len() as u32 - 4).to_be_bytes();
                let checksum = crc32fast::hash(OUR_MARK).to_be_bytes();
                write_whole(&self.path, &[header, &length, OUR_MARK, &checksum, rest].concat(), may_replace)
            }
            None => write_whole(&self.path, bytes, may_replace),
        }?;
        Ok(Written::at(&self.path))
    }

    /// Whether there is a file to replace, or why nothing may be written here.
    fn replaces(&self) -> Result<bool> {
        let refusal = |cause: String| Error::invalid(cause).in_file(&self.path).hint("Choose another name.");
        let never =
            |what: &str| refusal(format!("this is {what}, and Tilescope never writes to a game's files"));
        let failed = |error| Error::io(&self.path, &error);
        let target = behind_links(&self.path).map_err(failed)?;
        let own = identity(&target);
        if self.in_use.iter().any(|file| identity(file) == own) {
            return Err(never("part of an open map"));
        }
        let files = Files::default();
        if !target.try_exists().map_err(failed)? {
            // In a mod, a new file hides the game's own of that name.
            let is_disguised = self.is_picture && !has_extension(&target, &["png"]);
            return match is_disguised.then(|| owner_by_place(&target, &self.path, &files)).flatten() {
                Some(owner) => Err(never(&format!("the name of a file of {owner}"))),
                None => Ok(false),
            };
        }
        // A file that cannot be examined is not replaced.
        let old = Probe::new(&target, &files)?;
        if old.entry == Entry::Folder {
            return Err(refusal("this is a folder".into()));
        }
        let is_png = old.head.starts_with(PNG);
        let has_our_mark = old.head.get(PNG_HEADER + 4..).is_some_and(|rest| rest.starts_with(OUR_MARK));
        let is_ours = is_png && has_our_mark || self.written.contains(&Written::at(&self.path));
        let by_content = || detect(&old).map(|(game, _)| game.title().to_owned());
        if !is_ours && let Some(owner) = by_content().or_else(|| owner_by_place(&target, &self.path, &files))
        {
            return Err(never(&format!("a file of {owner}")));
        }
        // Scripts make an empty file to reserve a name.
        if self.is_picture && !is_png && !old.head.is_empty() {
            return Err(refusal("this file is not a PNG, and a picture replaces nothing else".into()));
        }
        if !self.confirmed {
            let cause = "a file of this name is already there";
            return Err(Error::new(ErrorKind::WouldReplace, cause).in_file(&self.path));
        }
        Ok(true)
    }
}

/// Whose file this is, by its name or the folders around it.
fn owner_by_place(path: &Path, as_typed: &Path, files: &Files) -> Option<String> {
    if GAMES.iter().any(|game| has_extension(path, game.extensions()) || game.claims(path, files)) {
        return Some("a game".into());
    }
    // With links there are several ways to a file, and any of them may lead through a mod.
    let ways = [path.canonicalize().ok(), Some(path.to_owned()), std::path::absolute(as_typed).ok()];
    let mut ways = ways.iter().flatten().map(|way| without_detours(way));
    ways.find_map(|way| way.ancestors().skip(1).find_map(|folder| owner_of_folder(folder, files)))
}

fn owner_of_folder(folder: &Path, files: &Files) -> Option<String> {
    if folder.parent().is_some_and(|above| above.ends_with("steamapps/common"))
        || folder.ends_with("steamapps/workshop")
    {
        return Some("a Steam game or mod".into());
    }
    let is_here = |name: &&str| files.find(folder, name).is_some();
    let by_landmark =
        GAMES.iter().copied().find(|game| game.landmarks().iter().any(is_here) || game.claims(folder, files));
    let game = by_landmark.or_else(|| Some(detect(&Probe::new(folder, files).ok()?)?.0))?;
    Some(format!("{} or one of its mods, in {}", game.title(), folder.display()))
}

/// `mod/../picture.png` is not in the mod.
fn without_detours(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut path, part| {
        if part == Component::ParentDir {
            path.pop();
        } else {
            path.push(part);
        }
        path
    })
}
