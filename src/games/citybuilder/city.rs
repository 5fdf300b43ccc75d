//! One city, as any of the four games stores it.

use super::bounds::{Bounds, Shape};
use crate::grid::{Cell, Coord, Grid};
use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    /// A game of the series, with its expansion and its remakes.
    pub enum Builder {
        Caesar3 = "caesar3",
        Pharaoh = "pharaoh",
        Zeus = "zeus",
        Emperor = "emperor",
    }
}

impl Builder {
    pub fn shape(self) -> Shape {
        if self == Self::Caesar3 { Shape::Square } else { Shape::Diamond }
    }
}

keyed_enum! {
    pub enum Kind {
        Scenario = "scenario",
        Save = "save",
        /// A campaign: several maps in one file.
        Adventure = "adventure",
    }
}

keyed_enum! {
    /// A remake that has formats of its own.
    pub enum Remake {
        Augustus = "augustus",
        Akhenaten = "akhenaten",
    }
}

/// What wrote a file.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub game: Builder,
    pub kind: Kind,
    pub remake: Option<Remake>,
    pub version: Option<u32>,
}

impl Origin {
    pub fn new(game: Builder, kind: Kind, version: u32) -> Self {
        Self { game, kind, remake: None, version: Some(version) }
    }

    pub fn by(self, remake: Remake) -> Self {
        Self { remake: Some(remake), ..self }
    }

    /// Whether the layout has been compared with files that the game itself wrote.
    pub fn is_checked(self) -> bool {
        let version = self.version.unwrap_or_default();
        match (self.game, self.remake, self.kind) {
            (Builder::Emperor, ..) | (.., Kind::Adventure) => false,
            (_, Some(Remake::Augustus), Kind::Save) => matches!(version, 140 | 148 | 153 | 155),
            (_, Some(Remake::Augustus), Kind::Scenario) => matches!(version, 7 | 11),
            (_, Some(Remake::Akhenaten), _) => matches!(version, 171..=182),
            (Builder::Caesar3, ..) | (Builder::Pharaoh, _, Kind::Scenario) => true,
            (Builder::Pharaoh, _, Kind::Save) => matches!(version, 150 | 160),
            (Builder::Zeus, _, kind) => kind == Kind::Save && version == 321,
        }
    }
}

keyed_enum! {
    /// Caesar 3's climates, in the order of their numbers.
    pub enum Climate {
        Central = "central",
        Northern = "northern",
        Desert = "desert",
    }
}

keyed_enum! {
    pub enum PointKind {
        Entry = "entry",
        Exit = "exit",
        RiverEntry = "river-entry",
        RiverExit = "river-exit",
        Fishing = "fishing",
        Invasion = "invasion",
        SeaInvasion = "sea-invasion",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub kind: PointKind,
    /// In grid coordinates.
    pub at: Coord,
}

/// What the scenario block says of the map.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub bounds: Bounds,
    pub title: Option<String>,
    pub climate_number: Option<u8>,
    pub points: Vec<Point>,
}

/// A building's type, in its own game's numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BuildingType(pub i16);

#[derive(Clone, Copy, Debug)]
pub struct Building {
    /// The number of its record, which the grid of building ids holds.
    pub id: u32,
    pub kind: BuildingType,
    /// 2 to 6 are being built, undone, ruined or removed.
    pub state: u8,
    pub size: u8,
    /// Four small houses that became one.
    pub merged: bool,
    /// The top left cell, in grid coordinates.
    pub at: Coord,
}

impl Building {
    pub fn is_in_use(&self) -> bool {
        self.state == 1
    }
}

/// A grid is `None` if the file has none, or its place in the file is unknown.
pub struct City {
    pub origin: Origin,
    pub scenario: Scenario,
    pub terrain: Grid<u32>,
    /// 16 or 32.
    pub terrain_bit_count: u32,
    pub random: Grid<u8>,
    pub edge: Option<Grid<u8>>,
    pub tile_flags: Option<Grid<u32>>,
    /// Emperor's further terrain bits.
    pub second_flags: Option<Grid<u32>>,
    pub elevation: Option<Grid<u8>>,
    pub fertility: Option<Grid<u8>>,
    pub moisture: Option<Grid<u8>>,
    pub scrub: Option<Grid<u8>>,
    pub desirability: Option<Grid<i8>>,
    pub building_ids: Option<Grid<u32>>,
    /// The records in use, by rising id.
    pub buildings: Vec<Building>,
    /// How the player had turned the view, in eighths of a circle.
    pub view_direction: Option<i32>,
}

impl City {
    pub fn game(&self) -> Builder {
        self.origin.game
    }

    pub fn bounds(&self) -> Bounds {
        self.scenario.bounds
    }

    /// Only Caesar 3's climates have known names.
    pub fn climate(&self) -> Option<Climate> {
        let number = self.scenario.climate_number.filter(|_| self.game() == Builder::Caesar3)?;
        Climate::ALL.get(usize::from(number)).copied()
    }

    pub fn building_at(&self, cell: Cell) -> Option<&Building> {
        let id = self.building_ids.as_ref()?[cell];
        self.buildings.get(self.buildings.binary_search_by_key(&id, |building| building.id).ok()?)
    }
}

/// A file, opened at one of its cities.
pub struct CityFile {
    pub city: City,
    pub chosen: usize,
    /// Every city of the file; `None` for one whose scenario block was not or could not be read.
    pub scenarios: Vec<Option<Scenario>>,
    /// The file ends after the grids of its last city, but before that city does.
    pub ends_early: bool,
}
