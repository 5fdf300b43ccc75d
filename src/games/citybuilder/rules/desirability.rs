//! Desirability, rebuilt from the buildings as Caesar 3, Augustus and Pharaoh do it.
//!
//! From Julius's `src/map/desirability.c` and `ring.c`. The grid and a cell's breakdown both replay
//! the `Touch`es of the same sources in the same order.

use super::effects::{Effect, Effects, NEW_AUGUSTUS};
use super::footprint::is_plaza_or_crack;
use super::terrain::{AQUEDUCT, GARDEN, HIGHWAY, ROAD, ROCK, RUBBLE};
use crate::games::citybuilder::bounds::{Bounds, Shape};
use crate::games::citybuilder::city::{BuildingType, City, Footprint, Game};
use crate::grid::{Cell, CellRect, Coord, Grid};

pub const LIMIT: i32 = 100;

// The types whose effects these kinds of ground have.
pub const PLAZA_TYPE: BuildingType = BuildingType(38);
pub const GARDEN_TYPE: BuildingType = BuildingType(39);
const HIGHWAY_TYPE: BuildingType = BuildingType(183);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cause {
    /// With its place in the city's list.
    Building(usize),
    Plaza,
    Garden,
    EarthquakeCrack,
    Rubble,
    Highway,
    Aqueduct,
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub cause: Cause,
    pub footprint: Footprint,
    effect: Effect,
}

/// One change to one cell.
#[derive(Clone, Copy)]
struct Touch {
    cell: Cell,
    ring: i32,
    amount: i32,
    is_clamped: bool,
}

impl Touch {
    fn apply(self, value: i8) -> i8 {
        let sum = i32::from(value) + self.amount;
        // Unclamped, the sum wraps round as the game's byte does.
        (if self.is_clamped { sum.clamp(-LIMIT, LIMIT) } else { sum }) as i8
    }
}

/// What one source adds to one cell.
pub struct Term {
    pub source: Source,
    pub ring: i32,
    pub amount: i32,
}

/// The terms of one cell. They add up to `value` unless the limit cut the running total.
pub struct Breakdown {
    pub terms: Vec<Term>,
    pub value: i8,
}

/// Everything in a city that spreads desirability, in the order in which the game adds it.
pub struct Sources {
    bounds: Bounds,
    /// Caesar 3 has two, which are kept on purpose. Augustus has mended them.
    has_bugs: bool,
    list: Vec<Source>,
}

impl Sources {
    pub fn of(city: &City) -> Self {
        let effects = Effects::of(city);
        let standing = city.buildings.iter().enumerate().filter(|(_, it)| it.is_in_use() && it.size > 0);
        let buildings = standing.filter_map(|(index, building)| {
            let effect = effects.of_building(building)?;
            Some(Source { cause: Cause::Building(index), footprint: building.footprint(), effect })
        });
        let ground = city.bounds().cells().filter_map(|cell| {
            let (cause, effect) = ground_effect(city, effects, cell)?;
            Some(Source { cause, footprint: Footprint::new(cell, 1), effect })
        });
        let has_bugs = city.game() == Game::Caesar3 && city.origin.augustus().is_none();
        Self { bounds: city.bounds(), has_bugs, list: buildings.chain(ground).collect() }
    }

    pub fn grid(&self) -> Grid<i8> {
        let mut grid = Grid::filled(self.bounds.shape.size(), 0);
        for source in &self.list {
            self.spread(source.footprint, source.effect, |touch| {
                grid[touch.cell] = touch.apply(grid[touch.cell]);
            });
        }
        grid
    }

    pub fn breakdown(&self, cell: Cell) -> Breakdown {
        let mut breakdown = Breakdown { terms: Vec::new(), value: 0 };
        let reaches = |source: &&Source| {
            let Footprint { at, size } = source.footprint.grown(source.effect.range);
            (at.x..at.x + size).contains(&(cell.x as i32)) && (at.y..at.y + size).contains(&(cell.y as i32))
        };
        for &source in self.list.iter().filter(reaches) {
            self.spread(source.footprint, source.effect, |touch @ Touch { ring, amount, .. }| {
                if touch.cell == cell {
                    breakdown.value = touch.apply(breakdown.value);
                    breakdown.terms.extend((amount != 0).then_some(Term { source, ring, amount }));
                }
            });
        }
        breakdown
    }

    /// What one more source would add to each cell round it.
    pub fn rings(&self, footprint: Footprint, effect: Effect) -> Vec<(Cell, i32)> {
        let mut amounts = Vec::new();
        self.spread(footprint, effect, |touch| {
            amounts.extend((touch.amount != 0).then_some((touch.cell, touch.amount)));
        });
        amounts
    }

    fn spread(&self, footprint: Footprint, effect: Effect, mut touch: impl FnMut(Touch)) {
        let bounds = self.bounds;
        let is_square = bounds.shape == Shape::Square;
        let reachable =
            |at: Coord| bounds.cell(at).filter(|_| !is_square || is_on_or_beside(bounds.rect, at));
        for ring in 1..=effect.range {
            let places = || self.ring(footprint, ring);
            // Where a ring is cut off, Caesar 3 clamps the source's own cell in place of the ring's.
            let is_clamped = !self.has_bugs || places().all(|at| reachable(at).is_some());
            let amount = effect.in_ring(ring);
            places().filter_map(reachable).for_each(|cell| touch(Touch { cell, ring, amount, is_clamped }));
            if !is_clamped && let Some(cell) = bounds.cell(footprint.at) {
                touch(Touch { cell, ring, amount: 0, is_clamped: true });
            }
        }
    }

    /// The outline of the footprint grown by `ring` cells, corners included.
    fn ring(&self, footprint: Footprint, ring: i32) -> impl Iterator<Item = Coord> {
        let (near, far) = (-ring, footprint.size - 1 + ring);
        // One corner of this one ring is misplaced in Caesar 3's table.
        let has_typo = self.has_bugs && footprint.size == 4 && ring == 2;
        let outline = (near..far)
            .flat_map(move |along| [(along, near), (far, along), (along + 1, far), (near, along + 1)]);
        outline
            .map(move |offset| if has_typo && offset == (-2, 5) { (-1, 4) } else { offset })
            .map(move |(east, south)| footprint.moved(east, south).at)
    }
}

fn ground_effect(city: &City, effects: Effects, cell: Cell) -> Option<(Cause, Effect)> {
    let (has, augustus) = (|bits| city.has(cell, bits), city.origin.augustus());
    let like = |cause, kind| Some((cause, effects.of_type(kind)?));
    match is_plaza_or_crack(city, cell) {
        true if has(ROAD) => like(Cause::Plaza, PLAZA_TYPE),
        true if has(ROCK) && city.game() == Game::Caesar3 => {
            like(Cause::EarthquakeCrack, BuildingType::FIRST_HOUSE)
        }
        true if has(GARDEN) && augustus.is_some() => like(Cause::Garden, GARDEN_TYPE),
        false if has(GARDEN) => like(Cause::Garden, GARDEN_TYPE),
        false if has(RUBBLE) => Some((Cause::Rubble, Effect::RUBBLE)),
        false if has(HIGHWAY) && augustus.is_some() => like(Cause::Highway, HIGHWAY_TYPE),
        false if has(AQUEDUCT) && augustus >= Some(NEW_AUGUSTUS) => Some((Cause::Aqueduct, Effect::AQUEDUCT)),
        _ => None,
    }
}

fn is_on_or_beside(rect: CellRect, at: Coord) -> bool {
    (rect.left as i32 - 1..=rect.right() as i32).contains(&at.x)
        && (rect.top as i32 - 1..=rect.bottom() as i32).contains(&at.y)
}
