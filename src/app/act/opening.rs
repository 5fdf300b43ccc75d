//! From a request to open something to a tab, a question or an error.

use std::path::PathBuf;

use crate::app::App;
use crate::app::dialogs::{Dialog, FolderDialog, PathPrompt, Purpose};
use crate::app::library::steam_installation;
use crate::app::state::{Loading, Tab};
use crate::app::stored::Recent;
use crate::document::{Document, SettingKind, Settings};
use crate::error::{Error, ErrorKind};
use crate::game::Cache;
use crate::games;
use crate::input::Source;

impl App {
    pub(super) fn open(&mut self, source: Source, settings: Settings, ctx: &egui::Context) {
        let source = source.absolute();
        let already_open = self.tabs.iter_mut().find(|tab| tab.source == source && tab.settings == settings);
        match already_open {
            Some(tab) => {
                if source.path().is_some() {
                    tab.reload(ctx);
                }
                self.tabs.front = Some(tab.id);
            }
            None => self.openings.push(Loading::start(ctx, source, settings, Cache::default())),
        }
    }

    /// Some files, such as a save that holds no map, belong beside the map in front.
    pub(super) fn open_or_attach(&mut self, path: PathBuf) {
        match self.tabs.front().and_then(|tab| games::attachment(&tab.source, &path)) {
            Some(setting) => self.requests.set(setting, path.to_string_lossy()),
            None => self.requests.open(Source::Path(path)),
        }
    }

    pub(super) fn collect_openings(&mut self, ctx: &egui::Context) {
        let mut waiting = Vec::new();
        for loading in std::mem::take(&mut self.openings) {
            // Tabs appear in the order asked for, whichever loads first.
            if !waiting.is_empty() {
                waiting.push(loading);
                continue;
            }
            match (loading.job.poll(), loading.job.progress.take_preview()) {
                (Some(Ok(document)), _) => self.add_tab(&loading, document),
                (Some(Err(error)), _) => self.refuse(loading, error, ctx),
                (None, Some(preview)) => {
                    self.add_tab(&loading, preview);
                    if let Some(tab) = self.tabs.front_mut() {
                        (tab.is_preview, tab.loading) = (true, Some(loading));
                    }
                }
                (None, None) => waiting.push(loading),
            }
        }
        self.openings.splice(..0, waiting);

        let lost = |tab: &mut Tab| (!tab.collect(&mut self.pins, &mut self.requests)).then_some(tab.id);
        let abandoned: Vec<_> = self.tabs.iter_mut().filter_map(lost).collect();
        abandoned.into_iter().for_each(|id| self.tabs.close(id));
    }

    fn add_tab(&mut self, loading: &Loading, document: Document) {
        if !matches!(loading.source, Source::Demo(_)) {
            let about = format!("{} · {}", document.game_title, document.title);
            self.preferences.add_recent(Recent { source: loading.source.to_string(), about });
        }
        self.panels.message.clear();
        self.tabs.add(Tab::new(loading, document, &self.preferences));
    }

    /// A source that needs a setting is tried with the remembered answer, or the installed game, before the user is asked.
    fn refuse(&mut self, loading: Loading, why: Error, ctx: &egui::Context) {
        let Loading { source, mut settings, .. } = loading;
        if let Some(folder) =
            source.path().filter(|path| why.kind() == ErrorKind::Unrecognised && path.is_dir())
        {
            return self.dialogs.push(Dialog::Folder(FolderDialog::new(ctx, folder.to_owned(), why)));
        }
        let needed = match (why.kind(), games::game_of(&source)) {
            (ErrorKind::NeedsSetting(id), Ok(game)) => {
                game.settings().into_iter().find(|setting| setting.id == id)
            }
            _ => None,
        };
        let Some(setting) = needed else {
            return self.requests.fail(format!("Could not open {}", source.short_name()), why);
        };
        let remembered =
            self.preferences.answers.get(setting.id).filter(|path| std::path::Path::new(path).exists());
        let installed = || match setting.kind {
            SettingKind::Folder { steam_app: Some(app) } => {
                Some(steam_installation(&self.host, app)?.to_string_lossy().into())
            }
            _ => None,
        };
        match remembered.cloned().or_else(installed).filter(|_| settings.text(setting.id).is_none()) {
            Some(answer) => {
                settings.set(setting.id, answer);
                self.open(source, settings, ctx);
            }
            None => {
                let purpose = Purpose::Needed { setting, source, settings, why };
                self.dialogs.push(Dialog::Path(PathPrompt::new(purpose, &self.host, false)));
            }
        }
    }
}
