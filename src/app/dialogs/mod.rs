//! Questions and messages that stand in front of the window.

mod export;
mod folder;
mod go_to;
mod help;
mod path;
mod picker;

use egui::{Id, Modal, RichText, Ui};

use super::Host;
use super::request::Requests;
use super::state::Tab;
use crate::error::Error;
pub use export::ExportDialog;
pub use folder::FolderDialog;
pub use go_to::GoTo;
pub use path::{PathPrompt, Purpose};
pub use picker::{FilePicker, watch_for_missing_dialogs};

pub enum Dialog {
    /// What was being tried, and what went wrong.
    Error(String, Error),
    Path(PathPrompt),
    Export(ExportDialog),
    Folder(FolderDialog),
    GoTo(GoTo),
    Help,
}

impl Dialog {
    /// Returns false once the dialog is done with. Its parts end it with `ui.close()`.
    pub fn show(
        &mut self,
        ctx: &egui::Context,
        host: &Host,
        tab: Option<&mut Tab>,
        requests: &mut Requests,
    ) -> bool {
        let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(8);
        let modal = Modal::new(Id::unique(std::mem::discriminant(self))).frame(frame).show(ctx, |ui| {
            ui.set_width(480.0);
            ui.spacing_mut().item_spacing.y = 8.0;
            match (self, tab) {
                (Self::Error(heading, error), _) => error_ui(ui, heading, error, requests),
                (Self::Path(prompt), _) => prompt.ui(ui, host, requests),
                (Self::Export(dialog), Some(tab)) => dialog.ui(ui, tab, requests),
                (Self::GoTo(dialog), Some(tab)) => dialog.ui(ui, tab),
                (Self::Folder(dialog), _) => dialog.ui(ui, requests),
                (Self::Help, _) => help::help_ui(ui),
                (Self::Export(_) | Self::GoTo(_), None) => ui.close(),
            }
        });
        !modal.should_close()
    }
}

fn error_ui(ui: &mut Ui, heading: &str, error: &Error, requests: &mut Requests) {
    ui.heading(heading);
    cause_ui(ui, error);
    buttons_ui(ui, "Close", |ui| {
        if ui.button("Copy the message").clicked() {
            requests.copy(error.to_string());
        }
    });
}

/// An error's cause and hint as sentences, with its file in small print.
fn cause_ui(ui: &mut Ui, error: &Error) {
    ui.label(error.sentences());
    if let Some(file) = error.file() {
        ui.label(RichText::new(file.display().to_string()).small().weak());
    }
}

/// The bottom row: a button that closes the dialog, with `others` to its left.
fn buttons_ui(ui: &mut Ui, close: &str, others: impl FnOnce(&mut Ui)) {
    ui.add_space(4.0);
    egui::Sides::new().show(
        ui,
        |_| {},
        |ui| {
            if ui.button(close).clicked() {
                ui.close();
            }
            others(ui);
        },
    );
}
