//! Changing a cell to see what follows: the controls in the inspector, and the bar over an edited map.

use egui::{Button, Grid, RichText, Ui};

use super::banner::bar_ui;
use super::controls::choice_ui;
use crate::app::command::Command;
use crate::app::request::{Request, Requests};
use crate::app::state::{EditStep, Inspection, Tabs};
use crate::app::theme::accented;
use crate::input::title_of;
use crate::render::{EDITED, colour32};

pub fn editables_ui(ui: &mut Ui, inspection: &Inspection, requests: &mut Requests) {
    if inspection.editables.is_empty() {
        return;
    }
    let header = egui::CollapsingHeader::new(accented(ui, "What if")).default_open(true);
    header.show_unindented(ui, |ui| {
        Grid::new("editables").num_columns(2).show(ui, |ui| {
            for editable in &inspection.editables {
                ui.label(title_of(editable.field));
                if let Some(value) =
                    choice_ui(ui, &format!("Change {}", editable.field), &editable.choices, &editable.current)
                {
                    requests.push(Request::Edit(EditStep::Change {
                        cell: inspection.cell,
                        field: editable.field,
                        value,
                    }));
                }
                ui.end_row();
            }
        });
    });
}

/// Shown if either of two compared maps is edited, so that changing sides does not move them.
pub fn edits_bar_ui(ui: &mut Ui, tabs: &Tabs, requests: &mut Requests) {
    let Some(tab) = tabs.front() else { return };
    let count = tab.document.edited.len();
    if !tabs
        .partner()
        .into_iter()
        .chain([tab])
        .any(|tab| !tab.document.edited.is_empty() || tab.history.can_redo())
    {
        return;
    }
    bar_ui(ui, "edits", Some(colour32(EDITED)), |ui| {
        ui.horizontal(|ui| {
            for (command, enabled) in [
                (Command::Undo, tab.history.can_undo()),
                (Command::Redo, tab.history.can_redo()),
                (Command::ResetEdits, count > 0),
            ] {
                if ui.add_enabled(enabled, Button::new(command.label())).clicked() {
                    requests.command(command);
                }
            }
            ui.label(format!("What if: {count} edit{}.", if count == 1 { "" } else { "s" }));
            ui.label(RichText::new("The game's files are untouched.").weak());
        });
    });
}
