//! Who starts where, and under what conditions.

use std::collections::BTreeSet;

use super::Step;
use crate::games::civ4::ruleset::{Bonus, BonusId, Era, Ruleset};
use crate::games::civ4::world::{Plot, Start, WorldSize};
use crate::grid::Coord;
use crate::input::Keyed;

/// What the game's options and its map script decide.
#[derive(Clone, Debug)]
pub struct Conditions {
    pub era: Era,
    pub world_size: WorldSize,
    pub skipped: BTreeSet<Step>,
    /// Percent added to the distance that starts should keep.
    pub start_distance: i32,
    pub ignore_latitude: bool,
}

/// Which bonuses a player sees.
#[derive(Clone, Debug)]
pub struct BonusSight(Vec<bool>);

impl BonusSight {
    pub(super) fn new(rules: &Ruleset, era: Era, techs: &BTreeSet<String>) -> Self {
        let knows = |tech: &String| rules.era_of(tech) < era.index() || techs.contains(tech);
        Self(rules.bonuses.iter().map(|bonus| bonus.revealed_by.as_ref().is_none_or(knows)).collect())
    }

    pub(super) fn and(mut self, more: &[BonusId]) -> Self {
        (0..).zip(&mut self.0).for_each(|(id, sees)| *sees |= more.contains(&BonusId(id)));
        self
    }

    pub fn sees(&self, bonus: BonusId) -> bool {
        self.0[usize::from(bonus.0)]
    }

    pub fn bonus_on(&self, plot: &Plot) -> Option<BonusId> {
        plot.bonus.filter(|&bonus| self.sees(bonus))
    }
}

#[derive(Clone, Debug)]
pub struct Player {
    pub start: Start,
    pub sight: BonusSight,
}

pub struct Setup {
    /// By rising number.
    pub players: Vec<Player>,
    pub conditions: Conditions,
    /// What somebody with no start and no techs sees.
    pub common_sight: BonusSight,
    pub has_teams: bool,
    /// Whether each bonus can be used in the start era.
    usable: Vec<bool>,
}

impl Setup {
    pub fn new(rules: &Ruleset, starts: Vec<Start>, conditions: Conditions) -> Self {
        let era = conditions.era;
        let teams: BTreeSet<i32> = starts.iter().map(|start| start.team).collect();
        let is_usable =
            |bonus: &Bonus| bonus.traded_by.as_ref().is_none_or(|tech| rules.era_of(tech) <= era.index());
        let player = |start: Start| Player { sight: BonusSight::new(rules, era, &start.techs), start };
        Self {
            has_teams: teams.len() < starts.len(),
            players: starts.into_iter().map(player).collect(),
            common_sight: BonusSight::new(rules, era, &BTreeSet::new()),
            usable: rules.bonuses.iter().map(is_usable).collect(),
            conditions,
        }
    }

    pub fn is_usable(&self, bonus: BonusId) -> bool {
        self.usable[usize::from(bonus.0)]
    }

    pub fn is_start(&self, at: Coord) -> bool {
        self.players.iter().any(|player| player.start.at == at)
    }

    pub fn player(&self, number: usize) -> Option<&Player> {
        self.players.iter().find(|player| player.start.player == number)
    }
}
