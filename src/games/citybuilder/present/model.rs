//! What a document is made from, and the ways of adding to it that all its parts share.

use std::sync::Arc;

use crate::document::{Builder, Category, Colour, Layer, LayerData, Scale};
use crate::games::citybuilder::city::{Building, City};
use crate::games::citybuilder::rules::survey::Survey;
use crate::games::citybuilder::settings::Options;
use crate::grid::Cell;

// The headings under which layers are folded away.
pub const DETAILS: Option<&str> = Some("More detail");
pub const STORED: Option<&str> = Some("Grids as stored");

#[derive(Clone)]
pub struct Model {
    pub survey: Arc<Survey>,
    pub options: Options,
}

impl Model {
    pub fn city(&self) -> &City {
        &self.survey.city
    }

    /// A scenario has none until it has a plan.
    pub fn has_buildings(&self) -> bool {
        self.city().building_ids.is_some()
    }

    /// The building's top left cell.
    pub fn cell_of(&self, building: &Building) -> Option<Cell> {
        self.city().bounds().cell(building.at)
    }

    pub fn cells_of(&self, building: &Building) -> impl Iterator<Item = Cell> + use<> {
        building.footprint().cells(self.city().bounds())
    }

    pub fn per_tile<V: Into<i64>>(&self, value: impl Fn(Cell) -> V, scale: impl Into<Scale>) -> LayerData {
        LayerData::from_fn(self.city().terrain.size(), value, scale)
    }

    /// A layer of these categories, with `none` for the tiles that have no index.
    pub fn some_tiles(
        &self,
        mut categories: Vec<Category>,
        index: impl Fn(Cell) -> Option<usize>,
    ) -> LayerData {
        let none = categories.len();
        categories.push(Category::new("none", Colour::CLEAR));
        self.per_tile(|cell| index(cell).unwrap_or(none) as i64, categories)
    }
}

/// Adds an overlay, above those added so far, and returns it for adjusting.
pub fn overlay<'a>(
    document: &'a mut Builder<Model>,
    [id, title, about]: [&str; 3],
    make: impl Fn(&Model) -> LayerData + Send + Sync + 'static,
) -> &'a mut Layer {
    let layer = document.layer(id, title, about, move |model| make(model)).overlay(1.0);
    document.layers.push_mut(layer)
}
