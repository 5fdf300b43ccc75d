//! The tables: ranked sites, plans and, with a .SVE, cities, units and civilizations.

use super::words;
use crate::document::{Builder, Columns, Names, Order, Progress, Rows, Table};
use crate::error::Result;
use crate::games::civ1::rules::{SiteState, Survey};
use crate::games::civ1::world::{Civ, GEOMETRY};
use crate::grid::Cell;
use crate::input::Keyed;

pub fn add(document: &mut Builder<Survey>) {
    let table = |id, title, about: &str, make: fn(&Survey) -> Rows| document.table(id, title, about, make);
    let about = "The open sites that share no square and have the highest sum of land scores.";
    let mut tables = vec![
        table("sites", "City sites", "Every site, by land value and then land score.", sites),
        Table::slow("plan", "Suggested sites", about, document.slowly(suggested)),
        table(
            "planned",
            "Planned cities",
            "The cities of your plan, with what their squares yield.",
            planned,
        ),
    ];
    if document.model.world.save.is_some() {
        let about = "The eight slots; the names of an inactive one mean nothing.";
        tables.extend([
            table("cities", "Cities", "Every city, with the land value of its square.", cities)
                .order(Order::Falling("size")),
            table("units", "Units", "Every unit on the map.", units),
            table("civs", "Civilizations", about, civs).order(Order::Falling("cities")),
        ]);
    }
    document.tables = tables;
}

/// The columns that say where a site is and how good.
fn rated<T>(columns: Columns<T>, survey: &Survey, cell: fn(&T) -> Cell) -> Columns<T> {
    columns
        .xy(&GEOMETRY, cell)
        .number("land-value", |item| survey.ratings[cell(item)].value)
        .number("land-score", |item| survey.ratings[cell(item)].score)
}

fn sites(survey: &Survey) -> Rows {
    let nearest = |cell| survey.cities.iter().map(|&city| GEOMETRY.distance(cell, city) as u32).min();
    let ranked = Rows::of((1_u32..).zip(survey.ranked_sites())).number("rank", |&(rank, _)| rank);
    rated(ranked, survey, |&(_, cell)| cell)
        .text("terrain", |&(_, cell)| survey.terrain[cell].key())
        .flag("open", |&(_, cell)| survey.site_state(cell).map(|state| state == SiteState::Open))
        .text("state", |&(_, cell)| survey.site_state(cell).map(Keyed::key))
        .number("city-distance", |&(_, cell)| nearest(cell))
        .titled("Nearest city")
        .number("continent", |&(_, cell)| survey.world.map.continent[cell].0)
        .flag("explored", |&(_, cell)| survey.world.save.as_ref().map(|save| save.is_explored(cell)))
        .finish()
}

fn suggested(survey: &Survey, progress: &Progress) -> Result<Rows> {
    Ok(rated(Rows::of(survey.best_sites(&[], progress)?), survey, |&cell| cell).finish())
}

fn planned(survey: &Survey) -> Rows {
    let cities =
        (1_u32..).zip(survey.planned()).map(|(number, city)| (number, city, survey.prospect(city.cell)));
    rated(Rows::of(cities).number("number", |(number, ..)| *number), survey, |(_, city, _)| city.cell)
        .number("food", |(.., prospect)| prospect.yields.food)
        .number("shields", |(.., prospect)| prospect.yields.shields)
        .number("trade", |(.., prospect)| prospect.yields.trade)
        .number("shared", |(.., prospect)| prospect.shared.len())
        .titled("Shared squares")
        .text("name", |(_, city, _)| city.name.as_str())
        .finish()
}

fn owners(survey: &Survey) -> Names {
    Names::Values(Civ::all().map(|civ| (civ.number().into(), words::civ(survey, civ))).collect())
}

fn cities(survey: &Survey) -> Rows {
    Rows::of(survey.world.save.iter().flat_map(|save| &save.cities))
        .number("id", |city| city.slot)
        .text("name", |city| city.name.as_str())
        .xy(&GEOMETRY, |city| city.cell)
        .number("owner", |city| city.owner.number())
        .names(owners(survey))
        .number("size", |city| city.size)
        .flag("capital", |city| city.has_palace)
        .number("land-value", |city| survey.ratings[city.cell].value)
        .finish()
}

fn units(survey: &Survey) -> Rows {
    Rows::of(survey.world.save.iter().flat_map(|save| &save.units))
        .number("id", |unit| unit.slot)
        .number("owner", |unit| unit.owner.number())
        .names(owners(survey))
        .text("type", |unit| unit.kind.key())
        .xy(&GEOMETRY, |unit| unit.cell)
        .flag("veteran", |unit| unit.veteran)
        .finish()
}

fn civs(survey: &Survey) -> Rows {
    let Some(save) = &survey.world.save else { return Rows::new([]) };
    let cities = |civ: Civ| save.cities.iter().filter(move |city| city.owner == civ);
    Rows::of(Civ::all())
        .at(|&civ| cities(civ).find(|city| city.has_palace).map(|capital| capital.cell))
        .number("id", |civ| civ.number())
        .text("name", |&civ| save.nation(civ).name.as_str())
        .text("leader", |&civ| save.nation(civ).leader.as_str())
        .flag("active", |&civ| save.alive.contains(civ))
        .flag("human", |&civ| save.human == civ)
        .number("gold", |&civ| save.nation(civ).gold)
        .number("cities", |&civ| cities(civ).count())
        .number("units", |&civ| save.units.iter().filter(|unit| unit.owner == civ).count())
        .finish()
}
