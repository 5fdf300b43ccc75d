//! The demo: five peoples of our own, some way into a game.

use tilescope::grid::Cell;

use super::super::noise::{hash, smooth};
use super::{GLOBE, Plane, SIZE, SavedGame, Terrain, geography};

const WORLD: u32 = 7;
const SEED: u16 = 1991;

const IRRIGATION: u8 = 2;
const MINE: u8 = 4;
const ROAD: u8 = 8;

const SETTLERS: u8 = 0;
const PHALANX: u8 = 2;
const LEGION: u8 = 3;
const CHARIOT: u8 = 10;
const TRIREME: u8 = 16;

struct People {
    civ: u8,
    name: &'static str,
    leader: &'static str,
    home: Cell,
    /// How far from its cities it has explored.
    reach: i32,
    /// The capital first.
    cities: &'static [&'static str],
}

#[rustfmt::skip]
const PEOPLES: [People; 5] = [
    People { civ: 1, name: "Aldrians", leader: "Maren", home: Cell::new(18, 13), reach: 11,
        cities: &["Highmere", "Saltwick", "Thornby", "Elmsford"] },
    People { civ: 2, name: "Verdani", leader: "Oshun", home: Cell::new(15, 36), reach: 7,
        cities: &["Ilvara", "Temeru", "Okande"] },
    People { civ: 3, name: "Norrish", leader: "Halvard", home: Cell::new(50, 11), reach: 7,
        cities: &["Kaldvik", "Brenna", "Ulfsund"] },
    People { civ: 4, name: "Sahiri", leader: "Nefret", home: Cell::new(51, 33), reach: 7,
        cities: &["Zaharim", "Qasra", "Meruet"] },
    People { civ: 6, name: "Lyrians", leader: "Thessaly", home: Cell::new(69, 17), reach: 6,
        cities: &["Kallias", "Myrrine"] },
];

pub fn game() -> SavedGame {
    let terrain = geography::terrain(WORLD);
    let mut game = SavedGame::new(SEED, |cell| terrain[cell]);
    for (cell, &number) in geography::continents(&terrain).iter() {
        *game.pixel(Plane::CONTINENT, cell) = number;
    }
    game.set_date(175, -500);
    game.write(0x0A, &[2]);
    game.add_civ(0, "Barbarians", "Grimm", 0);
    for people in &PEOPLES {
        settle(&mut game, people);
    }
    // The player has had a fresh look at all that he explored.
    let seen: Vec<Cell> = SIZE.cells().filter(|&cell| game.has_seen(1, cell)).collect();
    seen.into_iter().for_each(|cell| game.reveal(1, cell));
    game
}

fn settle(game: &mut SavedGame, people: &People) {
    let People { civ, home, .. } = *people;
    game.add_civ(civ, people.name, people.leader, 40 + 23 * i16::from(civ));
    let mut cities: Vec<Cell> = Vec::new();
    for (age, name) in (0..).zip(people.cities) {
        let cell = best_site(game, home, &cities);
        game.found_city(civ, cell, name, 7 - age - civ % 2, cities.is_empty());
        game.add_unit(civ, cell, PHALANX, cities.is_empty());
        work_the_land(game, cell);
        explore(game, people, cell);
        cities.push(cell);
        build_road(game, cell, cities[0]);
    }
    for kind in [SETTLERS, LEGION, CHARIOT, TRIREME] {
        let suits = |&cell: &Cell| {
            GLOBE.distance(cell, cities[0]) == 5.0
                && is(game, cell, Terrain::Ocean) == (kind == TRIREME)
                && game.get(Plane::OCCUPIER, cell) == 0
        };
        if let Some(cell) = SIZE.cells().filter(suits).min_by_key(|&cell| luck(kind.into(), cell)) {
            game.add_unit(civ, cell, kind, false);
        }
    }
}

/// A good site near home, with room for its name beside those of the other cities.
fn best_site(game: &SavedGame, home: Cell, cities: &[Cell]) -> Cell {
    let is_free = |&cell: &Cell| {
        game.get(Plane::SITE_VALUE, cell) >= 8 && cities.iter().all(|&city| GLOBE.distance(cell, city) >= 6.0)
    };
    let appeal =
        |&cell: &Cell| i32::from(game.get(Plane::SITE_VALUE, cell)) - GLOBE.distance(cell, home) as i32;
    SIZE.cells().filter(is_free).max_by_key(appeal).unwrap()
}

/// Improves some of a city's squares, and clears a few, so that stored land values go stale.
fn work_the_land(game: &mut SavedGame, city: Cell) {
    for cell in SIZE.cells().filter(|&cell| cell != city && GLOBE.distance(cell, city) <= 2.0) {
        let (is_worked, is_cleared) = (luck(100, cell).is_multiple_of(3), luck(101, cell).is_multiple_of(5));
        if is_cleared && is(game, cell, Terrain::Forest) {
            game.change_terrain(cell, Terrain::Plains);
        } else if is_cleared && (is(game, cell, Terrain::Swamp) || is(game, cell, Terrain::Jungle)) {
            game.change_terrain(cell, Terrain::Grassland);
        } else if is_worked && is(game, cell, Terrain::Hills) {
            *game.pixel(Plane::IMPROVEMENTS, cell) |= MINE;
        } else if is_worked && game.get(Plane::LAND_VALUE, cell) > 0 {
            *game.pixel(Plane::IMPROVEMENTS, cell) |= IRRIGATION;
        }
    }
}

fn explore(game: &mut SavedGame, people: &People, city: Cell) {
    for cell in SIZE.cells() {
        let wander = (smooth(people.civ.into(), cell.x as i32, cell.y as i32, 5) - 500) / 150;
        if GLOBE.distance(cell, city) as i32 <= people.reach + wander {
            game.reveal(people.civ, cell);
        }
    }
}

fn build_road(game: &mut SavedGame, from: Cell, to: Cell) {
    let mut cell = from;
    while cell != to && !is(game, cell, Terrain::Ocean) {
        *game.pixel(Plane::IMPROVEMENTS, cell) |= ROAD;
        let (east, south) = GLOBE.offset(cell, to);
        cell = geography::neighbour(cell, east.signum(), south.signum()).unwrap();
    }
}

fn is(game: &SavedGame, cell: Cell, terrain: Terrain) -> bool {
    game.get(Plane::TERRAIN, cell) == terrain as u8
}

fn luck(purpose: u32, cell: Cell) -> u32 {
    hash(WORLD + purpose, cell.x as i32, cell.y as i32)
}
