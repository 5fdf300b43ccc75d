//! Who reaches what first, and how the starts compare in it. All of this is our own measure.

use std::collections::{BTreeSet, VecDeque};

use super::{Board, Setup};
use crate::games::civ4::world::Start;
use crate::grid::Coord;
use crate::input::{Keyed, keyed_enum};

/// The land within this many moves is where the first cities go.
pub const NEAR_WALK: u32 = 6;
const LUXURIES: [&str; 12] =
    ["dye", "fur", "gems", "gold", "incense", "ivory", "silk", "silver", "spices", "sugar", "wine", "whale"];
const UNREACHED: u32 = u32::MAX;

keyed_enum! {
    /// The bonuses that early armies need.
    pub enum Strategic { Copper = "copper", Horse = "horse", Iron = "iron" }
}

keyed_enum! {
    /// What it takes to meet a rival.
    pub enum Contact { Land = "land", Galley = "galley", Ocean = "ocean", None = "none" }
}

/// Who has the least walk to a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nearest {
    /// By his place among the setup's players.
    Start(usize),
    Tie,
}

#[derive(Clone, Copy, Debug)]
pub struct Reach {
    pub walk: u32,
    pub nearest: Nearest,
}

impl Reach {
    fn join(known: Option<Self>, other: Self) -> Option<Self> {
        match known {
            Some(known) if known.walk < other.walk => Some(known),
            Some(known) if known.walk == other.walk && known.nearest != other.nearest => {
                Some(Self { nearest: Nearest::Tie, ..known })
            }
            _ => Some(other),
        }
    }
}

/// What one start has within reach.
#[derive(Clone, Debug)]
pub struct Share {
    pub land: i64,
    /// Land plots for which it ties.
    pub shared: i64,
    pub potential: i64,
    pub near_potential: i64,
    pub food_bonuses: i64,
    pub luxuries: BTreeSet<&'static str>,
    /// The least walk to each [`Strategic`] bonus.
    pub strategic: [Option<u32>; 3],
    pub rival: Option<u32>,
    pub contact: Contact,
    /// The walk to each start, in the order of the setup's players.
    pub walks: Vec<Option<u32>>,
}

pub struct Balance {
    /// In plot order.
    reaches: Vec<Option<Reach>>,
    /// In the order of the setup's players.
    pub shares: Vec<Share>,
}

impl Balance {
    pub fn of(board: &Board, setup: &Setup, potentials: &[i64]) -> Self {
        let (shape, land) = (board.shape, Ways::on_foot(board));
        let starts: Vec<&Start> = setup.players.iter().map(|player| &player.start).collect();
        let walks: Vec<Moves> = starts.iter().map(|start| land.moves_from(start.at)).collect();
        let reaches = reaches(&land, &walks);
        let sources: Vec<(Coord, Strategic)> = shape
            .plots()
            .filter_map(|at| Some((at, Strategic::from_key(&board.early_bonus(at)?.1.key)?)))
            .collect();
        let sea = Ways::by_galley(board);

        let share = |(start, walk): (&&Start, &Moves)| {
            let rivals = || starts.iter().filter(|other| other.team != start.team).map(|other| other.at);
            let rival = rivals().filter_map(|at| land.to(walk, at)).min();
            let meets_by_galley = || {
                let voyage = sea.moves_from(start.at);
                rivals().any(|at| voyage[shape.index(at)] != UNREACHED)
            };
            let contact = match rival {
                Some(_) => Contact::Land,
                None if rivals().next().is_none() => Contact::None,
                None if meets_by_galley() => Contact::Galley,
                None => Contact::Ocean,
            };
            let least_walk = |kind: usize| {
                let plots = sources.iter().filter(|(_, source)| source.index() == kind);
                plots.filter_map(|&(at, _)| land.to(walk, at)).min()
            };
            let ties = |(own, reach): &(&u32, &Option<Reach>)| {
                reach.is_some_and(|it| it.nearest == Nearest::Tie && it.walk == **own)
            };
            Share {
                land: 0,
                shared: walk.iter().zip(&reaches).filter(ties).count() as i64,
                potential: 0,
                near_potential: 0,
                food_bonuses: 0,
                luxuries: BTreeSet::new(),
                strategic: std::array::from_fn(least_walk),
                rival,
                contact,
                walks: starts.iter().map(|other| land.to(walk, other.at)).collect(),
            }
        };
        let mut shares: Vec<Share> = starts.iter().zip(&walks).map(share).collect();
        for (at, (reach, &potential)) in shape.plots().zip(reaches.iter().zip(potentials)) {
            if let &Some(Reach { walk, nearest: Nearest::Start(place) }) = reach {
                shares[place].add(board, at, walk, potential);
            }
        }
        Self { reaches, shares }
    }

    pub fn reach(&self, board: &Board, at: Coord) -> Option<Reach> {
        self.reaches[board.shape.index(at)]
    }
}

impl Share {
    fn add(&mut self, board: &Board, at: Coord, walk: u32, potential: i64) {
        self.land += i64::from(!board[at].is_water());
        self.potential += potential;
        self.near_potential += if walk <= NEAR_WALK { potential } else { 0 };
        if let Some((_, bonus)) = board.early_bonus(at) {
            self.food_bonuses += i64::from(bonus.yields.food > 0);
            self.luxuries.extend(LUXURIES.into_iter().find(|&luxury| luxury == bonus.key));
        }
    }
}

/// For each start, the moves of a galley and its passengers to each start.
pub fn voyages(board: &Board, setup: &Setup) -> Vec<Vec<Option<u32>>> {
    let (sea, starts) = (Ways::by_galley(board), setup.players.iter().map(|player| player.start.at));
    let from = |start| {
        let moves = sea.moves_from(start);
        starts.clone().map(|at| Some(moves[board.shape.index(at)]).filter(|&it| it != UNREACHED)).collect()
    };
    starts.clone().map(from).collect()
}

/// Water goes to whoever is nearest to it by way of the land from which a city could work it.
fn reaches(land: &Ways, walks: &[Moves]) -> Vec<Option<Reach>> {
    let shape = land.board.shape;
    let mut reaches = vec![None; shape.area()];
    for (place, walks) in walks.iter().enumerate() {
        for (reach, &walk) in reaches.iter_mut().zip(walks).filter(|(_, walk)| **walk != UNREACHED) {
            *reach = Reach::join(*reach, Reach { walk, nearest: Nearest::Start(place) });
        }
    }
    for at in shape.plots().filter(|&at| land.board[at].is_water()) {
        let onward = |(index, steps): (usize, u32)| {
            reaches[index].map(|it: Reach| Reach { walk: it.walk + steps, ..it })
        };
        reaches[shape.index(at)] = land.shores(at).filter_map(onward).fold(None, Reach::join);
    }
    reaches
}

/// The fewest moves to each plot, in plot order.
type Moves = Vec<u32>;

/// The plots that one way of travel can enter.
struct Ways<'a> {
    board: &'a Board,
    is_open: Vec<bool>,
}

impl<'a> Ways<'a> {
    fn through(board: &'a Board, allows: impl Fn(Coord) -> bool) -> Self {
        Self {
            board,
            is_open: board.shape.plots().map(|at| allows(at) && !board.is_impassable(at)).collect(),
        }
    }

    fn on_foot(board: &'a Board) -> Self {
        Self::through(board, |at| !board[at].is_water())
    }

    fn by_galley(board: &'a Board) -> Self {
        let ocean = board.rules.terrain_named("ocean");
        Self::through(board, |at| Some(board[at].terrain) != ocean)
    }

    fn moves_from(&self, start: Coord) -> Moves {
        let shape = self.board.shape;
        let (mut moves, mut frontier) = (vec![UNREACHED; shape.area()], VecDeque::from([(start, 0)]));
        moves[shape.index(start)] = 0;
        while let Some((at, so_far)) = frontier.pop_front() {
            shape.ring(at).for_each(|next| {
                let index = shape.index(next);
                if self.is_open[index] && moves[index] == UNREACHED {
                    moves[index] = so_far + 1;
                    frontier.push_back((next, so_far + 1));
                }
            });
        }
        moves
    }

    /// The open plots from which a city could work a water plot, each with its steps from it.
    fn shores(&self, water: Coord) -> impl Iterator<Item = (usize, u32)> {
        let shape = self.board.shape;
        let can_be_worked = self.board.is_workable(water) && !self.board.is_impassable(water);
        let cross = can_be_worked.then(|| shape.cross(water)).into_iter().flatten();
        let open = cross.filter(move |&at| self.is_open[shape.index(at)]);
        open.map(move |at| (shape.index(at), shape.steps(water, at) as u32))
    }

    /// The walk to a plot of land or water.
    fn to(&self, moves: &Moves, at: Coord) -> Option<u32> {
        let known = |index: usize| Some(moves[index]).filter(|&it| it != UNREACHED);
        match self.board[at].is_water() {
            true => self.shores(at).filter_map(|(index, steps)| Some(known(index)? + steps)).min(),
            false => known(self.board.shape.index(at)),
        }
    }
}
