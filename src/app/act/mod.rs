//! Carrying out requests, and taking in the results of background work.

mod commands;
mod exporting;
mod following;
mod opening;

use std::path::PathBuf;

use super::App;
use super::command::Command;
use super::dialogs::{Dialog, FilePicker, PathPrompt, Purpose};
use super::request::Request;
use super::seeds::SeedScreen;
use crate::document::Effect;
use crate::error::Error;
use crate::games;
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
        self.follow_files(ctx);
        self.seeds.iter_mut().for_each(SeedScreen::collect);
        self.rest_what_is_hidden();
    }

    /// Work is only taken in by whatever draws it, so none may be left running out of sight.
    fn rest_what_is_hidden(&mut self) {
        let shown = [self.tabs.front, self.tabs.partner().map(|partner| partner.id)];
        for tab in self.tabs.iter_mut() {
            match shown.iter().position(|&id| id == Some(tab.id)) {
                None => tab.rest(),
                Some(0) => {}
                Some(_) => tab.tables.rest(),
            }
        }
        if let (Some(pairing), None) = (&mut self.tabs.pairing, shown[1]) {
            pairing.rest();
        }
        if self.tabs.front.is_some() || (self.panels.seeds_in_front && self.seeds.is_some()) {
            self.library.rest();
        }
    }

    /// The form starts from the map in front, if the same generator made it.
    fn show_seeds(&mut self, scheme: &str) {
        self.seeds.take_if(|seeds| seeds.generator.scheme() != scheme);
        let Some((game, generator)) = games::generators().find(|(_, generator)| generator.scheme() == scheme)
        else {
            return;
        };
        let seeds = self.seeds.get_or_insert_with(|| SeedScreen::new(game, generator));
        if let Some(address) = self.tabs.front().and_then(|tab| games::address_of(&tab.source).ok()) {
            seeds.adopt(&address);
        }
        (self.tabs.front, self.panels.seeds_in_front) = (None, true);
    }

    pub(super) fn act(&mut self, request: Request, ctx: &egui::Context) {
        match request {
            Request::Command(command) => self.obey(command, ctx),
            Request::Open(source, settings) => self.open(source, settings, ctx),
            Request::Effect(Effect::Open(source)) => self.requests.open(source),
            Request::Effect(Effect::Set(changes)) => {
                if let Some(tab) = self.tabs.front_mut() {
                    tab.change_settings(
                        ctx,
                        changes.into_iter().map(|(id, value)| (id, value.unwrap_or_default())),
                    );
                }
            }
            Request::Effect(Effect::Copy(text)) => {
                ctx.copy_text(text);
                self.panels.message = "Copied to the clipboard".into();
            }
            Request::Effect(_) => {}
            Request::Pick(purpose) if self.host.native_dialogs => {
                self.picker.get_or_insert_with(|| FilePicker::open(ctx, purpose));
            }
            Request::Pick(purpose) => {
                self.dialogs.push(Dialog::Path(PathPrompt::new(purpose, &self.host, true)))
            }
            Request::Picked(purpose, path) => match purpose {
                Purpose::OpenFile | Purpose::OpenFolder if path.exists() => self.open_or_attach(path),
                Purpose::OpenFile | Purpose::OpenFolder => self.requests.open(Source::parse(path)),
                Purpose::AddFolder if !path.is_dir() => {
                    self.requests.fail(
                        "Could not add the folder",
                        Error::invalid("there is no such folder").in_file(path),
                    );
                }
                Purpose::AddFolder => {
                    // JSON has no way to keep a name that is not text.
                    let folder =
                        PathBuf::from(&*std::path::absolute(&path).unwrap_or(path).to_string_lossy());
                    self.preferences.folders.retain(|other| *other != folder);
                    self.preferences.folders.push(folder);
                    self.requests.command(Command::Welcome);
                }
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
            Request::CopyRecipe(export) => self.copy_recipe(&export),
            Request::Edit(step) => {
                self.tabs.front_mut().into_iter().for_each(|tab| tab.edit(ctx, step.clone()))
            }
            Request::Seeds(scheme) => self.show_seeds(scheme),
            Request::Say(message) => self.panels.message = message,
        }
    }
}
