//! The layers of a save.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::{Scene, looks};
use crate::document::{Category, Colour, Drawing, Glyph, Layer, LayerData, Mark, Numbers, Ramp, Scale};
use crate::games::banished::name::Name;
use crate::games::banished::present::ground::{self, CELL_TYPE, GROUND, RESOURCE};
use crate::games::banished::present::{keyed, palette, per_cell};
use crate::games::banished::rules::town::site::{is_stale, site};
use crate::games::banished::rules::town::{cover, deer};
use crate::games::banished::town::{Cover, Entity, Town};
use crate::grid::{Cell, Grid, MapPoint};
use crate::input::Keyed;

pub const NATURAL_TYPE: &str = "natural-type";
pub const STALE: &str = "stale";
pub const REGION: &str = "region";
pub const HAPPINESS: &str = "happiness";
pub const DEER: &str = "deer";
pub const WORK_AREAS: &str = "work-areas";

const COVER: &str = "Buildings in reach";

pub fn all(scene: &Arc<Scene>) -> Vec<Layer> {
    let layer = |id, title, about, make: fn(&Scene) -> LayerData| {
        let scene = scene.clone();
        Layer::new(id, title, about, move || make(&scene))
    };
    let town = &scene.town;
    let mut layers = vec![
        ground::relief_layer(&town.heights).shown(true),
        layer("site", "Can I build here?", "Whether a building can go on each cell, and if not, why.", sites),
        layer(CELL_TYPE, "Cell types", "The stored types, which the game obeys.", cell_types),
        layer(
            NATURAL_TYPE,
            "Types of today's ground",
            "What each cell would be with nothing on it.",
            |scene| ground::natural_types(&scene.town.heights),
        ),
    ];
    layers.extend(pictures(scene));
    layers.extend(ground::measure_layers(&town.heights));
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
    layers.extend(Cover::ALL.iter().map(|&cover| cover_layer(scene, cover)));
    layers.extend([
        layer("building", "Buildings", "The building, field or site that claims each cell.", buildings)
            .overlay(1.0)
            .shown(true),
        layer("road", "Roads", "Built and planned.", roads).overlay(1.0).shown(true),
        layer(RESOURCE, "Resources", "Stone, iron, trees, wild plants and crops.", resources)
            .overlay(1.0)
            .shown(true),
        layer(
            WORK_AREAS,
            "Work areas",
            "The circles of foresters, gatherers, herbalists and hunters.",
            work_areas,
        )
        .overlay(0.35),
        layer(STALE, "Stale types", "Cells whose stored type is not that of today's ground.", stale)
            .overlay(1.0),
        layer("people", "People", "How many stand on each cell.", people).overlay(1.0),
    ]);
    layers
}

/// The game's own two pictures of the map, where the save has them.
fn pictures(scene: &Arc<Scene>) -> impl Iterator<Item = Layer> {
    let (painted, drawn) = (scene.clone(), scene.clone());
    let surface = scene.town.surface.clone().map(|texels| {
        Layer::new(ground::SURFACE, "Surface image", ground::ABOUT_SURFACE, move || {
            ground::surface(&texels, &painted.town.heights)
        })
    });
    let minimap = scene.town.minimap.as_ref().map(|pixels| {
        let colours = Arc::new(pixels.map(|&pixel| Colour::hex(pixel)));
        let about = "The picture of the game's Map window. Values are the stored types.";
        Layer::new("minimap", "The game's map", about, move || {
            let colours = colours.clone();
            cell_types(&drawn).tint(move |cell| colours[cell])
        })
    });
    surface.into_iter().chain(minimap)
}

fn sites(Scene { town, .. }: &Scene) -> LayerData {
    keyed(town.cells.size(), |cell| site(town, cell), looks::site)
}

fn cell_types(Scene { town, .. }: &Scene) -> LayerData {
    keyed(town.cells.size(), |cell| town.cells[cell].kind, looks::cell_type)
}

fn roads(Scene { town, .. }: &Scene) -> LayerData {
    keyed(town.cells.size(), |cell| town.cells[cell].road, looks::road)
}

/// Amounts, with nothing drawn for 0.
fn counts(town: &Town, ramp: Ramp, count: impl FnMut(Cell) -> i32) -> LayerData {
    per_cell(town.cells.size(), count, Numbers::new(ramp).blank(0))
}

fn footprints(Scene { town, .. }: &Scene) -> LayerData {
    counts(town, Ramp::Inferno, |cell| town.cells[cell].footprints.into())
}

fn regions(Scene { town, .. }: &Scene) -> LayerData {
    counts(town, Ramp::Distinct, |cell| town.cells[cell].region.into())
}

fn happiness(Scene { town, .. }: &Scene) -> LayerData {
    let scale = Numbers::new(Ramp::Viridis).range(0, 5).blank(0);
    per_cell(town.cells.size(), |cell| cover::happiness(&town.cells[cell]), scale)
}

fn deer(Scene { town, .. }: &Scene) -> LayerData {
    counts(town, Ramp::Inferno, |cell| deer::herd_at(town, cell).map_or(0, |(herd, _)| herd.count))
}

fn cover_layer(scene: &Arc<Scene>, cover: Cover) -> Layer {
    let (scene, (id, title)) = (scene.clone(), looks::cover(cover));
    let make = move || counts(&scene.town, Ramp::Viridis, |cell| scene.town.cells[cell].cover(cover).into());
    Layer::new(id, title, format!("{title}: how many reach the cell, by the game's count."), make)
        .overlay(0.5)
        .group(COVER)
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
    counts(town, Ramp::Viridis, |cell| workplaces[cell]).marks(marks)
}

fn stale(Scene { town, .. }: &Scene) -> LayerData {
    per_cell(town.cells.size(), |cell| is_stale(town, cell), Scale::flag("Stale", palette::NO, None))
}

fn people(Scene { town, people_at, .. }: &Scene) -> LayerData {
    let mut cells: Vec<Cell> = people_at.keys().copied().collect();
    cells.sort_unstable();
    let mark = |cell| Mark::Point { cell, glyph: Glyph::Dot, colour: looks::PERSON, name: String::new() };
    counts(town, Ramp::Greys, |cell| people_at.get(&cell).map_or(0, |people| people.len() as i32))
        .drawing(Drawing::MarksOnly)
        .marks(cells.into_iter().map(mark).collect())
}

fn buildings(Scene { town, .. }: &Scene) -> LayerData {
    // Without outlines, a row of houses would be one blot.
    let outline = |[first, second, third, fourth]: [MapPoint; 4]| Mark::Path {
        points: vec![first, second, third, fourth, first],
        colour: looks::OUTLINE,
    };
    let plots = town.buildings().filter_map(|(_, plot)| plot.cells(town.cells.size()));
    by_template(town, |cell| town.claim(cell), looks::building)
        .marks(plots.map(|plot| outline(plot.corners())).collect())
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
    per_cell(templates.size(), value, categories.collect::<Vec<_>>())
}
