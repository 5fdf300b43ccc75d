//! The twelve terrains, what can lie on them, and what they yield.

use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    pub enum Terrain {
        Ocean = "ocean",
        Grassland = "grassland",
        River = "river",
        Plains = "plains",
        Forest = "forest",
        Jungle = "jungle",
        Swamp = "swamp",
        Hills = "hills",
        Mountains = "mountains",
        Desert = "desert",
        Tundra = "tundra",
        Arctic = "arctic",
    }
}

keyed_enum! {
    /// A resource, or the shield that river and grassland have in place of one.
    pub enum Special {
        None = "none",
        Shield = "shield",
        Fish = "fish",
        Horses = "horses",
        Game = "game",
        Gems = "gems",
        Oil = "oil",
        Coal = "coal",
        Gold = "gold",
        Oasis = "oasis",
        Seals = "seals",
    }
}

impl Terrain {
    /// What the terrain has on a resource square. River and grassland have shield squares instead.
    pub fn resource(self) -> Option<Special> {
        match self {
            Self::Grassland | Self::River => None,
            Self::Ocean => Some(Special::Fish),
            Self::Plains => Some(Special::Horses),
            Self::Forest | Self::Tundra => Some(Special::Game),
            Self::Jungle => Some(Special::Gems),
            Self::Swamp => Some(Special::Oil),
            Self::Hills => Some(Special::Coal),
            Self::Mountains => Some(Special::Gold),
            Self::Desert => Some(Special::Oasis),
            Self::Arctic => Some(Special::Seals),
        }
    }

    pub fn has_shield_squares(self) -> bool {
        self.resource().is_none()
    }
}

/// All that a square's score depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ground {
    pub terrain: Terrain,
    pub special: Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Yield {
    pub food: i32,
    pub shields: i32,
    pub trade: i32,
}

impl std::iter::Sum for Yield {
    fn sum<I: Iterator<Item = Self>>(yields: I) -> Self {
        yields.fold(Self { food: 0, shields: 0, trade: 0 }, |sum, next| Self {
            food: sum.food + next.food,
            shields: sum.shields + next.shields,
            trade: sum.trade + next.trade,
        })
    }
}

/// One terrain's line in the game's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attributes {
    pub plain: Yield,
    pub resource: Option<Yield>,
    /// An effect code. -1: not possible; below that, adds `-1 - code`; 0 and up: changes the terrain.
    pub irrigation: i32,
    /// An effect code, as for irrigation.
    pub mining: i32,
}

/// The attributes of every terrain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TerrainTable(Vec<Attributes>);

impl TerrainTable {
    pub fn try_from_fn<E>(attributes: impl FnMut(Terrain) -> Result<Attributes, E>) -> Result<Self, E> {
        Terrain::ALL.iter().copied().map(attributes).collect::<Result<_, _>>().map(Self)
    }

    pub fn get(&self, terrain: Terrain) -> &Attributes {
        &self.0[terrain.index()]
    }
}
