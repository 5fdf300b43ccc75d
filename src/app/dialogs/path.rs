//! Asking for a path by typing, which works where the system has no file dialog.

use egui::{Button, RichText, TextEdit, Ui};

use super::buttons_ui;
use crate::app::host::Host;
use crate::app::panels::controls::entered;
use crate::app::request::{Purpose, Request, Requests};
use crate::app::wording::message;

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
            ui.label(message(why, std::slice::from_ref(setting)));
            ui.label(RichText::new(format!("{} Your answer is remembered.", setting.about)).weak());
        }
        if self.no_dialog {
            let text = "No file dialog is available: it is missing (on Linux it takes xdg-desktop-portal or zenity), or it has crashed. Type the path instead.";
            ui.label(RichText::new(text).color(ui.visuals().warn_fg_color));
        }
        let field = TextEdit::singleline(&mut self.typed)
            .hint_text("Type or paste a path")
            .desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name("Path");
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.focused, true) {
            field.request_focus();
        }
        let verb = match self.purpose.output() {
            Some(_) => "Save",
            None if matches!(self.purpose, Purpose::AddFolder) => "Add",
            None => "Open",
        };
        let ready = !self.typed.trim().is_empty();
        buttons_ui(ui, "Cancel", |ui| {
            if ui.add_enabled(ready, Button::new(verb).selected(true)).clicked() || (ready && entered(&field))
            {
                requests.push(match &self.purpose {
                    Purpose::OpenFile => Request::OpenTyped(self.typed.clone()),
                    purpose => Request::Typed(purpose.clone(), host.expand(&self.typed)),
                });
                ui.close();
            }
            if !self.no_dialog && ui.button("Browse…").clicked() {
                requests.push(Request::Pick(self.purpose.clone()));
                ui.close();
            }
        });
    }
}
