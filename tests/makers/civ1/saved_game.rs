//! A saved game under construction, changed in the ways that the game changes one.

use tilescope::document::{Progress, Settings};
use tilescope::game::Cache;
use tilescope::games;
use tilescope::grid::{Cell, Geometry, Grid, Metric, Size, Wrap};
use tilescope::input::{Files, Source};

use super::{Made, picture};

pub const SIZE: Size = Size::new(80, 50);
pub const GLOBE: Geometry = Geometry {
    wrap: Wrap { x: true, y: false },
    metric: Metric::LongPlusHalfShort,
    ..Geometry::new(SIZE, "square")
};

const CITIES: usize = 0x1508;
const UNITS: usize = 0x26C0;
const VISIBILITY: usize = 0x56C0;
const CITY_NAMES: usize = 0x6970;
const UNUSED: u8 = 0xFF;

/// The terrains, with their codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Ocean = 1,
    Forest = 2,
    Swamp = 3,
    Plains = 6,
    Tundra = 7,
    River = 9,
    Grassland = 10,
    Jungle = 11,
    Hills = 12,
    Mountains = 13,
    Desert = 14,
    Arctic = 15,
}

/// The north-west pixel of a plane of the .MAP.
#[derive(Clone, Copy)]
pub struct Plane(u32, u32);

impl Plane {
    pub const TERRAIN: Self = Self(0, 0);
    pub const SITE_VALUE: Self = Self(80, 0);
    pub const OCCUPIER: Self = Self(160, 0);
    pub const CONTINENT: Self = Self(0, 50);
    pub const LAND_VALUE: Self = Self(80, 50);
    pub const IMPROVEMENTS: Self = Self(0, 100);
    const LAST_SEEN: Self = Self(80, 100);
    pub const MORE_IMPROVEMENTS: Self = Self(0, 150);
}

#[derive(Clone)]
pub struct SavedGame {
    pub picture: Grid<u8>,
    pub sve: Vec<u8>,
    cities: usize,
    units: [usize; 8],
}

impl SavedGame {
    /// Terrain alone, as in MAP.PIC. The player is civilization 1.
    pub fn blank(seed: u16, terrain: impl Fn(Cell) -> Terrain) -> Self {
        let picture = Grid::filled(Size::new(320, 200), 0);
        let mut game = Self { picture, sve: vec![0; 37_856], cities: 0, units: [0; 8] };
        SIZE.cells().for_each(|cell| *game.pixel(Plane::TERRAIN, cell) = terrain(cell) as u8);
        (0..128).for_each(|slot| game.sve[CITIES + 28 * slot + 6] = UNUSED);
        (0..8 * 128).for_each(|slot| game.sve[UNITS + 12 * slot + 3] = UNUSED);
        game.write(0x02, &[1]);
        game.write(0x06, &seed.to_le_bytes());
        game.set_date(1, -3980);
        game
    }

    /// A new world, with the land values that Tilescope itself computes for it.
    pub fn new(seed: u16, terrain: impl Fn(Cell) -> Terrain) -> Self {
        let mut game = Self::blank(seed, terrain);
        let mut files = Files::default();
        game.files("new/CIVIL0").into_iter().for_each(|(path, bytes)| files.mount(path, bytes));
        let (source, progress) = (Source::parse("new/CIVIL0.MAP"), Progress::default());
        let document = games::open_with(&source, &Settings::default(), files, &progress, &Cache::default());
        let layer = document.unwrap().layer("land-value").unwrap().data(&progress).unwrap();
        for cell in SIZE.cells() {
            let value = layer.values.get(cell).unwrap() as u8;
            *game.pixel(Plane::LAND_VALUE, cell) = value;
            *game.pixel(Plane::SITE_VALUE, cell) = value;
        }
        game
    }

    /// The .MAP, then the .SVE.
    pub fn files(&self, stem: &str) -> Vec<Made> {
        let map = picture::with_bytes(self.picture.values());
        vec![(format!("{stem}.MAP"), map), (format!("{stem}.SVE"), self.sve.clone())]
    }

    pub fn get(&self, plane: Plane, cell: Cell) -> u8 {
        self.picture[Cell::new(plane.0 + cell.x, plane.1 + cell.y)]
    }

    pub fn pixel(&mut self, plane: Plane, cell: Cell) -> &mut u8 {
        &mut self.picture[Cell::new(plane.0 + cell.x, plane.1 + cell.y)]
    }

    /// Overwrites a part of the .SVE.
    pub fn write(&mut self, offset: usize, bytes: &[u8]) {
        self.sve[offset..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn set_date(&mut self, turn: u16, year: i16) {
        self.write(0x00, &turn.to_le_bytes());
        self.write(0x08, &year.to_le_bytes());
    }

    pub fn add_civ(&mut self, civ: u8, name: &str, leader: &str, gold: i16) {
        let slot = usize::from(civ);
        self.sve[0x0C] |= 1 << civ;
        self.write(0x10 + 14 * slot, leader.as_bytes());
        self.write(0x80 + 12 * slot, name.as_bytes());
        self.write(0x138 + 2 * slot, &gold.to_le_bytes());
    }

    pub fn has_seen(&self, civ: u8, cell: Cell) -> bool {
        self.sve[VISIBILITY + (cell.x * SIZE.height + cell.y) as usize] & (1 << civ) != 0
    }

    pub fn reveal(&mut self, civ: u8, cell: Cell) {
        self.sve[VISIBILITY + (cell.x * SIZE.height + cell.y) as usize] |= 1 << civ;
        if civ == 1 {
            *self.pixel(Plane::LAST_SEEN, cell) = self.get(Plane::IMPROVEMENTS, cell);
        }
    }

    /// Sets the mark that an entered hut or a change of terrain leaves.
    pub fn touch(&mut self, cell: Cell) {
        self.reveal(0, cell);
    }

    pub fn change_terrain(&mut self, cell: Cell, terrain: Terrain) {
        *self.pixel(Plane::TERRAIN, cell) = terrain as u8;
        self.touch(cell);
    }

    pub fn found_city(&mut self, owner: u8, cell: Cell, name: &str, size: u8, is_capital: bool) {
        let slot = self.cities;
        self.cities += 1;
        let record = CITIES + 28 * slot;
        self.write(
            record,
            &[is_capital.into(), 0, 0, 0, cell.x as u8, cell.y as u8, 0, size, 0, 0, 0, owner],
        );
        self.write(record + 22, &[slot as u8]);
        self.write(CITY_NAMES + 13 * slot, name.as_bytes());
        *self.pixel(Plane::IMPROVEMENTS, cell) = 0b1011;
        *self.pixel(Plane::OCCUPIER, cell) = owner;

        for square in SIZE.cells() {
            let (east, south) = GLOBE.offset(cell, square);
            let within =
                |reach: i32| east.abs().max(south.abs()) <= reach && east.abs() + south.abs() < 2 * reach;
            let value = self.pixel(Plane::SITE_VALUE, square);
            if within(2) {
                *value = owner;
            } else if within(3) {
                *value = (*value).min(8);
            }
        }
    }

    /// `kind` is the game's number: 0 for settlers, 1 for militia and so on.
    pub fn add_unit(&mut self, owner: u8, cell: Cell, kind: u8, is_veteran: bool) {
        let count = &mut self.units[usize::from(owner)];
        let slot = 128 * usize::from(owner) + *count;
        *count += 1;
        self.write(UNITS + 12 * slot, &[if is_veteran { 0x20 } else { 0 }, cell.x as u8, cell.y as u8, kind]);
        *self.pixel(Plane::OCCUPIER, cell) = owner | 0b1000;
    }
}
