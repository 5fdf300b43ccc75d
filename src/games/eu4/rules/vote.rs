//! The vote of one province's pixels.

use std::cmp::Reverse;

use super::census::Counts;
use super::method::{Ballot, Loss, Method, Slot};
use crate::games::eu4::terrain::{Terrain, Terrains};
use crate::input::Keyed;

/// Once a category has more votes than this, the game compares them all in whole hundreds.
const MOST_EXACT_VOTES: u32 = 10_000;

/// The votes for one category.
#[derive(Clone, Copy)]
pub struct Standing {
    pub terrain: Terrain,
    pub votes: u32,
    pub ground_pixels: u32,
    pub tree_pixels: u32,
    /// Of two categories with as many votes, the one with the lower slot is ahead, or else the earlier.
    pub tie_slot: Option<Slot>,
}

#[derive(Default)]
pub struct Vote {
    /// Every eligible category with votes, the winner first.
    pub ranking: Vec<Standing>,
    pub counts: Counts,
    /// Whether the votes were compared in whole hundreds.
    pub is_rounded: bool,
    /// The terrain that the province gets if no pixel votes.
    fallback: Option<Terrain>,
    lost: [u32; Loss::ALL.len()],
}

impl Vote {
    pub(super) fn new(counts: Counts, terrains: &Terrains, method: Method, in_water: bool) -> Self {
        let mut vote = Self::default();
        for (slot, pixels) in counts.iter() {
            match method.ballot(terrains, slot, in_water) {
                Ballot::Lost(loss) => vote.lost[loss.index()] += pixels,
                Ballot::For { terrain, weight } => {
                    let known = vote.ranking.iter().position(|standing| standing.terrain == terrain);
                    let standing = match known {
                        Some(place) => &mut vote.ranking[place],
                        None => {
                            let tie_slot = method.tie_slot(terrains, terrain, slot);
                            vote.ranking.push_mut(Standing {
                                terrain,
                                votes: 0,
                                ground_pixels: 0,
                                tree_pixels: 0,
                                tie_slot,
                            })
                        }
                    };
                    standing.votes += pixels * weight;
                    match slot {
                        Slot::Tree(_) => standing.tree_pixels += pixels,
                        _ => standing.ground_pixels += pixels,
                    }
                }
            }
        }
        let is_engine = method == Method::Engine;
        let is_rounded = is_engine && vote.ranking.iter().any(|standing| standing.votes > MOST_EXACT_VOTES);
        let unit = if is_rounded { 100 } else { 1 };
        vote.ranking
            .sort_by_key(|standing| (Reverse(standing.votes / unit), standing.tie_slot, standing.terrain));
        Self { counts, is_rounded, fallback: is_engine.then_some(Terrain(0)), ..vote }
    }

    pub fn winner(&self) -> Option<Terrain> {
        self.terrain_at(0).or(self.fallback)
    }

    /// The category in this place of the ranking, from 0.
    pub fn terrain_at(&self, place: usize) -> Option<Terrain> {
        self.ranking.get(place).map(|standing| standing.terrain)
    }

    pub fn votes_at(&self, place: usize) -> u32 {
        self.ranking.get(place).map_or(0, |standing| standing.votes)
    }

    /// Below 0 where rounding let the category with fewer votes win.
    pub fn margin(&self) -> i64 {
        i64::from(self.votes_at(0)) - i64::from(self.votes_at(1))
    }

    /// Whether the first two are level, as the votes are compared.
    pub fn is_tied(&self) -> bool {
        let unit = if self.is_rounded { 100 } else { 1 };
        self.ranking.len() > 1 && self.votes_at(0) / unit == self.votes_at(1) / unit
    }

    /// A category's part of all the votes, in whole per cent.
    pub fn share(&self, standing: &Standing) -> u32 {
        let all: u64 = self.ranking.iter().map(|standing| u64::from(standing.votes)).sum();
        (u64::from(standing.votes) * 100 / all) as u32
    }

    pub fn lost(&self, loss: Loss) -> u32 {
        self.lost[loss.index()]
    }

    /// The pixels under trees, whether or not those vote.
    pub fn tree_pixels(&self) -> u32 {
        self.counts.iter().filter(|(slot, _)| matches!(slot, Slot::Tree(_))).map(|(_, pixels)| pixels).sum()
    }
}
