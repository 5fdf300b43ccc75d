//! The public library. Everything here must keep working in every later release, so it stays small.

use std::ffi::OsStr;
use std::sync::Arc;

use crate::document::{Document, LayerData, Progress, Rows, Settings, Value};
use crate::error::Result;
use crate::games;
use crate::grid::{Coord, Geometry};
use crate::input::Source;
use crate::query::Query;
use crate::render::{Export, ExportSize, Figure, LayerStack};
use crate::report::Markup;

/// An open map. Ids of facts, layers, tables and settings are those that `tilescope info` lists, and
/// coordinates are the game's own.
pub struct Map(Arc<Document>);

impl Map {
    /// Opens a file, a folder, a generator address or a demo, such as `demo:civ1`.
    pub fn open(source: impl AsRef<OsStr>) -> Result<Self> {
        Self::open_with(source, &[])
    }

    /// As [`Map::open`], with an id and a value for each setting to change.
    pub fn open_with(source: impl AsRef<OsStr>, settings: &[(&str, &str)]) -> Result<Self> {
        games::open(&Source::parse(source), &Settings::from_iter(settings.iter().copied()))
            .map(Arc::new)
            .map(Self)
    }

    /// The game's id, such as `civ1`.
    pub fn game(&self) -> &str {
        self.0.game
    }

    /// The number of columns; x runs from 0.
    pub fn width(&self) -> u32 {
        self.0.geometry.size.width
    }

    /// The number of rows; y runs from 0.
    pub fn height(&self) -> u32 {
        self.0.geometry.size.height
    }

    /// Each fact's id and value.
    pub fn facts(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.facts.iter().map(|fact| (fact.id, &fact.value))
    }

    /// Limits on how far to trust this map, and whatever was odd in its files, worded for people.
    pub fn caveats(&self) -> impl Iterator<Item = String> {
        self.0.notices.iter().cloned().chain(self.0.diagnostics.iter().map(ToString::to_string))
    }

    /// The ids that [`Map::layer`] takes.
    pub fn layer_ids(&self) -> impl Iterator<Item = &str> {
        self.0.layers.iter().map(|layer| layer.id.as_str())
    }

    /// The ids that [`Map::table`] takes.
    pub fn table_ids(&self) -> impl Iterator<Item = &str> {
        self.0.tables.iter().map(|table| table.id)
    }

    /// Works out a layer, or returns it at once if that has been done.
    pub fn layer(&self, id: &str) -> Result<Layer> {
        Ok(Layer { data: self.0.layer(id)?.data(&Progress::default())?, geometry: self.0.geometry.clone() })
    }

    /// Works out a table, or returns it at once if that has been done.
    pub fn table(&self, id: &str) -> Result<Table> {
        self.0.table(id)?.rows(&Progress::default()).map(Table)
    }

    /// The squares that meet a condition, with the columns of `tilescope find`.
    pub fn find(&self, condition: &str) -> Result<Table> {
        let query = Query { condition: condition.into(), rank: None, limit: None };
        let found = query.run(&self.0, &Progress::default()).map_err(|error| error.quoting(condition))?;
        Ok(Table(found.rows))
    }

    /// Why a square is what it is, as text for people. The wording may change between releases.
    pub fn explain(&self, x: i32, y: i32) -> Result<String> {
        let cell = self.0.geometry.cell(Coord { x, y })?;
        Ok(Markup::Plain.explanation(&self.0.explain(cell), &self.0.geometry.name_of(cell)))
    }

    /// A PNG file's bytes, with a title and legend and `scale` pixels along a square's side.
    /// With no `layers`, it has those that the window opens with.
    pub fn render_png(&self, layers: &[&str], scale: f32) -> Result<Vec<u8>> {
        let layers = layers.iter().map(|id| self.0.layer(id)).collect::<Result<Vec<_>>>()?;
        let figure = Figure { layers: LayerStack::of(&self.0, &layers), ..Figure::new(self.0.clone()) };
        Export { size: ExportSize::Scale(scale), ..Export::whole(figure) }.png(&Progress::default())
    }
}

/// A value for each square of a [`Map`].
#[derive(Clone)]
pub struct Layer {
    data: Arc<LayerData>,
    geometry: Geometry,
}

impl Layer {
    /// A whole number or a category's key; [`Value::Empty`] off the map, or where the layer has no value.
    pub fn get(&self, x: i32, y: i32) -> Value {
        self.geometry.cell(Coord { x, y }).map_or(Value::Empty, |cell| self.data.value_at(cell))
    }
}

/// Rows of values under named columns.
#[derive(Clone, Debug)]
pub struct Table(Arc<Rows>);

impl Table {
    /// The columns' ids. Later releases may add columns at the end.
    pub fn columns(&self) -> impl Iterator<Item = &str> {
        self.0.columns.iter().map(|column| column.id.as_str())
    }

    /// Each row, with a value for each column.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Value]> {
        self.0.rows.iter().map(|row| row.values.as_slice())
    }
}
