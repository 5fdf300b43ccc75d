//! The settings that the game offers, and what their values ask of the rules.

use std::collections::BTreeSet;

use super::STEAM_APP;
use super::geography::Level;
use super::rules::{Campaign, Goal, Method, Options};
use super::terrain::Terrain;
use super::world::World;
use crate::document::{Choice, Edit, Plan, Setting, SettingKind, Settings};
use crate::error::{Error, Result};
use crate::grid::{Geometry, Metric, Wrap};
use crate::input::Keyed;

pub const METHOD: &str = "method";
pub const BASE: &str = "base";
pub const SAVE: &str = "save";
pub const GOAL_TERRAIN: &str = "goal-terrain";
pub const GOAL_CONTINENT: &str = "goal-continent";

/// What the achievement itself asks for.
pub const GREENS: (&str, &str) = ("grasslands", "asia");
const ANY_CONTINENT: &str = "any";

/// The one field that a what-if edit can change.
pub const TERRAIN_FIELD: &str = "terrain";

pub fn all() -> Vec<Setting> {
    let methods = vec![
        Choice::new(Method::Engine.key(), "As the game does"),
        Choice::new(Method::Refined.key(), "As fitted to its answers"),
        Choice::new(Method::Published.key(), "As the 2020 article says"),
    ];
    vec![
        Setting::new(
            METHOD,
            "Method",
            "How the pixels vote. The two older rules differ from the game's in trees, rivers and ties.",
            SettingKind::Choice(methods),
        )
        .default(Method::Engine.key()),
        base(),
        save(),
        goal_terrain(Vec::new()),
        goal_continent(Vec::new()),
        Plan::setting(
            "X,Y:terrain=KEY overrides the province at that pixel, with a semicolon between edits.",
        ),
    ]
}

fn base() -> Setting {
    let about = "The folder of Europa Universalis IV, which supplies what a mod or a save lacks.";
    Setting::new(BASE, "Base game", about, SettingKind::Folder { steam_app: Some(STEAM_APP) })
}

fn save() -> Setting {
    let about = "A saved game, ironman or not, to see the countries and who holds the goal provinces.";
    Setting::new(SAVE, "Save", about, SettingKind::File)
}

fn goal_terrain(choices: Vec<Choice>) -> Setting {
    let about = "The terrain to collect. \"Eat your Greens\" asks for grasslands.";
    Setting::new(GOAL_TERRAIN, "Goal terrain", about, SettingKind::Choice(choices)).default(GREENS.0)
}

fn goal_continent(choices: Vec<Choice>) -> Setting {
    let about = "The continent to collect it on, or any. \"Eat your Greens\" asks for Asia.";
    Setting::new(GOAL_CONTINENT, "Goal continent", about, SettingKind::Choice(choices)).default(GREENS.1)
}

/// The goal's settings with the choices that this map has, and the game if it was found unasked. The
/// defaults stay valid on any map.
pub fn refined(world: &World, settings: &Settings, is_save: bool) -> Vec<Setting> {
    let choices = |keys: BTreeSet<&str>| keys.into_iter().map(Choice::of_key).collect();
    let terrains = world.terrains.categories.iter().map(|category| category.key.as_str());
    let continents = world.geography.groups(Level::Continent).iter().map(|group| group.key.as_str());
    let found = world.sources.base.as_ref().filter(|_| settings.text(BASE).is_none());
    vec![
        base().default(found.map(|game| game.to_string_lossy()).unwrap_or_default()),
        save().hidden(is_save),
        goal_terrain(choices(terrains.chain([GREENS.0]).collect())),
        goal_continent(choices(continents.chain([GREENS.1, ANY_CONTINENT]).collect())),
    ]
}

/// The world is round from east to west.
pub fn geometry(world: &World) -> Geometry {
    Geometry {
        wrap: Wrap { x: true, y: false },
        metric: Metric::Straight,
        ..Geometry::new(world.size(), "pixel")
    }
}

pub fn options(settings: &Settings, world: &World, campaign: Option<Campaign>) -> Result<Options> {
    let key = |id, default| settings.text(id).unwrap_or(default).to_lowercase();
    let continent = Some(key(GOAL_CONTINENT, GREENS.1)).filter(|key| key != ANY_CONTINENT);
    Ok(Options {
        method: settings.choice(METHOD).unwrap_or(Method::Engine),
        goal: Goal { terrain: key(GOAL_TERRAIN, GREENS.0), continent },
        campaign,
        edits: Plan::of(settings)?
            .edits()
            .iter()
            .map(|edit| terrain_edit(edit, world))
            .collect::<Result<_>>()?,
    })
}

fn terrain_edit(edit: &Edit, world: &World) -> Result<(u16, Terrain)> {
    if edit.field != TERRAIN_FIELD {
        return Err(Error::unknown("field to edit", &edit.field, [TERRAIN_FIELD]));
    }
    let keys = world.terrains.categories.iter().map(|category| &category.key);
    let terrain =
        world.terrains.named(&edit.key()).ok_or_else(|| Error::unknown("terrain", &edit.value, keys))?;
    let province = world
        .province_at(geometry(world).cell(edit.at)?)
        .ok_or_else(|| Error::usage(format!("the pixel at `{}` belongs to no province", edit.at)))?;
    Ok((province.id, terrain))
}
