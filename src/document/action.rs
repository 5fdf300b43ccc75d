//! Buttons that a game offers in the window.

use crate::input::Source;

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: String,
    pub effect: Effect,
    /// Actions of one group share a menu with this title; the others are plain buttons.
    pub group: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Gives settings these values; an empty value goes back to the default.
    Set(Vec<(&'static str, String)>),
    /// Opens another map.
    Open(Source),
    /// Puts text on the clipboard.
    Copy(String),
}

impl Action {
    pub fn new(label: impl Into<String>, effect: Effect) -> Self {
        Self { label: label.into(), effect, group: None }
    }

    pub fn group(self, title: &'static str) -> Self {
        Self { group: Some(title), ..self }
    }
}
