//! A survey as a document: views, layers, tables, facts and the explanation of each square.

mod breakdown;
mod caveats;
mod ids;
mod layers;
mod palette;
mod planner;
mod square;
mod tables;
mod views;
mod words;

use std::sync::Arc;

use super::rules::{Change, Survey};
use super::terrain::Terrain;
use super::world::{GEOMETRY, SIZE, Save};
use super::{ID, TITLE, settings};
use crate::document::{
    Builder, Choice, Diagnostic, Document, Editable, Explanation, Fact, Moment, Sight, WorldId,
};
use crate::grid::{Cell, Grid};
use crate::input::Keyed;
pub use words::save_title;

const CHARTED: &[&str] = &["own-cities", "own-population", "explored-squares", "cities", "units", "huts"];

/// The facts that give nothing of the unexplored away.
#[rustfmt::skip]
const KNOWN: &[&str] = &[
    "turn", "year", "difficulty", "human-civ", "global-warmings", "own-cities", "own-population",
    "explored-squares", "seed-source", "has-stored-land-value",
];

pub fn document(survey: Survey, warnings: Vec<Diagnostic>) -> Document {
    let title = survey.world.save.as_ref().map_or("Map without a saved game".into(), save_title);
    let mut document = Builder::new(survey, (ID, TITLE), title, GEOMETRY, explain);
    let survey = document.model.clone();
    document.world = world(&survey);
    document.views = views::all(&survey);
    document.findings(views::findings);
    document.places(views::places);
    document.editables(editables);
    layers::add(&mut document);
    tables::add(&mut document);
    planner::add(&mut document);
    document.settings = settings::refined(&survey);
    document.diagnostics = warnings;
    caveats::add(&mut document, &survey);
    if let Some(save) = &survey.world.save {
        add_game(&mut document, save);
        let explored = Arc::new(Grid::from_fn(SIZE, |cell| save.is_explored(cell)));
        let sight = Sight::new(format!("the {}", words::civ(&survey, save.human)), explored);
        document.sight = Some(sight.knows(KNOWN).hides(&[ids::VISIBILITY, "civs"]));
    }
    add_map_facts(&mut document, &survey);
    document.finish()
}

/// The game writes the land values once and never again, while settlers do change the terrain.
fn world(survey: &Survey) -> WorldId {
    let map = &survey.world.map;
    match survey.has_stored_values() {
        true => WorldId::of_bytes(ID, map.stored_land_value.values().iter().copied()),
        false => WorldId::of_bytes(ID, map.terrain.values().iter().map(|terrain| terrain.index() as u8)),
    }
}

fn explain(survey: &Survey, cell: Cell) -> Explanation {
    let mut explanation = Explanation::new(square::headline(survey, cell));
    let appraisal = survey.appraise(cell);
    // Of two verdicts on one layer the first leads, and a planned city's says more.
    let is_planned = planner::number(survey, cell).is_some();
    if is_planned {
        planner::describe(&mut explanation, survey, cell);
    }
    breakdown::land_value(&mut explanation, survey, cell, &appraisal);
    if !is_planned {
        planner::describe(&mut explanation, survey, cell);
    }
    breakdown::difference(&mut explanation, survey, cell);
    square::describe(&mut explanation, survey, cell);
    breakdown::terrain_scores(&mut explanation, survey, cell, &appraisal);
    square::in_the_file(&mut explanation, survey, cell);
    explanation
}

fn editables(survey: &Survey, cell: Cell) -> Vec<Editable> {
    let current = survey.terrain[cell].key().into();
    vec![Editable { field: settings::TERRAIN_FIELD, current, choices: Choice::all::<Terrain>() }]
}

fn add_game(document: &mut Document, save: &Save) {
    let (order, label) = (Some(save.turn.into()), words::year(save.year));
    document.moment = Some(Moment { order, label, charted: CHARTED, ..Moment::default() });
    document.add_fact("turn", "Turn", save.turn);
    document.facts.push(Fact::new("year", "Year", save.year).labelled(words::year(save.year)));
    document.add_fact("difficulty", "Difficulty", save.difficulty.key());
    document.add_fact("human-civ", "Player's civilization", save.human.number());
    document.add_fact("cities", "Cities", save.cities.len());
    document.add_fact("units", "Units", save.units.len());
    document.add_fact("global-warmings", "Global warmings", save.global_warmings);
    let own = || save.cities.iter().filter(|city| city.owner == save.human);
    document.add_fact("own-cities", "Your cities", own().count());
    document.add_fact("own-population", "Your citizens", own().map(|city| u32::from(city.size)).sum::<u32>());
    let explored = SIZE.cells().filter(|&cell| save.is_explored(cell)).count();
    document.add_fact("explored-squares", "Squares explored", explored);
}

fn add_map_facts(document: &mut Document, survey: &Survey) {
    let count = |holds: &dyn Fn(Cell) -> bool| SIZE.cells().filter(|&cell| holds(cell)).count();
    document.add_fact("sites", "City sites", count(&|cell| survey.ratings[cell].is_site()));
    if survey.seed_source.is_whole_seed() {
        document.add_fact("huts", "Huts", count(&|cell| survey.has_hut(cell)));
        document.add_fact("seed", "Seed", survey.seed.0);
    }
    document.add_fact("seed-source", "Seed taken from", survey.seed_source.key());
    document.add_fact("resource-pattern", "Resource pattern", survey.seed.resource_pattern());
    document.add_fact("has-stored-land-value", "Stores land values", survey.has_stored_values());
    if survey.has_stored_values() {
        let mismatches = count(&|cell| survey.change(cell) != Some(Change::Same));
        document.add_fact("land-value-mismatches", "Values unlike the stored", mismatches);
    }
}
