//! The wording that several parts share.

use std::path::Path;

use crate::games::eu4::picture::Rgb;
use crate::games::eu4::rules::{Holder, Loss, Method, Slot};
use crate::games::eu4::terrain::{Category, Terrain};
use crate::games::eu4::world::{Province, World};
use crate::input::title_of;

pub fn name(province: &Province) -> &str {
    if province.name.is_empty() { "Unnamed" } else { &province.name }
}

/// "Stockholm (1)", or "Id 1" if that is no province.
pub fn named_id(world: &World, id: impl Into<u32> + Copy) -> String {
    match world.province(id) {
        Some(province) => format!("{} ({})", name(province), province.id),
        None => format!("Id {}", id.into()),
    }
}

pub fn terrain(world: &World, terrain: impl Into<Option<Terrain>>) -> String {
    terrain.into().map_or("No terrain".into(), |terrain| title_of(&world.terrains[terrain].key))
}

/// `north_america` is "North America".
pub fn place_name(key: &str) -> String {
    key.split('_').map(title_of).collect::<Vec<_>>().join(" ")
}

/// "1 pixel", "2 pixels".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "terrain.txt:12".
pub fn place(file: &Path, line: usize) -> String {
    format!("{}:{line}", file.file_name().unwrap_or_default().display())
}

pub fn hex(colour: Rgb) -> String {
    format!("{:06x}", colour.0)
}

/// As definition.csv writes it.
pub fn triplet(colour: Rgb) -> String {
    colour.parts().map(|part| part.to_string()).join(";")
}

pub fn slot(slot: Slot) -> String {
    match slot {
        Slot::Ground(index) => format!("ground index {index}"),
        Slot::Tree(index) => format!("tree index {index}"),
        Slot::River => "river".into(),
    }
}

pub fn loss(loss: Loss, in_water: bool) -> &'static str {
    match loss {
        Loss::River => "Under rivers",
        Loss::Ineligible if in_water => "Land, in a water province",
        Loss::Ineligible => "Water",
        Loss::SilentTree => "Under palms or savanna trees",
        Loss::UnmappedTree => "Under unmapped trees",
        Loss::UnmappedGround => "Unmapped ground",
    }
}

pub fn method(method: Method) -> &'static str {
    match method {
        Method::Refined => "The game's rule",
        Method::Published => "The published rule",
    }
}

pub fn holder(holder: Holder) -> &'static str {
    match holder {
        Holder::Player => "Held by the player",
        Holder::Subject => "Held by a subject",
        Holder::Other => "Missing: another country's",
        Holder::Nobody => "Missing: nobody's",
    }
}

/// What the terrain does in play, if the file says.
pub fn effects(category: &Category) -> Option<String> {
    let effects = [
        category.movement_cost.map(|cost| format!("movement × {cost}")),
        category.defence.map(|bonus| format!("defence {bonus:+}")),
        category.development_cost.map(|cost| format!("development cost {:+.0}%", cost * 100.0)),
        category.supply_limit.map(|limit| format!("supply limit {limit}")),
    ];
    let effects: Vec<String> = effects.into_iter().flatten().collect();
    (!effects.is_empty()).then(|| format!("{}: {}.", title_of(&category.key), effects.join(", ")))
}
