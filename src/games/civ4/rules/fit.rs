//! Where a city, a feature or a bonus may go.

use super::{Board, Conditions};
use crate::games::civ4::ruleset::{BonusId, FeatureId};
use crate::games::civ4::world::PlotType;
use crate::grid::Coord;

/// The widest spacing of bonuses that is searched. The stock rules go up to 8.
const WIDEST_SPACING: i32 = 32;

/// Why no city can stand on a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Water,
    Impassable,
    Feature,
    Terrain,
}

impl Board {
    pub fn city_obstacle(&self, at: Coord) -> Option<Obstacle> {
        let terrain = self.terrain(at);
        let allows_city = || {
            terrain.found
                || (terrain.found_coast && self.is_coastal(at))
                || (terrain.found_fresh_water && self.has_fresh_water(at))
        };
        match () {
            () if self[at].is_water() => Some(Obstacle::Water),
            () if self.is_impassable(at) => Some(Obstacle::Impassable),
            () if self.feature(at).is_some_and(|feature| feature.no_city) => Some(Obstacle::Feature),
            () => (!allows_city()).then_some(Obstacle::Terrain),
        }
    }

    pub(super) fn feature_fits(&self, at: Coord, id: FeatureId) -> bool {
        let (plot, feature) = (&self[at], &self.rules[id]);
        let is_barred = plot.feature.is_some()
            || plot.kind == PlotType::Peak
            || (feature.needs_river && !plot.has_river())
            || (feature.no_river && plot.has_river())
            || (feature.flat_only && plot.is_hills())
            || !feature.on.has(&self.terrain(at).key)
            || (feature.no_coast && self.is_coastal(at))
            || (feature.no_adjacent && self.shape.ring(at).any(|near| self[near].feature == Some(id)));
        !is_barred
    }

    pub(super) fn bonus_fits(&self, at: Coord, id: BonusId, conditions: &Conditions) -> bool {
        let (plot, bonus, terrain) = (&self[at], &self.rules[id], &self.terrain(at).key);
        let suits_relief = match plot.kind {
            PlotType::Peak => false,
            PlotType::Hills => bonus.hills,
            PlotType::Flat => bonus.flat,
            PlotType::Water => true,
        };
        let suits_ground = || match self.feature(at) {
            None => bonus.bare.has(terrain),
            Some(feature) => bonus.under.has(&feature.key) && bonus.on.has(terrain),
        };
        let latitudes = i64::from(bonus.latitude.0)..=i64::from(bonus.latitude.1);
        plot.bonus.is_none()
            && suits_relief
            && suits_ground()
            && !(bonus.no_river_side && self.is_river_side(at))
            && self.area_size(at) >= bonus.least_area
            && (conditions.ignore_latitude || latitudes.contains(&self.shape.latitude(at)))
            && self.is_workable(at)
    }

    /// Whether the bonus would keep the distances that the map generator keeps.
    pub(super) fn bonus_is_spaced(&self, at: Coord, id: BonusId) -> bool {
        let (bonus, stock) = (&self.rules[id], self.stock(id));
        let any_within = |spacing: i32, is_rival: &dyn Fn(BonusId) -> bool| {
            self.shape.square(at, spacing.clamp(0, WIDEST_SPACING)).any(|near| {
                self[near].bonus.is_some_and(is_rival)
                    && self.area(near) == self.area(at)
                    && self.shape.distance(at, near) <= spacing
            })
        };
        let class_spacing = bonus.class.as_ref().and_then(|class| self.rules.class_spacing.get(class));
        let is_crowded = self.shape.ring(at).any(|near| self[near].bonus.is_some_and(|other| other != id))
            || (self[at].is_water() && stock.on_land * 100 / (stock.in_all + 1) < bonus.least_land_percent)
            || class_spacing
                .is_some_and(|&spacing| any_within(spacing, &|other| self.rules[other].class == bonus.class))
            || any_within(bonus.apart, &|other| other == id);
        !is_crowded
    }
}
