//! The land itself: its terrain, and the grids that hold one plain number for each tile.

use super::ids::{BAMBOO, ELEVATION, FERTILITY, MOISTURE, PLAZAS, POINTS, SCRUB, SHADING, TERRAIN};
use super::model::{Model, STORED, overlay};
use super::{border, palette, words};
use crate::document::words::listed;
use crate::document::{Builder, Drawing, Explanation, LayerData, Numbers, Ramp, Scale};
use crate::games::citybuilder::city::{City, Game};
use crate::games::citybuilder::rules::footprint::is_plaza_or_crack;
use crate::games::citybuilder::rules::terrain::{ROAD, Terrain, is_bamboo, is_free};
use crate::grid::{Cell, Grid};
use crate::input::Keyed;

/// Pharaoh stores some higher values, whose meaning is unknown.
const MOST_MOISTURE: u8 = 100;

/// A layer's id, title and sentence, its unit, and its grid.
type Measure = ([&'static str; 3], &'static str, fn(&City) -> Option<&Grid<u8>>);

const MEASURES: [Measure; 4] = [
    ([ELEVATION, "Elevation", "The height of the ground, in steps."], "steps", |city| {
        city.elevation.as_ref()
    }),
    ([FERTILITY, "Fertility", "How rich the farmland is, up to 99."], "of 99", |city| {
        city.fertility.as_ref()
    }),
    (
        [MOISTURE, "Moisture", "How moist the ground is, up to 100; what higher values mean is unknown."],
        "of 100",
        |city| city.moisture.as_ref(),
    ),
    ([SCRUB, "Scrub", "How dense the scrub is."], "", |city| city.scrub.as_ref()),
];

pub fn add_layers(document: &mut Builder<Model>) {
    let model = document.model.clone();
    let city = model.city();
    let about = "What covers each tile, with the unused border in grey.";
    let base = document.layer(TERRAIN, "Terrain", about, |model| terrain(model)).shown(true);
    document.add_layer(base);
    if city.elevation.as_ref().is_some_and(|grid| city.bounds().cells().any(|cell| grid[cell] > 0)) {
        let shading = |model: &Model| {
            let height = |cell| model.city().elevation.as_ref().map_or(0, |grid| grid[cell]);
            model
                .per_tile(height, Numbers::new(Ramp::Greys))
                .drawing(Drawing::Heights { per_cell: 0.6, water: None })
        };
        overlay(document, [SHADING, "Shading", "Light and shade on the slopes."], shading).shown = true;
    }
    if model.survey.known().desirability {
        let plazas = |model: &Model| {
            model.per_tile(|cell| is_plaza(model.city(), cell), Scale::flag("Plaza", palette::PLAZA, None))
        };
        let layer = overlay(document, [PLAZAS, "Plazas", "The roads that are paved as plazas."], plazas);
        (layer.shown, layer.opacity) = (true, 0.55);
    }
    for (words @ [id, ..], unit, grid) in MEASURES.into_iter().filter(|(.., grid)| grid(city).is_some()) {
        let scale =
            Numbers::new(if matches!(id, ELEVATION | FERTILITY) { Ramp::Inferno } else { Ramp::Viridis })
                .blank(0)
                .unit(unit);
        let scale = if id == MOISTURE { scale.range(1, MOST_MOISTURE.into()) } else { scale };
        let layer = overlay(document, words, move |model| {
            model.per_tile(|cell| grid(model.city()).map_or(0, |grid| grid[cell]), scale.clone())
        });
        layer.opacity = 0.75;
        // Pharaoh has the grid, but no hills.
        layer.group = STORED.filter(|_| id == ELEVATION && city.game() == Game::Pharaoh);
    }
    if city.second_flags.is_some() {
        overlay(document, [BAMBOO, "Bamboo", "The trees that are bamboo."], |model| {
            model.per_tile(|cell| is_bamboo(model.city(), cell), Scale::flag("Bamboo", palette::BAMBOO, None))
        });
    }
}

pub fn is_plaza(city: &City, cell: Cell) -> bool {
    let has_plazas = matches!(city.game(), Game::Caesar3 | Game::Pharaoh);
    has_plazas && is_plaza_or_crack(city, cell) && Terrain::at(city, cell) == Terrain::Road
}

fn terrain(model: &Model) -> LayerData {
    let city = model.city();
    let kinds: Vec<Terrain> =
        Terrain::ALL.iter().copied().filter(|kind| kind.occurs_in(city.game())).collect();
    let category = |&kind: &Terrain| palette::terrain(city, kind).label(words::terrain(city.game(), kind));
    let index = |cell| kinds.binary_search(&Terrain::at(city, cell)).unwrap_or(0) as i64;
    model.per_tile(index, kinds.iter().map(category).collect::<Vec<_>>())
}

pub fn name(city: &City, cell: Cell) -> String {
    match Terrain::at(city, cell) {
        Terrain::Road if is_plaza(city, cell) => "Plaza".into(),
        Terrain::Aqueduct if city.has(cell, ROAD) => "Aqueduct over a road".into(),
        Terrain::Tree if is_bamboo(city, cell) => "Bamboo".into(),
        terrain => words::terrain(city.game(), terrain),
    }
}

pub fn explain_points(explanation: &mut Explanation, city: &City, cell: Cell) {
    let here = border::placed(city).filter(|&(at, _)| at == cell);
    let points: Vec<String> = here.map(|(_, point)| words::numbered_point(point)).collect();
    if !points.is_empty() {
        explanation.section("Point").about(&[POINTS, TERRAIN]).verdict(listed(points), "Set by the scenario");
    }
}

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let city = model.city();
    let section = explanation.section("Ground").about(&[TERRAIN]);
    if !city.bounds().contains(cell) {
        section.verdict("Outside the map", "The grid has one size, whatever the map's.");
        return;
    }
    let mut measured = Vec::new();
    for ([id, title, _], _, grid) in MEASURES {
        let Some(value) = grid(city).map(|grid| grid[cell]) else { continue };
        section.about(&[id]).fact(title, value);
        measured.extend((value > 0).then(|| format!("{title} {value}")));
    }
    if city.moisture.as_ref().is_some_and(|moisture| moisture[cell] > MOST_MOISTURE) {
        section.note("What a moisture above 100 means is not known.");
    }
    let room = match (model.survey.known().desirability, is_free(city, cell)) {
        (false, _) => "",
        (true, true) => "Free to build on",
        (true, false) => "Not free to build on",
    };
    match measured.is_empty() {
        true => section.verdict(room, ""),
        false => section.verdict(measured.join(", "), room),
    };
}
