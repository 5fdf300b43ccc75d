//! Questions and messages that stand in front of the window.

mod export;
mod folder;
mod gallery;
mod go_to;
mod help;
mod licences;
mod path;
mod picker;

use std::path::{Path, PathBuf};

use egui::{Id, Modal, RichText, ScrollArea, Ui};

use super::host::Host;
use super::request::{Purpose, Request, Requests, Saving};
use crate::input::Source;
pub use export::{ExportDialog, picture};
pub use folder::FolderDialog;
pub use gallery::Gallery;
pub use go_to::GoTo;
pub use path::PathPrompt;
pub use picker::{FilePicker, watch_for_missing_dialogs};

/// A text, and the file that it is about.
type Paragraph = (String, Option<String>);

/// Each holds what it is about, and never asks which map is in front.
pub enum Dialog {
    /// With its heading.
    Message(String, Vec<Paragraph>),
    Path(PathPrompt),
    Replace(Saving, PathBuf),
    Export(Box<ExportDialog>),
    Folder(FolderDialog),
    Gallery(Gallery),
    GoTo(GoTo),
    Help,
    Licences,
}

impl Dialog {
    /// Returns false once the dialog is done with. Its parts end it with `ui.close()`.
    pub fn show(&mut self, ctx: &egui::Context, host: &Host, requests: &mut Requests) -> bool {
        let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(10);
        let modal = Modal::new(Id::unique(std::mem::discriminant(self))).frame(frame).show(ctx, |ui| {
            ui.set_width(480.0);
            ui.spacing_mut().item_spacing.y = 8.0;
            match self {
                Self::Message(heading, paragraphs) => message_ui(ui, heading, paragraphs, requests),
                Self::Path(prompt) => prompt.ui(ui, host, requests),
                Self::Replace(saving, path) => replace_ui(ui, saving, path, requests),
                Self::Export(dialog) => dialog.ui(ui, requests),
                Self::GoTo(dialog) => dialog.ui(ui, requests),
                Self::Folder(dialog) => dialog.ui(ui, requests),
                Self::Gallery(dialog) => dialog.ui(ui, requests),
                Self::Help => help::help_ui(ui),
                Self::Licences => licences::licences_ui(ui),
            }
        });
        !modal.should_close()
    }

    pub fn is_busy(&self) -> bool {
        match self {
            Self::Export(dialog) => dialog.is_busy(),
            Self::Folder(dialog) => dialog.is_busy(),
            Self::Gallery(dialog) => dialog.is_busy(),
            Self::GoTo(dialog) => dialog.is_busy(),
            _ => false,
        }
    }
}

fn message_ui(ui: &mut Ui, heading: &str, paragraphs: &[Paragraph], requests: &mut Requests) {
    ui.heading(heading);
    ScrollArea::vertical().max_height(360.0).min_scrolled_height(360.0).show(ui, |ui| {
        for (text, file) in paragraphs {
            ui.label(text);
            file.iter().for_each(|file| drop(ui.label(RichText::new(file).small().weak())));
        }
    });
    buttons_ui(ui, "Close", |ui| {
        if ui.button("Copy the message").clicked() {
            let lines =
                paragraphs.iter().flat_map(|(text, file)| file.iter().chain([text])).map(String::as_str);
            requests.copy([heading].into_iter().chain(lines).collect::<Vec<_>>().join("\n"));
        }
    });
}

fn replace_ui(ui: &mut Ui, saving: &Saving, path: &Path, requests: &mut Requests) {
    ui.heading(format!("Replace {}?", Source::Path(path.to_owned()).short_name()));
    ui.label("There is a file of that name already.");
    ui.label(RichText::new(path.display().to_string()).small().weak());
    buttons_ui(ui, "Cancel", |ui| {
        if ui.button("Replace").clicked() {
            requests.push(Request::Picked(Purpose::Save(saving.clone()), path.to_owned()));
            ui.close();
        }
        if ui.button("Choose another name…").clicked() {
            requests.push(Request::Pick(Purpose::Save(saving.clone())));
            ui.close();
        }
    });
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
