//! All that decides how a map looks, in the window and in an export alike.

use std::sync::Arc;

use super::camera::{Plane, Projection};
use super::stack::LayerStack;
use super::theme::Theme;
use crate::document::{Document, Layer, View};
use crate::grid::Cell;

/// A place that the user has named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub cell: Cell,
    pub name: String,
}

/// The plan and what is explored are part of the document.
#[derive(Clone)]
pub struct Figure {
    pub document: Arc<Document>,
    pub layers: LayerStack,
    /// The layer whose legend comes first.
    pub answer: Option<String>,
    /// Layers that are not the document's own, such as a search's matches. They go on top.
    pub extras: Vec<Arc<Layer>>,
    pub pins: Vec<Pin>,
    pub projection: Projection,
    pub grid: bool,
    /// Whether numbers are written into cells, and names into regions.
    pub values: bool,
    pub theme: Theme,
}

impl Figure {
    /// The map as it opens.
    pub fn new(document: Arc<Document>) -> Self {
        Self {
            layers: LayerStack::opening(&document),
            answer: document.views.first().and_then(|view| view.answer.clone()),
            extras: Vec::new(),
            pins: Vec::new(),
            projection: Projection::Storage,
            grid: true,
            values: true,
            theme: Theme::Dark,
            document,
        }
    }

    pub fn plane(&self) -> Plane {
        Plane::new(&self.document.geometry, self.projection)
    }

    pub fn showing(self, view: &View) -> Self {
        Self { layers: LayerStack::of_view(&self.document, view), answer: view.answer.clone(), ..self }
    }
}

/// Documents and layers never change, so they are compared by identity.
impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        let Self { document, layers, answer, extras, pins, projection, grid, values, theme } = self;
        Arc::ptr_eq(document, &other.document)
            && extras.iter().map(Arc::as_ptr).eq(other.extras.iter().map(Arc::as_ptr))
            && (layers, answer, pins) == (&other.layers, &other.answer, &other.pins)
            && (*projection, *grid, *values, *theme)
                == (other.projection, other.grid, other.values, other.theme)
    }
}
