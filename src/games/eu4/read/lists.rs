//! The lists of provinces: default.map's, the continents, the areas and the wastelands.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::block::{self, Block};
use super::remarks::Remarks;
use super::stack::Found;
use crate::document::Diagnostic;
use crate::error::Result;
use crate::games::eu4::world::{Declarations, Kind, Stated};
use crate::input::Files;

/// continent.txt has these beside its continents.
const NOT_CONTINENTS: [&str; 2] = ["island_check_provinces", "new_world"];

pub fn declarations(file: &Block) -> Declarations {
    Declarations {
        width: file.number("width"),
        height: file.number("height"),
        max_provinces: file.number("max_provinces"),
        seas: file.has("sea_starts").then(|| file.list("sea_starts")),
        lakes: file.list("lakes"),
        reserved: file.list("only_used_for_random"),
    }
}

/// Named sets of provinces. A province that is in two takes the first.
#[derive(Default)]
pub struct Groups {
    pub names: Vec<String>,
    pub of_id: HashMap<u32, usize>,
    pub remarks: Vec<Diagnostic>,
}

pub struct Lists {
    pub continents: Groups,
    pub areas: Groups,
    kinds: [(Kind, HashSet<u32>); 3],
}

impl Lists {
    pub fn read(files: &Files, found: &Found) -> Result<Self> {
        let wastelands = match &found.climate {
            Some(path) => block::read(files, path, |file| Ok(file.list("impassable")))?,
            None => Vec::new(),
        };
        let ids = |list: &[Stated]| list.iter().map(|id| id.number).collect();
        let (seas, lakes) = (found.declared.seas.as_deref().unwrap_or_default(), &found.declared.lakes);
        Ok(Self {
            continents: groups(files, found.continents.as_deref(), &NOT_CONTINENTS)?,
            areas: groups(files, found.areas.as_deref(), &[])?,
            kinds: [(Kind::Sea, ids(seas)), (Kind::Lake, ids(lakes)), (Kind::Wasteland, ids(&wastelands))],
        })
    }

    pub fn kind(&self, id: u16) -> Kind {
        self.kinds.iter().find(|(_, ids)| ids.contains(&id.into())).map_or(Kind::Land, |&(kind, _)| kind)
    }
}

fn groups(files: &Files, path: Option<&Path>, skipped: &[&str]) -> Result<Groups> {
    let Some(path) = path else { return Ok(Groups::default()) };
    block::read(files, path, |file| {
        let (mut groups, mut places, mut remarks) = (Groups::default(), HashMap::new(), Remarks::new(path));
        for (name, members, _) in file.named_blocks().filter(|(name, ..)| !skipped.contains(name)) {
            let place = *places.entry(name.to_lowercase()).or_insert_with_key(|key| {
                groups.names.push(key.clone());
                groups.names.len() - 1
            });
            for Stated { number: id, line } in members.numbers() {
                let first = *groups.of_id.entry(id).or_insert(place);
                if first != place {
                    let first = &groups.names[first];
                    remarks.warn(line, || {
                        format!(
                            "Province {id} is in `{name:.40}`, but also in `{first:.40}`, which is taken."
                        )
                    });
                }
            }
        }
        Ok(Groups { remarks: remarks.finish(), ..groups })
    })
}
