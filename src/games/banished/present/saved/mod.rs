//! A saved town as a document.

mod cell;
mod layers;
mod looks;
mod surroundings;
mod tables;

use std::collections::HashMap;
use std::sync::Arc;

use super::{geometry, ground};
use crate::document::{Action, Diagnostic, Document, Effect};
use crate::games::banished::profile::{Difficulty, MAX_SEED, MapSize, Terrain};
use crate::games::banished::rules::town::cover::{self, Reach};
use crate::games::banished::rules::town::people;
use crate::games::banished::rules::town::site::is_stale;
use crate::games::banished::settings::{self, SEED, SIZE, START, TERRAIN};
use crate::games::banished::town::{EntityId, Town};
use crate::games::banished::{ID, TITLE};
use crate::grid::Cell;
use crate::input::{Address, Keyed, Source};

/// A town, with what hovering needs at once.
struct Scene {
    town: Town,
    reaches: Vec<Reach>,
    home_region: Option<u16>,
    people_at: HashMap<Cell, Vec<EntityId>>,
}

impl Scene {
    fn new(town: Town) -> Self {
        let mut people_at = HashMap::<_, Vec<_>>::new();
        for (entity, _) in town.citizens() {
            if let Some(cell) = people::cell_of(&town, entity) {
                people_at.entry(cell).or_default().push(entity.id);
            }
        }
        Self { reaches: cover::reaches(&town), home_region: people::home_region(&town), people_at, town }
    }
}

pub fn document(town: Town, warnings: Vec<Diagnostic>) -> Document {
    let scene = Arc::new(Scene::new(town));
    let (town, explained) = (&scene.town, scene.clone());
    let explain = move |cell| cell::explain(&explained, cell);
    let mut document = Document::new(ID, TITLE, title(town), geometry(town.cells.size()), explain);
    add_facts(&mut document, town);
    document.layers = layers::all(&scene);
    document.tables = tables::all(&scene);
    document.settings = settings::all().into_iter().map(|setting| setting.hidden(true)).collect();
    document.diagnostics = warnings;
    let address = address(town);
    document.diagnostics.extend(doubt_of_seed(town, address.is_some()).map(Diagnostic::note));
    document.actions.extend(address.map(|address| {
        Action::new(format!("Generate seed {}", town.founding.seed), Effect::Open(Source::Address(address)))
    }));
    document
}

fn title(town: &Town) -> String {
    let name = &town.founding.name;
    match town.date {
        Some(date) => format!("{name}, {} of year {}", date.season.key().replace('-', " "), date.year),
        None => name.clone(),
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
    let seed = (founding.seed <= MAX_SEED).then(|| founding.seed.to_string())?;
    Some(Address::new(
        ID,
        [(SEED, &*seed), (TERRAIN, terrain.key()), (SIZE, size.key()), (START, start.key())],
    ))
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
