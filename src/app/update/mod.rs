//! The one pass in which the state changes, at the start of each frame: it carries out what the panels
//! asked for, takes in finished work, and brings what is derived up to date.

mod changing;
mod commands;
mod exporting;
mod map;
mod opening;

use std::path::PathBuf;

use egui::Context;

use super::App;
use super::dialogs::{Dialog, FilePicker, PathPrompt};
use super::map::Navigator;
use super::request::{MapRequest, Purpose, Request};
use super::seeds::{SeedScreen, typed_source};
use super::state::{Screen, Tab};
use super::stored::Session;
use super::wording;
use crate::document::{Effect, Setting};
use crate::error::{Error, ErrorKind};
use crate::games;
use crate::input::Source;
pub use opening::PendingTab;

impl App {
    pub(super) fn update_state(&mut self, ctx: &Context) {
        self.focuses_find = false;
        for (id, navigator, lens) in std::mem::take(&mut self.requests.cameras) {
            if let Some(tab) = self.tabs.get_mut(id) {
                (tab.navigator, tab.lens) = (navigator, Some(lens));
            }
        }
        let dropped: Vec<_> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|it| it.path().to_owned()).collect());
        dropped.into_iter().for_each(|path| self.requests.open(Source::Path(path)));
        self.picker.take_if(|picker| !picker.collect(&mut self.requests));
        self.carry_out_requests(ctx);

        self.collect_openings(ctx);
        self.collect_changes(ctx);
        self.collect_file_jobs();
        self.seeds.iter_mut().for_each(|seeds| seeds.collect(ctx, &mut self.requests));
        self.carry_out_requests(ctx);

        self.derive(ctx);
        self.store(ctx);
    }

    fn carry_out_requests(&mut self, ctx: &Context) {
        while !self.requests.is_empty() {
            self.requests.take().into_iter().for_each(|request| self.carry_out(request, ctx));
        }
    }

    fn carry_out(&mut self, request: Request, ctx: &Context) {
        match request {
            Request::Command(command) => self.obey(command, ctx),
            Request::Map(id, request) => self.change_map(id, request, ctx),
            Request::Open(source, settings) => self.open(source, settings, ctx),
            Request::OpenTyped(text) => self
                .requests
                .open(typed_source(&text).unwrap_or_else(|| Source::parse(self.host.expand(&text)))),
            Request::Show(screen) => (self.tabs.screen, self.message) = (screen, String::new()),
            Request::Close(Screen::Map(id)) => {
                self.tabs
                    .get(id)
                    .into_iter()
                    .for_each(|tab| changing::keep_unfinished(tab, &mut self.worlds));
                self.tabs.close(id);
            }
            Request::Close(Screen::Welcome) => {}
            Request::Close(Screen::Seeds) => {
                self.seeds = None;
                if self.tabs.screen == Screen::Seeds {
                    self.tabs.screen = Screen::Welcome;
                }
            }
            Request::Unfold(page) => self.page = page,
            Request::CompareWith(other) => self.compare_with(other),
            Request::Pairing(change) => {
                let place = self.tabs.pairing.as_mut().and_then(|pairing| pairing.change(change));
                place.zip(self.tabs.front_mut()).into_iter().for_each(|(cell, tab)| tab.go_to(cell, false));
            }
            Request::Prefer(change) => change(&mut self.preferences),
            Request::ExploredOnly(only) => {
                (self.preferences.explored_only, self.preferences.reveal_maps) = (only, !only);
                for tab in self.tabs.iter().filter(|tab| !matches!(tab.opened.source, Source::Demo(_))) {
                    self.requests.push(Request::Map(tab.id, MapRequest::ExploredOnly(only)));
                }
            }
            Request::ScanMyGames => self.library.rescan(),
            Request::Pick(purpose) if self.host.native_dialogs => {
                self.picker.get_or_insert_with(|| FilePicker::open(ctx, &self.host, purpose));
            }
            Request::Pick(purpose) | Request::PickByTyping(purpose) => {
                self.dialogs.push(Dialog::Path(PathPrompt::new(purpose, &self.host, true)))
            }
            Request::Picked(Purpose::Save(saving), path) => self.save(saving, path, true, ctx),
            Request::Picked(purpose, path) | Request::Typed(purpose, path) => {
                self.take_path(purpose, path, ctx)
            }
            Request::Copy(text) => {
                ctx.copy_text(text);
                self.message = "Copied to the clipboard".into();
            }
            Request::CopyPicture(picture) => self.copy_picture(picture, ctx),
            Request::OpenInEditor(file) => self.open_in_editor(file, ctx),
            Request::Seeds(scheme) => self.show_seeds(scheme),
            Request::AskToReplace(saving, path) => self.dialogs.push(Dialog::Replace(saving, path)),
            Request::Saved { path, written, caveat } => {
                self.written.push(written);
                self.message = format!("Saved {}", path.display());
                if !caveat.is_empty() {
                    let heading = format!("Saved {}", Source::Path(path).short_name());
                    self.dialogs.push(Dialog::Message(heading, vec![(caveat.into(), None)]));
                }
            }
            Request::Fail(_, error) if error.kind() == ErrorKind::Cancelled => {}
            Request::Fail(heading, error) => self.report(heading, &error),
            Request::Say(message) => self.message = wording::plain(&message, &self.known_settings()),
        }
    }

    fn take_path(&mut self, purpose: Purpose, path: PathBuf, ctx: &Context) {
        // JSON has no way to keep a name that is not text.
        let absolute = || std::path::absolute(&path).unwrap_or(path.clone()).to_string_lossy().into_owned();
        match purpose {
            Purpose::OpenFile | Purpose::OpenFolder | Purpose::Setting(None, _) => {
                self.requests.open(Source::parse(&path))
            }
            Purpose::AddFolder => self.add_folder(absolute().into(), ctx),
            Purpose::Setting(Some(tab), setting) => {
                self.requests.push(Request::Map(tab, MapRequest::Effect(Effect::set(setting.id, absolute()))))
            }
            Purpose::Needed { setting, source, mut settings, .. } => {
                settings.set(setting.id, absolute());
                self.asked = Some(setting.id);
                self.open(source, settings, ctx);
            }
            Purpose::Save(saving) => self.save(saving, path, false, ctx),
        }
    }

    /// The front map's settings first, as another game may use the same id.
    fn known_settings(&self) -> Vec<Setting> {
        let own = self.tabs.front().into_iter().flat_map(|tab| tab.document.settings.clone());
        own.chain(games::GAMES.iter().flat_map(|game| game.settings())).collect()
    }

    /// Errors under one heading share a dialog.
    fn report(&mut self, heading: String, error: &Error) {
        let file = error.file().map(|file| file.display().to_string());
        let paragraph = (wording::message(error, &self.known_settings()), file);
        for dialog in &mut self.dialogs {
            if let Dialog::Message(shown, paragraphs) = dialog
                && *shown == heading
            {
                paragraphs.retain(|other| *other != paragraph);
                return paragraphs.push(paragraph);
            }
        }
        self.dialogs.push(Dialog::Message(heading, vec![paragraph]));
    }

    /// The form starts from the map in front, if the same generator made it.
    fn show_seeds(&mut self, scheme: &str) {
        self.seeds.take_if(|seeds| seeds.generator.scheme() != scheme);
        let Some((game, generator)) = games::generators().find(|(_, generator)| generator.scheme() == scheme)
        else {
            return;
        };
        let seeds = self
            .seeds
            .get_or_insert_with(|| SeedScreen::new(game, generator, self.host.data_folder.as_deref()));
        if let Some(tab) = self.tabs.front()
            && let Ok(address) = games::address_of(&tab.opened.source)
        {
            seeds.adopt(&address, &tab.opened.settings);
        }
        self.tabs.screen = Screen::Seeds;
    }

    /// Only what is on the screen is worked out; all else rests.
    fn derive(&mut self, ctx: &Context) {
        let front = self.tabs.front().filter(|tab| !tab.is_veiled()).map(|tab| tab.id);
        let shown = [front, self.tabs.partner().map(|partner| partner.id).filter(|_| front.is_some())];
        let mut differences = Vec::new();
        if let Some((pairing, [before, after])) = self.tabs.pair_mut() {
            if front == Some(before.id) {
                after.mirror(before);
            } else {
                before.mirror(after);
            }
            pairing.update(ctx, [before, after]);
            differences = pairing.layers().to_vec();
        } else if let Some(pairing) = &mut self.tabs.pairing {
            pairing.rest();
        }
        for tab in self.tabs.iter_mut() {
            if shown.contains(&Some(tab.id)) {
                let failures = tab.derive(ctx, &self.preferences, &self.worlds, &differences);
                failures.into_iter().for_each(|(heading, error)| self.requests.fail(heading, error));
            } else {
                tab.rest();
            }
        }
        match self.tabs.screen {
            Screen::Welcome => self.library.update(ctx, &self.host, &self.preferences.folders),
            Screen::Seeds | Screen::Map(_) => self.library.rest(),
        }
    }

    fn store(&mut self, ctx: &Context) {
        // A session that is still being restored is not yet the one to keep.
        if !Navigator::is_steered(ctx) && !self.openings.iter().any(PendingTab::is_restoring) {
            let tabs = || self.tabs.iter().filter(|tab| !tab.is_preview && !tab.is_copy);
            let front = tabs().take_while(|tab| Screen::Map(tab.id) != self.tabs.screen).count();
            let seeds = self.seeds.as_ref().map(|it| it.form.to_session(self.tabs.screen == Screen::Seeds));
            *self.session = Session { tabs: tabs().map(Tab::to_session).collect(), front, seeds };
        }
        let errors = [
            self.old_pins.update(&mut self.worlds),
            self.preferences.update(ctx),
            self.worlds.update(ctx),
            self.session.update(ctx),
        ];
        errors
            .into_iter()
            .flatten()
            .for_each(|error| self.requests.fail("Could not keep your changes", error));
    }
}
