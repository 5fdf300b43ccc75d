//! The layers that draw the buildings.

use std::collections::BTreeSet;

use super::building_names::{self, Purpose};
use super::layers::per_tile;
use super::{palette, words};
use crate::document::{Category, Colour, Drawing, LayerData, Numbers, Ramp};
use crate::games::citybuilder::city::{Building, City};
use crate::games::citybuilder::rules::footprint;
use crate::input::Keyed;

/// A layer of categories for the buildings, and `none` for other tiles.
fn by_building(city: &City, mut categories: Vec<Category>, index: impl Fn(&Building) -> usize) -> LayerData {
    let none = categories.len();
    categories.push(Category::new("none", Colour::CLEAR));
    per_tile(city, |cell| city.building_at(cell).map_or(none, &index) as i64, categories)
}

pub fn by_use(city: &City) -> LayerData {
    let categories = Purpose::ALL.iter().map(|&it| Category::new(it.key(), palette::purpose(it))).collect();
    by_building(city, categories, |building| building_names::purpose(city.game(), building.kind).index())
}

/// Every name of the game is a category, so that a query may ask for one that this city lacks.
pub fn by_name(city: &City) -> LayerData {
    let kinds = building_names::named(city.game()).chain(city.buildings.iter().map(|building| building.kind));
    let key = |kind| building_names::key(city.game(), kind);
    let keys = Vec::from_iter(kinds.map(key).collect::<BTreeSet<_>>());
    let categories = keys
        .iter()
        .enumerate()
        .map(|(index, key)| Category::new(key, Colour::distinct(index)).label(words::building(key)));
    by_building(city, categories.collect(), |building| keys.binary_search(&key(building.kind)).unwrap_or(0))
}

/// The element of each footprint's top left tile; 0 where there is no footprint.
pub fn footprints(city: &City) -> LayerData {
    let bounds = city.bounds();
    let corner = |cell| footprint::corner(city, cell).and_then(|corner| bounds.cell(corner));
    let element = |cell| corner(cell).map_or(0, |corner| bounds.shape.element(corner));
    per_tile(city, element, Numbers::new(Ramp::Distinct).blank(0))
        .drawing(Drawing::Outline(palette::FOOTPRINT))
}
