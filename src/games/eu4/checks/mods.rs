//! Files and mods that are missing, and mods that get in each other's way.

use super::kinds::Check;
use super::problem::{Origin, Problems};
use crate::games::eu4::sources::MapFile;
use crate::games::eu4::world::World;
use crate::input::Keyed;

pub fn check(world: &World, found: &mut Problems) {
    let sources = &world.sources;
    for (&file, slot) in MapFile::ALL.iter().zip(&sources.slots) {
        if let (Some(line), None) = (slot.named_on, &slot.supply) {
            let what =
                format_args!("The file {:.80} is named here, but is not in the map folder.", slot.name);
            found.add(Check::MissingFile, MapFile::DefaultMap, what).line(line).subject(&slot.name);
        }
        let Some(supply) = &slot.supply else { continue };
        for rival in &supply.rivals {
            let what =
                format_args!("This file is taken from {:.80}, but {rival:.80} has another.", supply.supplier);
            found.add(Check::ModConflict, file, what).subject(rival);
        }
    }
    for entry in sources.lost.iter().filter(|_| sources.playset.is_some()) {
        let what = format_args!("The playset has {entry:.120}, which leads to no mod.");
        found.add(Check::ModMissing, Origin::Playset, what).subject(entry);
    }
    for (place, loaded) in sources.mods.iter().enumerate() {
        for (name, line) in &loaded.unmet {
            let what = format_args!("{:.80} depends on {name:.80}, which is not loaded.", loaded.name);
            found.add(Check::NoDependency, Origin::Descriptor(place), what).line(*line).subject(name);
        }
    }
}
