//! An open map, with everything that can be shown of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Action, Diagnostic, Editable, Explanation, Fact, Layer, Regions, Role, Setting, Table, Value};
use crate::error::{Error, Result};
use crate::grid::{Cell, Geometry};

type PerCell<T> = Box<dyn Fn(Cell) -> T + Send + Sync>;

/// One source under one set of settings. It never changes: other settings make another document.
pub struct Document {
    /// The id that `info` prints.
    pub game: &'static str,
    /// The game's name, for people.
    pub game_title: &'static str,
    /// What this map is, in a few words: "Romans, 3000 BC".
    pub title: String,
    pub geometry: Geometry,
    pub facts: Vec<Fact>,
    pub layers: Vec<Layer>,
    pub tables: Vec<Table>,
    /// A loader adds only those that this file refines (its own choices, its own default); the rest
    /// of the game's settings are filled in after it.
    pub settings: Vec<Setting>,
    pub diagnostics: Vec<Diagnostic>,
    /// Limits on how far to trust the map. They stand above it and go into exports, so keep them short.
    pub notices: Vec<String>,
    pub actions: Vec<Action>,
    pub regions: Option<Arc<Regions>>,
    /// Why the window should ask before it shows this map.
    pub spoiler: Option<&'static str>,
    /// The files that were read or looked for; filled in after the loader.
    pub files: Vec<PathBuf>,
    /// The cells that what-if edits name; filled in after the loader.
    pub edited: Vec<Cell>,
    explain: PerCell<Explanation>,
    editables: PerCell<Vec<Editable>>,
}

impl Document {
    /// `explain` runs on the window's thread whenever the pointer enters a cell, so it must be quick.
    pub fn new(
        game: &'static str,
        game_title: &'static str,
        title: impl Into<String>,
        geometry: Geometry,
        explain: impl Fn(Cell) -> Explanation + Send + Sync + 'static,
    ) -> Self {
        Self {
            game,
            game_title,
            title: title.into(),
            geometry,
            facts: Vec::new(),
            layers: Vec::new(),
            tables: Vec::new(),
            settings: Vec::new(),
            diagnostics: Vec::new(),
            notices: Vec::new(),
            actions: Vec::new(),
            regions: None,
            spoiler: None,
            files: Vec::new(),
            edited: Vec::new(),
            explain: Box::new(explain),
            editables: Box::new(|_| Vec::new()),
        }
    }

    pub fn add_fact(&mut self, id: &'static str, title: &'static str, value: impl Into<Value>) {
        self.facts.push(Fact { id, title, value: value.into() });
    }

    /// Says what can be changed at each cell.
    pub fn allow_edits(&mut self, editables: impl Fn(Cell) -> Vec<Editable> + Send + Sync + 'static) {
        self.editables = Box::new(editables);
    }

    pub fn explain(&self, cell: Cell) -> Explanation {
        (self.explain)(cell)
    }

    pub fn editables(&self, cell: Cell) -> Vec<Editable> {
        (self.editables)(cell)
    }

    pub fn layer(&self, id: &str) -> Result<&Layer> {
        let found = self.layers.iter().find(|layer| layer.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| Error::unknown("layer", id, self.layers.iter().map(|layer| &layer.id)))
    }

    pub fn table(&self, id: &str) -> Result<&Table> {
        let found = self.tables.iter().find(|table| table.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| Error::unknown("table", id, self.tables.iter().map(|table| table.id)))
    }

    /// The base layer that the map opens with.
    pub fn default_base(&self) -> Option<&Layer> {
        self.layers.iter().filter(|layer| layer.role == Role::Base).min_by_key(|layer| !layer.shown)
    }
}
