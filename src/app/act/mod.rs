//! Carrying out requests, and taking in the results of background work.

mod commands;
mod exporting;
mod opening;

use super::App;
use super::dialogs::{Dialog, FilePicker, PathPrompt, Purpose};
use super::request::Request;
use crate::document::Effect;
use crate::input::Source;

impl App {
    /// Runs at the start of each frame.
    pub(super) fn collect(&mut self, ctx: &egui::Context) {
        for path in ctx.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect::<Vec<_>>()
        }) {
            self.open_or_attach(path);
        }
        self.picker.take_if(|picker| !picker.collect(&self.host, &mut self.requests));
        self.collect_openings(ctx);
        self.collect_exports();
    }

    pub(super) fn act(&mut self, request: Request, ctx: &egui::Context) {
        match request {
            Request::Command(command) => self.obey(command, ctx),
            Request::Open(source, settings) => self.open(source, settings, ctx),
            Request::Effect(Effect::Open(source)) => self.requests.open(source),
            Request::Effect(Effect::Set(changes)) => {
                if let Some(tab) = self.tabs.front_mut() {
                    tab.change_settings(ctx, changes);
                }
            }
            Request::Effect(Effect::Copy(text)) => {
                ctx.copy_text(text);
                self.panels.message = "Copied to the clipboard".into();
            }
            Request::Pick(purpose) if self.host.native_dialogs => {
                self.picker.get_or_insert_with(|| FilePicker::open(ctx, purpose));
            }
            Request::Pick(purpose) => {
                self.dialogs.push(Dialog::Path(PathPrompt::new(purpose, &self.host, true)))
            }
            Request::Picked(purpose, path) => match purpose {
                Purpose::OpenFile | Purpose::OpenFolder if path.exists() => self.open_or_attach(path),
                Purpose::OpenFile | Purpose::OpenFolder => self.requests.open(Source::parse(path)),
                Purpose::Setting(setting) => self.requests.set(setting.id, path.to_string_lossy()),
                Purpose::Needed { setting, source, mut settings, .. } => {
                    let answer = std::path::absolute(&path).unwrap_or(path).to_string_lossy().into_owned();
                    settings.set(setting.id, &answer);
                    self.preferences.answers.insert(setting.id.into(), answer);
                    self.open(source, settings, ctx);
                }
                Purpose::SavePng { export, .. } => self.export_picture(export, Some(path), ctx),
                Purpose::SaveCsv { bytes, .. } => self.export_bytes(bytes, path, ctx),
            },
            Request::Export(export, path) => self.export_picture(export, path, ctx),
            Request::Show(dialog) => self.dialogs.push(dialog),
        }
    }
}
