//! The game as it stands: players, cities, borders, signs, and what each team has explored.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::ruleset::{BonusId, Yields};
use crate::grid::Coord;

/// A set of teams' numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Teams([u64; 4]);

impl Teams {
    pub fn insert(&mut self, team: u8) {
        self.0[usize::from(team / 64)] |= 1 << (team % 64);
    }

    pub fn has(&self, team: i32) -> bool {
        u8::try_from(team).is_ok_and(|team| self.0[usize::from(team / 64)] >> (team % 64) & 1 == 1)
    }
}

/// What play has made of one plot.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlotState {
    pub owner: Option<u8>,
    /// The file's own numbers, which [`Play`] has the keys for.
    pub improvement: Option<u16>,
    pub route: Option<u16>,
    /// As the game last worked them out. Only a save has them.
    pub yields: Yields,
    /// Which artwork the feature has, such as a snowy forest's.
    pub variety: i16,
    pub explored_by: Teams,
}

/// What a team has researched.
#[derive(Clone, Debug, Default)]
pub struct Techs {
    pub count: usize,
    /// From a save, only those that reveal a bonus.
    pub keys: Arc<BTreeSet<String>>,
    /// The bonuses that an event has shown to the team.
    pub shown: Vec<BonusId>,
}

/// A player slot that is in use.
#[derive(Clone, Debug, Default)]
pub struct Seat {
    pub player: usize,
    pub team: i32,
    /// The civilization's short name; empty if the file does not tell.
    pub name: String,
    pub leader: String,
    /// The key of the player's colour, if the file names it.
    pub colour: Option<String>,
    pub is_human: bool,
    /// Whether the person who opens the file is likely to be this player.
    pub is_playable: bool,
    /// False if a save holds no record that could be read, so that what follows is not known.
    pub has_record: bool,
    pub is_alive: bool,
    pub has_whole_map: bool,
    pub techs: Option<Techs>,
    pub home: Option<Coord>,
    /// Whether the start that a save records is not where he began.
    pub is_stale: bool,
}

#[derive(Clone, Debug)]
pub struct City {
    pub at: Coord,
    pub owner: usize,
    /// Empty, with a size of 0, if a save's record of the city was not found.
    pub name: String,
    pub size: i32,
    pub is_capital: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sign {
    pub at: Coord,
    /// None if it is for everyone.
    pub player: Option<usize>,
    pub text: String,
}

impl Sign {
    /// The most in one file.
    pub const MOST: usize = 1 << 16;
}

pub struct Play {
    /// How many slots there are for players. It is also the barbarians' number.
    pub slots: usize,
    /// By rising number.
    pub seats: Vec<Seat>,
    /// In plot order.
    pub cities: Vec<City>,
    pub signs: Vec<Sign>,
    /// In plot order.
    pub plots: Vec<PlotState>,
    /// The key of each improvement and route on the map.
    pub improvements: BTreeMap<u16, String>,
    pub routes: BTreeMap<u16, String>,
}

impl Play {
    pub fn seat(&self, player: usize) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == player)
    }

    pub fn usual_viewer(&self) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.is_playable).or(self.seats.first())
    }

    pub fn city_at(&self, at: Coord) -> Option<&City> {
        let found = self.cities.binary_search_by_key(&(at.y, at.x), |city| (city.at.y, city.at.x));
        Some(&self.cities[found.ok()?])
    }

    pub fn cities_of(&self, player: usize) -> impl Iterator<Item = &City> {
        self.cities.iter().filter(move |city| city.owner == player)
    }

    pub fn population_of(&self, player: usize) -> i64 {
        self.cities_of(player).map(|city| i64::from(city.size)).sum()
    }
}
