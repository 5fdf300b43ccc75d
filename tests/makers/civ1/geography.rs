//! Believable worlds of our own: continents, climate belts, mountain ranges, rivers and polar caps.

use std::cmp::Reverse;
use std::collections::VecDeque;

use tilescope::grid::{Cell, Grid};

use super::super::noise::{hash, rough, smooth};
use super::{GLOBE, SIZE, Terrain};

/// The ellipses around which land gathers: x, y, half the width and half the height.
const LAND_MASSES: [(i32, i32, i32, i32); 11] = [
    (17, 13, 13, 8),
    (22, 23, 5, 7),
    (16, 35, 9, 9),
    (52, 12, 14, 7),
    (66, 16, 10, 8),
    (49, 24, 8, 8),
    (52, 35, 6, 8),
    (69, 38, 7, 5),
    (35, 39, 4, 3),
    (35, 21, 2, 3),
    (5, 24, 2, 2),
];

pub fn terrain(seed: u32) -> Grid<Terrain> {
    let land = Grid::from_fn(SIZE, |cell| is_land(seed, cell));
    let inland = steps_from_sea(&land);
    let mut terrain = Grid::from_fn(SIZE, |cell| match inland[cell] {
        0 => polar_cap(seed, cell).unwrap_or(Terrain::Ocean),
        steps => relief(seed, cell, steps).unwrap_or_else(|| vegetation(seed, cell, steps)),
    });
    for spring in springs(seed, &inland) {
        add_river(&mut terrain, &inland, seed, spring);
    }
    terrain
}

/// Numbers land and water separately, from 1 for the largest to 15. The polar caps count as water.
pub fn continents(terrain: &Grid<Terrain>) -> Grid<u8> {
    let is_land = |cell: Cell| terrain[cell] != Terrain::Ocean && (2..48).contains(&cell.y);
    let mut seen = Grid::filled(SIZE, false);
    let mut bodies = Vec::new();
    for start in SIZE.cells() {
        let (mut body, mut frontier) = (Vec::new(), vec![start]);
        while let Some(cell) = frontier.pop() {
            if is_land(cell) == is_land(start) && !std::mem::replace(&mut seen[cell], true) {
                body.push(cell);
                frontier.extend(sides(cell));
            }
        }
        bodies.push(body);
    }
    bodies.retain(|body| !body.is_empty());
    bodies.sort_by_key(|body| Reverse(body.len()));

    let (mut numbers, mut counts) = (Grid::filled(SIZE, 0), [0, 0]);
    for body in bodies {
        let count = &mut counts[usize::from(is_land(body[0]))];
        *count = (*count + 1).min(15);
        body.into_iter().for_each(|cell| numbers[cell] = *count);
    }
    numbers
}

/// The world is round from east to west.
pub fn neighbour(cell: Cell, east: i32, south: i32) -> Option<Cell> {
    SIZE.cell((cell.x as i32 + east).rem_euclid(SIZE.width as i32).into(), (cell.y as i32 + south).into())
}

/// The squares that share a side with this one.
pub fn sides(cell: Cell) -> impl Iterator<Item = Cell> {
    [(0, -1), (1, 0), (0, 1), (-1, 0)]
        .into_iter()
        .filter_map(move |(east, south)| neighbour(cell, east, south))
}

fn is_land(seed: u32, cell: Cell) -> bool {
    let (x, y) = (cell.x as i32, cell.y as i32);
    // Noise displaces the square, which bends the ellipses into bays and capes.
    let drift = |seed| (rough(seed, x, y, 8) - 500) * 9 / 10;
    let (x_100, y_100) = (100 * x + drift(seed + 60), 100 * y + drift(seed + 70));
    let height = |&(centre_x, centre_y, width, height): &(i32, i32, i32, i32)| {
        1000 - (((x_100 - 100 * centre_x) / width).pow(2) + ((y_100 - 100 * centre_y) / height).pow(2)) / 10
    };
    let highest = LAND_MASSES.iter().map(height).max().unwrap();
    (3..47).contains(&y) && highest + 2 * (rough(seed, x, y, 4) - 500) > 100
}

fn steps_from_sea(land: &Grid<bool>) -> Grid<i32> {
    let mut steps = land.map(|&is_land| if is_land { i32::MAX } else { 0 });
    let mut queue: VecDeque<Cell> = SIZE.cells().filter(|&cell| !land[cell]).collect();
    while let Some(cell) = queue.pop_front() {
        for next in sides(cell) {
            if steps[next] == i32::MAX {
                steps[next] = steps[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    steps
}

fn polar_cap(seed: u32, cell: Cell) -> Option<Terrain> {
    match (cell.y, hash(seed + 10, cell.x as i32, cell.y as i32) % 5) {
        (0 | 1 | 48 | 49, 0) => Some(Terrain::Tundra),
        (0 | 49, _) => Some(Terrain::Arctic),
        _ => None,
    }
}

/// Ranges follow a contour line of the noise. Scattered poor land keeps the best sites rare, as in the game.
fn relief(seed: u32, cell: Cell, inland: i32) -> Option<Terrain> {
    let (x, y) = (cell.x as i32, cell.y as i32);
    let from_ridge = (smooth(seed + 20, x, y, 9) - 500).abs() + (hash(seed + 21, x, y) % 60) as i32;
    match (from_ridge, hash(seed + 22, x, y) % 100) {
        (..45, _) | (_, ..8) if inland > 1 => Some(Terrain::Mountains),
        (..75, _) | (_, ..15) => Some(Terrain::Hills),
        (_, ..20) if (12..38).contains(&y) && inland < 4 => Some(Terrain::Swamp),
        _ => None,
    }
}

fn vegetation(seed: u32, cell: Cell, inland: i32) -> Terrain {
    let (x, y) = (cell.x as i32, cell.y as i32);
    let latitude = (y - 25).abs() + (smooth(seed + 30, x, y, 3) - 500) / 200;
    let wetness = rough(seed + 40, x, y, 5) + (hash(seed + 45, x, y) % 160) as i32 - 20 * inland;
    match (latitude, wetness) {
        (19.., _) => Terrain::Tundra,
        (..5, 540..) => Terrain::Jungle,
        (..12, ..380) => Terrain::Desert,
        (_, 740..) if inland == 1 => Terrain::Swamp,
        (_, 610..) => Terrain::Forest,
        (_, 470..) => Terrain::Grassland,
        _ => Terrain::Plains,
    }
}

/// Squares well inland, and far enough apart for their rivers not to run side by side.
fn springs(seed: u32, inland: &Grid<i32>) -> Vec<Cell> {
    let mut candidates: Vec<Cell> = SIZE.cells().filter(|&cell| inland[cell] >= 4).collect();
    candidates.sort_by_key(|cell| hash(seed + 50, cell.x as i32, cell.y as i32));
    let mut springs: Vec<Cell> = Vec::new();
    for cell in candidates {
        if springs.iter().all(|&spring| GLOBE.distance(cell, spring) >= 9.0) {
            springs.push(cell);
        }
    }
    springs
}

/// Runs towards the sea, and bends by taking a level step now and then.
fn add_river(terrain: &mut Grid<Terrain>, inland: &Grid<i32>, seed: u32, spring: Cell) {
    let (mut cell, mut may_bend) = (spring, false);
    while inland[cell] > 0 && terrain[cell] != Terrain::River {
        terrain[cell] = Terrain::River;
        let highest = if may_bend { inland[cell] } else { inland[cell] - 1 };
        let ways = sides(cell).filter(|&next| inland[next] <= highest);
        let next = ways.min_by_key(|next| hash(seed + 51, next.x as i32, next.y as i32)).unwrap();
        may_bend = inland[next] < inland[cell] && inland[next] > 1;
        cell = next;
    }
}
