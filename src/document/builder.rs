//! Makes a document from functions of one shared model, so that a game need not clone it into closures.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use super::{
    Document, Editable, Explanation, Finding, Ghost, Layer, LayerData, Place, Progress, Rows, Stroke, Table,
};
use crate::error::Result;
use crate::grid::{Cell, Geometry};

/// It dereferences to the document, for the plain fields.
pub struct Builder<M> {
    pub model: Arc<M>,
    document: Document,
}

impl<M: Send + Sync + 'static> Builder<M> {
    pub fn new(
        model: impl Into<Arc<M>>,
        (game, game_title): (&'static str, &'static str),
        title: impl Into<String>,
        geometry: Geometry,
        explain: impl Fn(&M, Cell) -> Explanation + Send + Sync + 'static,
    ) -> Self {
        let model = model.into();
        let explained = model.clone();
        let document =
            Document::new(game, game_title, title, geometry, move |cell| explain(&explained, cell));
        Self { model, document }
    }

    /// A layer to finish and hand to [`Self::add_layer`].
    pub fn layer(
        &self,
        id: impl Into<String>,
        title: impl Into<String>,
        about: impl Into<String>,
        make: impl Fn(&Arc<M>) -> LayerData + Send + Sync + 'static,
    ) -> Layer {
        let model = self.model.clone();
        Layer::new(id, title, about, move || make(&model))
    }

    /// A table to finish and hand to [`Self::add_table`].
    pub fn table(
        &self,
        id: &'static str,
        title: &'static str,
        about: impl Into<String>,
        make: impl Fn(&M) -> Rows + Send + Sync + 'static,
    ) -> Table {
        let model = self.model.clone();
        Table::new(id, title, about, move || make(&model))
    }

    /// The function that [`Tool::new`](super::Tool::new) takes.
    pub fn ghost(&self, ghost: fn(&M, &Stroke) -> Ghost) -> impl Fn(&Stroke) -> Ghost + Send + Sync + use<M> {
        let model = self.model.clone();
        move |stroke| ghost(&model, stroke)
    }

    /// The function that slow layers, slow tables and tasks take.
    pub fn slowly<T>(
        &self,
        make: fn(&M, &Progress) -> Result<T>,
    ) -> impl Fn(&Progress) -> Result<T> + Send + Sync + use<M, T> {
        let model = self.model.clone();
        move |progress| make(&model, progress)
    }

    pub fn add_layer(&mut self, layer: Layer) {
        self.document.layers.push(layer);
    }

    pub fn add_table(&mut self, table: Table) {
        self.document.tables.push(table);
    }

    pub fn findings(&mut self, make: fn(&M, &Progress) -> Result<Vec<Finding>>) {
        self.document.set_findings(self.slowly(make));
    }

    pub fn places(&mut self, make: fn(&M) -> Vec<Place>) {
        let model = self.model.clone();
        self.document.set_places(move || make(&model));
    }

    pub fn editables(&mut self, make: fn(&M, Cell) -> Vec<Editable>) {
        let model = self.model.clone();
        self.document.allow_edits(move |cell| make(&model, cell));
    }

    pub fn finish(self) -> Document {
        self.document
    }
}

impl<M> Deref for Builder<M> {
    type Target = Document;

    fn deref(&self) -> &Document {
        &self.document
    }
}

impl<M> DerefMut for Builder<M> {
    fn deref_mut(&mut self) -> &mut Document {
        &mut self.document
    }
}
