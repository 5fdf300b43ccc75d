//! An open map, with everything that can be shown of it.

use std::path::PathBuf;
use std::sync::Arc;

use super::lazy::Lazy;
use super::{
    Action, Diagnostic, Editable, Explanation, Fact, Finding, Layer, Moment, Output, Place, Progress,
    Regions, Role, Setting, Sight, Table, Tool, Value, View, WorldId,
};
use crate::error::{Error, Result};
use crate::grid::{Cell, CellRect, Geometry, Grid};
use crate::input::Stamps;

type PerCell<T> = Arc<dyn Fn(Cell) -> T + Send + Sync>;

/// One source under one set of settings. It never changes: other settings make another document.
pub struct Document {
    /// The id that `info` prints.
    pub game: &'static str,
    /// The game's name, for people.
    pub game_title: &'static str,
    /// What this map is, in a few words: "Romans, 3000 BC".
    pub title: String,
    pub geometry: Geometry,
    /// If the loader gives none, the source stands for it.
    pub world: WorldId,
    /// Set for a save of a game in progress.
    pub moment: Option<Moment>,
    /// The part of the map that it opens on; with none, all of it.
    pub subject: Option<CellRect>,
    /// The most asked first; the map opens with that one.
    pub views: Vec<View>,
    pub facts: Vec<Fact>,
    pub layers: Vec<Layer>,
    pub tables: Vec<Table>,
    pub tools: Vec<Tool>,
    /// A loader adds only those that this file refines (its own choices, its own default); the rest
    /// of the game's settings are filled in after it.
    pub settings: Vec<Setting>,
    pub diagnostics: Vec<Diagnostic>,
    /// Limits on how far to trust the map. They stand above it and go into exports, so keep them short.
    pub notices: Vec<String>,
    pub actions: Vec<Action>,
    /// The file that `write` and [`Effect::Write`](super::Effect::Write) save.
    pub output: Option<Output>,
    pub regions: Option<Arc<Regions>>,
    /// Why the window should ask before it shows this map.
    pub spoiler: Option<&'static str>,
    /// What its player has explored, whether or not the rest is hidden.
    pub sight: Option<Sight>,
    /// Set once the rest is hidden; filled in after the loader.
    pub explored: Option<Arc<Grid<bool>>>,
    /// The files that were read or looked for; filled in after the loader.
    pub files: Vec<PathBuf>,
    /// Those files and the folders that were listed, as they were; filled in after the loader.
    pub stamps: Arc<Stamps>,
    /// The cells that what-if edits name; filled in after the loader.
    pub edited: Vec<Cell>,
    pub(super) explain: PerCell<Explanation>,
    pub(super) editables: PerCell<Vec<Editable>>,
    pub(super) findings: Lazy<Vec<Finding>>,
    pub(super) places: Lazy<Vec<Place>>,
    review: Lazy<Review>,
}

/// Facts and diagnostics that take too long to keep the picture waiting, such as a checker's.
#[derive(Clone, Debug, Default)]
pub struct Review {
    pub facts: Vec<Fact>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Document {
    /// `explain` runs whenever the pointer enters a cell, so it must be quick.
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
            world: WorldId::default(),
            moment: None,
            subject: None,
            views: Vec::new(),
            facts: Vec::new(),
            layers: Vec::new(),
            tables: Vec::new(),
            tools: Vec::new(),
            settings: Vec::new(),
            diagnostics: Vec::new(),
            notices: Vec::new(),
            actions: Vec::new(),
            output: None,
            regions: None,
            spoiler: None,
            sight: None,
            explored: None,
            files: Vec::new(),
            stamps: Arc::default(),
            edited: Vec::new(),
            explain: Arc::new(explain),
            editables: Arc::new(|_| Vec::new()),
            findings: Lazy::default(),
            places: Lazy::default(),
            review: Lazy::default(),
        }
    }

    pub fn add_fact(&mut self, id: &'static str, title: &'static str, value: impl Into<Value>) {
        self.facts.push(Fact::new(id, title, value));
    }

    /// Says what can be changed at each cell.
    pub fn allow_edits(&mut self, editables: impl Fn(Cell) -> Vec<Editable> + Send + Sync + 'static) {
        self.editables = Arc::new(editables);
    }

    /// Three to five sentences, worked out after the picture is up.
    pub fn set_findings(&mut self, make: impl Fn(&Progress) -> Result<Vec<Finding>> + Send + Sync + 'static) {
        self.findings = Lazy::new(make);
    }

    pub fn set_places(&mut self, make: impl Fn() -> Vec<Place> + Send + Sync + 'static) {
        self.places = Lazy::new(move |_| Ok(make()));
    }

    pub fn set_review(&mut self, make: impl Fn(&Progress) -> Result<Review> + Send + Sync + 'static) {
        self.review = Lazy::new(make);
    }

    pub fn explain(&self, cell: Cell) -> Explanation {
        (self.explain)(cell)
    }

    pub fn editables(&self, cell: Cell) -> Vec<Editable> {
        (self.editables)(cell)
    }

    pub fn findings(&self, progress: &Progress) -> Result<Arc<Vec<Finding>>> {
        self.findings.get(progress)
    }

    pub fn places(&self, progress: &Progress) -> Result<Arc<Vec<Place>>> {
        self.places.get(progress)
    }

    /// What is still to be added to `facts` and `diagnostics`.
    pub fn review(&self, progress: &Progress) -> Result<Arc<Review>> {
        self.review.get(progress)
    }

    /// The document with its review added, for a caller that can wait for it.
    pub fn reviewed(mut self, progress: &Progress) -> Result<Self> {
        let review = Arc::unwrap_or_clone(std::mem::take(&mut self.review).get(progress)?);
        self.facts.extend(review.facts);
        self.diagnostics.extend(review.diagnostics);
        Ok(self)
    }

    pub fn layer(&self, id: &str) -> Result<&Layer> {
        let found = self.layers.iter().find(|layer| layer.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| Error::unknown("layer", id, self.layers.iter().map(|layer| &layer.id)))
    }

    pub fn table(&self, id: &str) -> Result<&Table> {
        let found = self.tables.iter().find(|table| table.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| Error::unknown("table", id, self.tables.iter().map(|table| table.id)))
    }

    pub fn view(&self, id: &str) -> Result<&View> {
        let found = self.views.iter().find(|view| view.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| Error::unknown("view", id, self.views.iter().map(|view| view.id)))
    }

    pub fn tool(&self, id: &str) -> Option<&Tool> {
        self.tools.iter().find(|tool| tool.id == id)
    }

    /// The base layer that the map opens with.
    pub fn default_base(&self) -> Option<&Layer> {
        self.layers.iter().filter(|layer| layer.role == Role::Base).min_by_key(|layer| !layer.shown)
    }

    /// Leaves out of each view the layers and the table that this document lacks.
    pub fn trim_views(&mut self) {
        let mut views = std::mem::take(&mut self.views);
        for view in &mut views {
            view.layers.retain(|id| self.layer(id).is_ok());
            view.table = view.table.filter(|id| self.table(id).is_ok());
        }
        // A view without its answer has nothing to say.
        views.retain(|view| view.answer.as_ref().is_none_or(|id| view.layers.contains(id)));
        self.views = views;
    }
}

impl Progress {
    /// Offers an unfinished map, which is made only if somebody is looking.
    pub fn preview(&self, make: impl FnOnce() -> Document) {
        self.offer_preview(|| Box::new(make()));
    }

    pub fn take_preview(&self) -> Option<Document> {
        self.take_any_preview()?.downcast().ok().map(|preview| *preview)
    }
}
