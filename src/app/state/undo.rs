//! One history for all that the user changes on a map: settings, the plan and pins.

use crate::app::stored::StoredPin;
use crate::document::Settings;

/// A difference, so that undoing it leaves alone what has changed otherwise.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// The values to give; `None` is the default.
    Settings(Vec<(String, Option<String>)>),
    Pin(PinChange),
}

impl Step {
    /// The step that leads from the one to the other.
    pub fn between(from: &Settings, to: &Settings) -> Self {
        let mut ids: Vec<&str> = from.iter().chain(to.iter()).map(|(id, _)| id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids.retain(|id| from.text(id) != to.text(id));
        Self::Settings(ids.into_iter().map(|id| (id.into(), to.text(id).map(Into::into))).collect())
    }

    /// The setting that it changes, if it changes just one.
    pub fn only_setting(&self) -> Option<&str> {
        match self {
            Self::Settings(values) if values.len() == 1 => Some(&values[0].0),
            _ => None,
        }
    }
}

/// Adds, renames or removes a pin.
#[derive(Clone, Debug, PartialEq)]
pub struct PinChange {
    pub before: Option<StoredPin>,
    pub after: Option<StoredPin>,
}

impl PinChange {
    pub fn apply(&self, pins: &mut Vec<StoredPin>) {
        let Some(at) = self.before.as_ref().or(self.after.as_ref()).map(StoredPin::at) else { return };
        let index = pins.iter().position(|pin| pin.at() == at);
        drop(pins.splice(index.map_or(pins.len()..pins.len(), |index| index..index + 1), self.after.clone()));
    }

    pub fn reversed(self) -> Self {
        Self { before: self.after, after: self.before }
    }
}

#[derive(Clone, Default)]
struct Steps {
    back: Vec<Step>,
    forward: Vec<Step>,
}

#[derive(Default)]
pub struct UndoHistory {
    steps: Steps,
    /// The steps as they were before the settings that are now loading, which the game may refuse.
    confirmed: Option<Steps>,
}

impl UndoHistory {
    pub fn can_undo(&self) -> bool {
        !self.steps.back.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.steps.forward.is_empty()
    }

    /// Notes the way `back` from a change. One that `merges` joins the last change of the same setting.
    pub fn record(&mut self, back: Step, merges: bool) {
        self.before(&back);
        self.steps.forward.clear();
        if !(merges && self.steps.back.last().is_some_and(|last| last.only_setting() == back.only_setting()))
        {
            self.steps.back.push(back);
        }
    }

    /// The step that undoes, or else redoes. [`Self::taken`] must follow.
    pub fn next(&self, undoing: bool) -> Option<Step> {
        if undoing { &self.steps.back } else { &self.steps.forward }.last().cloned()
    }

    pub fn taken(&mut self, undoing: bool, reverse: Step) {
        self.before(&reverse);
        let Steps { back, forward } = &mut self.steps;
        let (from, to) = if undoing { (back, forward) } else { (forward, back) };
        from.pop();
        to.push(reverse);
    }

    fn before(&mut self, step: &Step) {
        if matches!(step, Step::Settings(values) if !values.is_empty()) {
            self.confirmed.get_or_insert_with(|| self.steps.clone());
        }
    }

    pub fn confirm(&mut self) {
        self.confirmed = None;
    }

    pub fn refuse(&mut self) {
        if let Some(steps) = self.confirmed.take() {
            self.steps = steps;
        }
    }

    /// Forgets the steps that belong to a world that the tab has left: pins, and the `kept` settings.
    pub fn leave_world(&mut self, is_kept: impl Fn(&str) -> bool) {
        let stays =
            |step: &Step| matches!(step, Step::Settings(all) if !all.iter().any(|(id, _)| is_kept(id)));
        self.steps.back.retain(stays);
        self.steps.forward.retain(stays);
    }
}
