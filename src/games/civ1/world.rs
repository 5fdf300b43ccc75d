//! What a saved game holds, in the game's own terms.

use super::terrain::Terrain;
use crate::grid::{Cell, Geometry, Grid, Metric, Size, Wrap};
use crate::input::{Keyed, keyed_enum};

pub const SIZE: Size = Size::new(80, 50);

pub const GEOMETRY: Geometry = Geometry {
    wrap: Wrap { x: true, y: false },
    metric: Metric::LongPlusHalfShort,
    ..Geometry::new(SIZE, "square")
};

/// A .MAP, with its .SVE if there is one.
pub struct World {
    pub map: Map,
    pub save: Option<Save>,
}

impl World {
    /// Whether the game's "touched" mark is set, which only the .SVE can tell. The mark is the barbarians'
    /// visibility bit: the game also sets it when a hut is entered and when the terrain is changed.
    pub fn is_touched(&self, cell: Cell) -> Option<bool> {
        Some(self.save.as_ref()?.visibility[cell].contains(Civ::BARBARIANS))
    }

    /// The .MAP alone knows where the cities are and whose, but not their names.
    pub fn city_owner(&self, cell: Cell) -> Option<Civ> {
        match &self.save {
            Some(save) => save.city_at(cell).map(|city| city.owner),
            None => self.map.has_city(cell).then(|| self.map.occupier[cell]),
        }
    }

    pub fn has_city(&self, cell: Cell) -> bool {
        self.map.has_city(cell) || self.city_owner(cell).is_some()
    }

    /// Without a .SVE nobody is exploring, so all of it counts.
    pub fn is_explored(&self, cell: Cell) -> bool {
        self.save.as_ref().is_none_or(|save| save.is_explored(cell))
    }

    /// The player's capital, or else his first city or unit.
    pub fn home(&self) -> Option<Cell> {
        let save = self.save.as_ref()?;
        let city =
            save.cities.iter().filter(|city| city.owner == save.human).min_by_key(|city| !city.has_palace);
        city.map(|city| city.cell).or(save
            .units
            .iter()
            .find(|unit| unit.owner == save.human)
            .map(|unit| unit.cell))
    }
}

/// The planes of a .MAP.
pub struct Map {
    pub terrain: Grid<Terrain>,
    /// Written once, when the world was made.
    pub stored_land_value: Grid<u8>,
    /// Starts as a copy of the land value; cities then overwrite it.
    pub site_value: Grid<u8>,
    pub continent: Grid<Continent>,
    pub improvements: Grid<Improvements>,
    /// The improvements as the player last saw them.
    pub last_seen: Grid<Improvements>,
    /// Whose city is here, or whose unit was here last.
    pub occupier: Grid<Civ>,
}

impl Map {
    pub fn has_city(&self, cell: Cell) -> bool {
        self.improvements[cell].contains(Improvement::City)
    }
}

/// The number of a body of land or water. Each kind is numbered from 1, the largest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Continent(pub u8);

impl Continent {
    /// All the smallest bodies share one number.
    pub const SMALL: Self = Self(15);
}

keyed_enum! {
    /// In the order of their bits.
    pub enum Improvement {
        City = "city",
        Irrigation = "irrigation",
        Mine = "mine",
        Road = "road",
        Railroad = "railroad",
        Fortress = "fortress",
        Pollution = "pollution",
    }
}

/// A set of improvements, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Improvements(pub u8);

impl Improvements {
    /// Every possible set, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..1 << Improvement::ALL.len()).map(Self)
    }

    pub fn contains(self, improvement: Improvement) -> bool {
        self.0 & (1 << improvement.index()) != 0
    }

    pub fn without(self, improvement: Improvement) -> Self {
        Self(self.0 & !(1 << improvement.index()))
    }

    pub fn iter(self) -> impl Iterator<Item = Improvement> {
        Improvement::ALL.iter().copied().filter(move |&improvement| self.contains(improvement))
    }
}

/// The number that places resources and huts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u16);

/// One of the eight slots for a civilization.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Civ(u8);

impl Civ {
    pub const COUNT: u8 = 8;
    pub const BARBARIANS: Self = Self(0);

    pub fn new(number: u8) -> Option<Self> {
        (number < Self::COUNT).then_some(Self(number))
    }

    pub fn from_low_bits(byte: u8) -> Self {
        Self(byte % Self::COUNT)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of civilizations, one bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Civs(pub u8);

impl Civs {
    pub fn contains(self, civ: Civ) -> bool {
        self.0 & (1 << civ.0) != 0
    }
}

/// The parts of a .SVE that concern the map.
pub struct Save {
    pub turn: u16,
    /// Negative before the year 1.
    pub year: i16,
    pub seed: Seed,
    pub difficulty: Difficulty,
    pub human: Civ,
    /// A slot that is not alive keeps names that belong to no game.
    pub alive: Civs,
    pub global_warmings: i16,
    /// One for each slot.
    pub nations: Vec<Nation>,
    pub cities: Vec<City>,
    pub units: Vec<Unit>,
    /// Who has seen each square.
    pub visibility: Grid<Civs>,
}

impl Save {
    pub fn nation(&self, civ: Civ) -> &Nation {
        &self.nations[civ.index()]
    }

    pub fn city_at(&self, cell: Cell) -> Option<&City> {
        self.cities.iter().find(|city| city.cell == cell)
    }

    pub fn is_explored(&self, cell: Cell) -> bool {
        self.visibility[cell].contains(self.human)
    }
}

/// The people in a civilization's slot.
pub struct Nation {
    pub name: String,
    pub leader: String,
    pub gold: i16,
}

pub struct City {
    pub slot: usize,
    pub name: String,
    pub cell: Cell,
    pub owner: Civ,
    pub size: u8,
    pub has_palace: bool,
}

pub struct Unit {
    /// Counted through all the civilizations, which have 128 slots each.
    pub slot: usize,
    pub kind: UnitKind,
    pub cell: Cell,
    pub owner: Civ,
    pub veteran: bool,
}

keyed_enum! {
    /// In the order of the game's numbers.
    pub enum Difficulty {
        Chieftain = "chieftain",
        Warlord = "warlord",
        Prince = "prince",
        King = "king",
        Emperor = "emperor",
    }
}

keyed_enum! {
    /// In the order of the game's numbers.
    pub enum UnitKind {
        Settlers = "settlers",
        Militia = "militia",
        Phalanx = "phalanx",
        Legion = "legion",
        Musketeers = "musketeers",
        Riflemen = "riflemen",
        Cavalry = "cavalry",
        Knights = "knights",
        Catapult = "catapult",
        Cannon = "cannon",
        Chariot = "chariot",
        Armor = "armor",
        MechInf = "mech-inf",
        Artillery = "artillery",
        Fighter = "fighter",
        Bomber = "bomber",
        Trireme = "trireme",
        Sail = "sail",
        Frigate = "frigate",
        Ironclad = "ironclad",
        Cruiser = "cruiser",
        Battleship = "battleship",
        Submarine = "submarine",
        Carrier = "carrier",
        Transport = "transport",
        Nuclear = "nuclear",
        Diplomat = "diplomat",
        Caravan = "caravan",
    }
}
