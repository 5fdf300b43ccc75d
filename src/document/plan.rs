//! The user's paintings and placements. A plan is the value of a setting, so it never touches a file,
//! and undo, comparison and the command line need nothing of their own for it.

use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

use super::{Choice, Setting, SettingKind, Settings};
use crate::error::{Error, Result};
use crate::grid::Coord;

/// `X,Y:field=value`. In the value, `\;` is a semicolon and `\\` a backslash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub at: Coord,
    /// In lower case.
    pub field: String,
    /// As written, because it may be the user's own text.
    pub value: String,
}

impl Edit {
    pub fn new(at: Coord, field: &str, value: impl ToString) -> Self {
        Self { at, field: field.to_owned(), value: value.to_string() }
    }

    /// The value as a key, whose letter case does not matter.
    pub fn key(&self) -> String {
        self.value.to_lowercase()
    }

    fn target(&self) -> (Coord, &str) {
        (self.at, &self.field)
    }

    fn parse(text: &str) -> Result<Self> {
        let parts = text.split_once(':').and_then(|(at, change)| Some((at, change.split_once('=')?)));
        let (at, (field, value)) = parts.ok_or_else(|| {
            Error::usage(format!("`{text}` is not an edit"))
                .hint("Write X,Y:field=value, with `;` between edits.")
        })?;
        Ok(Self::new(at.parse()?, &field.trim().to_lowercase(), value.trim()))
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}={}", self.at, self.field, self.value.replace('\\', r"\\").replace(';', r"\;"))
    }
}

/// Edits in the order in which they apply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan(Vec<Edit>);

impl Plan {
    pub const SETTING: &str = "edit";

    /// The setting that a game lists if it takes a plan; `about` names its fields.
    pub fn setting(about: &'static str) -> Setting {
        Setting::new(Self::SETTING, "Plan", about, SettingKind::Text).hidden(true).kept()
    }

    pub fn of(settings: &Settings) -> Result<Self> {
        settings.text(Self::SETTING).unwrap_or_default().parse()
    }

    /// Every edit as written, even one that a later one replaces.
    pub fn edits(&self) -> &[Edit] {
        &self.0
    }

    /// Of several edits on one field of one place only the last counts, at its own place in the order.
    pub fn counting(&self) -> Vec<&Edit> {
        let mut seen = HashSet::new();
        let mut edits: Vec<&Edit> = self.0.iter().rev().filter(|edit| seen.insert(edit.target())).collect();
        edits.reverse();
        edits
    }

    pub fn changed(&self, change: &PlanChange) -> Self {
        let targets: HashSet<_> = change.remove.iter().chain(&change.add).map(Edit::target).collect();
        let kept = self.0.iter().filter(|edit| !targets.contains(&edit.target()));
        Self(kept.chain(&change.add).cloned().collect())
    }
}

impl FromStr for Plan {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (mut parts, mut part) = (Vec::new(), String::new());
        let mut letters = text.chars().peekable();
        while let Some(letter) = letters.next() {
            match letter {
                ';' => parts.push(std::mem::take(&mut part)),
                '\\' => part.push(letters.next_if(|next| matches!(next, ';' | '\\')).unwrap_or('\\')),
                _ => part.push(letter),
            }
        }
        parts.push(part);
        let parts = parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty());
        parts.map(Edit::parse).collect()
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Edit::to_string).collect::<Vec<_>>().join(";"))
    }
}

impl FromIterator<Edit> for Plan {
    fn from_iter<T: IntoIterator<Item = Edit>>(edits: T) -> Self {
        Self(edits.into_iter().collect())
    }
}

/// One step of the user's work on a plan. It is a difference, not a whole plan, so that a second
/// click is not lost while the document of the first is still being made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlanChange {
    /// Edits on these fields of these places go, whatever their value.
    pub remove: Vec<Edit>,
    /// These go to the end, in place of any on the same field of the same place.
    pub add: Vec<Edit>,
}

impl PlanChange {
    pub fn adding(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { add: edits.into_iter().collect(), remove: Vec::new() }
    }

    pub fn removing(edits: impl IntoIterator<Item = Edit>) -> Self {
        Self { remove: edits.into_iter().collect(), add: Vec::new() }
    }
}

/// Something about a cell that the user may change from the inspector.
#[derive(Clone, Debug)]
pub struct Editable {
    pub field: &'static str,
    /// The key of the value now, edits included.
    pub current: String,
    pub choices: Vec<Choice>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(text: &str) -> Plan {
        text.parse().unwrap()
    }

    #[test]
    fn the_users_text_survives_the_text_form() {
        let sign = Edit::new(Coord { x: 1, y: 2 }, "sign", r"Iron; then C:\ = Rome\");
        let written = Plan::from_iter([sign.clone(), sign]);
        assert_eq!(plan(&written.to_string()), written);
    }

    #[test]
    fn the_last_edit_of_a_field_counts_at_its_own_place() {
        let plan = plan("1,1:Build=road; 2,2:build=well; 1,1:clear=yes; 1,1:build=plaza");
        let values: Vec<&str> = plan.counting().iter().map(|edit| edit.value.as_str()).collect();
        assert_eq!(values, ["well", "yes", "plaza"]);
    }

    #[test]
    fn a_change_replaces_and_removes() {
        let change = PlanChange { add: plan("1,1:a=new").0, remove: plan("2,2:a=").0 };
        assert_eq!(plan("1,1:a=old;2,2:a=x;2,2:b=y").changed(&change).to_string(), "2,2:b=y;1,1:a=new");
    }
}
