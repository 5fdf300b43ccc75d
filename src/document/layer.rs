//! One way of looking at the map.

use std::sync::{Arc, OnceLock};

use super::lazy::Lazy;
use super::{Border, Category, Colour, Mark, Progress, RegionId, Regions, Scale, Tally, Value, Values};
use crate::error::Result;
use crate::grid::{Cell, Grid, Size};
use crate::input::Keyed;

/// How a layer is offered in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Covers the map; one is shown at a time, under the overlays.
    Base,
    /// Lets the base show through. Overlays are drawn in the document's order.
    Overlay,
}

pub struct Layer {
    pub id: String,
    pub title: String,
    /// One sentence on what the layer shows.
    pub about: String,
    pub role: Role,
    /// The heading under which the window folds the layer away; none for the main layers.
    pub group: Option<&'static str>,
    /// Whether the layer is shown when the map opens.
    pub shown: bool,
    /// Whether its legend is among the first, even where it is not the answer.
    pub featured: bool,
    pub opacity: f32,
    pub(super) data: Lazy<LayerData>,
}

impl Layer {
    /// A base layer, whose data is made when first asked for.
    pub fn new(
        id: impl Into<String>,
        title: impl Into<String>,
        about: impl Into<String>,
        make: impl Fn() -> LayerData + Send + Sync + 'static,
    ) -> Self {
        Self::slow(id, title, about, move |_| Ok(make()))
    }

    /// As [`Self::new`], for data that takes long enough to report progress and be cancelled.
    pub fn slow(
        id: impl Into<String>,
        title: impl Into<String>,
        about: impl Into<String>,
        make: impl Fn(&Progress) -> Result<LayerData> + Send + Sync + 'static,
    ) -> Self {
        let (id, title, about, data) = (id.into(), title.into(), about.into(), Lazy::new(make));
        Self {
            id,
            title,
            about,
            role: Role::Base,
            group: None,
            shown: false,
            featured: false,
            opacity: 1.0,
            data,
        }
    }

    pub fn overlay(self, opacity: f32) -> Self {
        Self { role: Role::Overlay, opacity, ..self }
    }

    pub fn group(self, heading: &'static str) -> Self {
        Self { group: Some(heading), ..self }
    }

    pub fn shown(self, shown: bool) -> Self {
        Self { shown, ..self }
    }

    pub fn featured(self) -> Self {
        Self { featured: true, ..self }
    }

    pub fn data(&self, progress: &Progress) -> Result<Arc<LayerData>> {
        self.data.get(progress)
    }
}

/// How a layer's values are painted.
#[derive(Clone)]
pub enum Drawing {
    /// Each cell in the colour, or with the symbol, that the scale gives its value.
    Fill,
    /// Each cell in a colour of its own, whatever its value: a picture.
    Tint(Values),
    /// A line wherever neighbouring cells differ in value.
    Outline(Colour),
    /// A border wherever neighbouring cells differ in value.
    Borders(Border),
    /// Each category's land in a light tint of its colour, with a crisp border in the same.
    Territory,
    /// Few cells have a value, and a high one is good: a heat map from afar, numbered badges close up.
    Scores,
    /// Every cell has a value: a tint that is clear at zero.
    Field,
    /// The values are heights, which shade what lies beneath. `per_cell` of them make a rise of one
    /// cell's width. Below `water`, if there is any, they are depths.
    Heights { per_cell: f32, water: Option<i64> },
    /// Only the layer's marks; the values still serve dumps, queries and the legend.
    MarksOnly,
}

/// A layer's contents.
pub struct LayerData {
    pub values: Values,
    pub scale: Scale,
    pub drawing: Drawing,
    pub marks: Vec<Mark>,
    /// Of scores: the game's own order of the best cells, which settles ties.
    pub ranking: Vec<Cell>,
    /// Of a field: it lies only between the buildings, which therefore keep their colours.
    pub is_faint: bool,
    tally: OnceLock<Tally>,
}

impl LayerData {
    pub fn new(values: Values, scale: impl Into<Scale>) -> Self {
        Self {
            values,
            scale: scale.into(),
            drawing: Drawing::Fill,
            marks: Vec::new(),
            ranking: Vec::new(),
            is_faint: false,
            tally: OnceLock::new(),
        }
    }

    /// Works out each cell once, so that drawing is a look-up.
    pub fn from_fn<V: Into<i64>>(size: Size, value: impl Fn(Cell) -> V, scale: impl Into<Scale>) -> Self {
        Self::from_some(size, |cell| Some(value(cell)), scale)
    }

    /// As [`Self::from_fn`], where some cells have no value.
    pub fn from_some<V: Into<i64>>(
        size: Size,
        value: impl Fn(Cell) -> Option<V>,
        scale: impl Into<Scale>,
    ) -> Self {
        let grid = Grid::from_fn(size, |cell| value(cell).map_or(super::EMPTY, Into::into));
        Self::new(Values::of_cells(move |cell| grid[cell]), scale)
    }

    /// A layer of an enum's values.
    pub fn keyed<K: Keyed>(size: Size, value: impl Fn(Cell) -> K, category: impl Fn(K) -> Category) -> Self {
        let categories: Vec<Category> = K::ALL.iter().copied().map(category).collect();
        Self::from_fn(size, |cell| value(cell).index() as i64, categories)
    }

    pub fn drawing(self, drawing: Drawing) -> Self {
        Self { drawing, ..self }
    }

    pub fn tint(self, colour: impl Fn(Cell) -> Colour + Send + Sync + 'static) -> Self {
        self.drawing(Drawing::Tint(Values::of_cells(move |cell| colour(cell).pack())))
    }

    pub fn tint_regions(self, regions: &Arc<Regions>, colour: impl Fn(RegionId) -> Colour) -> Self {
        self.drawing(Drawing::Tint(Values::of_regions(regions, |id| Some(colour(id).pack()))))
    }

    pub fn marks(self, marks: Vec<Mark>) -> Self {
        Self { marks, ..self }
    }

    pub fn ranking(self, ranking: Vec<Cell>) -> Self {
        Self { ranking, ..self }
    }

    pub fn faint(self) -> Self {
        Self { is_faint: true, ..self }
    }

    /// What a dump prints for the cell, as a number wherever it is one.
    pub fn value_at(&self, cell: Cell) -> Value {
        let Some(value) = self.values.get(cell) else { return Value::Empty };
        match self.scale.category(value) {
            Some(category) => {
                category.key.parse().map_or_else(|_| category.key.as_str().into(), Value::Integer)
            }
            None => value.into(),
        }
    }

    /// How often each value occurs on a map of this size.
    pub fn tally(&self, size: Size) -> &Tally {
        // Counted outside `get_or_init`, whose lock must not be held across rayon's work stealing.
        self.tally.get().unwrap_or_else(|| {
            let tally = self.values.tally(size);
            self.tally.get_or_init(|| tally)
        })
    }
}
