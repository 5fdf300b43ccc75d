//! A city as a document: views, layers, tools, tables, facts and the explanation of each tile.

mod bit_names;
mod border;
mod buildings;
mod caveats;
mod desirability;
mod edits;
mod houses;
mod icons;
mod ids;
mod land;
mod merging;
mod model;
mod outcome;
mod palette;
mod plan;
mod stored;
mod tables;
mod tools;
mod views;
mod walkers;
mod water;
mod words;

use std::path::Path;
use std::sync::Arc;

use super::city::{City, CityFile, Kind, PointKind};
use super::rules::placing::Item;
use super::rules::survey::Survey;
use super::rules::walkers::Service;
use super::settings::{self, Options};
use crate::document::{Builder, Choice, Document, Explanation, Moment, Setting, WorldId};
use crate::grid::{Cell, CellRect, Coord, Geometry, North};
use crate::input::Keyed;
use model::Model;
pub use words::game as game_title;

const CHARTED: &[&str] = &["population", "houses", "buildings"];

pub fn document(path: &Path, file: &CityFile, survey: Arc<Survey>, options: Options) -> Document {
    let city = &*file.city;
    let geometry = Geometry {
        turned: Some(border::turned_corners(city.bounds())),
        north: city.north.unwrap_or_default(),
        ..Geometry::new(city.terrain.size(), "tile")
    };
    let (game, title) = ((city.game().key(), words::game(city.origin)), words::city(file, file.chosen));
    let mut document = Builder::new(Model { survey, options }, game, title, geometry, explain);
    let model = document.model.clone();

    // From the bottom up.
    land::add_layers(&mut document);
    water::add_ranges(&mut document);
    merging::add_layers(&mut document);
    plan::add_places(&mut document);
    desirability::add_layers(&mut document);
    buildings::add_layers(&mut document);
    houses::add_layers(&mut document);
    water::add_layers(&mut document);
    walkers::add_layers(&mut document);
    plan::add_layers(&mut document);
    stored::add_layers(&mut document);
    border::add_layers(&mut document);

    tables::add(&mut document);
    tools::add(&mut document);
    document.views = views::all(&document, &model);
    document.findings(views::findings);
    document.places(views::places);
    document.subject = subject(city, &document.geometry);
    (document.notices, document.diagnostics) = (caveats::notices(file), caveats::diagnostics(file));
    document.settings = refined_settings(file, &model);
    place_in_world(&mut document, path, file);
    add_facts(&mut document, file, model.city());
    document.finish()
}

/// The town, or else the map.
fn subject(city: &City, geometry: &Geometry) -> Option<CellRect> {
    const MARGIN: i32 = 5;
    let bounds = city.bounds();
    let corners = views::homes(city).flat_map(|house| {
        let round = house.footprint().grown(MARGIN);
        [round.at, round.moved(round.size - 1, round.size - 1).at]
    });
    let last = bounds.shape.side() as i32 - 1;
    let on_grid = |at: Coord| Cell::new(at.x.clamp(0, last) as u32, at.y.clamp(0, last) as u32);
    geometry.bounds(corners.map(on_grid)).or(Some(bounds.rect))
}

fn explain(model: &Model, cell: Cell) -> Explanation {
    let city = model.city();
    let building = buildings::seen_at(city, cell).map(|it| words::building(city, edits::whole(city, it).0));
    let mut explanation = Explanation::new(building.unwrap_or_else(|| land::name(city, cell)));
    // Of the verdicts on the layers that are shown, the first leads.
    land::explain_points(&mut explanation, city, cell);
    houses::explain(&mut explanation, model, cell);
    outcome::explain(&mut explanation, model, cell);
    walkers::explain(&mut explanation, model, cell);
    buildings::explain(&mut explanation, model, cell);
    water::explain(&mut explanation, model, cell);
    desirability::explain(&mut explanation, model, cell);
    merging::explain(&mut explanation, model, cell);
    land::explain(&mut explanation, model, cell);
    stored::explain(&mut explanation, city, cell);
    explanation
}

fn refined_settings(file: &CityFile, model: &Model) -> Vec<Setting> {
    let (city, count) = (model.city(), file.scenarios.len());
    let cities = (0..count).map(|index| Choice::new(index, words::city(file, index)));
    let services =
        Service::ALL.iter().map(|&service| Choice::new(service.key(), walkers::service_label(service)));
    let items = Item::all(city.origin)
        .into_iter()
        .map(|item| Choice::new(item.key(city.origin), words::item(city, item)));
    vec![
        settings::map(cities.collect()).hidden(count < 2),
        settings::service(services.collect()).hidden(!model.survey.known().walkers || !model.has_buildings()),
        settings::place(items.collect()),
    ]
}

/// Play never changes the random grid. Editors change everything, so a scenario goes by its path.
fn place_in_world(document: &mut Document, path: &Path, file: &CityFile) {
    let city = &file.city;
    if city.origin.kind == Kind::Save && file.missions.is_none() {
        let rect = city.bounds().rect;
        let size = [rect.width as u8, rect.height as u8];
        document.world = WorldId::of_bytes(
            city.game().key(),
            size.into_iter().chain(city.random.values().iter().copied()),
        );
        let charted = if city.building_ids.is_some() { CHARTED } else { &[] };
        document.moment = Some(Moment { charted, ..Moment::default() });
    } else if file.chosen > 0 {
        document.world = WorldId::named(&WorldId::of_path(path).to_string(), file.chosen);
    }
}

/// `city` has the plan carried out.
fn add_facts(document: &mut Document, file: &CityFile, city: &City) {
    let (origin, bounds) = (city.origin, city.bounds());
    document.add_fact(
        "kind",
        "Kind of file",
        if file.missions.is_some() { "campaign" } else { origin.kind.key() },
    );
    if let Some(title) = &city.scenario.title {
        document.add_fact("scenario-title", "Scenario", title.as_str());
    }
    if let Some(remake) = origin.remake {
        document.add_fact("remake", "Written by", remake.key());
    }
    if let Some(version) = origin.version {
        document.add_fact("version", "File version", version);
    }
    document.add_fact("layout-checked", "Layout checked on real files", file.is_checked());
    document.add_fact("map-count", "Cities in the file", file.scenarios.len());
    document.add_fact("grid-size", "Grid size", bounds.shape.side());
    document.add_fact("shape", "Shape as stored", bounds.shape.key());
    document.add_fact("map-width", "Map width", bounds.rect.width);
    document.add_fact("map-height", "Map height", bounds.rect.height);
    let start = bounds.shape.element(Cell::new(bounds.rect.left, bounds.rect.top));
    document.add_fact("grid-start", "Grid start", start);
    document.add_fact("border", "Border width", bounds.rect.left);
    document.add_fact("inside-tiles", "Tiles inside", bounds.cells().count());
    for (kind, [x, y]) in [
        (PointKind::Entry, [("entry-x", "Entry x"), ("entry-y", "Entry y")]),
        (PointKind::Exit, [("exit-x", "Exit x"), ("exit-y", "Exit y")]),
    ] {
        if let Some(point) = city.scenario.points.iter().find(|point| point.kind == kind) {
            document.add_fact(x.0, x.1, point.at.x);
            document.add_fact(y.0, y.1, point.at.y);
        }
    }
    match (city.climate(), city.scenario.climate_number) {
        (Some(climate), _) => document.add_fact("climate", "Climate", climate.key()),
        (None, Some(number)) => document.add_fact("climate-number", "Climate number", number),
        (None, None) => {}
    }
    if let Some(north) = city.north {
        let direction = match north {
            North::Up => 0,
            North::Left => 2,
            North::Down => 4,
            North::Right => 6,
        };
        document.add_fact("view-direction", "View direction", direction);
    }
    if city.building_ids.is_some() {
        document.add_fact("buildings", "Building records", city.buildings.len());
        document.add_fact("houses", "Houses", views::homes(city).count());
        document.add_fact("population", "Population", views::population(city));
    }
}
