//! What a plot yields with no improvement.

use super::Board;
use super::setup::BonusSight;
use crate::games::civ4::ruleset::{BonusId, FeatureId, TerrainId, Yields};
use crate::grid::Coord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum YieldTerm {
    Impassable,
    OutOfReach,
    Terrain(TerrainId),
    Hills,
    Lake,
    Bonus(BonusId),
    Feature(FeatureId),
    River,
    /// What raises a negative sum to 0.
    Floor,
}

impl Board {
    #[inline]
    pub(super) fn nature_yield(
        &self,
        at: Coord,
        bonus: Option<BonusId>,
        feature: Option<FeatureId>,
        mut note: impl FnMut(YieldTerm, Yields),
    ) -> Yields {
        if self.is_impassable(at) {
            note(YieldTerm::Impassable, Yields::NONE);
            return Yields::NONE;
        }
        let (plot, rules, terrain) = (&self[at], &*self.rules, self.terrain(at));
        let mut sum = Yields::NONE;
        let mut add = |term, yields| {
            note(term, yields);
            sum = sum + yields;
        };
        // A feature's own changes replace the terrain's, which is why forest cancels a river's commerce.
        let (on_river, on_hills) =
            feature.map_or((terrain.river, terrain.hills), |id| (rules[id].river, rules[id].hills));
        add(YieldTerm::Terrain(plot.terrain), terrain.yields);
        if plot.is_hills() {
            add(YieldTerm::Hills, rules.yields.hills + on_hills);
        }
        if self.is_lake(at) {
            add(YieldTerm::Lake, rules.yields.lake);
        }
        if let Some(id) = feature {
            add(YieldTerm::Feature(id), rules[id].yields);
        }
        if let Some(id) = bonus {
            add(YieldTerm::Bonus(id), rules[id].yields);
        }
        if plot.has_river() {
            add(YieldTerm::River, on_river);
        }
        let raised = sum.max(Yields::NONE);
        if raised != sum {
            note(YieldTerm::Floor, raised - sum);
        }
        raised
    }

    /// The yield with the plot's bonus, seen or not. `note` gets each term.
    pub fn full_yield(&self, at: Coord, mut note: impl FnMut(YieldTerm, Yields)) -> Yields {
        if !self.is_workable(at) {
            note(YieldTerm::OutOfReach, Yields::NONE);
            return Yields::NONE;
        }
        self.nature_yield(at, self[at].bonus, self[at].feature, note)
    }

    /// What the plot would yield under a city, which clears its feature.
    pub(super) fn city_plot_yield(&self, at: Coord) -> Yields {
        let rules = &self.rules.yields;
        (self.nature_yield(at, self[at].bonus, None, |_, _| {}) + rules.city_change).max(rules.city_minimum)
    }

    /// The yield with no bonus.
    #[inline]
    pub(super) fn plain_yield(&self, at: Coord) -> Yields {
        if self.is_workable(at) {
            self.nature_yield(at, None, self[at].feature, |_, _| {})
        } else {
            Yields::NONE
        }
    }

    /// The yield as a player sees it.
    pub(super) fn own_yield(&self, at: Coord, sight: &BonusSight) -> Yields {
        self.nature_yield(at, sight.bonus_on(&self[at]), self[at].feature, |_, _| {})
    }

    /// Each of the three at its best, with the feature or cleared of it.
    pub(super) fn best_yield(&self, at: Coord, sight: &BonusSight) -> Yields {
        let own = self.own_yield(at, sight);
        if self[at].feature.is_none() {
            return own;
        }
        own.max(self.nature_yield(at, sight.bonus_on(&self[at]), None, |_, _| {}))
    }
}
