//! The settings that the game offers, and what their values ask of the rules.

use std::collections::BTreeMap;

use super::read::terrain_file;
use super::rules::{Options, Planned, Poles, Rules, Scope, Survey, Weights, Wish};
use super::terrain::Terrain;
use super::world::{Continent, GEOMETRY, Seed};
use crate::document::words::counted;
use crate::document::{Choice, Edit, Plan, Setting, SettingKind, Settings, Sight};
use crate::error::{Error, Result};
use crate::input::{Files, Keyed};

const SEED: &str = "seed";
const RULES: &str = "rules";
const POLES: &str = "poles";
pub const TERRAIN_FILE: &str = "terrain-file";
pub const PLAN_CITIES: &str = "plan-cities";
pub const PLAN_CONTINENT: &str = "plan-continent";
pub const PLAN_EXPLORED: &str = "plan-explored";

const ANYWHERE: &str = "any";
const HOME: &str = "home";
const USUAL_CITIES: usize = 3;

// The fields of a plan.
pub const TERRAIN_FIELD: &str = "terrain";
pub const CITY_FIELD: &str = "city";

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
        Setting::new(
            PLAN_CITIES,
            "Cities",
            "How many sites to suggest.",
            SettingKind::Integer { min: 1, max: 12 },
        )
        .default(USUAL_CITIES),
        continent(Vec::new()),
        explored(),
        Plan::setting(
            "X,Y:city=yes plans a city, X,Y:city=NAME names it too, and X,Y:terrain=KEY changes a square's \
             terrain, with `;` between edits.",
        ),
    ]
}

/// The settings whose choices or defaults depend on the file.
pub fn refined(survey: &Survey) -> Vec<Setting> {
    let mut choices = vec![Choice::new(ANYWHERE, "Anywhere")];
    choices.extend(survey.world.home().map(|_| Choice::new(HOME, "My continent")));
    let mut sites: BTreeMap<Continent, usize> = BTreeMap::new();
    if let Scope::Continent(chosen) = survey.options.wish.scope {
        sites.insert(chosen, 0);
    }
    for site in survey.open_sites(Scope::Anywhere) {
        *sites.entry(survey.world.map.continent[site]).or_default() += 1;
    }
    choices.extend(sites.into_iter().filter(|(number, _)| number.0 > 0).map(|(number, count)| {
        let name = if number == Continent::SMALL {
            "Small islands".into()
        } else {
            format!("Continent {}", number.0)
        };
        Choice::new(number.0, format!("{name}, {}", counted(count, "site")))
    }));
    let is_moot = survey.world.save.is_none() || survey.options.hides_spoilers;
    vec![seed().default(survey.own_seed.0), continent(choices), explored().hidden(is_moot)]
}

fn continent(choices: Vec<Choice>) -> Setting {
    let about = "The land on which sites are suggested.";
    Setting::new(PLAN_CONTINENT, "Where", about, SettingKind::Choice(choices)).default(ANYWHERE)
}

fn explored() -> Setting {
    let about = "Suggests only sites that the player has explored.";
    Setting::new(PLAN_EXPLORED, "Only explored sites", about, SettingKind::Switch).default(0)
}

fn seed() -> Setting {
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
    let (mut edits, mut planned) = (Vec::new(), Vec::new());
    for edit in Plan::of(settings)?.counting() {
        let cell = GEOMETRY.cell(edit.at)?;
        match (edit.field.as_str(), edit.key().as_str()) {
            (TERRAIN_FIELD, _) => edits.push((cell, terrain(edit)?)),
            (CITY_FIELD, "no" | "0") => {}
            (CITY_FIELD, "yes" | "1") => planned.push(Planned { cell, name: String::new() }),
            (CITY_FIELD, _) => planned.push(Planned { cell, name: edit.value.clone() }),
            (field, _) => return Err(Error::unknown("field to edit", field, [TERRAIN_FIELD, CITY_FIELD])),
        }
    }
    let (seed, hides_spoilers) = (settings.number(SEED).map(Seed), Sight::is_asked(settings));
    Ok(Options { rules, standard, seed, edits, planned, wish: wish(settings), hides_spoilers })
}

fn wish(settings: &Settings) -> Wish {
    let is_home = settings.text(PLAN_CONTINENT).is_some_and(|word| word.eq_ignore_ascii_case(HOME));
    let scope = match settings.number(PLAN_CONTINENT).map(Continent) {
        Some(number) if number <= Continent::SMALL => Scope::Continent(number),
        _ if is_home => Scope::Home,
        _ => Scope::Anywhere,
    };
    let cities = settings.number(PLAN_CITIES).unwrap_or(USUAL_CITIES);
    Wish { cities, scope, only_explored: settings.switch(PLAN_EXPLORED) == Some(true) }
}

fn terrain(edit: &Edit) -> Result<Terrain> {
    let keys = Terrain::ALL.iter().map(|terrain| terrain.key());
    Terrain::from_key(&edit.key()).ok_or_else(|| Error::unknown("terrain", &edit.value, keys))
}
