//! A world with its votes counted, and each province's final terrain under one set of options.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::{Ballot, Campaign, Goal, Method, Slot, Vote, census, cover};
use crate::games::eu4::terrain::{Override, Terrain};
use crate::games::eu4::world::{Province, World};
use crate::grid::{Cell, Grid};
use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    /// What gave a province its terrain.
    pub enum Origin { Automatic = "automatic", Override = "override", None = "none" }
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
        &self.atlas.election(method).votes[usize::from(province.id)]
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
        match (self.imposed(province), self.vote(province).winner()) {
            (Some(_), _) => Origin::Override,
            (None, Some(_)) => Origin::Automatic,
            (None, None) => Origin::None,
        }
    }

    /// Whether an override gives the province another terrain than its pixels would.
    pub fn is_contradicted(&self, province: &Province) -> bool {
        self.terrain(province) != self.vote(province).winner()
    }

    /// Whether the two methods elect different terrains, which an override may still hide.
    pub fn methods_disagree(&self, province: &Province) -> bool {
        self.vote(province).winner() != self.vote_by(self.options.method.other(), province).winner()
    }

    /// The index of the tree over each pixel, or 0.
    pub fn cover(&self) -> &Arc<Grid<u8>> {
        &self.atlas.election(self.options.method).cover
    }

    pub fn slot(&self, cell: Cell) -> Slot {
        Slot::at(self.world(), self.cover(), self.options.method, cell)
    }

    /// What each run of pixels in row `y` casts, and its length. Pixels of no province cast nothing.
    pub fn for_each_ballot(&self, y: u32, mut visit: impl FnMut(Option<Ballot>, usize)) {
        census::for_each_run(self.world(), self.cover(), self.options.method, y, |id, slot, length| {
            visit(self.world().province(id).map(|province| self.ballot(province, slot)), length);
        });
    }

    pub fn ballot(&self, province: &Province, slot: Slot) -> Ballot {
        self.options.method.ballot(&self.world().terrains, slot, province.kind.is_water())
    }
}
