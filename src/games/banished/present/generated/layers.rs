//! The layers of a generated map. Every stage has the same ones, so that the choice of layers outlasts a
//! move of the slider; those that need the finished map are empty before it.

use super::Scene;
use crate::document::{
    Builder, Category, Colour, Drawing, Family, Glyph, Icon, Layer, LayerData, Mark, Numbers, PlaceKind,
    Progress, Ramp, Scale, Values,
};
use crate::error::Result;
use crate::games::banished::present::ground::{self, CELL_TYPE, RESOURCE};
use crate::games::banished::present::palette;
use crate::games::banished::rules::maths::Point;
use crate::games::banished::rules::reach::{Body, Shipping};
use crate::games::banished::rules::resources::{Building, BuildingKind};
use crate::games::banished::rules::start::{RADIUS, squared_distance};
use crate::games::banished::rules::{Stage, World};
use crate::grid::{Cell, Grid, MapPoint};
use crate::input::{Keyed, title_of};

pub const STAGE_CHANGE: &str = "stage-change";
pub const WATERS: &str = "waters";
pub const REACHABLE: &str = "reachable";
pub const MERCHANT_WATER: &str = "merchant-water";
pub const START: &str = "start";
pub const START_CANDIDATES: &str = "start-candidates";

pub fn add(document: &mut Builder<Scene>) {
    let layer = |id, title, about, make: fn(&Scene) -> Option<LayerData>| {
        document.layer(id, title, about, move |scene| make(scene).unwrap_or_else(empty))
    };
    let Scene { landscape, planner, .. } = &*document.model;
    let mut layers = Vec::from(landscape.base_layers());
    layers.extend([
        layer(CELL_TYPE, "Cell types", "Where people can build and walk.", |scene| {
            Some(scene.landscape.types())
        }),
        Layer::slow(ground::SURFACE, "Surface image", ground::ABOUT_SURFACE, document.slowly(surface)),
    ]);
    layers.extend(landscape.overlays());
    let about_change = "How much the stage raised or lowered each cell.";
    let about_reach = "Land that people can walk to from the start, without bridges.";
    let about_start = "The start, the circle that had to be clear, and the first buildings.";
    layers.extend([
        layer(STAGE_CHANGE, "Change in this stage", about_change, change).overlay(0.9),
        layer(REACHABLE, "Reachable land", about_reach, reachable).overlay(0.5),
        layer(MERCHANT_WATER, "Merchants' water", "Water that is joined to the main river.", merchant_water)
            .overlay(0.85),
        layer(WATERS, "Rivers and lakes", "Their courses and radii, and the water that each made.", waters)
            .overlay(0.9),
        planner.fits_layer(),
        layer(RESOURCE, "Resources", "Stone, iron, trees and wild plants.", resources)
            .overlay(1.0)
            .shown(true),
        layer(START_CANDIDATES, "Refused starts", "Places that the game tried first.", candidates)
            .overlay(1.0),
        layer(START, "Start", about_start, start).overlay(1.0).shown(true),
        planner.plan_layer(),
    ]);
    document.layers = layers;
}

fn empty() -> LayerData {
    LayerData::new(Values::of_some_cells(|_| None::<u8>), Scale::Categories(Vec::new()))
}

fn surface(Scene { world, landscape, .. }: &Scene, progress: &Progress) -> Result<LayerData> {
    let Some(map) = &world.finished else { return Ok(landscape.types()) };
    Ok(landscape.surface(&map.surface.of_cells(progress)?))
}

fn change(Scene { world, .. }: &Scene) -> Option<LayerData> {
    let now = world.heights();
    let before = world.history().nth(world.stage().index().wrapping_sub(1)).map(|(_, heights)| heights);
    let change = |cell| now.ground(cell).height() - before.map_or(0, |then| then.ground(cell).height());
    let scale = Numbers::new(Ramp::Diverging).blank(0).unit("512ths of a cell");
    Some(LayerData::from_fn(now.size(), change, scale).drawing(Drawing::Field))
}

fn reachable(scene: &Scene) -> Option<LayerData> {
    let start = scene.start()?;
    let (reached, types) = (start.reachable(), &start.land.types);
    let categories = vec![
        Category::new("none", Colour::CLEAR),
        Category::new("reachable", palette::YES).label("On foot from the start"),
        Category::new("cut-off", palette::PARTLY).label("Needs a bridge or tunnel"),
    ];
    let value = |cell| if reached[cell] { 1 } else { 2 * u8::from(types[cell].is_walkable()) };
    Some(LayerData::from_fn(types.size(), value, categories))
}

pub fn shipping_category(shipping: Shipping) -> Category {
    // All of it must still look like water.
    let (colour, label) = match shipping {
        Shipping::None => (Colour::CLEAR, "None"),
        Shipping::Open => (Colour::hex(0x19E0FF).with_alpha(150), "Merchants come here"),
        Shipping::ByStream => (Colour::hex(0x8F7BFF).with_alpha(150), "Joined only by a stream"),
        Shipping::CutOff => (Colour::hex(0x1B2A4A).with_alpha(150), "Not joined"),
    };
    Category::new(shipping.key(), colour).label(label)
}

fn merchant_water(scene: &Scene) -> Option<LayerData> {
    let shipping = &scene.world.land()?.waterways().shipping;
    Some(LayerData::keyed(shipping.size(), |cell| shipping[cell], shipping_category))
}

fn waters(Scene { world, .. }: &Scene) -> Option<LayerData> {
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
    let bodies = world.land().map(|land| &land.waterways().bodies);
    let layer = LayerData::keyed(
        world.heights().size(),
        |cell| bodies.map_or(Body::None, |bodies| bodies[cell]),
        category,
    );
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

fn resources(scene: &Scene) -> Option<LayerData> {
    let resources = scene.start()?.resources();
    Some(LayerData::keyed(resources.size(), |cell| resources[cell], palette::resource))
}

fn candidates(Scene { world, .. }: &Scene) -> Option<LayerData> {
    let candidates = &world.land()?.candidates;
    let (mut refused, mut marks) = (Grid::filled(world.heights().size(), false), Vec::new());
    for candidate in candidates.iter().filter(|candidate| candidate.obstacle.is_some()) {
        refused[candidate.cell] = true;
        let (cell, colour) = (candidate.cell, palette::NO);
        marks.push(Mark::Point { cell, glyph: Glyph::Cross, colour, name: String::new() });
    }
    let scale = Scale::flag("Refused", palette::NO, Some(Glyph::Cross.into()));
    Some(
        LayerData::from_fn(refused.size(), |cell| refused[cell], scale)
            .drawing(Drawing::MarksOnly)
            .marks(marks),
    )
}

fn start(scene: &Scene) -> Option<LayerData> {
    let Some(start) = scene.start() else {
        // The stage that lays out the rivers changes no height, and would show nothing otherwise.
        return (scene.world.stage() == Stage::Rivers).then(|| empty().marks(courses(&scene.world)));
    };
    let categories = vec![
        Category::new("none", Colour::CLEAR),
        Category::new("clearing", Colour::WHITE.with_alpha(40)).label("The start's clearing"),
        Category::new("building", Colour::CLEAR).label("Starting building"),
    ];
    let buildings = start.buildings();
    let value = |cell: Cell| match squared_distance(cell, start.cell) {
        _ if buildings.iter().any(|building| building.solid.contains(cell)) => 2_u8,
        distance => u8::from(distance <= RADIUS * RADIUS),
    };
    let kind = PlaceKind::Point(Icon::Star, None);
    let mut marks: Vec<Mark> = buildings.iter().map(building).collect();
    marks.extend([
        Mark::Circle { centre: start.cell.centre(), radius: RADIUS as f32 + 0.5, colour: Colour::WHITE },
        Mark::Place { cell: start.cell, kind, name: "Start".into(), colour: Some(palette::NO) },
    ]);
    Some(LayerData::from_fn(start.land.types.size(), value, categories).marks(marks))
}

fn building(&Building { kind, solid, .. }: &Building) -> Mark {
    let (family, icon) = match kind {
        BuildingKind::Cart => (Family::Trade, Icon::Caravan),
        BuildingKind::Barn => (Family::Trade, Icon::Granary),
        BuildingKind::Stockpile => (Family::Trade, Icon::Timber),
        BuildingKind::House => (Family::House(40), Icon::House),
    };
    Mark::Building { footprint: solid, family, icon, name: title_of(kind.key()), planned: false }
}
