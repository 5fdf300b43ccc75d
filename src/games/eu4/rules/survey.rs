//! A world with its votes counted, and each province's final terrain under one set of options.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::goal::{Campaign, Goal};
use super::method::{Ballot, Method, Slot};
use super::vote::Vote;
use super::{census, cover};
use crate::games::eu4::geography::Level;
use crate::games::eu4::terrain::{Override, Terrain};
use crate::games::eu4::world::{Kind, Province, World};
use crate::grid::{Cell, Grid};
use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    /// What gave a province its terrain.
    pub enum Origin { Automatic = "automatic", Override = "override", None = "none" }
}

keyed_enum! {
    /// How near a province came to another terrain.
    pub enum Closeness { Tie = "tie", Close = "close", Fair = "fair", Safe = "safe", Overridden = "overridden" }
}

/// The outcome of one method.
struct Election {
    cover: Arc<Grid<u8>>,
    /// By id.
    votes: Vec<Vote>,
}

/// All that no option changes: the world, and each method's election once it has been asked for.
pub struct Atlas {
    pub world: World,
    elections: [OnceLock<Election>; Method::ALL.len()],
}

impl Atlas {
    pub fn new(world: World) -> Self {
        Self { world, elections: Default::default() }
    }

    pub fn vote(&self, method: Method, province: &Province) -> &Vote {
        &self.election(method).votes[usize::from(province.id)]
    }

    fn election(&self, method: Method) -> &Election {
        let kept = &self.elections[method.index()];
        // Counted outside `get_or_init`, whose lock must not be held across rayon's work stealing.
        kept.get().unwrap_or_else(|| {
            let world = &self.world;
            let cover = cover::spread(world, method);
            let votes = census::take(world, &cover, method).into_iter().zip(&world.by_id).map(
                |(counts, province)| {
                    let in_water = province.as_ref().is_some_and(|province| province.kind.is_water());
                    Vote::new(counts, &world.terrains, method, in_water)
                },
            );
            let election = Election { votes: votes.collect(), cover: Arc::new(cover) };
            kept.get_or_init(|| election)
        })
    }
}

pub struct Options {
    pub method: Method,
    pub goal: Goal,
    pub campaign: Option<Campaign>,
    /// What-if overrides, by id, which go before those of the file.
    pub edits: BTreeMap<u16, Terrain>,
}

pub struct Survey {
    atlas: Arc<Atlas>,
    pub options: Options,
}

impl Survey {
    pub fn new(atlas: Arc<Atlas>, options: Options) -> Self {
        Self { atlas, options }
    }

    pub fn world(&self) -> &World {
        &self.atlas.world
    }

    pub fn vote(&self, province: &Province) -> &Vote {
        self.vote_by(self.options.method, province)
    }

    pub fn vote_by(&self, method: Method, province: &Province) -> &Vote {
        self.atlas.vote(method, province)
    }

    pub fn has_counted(&self, method: Method) -> bool {
        self.atlas.elections[method.index()].get().is_some()
    }

    /// The province's entries in terrain.txt, of which the first wins.
    pub fn overrides(&self, province: &Province) -> &[Override] {
        self.world().terrains.overrides_of(province.id)
    }

    /// The terrain that an edit or an override imposes, whatever the pixels and the kind.
    pub fn imposed(&self, province: &Province) -> Option<Terrain> {
        let edited = self.options.edits.get(&province.id).copied();
        edited.or_else(|| Some(self.overrides(province).first()?.terrain))
    }

    pub fn terrain(&self, province: &Province) -> Option<Terrain> {
        self.imposed(province).or_else(|| self.vote(province).winner())
    }

    pub fn origin(&self, province: &Province) -> Origin {
        match (self.imposed(province), self.vote(province).terrain_at(0)) {
            (Some(_), _) => Origin::Override,
            (None, Some(_)) => Origin::Automatic,
            (None, None) => Origin::None,
        }
    }

    /// `None` for water, and where no pixel votes.
    pub fn closeness(&self, province: &Province) -> Option<Closeness> {
        let vote = self.vote(province);
        let all: i64 = vote.ranking.iter().map(|standing| i64::from(standing.votes)).sum();
        Some(match (vote.margin() * 100).checked_div(all) {
            _ if province.kind.is_water() => return None,
            _ if self.imposed(province).is_some() => Closeness::Overridden,
            _ if vote.is_tied() => Closeness::Tie,
            lead => match lead? {
                ..5 => Closeness::Close,
                5..20 => Closeness::Fair,
                _ => Closeness::Safe,
            },
        })
    }

    /// Whether an override gives the province another terrain than its pixels would.
    pub fn is_contradicted(&self, province: &Province) -> bool {
        self.terrain(province) != self.vote(province).winner()
    }

    /// Whether the two fitted methods elect different terrains, which an override may still hide.
    pub fn methods_disagree(&self, province: &Province) -> bool {
        self.vote_by(Method::Refined, province).winner() != self.vote_by(Method::Published, province).winner()
    }

    /// The index of the tree over each pixel, or 0.
    pub fn cover(&self) -> &Arc<Grid<u8>> {
        &self.atlas.election(self.options.method).cover
    }

    pub fn slot(&self, cell: Cell) -> Slot {
        let world = self.world();
        self.options.method.slot([world.rivers.index(cell), self.cover()[cell], world.ground.index(cell)])
    }

    /// What each run of pixels in row `y` casts, and its length. Pixels of no province cast nothing.
    pub fn for_each_ballot(&self, y: u32, mut visit: impl FnMut(Option<Ballot>, usize)) {
        census::for_each_run(self.world(), self.cover(), y, |id, indices, length| {
            let slot = self.options.method.slot(indices);
            visit(self.world().province(id).map(|province| self.ballot(province, slot)), length);
        });
    }

    pub fn ballot(&self, province: &Province, slot: Slot) -> Ballot {
        self.options.method.ballot(&self.world().terrains, slot, province.kind.is_water())
    }

    /// Wastelands are left out, as nobody can own them.
    pub fn is_goal(&self, province: &Province) -> bool {
        let (world, goal) = (self.world(), &self.options.goal);
        province.kind == Kind::Land
            && goal
                .continent
                .as_deref()
                .is_none_or(|it| world.group_key(Level::Continent, province) == Some(it))
            && world.terrains.key(self.terrain(province)) == goal.terrain
    }

    pub fn goal_provinces(&self) -> impl Iterator<Item = &Province> {
        self.world().provinces().filter(|province| self.is_goal(province))
    }

    /// How many goal provinces are held, and how many are missing.
    pub fn score(&self, campaign: &Campaign) -> (usize, usize) {
        let held = self.goal_provinces().filter(|province| campaign.holder(province.id).counts()).count();
        (held, self.goal_provinces().count() - held)
    }

    pub fn meets_goal(&self, campaign: &Campaign) -> bool {
        matches!(self.score(campaign), (1.., 0)) && !campaign.is_too_late()
    }
}
