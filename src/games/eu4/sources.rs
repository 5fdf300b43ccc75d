//! The files that make a map, and the game or mod that supplies each.

use std::path::PathBuf;

use crate::input::{Keyed, keyed_enum};

/// The name of the game among the mods.
pub const GAME: &str = "game";
pub const PLAYSET: &str = "dlc_load.json";

keyed_enum! {
    /// The fifteen files of the map folder, by their usual names.
    pub enum MapFile {
        DefaultMap = "default.map",
        Definitions = "definition.csv",
        Provinces = "provinces.bmp",
        Ground = "terrain.bmp",
        Rivers = "rivers.bmp",
        Trees = "trees.bmp",
        Terrains = "terrain.txt",
        Continents = "continent.txt",
        Climate = "climate.txt",
        Areas = "area.txt",
        Regions = "region.txt",
        Superregions = "superregion.txt",
        Adjacencies = "adjacencies.csv",
        Positions = "positions.txt",
        Heights = "heightmap.bmp",
    }
}

impl MapFile {
    /// The key by which default.map may give it another name.
    pub fn naming_key(self) -> Option<&'static str> {
        Some(match self {
            Self::DefaultMap => return None,
            Self::Definitions => "definitions",
            Self::Provinces => "provinces",
            Self::Ground => "terrain",
            Self::Rivers => "rivers",
            Self::Trees => "tree_definition",
            Self::Terrains => "terrain_definition",
            Self::Continents => "continent",
            Self::Climate => "climate",
            Self::Areas => "area",
            Self::Regions => "region",
            Self::Superregions => "superregion",
            Self::Adjacencies => "adjacencies",
            Self::Positions => "positions",
            Self::Heights => "heightmap",
        })
    }

    /// Whether there is no terrain without it.
    pub fn is_required(self) -> bool {
        self <= Self::Terrains
    }
}

/// Where one of the map's files was found.
pub struct Supply {
    /// For a member of an archive, the archive's path and then the member's name.
    pub path: PathBuf,
    pub archive: Option<PathBuf>,
    /// The name of the mod, or [`GAME`].
    pub supplier: String,
    /// The mods that have other bytes for it, and that the supplier does not depend on.
    pub rivals: Vec<String>,
}

/// One of the map's files, whether or not it is there.
pub struct Slot {
    /// As default.map writes it, or else the usual one.
    pub name: String,
    /// The line of default.map that names it.
    pub named_on: Option<usize>,
    pub supply: Option<Supply>,
}

/// A mod that is loaded.
pub struct Mod {
    pub name: String,
    /// Its folder or archive.
    pub root: PathBuf,
    pub descriptor: Option<PathBuf>,
    /// Those of its dependencies that are not loaded, each with its line in the descriptor.
    pub unmet: Vec<(String, usize)>,
}

pub struct Sources {
    /// In the order of [`MapFile`].
    pub slots: Vec<Slot>,
    /// In the order of loading: the last wins.
    pub mods: Vec<Mod>,
    /// The playset that was opened.
    pub playset: Option<PathBuf>,
    /// The descriptors that the playset or the save lists, but that lead nowhere.
    pub lost: Vec<String>,
    /// The game that the mods lie over.
    pub base: Option<PathBuf>,
    /// The folder or archive of the last mod that has a part of the map, or else the game's.
    pub root: PathBuf,
    /// The name in the descriptor of the one mod that was opened.
    pub title: Option<String>,
    pub game_version: Option<String>,
}

impl Sources {
    pub fn slot(&self, file: MapFile) -> &Slot {
        &self.slots[file.index()]
    }

    pub fn supply(&self, file: MapFile) -> Option<&Supply> {
        self.slot(file).supply.as_ref()
    }

    pub fn has(&self, file: MapFile) -> bool {
        self.supply(file).is_some()
    }

    /// As the tables write it: `map/area.txt`.
    pub fn table_name(&self, file: MapFile) -> String {
        format!("map/{}", self.slot(file).name.to_lowercase())
    }
}
