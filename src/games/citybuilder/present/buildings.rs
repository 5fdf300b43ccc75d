//! The buildings on the map.

use std::collections::{BTreeMap, BTreeSet};

use super::ids::{BUILDING, BUILDING_FAMILY, BUILDING_PLAIN, BUILDING_USE, FOOTPRINTS, TERRAIN};
use super::model::{DETAILS, Model, overlay};
use super::{edits, icons, palette, words};
use crate::document::words::counted;
use crate::document::{
    Builder, Category, Colour, Drawing, Explanation, Family, Icon, LayerData, Mark, Numbers, Ramp, Scale,
};
use crate::games::citybuilder::catalogue::{Catalogue, Purpose, VACANT_LOT};
use crate::games::citybuilder::city::{Building, BuildingType, City};
use crate::games::citybuilder::rules::effects::{Effect, Effects};
use crate::games::citybuilder::rules::footprint;
use crate::games::citybuilder::rules::terrain::Terrain;
use crate::grid::{Cell, CellRect, Grid};
use crate::input::Keyed;

/// Pharaoh keeps a record for every four tiles of a pyramid.
const PYRAMID_PIECE: &str = "pyramid-piece";

const FAMILIES: [Family; 14] = [
    Family::House(50),
    Family::Water,
    Family::Safety,
    Family::Health,
    Family::Education,
    Family::Entertainment,
    Family::Religion,
    Family::Government,
    Family::Ornament,
    Family::Trade,
    Family::Farming,
    Family::Industry,
    Family::Military,
    Family::Other,
];

pub fn add_layers(document: &mut Builder<Model>) {
    let model = document.model.clone();
    // A plan's first stroke should find these switched on.
    if model.has_buildings() || model.survey.known().play {
        let words = [BUILDING_FAMILY, "Buildings", "Each building, in the colour of its family."];
        overlay(document, words, by_family).shown = true;
        let words = [BUILDING_PLAIN, "Other buildings", "The buildings as a quiet ground for other layers."];
        overlay(document, words, plain).group = DETAILS;
    }
    if model.has_buildings() {
        let words = [BUILDING_USE, "Buildings by use", "Plain tiles, coloured by what each building is for."];
        overlay(document, words, by_use).group = DETAILS;
        let words = [BUILDING, "Buildings by name", "Each kind of building in a colour of its own."];
        overlay(document, words, by_name).group = DETAILS;
    }
    if model.city().edge.is_some() {
        let words = [FOOTPRINTS, "Footprints", "A line round each building and each large piece of terrain."];
        let layer = overlay(document, words, footprints);
        (layer.group, layer.opacity) = (DETAILS, 0.6);
    }
}

/// The building that a player sees on the tile. Some games give records to roads, walls and aqueducts too.
pub fn seen_at(city: &City, cell: Cell) -> Option<&Building> {
    city.building_at(cell).filter(|building| match Terrain::at(city, cell) {
        Terrain::Outside => false,
        Terrain::Wall => !matches!(&*Catalogue::of(city.origin).key(building.kind), "wall" | "palisade"),
        terrain => !terrain.is_line(),
    })
}

/// The building in a colour and with an icon that answer a layer's question.
pub fn mark(city: &City, building: &Building, colour: Colour, icon: Icon, name: String) -> Mark {
    let footprint = building.footprint().rect(city.bounds());
    Mark::Building { footprint, family: Family::Keyed(colour), icon, name, planned: false }
}

/// The place of a family in the legend and the palette.
pub fn family_index(family: Family) -> usize {
    FAMILIES.iter().position(|&it| it.name() == family.name()).unwrap_or(0)
}

/// The tiles of each building as rectangles. Its record will not do: many are not squares of their size.
fn rectangles(city: &City) -> Vec<(CellRect, &Building)> {
    let size = city.terrain.size();
    let mut left = Grid::from_fn(size, |cell| seen_at(city, cell));
    for office in city.warehouses() {
        let is_space =
            |&cell: &Cell| city.building_at(cell).is_some_and(|it| it.kind == BuildingType::WAREHOUSE_SPACE);
        office.yard().cells(city.bounds()).filter(is_space).for_each(|cell| left[cell] = Some(office));
    }
    let pieces = city.buildings.iter().filter(|it| Catalogue::of(city.origin).key(it.kind) == PYRAMID_PIECE);
    for parts in [Vec::from_iter(edits::hippodrome(city)), Vec::from_iter(pieces)] {
        for cell in parts.iter().flat_map(|part| part.footprint().cells(city.bounds())) {
            left[cell] = left[cell].and(parts.first().copied());
        }
    }
    let mut found = Vec::new();
    for corner in size.cells() {
        let Some(building) = left[corner] else { continue };
        let is_own = |x, y| left[Cell::new(x, y)].is_some_and(|other| other.id == building.id);
        let width = (corner.x..size.width).take_while(|&x| is_own(x, corner.y)).count() as u32;
        let rows =
            (corner.y..size.height).take_while(|&y| (corner.x..corner.x + width).all(|x| is_own(x, y)));
        let rect = CellRect::new(corner, width, rows.count() as u32);
        rect.cells().for_each(|cell| left[cell] = None);
        found.push((rect, building));
    }
    found
}

/// Each building's mark in its own family.
fn marks(city: &City) -> Vec<Mark> {
    let mut looks = BTreeMap::new();
    let mark = |(footprint, building): (CellRect, &Building)| {
        let key = Catalogue::of(city.origin).key_of(building);
        let whole = if key == PYRAMID_PIECE { "pyramid" } else { &key };
        let look = || (icons::of_building(city.origin, building), words::of_key(whole));
        let ((family, icon), name) = looks.entry(key.clone()).or_insert_with(look).clone();
        Mark::Building { footprint, family, icon, name, planned: building.is_planned }
    };
    rectangles(city).into_iter().map(mark).collect()
}

fn by_family(model: &Model) -> LayerData {
    let marks = marks(model.city());
    let mut families = Grid::filled(model.city().terrain.size(), None);
    for mark in &marks {
        if let &Mark::Building { footprint, family, .. } = mark {
            let index = Some(family_index(family));
            footprint.cells().for_each(|cell| families[cell] = index);
        }
    }
    let category = |(index, family): (usize, Family)| {
        Category::new(family.name().to_lowercase(), Colour::distinct(index))
    };
    let categories = FAMILIES.into_iter().enumerate().map(category).collect();
    model.some_tiles(categories, |cell| families[cell]).drawing(Drawing::MarksOnly).marks(marks)
}

fn plain(model: &Model) -> LayerData {
    let mut marks = marks(model.city());
    for mark in &mut marks {
        if let Mark::Building { family, name, .. } = mark {
            // The answers are drawn over the houses, and would cover only a part of a name.
            if matches!(family, Family::House(_)) {
                name.clear();
            }
            *family = Family::Keyed(palette::PLAIN);
        }
    }
    let scale = Scale::flag("Building", palette::PLAIN, None);
    model
        .per_tile(|cell| seen_at(model.city(), cell).is_some(), scale)
        .drawing(Drawing::MarksOnly)
        .marks(marks)
}

fn by_use(model: &Model) -> LayerData {
    let (city, catalogue) = (model.city(), Catalogue::of(model.city().origin));
    let categories = Purpose::ALL.iter().map(|&it| Category::new(it.key(), palette::purpose(it))).collect();
    model.some_tiles(categories, |cell| Some(catalogue.purpose(city.building_at(cell)?.kind).index()))
}

/// Every name of the game is a category, so that a query may ask for one that this city lacks.
fn by_name(model: &Model) -> LayerData {
    let (city, catalogue) = (model.city(), Catalogue::of(model.city().origin));
    let named = catalogue.types().map(|kind| catalogue.key(kind)).chain([VACANT_LOT.into()]);
    let own = city.buildings.iter().map(|building| catalogue.key_of(building));
    let keys = Vec::from_iter(named.chain(own).collect::<BTreeSet<_>>());
    let category = |index: usize| {
        Category::new(keys[index].clone(), Colour::distinct(index)).label(words::of_key(&keys[index]))
    };
    model.some_tiles((0..keys.len()).map(category).collect(), |cell| {
        keys.binary_search(&catalogue.key_of(city.building_at(cell)?)).ok()
    })
}

/// The element of each footprint's top left tile; 0 where there is no footprint.
fn footprints(model: &Model) -> LayerData {
    let (city, bounds) = (model.city(), model.city().bounds());
    let corner = |cell| footprint::corner(city, cell).and_then(|corner| bounds.cell(corner));
    let element = |cell| corner(cell).map_or(0, |corner| bounds.shape.element(corner));
    model
        .per_tile(element, Numbers::new(Ramp::Distinct).blank(0))
        .drawing(Drawing::Outline(palette::FOOTPRINT))
}

/// "Desirability +14 beside it, felt for 5 tiles".
pub fn effect(effect: Option<Effect>) -> String {
    effect.map_or("No effect on desirability".into(), |effect| {
        format!("Desirability {:+} beside it, felt for {}", effect.in_ring(1), counted(effect.range, "tile"))
    })
}

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let city = model.city();
    let Some(building) = seen_at(city, cell) else { return };
    let (building, footprint) = edits::whole(city, building);
    let (family, icon) = icons::of_building(city.origin, building);
    let section = explanation.section("Building").about(&[
        TERRAIN,
        BUILDING_FAMILY,
        BUILDING_PLAIN,
        BUILDING,
        BUILDING_USE,
    ]);
    let size = format!("{0} × {0}", footprint.size);
    let residents = match (family, building.household.population) {
        (Family::House(_), people @ 1..) => format!(", {}", counted(people, "resident")),
        _ => String::new(),
    };
    let planned = if building.is_planned { ", planned" } else { "" };
    let is_known = model.survey.known().desirability && building.is_in_use();
    let reason = if is_known { effect(Effects::of(city).of_building(building)) } else { String::new() };
    section.verdict(format!("{}, {size}{residents}{planned}", family.name()), reason);
    let row = section.fact(words::building(city, building), size).icon(icon);
    row.detail(if building.merged { "four houses merged" } else { "" });
}
