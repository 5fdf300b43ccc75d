//! A map as its files describe it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::geography::{Adjacencies, Geography, Group, Level, Membership};
use super::outline::{Outline, Stated};
use super::picture::{Header, Picture, Rgb};
use super::sources::{MapFile, Sources};
use super::terrain::Terrains;
use crate::document::Diagnostic;
use crate::grid::{Cell, CellRect, Grid, Size};
use crate::input::{Keyed, keyed_enum};

/// The id of pixels whose colour no province has.
pub const NO_PROVINCE: u16 = 0;

/// The indices of rivers.bmp below this are river.
pub const RIVERS: u8 = 12;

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

/// definition.csv.
#[derive(Default)]
pub struct Definitions {
    pub accepted: Vec<Definition>,
    /// The lines, after the first, that are neither a definition nor blank nor a comment.
    pub bad_lines: Vec<usize>,
    /// The lines that define an id again.
    pub repeats: Vec<Stated>,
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
    pub membership: Membership,
    pub shape: Shape,
}

impl Province {
    /// A place in [`Geography::groups`].
    pub fn place(&self, level: Level) -> Option<usize> {
        self.membership[level.index()]
    }

    pub fn title(&self) -> &str {
        if self.name.is_empty() { "Unnamed" } else { &self.name }
    }
}

/// The pixels of provinces.bmp that belong to no province.
pub struct Strays {
    pub pixels: u32,
    pub colours: usize,
    /// The bitmap itself, kept only for a map with such pixels, to tell their colours.
    pub picture: Picture,
}

/// The numbers of default.map.
#[derive(Default)]
pub struct Declarations {
    pub width: Option<Stated>,
    pub height: Option<Stated>,
    pub max_provinces: Option<Stated>,
}

/// The displayed names of provinces, groups and countries, by their keys.
#[derive(Default)]
pub struct Names {
    pub by_key: HashMap<String, String>,
    /// Whether the localisation has any key at all, of use to us or not.
    pub any_read: bool,
}

impl Names {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.by_key.get(key).map(String::as_str)
    }
}

pub struct World {
    pub sources: Sources,
    /// In the order of [`MapFile`]; empty for a bitmap, and for a file that is not there.
    pub outlines: Vec<Outline>,
    /// The header of each bitmap that is there, or `None` if it is no BMP.
    pub headers: Vec<(MapFile, Option<Header>)>,
    /// What the readers found odd, and no check covers.
    pub remarks: Vec<Diagnostic>,
    pub declared: Declarations,
    pub definitions: Definitions,
    pub terrains: Terrains,
    pub geography: Geography,
    pub adjacencies: Adjacencies,
    pub names: Names,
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

    pub fn outline(&self, file: MapFile) -> &Outline {
        &self.outlines[file.index()]
    }

    /// The ids kept for the random New World, which need no pixels.
    pub fn random_ids(&self) -> HashSet<u32> {
        self.outline(MapFile::DefaultMap).ids("only_used_for_random").map(|id| id.number).collect()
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

    pub fn anchor(&self, id: impl Into<u32>) -> Option<Cell> {
        self.province(id).map(|province| province.shape.anchor)
    }

    pub fn group(&self, level: Level, province: &Province) -> Option<&Group> {
        Some(&self.geography.groups(level)[province.place(level)?])
    }

    pub fn group_key(&self, level: Level, province: &Province) -> Option<&str> {
        Some(&self.group(level, province)?.key)
    }

    /// Each group that has provinces, with them.
    pub fn members(&self, level: Level) -> Vec<(&Group, Vec<&Province>)> {
        let mut members =
            Vec::from_iter(self.geography.groups(level).iter().map(|group| (group, Vec::new())));
        for province in self.provinces() {
            if let Some(place) = province.place(level) {
                members[place].1.push(province);
            }
        }
        members.retain(|(_, provinces)| !provinces.is_empty());
        members
    }

    /// "Stockholm (1)", or "Id 1" if that is no province.
    pub fn named_id(&self, id: impl Into<u32> + Copy) -> String {
        match self.province(id) {
            Some(province) => format!("{} ({})", province.title(), province.id),
            None => format!("Id {}", id.into()),
        }
    }
}
