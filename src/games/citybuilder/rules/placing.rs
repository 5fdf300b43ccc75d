//! What can be planned in Caesar 3 and Pharaoh, and where it may stand.
//!
//! The sizes and needs are the games'. Left out are money, one senate to a city, walkers in the way, how
//! roads may cross aqueducts, and that a plaza needs a road.

use std::borrow::Cow;

use super::desirability::{GARDEN_TYPE, PLAZA_TYPE};
use super::terrain::{
    AQUEDUCT, BUILDING, FLOODPLAIN, GROUNDWATER, MEADOW, ORE, ROAD, ROCK, SHRUB, TREE, WATER, blocks,
};
use crate::games::citybuilder::catalogue::{Catalogue, VACANT_LOT};
use crate::games::citybuilder::city::{BuildingType, City, Footprint, Game, Origin};
use crate::grid::{Cell, Coord};
use crate::input::keyed_enum;

/// Pharaoh's.
pub const ROADBLOCK: BuildingType = BuildingType(138);

/// Something that a plan can build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    VacantLot,
    Road,
    Plaza,
    Garden,
    Aqueduct,
    Building(BuildingType),
}

keyed_enum! {
    /// Why something cannot be built.
    pub enum Refusal {
        Outside = "outside",
        Blocked = "blocked",
        NeedsShore = "needs-shore",
        NeedsMeadow = "needs-meadow",
        NeedsRock = "needs-rock",
        NeedsOre = "needs-ore",
        NeedsTrees = "needs-trees",
        NeedsWater = "needs-water",
        NeedsGroundwater = "needs-groundwater",
        NeedsRoad = "needs-road",
    }
}

impl Item {
    /// All that the game offers.
    pub fn all(origin: Origin) -> Vec<Self> {
        let mut items = vec![Self::VacantLot, Self::Road, Self::Plaza, Self::Garden];
        items.extend((origin.game == Game::Caesar3).then_some(Self::Aqueduct));
        items.extend(Catalogue::of(origin).types().filter_map(|kind| Self::building(origin.game, kind)));
        items
    }

    pub fn building(game: Game, kind: BuildingType) -> Option<Self> {
        size(game, kind).map(|_| Self::Building(kind))
    }

    pub fn named(origin: Origin, key: &str) -> Option<Self> {
        Self::all(origin).into_iter().find(|item| item.key(origin) == key)
    }

    pub fn key(self, origin: Origin) -> Cow<'static, str> {
        Cow::Borrowed(match self {
            Self::VacantLot => VACANT_LOT,
            Self::Road => "road",
            Self::Plaza => "plaza",
            Self::Garden => "garden",
            Self::Aqueduct => "aqueduct",
            Self::Building(kind) => return Catalogue::of(origin).key(kind),
        })
    }

    /// The type of its record, if it gets one.
    pub fn kind(self) -> Option<BuildingType> {
        match self {
            Self::VacantLot => Some(BuildingType::FIRST_HOUSE),
            Self::Building(kind) => Some(kind),
            Self::Road | Self::Plaza | Self::Garden | Self::Aqueduct => None,
        }
    }

    /// The type whose desirability it spreads.
    pub fn spreads_like(self) -> Option<BuildingType> {
        match self {
            Self::Plaza => Some(PLAZA_TYPE),
            Self::Garden => Some(GARDEN_TYPE),
            _ => self.kind(),
        }
    }

    pub fn size(self, game: Game) -> i32 {
        self.kind().and_then(|kind| size(game, kind)).unwrap_or(1)
    }

    pub fn footprint(self, game: Game, at: Coord) -> Footprint {
        Footprint { at, size: self.size(game) }
    }

    /// The refusal that it gets where the land lacks what it needs.
    pub fn need(self, game: Game) -> Option<Refusal> {
        let is_pharaoh = game == Game::Pharaoh;
        Some(match self.kind()?.0 {
            100..=105 | 196 | 224 => Refusal::NeedsMeadow,
            106..=107 | 162 | 216 | 221 => Refusal::NeedsRock,
            161 | 217 => Refusal::NeedsOre,
            108 if !is_pharaoh => Refusal::NeedsTrees,
            109 => Refusal::NeedsWater,
            77..=79 | 92 | 180 | 187..=189 if is_pharaoh => Refusal::NeedsGroundwater,
            138 => Refusal::NeedsRoad,
            74..=76 | 136 | 181..=182 => Refusal::NeedsShore,
            90 if is_pharaoh => Refusal::NeedsShore,
            _ => return None,
        })
    }

    /// Whether the cell's terrain stands in its way.
    pub fn is_blocked_at(self, city: &City, cell: Cell) -> bool {
        let flood = if city.has(cell, FLOODPLAIN) { WATER } else { 0 };
        let ignored = match self {
            Self::Road | Self::Aqueduct | Self::Building(ROADBLOCK) => FLOODPLAIN | AQUEDUCT | ROAD,
            Self::Plaza => ROAD,
            _ => 0,
        };
        city.has(cell, blocks(city.origin) & !flood & !ignored)
    }

    /// Whether it can be built with its top left cell at `at`.
    pub fn fits(self, city: &City, at: Coord) -> Result<(), Refusal> {
        let (bounds, footprint) = (city.bounds(), self.footprint(city.game(), at));
        if footprint.places().any(|at| bounds.inside(at).is_none()) {
            return Err(Refusal::Outside);
        }
        let (own, need) = (footprint.rect(bounds), self.need(city.game()));
        let unless = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        if need == Some(Refusal::NeedsShore) {
            return unless(is_on_shore(city, footprint), Refusal::NeedsShore);
        }
        if need == Some(Refusal::NeedsMeadow) && own.cells().all(|cell| city.has(cell, FLOODPLAIN)) {
            let obstacles = blocks(city.origin) & !(FLOODPLAIN | WATER);
            return unless(!own.cells().any(|cell| city.has(cell, obstacles)), Refusal::Blocked);
        }
        unless(!own.cells().any(|cell| self.is_blocked_at(city, cell)), Refusal::Blocked)?;
        let Some(need) = need else { return Ok(()) };
        let (bits, within) = match need {
            Refusal::NeedsMeadow => (MEADOW, 1),
            Refusal::NeedsRock => (ROCK, 1),
            Refusal::NeedsOre => (ORE, 1),
            Refusal::NeedsTrees => (TREE | SHRUB, 1),
            Refusal::NeedsWater => (WATER | FLOODPLAIN, 3),
            Refusal::NeedsGroundwater => (GROUNDWATER, 0),
            _ => (ROAD, 0),
        };
        // The trees under a timber yard are felled to build it.
        let counts =
            |cell: Cell| city.has(cell, bits) && !(need == Refusal::NeedsTrees && own.contains(cell));
        unless(footprint.grown(within).cells(bounds).any(counts), need)
    }
}

fn size(game: Game, BuildingType(number): BuildingType) -> Option<i32> {
    Some(match (game, number) {
        (Game::Zeus | Game::Emperor, _) => return None,
        (_, 10..=19 | 41 | 46 | 49 | 55 | 81 | 92) => 1,
        (_, 20..=23 | 42 | 51 | 70 | 76 | 86 | 106..=114) => 2,
        (_, 24..=27 | 34 | 43 | 72 | 75 | 77 | 95 | 100..=105) => 3,
        (_, 28..=29 | 78) => 4,
        (_, 79) => 5,
        (Game::Caesar3, 91) => 1,
        (Game::Caesar3, 31 | 48 | 53 | 60..=64 | 74 | 80 | 98) => 2,
        (Game::Caesar3, 30 | 35..=37 | 47 | 52 | 65..=69 | 71 | 90 | 94) => 3,
        (Game::Caesar3, 33 | 85) => 5,
        (Game::Pharaoh, 138 | 140..=144 | 167) => 1,
        (Game::Pharaoh, 36 | 47 | 90 | 115 | 136 | 161..=162 | 177..=181 | 195 | 199) => 2,
        (Game::Pharaoh, 203..=204 | 206 | 216..=217 | 221) => 2,
        (Game::Pharaoh, 53 | 60..=64 | 74 | 182 | 184 | 194 | 196 | 224) => 3,
        (Game::Pharaoh, 32 | 35 | 71 | 94 | 187 | 205) => 4,
        (Game::Pharaoh, 188) => 5,
        (Game::Pharaoh, 189) => 6,
        _ => return None,
    })
}

/// Whether one edge of the footprint stands in open water and the rest on free land.
fn is_on_shore(city: &City, footprint: Footprint) -> bool {
    let (size, last) = (footprint.size, footprint.size - 1);
    (0..4).any(|edge| {
        // The terrain at a place `along` the edge, and so many rows `inland` from it.
        let bits = |along: i32, inland: i32| {
            let (east, south) =
                [(along, inland), (last - inland, along), (along, last - inland), (inland, along)][edge];
            city.bounds().cell(footprint.moved(east, south).at).map_or(0, |cell| city.terrain[cell])
        };
        let is_water = |along, inland| bits(along, inland) & WATER != 0;
        let stands = (0..size).all(|along| {
            bits(along, 0) & (ROAD | BUILDING | WATER | ROCK) == WATER
                && (1..size).all(|inland| bits(along, inland) & blocks(city.origin) == 0)
        });
        let is_straight = || is_water(-1, 0) && is_water(size, 0);
        let is_deep = || size != 2 || (-1..=size).all(|along| is_water(along, -1));
        stands && (city.game() != Game::Caesar3 || (is_straight() && is_deep()))
    })
}
