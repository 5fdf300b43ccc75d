//! From one document of a tab to the next: settings, the plan, undo, and files that change.

use egui::Context;

use crate::app::App;
use crate::app::job::Job;
use crate::app::request::{MapRequest, Request};
use crate::app::state::{Arrival, Cause, LoadSpec, Loaded, Loading, PinChange, Step, Tab, TabId};
use crate::app::stored::{Worlds, without_kept};
use crate::document::{Edit, Effect, Plan, PlanChange, SettingKind, Settings};
use crate::error::Error;

/// Starts the next document. A change that is still on its way goes into it.
pub fn load(tab: &mut Tab, spec: LoadSpec, cause: Cause, worlds: &Worlds, ctx: &Context) {
    let cause =
        if tab.loading.as_ref().is_some_and(|it| it.cause == Cause::Change) { Cause::Change } else { cause };
    tab.loading = Some(Loading::replacing(ctx, spec, cause, tab.document.clone(), worlds.clone()));
}

/// Returns the step that goes back, unless nothing changes.
pub fn set(tab: &mut Tab, settings: Settings, worlds: &Worlds, ctx: &Context) -> Option<Step> {
    let back =
        (settings != tab.wanted().settings).then(|| Step::between(&settings, &tab.wanted().settings))?;
    load(tab, LoadSpec { settings, ..tab.wanted().clone() }, Cause::Change, worlds, ctx);
    Some(back)
}

/// For a tab that is about to go. Should the game have refused the change, the next opening leaves it out.
pub fn keep_unfinished(tab: &Tab, worlds: &mut Worlds) {
    if let Some(loading) =
        tab.loading.as_ref().filter(|loading| loading.cause == Cause::Change && !tab.is_copy)
    {
        worlds.keep(&tab.document, &tab.opened.settings, &loading.spec.settings);
    }
}

/// Takes over what other tabs and windows have done to the plan of the tab's world.
fn share_plan(tab: &mut Tab, worlds: &Worlds, ctx: &Context) {
    let Some(now) = worlds.kept_if_changed(&tab.document.world, tab.kept.as_ref()) else { return };
    // A map that has just opened has its world's plan already, or was given one of its own.
    let has_changed = tab.kept.replace(now).is_some_and(|before| before.world == tab.document.world);
    let settings = worlds.restore(&tab.document, &without_kept(&tab.opened.settings, &tab.document));
    if has_changed && settings != tab.opened.settings {
        load(tab, LoadSpec { settings, ..tab.opened.clone() }, Cause::Share, worlds, ctx);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.tabs.iter().for_each(|tab| keep_unfinished(tab, &mut self.worlds));
    }
}

pub fn change_pin(tab: &mut Tab, change: PinChange, worlds: &mut Worlds) {
    worlds.change_pins(&tab.document.world, |pins| change.apply(pins));
    tab.undo.record(Step::Pin(change.reversed()), false);
}

/// Undoes, or else redoes.
pub fn take_step(tab: &mut Tab, undoing: bool, worlds: &mut Worlds, ctx: &Context) {
    let reverse = match tab.undo.next(undoing) {
        None => return,
        Some(Step::Pin(change)) => {
            worlds.change_pins(&tab.document.world, |pins| change.apply(pins));
            Step::Pin(change.reversed())
        }
        Some(Step::Settings(values)) => {
            let mut settings = tab.wanted().settings.clone();
            values.into_iter().for_each(|(id, value)| settings.put(&id, value));
            set(tab, settings, worlds, ctx).unwrap_or(Step::Settings(Vec::new()))
        }
    };
    tab.undo.taken(undoing, reverse);
}

impl App {
    /// All that one effect changes is one step of the undo history.
    pub(super) fn apply(&mut self, id: TabId, effect: Effect, ctx: &Context) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        let (mut settings, mut effects) = (tab.wanted().settings.clone(), vec![effect]);
        while let Some(effect) = effects.pop() {
            match effect {
                Effect::All(all) => effects.extend(all.into_iter().rev()),
                Effect::Set(values) => values.into_iter().for_each(|(id, value)| settings.put(id, value)),
                Effect::Plan(change) => {
                    let plan = Plan::of(&settings).unwrap_or_default().changed(&change);
                    settings.set(Plan::SETTING, plan.to_string());
                }
                Effect::PlanPins(field) => {
                    let pins = self.worlds.pins_on(&tab.document).into_iter();
                    let edits =
                        pins.map(|pin| Edit::new(tab.document.geometry.coord(pin.cell), field, pin.name));
                    let change = PlanChange::adding(edits);
                    let none =
                        || Effect::Say("This map has no pins yet. Point at a place and press P.".into());
                    effects.push(if change.add.is_empty() { none() } else { Effect::Plan(change) });
                }
                Effect::Later(task) => {
                    tab.pending.push_back(Job::spawn(ctx, move |progress| task.run(progress)))
                }
                Effect::Write => tab.wants_output = true,
                Effect::Open(source) => self.requests.open(source),
                Effect::OpenWith(source, settings) => self.requests.push(Request::Open(source, settings)),
                Effect::Copy(text) => self.requests.copy(text),
                Effect::Say(text) => self.requests.push(Request::Say(text)),
            }
        }
        if let Some(back) = set(tab, settings, &self.worlds, ctx) {
            // Dragging along a timeline is one step.
            let setting =
                tab.document.settings.iter().find(|setting| Some(setting.id) == back.only_setting());
            tab.undo.record(back, setting.is_some_and(|it| matches!(it.kind, SettingKind::Timeline(_))));
            self.message.clear();
        }
    }

    pub(super) fn collect_changes(&mut self, ctx: &Context) {
        for id in self.tabs.iter().map(|tab| tab.id).collect::<Vec<_>>() {
            self.collect_loading(id);
            let Some(tab) = self.tabs.get_mut(id) else { continue };
            while let Some(outcome) = tab.pending.front().and_then(Job::poll) {
                tab.pending.pop_front();
                match outcome {
                    Ok(effect) => self.requests.push(Request::Map(id, MapRequest::Effect(effect))),
                    Err(error) => self.requests.fail("Could not do that", error),
                }
            }
            if tab.loading.is_none() && !tab.is_copy {
                share_plan(tab, &self.worlds, ctx);
            }
            if tab.loading.is_some() {
                continue;
            }
            let follows = self.preferences.follow_files;
            if let Some(source) = tab.follower.update(ctx, &tab.opened.source, &tab.document, follows) {
                load(tab, LoadSpec { source, ..tab.opened.clone() }, Cause::Follow, &self.worlds, ctx);
            }
            if std::mem::take(&mut tab.wants_output) {
                self.save_output(id);
            }
        }
    }

    fn collect_loading(&mut self, id: TabId) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        let Some(loading) = tab.loading.take() else { return };
        match loading.job.poll() {
            Some(Ok(Arrival::Map(loaded))) => self.take_document(id, loading, *loaded),
            Some(Ok(Arrival::Needs(setting, why))) => {
                self.tabs.close(id);
                self.ask_for(*setting, loading.spec, why);
            }
            Some(Ok(Arrival::Folder(why)) | Err(why)) => self.keep_document(id, &loading, why),
            Some(Ok(Arrival::Attachment(_) | Arrival::ModFile(_))) => {}
            None => {
                // A finished map is never swapped for a preview: the load may yet fail.
                if let Some(preview) = loading.job.progress.take_preview().filter(|_| tab.is_preview) {
                    tab.show(preview);
                }
                tab.loading = Some(loading);
            }
        }
    }

    fn take_document(&mut self, id: TabId, loading: Loading, Loaded { opened, identity }: Loaded) {
        let Loading { spec, cause, .. } = loading;
        let (spec, document) = (LoadSpec { settings: opened.settings, ..spec }, opened.document);
        let is_new =
            self.tabs.get(id).is_some_and(|tab| tab.is_preview || tab.document.world != document.world);
        if is_new {
            self.note_arrival(&spec, &document, opened.left_out);
        } else if let Some(left_out) = opened.left_out {
            self.requests.push(Request::Say(left_out));
        } else if cause == Cause::Follow {
            self.message = format!("Reloaded {}, which changed on disk", spec.source.short_name());
        }
        let Some(tab) = self.tabs.get_mut(id) else { return };
        tab.undo.confirm();
        // Undoing to an older plan would take back the other's work too.
        if is_new || cause == Cause::Share && spec.settings != tab.opened.settings {
            tab.undo.leave_world(|id| tab.document.settings.iter().any(|it| it.kept && it.id == id));
        } else if cause == Cause::Change && !tab.is_copy {
            self.worlds.keep(&document, &tab.opened.settings, &spec.settings);
        }
        if cause == Cause::Follow {
            tab.follower.succeeded();
            tab.history.rescan();
        }
        tab.show(document);
        (tab.opened, tab.identity, tab.is_preview) = (spec, identity, false);
    }

    /// The load has failed: the map stays as it was, and so does its undo history.
    fn keep_document(&mut self, id: TabId, loading: &Loading, why: Error) {
        let Some(tab) = self.tabs.get_mut(id) else { return };
        tab.undo.refuse();
        tab.wants_output = false;
        match loading.cause {
            Cause::Follow => tab.follower.failed(&why),
            Cause::Change => self.requests.fail("Could not make that change", why),
            _ => self.requests.fail(format!("Could not open {}", loading.spec.source.short_name()), why),
        }
        if tab.is_preview {
            self.tabs.close(id);
        }
    }
}
