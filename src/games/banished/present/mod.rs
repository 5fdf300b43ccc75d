//! Generated maps and saves as documents, and the colours, layers and words that they share.

pub mod generated;
mod ground;
mod palette;
pub mod saved;

use crate::document::{Category, LayerData, Scale, Values};
use crate::grid::{Cell, Geometry, Grid, Metric, Size};
use crate::input::Keyed;

/// The game shows no coordinates, so ours are those of a dump: north first, as in its Map window.
fn geometry(size: Size) -> Geometry {
    Geometry { metric: Metric::Straight, ..Geometry::new(size, "cell") }
}

/// Works out each cell once, so that drawing is a look-up.
fn per_cell<V>(size: Size, value: impl FnMut(Cell) -> V, scale: impl Into<Scale>) -> LayerData
where
    V: Into<i64> + Copy + Send + Sync + 'static,
{
    let grid = Grid::from_fn(size, value);
    LayerData::new(Values::of_cells(move |cell| grid[cell]), scale)
}

/// A layer of an enum's values.
fn keyed<K: Keyed>(size: Size, value: impl Fn(Cell) -> K, category: impl Fn(K) -> Category) -> LayerData {
    let categories: Vec<Category> = K::ALL.iter().copied().map(category).collect();
    per_cell(size, |cell| value(cell).index() as u8, categories)
}
