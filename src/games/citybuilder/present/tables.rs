//! The buildings and the scenario's points, as rows.

use std::sync::Arc;

use super::{Model, building_names};
use crate::document::{Rows, Table, Value};
use crate::games::citybuilder::city::{Building, City, Point};
use crate::input::Keyed;

pub fn all(model: &Arc<Model>) -> Vec<Table> {
    let table = |id, title, about, make: fn(&City) -> Rows| {
        let model = model.clone();
        Table::new(id, title, about, move || make(&model.city))
    };
    let mut tables = Vec::new();
    if model.city.building_ids.is_some() {
        let about = "Each building record in use; a large building can be several.";
        tables.push(table("buildings", "Buildings", about, buildings));
    }
    tables.push(table("points", "Points", "The entry, the exit and the scenario's other points.", points));
    tables
}

fn buildings(city: &City) -> Rows {
    let columns = ["id", "type", "name", "use", "state", "size", "merged", "x", "y"];
    let mut rows = Rows::with_columns(&columns, &["name", "use"]);
    for &Building { id, kind, state, size, merged, at } in &city.buildings {
        let (name, purpose) =
            (building_names::key(city.game(), kind), building_names::purpose(city.game(), kind));
        let values = [
            id.into(),
            kind.0.into(),
            name.into(),
            purpose.key().into(),
            state.into(),
            size.into(),
            Value::flag(merged),
            at.x.into(),
            at.y.into(),
        ];
        rows.push(city.bounds().cell(at), values);
    }
    rows
}

fn points(city: &City) -> Rows {
    let mut rows = Rows::with_columns(&["kind", "x", "y"], &["kind"]);
    for &Point { kind, at } in &city.scenario.points {
        rows.push(city.bounds().cell(at), [kind.key().into(), at.x.into(), at.y.into()]);
    }
    rows
}
