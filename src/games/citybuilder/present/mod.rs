//! A city as a document: layers, tables, facts and the explanation of each tile.

mod bit_names;
mod border;
mod building_names;
mod buildings;
mod caveats;
mod desirability;
mod layers;
mod palette;
mod tables;
mod tile;
mod words;

use std::sync::{Arc, OnceLock};

use super::city::{City, CityFile, PointKind};
use super::rules::desirability::Sources;
use crate::document::{Choice, Document, Explanation, SettingKind};
use crate::grid::{Cell, Geometry};
use crate::input::Keyed;

/// A city, and what is worked out from it when first needed.
struct Model {
    city: City,
    sources: OnceLock<Sources>,
}

impl Model {
    fn sources(&self) -> &Sources {
        self.sources.get_or_init(|| Sources::of(&self.city))
    }
}

pub fn document(file: CityFile) -> Document {
    let labels = (0..file.scenarios.len()).map(|index| words::city(&file, index));
    let choices: Vec<Choice> = labels.enumerate().map(|(index, label)| Choice::new(index, label)).collect();
    let (title, notices, diagnostics) =
        (words::title(&file), caveats::notices(&file), caveats::diagnostics(&file));
    let model = Arc::new(Model { city: file.city, sources: OnceLock::new() });
    let (city, explained) = (&model.city, model.clone());

    let turned = Some(border::turned_corners(city.bounds()));
    let geometry = Geometry { turned, ..Geometry::new(city.terrain.size(), "tile") };
    let mut document =
        Document::new(city.game().key(), words::game(city.origin), title, geometry, move |cell| {
            explain(&explained, cell)
        });
    document.layers = layers::all(&model);
    document.tables = tables::all(&model);
    (document.notices, document.diagnostics) = (notices, diagnostics);
    add_facts(&mut document, city, choices.len());
    let mut chooser = super::map_setting().hidden(choices.len() < 2);
    chooser.kind = SettingKind::Choice(choices);
    document.settings.push(chooser);
    document
}

fn explain(model: &Model, cell: Cell) -> Explanation {
    let city = &model.city;
    let mut explanation = Explanation::new(tile::headline(city, cell));
    desirability::explain(&mut explanation, model, cell);
    tile::merging(&mut explanation, city, cell);
    tile::building(&mut explanation, city, cell);
    tile::terrain(&mut explanation, city, cell);
    border::explain(&mut explanation, city, cell);
    tile::ground(&mut explanation, city, cell);
    tile::picture(&mut explanation, city, cell);
    tile::random(&mut explanation, city, cell);
    explanation
}

fn add_facts(document: &mut Document, city: &City, map_count: usize) {
    let (origin, bounds) = (city.origin, city.bounds());
    document.add_fact("kind", "Kind of file", origin.kind.key());
    if let Some(remake) = origin.remake {
        document.add_fact("remake", "Written by", remake.key());
    }
    if let Some(version) = origin.version {
        document.add_fact("version", "File version", version);
    }
    document.add_fact("layout-checked", "Layout checked on real files", origin.is_checked());
    document.add_fact("map-count", "Cities in the file", map_count);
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
    if let Some(direction) = city.view_direction {
        document.add_fact("view-direction", "View direction", direction);
    }
    if city.building_ids.is_some() {
        document.add_fact("buildings", "Building records", city.buildings.len());
    }
}
