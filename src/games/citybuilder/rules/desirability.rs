//! Desirability, rebuilt from the buildings as Caesar 3 and Pharaoh do it.
//!
//! From Julius's `src/map/desirability.c` and `ring.c`. The grid and a cell's breakdown both replay
//! the `Touch`es of the same sources in the same order.

use super::effects::Effect;
use super::footprint::TileFlags;
use super::terrain::{GARDEN, ROAD, ROCK, RUBBLE};
use crate::games::citybuilder::bounds::{Bounds, Shape};
use crate::games::citybuilder::city::{Builder, BuildingType, City};
use crate::grid::{Cell, CellRect, Coord, Grid};

pub const LIMIT: i32 = 100;

const SMALL_TENT: BuildingType = BuildingType(10);
const PLAZA_TYPE: BuildingType = BuildingType(38);
const GARDEN_TYPE: BuildingType = BuildingType(39);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Building(BuildingType),
    Plaza,
    Garden,
    EarthquakeCrack,
    Rubble,
}

#[derive(Clone, Copy, Debug)]
pub struct Source {
    pub cause: Cause,
    /// The top left cell.
    pub at: Coord,
    pub size: i32,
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
    list: Vec<Source>,
}

/// Augustus has changed the rule, and those of Zeus and Emperor are unknown.
pub fn is_known(city: &City) -> bool {
    let has_rule = matches!(city.game(), Builder::Caesar3 | Builder::Pharaoh) && city.origin.remake.is_none();
    has_rule && city.desirability.is_some()
}

impl Sources {
    pub fn of(city: &City) -> Self {
        let standing = city.buildings.iter().filter(|building| building.is_in_use() && building.size > 0);
        let buildings = standing.filter_map(|building| {
            let (cause, effect) = (Cause::Building(building.kind), Effect::of(city.game(), building.kind)?);
            Some(Source { cause, at: building.at, size: building.size.into(), effect })
        });
        let ground = city.bounds().cells().filter_map(|cell| {
            let (cause, effect) = ground_effect(city, cell)?;
            Some(Source { cause, at: Coord { x: cell.x as i32, y: cell.y as i32 }, size: 1, effect })
        });
        Self { bounds: city.bounds(), list: buildings.chain(ground).collect() }
    }

    pub fn grid(&self) -> Grid<i8> {
        let mut grid = Grid::filled(self.bounds.shape.size(), 0);
        for source in &self.list {
            source.spread(self.bounds, |touch| grid[touch.cell] = touch.apply(grid[touch.cell]));
        }
        grid
    }

    pub fn breakdown(&self, cell: Cell) -> Breakdown {
        let mut breakdown = Breakdown { terms: Vec::new(), value: 0 };
        let reaches = |source: &&Source| source.grown(source.effect.range, self.bounds).contains(cell);
        for &source in self.list.iter().filter(reaches) {
            source.spread(self.bounds, |touch @ Touch { ring, amount, .. }| {
                if touch.cell == cell {
                    breakdown.value = touch.apply(breakdown.value);
                    breakdown.terms.extend((amount != 0).then_some(Term { source, ring, amount }));
                }
            });
        }
        breakdown
    }
}

fn ground_effect(city: &City, cell: Cell) -> Option<(Cause, Effect)> {
    let has = |bit| city.terrain[cell] & bit != 0;
    let like = |cause, kind| Some((cause, Effect::of(city.game(), kind)?));
    let is_flagged = city.tile_flags.as_ref().is_some_and(|flags| TileFlags(flags[cell]).is_plaza_or_crack());
    match is_flagged {
        true if has(ROAD) => like(Cause::Plaza, PLAZA_TYPE),
        true if has(ROCK) && city.game() == Builder::Caesar3 => like(Cause::EarthquakeCrack, SMALL_TENT),
        false if has(GARDEN) => like(Cause::Garden, GARDEN_TYPE),
        false if has(RUBBLE) => Some((Cause::Rubble, Effect::RUBBLE)),
        _ => None,
    }
}

impl Source {
    /// The footprint with `rings` rings round it, as far as it is on the grid.
    pub fn grown(&self, rings: i32, bounds: Bounds) -> CellRect {
        bounds.square(Coord { x: self.at.x - rings, y: self.at.y - rings }, self.size + 2 * rings)
    }

    fn spread(&self, bounds: Bounds, mut touch: impl FnMut(Touch)) {
        let is_caesar3 = bounds.shape == Shape::Square;
        let reachable =
            |at: Coord| bounds.cell(at).filter(|_| !is_caesar3 || is_on_or_beside(bounds.rect, at));
        for ring in 1..=self.effect.range {
            let places = || self.ring(ring, is_caesar3);
            // A bug of Caesar 3, kept on purpose: where a ring is cut off, it clamps the source's own
            // cell in place of the ring's.
            let is_clamped = !is_caesar3 || places().all(|at| reachable(at).is_some());
            let amount = self.effect.in_ring(ring);
            places().filter_map(reachable).for_each(|cell| touch(Touch { cell, ring, amount, is_clamped }));
            if !is_clamped && let Some(cell) = bounds.cell(self.at) {
                touch(Touch { cell, ring, amount: 0, is_clamped: true });
            }
        }
    }

    /// The outline of the footprint grown by `ring` cells, corners included.
    fn ring(&self, ring: i32, is_caesar3: bool) -> impl Iterator<Item = Coord> {
        let (near, far, Coord { x, y }) = (-ring, self.size - 1 + ring, self.at);
        let has_typo = is_caesar3 && self.size == 4 && ring == 2;
        let outline = (near..far)
            .flat_map(move |along| [(along, near), (far, along), (along + 1, far), (near, along + 1)]);
        // Another bug kept on purpose: one corner of this one ring is misplaced in the game's table.
        outline
            .map(move |offset| if has_typo && offset == (-2, 5) { (-1, 4) } else { offset })
            .map(move |(east, south)| Coord { x: x + east, y: y + south })
    }
}

fn is_on_or_beside(rect: CellRect, at: Coord) -> bool {
    (rect.left as i32 - 1..=rect.right() as i32).contains(&at.x)
        && (rect.top as i32 - 1..=rect.bottom() as i32).contains(&at.y)
}
