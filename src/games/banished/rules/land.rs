//! What the game makes of the finished heights.

use super::maths::Point;
use super::reach::{self, flood};
use super::resources::{Building, Resource, Sowing, starting_buildings};
use super::start::{self, Candidate, squared_distance};
use crate::document::Progress;
use crate::error::Result;
use crate::games::banished::ground::{Heights, NaturalType};
use crate::games::banished::profile::Difficulty;
use crate::grid::{Cell, Grid};

/// The radius within which we count a resource as near the start: a short walk.
pub const NEAR_START: i64 = 40;

pub struct Land {
    pub types: Grid<NaturalType>,
    pub candidates: Vec<Candidate>,
    /// None if no place is clear.
    pub start: Option<Start>,
}

/// The start, and all that depends on it.
pub struct Start {
    pub cell: Cell,
    pub buildings: Vec<Building>,
    pub reachable: Grid<bool>,
    pub resources: Grid<Resource>,
    pub is_island: bool,
}

impl Land {
    pub fn new(heights: &Heights, seed: u32, difficulty: Difficulty, progress: &Progress) -> Result<Self> {
        let types = heights.natural_types();
        let candidates = start::search(&types, progress)?;
        let clear = candidates.last().filter(|candidate| candidate.obstacle.is_none());
        let start = clear.map(|&Candidate { cell, .. }| Start {
            cell,
            buildings: starting_buildings(cell, difficulty),
            reachable: flood(types.size(), vec![cell], |cell| types[cell].is_walkable()),
            resources: Sowing::new(seed, difficulty, cell, heights, &types).finish(),
            is_island: reach::is_island(&types, cell),
        });
        Ok(Self { types, candidates, start })
    }

    pub fn count(&self, wanted: NaturalType) -> usize {
        self.types.values().iter().filter(|&&kind| kind == wanted).count()
    }

    pub fn reachable_buildable(&self) -> Option<usize> {
        let cells = self.types.values().iter().zip(self.start.as_ref()?.reachable.values());
        Some(cells.filter(|&(&kind, &reached)| reached && kind == NaturalType::Buildable).count())
    }
}

impl Start {
    pub fn position(&self) -> Point {
        let (centre, half) = (self.cell.centre(), self.reachable.size().width as f32 / 2.0);
        Point::new(centre.x - half, half - centre.y)
    }

    pub fn count(&self, wanted: Resource) -> usize {
        self.resources.values().iter().filter(|&&resource| resource == wanted).count()
    }

    /// On either side of any water.
    pub fn count_near(&self, wanted: Resource) -> usize {
        let is_near = |cell| squared_distance(cell, self.cell) <= NEAR_START * NEAR_START;
        self.resources.iter().filter(|&(cell, &resource)| resource == wanted && is_near(cell)).count()
    }
}
