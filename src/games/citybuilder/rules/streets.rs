//! The ground as Caesar 3's walkers see it, and their shortest ways over it.
//!
//! From Julius's `src/map/road_access.c`, `road_network.c` and `routing_path.c`.

use std::cmp::{Ordering, Reverse};

use super::terrain::{BUILDING, GARDEN, RAMP, ROAD, RUBBLE};
use crate::games::citybuilder::bounds::{Bounds, Shape};
use crate::games::citybuilder::city::{Building, BuildingType, City, Footprint};
use crate::grid::{Cell, Coord};

/// The game gives up on a path of this many steps.
const LONGEST_PATH: usize = 500;
/// The game tells apart only the largest networks.
const LAST_RANK: u8 = 10;
/// The grid with a spare cell on every side, so that each cell of the map has eight neighbours.
const WIDTH: usize = Shape::Square.side() as usize + 2;

const FORT_GROUND: BuildingType = BuildingType(54);
const ARCH: BuildingType = BuildingType(56);
const GATEHOUSE: BuildingType = BuildingType(58);
/// The terrain that stops a walker who has left the roads.
const IMPASSABLE: u32 = 0xC75F;

/// One of eight, clockwise from y - 1. The odd ones are diagonal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Direction(u8);

impl Direction {
    pub const STRAIGHT: [Self; 4] = [Self(0), Self(2), Self(4), Self(6)];
    const OFFSETS: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

    pub fn new(number: i32) -> Self {
        Self(number.rem_euclid(8) as u8)
    }

    pub fn number(self) -> i32 {
        self.0.into()
    }

    pub fn is_straight(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub fn reversed(self) -> Self {
        Self::new(self.number() + 4)
    }

    pub fn offset(self) -> (i32, i32) {
        Self::OFFSETS[usize::from(self.0)]
    }
}

/// A cell of the map or beside it, as an index that is quick to step from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(usize);

impl Spot {
    fn of(cell: Cell) -> Self {
        Self((cell.y as usize + 1) * WIDTH + cell.x as usize + 1)
    }

    /// Only for a spot on the map.
    pub fn cell(self) -> Cell {
        Cell::new((self.0 % WIDTH - 1) as u32, (self.0 / WIDTH - 1) as u32)
    }

    /// Only from a spot on the map.
    pub fn step(self, direction: Direction) -> Self {
        let (east, south) = direction.offset();
        Self(self.0.wrapping_add_signed(south as isize * WIDTH as isize + east as isize))
    }

    fn beside(self) -> [Self; 4] {
        [self.0 - WIDTH, self.0 + 1, self.0 + WIDTH, self.0 - 1].map(Self)
    }

    /// The direction with the signs of the difference; 0 to itself.
    pub fn bearing(self, to: Self) -> Direction {
        use Ordering::{Equal, Greater, Less};
        let (from, to) = (self.cell(), to.cell());
        Direction(match (to.x.cmp(&from.x), to.y.cmp(&from.y)) {
            (Equal, Less | Equal) => 0,
            (Greater, Less) => 1,
            (Greater, Equal) => 2,
            (Greater, Greater) => 3,
            (Equal, Greater) => 4,
            (Less, Greater) => 5,
            (Less, Equal) => 6,
            (Less, Less) => 7,
        })
    }
}

/// What a cell is to a walker. Outside the map it is nothing.
#[derive(Clone, Copy, Default)]
pub struct Ground {
    pub is_road: bool,
    pub is_ramp: bool,
    pub is_gate: bool,
    /// A roamer may step here.
    pub is_open: bool,
    /// A walker who follows a path blindly may step here.
    pub is_passable: bool,
    /// It joins roads into a network.
    is_street: bool,
    /// A path may lead over it.
    is_walkable: bool,
}

impl Ground {
    fn at(city: &City, cell: Cell) -> Self {
        let building = city.building_at(cell);
        let is = |kind| building.is_some_and(|building| building.kind == kind);
        let (east, south) = building.map_or((0, 0), |it| (cell.x as i32 - it.at.x, cell.y as i32 - it.at.y));
        let (is_road, is_ramp, is_built) =
            (city.has(cell, ROAD), city.has(cell, RAMP), city.has(cell, BUILDING));
        let is_gate = is_built && is(GATEHOUSE);
        let is_cross = is(BuildingType::GRANARY) && (east - 1).abs() + (south - 1).abs() <= 1;
        let is_archway = is(ARCH)
            && building.is_some_and(|arch| {
                arch.is_in_use() && if arch.particulars.variant == 3 { south == 1 } else { east == 1 }
            });
        let is_street =
            is_road || is_ramp || is_gate || is_cross || is_archway || is(BuildingType::WAREHOUSE);
        let lets_in = match is_built {
            true => [FORT_GROUND, ARCH, BuildingType::GRANARY, BuildingType::WAREHOUSE].into_iter().any(is),
            false => !city.has(cell, IMPASSABLE),
        };
        Self {
            is_road,
            is_ramp,
            is_gate,
            is_open: (is_road || is_ramp || is_cross) && !is_gate,
            is_passable: is_road || is_ramp || lets_in,
            is_street,
            is_walkable: is_street || city.has(cell, GARDEN | RUBBLE) || is(FORT_GROUND),
        }
    }
}

pub struct Streets {
    bounds: Bounds,
    ground: Vec<Ground>,
    /// The place of each road's network among the networks, the largest first.
    ranks: Vec<u8>,
    /// A number for each stretch of walkable cells, which spares the search for a path that cannot exist.
    stretches: Vec<u16>,
    pub networks: usize,
}

impl Streets {
    /// For a city of Caesar 3.
    pub fn of(city: &City) -> Self {
        let bounds = city.bounds();
        let mut ground = vec![Ground::default(); WIDTH * WIDTH];
        bounds.cells().for_each(|cell| ground[Spot::of(cell).0] = Ground::at(city, cell));
        let (networks, sizes) = joined(&ground, |it| it.is_road, |it| it.is_street);
        let mut by_size: Vec<usize> = (1..sizes.len()).collect();
        by_size.sort_by_key(|&network| Reverse(sizes[network]));
        let mut rank_of = vec![LAST_RANK; sizes.len()];
        by_size.into_iter().zip(0..LAST_RANK).for_each(|(network, rank)| rank_of[network] = rank);
        let ranks = networks.into_iter().map(|network| rank_of[usize::from(network)]).collect();
        let (stretches, _) = joined(&ground, |it| it.is_walkable, |it| it.is_walkable);
        Self { bounds, ground, ranks, stretches, networks: sizes.len() - 1 }
    }

    pub fn ground(&self, spot: Spot) -> Ground {
        self.ground[spot.0]
    }

    fn road(&self, at: Coord) -> Option<Spot> {
        self.bounds.cell(at).map(Spot::of).filter(|&spot| self.ground(spot).is_road)
    }

    /// Of the roads at these places that are no gates, the first of the largest network.
    pub fn best_road(&self, places: impl Iterator<Item = Coord>) -> Option<Spot> {
        let roads = places.filter_map(|at| self.road(at)).filter(|&spot| !self.ground(spot).is_gate);
        roads.min_by_key(|spot| self.ranks[spot.0])
    }

    pub fn nearest_road(&self, footprint: Footprint, within: i32) -> Option<Spot> {
        (1..=within).find_map(|rings| footprint.grown(rings).places().find_map(|at| self.road(at)))
    }

    /// The road that a walker makes for: the nearest to the cell 8 away from its building.
    pub fn target(&self, building: &Building, heading: Direction) -> Option<Spot> {
        let ((east, south), rect) = (heading.offset(), self.bounds.rect);
        let x = (building.at.x + 8 * east).clamp(rect.left as i32, rect.right() as i32 - 1);
        let y = (building.at.y + 8 * south).clamp(rect.top as i32, rect.bottom() as i32 - 1);
        self.nearest_road(Footprint { at: Coord { x, y }, size: 1 }, 6)
    }
}

/// Numbers, from 1, the groups of cells that are joined side to side, and gives the size of each.
fn joined(
    ground: &[Ground],
    starts: fn(Ground) -> bool,
    joins: fn(Ground) -> bool,
) -> (Vec<u16>, Vec<usize>) {
    let (mut groups, mut sizes, mut waiting) = (vec![0; ground.len()], vec![0], Vec::new());
    for first in (0..ground.len()).filter(|&index| starts(ground[index])) {
        if groups[first] != 0 {
            continue;
        }
        let (group, mut size) = (sizes.len() as u16, 0);
        waiting.push(Spot(first));
        while let Some(spot) = waiting.pop() {
            if groups[spot.0] == 0 && joins(ground[spot.0]) {
                (groups[spot.0], size) = (group, size + 1);
                waiting.extend(spot.beside());
            }
        }
        sizes.push(size);
    }
    (groups, sizes)
}

/// Finds paths. It keeps its memory between them, as a city asks for thousands.
pub struct Pathfinder<'a> {
    pub streets: &'a Streets,
    distances: Vec<u16>,
    /// In the order in which they were reached.
    reached: Vec<Spot>,
}

impl<'a> Pathfinder<'a> {
    const UNREACHED: u16 = u16::MAX;

    pub fn new(streets: &'a Streets) -> Self {
        Self { streets, distances: vec![Self::UNREACHED; WIDTH * WIDTH], reached: Vec::new() }
    }

    /// Both ends must be walkable. Distances spread side to side, but the path may cut corners.
    pub fn path(&mut self, from: Spot, to: Spot) -> Option<Vec<Direction>> {
        if self.streets.stretches[from.0] != self.streets.stretches[to.0] {
            return None;
        }
        self.spread(from, to)?;
        let (mut here, mut steps) = (to, Vec::new());
        while here != from {
            let bearing = here.bearing(from);
            let order = |&way: &Direction| (self.distances[here.step(way).0], way != bearing);
            let way = (0..8).map(Direction).min_by_key(order)?;
            here = here.step(way);
            steps.push(way.reversed());
        }
        steps.reverse();
        (steps.len() < LONGEST_PATH).then_some(steps)
    }

    /// Stops at `to`: by then, every cell that is nearer has its distance.
    fn spread(&mut self, from: Spot, to: Spot) -> Option<()> {
        self.reached.drain(..).for_each(|spot| self.distances[spot.0] = Self::UNREACHED);
        self.distances[from.0] = 0;
        self.reached.push(from);
        let mut next = 0;
        while self.distances[to.0] == Self::UNREACHED {
            let here = *self.reached.get(next)?;
            let distance = self.distances[here.0] + 1;
            for spot in here.beside() {
                if self.streets.ground[spot.0].is_walkable && self.distances[spot.0] == Self::UNREACHED {
                    self.distances[spot.0] = distance;
                    self.reached.push(spot);
                }
            }
            next += 1;
        }
        Some(())
    }
}
