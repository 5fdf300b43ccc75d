//! From what the user opened to the folders of a game or mod.

use std::path::{Path, PathBuf};

use super::block::{self, Block};
use super::script::unescaped;
use crate::error::{Error, Result};
use crate::input::{Files, has_extension};

pub const DEFAULT_MAP: &str = "default.map";

/// A `.mod` file.
#[derive(Default)]
pub struct Descriptor {
    pub name: Option<String>,
    /// The base game's folders that the mod hides, in lower case.
    pub replaced: Vec<String>,
    path: Option<String>,
    archive: Option<String>,
}

impl Descriptor {
    fn of(file: &Block) -> Self {
        let plain = |(folder, _)| unescaped(folder).replace('\\', "/").trim_matches('/').to_lowercase();
        let replaced = file.words(Some("replace_path")).map(plain).collect();
        Self { name: file.text("name"), replaced, path: file.text("path"), archive: file.text("archive") }
    }
}

/// A game or a mod.
pub struct Place {
    pub root: PathBuf,
    pub map: PathBuf,
    /// The descriptor that was opened, if one was.
    given: Option<Descriptor>,
}

impl Place {
    /// `source` is a game or mod folder, a map folder, a file in one, or a descriptor.
    pub fn of(files: &Files, source: &Path) -> Result<Self> {
        files.entry(source)?;
        let is_folder = files.is_folder(source);
        if !is_folder && has_extension(source, &["mod"]) {
            return Self::of_descriptor(files, source);
        }
        let folder = if is_folder { source.to_owned() } else { parent(source) };
        if let Some(place) = is_folder.then(|| Self::rooted_at(files, source)).flatten() {
            return Ok(place);
        }
        let is_named_map = folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("map"));
        if is_named_map || files.find(&folder, DEFAULT_MAP).is_some() {
            return Ok(Self { root: parent(&folder), map: folder, given: None });
        }
        Err(Error::invalid("there is no `map` folder and no default.map here")
            .in_file(source)
            .hint("Choose the folder of the game or of a mod."))
    }

    fn rooted_at(files: &Files, root: &Path) -> Option<Self> {
        let map = files.find(root, "map").filter(|map| files.is_folder(map))?;
        Some(Self { root: root.to_owned(), map, given: None })
    }

    fn of_descriptor(files: &Files, path: &Path) -> Result<Self> {
        let descriptor = block::read(files, path, |file| Ok(Descriptor::of(file)))?;
        let folder = parent(path);
        let mut roots = Vec::new();
        if let Some(named) = descriptor.path.as_ref().map(|named| named.replace('\\', "/")) {
            // The path is often that of the author's machine, with the mod itself beside the descriptor.
            let last = named.trim_end_matches('/').rsplit('/').next().unwrap_or_default();
            roots.extend(Path::new(&named).is_absolute().then(|| PathBuf::from(&named)));
            roots.extend(files.find(&parent(&folder), &named));
            roots.extend(files.find(&folder, last));
        }
        roots.push(folder);
        if let Some(place) = roots.iter().find_map(|root| Self::rooted_at(files, root)) {
            return Ok(Self { given: Some(descriptor), ..place });
        }
        let error = match &descriptor.archive {
            Some(archive) => Error::invalid(format!("the mod is packed in `{archive}`"))
                .hint("Unpack that file, and open the folder that it gives."),
            None => Error::invalid("the mod has no `map` folder, or is not where this file says")
                .hint("A mod without one leaves the map alone: open the game's folder instead."),
        };
        Err(error.in_file(path))
    }

    /// The descriptor that was opened, or else the one in the root.
    pub fn take_descriptor(&mut self, files: &Files) -> Result<Descriptor> {
        match (self.given.take(), files.find(&self.root, "descriptor.mod")) {
            (Some(given), _) => Ok(given),
            (None, Some(path)) => block::read(files, &path, |file| Ok(Descriptor::of(file))),
            (None, None) => Ok(Descriptor::default()),
        }
    }

    /// The version that the game's launcher shows.
    pub fn game_version(&self, files: &Files) -> Option<String> {
        let bytes =
            files.read(&files.find(&self.root, "launcher-settings.json")?, block::LARGEST_TEXT).ok()?;
        #[derive(serde::Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Launcher {
            raw_version: String,
        }
        let launcher: Launcher = serde_json::from_str(&crate::input::text::decode(&bytes)).ok()?;
        Some(launcher.raw_version.trim_start_matches('v').to_owned())
    }
}

/// The folder above, even of `.`, `..` or the empty path.
fn parent(path: &Path) -> PathBuf {
    match (path.file_name(), path.parent()) {
        (Some(_), Some(parent)) => parent.to_owned(),
        _ => path.join(".."),
    }
}
