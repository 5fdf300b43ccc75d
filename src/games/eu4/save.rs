//! The little that the planner needs of a saved game.

use std::collections::BTreeMap;

/// The tag of nobody.
const NOBODY: &str = "---";

#[derive(Default)]
pub struct Save {
    pub date: Option<String>,
    pub player: Option<String>,
    pub age: Option<String>,
    pub version: Option<String>,
    pub provinces: BTreeMap<u32, Tenure>,
    pub dependencies: Vec<Dependency>,
    /// The names of the mods that it was played with.
    pub mods: Vec<String>,
    /// The text ends inside a block.
    pub is_cut_short: bool,
}

/// Who has a province, in the save's own words.
#[derive(Default)]
pub struct Tenure {
    pub owner: Option<String>,
    pub controller: Option<String>,
}

pub struct Dependency {
    pub overlord: String,
    pub subject: String,
    pub kind: String,
}

impl Save {
    /// The tag of the province's owner, if it has one.
    pub fn owner(&self, id: impl Into<u32>) -> Option<&str> {
        self.provinces.get(&id.into())?.owner.as_deref().filter(|tag| !tag.is_empty() && *tag != NOBODY)
    }
}
