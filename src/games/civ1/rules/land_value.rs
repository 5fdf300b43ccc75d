//! The land value: how good the game thinks a square is for a city.

use std::ops::RangeInclusive;

use super::patterns::is_polar;
use crate::games::civ1::terrain::{Ground, Special, Terrain, TerrainTable};
use crate::games::civ1::world::{GEOMETRY, SIZE, Seed};
use crate::grid::{Cell, Grid};
use crate::input::keyed_enum;

/// What a river or grassland site loses when it is not a shield square.
const NO_SHIELD_PENALTY: i32 = 16;

/// A city's squares as steps east and south, in the game's order.
#[rustfmt::skip]
const CITY_AREA: [(i32, i32); 21] = [
    (0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1),
    (0, -2), (2, 0), (0, 2), (-2, 0), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1),
    (0, 0),
];

keyed_enum! {
    pub enum Weights {
        Game = "game",
        /// As darkpanda's forum post has them: only the eight adjacent squares are doubled.
        Described = "described",
    }
}

keyed_enum! {
    /// What the two rows at either pole count as.
    pub enum Poles {
        /// As in the game, which works out land values before it adds the polar caps.
        Ocean = "ocean",
        Current = "current",
    }
}

/// The place of a square in a city's area, as far as it decides the weight.
///
/// The game doubles the first nine squares of its list, and the very first again. That would suit a list
/// with the centre first, but the centre is last, so both extra weights land to the north.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    North,
    Adjacent,
    FarNorth,
    Outer,
    Centre,
}

impl Ring {
    fn of(index: usize) -> Self {
        match index {
            0 => Self::North,
            1..=7 => Self::Adjacent,
            8 => Self::FarNorth,
            9..=19 => Self::Outer,
            _ => Self::Centre,
        }
    }

    fn weight(self, weights: Weights) -> i32 {
        match (self, weights) {
            (Self::North, _) => 4,
            (Self::Adjacent, _) | (Self::FarNorth, Weights::Game) => 2,
            (Self::Outer | Self::Centre, _) | (Self::FarNorth, Weights::Described) => 1,
        }
    }
}

/// Why a square has land value 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSite {
    Terrain,
    NearEdge,
}

/// What one of the 21 squares adds to a site.
#[derive(Clone, Copy, Debug)]
pub struct Contribution {
    pub cell: Cell,
    /// What the square counts as, which in a polar row need not be what it is.
    pub ground: Ground,
    pub ring: Ring,
    pub score: i32,
    pub weight: i32,
}

impl Contribution {
    pub fn amount(&self) -> i32 {
        self.score * self.weight
    }
}

/// The way from a land score to a land value: the result after each step.
#[derive(Clone, Copy, Debug)]
pub struct Steps {
    pub above_baseline: i32,
    pub divided: i32,
    pub clamped: i32,
    pub halved: i32,
    pub value: u8,
}

impl Steps {
    pub const BASELINE: i32 = 120;
    pub const DIVISOR: i32 = 8;
    pub const LIMITS: RangeInclusive<i32> = 1..=15;

    fn from_score(score: i32) -> Self {
        let above_baseline = score - Self::BASELINE;
        let divided = above_baseline.div_euclid(Self::DIVISOR);
        let clamped = divided.clamp(*Self::LIMITS.start(), *Self::LIMITS.end());
        let halved = clamped / 2;
        Self { above_baseline, divided, clamped, halved, value: halved as u8 + Rating::LOWEST }
    }
}

/// The whole working for one site.
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub squares: [Contribution; 21],
    pub penalty: Option<i32>,
    pub score: i32,
    pub steps: Steps,
}

/// The results for one square; both are 0 where it is no site.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub value: u8,
    pub score: i32,
}

impl Rating {
    pub const LOWEST: u8 = 8;
    pub const HIGHEST: u8 = 15;

    pub fn is_site(self) -> bool {
        self.value > 0
    }
}

/// One version of the land value rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub table: TerrainTable,
    pub weights: Weights,
    pub poles: Poles,
}

impl Rules {
    /// The rule as a game with these terrain attributes applies it.
    pub fn game(table: TerrainTable) -> Self {
        Self { table, weights: Weights::Game, poles: Poles::Ocean }
    }

    pub fn rate(&self, terrain: &Grid<Terrain>, seed: Seed, cell: Cell) -> Rating {
        let rating = |site: Appraisal| Rating { value: site.steps.value, score: site.score };
        self.appraise(terrain, seed, cell).map(rating).unwrap_or_default()
    }

    pub fn appraise(&self, terrain: &Grid<Terrain>, seed: Seed, site: Cell) -> Result<Appraisal, NoSite> {
        let centre = seed.ground(terrain[site], site);
        if !matches!(centre.terrain, Terrain::Plains | Terrain::Grassland | Terrain::River) {
            return Err(NoSite::Terrain);
        }
        let cells = city_area(site).ok_or(NoSite::NearEdge)?;
        let squares: [Contribution; 21] = std::array::from_fn(|index| {
            let (cell, ring) = (cells[index], Ring::of(index));
            let as_ocean = self.poles == Poles::Ocean && is_polar(cell);
            let ground = seed.ground(if as_ocean { Terrain::Ocean } else { terrain[cell] }, cell);
            Contribution {
                cell,
                ground,
                ring,
                score: self.table.score(ground),
                weight: ring.weight(self.weights),
            }
        });
        let lacks_shield = centre.terrain.has_shield_squares() && centre.special != Special::Shield;
        let penalty = lacks_shield.then_some(NO_SHIELD_PENALTY);
        let score = squares.iter().map(Contribution::amount).sum::<i32>() - penalty.unwrap_or(0);
        Ok(Appraisal { squares, penalty, score, steps: Steps::from_score(score) })
    }
}

/// The 21 squares of a site, unless they would cross an edge: the map wraps, but this rule does not.
pub fn city_area(site: Cell) -> Option<[Cell; 21]> {
    let fits = (2..SIZE.width - 2).contains(&site.x) && !is_polar(site);
    let step = |(east, south)| Cell::new(site.x.wrapping_add_signed(east), site.y.wrapping_add_signed(south));
    fits.then(|| CITY_AREA.map(step))
}

/// The squares that a city works, its own first. Unlike the rating, a city does reach across the seam.
pub fn squares_of_city(city: Cell) -> Vec<Cell> {
    CITY_AREA.iter().rev().filter_map(|&(east, south)| GEOMETRY.step(city, east, south)).collect()
}
