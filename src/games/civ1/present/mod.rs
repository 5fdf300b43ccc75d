//! A survey as a document: layers, tables, facts and the explanation of each square.

mod breakdown;
mod caveats;
mod layers;
mod palette;
mod square;
mod tables;
mod words;

use std::sync::Arc;

use super::rules::{Change, Survey};
use super::terrain::Terrain;
use super::world::{GEOMETRY, SIZE, Save};
use super::{ID, TITLE, settings};
use crate::document::{Choice, Diagnostic, Document, Editable, Explanation};
use crate::grid::Cell;
use crate::input::Keyed;

pub fn document(survey: Survey, warnings: Vec<Diagnostic>) -> Document {
    let survey = Arc::new(survey);
    let (explained, edited) = (survey.clone(), survey.clone());
    let mut document =
        Document::new(ID, TITLE, title(&survey), GEOMETRY, move |cell| explain(&explained, cell));
    document.allow_edits(move |cell| editables(&edited, cell));
    document.layers = layers::all(&survey);
    document.tables = tables::all(&survey);
    document.settings.push(settings::seed().default(survey.own_seed.0));
    document.diagnostics = warnings;
    caveats::add(&mut document, &survey);
    if let Some(save) = &survey.world.save {
        add_game_facts(&mut document, save);
    }
    add_map_facts(&mut document, &survey);
    document
}

fn title(survey: &Survey) -> String {
    match &survey.world.save {
        Some(save) => format!("{}, {}", words::civ(survey, save.human), words::year(save.year)),
        None => "Map without a saved game".into(),
    }
}

fn explain(survey: &Survey, cell: Cell) -> Explanation {
    let mut explanation = Explanation::new(square::headline(survey, cell));
    let appraisal = survey.appraise(cell);
    breakdown::land_value(&mut explanation, survey, cell, &appraisal);
    breakdown::difference(&mut explanation, survey, cell);
    square::describe(&mut explanation, survey, cell);
    breakdown::terrain_scores(&mut explanation, survey, cell, &appraisal);
    explanation
}

fn editables(survey: &Survey, cell: Cell) -> Vec<Editable> {
    let current = survey.terrain[cell].key().into();
    vec![Editable { field: settings::TERRAIN_FIELD, current, choices: Choice::all::<Terrain>() }]
}

fn add_game_facts(document: &mut Document, save: &Save) {
    document.add_fact("turn", "Turn", save.turn);
    document.add_fact("year", "Year", save.year);
    document.add_fact("difficulty", "Difficulty", save.difficulty.key());
    document.add_fact("human-civ", "Player's civilization", save.human.number());
    document.add_fact("cities", "Cities", save.cities.len());
    document.add_fact("units", "Units", save.units.len());
    document.add_fact("global-warmings", "Global warmings", save.global_warmings);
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
