//! What a plot could yield early in the game, as one number. The weights are ours.

use super::Board;
use crate::games::civ4::ruleset::{Bonus, BonusId, Yields};
use crate::games::civ4::world::PlotType;
use crate::grid::Coord;

const LAST_EARLY_ERA: usize = 1;
const CLEARABLE: [&str; 3] = ["forest", "jungle", "fallout"];
/// Their camps leave the forest standing.
const CAMPED: [&str; 3] = ["deer", "fur", "ivory"];
const FARMED: [&str; 3] = ["corn", "rice", "wheat"];
const MINED: [&str; 8] = ["aluminum", "coal", "copper", "gems", "gold", "iron", "silver", "uranium"];

const FARM: Yields = Yields { food: 1, hammers: 0, commerce: 0 };
const MINE: Yields = Yields { food: 0, hammers: 2, commerce: 0 };
const COTTAGE: Yields = Yields { food: 0, hammers: 0, commerce: 2 };

/// What a worker could do with a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// It cannot be worked.
    None,
    AsItIs,
    Cleared,
    Bonus(BonusId),
    Mine,
    Cottage,
    Farm,
}

/// A plot's best use.
#[derive(Clone, Copy, Debug)]
pub struct Potential {
    pub how: Use,
    pub yields: Yields,
}

impl Potential {
    /// What is left once the plot has fed the citizen who works it.
    pub fn points(&self) -> i64 {
        (self.yields.weighed(3, 2, 1) - 6).max(0)
    }
}

impl Board {
    /// The plot's bonus, if it can be seen and used by the classical era.
    pub fn early_bonus(&self, at: Coord) -> Option<(BonusId, &Bonus)> {
        let (id, bonus) = self[at].bonus.zip(self.bonus(at))?;
        let mut techs = [&bonus.traded_by, &bonus.revealed_by].into_iter().flatten();
        techs.all(|tech| self.rules.era_of(tech) <= LAST_EARLY_ERA).then_some((id, bonus))
    }

    pub fn potential(&self, at: Coord) -> Potential {
        if self.is_impassable(at) || !self.is_workable(at) {
            return Potential { how: Use::None, yields: Yields::NONE };
        }
        let (plot, bonus) = (&self[at], self.early_bonus(at));
        let feature = self.feature(at).map_or("", |feature| feature.key.as_str());
        let with = |feature| self.nature_yield(at, bonus.map(|(id, _)| id), feature, |_, _| {});
        let as_it_is = with(plot.feature);
        let cleared = if CLEARABLE.contains(&feature) { with(None) } else { as_it_is };
        let is_watered = self.has_fresh_water(at);
        let only_if = |holds: bool, yields| if holds { yields } else { Yields::NONE };

        let mut best = Potential { how: Use::AsItIs, yields: as_it_is };
        let mut consider = |how, yields| {
            let other = Potential { how, yields };
            if other.points() > best.points() {
                best = other;
            }
        };
        consider(Use::Cleared, cleared);
        if let Some((id, Bonus { key, improved: Some(improved), .. })) = bonus {
            let is = |kinds: &[&str]| kinds.contains(&key.as_str());
            let ground = if is(&CAMPED) { as_it_is } else { cleared };
            let work = only_if(is(&FARMED) && is_watered, FARM) + only_if(is(&MINED), MINE);
            consider(Use::Bonus(id), ground + *improved + work);
        } else if !plot.is_water() && feature != "oasis" {
            if plot.is_hills() {
                consider(Use::Mine, cleared + MINE);
            }
            if cleared.food > 0
                && (is_watered || ["grass", "plains"].contains(&self.terrain(at).key.as_str()))
            {
                consider(Use::Cottage, cleared + COTTAGE);
                consider(Use::Farm, cleared + only_if(is_watered && plot.kind == PlotType::Flat, FARM));
            }
        }
        best
    }
}
