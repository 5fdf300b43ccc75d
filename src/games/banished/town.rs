//! What a save holds, in the game's own terms.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ground::{Heights, NaturalType, Texel};
use super::name::Name;
use crate::grid::{Cell, Grid};
use crate::input::keyed_enum;

/// The goods of the ledger's first slots. The rest are for mods.
pub const STOCK_SLOTS: [&str; 11] =
    ["logs", "stone", "iron", "firewood", "tools", "food", "herbs", "clothes", "alcohol", "coal", "textiles"];

pub struct Town {
    pub container_version: u16,
    pub mods: Vec<Mod>,
    pub founding: Founding,
    /// As they are today: sites, roads and quarries reshape the ground.
    pub heights: Arc<Heights>,
    /// The texel at each cell's south-west corner.
    pub surface: Option<Grid<Texel>>,
    pub cells: Grid<MapCell>,
    pub entities: BTreeMap<EntityId, Entity>,
    pub deer: Option<Herds>,
    pub ledger: Option<Ledger>,
    pub date: Option<Date>,
    pub fahrenheit: Option<f32>,
    pub events: Vec<Event>,
    /// The Map window with its dots, as `0xRRGGBB`.
    pub minimap: Option<Grid<u32>>,
}

impl Town {
    pub fn claim(&self, cell: Cell) -> Option<&Entity> {
        self.entities.get(&self.cells[cell].claim?)
    }

    pub fn occupant(&self, cell: Cell) -> Option<&Entity> {
        self.entities.get(&self.cells[cell].occupant?)
    }

    /// All that the player placed: buildings, fields, stockpiles, bridges and orders to clear land.
    pub fn buildings(&self) -> impl Iterator<Item = (&Entity, Plot)> {
        self.entities
            .values()
            .filter(|entity| entity.is_zone)
            .filter_map(|entity| Some((entity, entity.plot?)))
    }

    pub fn in_stock(&self, slot: &str) -> Option<i32> {
        let index = STOCK_SLOTS.iter().position(|&each| each == slot)?;
        Some(self.ledger.as_ref()?.stock.get(index)?.count)
    }

    pub fn citizens(&self) -> impl Iterator<Item = (&Entity, &Citizen)> {
        self.entities.values().filter_map(|entity| Some((entity, entity.citizen.as_deref()?)))
    }
}

pub struct Mod {
    pub name: String,
    pub file: String,
    /// The author's own.
    pub version: u32,
}

/// What was chosen in the New Game dialog.
pub struct Founding {
    pub name: String,
    pub seed: u32,
    pub terrain: Name,
    pub climate: Name,
    pub start: Name,
    pub has_disasters: bool,
    pub tutorial: Option<u32>,
}

keyed_enum! {
    /// In the order of the game's numbers.
    pub enum CellType {
        StoneRoad = "stone-road",
        DirtRoad = "dirt-road",
        Buildable = "buildable",
        Stockpile = "stockpile",
        Obstacle = "obstacle",
        Building = "building",
        High = "high",
        ShallowWater = "shallow-water",
        DeepWater = "deep-water",
        Bridge = "bridge",
        Rough = "rough",
        Tunnel = "tunnel",
        Unknown = "unknown",
    }
}

impl CellType {
    /// The same type, if it is one that the ground alone can give.
    pub fn natural(self) -> Option<NaturalType> {
        match self {
            Self::Buildable => Some(NaturalType::Buildable),
            Self::Rough => Some(NaturalType::Rough),
            Self::High => Some(NaturalType::High),
            Self::ShallowWater => Some(NaturalType::ShallowWater),
            Self::DeepWater => Some(NaturalType::DeepWater),
            _ => None,
        }
    }
}

keyed_enum! {
    /// The counters of a cell, in the order stored. Each counts the working buildings of a kind that reach it.
    pub enum Cover {
        Well = "well",
        Market = "market",
        Tavern = "tavern",
        Chapel = "chapel",
        Hospital = "hospital",
        Detraction = "detraction",
        FireAlarm = "fire-alarm",
        Unknown = "unknown",
        Fishing = "fishing",
    }
}

keyed_enum! {
    pub enum Road {
        None = "none",
        Stone = "stone",
        Dirt = "dirt",
        Other = "other",
        StonePlanned = "stone-planned",
        DirtPlanned = "dirt-planned",
        OtherPlanned = "other-planned",
    }
}

#[derive(Clone, Copy)]
pub struct MapCell {
    /// The building, field or site whose ground this is, from the moment it is planned.
    pub claim: Option<EntityId>,
    pub occupant: Option<EntityId>,
    pub counters: [u8; 9],
    /// People can walk between the cells of one region. 0 is not walkable.
    pub region: u16,
    /// The road and the buildings' strips of road that lie on it. A claimed cell has none.
    pub footprints: u8,
    pub kind: CellType,
    pub road: Road,
}

impl MapCell {
    pub fn cover(&self, cover: Cover) -> u8 {
        self.counters[cover as usize]
    }
}

/// An object's index in the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityId(pub i32);

/// Anything in the world. What it is follows from its components, since mods bring names of their own.
pub struct Entity {
    pub id: EntityId,
    pub template: Name,
    pub plot: Option<Plot>,
    /// Placed by the player.
    pub is_zone: bool,
    pub status: Status,
    pub growth: Option<Growth>,
    /// Cells east and north of the map's centre. Only those of people and animals mean anything.
    pub position: Option<[f32; 2]>,
    /// The count of each material, by its key.
    pub goods: Vec<(Name, i64)>,
    /// The size of a pile on the ground.
    pub pile: Option<i32>,
    pub citizen: Option<Box<Citizen>>,
}

/// A rectangle in our columns and rows, which may reach past the map's edge.
#[derive(Clone, Copy)]
pub struct Plot {
    pub left: i64,
    pub top: i64,
    pub width: i64,
    pub height: i64,
    /// In degrees. The width and height are those after turning.
    pub rotation: i32,
}

keyed_enum! {
    pub enum Status {
        Planned = "planned",
        Building = "building",
        Built = "built",
        Removing = "removing",
        Damaged = "damaged",
    }
}

/// The state of a tree, plant, crop, stone or piece of iron.
#[derive(Clone, Copy)]
pub struct Growth {
    pub amount: f32,
    pub has_worker: bool,
}

keyed_enum! {
    pub enum Sex { Female = "female", Male = "male" }
}

pub struct Citizen {
    pub name: String,
    pub sex: Sex,
    /// In years of the calendar.
    pub age: f32,
    /// Both from 0 to 10.
    pub health: f32,
    pub happiness: f32,
    pub profession: Name,
    pub home: Option<EntityId>,
    pub workplace: Option<EntityId>,
}

/// The game counts deer by squares of several cells.
pub struct Herds {
    pub across: u32,
    /// The south row first.
    pub squares: Vec<Herd>,
}

#[derive(Clone, Copy, Default)]
pub struct Herd {
    pub room: i32,
    pub count: i32,
}

/// The town's own accounts.
pub struct Ledger {
    pub history: Vec<Census>,
    pub stock: Vec<Stock>,
}

pub struct Census {
    pub population: i32,
    pub adults: i32,
    pub children: i32,
}

pub struct Stock {
    pub count: i32,
    pub limit: i32,
}

keyed_enum! {
    pub enum Season {
        EarlySpring = "early-spring",
        Spring = "spring",
        LateSpring = "late-spring",
        EarlySummer = "early-summer",
        Summer = "summer",
        LateSummer = "late-summer",
        EarlyAutumn = "early-autumn",
        Autumn = "autumn",
        LateAutumn = "late-autumn",
        EarlyWinter = "early-winter",
        Winter = "winter",
        LateWinter = "late-winter",
    }
}

#[derive(Clone, Copy)]
pub struct Date {
    pub year: i32,
    pub season: Season,
}

pub struct Event {
    /// In the player's language.
    pub text: String,
    pub kind: i32,
    pub cell: Option<Cell>,
}
