//! Typed options, and the values that the user gave them.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::input::{Keyed, title_of, typed_path};

/// One of the values that a setting offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub key: String,
    pub label: String,
}

impl Choice {
    pub fn new(key: impl ToString, label: impl Into<String>) -> Self {
        Self { key: key.to_string(), label: label.into() }
    }

    /// A choice whose label is its key, in words.
    pub fn of_key(key: &str) -> Self {
        Self::new(key, title_of(key))
    }

    pub fn all<K: Keyed>() -> Vec<Self> {
        K::ALL.iter().map(|value| Self::of_key(value.key())).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingKind {
    /// `0` or `1`.
    Switch,
    Integer {
        min: i64,
        max: i64,
    },
    /// An integer from 0, with a button for a random one.
    Seed {
        max: i64,
    },
    /// One of a list. A list that depends on the file is empty until the document refines it.
    Choice(Vec<Choice>),
    /// One of a list of steps, with a slider over the map.
    Timeline(Vec<Choice>),
    /// Any number of a list, joined by commas.
    Checklist(Vec<Choice>),
    Text,
    File,
    /// A folder. If it names a Steam game, the window offers that game's installation.
    Folder {
        steam_app: Option<u32>,
    },
}

/// An option of a game. The window builds a control from it; the command line takes `--set id=value`.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub id: &'static str,
    pub title: &'static str,
    pub about: &'static str,
    pub kind: SettingKind,
    /// The value in force when none is given; empty if there is none.
    pub default: String,
    /// Accepted, but given no control: it has one elsewhere, or does nothing for this file.
    pub hidden: bool,
    /// Whether it is part of the user's plan, which is kept by world.
    pub kept: bool,
    /// Whether each choice is a map of its own, which the window offers as a thumbnail.
    pub gallery: bool,
}

impl Setting {
    pub fn new(id: &'static str, title: &'static str, about: &'static str, kind: SettingKind) -> Self {
        Self { id, title, about, kind, default: String::new(), hidden: false, kept: false, gallery: false }
    }

    pub fn default(self, value: impl ToString) -> Self {
        Self { default: value.to_string(), ..self }
    }

    pub fn hidden(self, hidden: bool) -> Self {
        Self { hidden, ..self }
    }

    pub fn kept(self) -> Self {
        Self { kept: true, ..self }
    }

    pub fn gallery(self) -> Self {
        Self { gallery: true, ..self }
    }

    /// `value` in its usual spelling, or an error that says what is allowed.
    pub fn check(&self, value: &str) -> Result<String> {
        let (id, word) = (self.id, value.trim());
        let integer = |min: i64, max: i64| match word.parse::<i64>() {
            Ok(number) if (min..=max).contains(&number) => Ok(number.to_string()),
            _ => Err(Error::usage(format!(
                "`{id}` must be a whole number in the range {min} to {max}, not `{word}`"
            ))),
        };
        let choose = |choices: &[Choice], word: &str| match choices
            .iter()
            .find(|c| c.key.to_lowercase() == word.to_lowercase())
        {
            Some(choice) => Ok(choice.key.clone()),
            None if choices.is_empty() => Ok(word.to_owned()),
            None => {
                Err(Error::unknown(&format!("`{id}` value"), word, choices.iter().map(|choice| &choice.key)))
            }
        };
        match &self.kind {
            SettingKind::Switch => match word.to_lowercase().as_str() {
                "1" | "true" | "yes" | "on" => Ok("1".into()),
                "0" | "false" | "no" | "off" => Ok("0".into()),
                _ => Err(Error::unknown(&format!("`{id}` value"), word, ["0", "1"])),
            },
            &SettingKind::Integer { min, max } => integer(min, max),
            &SettingKind::Seed { max } => match typed_seed(word).filter(|&seed| i64::from(seed) <= max) {
                Some(seed) => Ok(seed.to_string()),
                None => integer(0, max),
            },
            SettingKind::Choice(choices) | SettingKind::Timeline(choices) => choose(choices, word),
            SettingKind::Checklist(choices) => {
                let words = word.split(',').map(str::trim).filter(|word| !word.is_empty());
                Ok(words.map(|word| choose(choices, word)).collect::<Result<Vec<_>>>()?.join(","))
            }
            SettingKind::Text => Ok(value.to_owned()),
            SettingKind::File | SettingKind::Folder { .. } => {
                Ok(typed_path(Path::new(value), dirs::home_dir().as_deref()).to_string_lossy().into())
            }
        }
    }
}

/// A seed as people type it: `28 68 50 83`, `28-68-50-83`, `28,685,083` or `#28685083`.
pub fn typed_seed(text: &str) -> Option<u32> {
    let text = text.trim().trim_start_matches('#');
    // A point or a comma that does not part thousands makes a fraction.
    let parts_thousands = text.split([',', '.', '\'']).skip(1).all(|group| group.len() == 3);
    let digits = text.replace(|letter: char| letter.is_whitespace() || ",.'-".contains(letter), "");
    digits.parse().ok().filter(|_| parts_thousands && !text.starts_with([',', '.', '-']))
}

/// The values that the user gave, by id. A setting that is left at its default is absent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, String>);

impl Settings {
    /// As typed after `--set`, where an empty value goes back to the default.
    pub fn set(&mut self, id: &str, value: impl Into<String>) {
        self.put(id, Some(value.into()).filter(|value| !value.is_empty()));
    }

    /// `None` goes back to the default. An empty value is kept, as that of a list with nothing ticked.
    pub fn put(&mut self, id: &str, value: Option<String>) {
        match value {
            Some(value) => self.0.insert(id.to_owned(), value),
            None => self.0.remove(id),
        };
    }

    /// Each value as it is typed after `--set`, where an empty list is a lone comma.
    pub fn typed(&self) -> impl Iterator<Item = (&str, &str)> {
        self.iter().map(|(id, value)| (id, if value.is_empty() { "," } else { value }))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(id, value)| (id.as_str(), value.as_str()))
    }

    /// The same values in their usual spelling, or an error at the first that `known` does not allow.
    pub fn checked(&self, known: &[Setting]) -> Result<Self> {
        let check = |(id, value): (&str, &str)| match known.iter().find(|setting| setting.id == id) {
            Some(setting) => Ok((id.to_owned(), setting.check(value)?)),
            None => Err(Error::unknown("setting", id, known.iter().map(|setting| setting.id))),
        };
        self.iter().map(check).collect::<Result<_>>().map(Self)
    }

    pub fn text(&self, id: &str) -> Option<&str> {
        self.0.get(id).map(String::as_str)
    }

    /// The given value, or else the setting's default.
    pub fn value<'a>(&'a self, setting: &'a Setting) -> &'a str {
        self.text(setting.id).unwrap_or(&setting.default)
    }

    // A loader gets checked settings, so these need no errors of their own.

    pub fn number<N: std::str::FromStr>(&self, id: &str) -> Option<N> {
        self.text(id)?.parse().ok()
    }

    pub fn switch(&self, id: &str) -> Option<bool> {
        self.text(id).map(|value| value == "1")
    }

    pub fn choice<K: Keyed>(&self, id: &str) -> Option<K> {
        K::from_key(self.text(id)?)
    }

    pub fn path(&self, id: &str) -> Option<&Path> {
        self.text(id).map(Path::new)
    }
}

impl<I: AsRef<str>, V: Into<String>> FromIterator<(I, V)> for Settings {
    fn from_iter<T: IntoIterator<Item = (I, V)>>(pairs: T) -> Self {
        let mut settings = Self::default();
        pairs.into_iter().for_each(|(id, value)| settings.set(id.as_ref(), value));
        settings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(id: &str, value: &str) -> Result<Settings> {
        let rules = SettingKind::Choice(vec![
            Choice::of_key("game"),
            Choice::of_key("described"),
            Choice::of_key("öde"),
        ]);
        let known = [
            Setting::new("rules", "", "", rules),
            Setting::new("seed", "", "", SettingKind::Seed { max: 9 }),
        ];
        Settings::from_iter([(id, value)]).checked(&known)
    }

    #[test]
    fn values_are_respelt() {
        assert_eq!(check("rules", " GAME").unwrap().text("rules"), Some("game"));
        assert_eq!(check("rules", "Öde").unwrap().text("rules"), Some("öde"));
        assert_eq!(check("seed", "07").unwrap().number("seed"), Some(7));
    }

    #[test]
    fn a_mistake_lists_what_is_valid() {
        assert!(check("rule", "game").unwrap_err().to_string().contains("rules, seed"));
        assert!(check("rules", "x").unwrap_err().to_string().contains("game, described"));
        assert!(check("seed", "10").unwrap_err().to_string().contains("range 0 to 9"));
    }
}
