//! The wording that several parts share.

use std::collections::HashMap;

use crate::games::eu4::geography::{Group, Level};
use crate::games::eu4::rules::{Holder, Loss, Method, Slot, Survey};
use crate::games::eu4::sources::MapFile;
use crate::games::eu4::terrain::{Category, Terrain};
use crate::games::eu4::world::World;
use crate::input::title_of;

pub fn terrain(world: &World, terrain: impl Into<Option<Terrain>>) -> String {
    terrain.into().map_or("No terrain".into(), |terrain| title_of(&world.terrains[terrain].key))
}

/// `north_america` is "North America".
pub fn place_name(key: &str) -> String {
    key.split('_').map(title_of).collect::<Vec<_>>().join(" ")
}

/// The displayed name, or else the key in words: `north_sea_area` is "North Sea".
pub fn group(world: &World, group: &Group) -> String {
    let key = &group.key;
    let stem =
        ["_area", "_superregion", "_region"].iter().find_map(|end| key.strip_suffix(end)).unwrap_or(key);
    world.names.get(&group.written.text).map_or_else(|| place_name(stem), str::to_owned)
}

/// The displayed name of each key of a level, for a table's column.
pub fn groups(world: &World, level: Level) -> HashMap<String, String> {
    world.geography.groups(level).iter().map(|it| (it.key.clone(), group(world, it))).collect()
}

/// The same for the tags of a save.
pub fn countries(survey: &Survey) -> HashMap<String, String> {
    let saves = survey.options.campaign.iter().map(|campaign| &campaign.save);
    let owners = saves.flat_map(|save| save.provinces.values()).filter_map(|tenure| tenure.owner.as_deref());
    owners.map(|tag| (tag.into(), country(survey, tag).into())).collect()
}

/// What a province has that is in no group of a level of climate.txt.
pub fn no_climate(level: Level) -> &'static str {
    match level {
        Level::Winter => "No winter",
        Level::Monsoon => "No monsoon",
        _ => "Temperate",
    }
}

/// The name that the save or else the localisation has for a tag; with neither, the tag.
pub fn country<'a>(survey: &'a Survey, tag: &'a str) -> &'a str {
    let save = survey.options.campaign.as_ref().map(|campaign| &campaign.save);
    let own = save.and_then(|save| save.countries.get(tag)?.name.as_deref());
    let players = || save.filter(|save| save.player.as_deref() == Some(tag))?.player_name.as_deref();
    own.or_else(|| survey.world().names.get(tag)).or_else(players).unwrap_or(tag)
}

/// "Vassal of Ming", for a subject.
pub fn standing(survey: &Survey, tag: &str) -> Option<String> {
    let bond = survey.options.campaign.as_ref()?.overlord_of(tag)?;
    let link = if bond.kind.contains("union") { "under" } else { "of" };
    let kind = if bond.kind.is_empty() { "Subject".into() } else { title_of(&bond.kind) };
    Some(format!("{kind} {link} {}", country(survey, &bond.overlord)))
}

/// "terrain.txt:12".
pub fn place(world: &World, line: usize) -> String {
    format!("{}:{line}", world.sources.slot(MapFile::Terrains).name)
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
        Method::Engine => "The game's rule",
        Method::Refined => "The fitted rule",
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
