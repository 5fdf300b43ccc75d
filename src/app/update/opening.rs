//! From a request to open something to a tab, a question or an error.

use std::sync::Arc;

use egui::Context;

use crate::app::App;
use crate::app::dialogs::{Dialog, FolderDialog, PathPrompt};
use crate::app::request::{MapRequest, Purpose, Request};
use crate::app::state::{Arrival, Cause, LoadSpec, Loaded, Loading, OpeningContext, Screen, Tab, TabId};
use crate::app::stored::{Recent, without_kept};
use crate::document::{Document, Effect, Plan, Settings, Sight};
use crate::error::{Error, Result};
use crate::game::Cache;
use crate::input::Source;

/// A map on its way to a tab of its own.
pub struct PendingTab {
    pub loading: Loading,
    /// The map that was in front when it was asked for.
    beside: Option<TabId>,
}

impl PendingTab {
    pub fn is_restoring(&self) -> bool {
        matches!(self.loading.cause, Cause::Restore(..))
    }
}

impl App {
    pub(in crate::app) fn restore_session(&mut self, ctx: &Context) {
        let session = (*self.session).clone();
        if let Some(left) = session.seeds {
            self.show_seeds(&left.scheme);
            if !left.front {
                self.tabs.screen = Screen::Welcome;
            }
            if let Some(seeds) = &mut self.seeds {
                seeds.form.restore(left);
            }
        }
        for (index, left) in session.tabs.into_iter().enumerate() {
            let (source, settings) = (Source::parse(&left.source), left.settings.clone());
            self.start_opening(source, settings, Cause::Restore(Box::new(left), index == session.front), ctx);
        }
    }

    pub(super) fn open(&mut self, source: Source, settings: Settings, ctx: &Context) {
        self.start_opening(source.absolute(), settings, Cause::Open, ctx);
    }

    fn start_opening(&mut self, source: Source, mut settings: Settings, cause: Cause, ctx: &Context) {
        // A game in progress is never revealed unasked. A demo is nobody's game.
        let explored_only = match settings.text(Sight::SETTING) {
            Some(_) => Sight::is_asked(&settings),
            None => !self.preferences.reveal_maps && !matches!(source, Source::Demo(_)),
        };
        let is_sight_given = settings.text(Sight::SETTING).is_some();
        settings.put(Sight::SETTING, None);
        let beside = self.tabs.front().filter(|_| cause == Cause::Open);
        let context = OpeningContext {
            host: self.host.clone(),
            worlds: (*self.worlds).clone(),
            answers: self.preferences.answers.clone(),
            beside: beside.map(|tab| tab.opened.source.clone()),
            is_sight_given,
        };
        let spec = LoadSpec { source, settings, explored_only, cache: Cache::default() };
        let loading = Loading::first(ctx, spec, cause, context);
        self.openings.push(PendingTab { loading, beside: beside.map(|tab| tab.id) });
    }

    /// Tabs appear in the order asked for, whichever loads first.
    pub(super) fn collect_openings(&mut self, ctx: &Context) {
        while let Some(PendingTab { loading, .. }) = self.openings.first() {
            let is_open = self.tabs.iter().any(|tab| tab.opened.source == loading.spec.source);
            if let Some(outcome) = loading.job.poll() {
                let opening = self.openings.remove(0);
                self.arrive(opening, outcome, ctx);
            } else if loading.cause == Cause::Open
                && !is_open
                && let Some(preview) = loading.job.progress.take_preview()
            {
                let PendingTab { loading, .. } = self.openings.remove(0);
                let tab = self.tabs.add(Tab::new(loading.spec.clone(), Arc::new(preview), &self.preferences));
                (tab.is_preview, tab.loading) = (true, Some(loading));
                self.tabs.screen = Screen::Map(tab.id);
            } else {
                break;
            }
        }
    }

    fn arrive(
        &mut self,
        PendingTab { loading, beside }: PendingTab,
        outcome: Result<Arrival>,
        ctx: &Context,
    ) {
        let Loading { spec, cause, .. } = loading;
        match (outcome, beside.zip(spec.source.path())) {
            (Ok(Arrival::Map(loaded)), _) => self.add_tab(spec, &cause, *loaded),
            (Ok(Arrival::Attachment(setting)), Some((tab, path))) => {
                let attach = Effect::set(setting, path.to_string_lossy());
                self.requests.push(Request::Map(tab, MapRequest::Effect(attach)));
            }
            (Ok(Arrival::Attachment(_)), None) => {}
            (Ok(Arrival::ModFile(scheme)), _) => {
                self.show_seeds(scheme);
                self.seeds.iter_mut().zip(spec.source.path()).for_each(|(seeds, path)| seeds.attach(path));
            }
            (Ok(Arrival::Folder(why) | Arrival::Needs(_, why)) | Err(why), _) if cause != Cause::Open => {
                self.requests.fail("Could not bring back every map", why.in_file(spec.source.to_string()));
            }
            (Ok(Arrival::Folder(why)), _) => {
                let folder = spec.source.path().map(|path| FolderDialog::new(ctx, path.to_owned(), why));
                self.dialogs.extend(folder.map(Dialog::Folder));
            }
            (Ok(Arrival::Needs(setting, why)), _) => self.ask_for(*setting, spec, why),
            (Err(why), _) => self.requests.fail(format!("Could not open {}", spec.source.short_name()), why),
        }
    }

    pub(super) fn ask_for(&mut self, setting: crate::document::Setting, spec: LoadSpec, why: Error) {
        let purpose = Purpose::Needed { setting, source: spec.source, settings: spec.settings, why };
        self.dialogs.push(Dialog::Path(PathPrompt::new(purpose, &self.host, false)));
    }

    fn add_tab(&mut self, spec: LoadSpec, cause: &Cause, Loaded { opened, identity }: Loaded) {
        let (document, asked) = (opened.document, spec.settings.clone());
        let explored_only = spec.explored_only && document.sight.is_some() == document.explored.is_some();
        let spec = LoadSpec { settings: opened.settings, explored_only, ..spec };
        self.note_arrival(&spec, &document, opened.left_out);
        // Opened again, a map comes to the front as it is now on disk, unless a plan of its own is asked for.
        let is_same = |tab: &&mut Tab| {
            let [old, new] = [&tab.opened.settings, &spec.settings].map(|it| without_kept(it, &document));
            !tab.is_copy && tab.identity == identity && old == new && without_kept(&asked, &document) == asked
        };
        let same = self.tabs.iter_mut().find(is_same).filter(|_| *cause == Cause::Open);
        if let Some(tab) = same {
            // A load under way is newer still.
            if tab.loading.is_none() {
                if tab.opened.settings != spec.settings || tab.document.world != document.world {
                    tab.undo = Default::default();
                }
                tab.show(document);
                tab.opened = spec;
            }
            self.tabs.screen = Screen::Map(tab.id);
            return;
        }
        let tab = self.tabs.add(Tab::new(spec, Arc::new(document), &self.preferences));
        tab.identity = identity;
        let id = tab.id;
        if let Cause::Restore(left, in_front) = cause {
            tab.restore(left);
            if !in_front {
                return;
            }
        } else if let Some(setting) = tab.document.settings.iter().find(|it| it.gallery && !it.hidden)
            && asked.text(setting.id).is_none()
        {
            self.requests.push(Request::Map(id, MapRequest::ShowGallery(setting.id)));
        }
        self.tabs.screen = Screen::Map(id);
    }

    /// For a source that a tab did not show before.
    pub(super) fn note_arrival(&mut self, spec: &LoadSpec, document: &Document, left_out: Option<String>) {
        if !matches!(spec.source, Source::Demo(_)) {
            let about = format!("{} · {}", document.game_title, document.title);
            self.preferences.add_recent(Recent { source: spec.source.to_string(), about });
        }
        // Only now is the answer to a question such as "Where is the game?" known to be right.
        if let Some(id) = self.asked.take_if(|id| spec.settings.text(id).is_some()) {
            self.preferences.answers.extend(spec.settings.text(id).map(|answer| (id.into(), answer.into())));
        }
        self.old_pins.adopt(&spec.source, document, &mut self.worlds);
        let plan =
            spec.settings.text(Plan::SETTING).map(|_| "Your plan for this world is on the map".to_owned());
        self.requests.push(Request::Say(left_out.or(plan).unwrap_or_default()));
    }
}
