//! Asking for a path by typing, which works where the system has no file dialog.

use std::path::PathBuf;

use egui::{Button, RichText, TextEdit, Ui};

use super::{buttons_ui, cause_ui};
use crate::app::Host;
use crate::app::panels::controls::entered;
use crate::app::request::{Request, Requests};
use crate::document::{Setting, SettingKind, Settings};
use crate::error::Error;
use crate::input::{Source, has_extension};
use crate::render::Export;

/// What a path is wanted for.
#[derive(Clone)]
pub enum Purpose {
    OpenFile,
    OpenFolder,
    /// For "My games" to look in.
    AddFolder,
    /// A setting of the front map.
    Setting(Setting),
    /// A setting that this source cannot open without. The answer is remembered.
    Needed {
        setting: Setting,
        source: Source,
        settings: Settings,
        why: Error,
    },
    SavePng {
        name: String,
        export: Export,
    },
    SaveCsv {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Purpose {
    pub fn title(&self) -> String {
        match self {
            Self::OpenFile | Self::OpenFolder => "Open".into(),
            Self::AddFolder => "Add a folder to My games".into(),
            Self::Setting(setting) => setting.title.into(),
            Self::Needed { setting, .. } => format!("Where is the {}?", setting.title.to_lowercase()),
            Self::SavePng { .. } => "Export picture".into(),
            Self::SaveCsv { .. } => "Export table".into(),
        }
    }

    pub fn wants_folder(&self) -> bool {
        match self {
            Self::OpenFolder | Self::AddFolder => true,
            Self::Setting(setting) | Self::Needed { setting, .. } => {
                matches!(setting.kind, SettingKind::Folder { .. })
            }
            Self::OpenFile | Self::SavePng { .. } | Self::SaveCsv { .. } => false,
        }
    }

    /// The suggested name and the extension, if a file is to be written.
    pub fn output(&self) -> Option<(&str, &'static str)> {
        match self {
            Self::SavePng { name, .. } => Some((name, "png")),
            Self::SaveCsv { name, .. } => Some((name, "csv")),
            _ => None,
        }
    }

    /// An output always gets its own extension, so that no slip can replace a save.
    pub fn complete(&self, path: PathBuf) -> PathBuf {
        match self.output() {
            Some((_, extension)) if !has_extension(&path, &[extension]) => {
                path.with_added_extension(extension)
            }
            _ => path,
        }
    }
}

pub struct PathPrompt {
    purpose: Purpose,
    typed: String,
    /// The system's dialog was tried, and there is none.
    no_dialog: bool,
    focused: bool,
}

impl PathPrompt {
    pub fn new(purpose: Purpose, host: &Host, no_dialog: bool) -> Self {
        let suggested = purpose.output().map(|(name, _)| host.home.clone().unwrap_or_default().join(name));
        Self {
            purpose,
            typed: suggested.unwrap_or_default().display().to_string(),
            no_dialog,
            focused: false,
        }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, host: &Host, requests: &mut Requests) {
        ui.heading(self.purpose.title());
        if let Purpose::Needed { why, setting, .. } = &self.purpose {
            cause_ui(ui, why);
            ui.label(RichText::new(format!("{} Your answer is remembered.", setting.about)).weak());
        }
        if self.no_dialog {
            let text = "No file dialog is available on this system (on Linux it takes xdg-desktop-portal or zenity). Type the path instead.";
            ui.label(RichText::new(text).color(ui.visuals().warn_fg_color));
        }
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text("Type or paste a path")
            .desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name("Path");
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.focused, true) {
            field.request_focus();
        }
        let path = self.purpose.complete(host.expand(&self.typed));
        let verb = match self.purpose.output() {
            Some(_) if path.exists() => "Replace the existing file",
            Some(_) => "Save",
            None if matches!(self.purpose, Purpose::AddFolder) => "Add",
            None => "Open",
        };
        let ready = !self.typed.trim().is_empty();
        buttons_ui(ui, "Cancel", |ui| {
            if ui.add_enabled(ready, Button::new(verb).selected(true)).clicked() || (ready && entered(&field))
            {
                requests.push(Request::Picked(self.purpose.clone(), path));
                ui.close();
            }
            if !self.no_dialog && ui.button("Browse…").clicked() {
                requests.push(Request::Pick(self.purpose.clone()));
                ui.close();
            }
        });
    }
}
