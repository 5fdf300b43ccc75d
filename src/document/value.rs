//! The contents of a table cell or a fact.

use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;

use super::words::yes_or_no;
use crate::input::title_of;

/// One cell of a table, or the value of a fact.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// Nothing: an empty cell in CSV, `null` in JSON.
    Empty,
    /// True or false.
    Bool(bool),
    /// A whole number.
    Integer(i64),
    /// A number with a fraction.
    Decimal(f64),
    /// A name, or a lower-case key.
    Text(String),
}

impl Value {
    /// The value as a number, if it is one.
    pub fn as_number(&self) -> Option<f64> {
        match *self {
            Self::Integer(number) => Some(number as f64),
            Self::Decimal(number) => Some(number),
            Self::Empty | Self::Bool(_) | Self::Text(_) => None,
        }
    }

    /// 1 or 0, as tables give yes and no.
    pub(crate) fn flag(holds: bool) -> Self {
        Self::Integer(holds.into())
    }

    /// For a reader: "Yes" for true, and a key as a name.
    pub(crate) fn text(&self) -> String {
        let is_of_key = |letter: char| letter.is_ascii_lowercase() || "-+".contains(letter);
        match self {
            Self::Bool(truth) => yes_or_no(*truth).into(),
            Self::Text(key) if key.chars().all(is_of_key) => title_of(&key.replace('+', ", ")),
            other => other.to_string(),
        }
    }

    /// The order of a sorted column: text without regard to case, then numbers by size.
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        match (self.as_number(), other.as_number()) {
            (Some(a), Some(b)) => a.total_cmp(&b),
            (None, None) => self.to_string().to_lowercase().cmp(&other.to_string().to_lowercase()),
            (a, b) => a.is_some().cmp(&b.is_some()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Bool(value) => value.fmt(f),
            Self::Integer(value) => value.fmt(f),
            Self::Decimal(value) => value.fmt(f),
            Self::Text(value) => value.fmt(f),
        }
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for Value {
            fn from(number: $integer) -> Self {
                Self::Integer(number as i64)
            }
        }
    )*};
}
from_integers!(u8 i8 u16 i16 u32 i32 u64 i64 usize);

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Decimal(number)
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// One thing that holds for the whole map.
#[derive(Clone, Debug, PartialEq)]
pub struct Fact {
    pub id: &'static str,
    pub title: &'static str,
    pub value: Value,
    /// The value as players say it, where that is another thing: "500 BC" for -500.
    pub label: Option<String>,
}

impl Fact {
    pub fn new(id: &'static str, title: &'static str, value: impl Into<Value>) -> Self {
        Self { id, title, value: value.into(), label: None }
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label: Some(label), ..self }
    }

    /// The value for a reader. The verbs print `value` itself.
    pub fn text(&self) -> String {
        self.label.clone().unwrap_or_else(|| self.value.text())
    }
}
