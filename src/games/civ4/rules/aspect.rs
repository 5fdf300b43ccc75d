//! What a step or an edit can change about a plot.

use crate::games::civ4::ruleset::{BonusId, FeatureId, Ruleset, TerrainId};
use crate::games::civ4::world::{Plot, PlotType, River};
use crate::input::Keyed;

/// One thing about a plot, with a value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Aspect {
    PlotType(PlotType),
    Terrain(TerrainId),
    Feature(Option<FeatureId>),
    Bonus(Option<BonusId>),
    EastRiver(Option<River>),
    SouthRiver(Option<River>),
}

impl Aspect {
    pub fn all_of(plot: &Plot) -> [Self; 6] {
        [
            Self::PlotType(plot.kind),
            Self::Terrain(plot.terrain),
            Self::Feature(plot.feature),
            Self::Bonus(plot.bonus),
            Self::EastRiver(plot.east_river),
            Self::SouthRiver(plot.south_river),
        ]
    }

    /// The value, as layers and tables spell it.
    pub fn key(self, rules: &Ruleset) -> &str {
        match self {
            Self::PlotType(kind) => kind.key(),
            Self::Terrain(id) => &rules[id].key,
            Self::Feature(Some(id)) => &rules[id].key,
            Self::Bonus(Some(id)) => &rules[id].key,
            Self::EastRiver(Some(River(Some(flow)))) | Self::SouthRiver(Some(River(Some(flow)))) => {
                flow.key()
            }
            _ => "none",
        }
    }

    /// The plot's own value for the same thing.
    pub fn counterpart_in(self, plot: &Plot) -> Self {
        self.swap_into(&mut { *plot })
    }

    /// Gives the plot this value, and returns the one that it had.
    pub(super) fn swap_into(self, plot: &mut Plot) -> Self {
        use std::mem::replace;
        match self {
            Self::PlotType(kind) => Self::PlotType(replace(&mut plot.kind, kind)),
            Self::Terrain(terrain) => Self::Terrain(replace(&mut plot.terrain, terrain)),
            Self::Feature(feature) => Self::Feature(replace(&mut plot.feature, feature)),
            Self::Bonus(bonus) => Self::Bonus(replace(&mut plot.bonus, bonus)),
            Self::EastRiver(river) => Self::EastRiver(replace(&mut plot.east_river, river)),
            Self::SouthRiver(river) => Self::SouthRiver(replace(&mut plot.south_river, river)),
        }
    }

    /// Makes a user's edit. As in WorldBuilder, the terrain and the plot type follow each other between
    /// land and water.
    pub fn edit(self, plot: &mut Plot, rules: &Ruleset) {
        let was_water = plot.is_water();
        self.swap_into(plot);
        let terrain = &rules[plot.terrain];
        if !terrain.unknown && terrain.water != plot.is_water() {
            match self {
                Self::Terrain(_) => plot.kind = if terrain.water { PlotType::Water } else { PlotType::Flat },
                Self::PlotType(_) => {
                    let suited = rules.all_terrains().find(|(_, terrain)| terrain.water == plot.is_water());
                    plot.terrain = suited.map_or(plot.terrain, |(id, _)| id);
                }
                _ => {}
            }
        }
        if plot.is_water() != was_water {
            (plot.feature, plot.bonus, plot.hut) = (None, None, false);
        }
    }

    /// The edits that turn one plot into another.
    pub fn between(mut from: Plot, to: &Plot, rules: &Ruleset) -> Vec<Self> {
        let is_needed = |aspect: &Self| {
            let differs = aspect.counterpart_in(&from) != *aspect;
            aspect.edit(&mut from, rules);
            differs
        };
        Self::all_of(to).into_iter().filter(is_needed).collect()
    }
}
