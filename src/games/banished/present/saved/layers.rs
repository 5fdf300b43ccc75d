//! The layers of a save.

use std::collections::{BTreeMap, HashMap};

use super::{Scene, looks};
use crate::document::{
    Builder, Category, Colour, Drawing, Glyph, Layer, LayerData, Mark, Numbers, Ramp, Scale,
};
use crate::games::banished::name::Name;
use crate::games::banished::present::ground::{self, CELL_TYPE, GROUND, RESOURCE};
use crate::games::banished::present::palette;
use crate::games::banished::rules::site::is_stale;
use crate::games::banished::rules::town::{cover, deer};
use crate::games::banished::town::{Cover, Entity, Plot, Town};
use crate::grid::{Cell, CellRect, Grid, MapPoint};
use crate::input::Keyed;

pub const SITE: &str = "site";
pub const BUILDING: &str = "building";
pub const ROAD: &str = "road";
pub const PEOPLE: &str = "people";
pub const NATURAL_TYPE: &str = "natural-type";
pub const STALE: &str = "stale";
pub const REGION: &str = "region";
pub const HAPPINESS: &str = "happiness";
pub const DEER: &str = "deer";
pub const WORK_AREAS: &str = "work-areas";

const COVER: &str = "Buildings in reach";

pub fn add(document: &mut Builder<Scene>) {
    let layer = |id, title, about, make: fn(&Scene) -> LayerData| {
        document.layer(id, title, about, move |scene| make(scene))
    };
    let Scene { town, landscape, planner, .. } = &*document.model;
    let mut layers = Vec::from(landscape.base_layers());
    let about_natural = "What each cell would be with nothing on it.";
    layers.extend([
        layer(SITE, "Can I build here?", "Whether a building can go on each cell, and if not, why.", sites),
        layer(CELL_TYPE, "Cell types", "The stored types, which the game obeys.", cell_types),
        layer(NATURAL_TYPE, "Types of today's ground", about_natural, |scene| scene.landscape.types()),
    ]);
    layers.extend(town.surface.clone().map(|texels| {
        document.layer(ground::SURFACE, "Surface image", ground::ABOUT_SURFACE, move |scene| {
            scene.landscape.surface(&texels)
        })
    }));
    if town.minimap.is_some() {
        let about = "The picture of the game's Map window. Values are the stored types.";
        layers.push(layer("minimap", "The game's map", about, minimap));
    }
    layers.extend(landscape.overlays());
    layers.extend([
        layer(
            "footprints",
            "Footprints",
            "Roads and buildings' strips of road on each cell. A building needs none.",
            footprints,
        )
        .overlay(0.7)
        .group(GROUND),
        layer(REGION, "Walking regions", "People can walk between the cells of one number.", regions)
            .overlay(0.6),
        layer(HAPPINESS, "Happiness of homes", "What a home gains with its door on the cell.", happiness)
            .overlay(0.6),
        layer(DEER, "Deer", "How many live in each square of 8 by 8 cells.", deer).overlay(0.6),
    ]);
    layers.extend(Cover::ALL.iter().map(|&cover| cover_layer(document, cover)));
    layers.extend([
        planner.fits_layer(),
        layer(
            WORK_AREAS,
            "Work areas",
            "The circles of foresters, gatherers, herbalists and hunters.",
            work_areas,
        )
        .overlay(0.35),
        layer(ROAD, "Roads", "Built and planned.", roads).overlay(1.0).shown(true),
        layer(RESOURCE, "Resources", "Stone, iron, trees, wild plants and crops.", resources)
            .overlay(1.0)
            .shown(true),
        layer(BUILDING, "Buildings", "The building, field or site that claims each cell.", buildings)
            .overlay(1.0)
            .shown(true),
        layer(STALE, "Stale types", "Cells whose stored type is not that of today's ground.", stale)
            .overlay(1.0),
        layer(PEOPLE, "People", "How many stand on each cell.", people).overlay(1.0),
        planner.plan_layer(),
    ]);
    document.layers = layers;
}

fn minimap(scene: &Scene) -> LayerData {
    let town = scene.town.clone();
    cell_types(scene)
        .tint(move |cell| town.minimap.as_ref().map_or(Colour::CLEAR, |pixels| Colour::hex(pixels[cell])))
}

fn sites(Scene { town, planner, .. }: &Scene) -> LayerData {
    LayerData::keyed(town.cells.size(), |cell| planner.site(cell), looks::site)
}

fn cell_types(Scene { town, .. }: &Scene) -> LayerData {
    LayerData::keyed(town.cells.size(), |cell| town.cells[cell].kind, looks::cell_type)
}

fn roads(Scene { town, .. }: &Scene) -> LayerData {
    LayerData::keyed(town.cells.size(), |cell| town.cells[cell].road, looks::road)
}

/// Amounts, with nothing drawn for 0.
fn counts(town: &Town, ramp: Ramp, unit: &'static str, count: impl Fn(Cell) -> i32) -> LayerData {
    LayerData::from_fn(town.cells.size(), count, Numbers::new(ramp).blank(0).unit(unit))
}

fn footprints(Scene { town, .. }: &Scene) -> LayerData {
    counts(town, Ramp::Inferno, "roads", |cell| town.cells[cell].footprints.into())
}

fn regions(Scene { town, .. }: &Scene) -> LayerData {
    counts(town, Ramp::Distinct, "", |cell| town.cells[cell].region.into())
}

fn happiness(Scene { town, .. }: &Scene) -> LayerData {
    let scale = Numbers::new(Ramp::Viridis).range(0, 5).blank(0).unit("points");
    LayerData::from_fn(town.cells.size(), |cell| cover::happiness(&town.cells[cell]), scale)
}

fn deer(Scene { town, .. }: &Scene) -> LayerData {
    counts(town, Ramp::Inferno, "deer", |cell| deer::herd_at(town, cell).map_or(0, |(herd, _)| herd.count))
}

fn cover_layer(document: &Builder<Scene>, cover: Cover) -> Layer {
    let (id, title) = looks::cover(cover);
    let about = format!("{title}: how many reach the cell, by the game's count.");
    let make = move |town: &Town| {
        counts(town, Ramp::Viridis, "in reach", |cell| town.cells[cell].cover(cover).into())
    };
    document.layer(id, title, about, move |scene| make(&scene.town)).overlay(0.5).group(COVER)
}

fn work_areas(Scene { town, reaches, .. }: &Scene) -> LayerData {
    let (size, mut marks) = (town.cells.size(), Vec::new());
    let mut workplaces = Grid::filled(size, 0);
    for reach in reaches.iter().filter(|reach| reach.cover.is_none()) {
        reach.cells(size).for_each(|cell| workplaces[cell] += 1);
        let (x, y) = reach.plot.centre();
        let centre = MapPoint::new(x as f32 + 0.5, y as f32 + 0.5);
        marks.push(Mark::Circle { centre, radius: reach.radius as f32 + 0.5, colour: Colour::WHITE });
    }
    counts(town, Ramp::Viridis, "workplaces", |cell| workplaces[cell]).marks(marks)
}

fn stale(Scene { town, .. }: &Scene) -> LayerData {
    LayerData::from_fn(
        town.cells.size(),
        |cell| is_stale(town, cell),
        Scale::flag("Stale", palette::NO, None),
    )
}

fn people(Scene { town, people_at, .. }: &Scene) -> LayerData {
    let mut cells: Vec<Cell> = people_at.keys().copied().collect();
    cells.sort_unstable();
    let mark = |cell| Mark::Point { cell, glyph: Glyph::Dot, colour: looks::PERSON, name: String::new() };
    counts(town, Ramp::Greys, "people", |cell| people_at.get(&cell).map_or(0, |people| people.len() as i32))
        .drawing(Drawing::MarksOnly)
        .marks(cells.into_iter().map(mark).collect())
}

fn buildings(Scene { town, .. }: &Scene) -> LayerData {
    let mark = |(building, plot): (&Entity, Plot)| {
        let (name, family, icon) = looks::building_look(&building.template);
        Some(Mark::Building { footprint: claimed(town, building, plot)?, family, icon, name, planned: false })
    };
    by_template(town, |cell| town.claim(cell), looks::building)
        .drawing(Drawing::MarksOnly)
        .marks(town.buildings().filter_map(mark).collect())
}

/// The plot without the strips of road along its sides.
fn claimed(town: &Town, building: &Entity, plot: Plot) -> Option<CellRect> {
    let plot = plot.cells(town.cells.size())?;
    let own = plot.cells().filter(|&cell| town.cells[cell].claim == Some(building.id));
    let corners = own.map(|cell| (cell, cell)).reduce(|(low, high), (cell, _)| {
        (Cell::new(low.x.min(cell.x), low.y), Cell::new(high.x.max(cell.x), cell.y))
    });
    Some(corners.map_or(plot, |(low, high)| CellRect::new(low, high.x - low.x + 1, high.y - low.y + 1)))
}

fn resources(Scene { town, .. }: &Scene) -> LayerData {
    by_template(
        town,
        |cell| town.occupant(cell).filter(|occupant| occupant.growth.is_some()),
        looks::resource,
    )
}

/// A layer with a category for each template that occurs, in the order of their keys.
fn by_template<'a>(
    town: &Town,
    entity_at: impl Fn(Cell) -> Option<&'a Entity>,
    look: fn(&Name) -> Category,
) -> LayerData {
    let templates = Grid::from_fn(town.cells.size(), |cell| entity_at(cell).map(|entity| &entity.template));
    let mut looks = HashMap::new();
    for &template in templates.values().iter().flatten() {
        looks.entry(template).or_insert_with(|| look(template));
    }
    let mut by_key = BTreeMap::<&str, &Category>::new();
    for category in looks.values().filter(|category| category.key != "none") {
        let kept = by_key.entry(&category.key).or_insert(category);
        *kept = std::cmp::min_by_key(*kept, category, |category| &category.label);
    }
    let keys: Vec<&str> = by_key.keys().copied().collect();
    let value = |cell| {
        let found = templates[cell].and_then(|template| keys.binary_search(&&*looks[template].key).ok());
        found.map_or(0, |index| index as u32 + 1)
    };
    let categories =
        [Category::new("none", Colour::CLEAR)].into_iter().chain(by_key.values().map(|&kept| kept.clone()));
    LayerData::from_fn(templates.size(), value, categories.collect::<Vec<_>>())
}
