//! The four routes of one building's walkers in Caesar 3. Nothing but the map decides them.
//!
//! From Julius's `src/figure/movement.c` and `src/figuretype/`. Every leg has a fixed most of steps, so
//! no grid can make a walker go on for ever.

use super::streets::{Direction, Pathfinder, Spot, Streets};
use crate::games::citybuilder::city::{Building, BuildingType};
use crate::grid::{Cell, Grid};
use crate::input::keyed_enum;

const SCHOOL: BuildingType = BuildingType(51);

keyed_enum! {
    pub enum Leg {
        Start = "start",
        Out = "out",
        Roam = "roam",
        Home = "home",
    }
}

pub struct Route {
    pub heading: Direction,
    /// Each cell, from the door on, with the leg of the step onto it.
    pub steps: Vec<(Cell, Leg)>,
    /// Its walker goes on towards his target when it is time to go home.
    pub overshoots: bool,
    /// School children vanish on their last cell before they serve anyone there.
    vanishes: bool,
}

impl Route {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().map(|&(cell, _)| cell)
    }

    /// The cells from which it serves the houses nearby.
    pub fn serving(&self) -> impl Iterator<Item = Cell> {
        self.cells().take(self.steps.len() - usize::from(self.vanishes))
    }
}

/// How many steps the building's walkers roam for, if it sends any.
pub fn moves(building: &Building) -> Option<usize> {
    match building.kind.0 {
        _ if !building.is_in_use() => None,
        51 | 80 => Some(13),
        46..=49 | 52..=53 | 60..=70 => Some(26),
        30..=31 | 33 | 85..=86 => Some(35),
        55 | 81 => Some(43),
        32 if !building.particulars.is_later_part => Some(69),
        _ => None,
    }
}

/// None if the building sends no walkers or no road touches it.
pub fn routes(pathfinder: &mut Pathfinder, random: &Grid<u8>, building: &Building) -> Vec<Route> {
    let streets = pathfinder.streets;
    let (Some(moves), Some(door)) = (moves(building), door(streets, building)) else { return Vec::new() };
    let home = streets.nearest_road(building.footprint(), 2).filter(|_| building.kind != SCHOOL);
    let route = |heading| {
        let mut walker = Walker { streets, here: door, last: Direction::default(), steps: Vec::new() };
        walker.steps.push((door.cell(), Leg::Start));
        let target = streets.target(building, heading);
        let path = target.and_then(|target| pathfinder.path(door, target));
        let way_out = path.as_deref().unwrap_or_default();
        let taken =
            walker.follow(&way_out[..way_out.len().min(moves)], Leg::Out, |it| !streets.ground(it).is_gate);
        let has_arrived = path.is_some() && taken == way_out.len() && taken < moves;
        walker.roam(if has_arrived { moves } else { moves - taken }, target.is_some(), door, random);

        // A bug of the game, kept on purpose: these walkers are given no new path while they have one.
        let keeps_path =
            matches!(building.kind.0, 30..=33 | 81 | 85..=86) && !way_out.is_empty() && !has_arrived;
        let overshoots = home.is_some() && keeps_path;
        if overshoots {
            let rest = way_out.get(walker.steps.len() - 1..).unwrap_or_default();
            walker.follow(rest, Leg::Home, |spot| streets.ground(spot).is_passable);
        } else if let Some(way_home) = home.and_then(|home| pathfinder.path(walker.here, home)) {
            walker.follow(&way_home, Leg::Home, |_| true);
        }
        Route { heading, steps: walker.steps, overshoots, vanishes: building.kind == SCHOOL }
    };
    Direction::STRAIGHT.map(route).into()
}

fn door(streets: &Streets, building: &Building) -> Option<Spot> {
    let footprint = building.footprint();
    let parts: &[i32] = if building.kind == BuildingType::HIPPODROME { &[0, 5, 10] } else { &[0] };
    let best = streets.best_road(parts.iter().flat_map(|&east| footprint.moved(east, 0).sides()))?;
    if matches!(building.kind.0, 55 | 81 | 85..=86) { streets.nearest_road(footprint, 2) } else { Some(best) }
}

struct Walker<'a> {
    streets: &'a Streets,
    here: Spot,
    last: Direction,
    steps: Vec<(Cell, Leg)>,
}

/// Some of the eight directions.
#[derive(Clone, Copy)]
struct Ways(u8);

impl Ways {
    const STRAIGHT: u8 = 0b0101_0101;
    const UPRIGHT: u8 = 0b0001_0001;

    fn has(self, direction: Direction) -> bool {
        self.0 >> direction.number() & 1 != 0
    }

    fn straight(self) -> Self {
        Self(self.0 & Self::STRAIGHT)
    }

    fn count(self) -> u32 {
        self.0.count_ones()
    }

    fn has_five_in_a_row(self) -> bool {
        (0..8).any(|turn| self.0.rotate_right(turn) & 0x1F == 0x1F)
    }
}

impl Walker<'_> {
    fn step(&mut self, direction: Direction, leg: Leg) {
        (self.here, self.last) = (self.here.step(direction), direction);
        self.steps.push((self.here.cell(), leg));
    }

    /// Stops before a cell that it may not enter, and says how many steps it took.
    fn follow(&mut self, path: &[Direction], leg: Leg, may_enter: impl Fn(Spot) -> bool) -> usize {
        for (taken, &direction) in path.iter().enumerate() {
            if !may_enter(self.here.step(direction)) {
                return taken;
            }
            self.step(direction, leg);
        }
        path.len()
    }

    /// The ways on from here, and how many the game counts.
    fn ways(&self) -> (Ways, u32) {
        let is_way = |direction: Direction| {
            let ground = self.streets.ground(self.here.step(direction));
            if direction.is_straight() { ground.is_open } else { ground.is_road || ground.is_ramp }
        };
        let all = Ways((0..8).map(|number| u8::from(is_way(Direction::new(number))) << number).sum());
        let count = all.straight().count();
        let is_wide_road = all.count() == 8 || (count == 3 && all.has_five_in_a_row());
        if !is_wide_road {
            return (all.straight(), count);
        }
        // On a road two tiles wide, the walker keeps going along it.
        let is_upright = match count {
            4 => Ways(Ways::UPRIGHT).has(self.last),
            _ => all.0 & Ways::UPRIGHT == Ways::UPRIGHT,
        };
        let along = if is_upright { Ways::UPRIGHT } else { Ways::UPRIGHT << 2 };
        (Ways(along | all.0 & !Ways::STRAIGHT), 2)
    }

    fn roam(&mut self, moves: usize, has_target: bool, door: Spot, random: &Grid<u8>) {
        // The walker turns towards its door when its patience has run out.
        let (mut turn, mut patience) = (2, if has_target { 100 } else { -1 });
        for counter in 1..=moves as i32 {
            let (ways, count) = self.ways();
            let mut back = Some(self.last.reversed()).filter(|_| count > 1);
            let mut way = self.last;
            let mut aims = count == 2 && patience == -1;
            if count > 2 {
                way = Direction::new((counter + i32::from(random[self.here.cell()])) & 6);
                if !ways.has(way) || Some(way) == back {
                    patience -= 1;
                    aims = patience <= 0;
                }
            }
            if aims {
                ((way, turn), patience, back) = (self.aim(door), 5, None);
            }
            let turned = |way: &Direction| {
                Some(Direction::new(match way.number() + turn {
                    7.. => 0,
                    ..0 => 6,
                    number => number,
                }))
            };
            // From a diagonal it takes up to four turns to reach a straight way, and three to try the others.
            let mut tried = std::iter::successors(Some(way), turned).take(8);
            match tried.find(|&way| ways.has(way) && Some(way) != back) {
                Some(way) => self.step(way, Leg::Roam),
                None => return,
            }
        }
    }

    /// The road that is nearest to the bearing of the door, and which way to turn from it.
    fn aim(&self, door: Spot) -> (Direction, i32) {
        let bearing = self.here.bearing(door).number();
        let mut tried =
            (0..8).flat_map(|off| [(Direction::new(bearing + off), 2), (Direction::new(bearing - off), -2)]);
        let found =
            tried.find(|&(way, _)| way.is_straight() && self.streets.ground(self.here.step(way)).is_road);
        found.unwrap_or((Direction::default(), 2))
    }
}
