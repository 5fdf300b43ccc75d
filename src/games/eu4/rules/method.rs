//! What a pixel counts for, under each of the two known rules.

use super::{Loss, Slot};
use crate::games::eu4::terrain::{Terrain, Terrains};
use crate::input::keyed_enum;

keyed_enum! {
    pub enum Method {
        /// Gives the game's own answer for every land province of the unmodded game.
        Refined = "refined",
        /// The rule of the article "Calculating EU4 Province Terrain" (2020).
        Published = "published",
    }
}

/// Palms and savanna trees. terrain.txt gives them a category, but the game does not count them.
const SILENT_TREES: [u8; 5] = [12, 27, 28, 29, 30];
/// The article's program leaves these out as well.
const UNPUBLISHED_TREES: [u8; 3] = [2, 8, 18];

/// What one pixel casts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ballot {
    For { terrain: Terrain, weight: u32 },
    Lost(Loss),
}

impl Method {
    pub fn other(self) -> Self {
        match self {
            Self::Refined => Self::Published,
            Self::Published => Self::Refined,
        }
    }

    /// Whether an index of rivers.bmp takes the pixel out of the vote. The narrowest river, 3, does not.
    pub fn is_river(self, index: u8) -> bool {
        match self {
            Self::Refined => (4..=253).contains(&index),
            Self::Published => matches!(index, 4..=6 | 9),
        }
    }

    /// Whether a tree of this index hides the ground.
    pub(super) fn spreads(self, terrains: &Terrains, tree: u8) -> bool {
        match self {
            Self::Refined => tree != 0,
            Self::Published => {
                terrains.trees[usize::from(tree)].is_some()
                    && !SILENT_TREES.contains(&tree)
                    && !UNPUBLISHED_TREES.contains(&tree)
            }
        }
    }

    pub fn tree_weight(self) -> u32 {
        match self {
            Self::Refined => 2,
            Self::Published => 1,
        }
    }

    /// What a pixel casts in a province of water, or of land.
    pub fn ballot(self, terrains: &Terrains, slot: Slot, in_water: bool) -> Ballot {
        let (meaning, weight, otherwise) = match slot {
            Slot::River => return Ballot::Lost(Loss::River),
            Slot::Tree(index) if SILENT_TREES.contains(&index) => return Ballot::Lost(Loss::SilentTree),
            Slot::Tree(index) => (terrains.trees[usize::from(index)], self.tree_weight(), Loss::UnmappedTree),
            Slot::Ground(index) => (terrains.ground[usize::from(index)], 1, Loss::UnmappedGround),
        };
        match meaning {
            None => Ballot::Lost(otherwise),
            Some(terrain) if terrains[terrain].is_water != in_water => Ballot::Lost(Loss::Ineligible),
            Some(terrain) => Ballot::For { terrain, weight },
        }
    }

    /// The slot that ranks a category in a tie, given the lowest that voted for it in the province.
    pub(super) fn tie_slot(self, terrains: &Terrains, terrain: Terrain, lowest_voting: Slot) -> Slot {
        if self == Self::Refined {
            return lowest_voting;
        }
        let means = |meaning: Option<Terrain>| meaning == Some(terrain);
        let ground = (0..=255).find(|&index| means(terrains.ground[usize::from(index)]));
        let tree = || {
            (0..=255)
                .find(|&index| means(terrains.trees[usize::from(index)]) && self.spreads(terrains, index))
        };
        ground.map(Slot::Ground).or_else(|| tree().map(Slot::Tree)).unwrap_or(lowest_voting)
    }
}
