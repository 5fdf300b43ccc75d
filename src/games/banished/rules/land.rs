//! What the game makes of the finished heights.

use std::sync::{Arc, OnceLock};

use super::maths::Point;
use super::reach::{self, Waterways, flood};
use super::resources::{Building, Resource, Sowing, starting_buildings};
use super::start::{self, Candidate, squared_distance};
use super::waters::Waters;
use crate::document::Progress;
use crate::error::Result;
use crate::games::banished::ground::{Heights, NaturalType};
use crate::games::banished::profile::Difficulty;
use crate::grid::{Cell, Grid};

/// The radius within which we count something as near the start: a short walk.
pub const NEAR_START: i64 = 40;

/// A search asks for few facts of most maps, so what only some facts need is worked out late.
pub struct Land {
    pub heights: Arc<Heights>,
    pub waters: Arc<Waters>,
    pub types: Grid<NaturalType>,
    pub candidates: Vec<Candidate>,
    seed: u32,
    difficulty: Difficulty,
    waterways: OnceLock<Waterways>,
    reachable: OnceLock<Grid<bool>>,
    resources: OnceLock<Grid<Resource>>,
}

impl Land {
    pub fn new(
        heights: Heights,
        waters: Arc<Waters>,
        seed: u32,
        difficulty: Difficulty,
        progress: &Progress,
    ) -> Result<Self> {
        let types = heights.natural_types();
        Ok(Self {
            candidates: start::search(&types, progress)?,
            heights: Arc::new(heights),
            waters,
            types,
            seed,
            difficulty,
            waterways: OnceLock::new(),
            reachable: OnceLock::new(),
            resources: OnceLock::new(),
        })
    }

    pub fn count(&self, wanted: NaturalType) -> usize {
        self.types.values().iter().filter(|&&kind| kind == wanted).count()
    }

    pub fn waterways(&self) -> &Waterways {
        self.waterways.get_or_init(|| Waterways::new(&self.types, &self.waters))
    }

    /// None if no place is clear.
    pub fn start(&self) -> Option<Start<'_>> {
        let clear = self.candidates.last().filter(|candidate| candidate.obstacle.is_none())?;
        Some(Start { cell: clear.cell, land: self })
    }
}

/// The start, and all that depends on it.
#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub cell: Cell,
    pub land: &'a Land,
}

impl<'a> Start<'a> {
    pub fn position(self) -> Point {
        let (centre, half) = (self.cell.centre(), self.land.heights.side() as f32 / 2.0);
        Point::new(centre.x - half, half - centre.y)
    }

    pub fn buildings(self) -> Vec<Building> {
        starting_buildings(self.cell, self.land.difficulty)
    }

    pub fn reachable(self) -> &'a Grid<bool> {
        let Land { types, reachable, .. } = self.land;
        reachable.get_or_init(|| flood(types.size(), vec![self.cell], |cell| types[cell].is_walkable()))
    }

    pub fn reachable_buildable(self) -> usize {
        let cells = self.land.types.values().iter().zip(self.reachable().values());
        cells.filter(|&(&kind, &reached)| reached && kind == NaturalType::Buildable).count()
    }

    pub fn is_on_island(self) -> bool {
        reach::is_island(&self.land.types, self.cell)
    }

    pub fn resources(self) -> &'a Grid<Resource> {
        let Land { seed, difficulty, heights, types, resources, .. } = self.land;
        resources.get_or_init(|| Sowing::new(*seed, *difficulty, self.cell, heights, types).finish())
    }

    pub fn count(self, wanted: Resource) -> usize {
        self.resources().values().iter().filter(|&&resource| resource == wanted).count()
    }

    /// On either side of any water.
    pub fn count_near(self, wanted: Resource) -> usize {
        let is_near = |cell| squared_distance(cell, self.cell) <= NEAR_START * NEAR_START;
        self.resources().iter().filter(|&(cell, &resource)| resource == wanted && is_near(cell)).count()
    }

    pub fn streams_near(self) -> usize {
        let streams = self.land.waters.streams().iter();
        streams.filter(|stream| stream.distance_to(self.position()) <= NEAR_START as f32).count()
    }

    /// The nearest cell of a lake that merchants reach.
    pub fn merchant_lake(self) -> Option<Cell> {
        let cells = self.land.waterways().lakes.iter().flat_map(|lake| &lake.open).copied();
        cells.min_by_key(|&cell| (squared_distance(cell, self.cell), cell))
    }

    /// In cells, as the crow flies.
    pub fn distance_to(self, cell: Cell) -> f32 {
        (squared_distance(cell, self.cell) as f32).sqrt()
    }
}
