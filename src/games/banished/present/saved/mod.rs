//! A saved town as a document.

mod cell;
mod layers;
mod looks;
mod surroundings;
mod tables;
mod views;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::ground::Landscape;
use super::planner::Planner;
use super::{geometry, ground};
use crate::document::{Action, Builder, Diagnostic, Document, Effect, Moment, Settings, WorldId};
use crate::error::Result;
use crate::games::banished::plan::{self, Trial};
use crate::games::banished::profile::{Difficulty, MAX_SEED, MapSize, Terrain};
use crate::games::banished::rules::fit::Lots;
use crate::games::banished::rules::site::{is_stale, pits};
use crate::games::banished::rules::town::cover::{self, Reach};
use crate::games::banished::rules::town::{cell_of, home_region, middle};
use crate::games::banished::settings::{self, SEED, SIZE, START, TERRAIN};
use crate::games::banished::town::{Date, EntityId, Founding, Season, Town};
use crate::games::banished::{ID, TITLE};
use crate::grid::Cell;
use crate::input::{Address, Keyed, Source};

const CHARTED: &[&str] = &["population", "children", "buildings", "food", "firewood"];

/// A town, with what hovering needs at once.
struct Scene {
    town: Arc<Town>,
    landscape: Landscape,
    planner: Arc<Planner>,
    reaches: Vec<Reach>,
    home_region: Option<u16>,
    people_at: HashMap<Cell, Vec<EntityId>>,
}

impl Scene {
    fn new(town: Arc<Town>, trial: Trial) -> Self {
        let mut people_at = HashMap::<_, Vec<_>>::new();
        for (entity, _) in town.citizens() {
            if let Some(cell) = cell_of(&town, entity) {
                people_at.entry(cell).or_default().push(entity.id);
            }
        }
        let home = middle(&town).map(|cell| (cell, "the middle of town"));
        Self {
            landscape: Landscape { heights: town.heights.clone(), pits: Some(Arc::new(pits(&town))) },
            planner: Planner::new(Lots::of_town(&town), home, trial),
            reaches: cover::reaches(&town),
            home_region: home_region(&town),
            people_at,
            town,
        }
    }
}

pub fn document(
    town: Arc<Town>,
    warnings: Vec<Diagnostic>,
    path: &Path,
    given: &Settings,
) -> Result<Document> {
    let (geometry, title) = (geometry(town.cells.size()), title(&town.founding, town.date));
    let scene = Scene::new(town.clone(), Trial::new(given, &geometry)?);
    let mut document = Builder::new(scene, (ID, TITLE), title, geometry, cell::explain);
    let scene = document.model.clone();
    document.world = world(&town);
    document.moment = Some(moment(&town));
    document.subject = views::built_up(&town);
    document.views = views::all(&scene);
    document.findings(views::findings);
    document.places(views::places);
    add_facts(&mut document, &town);
    layers::add(&mut document);
    tables::add(&mut document);
    let unused = settings::of_generated_maps().map(|setting| setting.hidden(true));
    document.settings = unused.into_iter().chain(plan::settings(given)).collect();
    document.diagnostics = warnings;
    let address = address(&town);
    document.diagnostics.extend(doubt_of_seed(&town, address.is_some()).map(Diagnostic::note));
    document.actions.extend(address.map(|address| {
        let compared = Settings::from_iter([(settings::SAVE, path.to_string_lossy())]);
        Action::new(
            format!("Generate seed {}", town.founding.seed),
            Effect::OpenWith(Source::Address(address), compared),
        )
    }));
    scene.planner.add_to(&mut document);
    Ok(document.finish())
}

pub fn title(founding: &Founding, date: Option<Date>) -> String {
    date.map_or_else(|| founding.name.clone(), |date| format!("{}, {}", founding.name, date_words(date)))
}

fn date_words(date: Date) -> String {
    format!("{} of year {}", date.season.key().replace('-', " "), date.year)
}

/// Early builds made other maps of a seed.
fn world(town: &Town) -> WorldId {
    let build = if town.container_version < 2 { "-early" } else { "" };
    super::world(town.founding.seed, &format!("{}{build}", town.founding.terrain.key()), town.heights.side())
}

fn moment(town: &Town) -> Moment {
    Moment {
        order: town
            .date
            .map(|date| i64::from(date.year) * Season::ALL.len() as i64 + date.season.index() as i64),
        label: town
            .date
            .map(|date| format!("Year {}, {}", date.year, date.season.key().replace('-', " ")))
            .unwrap_or_default(),
        campaign: town.founding.name.clone(),
        charted: CHARTED,
    }
}

fn add_facts(document: &mut Document, town: &Town) {
    let (founding, size) = (&town.founding, town.cells.size());
    document.add_fact("town-name", "Town", founding.name.as_str());
    if let Some(date) = town.date {
        document.add_fact("year", "Year", date.year);
        document.add_fact("season", "Season", date.season.key());
    }
    if let Some(fahrenheit) = town.fahrenheit.filter(|degrees| degrees.is_finite()) {
        document.add_fact("temperature", "Temperature, °F", fahrenheit.round() as i32);
    }
    document.add_fact("population", "Population", town.citizens().count());
    document.add_fact(
        "children",
        "Children",
        town.citizens().filter(|(_, citizen)| citizen.is_child()).count(),
    );
    document.add_fact("buildings", "Buildings and orders", town.buildings().count());
    for (id, title) in [("food", "Food"), ("firewood", "Firewood")] {
        if let Some(count) = town.in_stock(id) {
            document.add_fact(id, title, count);
        }
    }
    document.add_fact(SEED, "Seed", founding.seed);
    document.add_fact(TERRAIN, "Terrain", founding.terrain.key());
    document.add_fact(SIZE, "Size", MapSize::of_side(size.width).map_or("custom", MapSize::key));
    document.add_fact("climate", "Climate", founding.climate.key());
    document.add_fact("disasters", "Disasters", if founding.has_disasters { "on" } else { "off" });
    document.add_fact(START, "Starting conditions", founding.start.key());
    if let Some(number) = founding.tutorial {
        document.add_fact("tutorial", "Tutorial", number);
    }
    document.add_fact("mod-count", "Mods", town.mods.len());
    document.add_fact(
        "cells-stale",
        "Cells of a stale type",
        size.cells().filter(|&cell| is_stale(town, cell)).count(),
    );
    document.add_fact("container-version", "Container version", town.container_version);
    document.facts.push(ground::checksum(&town.heights));
}

/// The town's map in the generator, unless its terrain or size is a mod's.
fn address(town: &Town) -> Option<Address> {
    let founding = &town.founding;
    let (terrain, size) =
        (Terrain::from_key(&founding.terrain.key())?, MapSize::of_side(town.heights.side())?);
    let start = Difficulty::from_key(&founding.start.key()).unwrap_or(Difficulty::Medium);
    (founding.seed <= MAX_SEED).then(|| settings::address(founding.seed, terrain, size, start))
}

fn doubt_of_seed(town: &Town, is_stock: bool) -> Option<&'static str> {
    if !is_stock {
        Some("The map is a mod's. Its seed can be generated only with that mod's terrain file.")
    } else if town.container_version < 2 {
        Some("The save is from an early build, whose seeds may give other maps in the final game.")
    } else {
        (!town.mods.is_empty())
            .then_some("Mods can replace the stock terrain, so the seed may give another map.")
    }
}
