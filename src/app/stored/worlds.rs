//! `worlds.json`: the pins, the plan and the kept settings of each world.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::store::Stored;
use crate::document::{Document, Plan, Settings, WorldId};
use crate::grid::Coord;
use crate::render::Pin;

/// A named place, in the game's own coordinates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredPin {
    pub x: i32,
    pub y: i32,
    pub name: String,
}

impl StoredPin {
    pub fn at(&self) -> Coord {
        Coord { x: self.x, y: self.y }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Worlds {
    /// One that has been emptied stays, so that its removals merge with another window's additions.
    worlds: BTreeMap<WorldId, Work>,
    /// The sources in `pins.json` whose pins have been given to a world.
    pub(super) adopted: BTreeSet<String>,
}

/// What the user has made in one world.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Work {
    pins: Vec<StoredPin>,
    /// Edit by edit, so that two windows' plans can be joined.
    plan: Vec<String>,
    settings: Settings,
}

/// A world's plan and settings at one moment.
pub struct Kept {
    pub world: WorldId,
    plan: Vec<String>,
    settings: Settings,
}

impl Stored for Worlds {
    const FILE: &str = "worlds.json";
    const VERSION: u32 = 1;
}

impl Worlds {
    pub fn pins(&self, world: &WorldId) -> &[StoredPin] {
        self.worlds.get(world).map_or(&[], |work| &work.pins)
    }

    /// The pins that lie on the map. Others are kept: an edited map may grow again.
    pub fn pins_on(&self, document: &Document) -> Vec<Pin> {
        let on_map = |pin: &StoredPin| {
            Some(Pin { cell: document.geometry.cell(pin.at()).ok()?, name: pin.name.clone() })
        };
        self.pins(&document.world).iter().filter_map(on_map).collect()
    }

    pub fn change_pins(&mut self, world: &WorldId, change: impl FnOnce(&mut Vec<StoredPin>)) {
        change(&mut self.worlds.entry(world.clone()).or_default().pins);
    }

    /// Notes the user's change of the settings that are kept by world. Only the difference counts, as
    /// another tab or window may have added to the same plan.
    pub fn keep(&mut self, document: &Document, before: &Settings, after: &Settings) {
        for id in kept_ids(document).filter(|id| before.text(id) != after.text(id)) {
            let work = self.worlds.entry(document.world.clone()).or_default();
            if id == Plan::SETTING {
                let (before, mut plan) = (edits(before), edits(after));
                let known: HashSet<String> = before.into_iter().chain(plan.clone()).collect();
                // The others go first: of two edits of one place, the later counts.
                work.plan.retain(|edit| !known.contains(edit));
                work.plan.append(&mut plan);
            } else {
                work.settings.put(id, after.text(id).map(str::to_owned));
            }
        }
    }

    /// The world's plan and settings, if they are not those that were `seen`.
    pub fn kept_if_changed(&self, world: &WorldId, seen: Option<&Kept>) -> Option<Kept> {
        let empty = Work::default();
        let Work { plan, settings, .. } = self.worlds.get(world).unwrap_or(&empty);
        let is_seen =
            seen.is_some_and(|seen| (&seen.world, &seen.plan, &seen.settings) == (world, plan, settings));
        (!is_seen).then(|| Kept { world: world.clone(), plan: plan.clone(), settings: settings.clone() })
    }

    /// `given`, with what is kept for the document's world wherever it says nothing itself.
    pub fn restore(&self, document: &Document, given: &Settings) -> Settings {
        let mut settings = given.clone();
        let Some(work) = self.worlds.get(&document.world) else { return settings };
        for id in kept_ids(document).filter(|id| given.text(id).is_none()) {
            match id {
                Plan::SETTING => settings.set(id, work.plan.join(";")),
                _ => settings.put(id, work.settings.text(id).map(str::to_owned)),
            }
        }
        settings
    }
}

/// The settings without those that belong to the document's world.
pub fn without_kept(settings: &Settings, document: &Document) -> Settings {
    let mut settings = settings.clone();
    kept_ids(document).for_each(|id| settings.put(id, None));
    settings
}

fn kept_ids(document: &Document) -> impl Iterator<Item = &'static str> {
    document.settings.iter().filter(|setting| setting.kept).map(|setting| setting.id)
}

pub(super) fn edits(settings: &Settings) -> Vec<String> {
    Plan::of(settings).unwrap_or_default().edits().iter().map(ToString::to_string).collect()
}
