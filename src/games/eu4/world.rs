//! A map as its files describe it.

use std::path::PathBuf;
use std::sync::Arc;

use super::picture::{Picture, Rgb};
use super::terrain::Terrains;
use crate::grid::{Cell, CellRect, Grid, Size};
use crate::input::keyed_enum;

/// The id of pixels whose colour no province has.
pub const NO_PROVINCE: u16 = 0;

keyed_enum! {
    pub enum Kind { Land = "land", Sea = "sea", Lake = "lake", Wasteland = "wasteland" }
}

impl Kind {
    pub fn is_water(self) -> bool {
        matches!(self, Self::Sea | Self::Lake)
    }
}

/// An accepted line of definition.csv.
pub struct Definition {
    pub id: u16,
    pub colour: Rgb,
    pub label: String,
    pub line: usize,
    /// The earlier id that has this colour, and so gets its pixels.
    pub colour_taken_by: Option<u16>,
}

/// Where a province's pixels are.
#[derive(Clone, Copy)]
pub struct Shape {
    pub pixels: u32,
    pub bounds: CellRect,
    /// One of its pixels, well inside it.
    pub anchor: Cell,
}

/// An id that has at least one pixel.
pub struct Province {
    pub id: u16,
    /// The displayed name, or else the label of definition.csv.
    pub name: String,
    pub colour: Rgb,
    pub kind: Kind,
    /// A place in [`World::continents`].
    pub continent: Option<usize>,
    /// A place in [`World::areas`].
    pub area: Option<usize>,
    pub shape: Shape,
}

/// The pixels of provinces.bmp that belong to no province.
pub struct Strays {
    pub pixels: u32,
    pub colours: usize,
    /// The first colours met, each with its first pixel and its count.
    pub examples: Vec<(Rgb, Cell, u32)>,
    /// The bitmap itself, kept only for a map with such pixels, to tell their colours.
    pub picture: Picture,
}

/// The files that the map was read from.
pub struct Paths {
    pub default_map: PathBuf,
    pub definitions: PathBuf,
    pub provinces: PathBuf,
    pub ground: PathBuf,
    pub rivers: PathBuf,
    pub trees: PathBuf,
    pub terrains: PathBuf,
}

/// A number in a text file, and its line.
#[derive(Clone, Copy)]
pub struct Stated {
    pub number: u32,
    pub line: usize,
}

/// What default.map says about the provinces and the size.
pub struct Declarations {
    pub width: Option<Stated>,
    pub height: Option<Stated>,
    pub max_provinces: Option<Stated>,
    /// `None` if the file has no such list.
    pub seas: Option<Vec<Stated>>,
    pub lakes: Vec<Stated>,
    /// Ids kept for the Random New World, which are meant to have no pixels.
    pub reserved: Vec<Stated>,
}

/// The game or mod that was opened.
pub struct Identity {
    pub root: PathBuf,
    /// The name in the mod's descriptor.
    pub mod_name: Option<String>,
    pub game_version: Option<String>,
}

pub struct World {
    pub identity: Identity,
    pub paths: Paths,
    pub declared: Declarations,
    pub definitions: Vec<Definition>,
    pub terrains: Terrains,
    /// Keys in lower case, in the file's order.
    pub continents: Vec<String>,
    pub areas: Vec<String>,
    /// By id, up to the highest that is defined.
    pub by_id: Vec<Option<Province>>,
    pub ids: Arc<Grid<u16>>,
    pub strays: Option<Strays>,
    pub ground: Picture,
    pub rivers: Picture,
    pub trees: Picture,
}

impl World {
    pub fn size(&self) -> Size {
        self.ids.size()
    }

    pub fn provinces(&self) -> impl Iterator<Item = &Province> {
        self.by_id.iter().flatten()
    }

    pub fn province(&self, id: impl Into<u32>) -> Option<&Province> {
        self.by_id.get(id.into() as usize)?.as_ref()
    }

    pub fn province_at(&self, cell: Cell) -> Option<&Province> {
        self.province(self.ids[cell])
    }

    pub fn continent_of(&self, province: &Province) -> Option<&str> {
        Some(&self.continents[province.continent?])
    }

    pub fn area_of(&self, province: &Province) -> Option<&str> {
        Some(&self.areas[province.area?])
    }
}
