//! Planned cities: where the game allows one, what it would have, and where the best ones are.

use std::cmp::Reverse;

use super::{Board, Obstacle, Outlook};
use crate::games::civ4::play::Play;
use crate::games::civ4::ruleset::{BonusId, Yields};
use crate::grid::Coord;

/// No city may stand within this many steps of another on its landmass.
const CITY_RANGE: i32 = 2;
/// Two crosses can share plots up to this many steps apart.
const SHARING_RANGE: i32 = 4;
const FOOD_PER_CITIZEN: i32 = 2;

/// Why the game would not let the viewer found a city on a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Ground(Obstacle),
    /// The city, real or planned, on that plot.
    TooNear(Coord),
    /// The player whose borders hold the plot.
    Borders(usize),
}

/// What a city would have. Unexplored plots count for nothing.
#[derive(Clone, Debug, Default)]
pub struct Prospect {
    pub cross: Vec<Coord>,
    /// Of the bare land, with the city's own plot.
    pub yields: Yields,
    /// The plots that yield anything, besides the city's own.
    pub worked: i32,
    pub potential: i64,
    /// That of the plots which no other city has.
    pub own_potential: i64,
    pub bonuses: Vec<BonusId>,
    pub fresh_water: bool,
    pub coastal: bool,
    pub shared: Vec<Coord>,
    /// The cities that it shares them with.
    pub neighbours: Vec<Coord>,
    pub unexplored: usize,
}

impl Prospect {
    pub fn food_surplus(&self) -> i32 {
        self.yields.food - FOOD_PER_CITIZEN * self.worked
    }
}

/// What to suggest.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub cities: usize,
    /// The most steps from the viewer's start or one of his cities; none for anywhere.
    pub reach: Option<i32>,
}

#[derive(Clone)]
pub struct Dotmap<'a> {
    pub board: &'a Board,
    /// In plot order.
    pub potentials: &'a [i64],
    pub play: &'a Play,
    pub outlook: &'a Outlook,
    pub planned: Vec<Coord>,
}

impl Dotmap<'_> {
    /// A city that the viewer has not found must not give itself away by what it forbids.
    fn cities(&self) -> impl Iterator<Item = Coord> {
        let real = self.play.cities.iter().map(|city| city.at).filter(|&at| self.outlook.shows(at));
        real.chain(self.planned.iter().copied())
    }

    fn crowds(&self, city: Coord, at: Coord) -> bool {
        self.board.shape.steps(city, at) <= CITY_RANGE && self.board.area(city) == self.board.area(at)
    }

    /// What is wrong with the plot itself.
    fn fault(&self, at: Coord) -> Option<Refusal> {
        let owner = self.play.plots[self.board.shape.index(at)].owner.map(usize::from);
        let foreign =
            owner.filter(|&owner| self.outlook.viewer.as_ref().is_some_and(|it| it.player != owner));
        self.board.city_obstacle(at).map(Refusal::Ground).or(foreign.map(Refusal::Borders))
    }

    /// A city that is planned on the plot itself is no hindrance.
    pub fn refusal(&self, at: Coord) -> Option<Refusal> {
        let is_other = |&city: &Coord| city != at || self.play.city_at(at).is_some();
        let crowding = self.cities().filter(is_other).filter(|&city| self.crowds(city, at));
        let too_near = crowding.min_by_key(|&city| self.board.shape.steps(city, at)).map(Refusal::TooNear);
        self.board.city_obstacle(at).map(Refusal::Ground).or(too_near).or_else(|| self.fault(at))
    }

    pub fn prospect(&self, centre: Coord) -> Prospect {
        let (board, shape) = (self.board, self.board.shape);
        let near: Vec<Coord> = self
            .cities()
            .filter(|&city| city != centre && shape.steps(city, centre) <= SHARING_RANGE)
            .collect();
        let mut prospect = Prospect {
            yields: board.city_plot_yield(centre),
            fresh_water: board.has_fresh_water(centre),
            coastal: board.is_port(centre),
            ..Prospect::default()
        };
        for at in shape.cross(centre) {
            prospect.cross.push(at);
            if !self.outlook.shows(at) {
                prospect.unexplored += 1;
                continue;
            }
            let (yields, potential) = (board.full_yield(at, |_, _| {}), self.potentials[shape.index(at)]);
            if at != centre && yields.sum() > 0 && !near.contains(&at) {
                (prospect.yields, prospect.worked) = (prospect.yields + yields, prospect.worked + 1);
            }
            prospect.potential += potential;
            prospect.bonuses.extend(board[at].bonus);
            let before = prospect.neighbours.len();
            prospect.neighbours.extend(near.iter().filter(|&&city| shape.cross(city).any(|it| it == at)));
            match prospect.neighbours.len() > before {
                true => prospect.shared.push(at),
                false => prospect.own_potential += potential,
            }
        }
        prospect.neighbours.sort_unstable();
        prospect.neighbours.dedup();
        prospect
    }

    /// In plot order, the own potential of a city on each plot that allows one.
    pub fn open_sites(&self) -> Vec<Option<i64>> {
        let shape = self.board.shape;
        let shown = |(at, &potential): (Coord, &i64)| if self.outlook.shows(at) { potential } else { 0 };
        let mut free: Vec<i64> = shape.plots().zip(self.potentials).map(shown).collect();
        let mut is_crowded = vec![false; shape.area()];
        for city in self.cities() {
            shape.cross(city).for_each(|at| free[shape.index(at)] = 0);
            shape
                .square(city, CITY_RANGE)
                .for_each(|at| is_crowded[shape.index(at)] |= self.crowds(city, at));
        }
        let is_open = |at| !is_crowded[shape.index(at)] && self.outlook.shows(at) && self.fault(at).is_none();
        shape
            .plots()
            .map(|at| is_open(at).then(|| shape.cross(at).map(|it| free[shape.index(it)]).sum()))
            .collect()
    }

    /// The best site, then the best of what that leaves, and so on, each with its own potential by then.
    pub fn suggest(mut self, wish: Wish) -> Vec<(Coord, i64)> {
        let shape = self.board.shape;
        let viewer = self.outlook.viewer.as_ref();
        let mut homes: Vec<Coord> = viewer
            .iter()
            .flat_map(|seat| self.play.cities_of(seat.player))
            .map(|city| city.at)
            .take(256)
            .collect();
        homes.extend(viewer.and_then(|seat| seat.home));
        let steps = |at| homes.iter().map(|&home| shape.steps(home, at)).min().unwrap_or(0);
        let from_home: Vec<i32> = shape.plots().map(steps).collect();
        let mut sites = Vec::new();
        while sites.len() < wish.cities {
            let open = shape.plots().zip(self.open_sites()).filter_map(|(at, score)| Some((at, score?)));
            let wanted = open.filter(|&(at, score)| {
                score > 0 && wish.reach.is_none_or(|reach| from_home[shape.index(at)] <= reach)
            });
            let Some(best) = wanted.min_by_key(|&(at, score)| (Reverse(score), from_home[shape.index(at)]))
            else {
                break;
            };
            self.planned.push(best.0);
            sites.push(best);
        }
        sites
    }
}
