//! A mod over its base game, and the file that each of them supplies.

use std::path::{Path, PathBuf};

use super::place::{DEFAULT_MAP, Descriptor, Place};
use super::{block, lists};
use crate::error::{Error, ErrorKind, Result};
use crate::games::eu4::settings::BASE;
use crate::games::eu4::world::{Declarations, Identity, Paths};
use crate::input::Files;

/// The key in default.map that names each required file, and its name if the key is absent.
pub const REQUIRED: [(&str, &str); 6] = [
    ("definitions", "definition.csv"),
    ("provinces", "provinces.bmp"),
    ("terrain", "terrain.bmp"),
    ("rivers", "rivers.bmp"),
    ("tree_definition", "trees.bmp"),
    ("terrain_definition", "terrain.txt"),
];
const OPTIONAL: [(&str, &str); 3] =
    [("continent", "continent.txt"), ("climate", "climate.txt"), ("area", "area.txt")];

pub struct Stack {
    pub own: Place,
    descriptor: Descriptor,
    base: Option<Place>,
}

/// Every file of the map, and what default.map says besides their names.
pub struct Found {
    pub paths: Paths,
    pub declared: Declarations,
    pub continents: Option<PathBuf>,
    pub climate: Option<PathBuf>,
    pub areas: Option<PathBuf>,
}

impl Stack {
    pub fn new(files: &Files, source: &Path, base: Option<&Path>) -> Result<Self> {
        let mut own = Place::of(files, source)?;
        let descriptor = own.take_descriptor(files)?;
        let base = base.map(|base| {
            Place::of(files, base).map_err(|error| {
                Error::new(
                    ErrorKind::NeedsSetting(BASE),
                    format!("the base game cannot be read: {}", error.cause()),
                )
                .in_file(base)
                .hint("Set `base` to the folder of Europa Universalis IV.")
            })
        });
        Ok(Self { own, descriptor, base: base.transpose()? })
    }

    pub fn identity(&self, files: &Files) -> Identity {
        let game_version =
            [&self.own].into_iter().chain(&self.base).find_map(|place| place.game_version(files));
        Identity { root: self.own.root.clone(), mod_name: self.descriptor.name.clone(), game_version }
    }

    fn replaces(&self, folder: &str) -> bool {
        self.descriptor.replaced.iter().any(|replaced| replaced == folder)
    }

    /// The base game, unless the mod hides this folder of it.
    pub fn base_for(&self, folder: &str) -> Option<&Place> {
        self.base.as_ref().filter(|_| !self.replaces(folder))
    }

    /// Files are taken whole, and never merged.
    fn map_file(&self, files: &Files, name: &str) -> Option<PathBuf> {
        files.find(&self.own.map, name).or_else(|| files.find(&self.base_for("map")?.map, name))
    }

    pub fn find_all(&self, files: &Files) -> Result<Found> {
        let interpret = |file: &block::Block| {
            let name = |(key, usual): (&str, &str)| {
                file.text(key).filter(|name| !name.is_empty()).unwrap_or_else(|| usual.into())
            };
            Ok((REQUIRED.map(name), OPTIONAL.map(name), lists::declarations(file)))
        };
        let default_map = self.map_file(files, DEFAULT_MAP);
        let (required, optional, declared) = match &default_map {
            Some(path) => block::read(files, path, interpret)?,
            None => interpret(&block::Block::default())?,
        };
        let mut missing = Vec::from_iter(default_map.is_none().then(|| DEFAULT_MAP.to_owned()));
        let [definitions, provinces, ground, rivers, trees, terrains] = required.map(|name| {
            self.map_file(files, &name).unwrap_or_else(|| {
                missing.push(name);
                PathBuf::new()
            })
        });
        let Some(default_map) = default_map.filter(|_| missing.is_empty()) else {
            return Err(self.lacking(&missing.join(", ")));
        };
        let [continents, climate, areas] = optional.map(|name| self.map_file(files, &name));
        let paths = Paths { default_map, definitions, provinces, ground, rivers, trees, terrains };
        Ok(Found { paths, declared, continents, climate, areas })
    }

    fn lacking(&self, names: &str) -> Error {
        if self.replaces("map") {
            return Error::invalid(format!("the mod lacks {names}")).hint(
                "Its descriptor has `replace_path = \"map\"`, so the `base` game cannot supply them. \
                 Add the files, or remove that line.",
            );
        }
        let cause = match self.base {
            Some(_) => format!("both the mod and the base game lack {names}"),
            None => format!("the map folder lacks {names}"),
        };
        Error::new(ErrorKind::NeedsSetting(BASE), cause)
            .hint("A mod takes the files that it lacks from the game: set `base` to the folder of Europa Universalis IV.")
    }
}
