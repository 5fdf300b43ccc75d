//! The tables of a save.

use std::sync::Arc;

use super::Scene;
use crate::document::{Chart, ChartKind, Rows, Table, Value};
use crate::games::banished::rules::town::people;
use crate::games::banished::town::{EntityId, Plot, Town};
use crate::grid::Cell;
use crate::input::Keyed;

const STOCK_SLOTS: [&str; 11] =
    ["logs", "stone", "iron", "firewood", "tools", "food", "herbs", "clothes", "alcohol", "coal", "textiles"];

pub fn all(scene: &Arc<Scene>) -> Vec<Table> {
    let table = |id, title, about: &str, make: fn(&Town) -> Rows| {
        let scene = scene.clone();
        Table::new(id, title, about, move || make(&scene.town))
    };
    let population = Chart { kind: ChartKind::Lines, x: "sample", y: &["population", "adults", "children"] };
    let mut tables = vec![
        table(
            "buildings",
            "Buildings",
            "All that the player placed; x and y are the north-west corner.",
            buildings,
        ),
        table("citizens", "Citizens", "Homes and workplaces are ids of buildings.", citizens),
        table("stock", "Stock", "The town's goods, and the limits on making more.", stock),
        table("inventory", "Inventory", "What each building holds of each material.", inventory),
        table("resources", "Resources", "Each tree, stone, piece of iron, wild plant and crop.", resources),
        table("history", "History", "The population over time, about 48 samples a year.", history)
            .chart(population),
        table("events", "Events", "The game's event log, the oldest first.", events),
        table("mods", "Mods", "The mods that the town was saved with.", mods),
    ];
    tables.retain(|table| scene.town.ledger.is_some() || !matches!(table.id, "stock" | "history"));
    tables
}

fn middle(town: &Town, plot: Plot) -> Option<Cell> {
    let (x, y) = plot.centre();
    town.cells.size().cell(x, y)
}

fn place(cell: Option<Cell>) -> [Value; 2] {
    [cell.map(|cell| cell.x).into(), cell.map(|cell| cell.y).into()]
}

fn buildings(town: &Town) -> Rows {
    let columns = ["id", "template", "x", "y", "width", "height", "rotation", "status"];
    let mut rows = Rows::with_columns(&columns, &["template", "status"]);
    for (building, plot) in town.buildings() {
        let mut values = vec![building.id.0.into(), building.template.key().into()];
        values.extend([plot.left, plot.top, plot.width, plot.height, plot.rotation.into()].map(Value::from));
        values.push(building.status.key().into());
        rows.push(middle(town, plot), values);
    }
    rows
}

fn resources(town: &Town) -> Rows {
    let mut rows = Rows::with_columns(&["id", "template", "x", "y"], &["template"]);
    for entity in town.entities.values().filter(|entity| entity.growth.is_some()) {
        let Some(plot) = entity.plot else { continue };
        let values = [entity.id.0.into(), entity.template.key().into(), plot.left.into(), plot.top.into()];
        rows.push(middle(town, plot), values);
    }
    rows
}

fn citizens(town: &Town) -> Rows {
    let columns =
        ["id", "name", "sex", "age", "profession", "x", "y", "home", "workplace", "health", "happiness"];
    let mut rows = Rows::with_columns(&columns, &["name", "sex", "profession"]);
    let id = |entity: Option<EntityId>| Value::from(entity.map(|id| id.0));
    let tenths =
        |level: f32| Value::from(level.is_finite().then(|| (f64::from(level) * 10.0).round() / 10.0));
    for (entity, citizen) in town.citizens().filter(|(entity, _)| entity.position.is_some()) {
        let cell = people::cell_of(town, entity);
        let mut values = vec![entity.id.0.into(), citizen.name.as_str().into(), citizen.sex.key().into()];
        values.extend([citizen.shown_age().into(), citizen.profession.member().into()]);
        values.extend(place(cell));
        values.extend([
            id(citizen.home),
            id(citizen.workplace),
            tenths(citizen.health),
            tenths(citizen.happiness),
        ]);
        rows.push(cell, values);
    }
    rows
}

fn inventory(town: &Town) -> Rows {
    let mut rows = Rows::with_columns(&["id", "material", "count"], &["material"]);
    for (building, plot) in town.buildings() {
        for &(ref material, count) in &building.goods {
            rows.push(middle(town, plot), [building.id.0.into(), material.key().into(), count.into()]);
        }
    }
    rows
}

fn stock(town: &Town) -> Rows {
    let mut rows = Rows::with_columns(&["slot", "count", "limit"], &["slot"]);
    let names =
        STOCK_SLOTS.into_iter().map(String::from).chain((0..).map(|number| format!("custom-{number}")));
    for (stock, name) in town.ledger.iter().flat_map(|ledger| &ledger.stock).zip(names) {
        rows.push(None, [name.into(), stock.count.into(), stock.limit.into()]);
    }
    rows
}

fn history(town: &Town) -> Rows {
    let mut rows = Rows::with_columns(&["sample", "population", "adults", "children"], &[]);
    for (census, sample) in town.ledger.iter().flat_map(|ledger| &ledger.history).zip(0..) {
        rows.push(None, [sample, census.population, census.adults, census.children].map(Value::from));
    }
    rows
}

fn events(town: &Town) -> Rows {
    let mut rows = Rows::with_columns(&["index", "kind", "text", "x", "y"], &["text"]);
    for (index, event) in town.events.iter().enumerate() {
        let [x, y] = place(event.cell);
        rows.push(event.cell, [index.into(), event.kind.into(), event.text.as_str().into(), x, y]);
    }
    rows
}

fn mods(town: &Town) -> Rows {
    let mut rows = Rows::with_columns(&["index", "name", "file", "version"], &["name", "file"]);
    for (index, each) in town.mods.iter().enumerate() {
        rows.push(
            None,
            [index.into(), each.name.as_str().into(), each.file.as_str().into(), each.version.into()],
        );
    }
    rows
}
