//! The achievement "Eat your Greens", widened to any terrain and continent.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use crate::games::eu4::save::{Dependency, Save};
use crate::input::keyed_enum;

/// The achievement must be earned before these.
const LATE_AGES: [&str; 2] = ["age_of_absolutism", "age_of_revolutions"];

/// Keys in lower case, which the map need not have.
pub struct Goal {
    pub terrain: String,
    /// `None` for the whole world.
    pub continent: Option<String>,
}

keyed_enum! {
    pub enum Holder { Player = "player", Subject = "subject", Other = "other", Nobody = "nobody" }
}

impl Holder {
    pub fn counts(self) -> bool {
        matches!(self, Self::Player | Self::Subject)
    }
}

/// A save, as the player sees it.
pub struct Campaign {
    pub save: Arc<Save>,
    /// The player's own subjects, without tributaries.
    pub subjects: BTreeSet<String>,
    /// The place of each subject's first dependency in the save.
    bonds: HashMap<String, usize>,
}

impl Campaign {
    pub fn new(save: Arc<Save>) -> Self {
        let own = save.dependencies.iter().filter(|bond| Some(&bond.overlord) == save.player.as_ref());
        let subjects =
            own.filter(|bond| !bond.kind.contains("tributary")).map(|bond| bond.subject.clone()).collect();
        let bonds = save.dependencies.iter().enumerate().rev();
        let bonds = bonds.map(|(place, bond)| (bond.subject.clone(), place)).collect();
        Self { save, subjects, bonds }
    }

    pub fn overlord_of(&self, tag: &str) -> Option<&Dependency> {
        Some(&self.save.dependencies[*self.bonds.get(tag)?])
    }

    /// Only ownership counts, not occupation.
    pub fn holder(&self, id: impl Into<u32>) -> Holder {
        match self.save.owner(id) {
            None => Holder::Nobody,
            tag if tag == self.save.player.as_deref() => Holder::Player,
            Some(tag) if self.subjects.contains(tag) => Holder::Subject,
            Some(_) => Holder::Other,
        }
    }

    pub fn is_too_late(&self) -> bool {
        self.save.age.as_deref().is_some_and(|age| LATE_AGES.contains(&age))
    }
}
