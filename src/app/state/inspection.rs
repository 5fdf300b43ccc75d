//! A cell that the user is asking about.

use super::Tab;
use crate::document::{Document, Editable, Explanation, Prominence, Row, Section};
use crate::error::contain_panic;
use crate::grid::Cell;
use crate::render::highlight::{self, Segment};

/// From this zoom on, the pointer can pick out a single cell.
const CLOSE_UP_ZOOM: f32 = 4.0;

pub struct Inspection {
    pub cell: Cell,
    /// "Square 54,11".
    pub place: String,
    pub explanation: Explanation,
    pub editables: Vec<Editable>,
    /// Round the cell's region if it has one, and otherwise round the cell.
    pub outline: Vec<Segment>,
}

impl Inspection {
    pub fn new(document: &Document, cell: Cell) -> Self {
        let asked = contain_panic(|| Ok((document.explain(cell), document.editables(cell))));
        let (explanation, editables) =
            asked.unwrap_or_else(|error| (Explanation::new(error.to_string()), Vec::new()));
        let region = document
            .regions
            .as_ref()
            .and_then(|regions| Some(highlight::region_outline(regions, regions.at(cell)?.0)));
        let outline = region.unwrap_or_else(|| highlight::rect_outline(cell.into()));
        Self { cell, place: document.geometry.name_of(cell), explanation, editables, outline }
    }

    /// The sections that bear on what is on the screen.
    pub fn relevant<'a>(&'a self, tab: &'a Tab, zoom: f32) -> impl Iterator<Item = &'a Section> {
        self.explanation.sections.iter().filter(move |section| {
            let near_enough = match section.prominence {
                Prominence::Hover => true,
                Prominence::CloseUp => zoom >= CLOSE_UP_ZOOM,
                Prominence::Inspector | Prominence::Folded => false,
            };
            near_enough && (section.layers.is_empty() || section.layers.iter().any(|id| tab.is_about(id)))
        })
    }

    pub fn lit_rows<'a>(&'a self, tab: &'a Tab, zoom: f32) -> impl Iterator<Item = &'a Row> {
        self.relevant(tab, zoom).flat_map(|section| &section.rows)
    }
}
