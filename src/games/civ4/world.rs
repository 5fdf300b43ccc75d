//! What a file says: its plots, its starts, the state of play and a few facts about its game.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::play::{Play, Seat};
use super::ruleset::{BonusId, Era, FeatureId, Ruleset, TerrainId};
use super::shape::{Cardinal, Shape};
use crate::grid::Coord;
use crate::input::keyed_enum;

/// The most starts on one map. The largest mods have 52 players.
pub const MOST_STARTS: usize = 255;

keyed_enum! {
    /// In the order of the files' numbers.
    pub enum PlotType { Peak = "peak", Hills = "hills", Flat = "flat", Water = "water" }
}

keyed_enum! {
    pub enum Format { WorldBuilder = "worldbuilder", Save = "save" }
}

keyed_enum! {
    pub enum WorldSize {
        Duel = "duel",
        Tiny = "tiny",
        Small = "small",
        Standard = "standard",
        Large = "large",
        Huge = "huge",
    }
}

keyed_enum! {
    pub enum Speed { Marathon = "marathon", Epic = "epic", Normal = "normal", Quick = "quick" }
}

keyed_enum! {
    pub enum Climate {
        Temperate = "temperate",
        Tropical = "tropical",
        Arid = "arid",
        Rocky = "rocky",
        Cold = "cold",
    }
}

keyed_enum! {
    pub enum SeaLevel { Low = "low", Medium = "medium", High = "high" }
}

keyed_enum! {
    /// How a start's plot is known.
    pub enum StartSource {
        Settler = "settler",
        Player = "player",
        City = "city",
        Flag = "flag",
        /// His first city or his units, where a scenario's save records another plot.
        Home = "home",
        Option = "option",
        Tried = "tried",
    }
}

/// A river along one edge of a plot. Hand-made maps can leave out its flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct River(pub Option<Cardinal>);

impl River {
    /// From a file's number for the flow, which counts only if it runs along the edge.
    pub fn flowing(direction: i32, along: Cardinal) -> Self {
        Self([along, along.reverse()].into_iter().find(|&flow| flow as i32 == direction))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plot {
    pub kind: PlotType,
    pub terrain: TerrainId,
    pub feature: Option<FeatureId>,
    pub bonus: Option<BonusId>,
    pub hut: bool,
    pub east_river: Option<River>,
    pub south_river: Option<River>,
    /// A bit for each direction of the ring in which a step crosses a river.
    pub crossings: u8,
}

impl Plot {
    #[inline]
    pub fn is_water(&self) -> bool {
        self.kind == PlotType::Water
    }

    #[inline]
    pub fn is_hills(&self) -> bool {
        self.kind == PlotType::Hills
    }

    /// True also of a plot that touches only the outside of a bend.
    #[inline]
    pub fn has_river(&self) -> bool {
        self.crossings != 0
    }
}

#[derive(Clone, Debug)]
pub struct Start {
    pub player: usize,
    pub team: i32,
    pub at: Coord,
    pub source: StartSource,
    /// The civilization's short name; empty if the file does not tell.
    pub name: String,
    pub leader: String,
    /// The techs that the team begins with.
    pub techs: Arc<BTreeSet<String>>,
}

impl Start {
    /// The start of a nameless player on a team of one.
    pub fn lone(player: usize, at: Coord, source: StartSource) -> Self {
        let (name, leader, techs) = Default::default();
        Self { player, team: player as i32, at, source, name, leader, techs }
    }

    /// The start of a player with no techs.
    pub fn of(seat: &Seat, at: Coord, source: StartSource) -> Self {
        let (name, leader) = (seat.name.clone(), seat.leader.clone());
        Self { team: seat.team, name, leader, ..Self::lone(seat.player, at, source) }
    }
}

/// What a file says about its game.
#[derive(Clone, Debug)]
pub struct Header {
    pub format: Format,
    pub era: Era,
    pub turn: i32,
    pub world_size: WorldSize,
    pub speed: Speed,
    pub climate: Climate,
    pub sea_level: SeaLevel,
    /// The game's name or the scenario's description.
    pub name: String,
    /// The folder of the mod, such as `Mods\Name`; empty for the stock game.
    pub mod_path: String,
    /// Only saves have one. It is a scenario's file name if the game began from one.
    pub map_script: Option<String>,
    pub start_year: Option<i32>,
}

impl Header {
    /// What holds unless the file says otherwise.
    pub fn usual(format: Format) -> Self {
        Self {
            format,
            era: Era::Ancient,
            turn: 0,
            world_size: WorldSize::Standard,
            speed: Speed::Normal,
            climate: Climate::Temperate,
            sea_level: SeaLevel::Medium,
            name: String::new(),
            mod_path: String::new(),
            map_script: None,
            start_year: None,
        }
    }

    /// The name of the mod's own folder.
    pub fn mod_name(&self) -> Option<&str> {
        self.mod_path.rsplit(['\\', '/']).map(str::trim).find(|part| !part.trim_matches('.').is_empty())
    }

    /// Whether the game has already run the steps: it does so on random maps, and never on a scenario.
    pub fn is_normalized(&self) -> bool {
        let is_scenario = |script: &str| script.ends_with("wbsave") || script.ends_with("worldbuildersave");
        self.map_script.as_ref().is_some_and(|script| !is_scenario(&script.to_lowercase()))
    }
}

/// Which parts of a save were found where they should be.
#[derive(Clone, Copy, Debug)]
pub struct SaveChecks {
    /// Whether the setup holds the same turn as the game's record.
    pub turn: bool,
    pub players: bool,
    pub techs: bool,
}

/// What a WorldBuilder file leaves to the game's dice.
#[derive(Clone, Copy, Debug)]
pub struct Randomized {
    pub bonuses: bool,
    pub starts: usize,
}

/// What only one of the formats has.
pub enum Origin {
    Save { checks: SaveChecks, recorded_starts: Vec<Start> },
    WorldBuilder { randomized: Randomized, bytes: Vec<u8> },
}

pub struct World {
    pub header: Header,
    pub shape: Shape,
    /// In plot order. Only a save's have their crossings.
    pub plots: Vec<Plot>,
    /// By rising player number.
    pub starts: Vec<Start>,
    pub play: Play,
    pub origin: Origin,
    /// With an entry for each unknown name that the map uses.
    pub rules: Arc<Ruleset>,
}
