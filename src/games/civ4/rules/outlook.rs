//! The map through one player's eyes.

use super::BonusSight;
use crate::games::civ4::play::{PlotState, Seat};
use crate::games::civ4::ruleset::{BonusId, Era};
use crate::games::civ4::shape::Shape;
use crate::games::civ4::world::{Format, World};
use crate::grid::Coord;

pub struct Outlook {
    /// None if no slot is in use. Then everything is explored and seen.
    pub viewer: Option<Seat>,
    /// Whether what he does not know is to be kept from the user too.
    pub is_strict: bool,
    shape: Shape,
    /// In plot order.
    explored: Vec<bool>,
    bonuses: Option<BonusSight>,
}

impl Outlook {
    pub fn new(world: &World, viewer: Option<&Seat>, era: Era, avoids_spoilers: bool) -> Self {
        let has_explored = |plot: &PlotState| {
            viewer.is_none_or(|seat| seat.has_whole_map || plot.explored_by.has(seat.team))
        };
        let bonuses = viewer.map(|seat| match (&seat.techs, world.header.format) {
            // A save lists the techs of earlier eras too.
            (Some(techs), Format::Save) => {
                BonusSight::new(&world.rules, Era::Ancient, &techs.keys).and(&techs.shown)
            }
            (techs, _) => BonusSight::new(&world.rules, era, &techs.clone().unwrap_or_default().keys),
        });
        let explored = world.play.plots.iter().map(has_explored).collect();
        let outlook =
            Self { viewer: viewer.cloned(), is_strict: false, shape: world.shape, explored, bonuses };
        Self { is_strict: avoids_spoilers && outlook.can_hide(world), ..outlook }
    }

    /// A scenario that reveals nothing leaves it to the units to look round, and so has no fog to show.
    pub fn can_hide(&self, world: &World) -> bool {
        self.viewer.is_some() && (world.header.format == Format::Save || self.explored.contains(&true))
    }

    pub fn has_explored(&self, at: Coord) -> bool {
        self.explored[self.shape.index(at)]
    }

    pub fn sees(&self, bonus: BonusId) -> bool {
        self.bonuses.as_ref().is_none_or(|sight| sight.sees(bonus))
    }

    /// Whether the user may be told of the plot.
    pub fn shows(&self, at: Coord) -> bool {
        !self.is_strict || self.has_explored(at)
    }
}
