//! The tables: ranked sites and, with a .SVE, cities, units and civilizations.

use std::sync::Arc;

use crate::document::{Rows, Table, Value};
use crate::games::civ1::rules::{SiteState, Survey};
use crate::games::civ1::world::{Civ, GEOMETRY, SIZE};
use crate::grid::Cell;
use crate::input::Keyed;

pub fn all(survey: &Arc<Survey>) -> Vec<Table> {
    let table = |id, title, about, make: fn(&Survey) -> Rows| {
        let survey = survey.clone();
        Table::new(id, title, about, move || make(&survey))
    };
    let mut tables =
        vec![table("sites", "City sites", "Every site, by land value and then land score.", sites)];
    if survey.world.save.is_some() {
        tables.extend([
            table("cities", "Cities", "Every city, with the land value of its square.", cities),
            table("units", "Units", "Every unit on the map.", units),
            table(
                "civs",
                "Civilizations",
                "The eight slots; the names of an inactive one mean nothing.",
                civs,
            ),
        ]);
    }
    tables
}

fn sites(survey: &Survey) -> Rows {
    let mut rows = Rows::with_columns(
        &[
            "rank",
            "x",
            "y",
            "land-value",
            "land-score",
            "terrain",
            "open",
            "state",
            "city-distance",
            "continent",
            "explored",
        ],
        &["terrain", "state"],
    );
    let map = &survey.world.map;
    let cities: Vec<Cell> = SIZE.cells().filter(|&cell| map.has_city(cell)).collect();
    for (rank, cell) in (1_u32..).zip(survey.ranked_sites()) {
        let (rating, state) = (survey.ratings[cell], survey.site_state(cell));
        let values = [
            rank.into(),
            cell.x.into(),
            cell.y.into(),
            rating.value.into(),
            rating.score.into(),
            survey.terrain[cell].key().into(),
            state.map(|state| Value::flag(state == SiteState::Open)).into(),
            state.map(Keyed::key).into(),
            cities.iter().map(|&city| GEOMETRY.distance(cell, city) as u32).min().into(),
            map.continent[cell].into(),
            survey.world.save.as_ref().map(|save| Value::flag(save.is_explored(cell))).into(),
        ];
        rows.push(cell, values);
    }
    rows
}

fn cities(survey: &Survey) -> Rows {
    let mut rows =
        Rows::with_columns(&["id", "name", "x", "y", "owner", "size", "capital", "land-value"], &["name"]);
    for city in survey.world.save.iter().flat_map(|save| &save.cities) {
        let values = [
            city.slot.into(),
            city.name.as_str().into(),
            city.cell.x.into(),
            city.cell.y.into(),
            city.owner.number().into(),
            city.size.into(),
            Value::flag(city.has_palace),
            survey.ratings[city.cell].value.into(),
        ];
        rows.push(city.cell, values);
    }
    rows
}

fn units(survey: &Survey) -> Rows {
    let mut rows = Rows::with_columns(&["id", "owner", "type", "x", "y", "veteran"], &["type"]);
    for unit in survey.world.save.iter().flat_map(|save| &save.units) {
        let values = [
            unit.slot.into(),
            unit.owner.number().into(),
            unit.kind.key().into(),
            unit.cell.x.into(),
            unit.cell.y.into(),
            Value::flag(unit.veteran),
        ];
        rows.push(unit.cell, values);
    }
    rows
}

fn civs(survey: &Survey) -> Rows {
    let mut rows = Rows::with_columns(
        &["id", "name", "leader", "active", "human", "gold", "cities", "units"],
        &["name", "leader"],
    );
    let Some(save) = &survey.world.save else { return rows };
    for civ in Civ::all() {
        let nation = save.nation(civ);
        let cities = || save.cities.iter().filter(|city| city.owner == civ);
        let values = [
            civ.number().into(),
            nation.name.as_str().into(),
            nation.leader.as_str().into(),
            Value::flag(save.alive.contains(civ)),
            Value::flag(save.human == civ),
            nation.gold.into(),
            cities().count().into(),
            save.units.iter().filter(|unit| unit.owner == civ).count().into(),
        ];
        rows.push(cities().find(|city| city.has_palace).map(|capital| capital.cell), values);
    }
    rows
}
