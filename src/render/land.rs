//! What lies in one cell once the layers' features are put together, and the colours of land and buildings.

use epaint::Color32;

use super::art::{Art, Scenery};
use super::theme::{colour32, darker, hex};
use crate::document::{Document, Family, Feature, Ground, Plant, Relief, Route};
use crate::grid::Metric;

/// Where no layer says what the ground is.
pub const BARE: Color32 = hex(0x3A3F47);
pub const RIVER: Color32 = hex(0x63B4E0);
pub const RIVER_BANK: Color32 = hex(0x2F74A3);

/// How much of the world a cell stands for, which decides the manner of the whole map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// A cell is a stretch of country: a forest, a range of hills.
    World,
    /// A cell is a plot: one tree, the width of a road.
    Town,
    /// A cell is a pixel of a region.
    Atlas,
}

impl Manner {
    pub fn of(document: &Document) -> Self {
        match document.geometry.metric {
            _ if document.regions.is_some() => Self::Atlas,
            Metric::LongPlusHalfShort => Self::World,
            Metric::Steps | Metric::Straight => Self::Town,
        }
    }
}

/// Every route, in the order in which they are drawn.
pub const ROUTES: [Route; 9] = [
    Route::Ferry,
    Route::Tunnel,
    Route::Road,
    Route::Highway,
    Route::Bridge,
    Route::Railroad,
    Route::Wall,
    Route::DryAqueduct,
    Route::Aqueduct,
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Routes(u16);

impl Routes {
    pub fn of(routes: &[Route]) -> Self {
        Self(routes.iter().fold(0, |bits, &route| bits | 1 << route as u16))
    }

    pub fn has(self, route: Route) -> bool {
        self.0 & 1 << route as u16 != 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    fn topmost(self) -> Option<Route> {
        if self.0 == 0 { None } else { ROUTES.into_iter().rfind(|&route| self.has(route)) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Land {
    /// Clear if the ground is another layer's to give.
    pub colour: Color32,
    pub ground: Option<Ground>,
    pub relief: Option<Relief>,
    pub plant: Option<Plant>,
    pub river: bool,
    pub routes: Routes,
}

impl Land {
    pub fn flat(colour: Color32) -> Self {
        Self { colour, ..Self::default() }
    }

    pub fn of(features: &[Feature]) -> Self {
        let mut land = Self::default();
        for &feature in features {
            match feature {
                Feature::Ground(ground) => (land.ground, land.colour) = (Some(ground), ground_colour(ground)),
                Feature::Relief(relief) => land.relief = Some(relief),
                Feature::Plant(plant) => land.plant = Some(plant),
                Feature::River => land.river = true,
                Feature::Route(route) => land.routes.0 |= Routes::of(&[route]).0,
            }
        }
        land
    }

    /// With what a higher layer adds.
    pub fn under(self, top: Self) -> Self {
        Self {
            colour: self.colour.blend(top.colour),
            ground: top.ground.or(self.ground),
            relief: top.relief.or(self.relief),
            plant: top.plant.or(self.plant),
            river: top.river || self.river,
            routes: Routes(top.routes.0 | self.routes.0),
        }
    }

    pub fn is_water(&self) -> bool {
        self.ground.is_some_and(Ground::is_water)
    }

    pub fn is_outside(&self) -> bool {
        self.ground == Some(Ground::Outside)
    }

    /// Its colour from so far away that nothing can be drawn on it. `with_lines` also takes in its river or route.
    pub fn colour_from_afar(&self, with_lines: bool) -> Color32 {
        let mut colour = match self.relief {
            Some(Relief::Peak | Relief::Rocks | Relief::Cliff) => {
                self.colour.lerp_to_gamma(hex(0x857D75), 0.6)
            }
            Some(Relief::Hills) => darker(self.colour, 0.12),
            Some(Relief::Dunes) | None => self.colour,
        };
        if let Some(plant) = self.plant {
            let share = if matches!(plant, Plant::Forest | Plant::Jungle) { 0.65 } else { 0.2 };
            colour = colour.lerp_to_gamma(hex(0x3E7D48), share);
        }
        match self.routes.topmost() {
            Some(route) if with_lines => route_colours(route, Manner::Town).1,
            _ if with_lines && self.river => RIVER,
            _ => colour,
        }
    }

    /// What stands on it, from the bottom up. Bare ground gets a faint pattern if it is `close`.
    pub fn scenery(&self, manner: Manner, close: bool) -> impl Iterator<Item = Scenery> {
        let relief = self.relief.map(|relief| match relief {
            Relief::Hills => Scenery::Hills,
            Relief::Peak => Scenery::Peaks,
            Relief::Rocks => Scenery::Rocks,
            Relief::Dunes => Scenery::Dunes,
            Relief::Cliff => Scenery::Cliff,
        });
        let is_raised = matches!(relief, Some(Scenery::Hills | Scenery::Peaks));
        let plant = self.plant.map(|plant| match plant {
            Plant::Forest | Plant::Jungle if manner == Manner::Town => Scenery::Crown,
            Plant::Forest if is_raised => Scenery::Copse,
            Plant::Forest => Scenery::Forest,
            Plant::Jungle if is_raised => Scenery::JungleCopse,
            Plant::Jungle => Scenery::Jungle,
            Plant::Shrubs => Scenery::Shrubs,
            Plant::Reeds => Scenery::Reeds,
            Plant::Palms => Scenery::Palms,
            Plant::Crops => Scenery::Crops,
        });
        let is_bare = relief.is_none() && plant.is_none() && !self.river && self.routes == Routes::default();
        let pattern = self.ground.filter(|_| close && is_bare).and_then(|ground| match (ground, manner) {
            (Ground::Grassland, Manner::World) | (Ground::Meadow | Ground::Floodplain, _) => {
                Some(Scenery::Grass)
            }
            (Ground::Plains, Manner::World) => Some(Scenery::Stubble),
            (Ground::Desert, Manner::World) => Some(Scenery::Dunes),
            (Ground::Tundra, Manner::World) => Some(Scenery::Frost),
            (Ground::Ice, _) => Some(Scenery::Floes),
            (Ground::Garden, _) => Some(Scenery::Flowers),
            (Ground::Rubble, _) => Some(Scenery::Rocks),
            _ => None,
        });
        let (under, over) = if plant == Some(Scenery::Crops) { (plant, relief) } else { (relief, plant) };
        [pattern, under, over].into_iter().flatten()
    }

    /// A sample for a legend. What has no ground of its own stands on a plain one.
    pub fn sample(&self, manner: Manner) -> Vec<(Art, u8)> {
        let ground = if self.colour.a() == 0 { hex(0xCFD3B4) } else { self.colour };
        let mut parts = vec![(Art::Square(ground), 100)];
        if manner != Manner::Atlas {
            parts.extend(
                self.scenery(manner, true).map(|kind| (Art::Scenery { kind, variant: 0, ground }, 88)),
            );
            parts.extend(self.river.then_some((Art::Line(RIVER, RIVER_BANK), 100)));
            let colours = self.routes.topmost().map(|route| route_colours(route, manner));
            parts.extend(colours.map(|(casing, core)| (Art::Line(core, casing), 100)));
        }
        parts
    }
}

pub fn ground_colour(ground: Ground) -> Color32 {
    hex(match ground {
        Ground::Ocean => 0x2D6896,
        Ground::Shallows => 0x4E9BC4,
        Ground::FreshWater => 0x3884BC,
        Ground::Ice => 0xCFE4EE,
        Ground::Grassland => 0x92BF63,
        Ground::Plains => 0xCFC675,
        Ground::Desert => 0xEFDDA6,
        Ground::Tundra => 0xB7C0B1,
        Ground::Snow => 0xF2F5F7,
        Ground::Swamp => 0x7BA38A,
        Ground::Woodland => 0x74A85B,
        Ground::Rainforest => 0x55A06B,
        Ground::Upland => 0xB3AF76,
        Ground::Rock => 0xA29A8E,
        Ground::Ore => 0xB88C62,
        Ground::Open => 0xCFDAA4,
        Ground::Meadow => 0xDDD681,
        Ground::Floodplain => 0xA3B862,
        Ground::Garden => 0x8ACB84,
        Ground::Paving => 0xE2DBCB,
        Ground::Rubble => 0xB0A496,
        Ground::Pit => 0x8A7C6C,
        Ground::Polluted => 0x9A8AA3,
        Ground::Outside => return Color32::TRANSPARENT,
    })
}

/// Its casing and its core.
pub fn route_colours(route: Route, manner: Manner) -> (Color32, Color32) {
    let (casing, core) = match route {
        Route::Road if manner == Manner::World => (0xE9D9AE, 0x94693C),
        Route::Road => (0xA2906F, 0xF7EEDA),
        Route::Highway => (0x7E7A75, 0xDCD9D4),
        Route::Railroad => (0x2A2A2E, 0xF2F2F2),
        Route::Bridge => (0x5E4126, 0xC9A06A),
        Route::Ferry => (0x2F74A3, 0xE9F4FA),
        Route::Tunnel => (0x4A4540, 0x8F887F),
        Route::Aqueduct => (0x6F6A62, 0x58C1F0),
        Route::DryAqueduct => (0x6F6A62, 0xD9B98A),
        Route::Wall => (0x4B4844, 0x8E8982),
    };
    (hex(casing), hex(core))
}

pub fn family_colour(family: Family) -> Color32 {
    hex(match family {
        Family::House(evolved) => {
            return hex(0xF3D3AE).lerp_to_gamma(hex(0xC4552D), f32::from(evolved.min(100)) / 100.0);
        }
        Family::Keyed(colour) => return colour32(colour),
        Family::Water => 0x3D9BDB,
        Family::Safety => 0xD13F4B,
        Family::Health => 0x3DB8A5,
        Family::Education => 0x5468C9,
        Family::Entertainment => 0xE27DB4,
        Family::Religion => 0x9668C8,
        Family::Government => 0x7A3558,
        Family::Farming => 0xA9B83C,
        Family::Industry => 0x80705F,
        Family::Trade => 0xEFB52E,
        Family::Military => 0x4A5563,
        Family::Ornament => 0x4E9E5C,
        Family::Other => 0xA9ADB3,
    })
}
