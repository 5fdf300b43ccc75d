//! The history of a map's what-if edits.

use crate::document::{Document, Edit, Plan, Settings};
use crate::grid::Cell;

/// Each entry is a whole value of the `edit` setting.
#[derive(Default)]
pub struct EditHistory {
    undone: Vec<String>,
    done: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum EditStep {
    Change { cell: Cell, field: &'static str, value: String },
    Undo,
    Redo,
    Reset,
}

impl EditHistory {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The setting's value after the step.
    pub fn take(&mut self, step: EditStep, document: &Document, settings: &Settings) -> Option<String> {
        let current = settings.text(Plan::SETTING).unwrap_or_default().to_owned();
        let next = match step {
            EditStep::Undo => return self.done.pop().inspect(|_| self.undone.push(current)),
            EditStep::Redo => return self.undone.pop().inspect(|_| self.done.push(current)),
            EditStep::Reset => String::new(),
            EditStep::Change { cell, field, value } => {
                let mut edits = Plan::of(settings).ok()?.edits().to_vec();
                edits.retain(|edit| {
                    edit.field != field
                        || !document.geometry.cell(edit.at).is_ok_and(|at| same_place(document, at, cell))
                });
                edits.push(Edit { at: document.geometry.coord(cell), field: field.into(), value });
                Plan::from_iter(edits).to_string()
            }
        };
        self.undone.clear();
        self.done.push(current);
        Some(next)
    }
}

fn same_place(document: &Document, a: Cell, b: Cell) -> bool {
    document.regions.as_ref().map_or(a == b, |regions| regions.ids()[a] == regions.ids()[b])
}
