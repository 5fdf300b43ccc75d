//! What-if changes. They are the value of a setting, so they never touch a file, and undo,
//! comparison and the command line need nothing of their own for them.

use std::fmt;

use super::{Choice, Setting, SettingKind, Settings};
use crate::error::{Error, Result};
use crate::grid::Coord;

/// `X,Y:field=value`. Of several on one field of one place, the last counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub at: Coord,
    pub field: String,
    pub value: String,
}

impl Edit {
    pub const SETTING: &str = "edit";

    /// The setting that a game lists if it takes edits; `about` names its fields.
    pub fn setting(about: &'static str) -> Setting {
        Setting::new(Self::SETTING, "What if", about, SettingKind::Text).hidden(true)
    }

    pub fn all_in(settings: &Settings) -> Result<Vec<Self>> {
        let parts = settings.text(Self::SETTING).unwrap_or_default().split(';').map(str::trim);
        parts.filter(|part| !part.is_empty()).map(Self::parse).collect()
    }

    /// The value of the setting for these edits.
    pub fn join(edits: &[Self]) -> String {
        edits.iter().map(Self::to_string).collect::<Vec<_>>().join(";")
    }

    fn parse(text: &str) -> Result<Self> {
        let parts = text.split_once(':').and_then(|(at, change)| Some((at, change.split_once('=')?)));
        let (at, (field, value)) = parts.ok_or_else(|| {
            Error::usage(format!("`{text}` is not an edit"))
                .hint("Write X,Y:field=value, with `;` between edits.")
        })?;
        Ok(Self { at: at.parse()?, field: field.trim().to_lowercase(), value: value.trim().to_lowercase() })
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}={}", self.at, self.field, self.value)
    }
}

/// Something about a cell that the user may change.
#[derive(Clone, Debug)]
pub struct Editable {
    pub field: &'static str,
    /// The key of the value now, edits included.
    pub current: String,
    pub choices: Vec<Choice>,
}
