//! The layers of a generated map. Every stage has the same ones, so that the choice of layers outlasts a
//! move of the slider; those that need the finished map are empty before it.

use std::sync::Arc;

use crate::document::{
    Category, Colour, Drawing, Glyph, Layer, LayerData, Mark, Numbers, Progress, Ramp, Scale, Values,
};
use crate::error::Result;
use crate::games::banished::ground::NaturalType;
use crate::games::banished::present::ground::{self, CELL_TYPE, RESOURCE};
use crate::games::banished::present::{keyed, palette, per_cell};
use crate::games::banished::rules::maths::Point;
use crate::games::banished::rules::reach::{Body, Shipping};
use crate::games::banished::rules::start::{RADIUS, squared_distance};
use crate::games::banished::rules::{Stage, Start, World};
use crate::grid::{Cell, Grid, MapPoint};
use crate::input::Keyed;

pub const STAGE_CHANGE: &str = "stage-change";
pub const WATERS: &str = "waters";
pub const REACHABLE: &str = "reachable";
pub const MERCHANT_WATER: &str = "merchant-water";
pub const START: &str = "start";
pub const START_CANDIDATES: &str = "start-candidates";

pub fn all(world: &Arc<World>) -> Vec<Layer> {
    let layer = |id, title, about, make: fn(&World) -> Option<LayerData>| {
        let world = world.clone();
        Layer::new(id, title, about, move || make(&world).unwrap_or_else(empty))
    };
    let painted = world.clone();
    let mut layers = vec![
        ground::relief_layer(world.heights()).shown(true),
        layer(CELL_TYPE, "Cell types", "Where people can build and walk.", cell_types),
        Layer::slow(ground::SURFACE, "Surface image", ground::ABOUT_SURFACE, move |progress| {
            surface(&painted, progress)
        }),
    ];
    layers.extend(ground::measure_layers(world.heights()));
    layers.extend([
        layer(
            STAGE_CHANGE,
            "Change in this stage",
            "How much the stage raised or lowered each cell.",
            change,
        )
        .overlay(0.9),
        layer(
            REACHABLE,
            "Reachable land",
            "Land that people can walk to from the start, without bridges.",
            reachable,
        )
        .overlay(0.5),
        layer(MERCHANT_WATER, "Merchants' water", "Water that is joined to the main river.", merchant_water)
            .overlay(0.85),
        layer(WATERS, "Rivers and lakes", "Their courses and radii, and the water that each made.", waters)
            .overlay(0.9),
        layer(RESOURCE, "Resources", "Stone, iron, trees and wild plants.", resources)
            .overlay(1.0)
            .shown(true),
        layer(START_CANDIDATES, "Refused starts", "Places that the game tried first.", candidates)
            .overlay(1.0),
        layer(START, "Start", "The start, the circle that had to be clear, and the first buildings.", start)
            .overlay(1.0)
            .shown(true),
    ]);
    layers
}

fn empty() -> LayerData {
    LayerData::new(Values::of_some_cells(|_| None::<u8>), Scale::Categories(Vec::new()))
}

fn start_of(world: &World) -> Option<&Start> {
    world.finished.as_ref()?.land.start.as_ref()
}

fn cell_types(world: &World) -> Option<LayerData> {
    Some(ground::natural_types(world.heights()))
}

fn surface(world: &World, progress: &Progress) -> Result<LayerData> {
    let Some(map) = &world.finished else { return Ok(ground::natural_types(world.heights())) };
    Ok(ground::surface(&map.surface.of_cells(progress)?, &map.heights))
}

fn change(world: &World) -> Option<LayerData> {
    let now = world.heights();
    let before = world.history().nth(world.stage().index().wrapping_sub(1)).map(|(_, heights)| heights);
    let change =
        |cell| (now.ground(cell).height() - before.map_or(0, |then| then.ground(cell).height())) as i32;
    Some(per_cell(now.size(), change, Numbers::new(Ramp::Diverging).blank(0)))
}

fn reachable(world: &World) -> Option<LayerData> {
    let (start, types) = (start_of(world)?, &world.finished.as_ref()?.land.types);
    let categories = vec![
        Category::new("none", Colour::CLEAR),
        Category::new("reachable", palette::YES),
        Category::new("cut-off", palette::PARTLY).label("Needs a bridge or tunnel"),
    ];
    let value = |cell| match types[cell] {
        _ if start.reachable[cell] => 1_u8,
        NaturalType::Buildable | NaturalType::Rough => 2,
        _ => 0,
    };
    Some(per_cell(types.size(), value, categories))
}

pub fn shipping_category(shipping: Shipping) -> Category {
    let (colour, label) = match shipping {
        Shipping::None => (Colour::CLEAR, "None"),
        Shipping::Open => (palette::YES, "On the main river"),
        Shipping::ByStream => (palette::PARTLY, "Joined only by a stream"),
        Shipping::CutOff => (palette::NO, "Not joined"),
    };
    Category::new(shipping.key(), colour).label(label)
}

fn merchant_water(world: &World) -> Option<LayerData> {
    let shipping = &world.finished.as_ref()?.waterways(&world.waters).shipping;
    Some(keyed(shipping.size(), |cell| shipping[cell], shipping_category))
}

fn waters(world: &World) -> Option<LayerData> {
    let category = |body: Body| {
        let colour = match body {
            Body::None => Colour::CLEAR,
            Body::MainRiver => Colour::hex(0x1B4F9C),
            Body::Stream => Colour::hex(0x35B6E8),
            Body::Lake => Colour::hex(0x1F9A94),
            Body::Pond => Colour::hex(0x8E8CC9),
        };
        Category::new(body.key(), colour)
    };
    let bodies = world.finished.as_ref().map(|map| &map.waterways(&world.waters).bodies);
    let layer =
        keyed(world.heights().size(), |cell| bodies.map_or(Body::None, |bodies| bodies[cell]), category);
    (world.stage() >= Stage::Rivers).then(|| layer.marks(courses(world)))
}

/// The rivers' lines, where they are on the map, and the lakes' circles.
fn courses(world: &World) -> Vec<Mark> {
    let (half, colour) = (world.heights().side() as f32 / 2.0, palette::WATER_LINE);
    let place = |point: &Point| MapPoint::new(half + point.x, half - point.y);
    let runs = world.waters.rivers.iter().flat_map(|river| {
        river.points().split(|point| point.x.abs() > half || point.y.abs() > half).filter(|run| run.len() > 1)
    });
    let lakes = world.waters.lakes.iter();
    runs.map(|run| Mark::Path { points: run.iter().map(place).collect(), colour })
        .chain(lakes.map(|lake| Mark::Circle { centre: place(&lake.centre), radius: lake.radius, colour }))
        .collect()
}

fn resources(world: &World) -> Option<LayerData> {
    let resources = &start_of(world)?.resources;
    Some(keyed(resources.size(), |cell| resources[cell], palette::resource))
}

fn candidates(world: &World) -> Option<LayerData> {
    let candidates = &world.finished.as_ref()?.land.candidates;
    let (mut refused, mut marks) = (Grid::filled(world.heights().size(), false), Vec::new());
    for candidate in candidates.iter().filter(|candidate| candidate.obstacle.is_some()) {
        refused[candidate.cell] = true;
        let (cell, colour) = (candidate.cell, palette::NO);
        marks.push(Mark::Point { cell, glyph: Glyph::Cross, colour, name: String::new() });
    }
    let scale = Scale::flag("Refused", palette::NO, Some(Glyph::Cross.into()));
    Some(per_cell(refused.size(), |cell| refused[cell], scale).drawing(Drawing::MarksOnly).marks(marks))
}

fn start(world: &World) -> Option<LayerData> {
    let Some(start) = start_of(world) else {
        // The stage that lays out the rivers changes no height, and would show nothing otherwise.
        return (world.stage() == Stage::Rivers).then(|| empty().marks(courses(world)));
    };
    let categories = vec![
        Category::new("none", Colour::CLEAR),
        Category::new("clearing", Colour::WHITE.with_alpha(60)),
        Category::new("building", palette::BUILDING),
    ];
    let value = |cell: Cell| match squared_distance(cell, start.cell) {
        _ if start.buildings.iter().any(|building| building.solid.contains(cell)) => 2_u8,
        distance => u8::from(distance <= RADIUS * RADIUS),
    };
    let marks = vec![
        Mark::Circle { centre: start.cell.centre(), radius: RADIUS as f32 + 0.5, colour: Colour::WHITE },
        Mark::Point { cell: start.cell, glyph: Glyph::Star, colour: palette::YES, name: "Start".into() },
    ];
    Some(per_cell(start.resources.size(), value, categories).marks(marks))
}
