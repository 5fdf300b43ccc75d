//! Buttons that a game offers in the window, and what they do.

use std::fmt;
use std::sync::Arc;

use super::{PlanChange, Progress, Settings};
use crate::error::Result;
use crate::input::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: String,
    pub effect: Effect,
    /// Actions of one group share a menu with this title; the others are plain buttons.
    pub group: Option<&'static str>,
    /// The view that it belongs to: it stands under that view's name, and only while that is in use.
    pub view: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Gives settings these values; `None` goes back to the default.
    Set(Vec<(&'static str, Option<String>)>),
    Plan(PlanChange),
    /// Adds an edit of this field to the plan for each pin, with the pin's name as its value.
    PlanPins(&'static str),
    /// Opens another map.
    Open(Source),
    /// Opens another map with these settings.
    OpenWith(Source, Settings),
    /// Puts text on the clipboard.
    Copy(String),
    /// Asks for a name, and writes the document's [`Output`] there.
    Write,
    /// Tells the user something.
    Say(String),
    /// All of these, as one step of the undo history.
    All(Vec<Effect>),
    /// An effect that takes time to work out, such as a search for the best sites.
    Later(Task<Effect>),
}

impl Effect {
    pub fn opens_a_map(&self) -> bool {
        matches!(self, Self::Open(_) | Self::OpenWith(..))
    }

    pub fn set(id: &'static str, value: impl ToString) -> Self {
        Self::Set(vec![(id, Some(value.to_string()))])
    }
}

impl Action {
    pub fn new(label: impl Into<String>, effect: Effect) -> Self {
        Self { label: label.into(), effect, group: None, view: None }
    }

    pub fn group(self, title: &'static str) -> Self {
        Self { group: Some(title), ..self }
    }

    pub fn view(self, id: &'static str) -> Self {
        Self { view: Some(id), ..self }
    }
}

/// A file that a game offers to write, such as an edited map.
#[derive(Clone, Debug)]
pub struct Output {
    /// What kind of file it is: "WorldBuilder file".
    pub kind: &'static str,
    /// A suggested file name, with its extension.
    pub name: String,
    /// What the user should know once it is written; may be empty.
    pub caveat: &'static str,
    pub bytes: Task<Vec<u8>>,
}

type Work<T> = dyn Fn(&Progress) -> Result<T> + Send + Sync;

/// Work that is done on request, off the window's thread.
pub struct Task<T>(Arc<Work<T>>);

impl<T> Task<T> {
    pub fn new(work: impl Fn(&Progress) -> Result<T> + Send + Sync + 'static) -> Self {
        Self(Arc::new(work))
    }

    pub fn run(&self, progress: &Progress) -> Result<T> {
        (self.0)(progress)
    }
}

impl<T> Clone for Task<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Task<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> fmt::Debug for Task<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Task")
    }
}
