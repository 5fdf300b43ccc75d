//! Where the town begins: the first clear place among points on rings round the centre.

use super::maths::{cos, sin};
use crate::document::Progress;
use crate::error::Result;
use crate::games::banished::ground::{NaturalType, cell_from_south};
use crate::grid::{Cell, Grid};

/// The same for all three starting conditions.
pub const RADIUS: i64 = 13;
pub const RING_SPACING: u32 = 9;
/// The game has no last ring, and would hang on a map without room.
pub const LAST_RING: u32 = 20;

/// Why a place is not clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    MapEdge,
    Cell(Cell),
}

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub cell: Cell,
    pub ring: u32,
    pub obstacle: Option<Obstacle>,
}

/// The cells that the game tries, in order and each once. Only the last can be clear.
pub fn search(types: &Grid<NaturalType>, progress: &Progress) -> Result<Vec<Candidate>> {
    let side = types.size().width;
    let (mut candidates, mut tried) = (Vec::new(), Grid::filled(types.size(), false));
    let offsets = disc_offsets(RADIUS);
    // A ring beyond the map's corners has no cell to try.
    for ring in (0..=LAST_RING).take_while(|ring| ring * RING_SPACING <= side * 3 / 4) {
        progress.check()?;
        for cell in ring_cells(side, ring) {
            if std::mem::replace(&mut tried[cell], true) {
                continue;
            }
            let obstacle = offsets.iter().find_map(|&offset| obstacle_at(types, cell, offset));
            candidates.push(Candidate { cell, ring, obstacle });
            if obstacle.is_none() {
                return Ok(candidates);
            }
        }
    }
    Ok(candidates)
}

/// Anticlockwise from the east. Each ring has twice the points of the one before.
fn ring_cells(side: u32, ring: u32) -> impl Iterator<Item = Cell> {
    const DEGREE: f32 = 0.017_453_292;
    let (count, distance, middle) = (4_u32 << ring, (ring * RING_SPACING) as f32, i64::from(side / 2));
    (0..count).filter_map(move |index| {
        let angle = (index as f32 * (360.0 / count as f32)) * DEGREE;
        cell_from_south(
            side,
            (cos(angle) * distance) as i64 + middle,
            (sin(angle) * distance) as i64 + middle,
        )
    })
}

fn obstacle_at(types: &Grid<NaturalType>, centre: Cell, (east, south): (i64, i64)) -> Option<Obstacle> {
    match types.size().cell(i64::from(centre.x) + east, i64::from(centre.y) + south) {
        Some(cell) => (types[cell] != NaturalType::Buildable).then_some(Obstacle::Cell(cell)),
        None => Some(Obstacle::MapEdge),
    }
}

/// The offsets within a radius, the nearest first.
pub fn disc_offsets(radius: i64) -> Vec<(i64, i64)> {
    let square = (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| (x, y)));
    let mut offsets: Vec<_> = square.filter(|(x, y)| x * x + y * y <= radius * radius).collect();
    offsets.sort_by_key(|(x, y)| x * x + y * y);
    offsets
}

pub fn squared_distance(from: Cell, to: Cell) -> i64 {
    i64::from(from.x.abs_diff(to.x)).pow(2) + i64::from(from.y.abs_diff(to.y)).pow(2)
}
