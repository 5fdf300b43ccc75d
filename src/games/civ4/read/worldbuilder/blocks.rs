//! What each kind of block holds, and what its keys mean.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::error::Result;
use crate::games::civ4::play::Sign;
use crate::games::civ4::read::catalogue::add;
use crate::games::civ4::read::draft::Draft;
use crate::games::civ4::read::{city_name, key_of, numbered, plain, typed, untranslated};
use crate::games::civ4::ruleset::Era;
use crate::games::civ4::shape::{Cardinal, Shape};
use crate::games::civ4::world::{Format, Header, PlotType, River, WorldSize};
use crate::grid::{Coord, Wrap};
use crate::input::{Keyed, title_of};

const NOWHERE: Coord = Coord { x: -1, y: -1 };

/// The lines that open and close a block, counted from 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    pub begin: u32,
    pub end: Option<u32>,
}

impl Span {
    pub fn from(begin: u32) -> Self {
        Self { begin, end: None }
    }
}

pub struct Scenario {
    pub header: Header,
    pub shape: Shape,
    pub map: MapBlock,
    pub teams: Vec<TeamBlock>,
    pub players: Vec<PlayerBlock>,
    /// In file order.
    pub plots: Vec<PlotBlock>,
    pub signs: Vec<Sign>,
    pub names: Names,
}

#[derive(Default)]
pub struct MapBlock {
    pub span: Span,
    /// The game reads only so many blocks of each kind.
    pub plots_written: i32,
    pub signs_written: i32,
    pub has_random_bonuses: bool,
}

#[derive(Default)]
pub struct TeamBlock {
    pub techs: Arc<BTreeSet<String>>,
    pub has_whole_map: bool,
}

impl TeamBlock {
    pub fn set(&mut self, key: &str, value: &str) {
        match key {
            "Tech" => Arc::make_mut(&mut self.techs).extend(key_of(value)),
            "RevealMap" => self.has_whole_map = value.parse().unwrap_or(0) != 0,
            _ => {}
        }
    }
}

pub fn set_in_sign(sign: &mut Sign, key: &str, value: &str) {
    let number: i32 = value.parse().unwrap_or(0);
    match key {
        "plotX" => sign.at.x = number,
        "plotY" => sign.at.y = number,
        "playerType" => sign.player = usize::try_from(number).ok(),
        "caption" => sign.text = typed(value),
        _ => {}
    }
}

impl Scenario {
    pub fn empty() -> Self {
        Self {
            header: Header::usual(Format::WorldBuilder),
            shape: Shape { width: 0, height: 0, wrap: Wrap::default(), top_latitude: 0, bottom_latitude: 0 },
            map: MapBlock::default(),
            teams: Vec::new(),
            players: Vec::new(),
            plots: Vec::new(),
            signs: Vec::new(),
            names: Names::default(),
        }
    }

    pub fn set_in_game(&mut self, key: &str, value: &str) {
        match key {
            "Era" => self.header.era = keyed(value).unwrap_or(Era::Ancient),
            "GameTurn" => self.header.turn = value.parse().unwrap_or(0),
            "StartYear" => self.header.start_year = value.parse().ok(),
            "ModPath" => self.header.mod_path = plain(value),
            "Description" => self.header.name = untranslated(value).unwrap_or_default(),
            _ => {}
        }
    }

    pub fn set_in_map(&mut self, key: &str, value: &str) {
        let number = value.parse().unwrap_or(0);
        match key {
            "grid width" => self.shape.width = number,
            "grid height" => self.shape.height = number,
            "wrap X" => self.shape.wrap.x = number != 0,
            "wrap Y" => self.shape.wrap.y = number != 0,
            "top latitude" => self.shape.top_latitude = number,
            "bottom latitude" => self.shape.bottom_latitude = number,
            "num plots written" => self.map.plots_written = number,
            "num signs written" => self.map.signs_written = number,
            "Randomize Resources" => self.map.has_random_bonuses = value != "false",
            "world size" => self.header.world_size = keyed(value).unwrap_or(WorldSize::Standard),
            _ => {}
        }
    }
}

fn keyed<K: Keyed>(name: &str) -> Option<K> {
    K::from_key(&key_of(name)?)
}

/// The names of the things on plots, numbered as they are met.
#[derive(Default)]
pub struct Names {
    numbers: HashMap<String, Option<u16>>,
    keys: Vec<String>,
}

impl Names {
    fn number(&mut self, name: &str) -> Result<Option<u16>> {
        if let Some(&number) = self.numbers.get(name) {
            return Ok(number);
        }
        let number = key_of(name).map(|key| add(&mut self.keys, key)).transpose()?;
        self.numbers.insert(name.into(), number);
        Ok(number)
    }

    pub fn key(&self, number: u16) -> &str {
        &self.keys[usize::from(number)]
    }
}

#[derive(Default)]
pub struct PlayerBlock {
    pub span: Span,
    pub is_computer_only: bool,
    pub has_random_start: bool,
    /// None in an empty slot.
    civilization: Option<String>,
    pub team: Option<i32>,
    pub colour: Option<String>,
    start: (Option<i32>, Option<i32>),
    short_name: Option<String>,
    leader: Option<String>,
    leader_name: Option<String>,
}

impl PlayerBlock {
    pub fn new(line: u32) -> Self {
        Self { span: Span::from(line), ..Self::default() }
    }

    pub fn is_in_use(&self) -> bool {
        self.civilization.is_some()
    }

    pub fn set(&mut self, key: &str, value: &str) {
        match key {
            "CivType" => self.civilization = key_of(value),
            "Team" => self.team = value.parse().ok(),
            "StartingX" => self.start.0 = value.parse().ok(),
            "StartingY" => self.start.1 = value.parse().ok(),
            "PlayableCiv" => self.is_computer_only = value.parse() == Ok(0),
            "RandomStartLocation" => self.has_random_start = value != "false",
            "Color" => self.colour = key_of(value),
            "CivShortDesc" => self.short_name = untranslated(value),
            "LeaderType" => self.leader = key_of(value),
            "LeaderName" => self.leader_name = untranslated(value),
            _ => {}
        }
    }

    pub fn start(&self) -> Option<Coord> {
        Some(Coord { x: self.start.0?, y: self.start.1? })
    }

    pub fn name(&self) -> String {
        own_or_stock(&self.short_name, &self.civilization)
    }

    pub fn leader(&self) -> String {
        own_or_stock(&self.leader_name, &self.leader)
    }
}

fn own_or_stock(own: &Option<String>, key: &Option<String>) -> String {
    let words = |key: &String| key.split('-').map(title_of).collect::<Vec<_>>().join(" ");
    own.clone().or(key.as_ref().map(words)).unwrap_or_default()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holding {
    OtherUnit,
    Settler,
    City,
    Capital,
}

/// A unit or a city.
pub struct Occupant {
    pub span: Span,
    pub what: Holding,
    pub owner: Option<u8>,
    pub name: String,
    pub size: i32,
}

impl Occupant {
    pub fn new(line: u32, what: Holding) -> Self {
        Self { span: Span::from(line), what, owner: None, name: String::new(), size: 1 }
    }

    pub fn is_city(&self) -> bool {
        matches!(self.what, Holding::City | Holding::Capital)
    }

    pub fn set(&mut self, key: &str, value: &str) {
        let is = |name: &str| value.eq_ignore_ascii_case(name);
        match (self.what, key) {
            (Holding::OtherUnit | Holding::Settler, "UnitType") => {
                self.what = if is("UNIT_SETTLER") { Holding::Settler } else { Holding::OtherUnit };
            }
            (Holding::City, "BuildingType") if is("BUILDING_PALACE") => self.what = Holding::Capital,
            (_, "UnitOwner" | "CityOwner") => self.owner = value.parse().ok(),
            (_, "CityName") => self.name = city_name(value),
            (_, "CityPopulation") => self.size = value.parse().unwrap_or(1).max(1),
            _ => {}
        }
    }
}

pub struct PlotBlock {
    pub span: Span,
    pub landmark: String,
    pub at: Coord,
    pub is_flagged: bool,
    pub occupants: Vec<Occupant>,
    draft: Draft,
    /// For the east and the south edge. A flow may come before its flag, or without one.
    flows: [River; 2],
}

impl PlotBlock {
    pub fn new(line: u32) -> Self {
        Self {
            span: Span::from(line),
            landmark: String::new(),
            at: NOWHERE,
            is_flagged: false,
            occupants: Vec::new(),
            draft: Draft::ocean(),
            flows: [River(None); 2],
        }
    }

    /// Notes that a team has explored the plot, if the token is its number.
    pub fn reveal_to(&mut self, token: &str) {
        if let Ok(team) = token.parse() {
            self.draft.state.explored_by.insert(team);
        }
    }

    pub fn set(&mut self, key: &str, value: &str, names: &mut Names) -> Result<()> {
        let number = || value.parse().unwrap_or(-1);
        match key {
            "x" => self.at.x = number(),
            "y" => self.at.y = number(),
            "PlotType" => self.draft.kind = numbered(number()).unwrap_or(PlotType::Water),
            "TerrainType" => self.draft.terrain = names.number(value)?,
            "FeatureType" => self.draft.feature = names.number(value)?,
            "BonusType" => self.draft.bonus = names.number(value)?,
            "ImprovementType" => {
                self.draft.hut = value.eq_ignore_ascii_case("IMPROVEMENT_GOODY_HUT");
                self.draft.state.improvement = names.number(value)?;
            }
            "RouteType" => self.draft.state.route = names.number(value)?,
            "Landmark" => self.landmark = typed(value),
            "isWOfRiver" => self.draft.east_river = Some(River(None)),
            "isNOfRiver" => self.draft.south_river = Some(River(None)),
            "RiverNSDirection" => self.flows[0] = River::flowing(number(), Cardinal::North),
            "RiverWEDirection" => self.flows[1] = River::flowing(number(), Cardinal::East),
            // Some editors write `StartingPlot=0` on every plot.
            "StartingPlot" => self.is_flagged = value != "0" && !value.eq_ignore_ascii_case("false"),
            _ => {}
        }
        Ok(())
    }

    pub fn draft(&self) -> Draft {
        let [east, south] = self.flows;
        let Draft { east_river, south_river, .. } = self.draft;
        Draft {
            east_river: east_river.and(Some(east)),
            south_river: south_river.and(Some(south)),
            ..self.draft
        }
    }
}
