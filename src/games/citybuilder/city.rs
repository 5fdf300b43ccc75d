//! One city, as any of the four games stores it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::bounds::{Bounds, Shape};
use crate::grid::{Cell, CellRect, Coord, Grid, North};
use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    /// A game of the series, with its expansion and its remakes.
    pub enum Game {
        Caesar3 = "caesar3",
        Pharaoh = "pharaoh",
        Zeus = "zeus",
        Emperor = "emperor",
    }
}

impl Game {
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
    pub game: Game,
    pub kind: Kind,
    pub remake: Option<Remake>,
    pub version: Option<u32>,
}

impl Origin {
    pub fn new(game: Game, kind: Kind, version: u32) -> Self {
        Self { game, kind, remake: None, version: Some(version) }
    }

    pub fn by(self, remake: Remake) -> Self {
        Self { remake: Some(remake), ..self }
    }

    /// The version of an Augustus file.
    pub fn augustus(self) -> Option<u32> {
        self.version.filter(|_| self.remake == Some(Remake::Augustus))
    }

    /// Whether the layout has been compared with files that the game itself wrote.
    pub fn is_checked(self) -> bool {
        let version = self.version.unwrap_or_default();
        match (self.game, self.remake, self.kind) {
            (Game::Emperor, ..) | (.., Kind::Adventure) => false,
            (_, Some(Remake::Augustus), Kind::Save) => matches!(version, 140 | 148 | 153 | 155),
            (_, Some(Remake::Augustus), Kind::Scenario) => matches!(version, 7 | 11),
            (_, Some(Remake::Akhenaten), _) => matches!(version, 171..=182),
            (Game::Caesar3, ..) | (Game::Pharaoh, _, Kind::Scenario) => true,
            (Game::Pharaoh, _, Kind::Save) => matches!(version, 150 | 160),
            (Game::Zeus, _, kind) => kind == Kind::Save && version == 321,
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
    /// Its slot among its kind, from 1.
    pub number: u32,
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

impl BuildingType {
    /// The lowest house of Caesar 3 and Pharaoh, which is a vacant lot until people move in.
    pub const FIRST_HOUSE: Self = Self(10);
    pub const LAST_HOUSE: Self = Self(29);
    pub const HOUSES: RangeInclusive<Self> = Self::FIRST_HOUSE..=Self::LAST_HOUSE;
    pub const HIPPODROME: Self = Self(32);
    pub const WAREHOUSE: Self = Self(72);
    pub const WAREHOUSE_SPACE: Self = Self(73);
    pub const WELL: Self = Self(92);
    // These are Caesar 3's alone.
    pub const GRANARY: Self = Self(71);
    pub const RESERVOIR: Self = Self(90);
    pub const FOUNTAIN: Self = Self(91);

    /// The next level of a house.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

keyed_enum! {
    /// What a house can lack, in the order in which Caesar 3 and Pharaoh ask for it.
    pub enum Need {
        Desirability = "desirability",
        Water = "water",
        Entertainment = "entertainment",
        Food = "food",
        Education = "education",
        Baths = "baths",
        Courthouse = "courthouse",
        Pottery = "pottery",
        Gods = "gods",
        Barber = "barber",
        Dentist = "dentist",
        Health = "health",
        Oil = "oil",
        Beer = "beer",
        Furniture = "furniture",
        Linen = "linen",
        Wine = "wine",
        Luxuries = "luxuries",
        Room = "room",
    }
}

/// What a record says of the people who live in it. It means nothing unless the building is a house.
#[derive(Clone, Copy, Debug, Default)]
pub struct Household {
    pub population: i16,
    /// The house's own, with its bonuses.
    pub desirability: i8,
    /// Whether it had water at a side when it was built.
    pub is_on_shore: bool,
    /// What walkers and markets have brought, by [`Need`]. Water is above 0 if a carrier has called.
    pub brought: [i16; Need::ALL.len()],
    /// Pharaoh's own verdict that the house has no room to grow.
    pub is_hemmed_in: bool,
    /// Augustus: whether a priest of Venus has passed lately.
    pub has_venus: bool,
}

/// The fields of a record that only some types of Caesar 3 and Augustus use.
#[derive(Clone, Copy, Debug, Default)]
pub struct Particulars {
    /// A fort's kind of soldiers, or the way that an arch faces.
    pub variant: i16,
    pub workers: i16,
    /// Whether another record comes before it in one building, such as a hippodrome.
    pub is_later_part: bool,
    /// Of a monument in Augustus.
    pub is_finished: bool,
    pub upgrade: i16,
}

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
    pub household: Household,
    pub particulars: Particulars,
    /// Whether it is the user's and not the game's.
    pub is_planned: bool,
}

impl Building {
    pub const IN_USE: u8 = 1;

    pub fn is_in_use(&self) -> bool {
        self.state == Self::IN_USE
    }

    /// In the numbering of Caesar 3 and Pharaoh.
    pub fn is_house(&self) -> bool {
        self.is_in_use() && BuildingType::HOUSES.contains(&self.kind)
    }

    pub fn footprint(&self) -> Footprint {
        Footprint { at: self.at, size: self.size.max(1).into() }
    }

    /// The nine records of a warehouse, if this is the first of them.
    pub fn yard(&self) -> Footprint {
        Footprint { at: self.at, size: 3 }
    }
}

/// A square of cells, which may reach beyond the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    /// The top left cell.
    pub at: Coord,
    pub size: i32,
}

impl Footprint {
    pub fn new(corner: Cell, size: i32) -> Self {
        Self { at: Coord { x: corner.x as i32, y: corner.y as i32 }, size }
    }

    /// With `rings` more cells on every side, corners included.
    pub fn grown(self, rings: i32) -> Self {
        Self { size: self.size + 2 * rings, ..self.moved(-rings, -rings) }
    }

    pub fn moved(self, east: i32, south: i32) -> Self {
        Self { at: Coord { x: self.at.x + east, y: self.at.y + south }, ..self }
    }

    /// Row by row.
    pub fn places(self) -> impl Iterator<Item = Coord> {
        (0..self.size * self.size).map(move |tile| self.moved(tile % self.size, tile / self.size).at)
    }

    /// The places that touch it, corners left out, clockwise from the row above.
    pub fn sides(self) -> impl Iterator<Item = Coord> {
        let (size, last) = (self.size, self.size - 1);
        (0..4 * size).map(move |index| {
            let along = index % size;
            let sides = [(along, -1), (size, along), (last - along, size), (-1, last - along)];
            let (east, south) = sides[(index / size) as usize];
            self.moved(east, south).at
        })
    }

    /// The part of it that is on the grid.
    pub fn rect(self, bounds: Bounds) -> CellRect {
        bounds.square(self.at, self.size)
    }

    /// Those of its cells that belong to the map.
    pub fn cells(self, bounds: Bounds) -> impl Iterator<Item = Cell> {
        self.rect(bounds).cells().filter(move |&cell| bounds.contains(cell))
    }
}

/// A grid is `None` if the file has none, or its place in the file is unknown.
#[derive(Clone)]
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
    /// Pharaoh's pictures of bridges, which a ferry's way lacks.
    pub bridges: Option<Grid<u8>>,
    /// The records in use, by rising id.
    pub buildings: Vec<Building>,
    /// How the player had turned the view.
    pub north: Option<North>,
    /// How many kinds of wine a city of Caesar 3 gets.
    pub wine_kinds: u32,
}

impl City {
    pub fn game(&self) -> Game {
        self.origin.game
    }

    pub fn bounds(&self) -> Bounds {
        self.scenario.bounds
    }

    /// Only Caesar 3's climates have known names.
    pub fn climate(&self) -> Option<Climate> {
        let number = self.scenario.climate_number.filter(|_| self.game() == Game::Caesar3)?;
        Climate::ALL.get(usize::from(number)).copied()
    }

    /// Whether the cell has any of these terrain bits.
    pub fn has(&self, cell: Cell, bits: u32) -> bool {
        self.terrain[cell] & bits != 0
    }

    /// The record's place in `buildings`.
    pub fn index_of(&self, id: u32) -> Option<usize> {
        self.buildings.binary_search_by_key(&id, |building| building.id).ok()
    }

    pub fn building_at(&self, cell: Cell) -> Option<&Building> {
        let id = Some(self.building_ids.as_ref()?[cell]).filter(|&id| id != 0)?;
        Some(&self.buildings[self.index_of(id)?])
    }

    /// The first record of each warehouse, in the games that have it at the top left of the nine.
    pub fn warehouses(&self) -> impl Iterator<Item = &Building> {
        let has_yards = self.game() != Game::Zeus && self.origin.augustus().is_none();
        self.working(BuildingType::WAREHOUSE).filter(move |_| has_yards)
    }

    pub fn working(&self, kind: BuildingType) -> impl Iterator<Item = &Building> {
        self.buildings.iter().filter(move |building| building.kind == kind && building.is_in_use())
    }
}

/// A file, opened at one of its cities.
pub struct CityFile {
    pub city: Arc<City>,
    pub chosen: usize,
    /// Set for a campaign of Augustus: what it calls each of its cities.
    pub missions: Option<Vec<String>>,
    /// Every city of the file; `None` for one whose scenario block was not or could not be read.
    pub scenarios: Vec<Option<Scenario>>,
    /// The file ends after the grids of its last city, but before that city does.
    pub ends_early: bool,
}

impl CityFile {
    pub fn is_checked(&self) -> bool {
        self.missions.is_none() && self.city.origin.is_checked()
    }
}
