//! The contract that a game's folder fulfils. It knows no game; `games` has the list.

mod generator;
mod habitat;
mod opening;

use std::path::Path;

pub use generator::{Better, Criterion, Generator, Known, Preset, Sketch, Survey, Surveyor, Wish};
pub use habitat::{Habitat, Machine};
pub use opening::{Cache, Opening};

use crate::document::{Document, Setting};
use crate::error::Result;
use crate::input::{Entry, Files};

/// A game, or a family of games that share their formats.
pub trait Game: Sync {
    /// The name under which its files are listed.
    fn title(&self) -> &'static str;

    /// For a list of files, where one reader serves several games.
    fn title_for(&self, _probe: &Probe) -> &'static str {
        self.title()
    }

    /// The usual extensions, in lower case. They only filter dialogs and folder scans.
    fn extensions(&self) -> &'static [&'static str];

    /// Files or folders that show the folder which holds them to be the game's or a mod's. No file
    /// below such a folder is ever replaced.
    fn landmarks(&self) -> &'static [&'static str];

    /// Whether a file or folder that has no landmark is the game's all the same, by its name or its neighbours.
    fn claims(&self, _path: &Path, _files: &Files) -> bool {
        false
    }

    /// The extensions that mark a map surely enough to list it unread, as a file in the cloud must be.
    fn map_extensions(&self) -> &'static [&'static str] {
        self.extensions()
    }

    fn demos(&self) -> &'static [Demo];

    /// Every setting that [`Self::open`] reads. Values are checked against these first.
    fn settings(&self) -> Vec<Setting>;

    /// Whether the file or folder is this game's. It must be quick: whole folders are scanned with it.
    fn recognise(&self, probe: &Probe) -> Option<Confidence>;

    fn open(&self, opening: &Opening) -> Result<Document>;

    /// A few words on a save for a folder's list, such as "Romans, 3000 BC". It must be quick.
    fn describe(&self, _probe: &Probe) -> Option<String> {
        None
    }

    /// The setting that takes this file, if it is an addition to an open map and no map itself.
    fn attachment(&self, _probe: &Probe) -> Option<&'static str> {
        None
    }

    /// Where the game keeps its saves, maps and mods.
    fn habitats(&self) -> &'static [Habitat] {
        &[]
    }

    fn generator(&self) -> Option<&'static dyn Generator> {
        None
    }
}

/// How sure a game is that a source is its own. The surest game opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    /// The game's, but no map: opening it explains what to open instead. Scans leave it out.
    Related,
    /// A weak sign, such as the size alone.
    Likely,
    /// A signature or a structure that other files do not have.
    Certain,
}

/// What a game may look at to recognise a source.
pub struct Probe<'a> {
    pub path: &'a Path,
    pub entry: Entry,
    /// A file's first 16 KiB; empty for a folder.
    pub head: Vec<u8>,
    pub files: &'a Files,
}

impl<'a> Probe<'a> {
    pub fn new(path: &'a Path, files: &'a Files) -> Result<Self> {
        Ok(Self { path, entry: files.entry(path)?, head: files.head(path, 16 << 10)?, files })
    }
}

/// A map of our own, embedded in the binary and read by the game's real loader.
pub struct Demo {
    /// What follows `demo:`.
    pub name: &'static str,
    pub title: &'static str,
    /// One short sentence for the welcome screen.
    pub about: &'static str,
    /// A PNG for the welcome screen, which `cargo run --example make_demos` draws.
    pub preview: &'static [u8],
    /// Each file's path within the demo, and its bytes.
    pub files: &'static [(&'static str, &'static [u8])],
    /// What to open: a path within the demo or, if it has no files, a generator address.
    pub source: &'static str,
}
