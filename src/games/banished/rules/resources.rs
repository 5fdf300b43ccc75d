//! Stone, iron, trees and wild plants. One wrong cell would shift every later draw.

use std::ops::RangeInclusive;

use super::noise::Noise;
use super::random::Random;
use super::reach::neighbours;
use super::start::{RADIUS, squared_distance};
use crate::games::banished::ground::{Heights, NaturalType};
use crate::games::banished::profile::Difficulty;
use crate::grid::{Cell, CellRect, Grid};
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Resource {
        None = "none",
        Stone = "stone",
        Iron = "iron",
        Tree = "tree",
        Herb = "herb",
        Onion = "onion",
        Berry = "berry",
        Mushroom = "mushroom",
        Root = "root",
    }
}

impl Resource {
    /// The key of whatever grows or lies in a save. Wild things have the keys that they have here.
    pub fn key_of(template: &str) -> &str {
        match template.strip_prefix("naturalresource").unwrap_or(template) {
            "rock" => "stone",
            "ore" => "iron",
            "blueberry" => "berry",
            other => other,
        }
    }
}

keyed_enum! {
    pub enum BuildingKind { Cart = "cart", Barn = "barn", Stockpile = "stockpile", House = "house" }
}

/// One of the buildings that a town begins with.
#[derive(Clone, Copy, Debug)]
pub struct Building {
    pub kind: BuildingKind,
    pub plot: CellRect,
    /// The plot without its strip of road.
    pub solid: CellRect,
}

/// Cells east and north of the start.
type Offsets = [RangeInclusive<i32>; 2];

/// They all lie within the start's radius, and so on the map.
pub fn starting_buildings(start: Cell, difficulty: Difficulty) -> Vec<Building> {
    use BuildingKind::{Barn, Cart, House, Stockpile};
    const LAYOUT: [(BuildingKind, Offsets, Offsets); 9] = [
        (Cart, [3..=4, 2..=3], [3..=4, 2..=3]),
        (Barn, [-3..=1, 5..=12], [-3..=1, 6..=11]),
        (Stockpile, [3..=6, 6..=11], [3..=6, 6..=11]),
        (House, [-7..=-4, 5..=9], [-7..=-4, 6..=9]),
        (House, [-12..=-8, 1..=4], [-12..=-9, 1..=4]),
        (House, [-12..=-8, -4..=-1], [-12..=-9, -4..=-1]),
        (House, [-7..=-4, -9..=-5], [-7..=-4, -9..=-6]),
        (House, [-2..=1, -9..=-5], [-2..=1, -9..=-6]),
        (House, [2..=6, -4..=-1], [3..=6, -4..=-1]),
    ];
    let is_given = |kind| match difficulty {
        Difficulty::Hard => kind == Cart,
        Difficulty::Medium => matches!(kind, Barn | Stockpile),
        Difficulty::Easy => kind != Cart,
    };
    let rect = |[east, north]: Offsets| {
        let corner = Cell::new(
            start.x.saturating_add_signed(*east.start()),
            start.y.saturating_add_signed(-north.end()),
        );
        CellRect::new(corner, east.count() as u32, north.count() as u32)
    };
    let given = LAYOUT.into_iter().filter(|&(kind, ..)| is_given(kind));
    given.map(|(kind, plot, solid)| Building { kind, plot: rect(plot), solid: rect(solid) }).collect()
}

/// One sweep of the map for one resource.
struct Pass {
    resource: Resource,
    skipped_first: u32,
    persistence: f32,
    octaves: usize,
    scale: f32,
    cutoff: f32,
    chance: f32,
    highest: i64,
    steepest: i64,
}

const STONE: Pass = Pass {
    resource: Resource::Stone,
    skipped_first: 0,
    persistence: 0.5,
    octaves: 12,
    scale: 3.0,
    cutoff: 0.625,
    chance: 0.35,
    highest: 128,
    steepest: 1330,
};
const IRON: Pass = Pass {
    resource: Resource::Iron,
    skipped_first: 0,
    persistence: 0.1,
    octaves: 4,
    scale: 5.0,
    cutoff: 0.65,
    chance: 0.4,
    highest: 512,
    steepest: 50_972,
};
const TREES: Pass =
    Pass { resource: Resource::Tree, skipped_first: 6, persistence: 1.0, scale: 30.0, cutoff: 0.35, ..IRON };

/// Each wild plant, the age of the youngest tree that it grows by, and its chance.
const PLANTS: [(Resource, f32, f32); 5] = [
    (Resource::Herb, 1.1, 1.0 / 48.0),
    (Resource::Onion, 0.1, 1.0 / 60.0),
    (Resource::Berry, 0.1, 1.0 / 60.0),
    (Resource::Mushroom, 0.1, 1.0 / 60.0),
    (Resource::Root, 0.1, 1.0 / 60.0),
];
const STEEPEST_FOR_PLANTS: i64 = 2702;

/// Every skipped draw is one with which the game picks a model or an angle.
pub struct Sowing<'a> {
    random: Random,
    /// With the plots levelled. The types stay as they were.
    heights: Heights,
    types: &'a Grid<NaturalType>,
    start: Cell,
    buildings: Vec<Building>,
    occupied: Grid<bool>,
    resources: Grid<Resource>,
}

impl<'a> Sowing<'a> {
    pub fn new(
        seed: u32,
        difficulty: Difficulty,
        start: Cell,
        heights: &Heights,
        types: &'a Grid<NaturalType>,
    ) -> Self {
        let buildings = starting_buildings(start, difficulty);
        let (mut heights, mut occupied) = (heights.clone(), Grid::filled(types.size(), false));
        for building in &buildings {
            building.solid.cells().for_each(|cell| occupied[cell] = true);
            if building.kind != BuildingKind::Cart {
                building.plot.cells().for_each(|cell| heights.level(cell));
            }
        }
        let mut random = Random::new(seed);
        random.skip(if difficulty == Difficulty::Easy { 7 } else { 1 } + 6);
        let resources = Grid::filled(types.size(), Resource::None);
        Self { random, heights, types, start, buildings, occupied, resources }
    }

    pub fn finish(mut self) -> Grid<Resource> {
        [STONE, IRON, TREES].iter().for_each(|pass| self.sweep(pass));
        self.resources
    }

    fn sweep(&mut self, pass: &Pass) {
        let side = self.heights.side();
        self.random.skip(pass.skipped_first);
        let noise = Noise::new(&mut self.random, 134_217_727, pass.persistence, pass.octaves);
        let noise = noise.spaced(side as usize, 1.0 / pass.scale);
        for north in 0..side {
            for east in 0..side {
                let cell = Cell::new(east, side - 1 - north);
                // Water and mountains draw too.
                if noise.exceeds(east as usize, north as usize, pass.cutoff)
                    && self.random.fraction() <= pass.chance
                    && self.suits(cell, pass)
                {
                    self.sow(cell, pass.resource);
                }
            }
        }
    }

    /// The cell's type is not looked at, so iron and trees also stand on rough ground.
    fn suits(&self, cell: Cell, pass: &Pass) -> bool {
        let ground = self.heights.ground(cell);
        !self.occupied[cell]
            && squared_distance(cell, self.start) >= RADIUS * RADIUS
            && (0..=pass.highest).contains(&ground.height())
            && ground.steepness() <= pass.steepest
    }

    fn sow(&mut self, cell: Cell, resource: Resource) {
        if resource != Resource::Tree {
            self.put(cell, resource);
            self.random.skip(4);
        } else if self.crowding(cell) <= 1
            && neighbours(self.types.size(), cell).all(|near| self.resources[near] != Resource::Tree)
        {
            self.plant_tree(cell);
        }
    }

    fn plant_tree(&mut self, cell: Cell) {
        let life = self.random.signed() + 5.0;
        self.random.skip(3);
        let age = self.random.fraction() * life;
        self.random.skip(1);
        self.put(cell, Resource::Tree);
        for (plant, least_age, chance) in PLANTS {
            if age >= least_age && self.random.fraction() <= chance {
                self.plant_beside(cell, plant);
            }
        }
        let skipped = if self.random.below(5) == 0 { 2 } else { 1 };
        self.random.skip(skipped);
    }

    fn plant_beside(&mut self, tree: Cell, plant: Resource) {
        let x = i64::from(tree.x) + i64::from(self.random.within(1));
        let y = i64::from(tree.y) - i64::from(self.random.within(1));
        if let Some(spot) = self.types.size().cell(x, y)
            && self.types[spot] == NaturalType::Buildable
            && !self.occupied[spot]
            && !self.buildings.iter().any(|building| building.plot.contains(spot))
            && self.heights.ground(spot).steepness() <= STEEPEST_FOR_PLANTS
            && self.crowding(spot) <= 2
        {
            self.put(spot, plant);
            self.random.skip(8);
        }
    }

    fn crowding(&self, cell: Cell) -> usize {
        neighbours(self.types.size(), cell).filter(|&near| self.occupied[near]).count()
    }

    fn put(&mut self, cell: Cell, resource: Resource) {
        (self.resources[cell], self.occupied[cell]) = (resource, true);
    }
}
