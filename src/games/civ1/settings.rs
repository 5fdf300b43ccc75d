//! The settings that the game offers, and what their values ask of the rules.

use super::read::terrain_file;
use super::rules::{Options, Poles, Rules, Weights};
use super::terrain::Terrain;
use super::world::{GEOMETRY, Seed};
use crate::document::{Choice, Edit, Plan, Setting, SettingKind, Settings};
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::input::{Files, Keyed};

const SEED: &str = "seed";
const RULES: &str = "rules";
const POLES: &str = "poles";
pub const TERRAIN_FILE: &str = "terrain-file";

/// The one field that a what-if edit can change.
pub const TERRAIN_FIELD: &str = "terrain";

pub fn all() -> Vec<Setting> {
    let weights = vec![
        Choice::new(Weights::Game.key(), "As the game does"),
        Choice::new(Weights::Described.key(), "As the forum post says"),
    ];
    let poles = vec![
        Choice::new(Poles::Ocean.key(), "Count as ocean"),
        Choice::new(Poles::Current.key(), "Count as they are now"),
    ];
    vec![
        Setting::new(
            RULES,
            "Rules",
            "The game doubles the square two to the north; the commonly quoted description does not.",
            SettingKind::Choice(weights),
        )
        .default(Weights::Game.key()),
        Setting::new(
            POLES,
            "Polar rows",
            "The game works out land values before it adds the polar caps, so it counts them as ocean.",
            SettingKind::Choice(poles),
        )
        .default(Poles::Ocean.key()),
        seed(),
        Setting::new(
            TERRAIN_FILE,
            "Terrain file",
            "An edited copy of terrain.toml, with the yields of a modded game.",
            SettingKind::File,
        ),
        Plan::setting("X,Y:terrain=KEY changes a square's terrain, with `;` between edits."),
    ]
}

pub fn seed() -> Setting {
    let range = SettingKind::Integer { min: 0, max: u16::MAX.into() };
    Setting::new(SEED, "Seed", "Places resources and huts. The .SVE holds the game's own.", range)
}

pub fn options(settings: &Settings, files: &Files) -> Result<Options> {
    let standard = Rules::game(terrain_file::standard()?);
    let table = match settings.path(TERRAIN_FILE) {
        Some(path) => terrain_file::read(files, path)?,
        None => standard.table.clone(),
    };
    let rules = Rules {
        table,
        weights: settings.choice(RULES).unwrap_or(standard.weights),
        poles: settings.choice(POLES).unwrap_or(standard.poles),
    };
    let edits = Plan::of(settings)?.edits().iter().map(terrain_edit).collect::<Result<_>>()?;
    Ok(Options { rules, standard, seed: settings.number(SEED).map(Seed), edits })
}

fn terrain_edit(edit: &Edit) -> Result<(Cell, Terrain)> {
    if edit.field != TERRAIN_FIELD {
        return Err(Error::unknown("field to edit", &edit.field, [TERRAIN_FIELD]));
    }
    let keys = Terrain::ALL.iter().map(|terrain| terrain.key());
    let terrain =
        Terrain::from_key(&edit.key()).ok_or_else(|| Error::unknown("terrain", &edit.value, keys))?;
    Ok((GEOMETRY.cell(edit.at)?, terrain))
}
