//! How a start measures up to what the steps aim for.

use super::steps::{self, FoodSupply};
use super::{Board, GOOD_PLOTS_WANTED, HILLS_WANTED, Player, Setup, Site, Step, Term};
use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    /// What a step tries to bring about. Any of them can fail.
    pub enum Guarantee {
        FreshWater = "fresh-water",
        NoPeaks = "no-peaks",
        NoBadFeatures = "no-bad-features",
        NoPoorTerrain = "no-poor-terrain",
        Food = "food",
        GoodPlots = "good-plots",
        Value = "value",
        Hills = "hills",
    }
}

impl Guarantee {
    /// The last step that sees to it.
    pub fn step(self) -> Step {
        match self {
            Self::FreshWater => Step::Lake,
            Self::NoPeaks => Step::Peaks,
            Self::NoBadFeatures => Step::BadFeatures,
            Self::NoPoorTerrain => Step::BadTerrain,
            Self::Food => Step::Food,
            Self::GoodPlots => Step::GoodTerrain,
            Self::Value => Step::AllForests,
            Self::Hills => Step::Hills,
        }
    }
}

keyed_enum! {
    /// A part of the site value in which one start can fall behind another.
    pub enum Handicap {
        NoCity = "no-city",
        OnHut = "on-hut",
        MapEdge = "map-edge",
        Land = "land",
        Surroundings = "surroundings",
        Water = "water",
        Neighbours = "neighbours",
        OnBonus = "on-bonus",
        BadPlots = "bad-plots",
    }
}

impl Handicap {
    /// Whether it makes the value 0, whatever the rest is.
    pub fn is_total(self) -> bool {
        matches!(self, Self::NoCity | Self::OnHut | Self::MapEdge)
    }
}

/// A site value as a product, with a factor in thousandths for each [`Handicap`].
#[derive(Clone, Debug)]
pub(super) struct Factors([i64; Handicap::ALL.len()]);

impl Factors {
    fn of(site: &Site) -> Self {
        let (mut factors, mut before) = ([1000; Handicap::ALL.len()], 0);
        site.appraise(|term, after| {
            let mut scale = |handicap: Handicap| {
                if before > 0 {
                    factors[handicap.index()] = factors[handicap.index()] * after.max(0) / before;
                }
            };
            match term {
                Term::PoorSurroundings { .. } => scale(Handicap::Surroundings),
                Term::LittleLand { .. } => scale(Handicap::Water),
                Term::Neighbour { .. } | Term::Room { .. } => scale(Handicap::Neighbours),
                Term::OnBonus => scale(Handicap::OnBonus),
                Term::BadPlots { .. } => scale(Handicap::BadPlots),
                Term::Obstacle(_) => factors[Handicap::NoCity.index()] = 0,
                Term::OnHut => factors[Handicap::OnHut.index()] = 0,
                Term::MapEdge => factors[Handicap::MapEdge.index()] = 0,
                // The last of the terms that are added up.
                Term::Surroundings => factors[Handicap::Land.index()] = after.max(0),
                _ => {}
            }
            before = after;
        });
        Self(factors)
    }

    /// Each part that is clearly behind `best`, and the percentage lost by it; the worst first.
    pub(super) fn handicaps_against(&self, best: &Self) -> Vec<(Handicap, i64)> {
        const LEAST_LOSS: i64 = 5;
        let loss = |&handicap: &Handicap| {
            let [own, best] = [self, best].map(|factors| factors.0[handicap.index()]);
            (handicap, 100 - (100 * own + best / 2).checked_div(best).unwrap_or(100))
        };
        let mut losses: Vec<_> =
            Handicap::ALL.iter().map(loss).filter(|&(_, loss)| loss >= LEAST_LOSS).collect();
        losses.sort_by_key(|&(_, loss)| -loss);
        if losses.first().is_some_and(|(handicap, _)| handicap.is_total()) {
            losses.truncate(1);
        }
        losses
    }
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub fresh_water: bool,
    pub peaks: usize,
    pub bad_features: usize,
    pub poor_terrain: usize,
    pub food: FoodSupply,
    pub good_plots: usize,
    pub hills: usize,
    pub bonuses: usize,
    pub food_bonuses: usize,
    pub value: i64,
    /// The site value without the nearness of starts.
    pub quality: i64,
    pub(super) value_factors: Factors,
    pub(super) quality_factors: Factors,
}

impl Standing {
    pub fn of(board: &Board, setup: &Setup, player: &Player) -> Self {
        let (start, site) = (player.start.at, Site::start_of(board, setup, player));
        let land = Site::quality_of(board, setup, player);
        let cross = || board.shape.cross(start);
        let bonuses = || cross().filter_map(|at| board.bonus(at));
        Self {
            fresh_water: board.has_fresh_water(start),
            peaks: steps::peaks_near(board, start).count(),
            bad_features: cross().filter(|&at| steps::has_bad_feature(board, at)).count(),
            poor_terrain: cross().filter(|&at| steps::is_improvable(board, at)).count(),
            food: FoodSupply::of(board, setup, player),
            good_plots: steps::good_plots(board, player),
            hills: steps::hills_in_cross(board, start),
            bonuses: bonuses().count(),
            food_bonuses: bonuses().filter(|bonus| bonus.yields.food > 0).count(),
            value: site.value(),
            quality: land.value(),
            value_factors: Factors::of(&site),
            quality_factors: Factors::of(&land),
        }
    }

    pub fn meets(&self, guarantee: Guarantee, target: i64) -> bool {
        match guarantee {
            Guarantee::FreshWater => self.fresh_water,
            Guarantee::NoPeaks => self.peaks == 0,
            Guarantee::NoBadFeatures => self.bad_features == 0,
            Guarantee::NoPoorTerrain => self.poor_terrain == 0,
            Guarantee::Food => self.food.points >= self.food.need,
            Guarantee::GoodPlots => self.good_plots >= GOOD_PLOTS_WANTED,
            Guarantee::Value => self.value >= target,
            Guarantee::Hills => self.hills >= HILLS_WANTED,
        }
    }

    pub fn unmet(&self, target: i64) -> impl Iterator<Item = Guarantee> {
        Guarantee::ALL.iter().copied().filter(move |&guarantee| !self.meets(guarantee, target))
    }
}
