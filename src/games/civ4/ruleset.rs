//! The kinds of terrain, feature and bonus, with the numbers that the stock game or a mod gives them.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Add, Index, Sub};

use serde::Deserialize;

use crate::input::keyed_enum;

keyed_enum! {
    pub enum Era {
        Ancient = "ancient",
        Classical = "classical",
        Medieval = "medieval",
        Renaissance = "renaissance",
        Industrial = "industrial",
        Modern = "modern",
        Future = "future",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "[i32; 3]")]
pub struct Yields {
    pub food: i32,
    pub hammers: i32,
    pub commerce: i32,
}

impl Yields {
    pub const NONE: Self = Self { food: 0, hammers: 0, commerce: 0 };

    #[inline]
    pub fn combine(self, other: Self, each: impl Fn(i32, i32) -> i32) -> Self {
        Self {
            food: each(self.food, other.food),
            hammers: each(self.hammers, other.hammers),
            commerce: each(self.commerce, other.commerce),
        }
    }

    #[inline]
    pub fn max(self, other: Self) -> Self {
        self.combine(other, i32::max)
    }

    pub fn sum(self) -> i32 {
        self.food + self.hammers + self.commerce
    }

    #[inline]
    pub fn weighed(self, food: i32, hammers: i32, commerce: i32) -> i64 {
        (food * self.food + hammers * self.hammers + commerce * self.commerce).into()
    }
}

impl From<[i32; 3]> for Yields {
    fn from([food, hammers, commerce]: [i32; 3]) -> Self {
        Self { food, hammers, commerce }
    }
}

impl Add for Yields {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.combine(other, i32::add)
    }
}

impl Sub for Yields {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, i32::sub)
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Terrain {
    pub key: String,
    pub yields: Yields,
    pub river: Yields,
    pub hills: Yields,
    pub water: bool,
    pub impassable: bool,
    pub found: bool,
    pub found_coast: bool,
    pub found_fresh_water: bool,
    /// Named by the map but not by the rules.
    pub unknown: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Feature {
    pub key: String,
    pub yields: Yields,
    pub river: Yields,
    pub hills: Yields,
    pub health: i32,
    pub on: Keys,
    pub impassable: bool,
    pub flat_only: bool,
    pub no_coast: bool,
    pub no_river: bool,
    pub no_adjacent: bool,
    pub gives_fresh_water: bool,
    pub no_city: bool,
    pub needs_river: bool,
    pub always_appears: bool,
    pub unknown: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Bonus {
    pub key: String,
    pub class: Option<String>,
    pub yields: Yields,
    pub improved: Option<Yields>,
    pub revealed_by: Option<String>,
    pub traded_by: Option<String>,
    pub latitude: (i32, i32),
    pub least_area: i32,
    pub apart: i32,
    pub least_land_percent: i32,
    pub hills: bool,
    pub flat: bool,
    pub no_river_side: bool,
    pub normalize: bool,
    pub bare: Keys,
    pub under: Keys,
    pub on: Keys,
    pub worth: i32,
    pub unknown: bool,
}

/// Terrains or features by key, since a mod may replace one table and leave those that name it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Keys(pub BTreeSet<String>);

impl Keys {
    pub fn has(&self, key: &str) -> bool {
        self.0.contains(key)
    }
}

/// What holds for a yield whatever the terrain.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct YieldRules {
    pub hills: Yields,
    pub lake: Yields,
    pub city_change: Yields,
    pub city_minimum: Yields,
}

#[derive(Clone, Debug)]
pub struct Ruleset {
    pub yields: YieldRules,
    pub terrains: Vec<Terrain>,
    pub features: Vec<Feature>,
    pub bonuses: Vec<Bonus>,
    pub class_spacing: BTreeMap<String, i32>,
    /// The place of each tech's era among the eras.
    pub tech_eras: BTreeMap<String, usize>,
}

impl Ruleset {
    /// The most terrains, features or bonuses, unknown ones included.
    pub const MOST_KINDS: usize = 1024;
    /// Later than any era in which a game can start.
    pub const UNKNOWN_ERA: usize = 99;

    pub fn era_of(&self, tech: &str) -> usize {
        self.tech_eras.get(tech).copied().unwrap_or(Self::UNKNOWN_ERA)
    }
}

macro_rules! kinds {
    ($($id:ident $kind:ident $list:ident $all:ident $find:ident;)*) => {$(
        /// A place in the ruleset's list.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $id(pub u16);

        impl Index<$id> for Ruleset {
            type Output = $kind;

            #[inline]
            fn index(&self, id: $id) -> &$kind {
                &self.$list[usize::from(id.0)]
            }
        }

        impl Ruleset {
            /// In the order in which the game searches.
            pub fn $all(&self) -> impl Iterator<Item = ($id, &$kind)> {
                (0..).map($id).zip(&self.$list)
            }

            pub fn $find(&self, key: &str) -> Option<$id> {
                self.$all().find(|(_, kind)| kind.key == key).map(|(id, _)| id)
            }
        }
    )*};
}

kinds! {
    TerrainId Terrain terrains all_terrains terrain_named;
    FeatureId Feature features all_features feature_named;
    BonusId Bonus bonuses all_bonuses bonus_named;
}
