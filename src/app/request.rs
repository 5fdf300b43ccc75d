//! What a panel can ask the application to do.

use std::path::PathBuf;

use super::command::Command;
use super::dialogs::{Dialog, Purpose};
use super::state::EditStep;
use crate::document::{Effect, Settings};
use crate::error::{Error, ErrorKind};
use crate::input::Source;
use crate::render::Export;

pub enum Request {
    Command(Command),
    Open(Source, Settings),
    /// A game's action, on the front map.
    Effect(Effect),
    /// Asks for a path with the system's dialog, or else with a field.
    Pick(Purpose),
    Picked(Purpose, PathBuf),
    /// Exports the front map to a file or, with none, to the clipboard.
    Export(Export, Option<PathBuf>),
    /// Copies the command line that makes this export of the front map.
    CopyRecipe(Export),
    Edit(EditStep),
    /// Shows a generator's form and search.
    Seeds(&'static str),
    Show(Dialog),
    /// A line for the status bar.
    Say(String),
}

#[derive(Default)]
pub struct Requests(Vec<Request>);

impl Requests {
    pub fn push(&mut self, request: Request) {
        self.0.push(request);
    }

    pub fn command(&mut self, command: Command) {
        self.push(Request::Command(command));
    }

    pub fn open(&mut self, source: Source) {
        self.push(Request::Open(source, Settings::default()));
    }

    pub fn set(&mut self, id: &'static str, value: impl Into<String>) {
        self.push(Request::Effect(Effect::set(id, value.into())));
    }

    pub fn copy(&mut self, text: String) {
        self.push(Request::Effect(Effect::Copy(text)));
    }

    /// Shows an error under a heading that says what was being tried. Cancelling is no error.
    pub fn fail(&mut self, heading: impl Into<String>, error: Error) {
        if error.kind() != ErrorKind::Cancelled {
            self.push(Request::Show(Dialog::Error(heading.into(), error)));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn take(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.0)
    }
}
