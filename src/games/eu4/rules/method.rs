//! What a pixel counts for, under each of the three known rules.

use crate::games::eu4::terrain::{Meanings, Terrain, Terrains};
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Method {
        /// Read from the game's program.
        Engine = "engine",
        /// Fitted to the game's answers from outside. It gives the same on the unmodded map.
        Refined = "refined",
        /// The rule of the article "Calculating EU4 Province Terrain" (2020).
        Published = "published",
    }
}

/// Palms and savanna trees. terrain.txt gives them a category, but the fitted rules do not count them.
const SILENT_TREES: [u8; 5] = [12, 27, 28, 29, 30];
/// The article's program leaves these out as well.
const UNPUBLISHED_TREES: [u8; 3] = [2, 8, 18];

/// What a pixel shows to the vote. The order is the one that breaks ties under the fitted rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    /// An index of terrain.bmp.
    Ground(u8),
    /// An index of trees.bmp.
    Tree(u8),
    River,
}

keyed_enum! {
    /// Why a pixel has no vote.
    pub enum Loss {
        River = "river",
        /// Water in a province of land, or land in one of water.
        Ineligible = "ineligible",
        SilentTree = "silent-tree",
        UnmappedTree = "unmapped-tree",
        UnmappedGround = "unmapped-ground",
    }
}

/// What one pixel casts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ballot {
    For { terrain: Terrain, weight: u32 },
    Lost(Loss),
}

impl Method {
    /// Whether an index of rivers.bmp is counted as a river. The narrowest, 3, is not.
    pub fn is_river(self, index: u8) -> bool {
        match self {
            Self::Engine | Self::Refined => (4..=253).contains(&index),
            Self::Published => matches!(index, 4..=6 | 9),
        }
    }

    /// A tree hides the ground. Under the fitted rules a river hides both.
    pub(super) fn slot(self, [river, tree, ground]: [u8; 3]) -> Slot {
        match tree {
            _ if self != Self::Engine && self.is_river(river) => Slot::River,
            0 => Slot::Ground(ground),
            _ => Slot::Tree(tree),
        }
    }

    /// The category of each index of terrain.bmp.
    pub fn ground(self, terrains: &Terrains) -> &Meanings {
        if self == Self::Engine { &terrains.earlier_ground } else { &terrains.ground }
    }

    /// Whether a tree of this index hides the ground.
    pub(super) fn spreads(self, terrains: &Terrains, tree: u8) -> bool {
        let meaning = terrains.trees[usize::from(tree)];
        match self {
            // The game repaints the ground with an index of the tree's category, so there must be one.
            Self::Engine => meaning.is_some() && self.ground(terrains).contains(&meaning),
            Self::Refined => tree != 0,
            Self::Published => {
                meaning.is_some() && !SILENT_TREES.contains(&tree) && !UNPUBLISHED_TREES.contains(&tree)
            }
        }
    }

    /// How many votes a pixel of the ground, or of a tree, has for a category.
    pub fn weight(self, terrains: &Terrains, terrain: Terrain, is_tree: bool) -> u32 {
        1 + u32::from(match self {
            Self::Engine => terrains[terrain].is_wooded,
            Self::Refined => is_tree,
            Self::Published => false,
        })
    }

    /// What a pixel casts in a province of water, or of land.
    pub fn ballot(self, terrains: &Terrains, slot: Slot, in_water: bool) -> Ballot {
        let (meaning, otherwise) = match slot {
            Slot::River => return Ballot::Lost(Loss::River),
            Slot::Tree(index) if self != Self::Engine && SILENT_TREES.contains(&index) => {
                return Ballot::Lost(Loss::SilentTree);
            }
            Slot::Tree(index) => (terrains.trees[usize::from(index)], Loss::UnmappedTree),
            Slot::Ground(index) => (self.ground(terrains)[usize::from(index)], Loss::UnmappedGround),
        };
        match meaning {
            None => Ballot::Lost(otherwise),
            Some(terrain) if terrains[terrain].is_water != in_water => Ballot::Lost(Loss::Ineligible),
            Some(terrain) => {
                Ballot::For { terrain, weight: self.weight(terrains, terrain, matches!(slot, Slot::Tree(_))) }
            }
        }
    }

    /// The slot that ranks a category in a tie, given the lowest that voted for it in the province. With
    /// none, the order of terrain.txt decides.
    pub(super) fn tie_slot(self, terrains: &Terrains, terrain: Terrain, lowest_voting: Slot) -> Option<Slot> {
        let means = |meaning: Option<Terrain>| meaning == Some(terrain);
        let ground = || (0..=255).find(|&index| means(terrains.ground[usize::from(index)]));
        let tree = || {
            (0..=255)
                .find(|&index| means(terrains.trees[usize::from(index)]) && self.spreads(terrains, index))
        };
        match self {
            Self::Engine => None,
            Self::Refined => Some(lowest_voting),
            Self::Published => {
                ground().map(Slot::Ground).or_else(|| tree().map(Slot::Tree)).or(Some(lowest_voting))
            }
        }
    }
}
