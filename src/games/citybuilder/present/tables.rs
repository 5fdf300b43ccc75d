//! The tables: houses, walkers, the plan, buildings and points.

use std::collections::HashMap;

use super::model::Model;
use super::{houses, outcome, plan, stored, words};
use crate::document::{Builder, Columns, Order, Rows};
use crate::games::citybuilder::catalogue::Catalogue;
use crate::games::citybuilder::city::Building;
use crate::games::citybuilder::rules::changes::{self, Respect};
use crate::games::citybuilder::rules::houses::{House, Outlook};
use crate::games::citybuilder::rules::plan::Work;
use crate::games::citybuilder::rules::walkers::Sender;
use crate::games::citybuilder::settings::CLEAR;
use crate::input::Keyed;

pub fn add(document: &mut Builder<Model>) {
    let model = document.model.clone();
    let (known, has_buildings) = (model.survey.known(), model.has_buildings());
    let table = |id, title, about: &str, make: fn(&Model) -> Rows| document.table(id, title, about, make);
    let mut tables = Vec::new();
    if has_buildings {
        let about = "Each building record in use; a large building can be several.";
        tables.push(table("buildings", "Buildings", about, buildings).order(Order::Rising("name")));
    }
    tables.push(table("points", "Points", "The entry, the exit and the scenario's other points.", points));
    if known.desirability && has_buildings {
        let order = if known.play { Order::Rising("outlook") } else { Order::Falling("desirability") };
        tables.push(
            table("houses", "Houses", "Each house, with its desirability and what it lacks.", house_rows)
                .order(order),
        );
    }
    if known.walkers && has_buildings {
        let about = "Each house, with how many routes of the chosen service pass it.";
        tables.extend([
            table("coverage", "Coverage", about, coverage).order(Order::Rising("routes")),
            table("served", "Served", "Each building and each house that its walkers pass.", served),
            table("routes", "Routes", "Each step of each building's four routes.", routes),
        ]);
    }
    if known.play {
        let about = "The houses that gain or lose by your plan.";
        tables.extend([
            table("plan-buildings", "To build", "How many of each thing your plan builds.", shopping_list),
            table("plan-changes", "Plan's effects", about, house_changes).order(Order::Rising("change")),
            table(
                "plan",
                "Plan's steps",
                "Each edit of your plan, and whether it could be carried out.",
                steps,
            ),
        ]);
    }
    document.tables = tables;
}

/// The columns that say which building a row is about, and where it is.
fn named<T>(columns: Columns<T>, model: &Model, building: impl Fn(&T) -> &Building) -> Columns<T> {
    let catalogue = Catalogue::of(model.city().origin);
    columns
        .at(|row| model.cell_of(building(row)))
        .number("id", |row| building(row).id)
        .titled("Record")
        .text("name", |row| catalogue.key_of(building(row)).into_owned())
        .number("x", |row| building(row).at.x)
        .number("y", |row| building(row).at.y)
}

fn buildings(model: &Model) -> Rows {
    let (city, catalogue) = (model.city(), Catalogue::of(model.city().origin));
    Rows::of(&city.buildings)
        .at(|building| model.cell_of(building))
        .number("id", |building| building.id)
        .titled("Record")
        .number("type", |building| building.kind.0)
        .names(stored::type_names(city))
        .text("name", |building| catalogue.key_of(building).into_owned())
        .text("use", |building| catalogue.purpose(building.kind).key())
        .number("state", |building| building.state)
        .number("size", |building| building.size)
        .flag("merged", |building| building.merged)
        .number("x", |building| building.at.x)
        .number("y", |building| building.at.y)
        .finish()
}

fn points(model: &Model) -> Rows {
    Rows::of(&model.city().scenario.points)
        .at(|point| model.city().bounds().cell(point.at))
        .text("kind", |point| point.kind.key())
        .number("x", |point| point.at.x)
        .number("y", |point| point.at.y)
        .number("number", |point| point.number)
        .finish()
}

fn house_rows(model: &Model) -> Rows {
    let lacks = |house: &&House| match house.lacks().map(|lack| lack.need.key()).collect::<Vec<_>>() {
        keys if keys.is_empty() => "nothing".into(),
        keys => keys.join("+"),
    };
    let mut columns = named(Rows::of(model.survey.houses()), model, |house| &house.building);
    if model.survey.known().play {
        columns = columns
            .text("outlook", |house| house.outlook().map(Keyed::key))
            .labels(stuck())
            .text("lacks", lacks)
            .text("water", |house| house.water().map(Keyed::key));
    }
    columns
        .number("population", |house| house.building.household.population)
        .number("desirability", |house| house.desirability)
        .number("best-tile", |house| house.best_tile)
        .number("water-bonus", |house| house.water_bonus)
        .number("height-bonus", |house| house.height_bonus)
        .number("desirability-computed", |house| house.sum())
        .titled("Their sum")
        .finish()
}

fn senders(model: &Model) -> impl Iterator<Item = &Sender> {
    model.survey.walkers().into_iter().flat_map(|walkers| &walkers.senders)
}

fn coverage(model: &Model) -> Rows {
    let passes = |house| model.survey.walkers().map(|walkers| walkers.passes(house, model.options.service));
    named(Rows::of(model.survey.houses().iter().enumerate()), model, |(_, house)| &house.building)
        .number("routes", |&(house, _)| passes(house))
        .number("population", |(_, house)| house.building.household.population)
        .finish()
}

fn served(model: &Model) -> Rows {
    let house = |index: usize| &model.survey.houses()[index].building;
    Rows::of(senders(model).flat_map(|sender| sender.visits.iter().map(move |visit| (sender, visit))))
        .at(|(_, visit)| model.cell_of(house(visit.house)))
        .number("building", |(sender, _)| sender.building.id)
        .number("house", |(_, visit)| house(visit.house).id)
        .number("routes", |(_, visit)| visit.routes)
        .text("service", |(sender, _)| sender.service.key())
        .finish()
}

fn routes(model: &Model) -> Rows {
    let routes =
        senders(model).flat_map(|sender| sender.routes.iter().map(|route| (sender.building.id, route)));
    let steps = routes.flat_map(|(id, route)| {
        route.steps.iter().enumerate().map(move |(step, &(cell, leg))| (id, route.heading, step, cell, leg))
    });
    Rows::of(steps)
        .at(|&(.., cell, _)| cell)
        .number("building", |&(id, ..)| id)
        .number("heading", |(_, heading, ..)| heading.number())
        .number("step", |&(_, _, step, ..)| step)
        .number("x", |(.., cell, _)| cell.x)
        .number("y", |(.., cell, _)| cell.y)
        .text("leg", |(.., leg)| leg.key())
        .finish()
}

fn steps(model: &Model) -> Rows {
    Rows::of(model.options.plan.iter().zip(&model.survey.results))
        .at(|((edit, _), _)| model.city().bounds().cell(edit.at))
        .number("x", |((edit, _), _)| edit.at.x)
        .number("y", |((edit, _), _)| edit.at.y)
        .text(
            "name",
            |((edit, order), _)| if order.work == Work::Clear { CLEAR } else { edit.value.as_str() },
        )
        .text("result", |(_, result)| result.err().map_or("ok", Keyed::key))
        .finish()
}

fn shopping_list(model: &Model) -> Rows {
    Rows::of(plan::built(model))
        .at(|(_, footprints)| footprints.first().and_then(|footprint| footprint.cells().next()))
        .text("name", |&(item, _)| words::item(model.city(), item))
        .number("count", |(_, footprints)| footprints.len())
        .finish()
}

fn house_changes(model: &Model) -> Rows {
    let survey = &model.survey;
    let saved = survey.before.as_ref().map_or(&[][..], |before| before.computed_houses());
    let rows = changes::of(survey).into_iter().map(|it| (&saved[it.before], &survey.houses()[it.house], it));
    let told =
        |respects: &[Respect]| respects.iter().copied().map(outcome::respect).collect::<Vec<_>>().join(", ");
    named(Rows::of(rows), model, |(_, house, _)| &house.building)
        .text("gains", |(.., change)| told(&change.better))
        .text("loses", |(.., change)| told(&change.worse))
        .number("desirability", |(_, house, _)| house.desirability)
        .number("change", |(was, house, _)| house.desirability - was.desirability)
        .text("outlook-before", |(was, ..)| was.outlook().map(Keyed::key))
        .labels(stuck())
        .text("outlook", |(_, house, _)| house.outlook().map(Keyed::key))
        .labels(stuck())
        .text("needs", |(_, house, _)| houses::wants(model.city().game(), house))
        .titled("Still needs")
        .finish()
}

/// The map's word for the outlook `stays`.
fn stuck() -> HashMap<String, String> {
    [(Outlook::Stays.key().into(), "Stuck".into())].into()
}
