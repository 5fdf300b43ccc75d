//! Overrides, and provinces that the vote leaves without a terrain.

use super::kinds::Check;
use super::problem::Problems;
use crate::games::eu4::rules::{Atlas, Method};
use crate::games::eu4::sources::MapFile::{Ground, Terrains};
use crate::games::eu4::terrain::Override;
use crate::input::Keyed;

const MOST_NAMED_ENTRIES: usize = 5;

pub fn check(atlas: &Atlas, method: Method, found: &mut Problems) {
    let (world, terrains) = (&atlas.world, &atlas.world.terrains);
    for word in &terrains.unknown {
        let what = format_args!("There is no category \"{:.40}\", so this entry is skipped.", word.text);
        found.add(Check::UnknownCategory, Terrains, what).line(word.line).subject(&word.text);
    }
    let entry = |entry: &Override| format!("{:.40} on line {}", terrains[entry.terrain].name, entry.line);
    for (&id, entries) in terrains.overrides.iter().filter(|(_, entries)| entries.len() > 1) {
        let later = Vec::from_iter(entries[1..].iter().take(MOST_NAMED_ENTRIES).map(entry)).join(", ");
        let (name, count, first) = (world.named_id(id), entries.len(), entry(&entries[0]));
        let what = format_args!("{name} is overridden {count} times: {first} wins over {later}.");
        found.add(Check::RepeatedOverride, Terrains, what).line(entries[1].line).province(id);
    }
    for province in world.provinces() {
        let (name, kind) = (|| world.named_id(province.id), province.kind);
        let element = |is_water| if is_water { "water" } else { "land" };
        match terrains.overrides_of(province.id).first() {
            Some(first) if terrains[first.terrain].is_water != kind.is_water() => {
                let (name, category) = (name(), &terrains[first.terrain]);
                let (given, element) = (&category.name, element(category.is_water));
                let what = format_args!(
                    "{name} counts as {}, but is given {given:.40}, which is {element}.",
                    kind.key()
                );
                found.add(Check::OverrideKind, Terrains, what).line(first.line).province(province.id);
            }
            None if atlas.vote(method, province).ranking.is_empty() => {
                let (name, wanted) = (name(), element(kind.is_water()));
                let what = format_args!(
                    "{name} has no terrain: it has no override, and no pixel votes for {wanted}."
                );
                found.add(Check::NoTerrain, Ground, what).province(province.id);
            }
            _ => {}
        }
    }
}
