//! The tables of a save.

use super::{Scene, looks};
use crate::document::{Builder, Chart, ChartKind, Names, Order, Rows};
use crate::games::banished::present::geometry;
use crate::games::banished::rules::town::cell_of;
use crate::games::banished::town::{STOCK_SLOTS, Town};
use crate::input::Keyed;

/// The kinds of event that real saves have shown.
#[rustfmt::skip]
const EVENTS: &[(i64, &str)] = &[
    (0, "Starved"), (1, "Froze"), (2, "Died of old age"), (4, "Child died"), (7, "Accident"), (8, "Birth"),
    (9, "Came of age"), (13, "Merchant"), (15, "Vacancy filled"), (16, "Vacancy not filled"), (17, "Stock low"),
    (18, "Stock low"), (19, "Stock low"), (20, "Stock low"), (21, "Stock low"), (22, "Stock low"),
    (23, "Storage full"), (25, "Award"), (31, "Fire"),
];

pub fn add(document: &mut Builder<Scene>) {
    let table = |id, title, about: &str, make: fn(&Town) -> Rows| {
        document.table(id, title, about, move |scene| make(&scene.town))
    };
    let population = Chart { kind: ChartKind::Lines, x: "sample", y: &["population", "adults", "children"] };
    let mut tables = vec![
        table(
            "buildings",
            "Buildings",
            "All that the player placed; x and y are the north-west corner.",
            buildings,
        )
        .order(Order::Rising("name")),
        table(
            "citizens",
            "Citizens",
            "Who lives here, and the numbers of their homes and workplaces.",
            citizens,
        )
        .order(Order::Rising("happiness")),
        table("stock", "Stock", "The town's goods, and the limits on making more.", stock)
            .order(Order::Falling("count")),
        table("inventory", "Inventory", "What each building holds of each material.", inventory)
            .order(Order::Falling("count")),
        table("resources", "Resources", "Each tree, stone, piece of iron, wild plant and crop.", resources)
            .order(Order::Rising("template")),
        table("history", "History", "The population over time, about 48 samples a year.", history)
            .chart(population),
        table("events", "Events", "The game's event log.", events).order(Order::Falling("index")),
        table("mods", "Mods", "The mods that the town was saved with.", mods),
    ];
    tables.retain(|table| document.model.town.ledger.is_some() || !matches!(table.id, "stock" | "history"));
    document.tables = tables;
}

fn buildings(town: &Town) -> Rows {
    Rows::of(town.buildings())
        .at(|(_, plot)| plot.centre_cell(town.cells.size()))
        .number("id", |(building, _)| building.id.0)
        .titled("Number")
        .text("template", |(building, _)| building.template.key())
        .number("x", |(_, plot)| plot.left)
        .number("y", |(_, plot)| plot.top)
        .number("width", |(_, plot)| plot.width)
        .number("height", |(_, plot)| plot.height)
        .titled("Depth")
        .number("rotation", |(_, plot)| plot.rotation)
        .text("status", |(building, _)| building.status.key())
        .text("name", |(building, _)| looks::name(building))
        .finish()
}

fn resources(town: &Town) -> Rows {
    let growing = town.entities.values().filter(|entity| entity.growth.is_some());
    Rows::of(growing.filter_map(|entity| Some((entity, entity.plot?))))
        .at(|(_, plot)| plot.centre_cell(town.cells.size()))
        .number("id", |(entity, _)| entity.id.0)
        .titled("Number")
        .text("template", |(entity, _)| entity.template.key())
        .number("x", |(_, plot)| plot.left)
        .number("y", |(_, plot)| plot.top)
        .finish()
}

fn citizens(town: &Town) -> Rows {
    let tenths = |level: f32| level.is_finite().then(|| (f64::from(level) * 10.0).round() / 10.0);
    Rows::of(town.citizens().filter(|(entity, _)| entity.position.is_some()))
        .number("id", |(entity, _)| entity.id.0)
        .titled("Number")
        .text("name", |(_, citizen)| citizen.name.as_str())
        .text("sex", |(_, citizen)| citizen.sex.key())
        .number("age", |(_, citizen)| citizen.shown_age())
        .text("profession", |(_, citizen)| citizen.profession.member())
        .xy(&geometry(town.cells.size()), |(entity, _)| cell_of(town, entity))
        .number("home", |(_, citizen)| citizen.home.map(|id| id.0))
        .number("workplace", |(_, citizen)| citizen.workplace.map(|id| id.0))
        .number("health", |(_, citizen)| tenths(citizen.health))
        .number("happiness", |(_, citizen)| tenths(citizen.happiness))
        .finish()
}

fn inventory(town: &Town) -> Rows {
    let held = town
        .buildings()
        .flat_map(|(building, plot)| building.goods.iter().map(move |goods| (building, plot, goods)));
    Rows::of(held)
        .at(|(_, plot, _)| plot.centre_cell(town.cells.size()))
        .number("id", |(building, ..)| building.id.0)
        .titled("Building")
        .text("material", |(.., (material, _))| material.key())
        .number("count", |(.., (_, count))| *count)
        .finish()
}

fn stock(town: &Town) -> Rows {
    let names =
        STOCK_SLOTS.into_iter().map(String::from).chain((0..).map(|number| format!("custom-{number}")));
    Rows::of(town.ledger.iter().flat_map(|ledger| &ledger.stock).zip(names))
        .text("slot", |(_, name)| name.clone())
        .titled("Goods")
        .number("count", |(stock, _)| stock.count)
        .number("limit", |(stock, _)| stock.limit)
        .finish()
}

fn history(town: &Town) -> Rows {
    Rows::of(town.ledger.iter().flat_map(|ledger| &ledger.history).enumerate())
        .number("sample", |&(sample, _)| sample)
        .number("population", |(_, census)| census.population)
        .number("adults", |(_, census)| census.adults)
        .number("children", |(_, census)| census.children)
        .finish()
}

fn events(town: &Town) -> Rows {
    Rows::of(town.events.iter().enumerate())
        .number("index", |&(index, _)| index)
        .titled("Number")
        .number("kind", |(_, event)| event.kind)
        .names(Names::Values(EVENTS.iter().map(|&(kind, name)| (kind, name.into())).collect()))
        .text("text", |(_, event)| event.text.as_str())
        .xy(&geometry(town.cells.size()), |(_, event)| event.cell)
        .finish()
}

fn mods(town: &Town) -> Rows {
    Rows::of(town.mods.iter().enumerate())
        .number("index", |&(index, _)| index)
        .titled("Number")
        .text("name", |(_, each)| each.name.as_str())
        .text("file", |(_, each)| each.file.as_str())
        .number("version", |(_, each)| each.version)
        .finish()
}
