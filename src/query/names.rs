//! Which values a word of a condition stands for: by key, by number or by name.

use super::expression::{Operator, Word};
use crate::document::words::typed;
use crate::document::{Category, Names};
use crate::error::{Error, Result};

/// Which of the `keys` of `name` pass. Keys that are numbers can also be compared by size.
pub fn keys_passing(name: &str, keys: &[&str], operator: Operator, value: &Word) -> Result<Vec<bool>> {
    let numbers: Vec<Option<f64>> = keys.iter().map(|key| key.parse().ok()).collect();
    match value.number() {
        _ if operator.is_equality() && keys.contains(&value.text.as_str()) => {
            Ok(keys.iter().map(|&key| operator.holds(key, value.text.as_str())).collect())
        }
        Some(limit) if !operator.is_equality() && numbers.iter().any(Option::is_some) => Ok(numbers
            .iter()
            .map(|number| number.is_some_and(|number| operator.holds(number, limit)))
            .collect()),
        _ if operator.is_equality() => Err(Error::unknown(&format!("`{name}` value"), &value.text, keys)),
        _ => Err(Error::usage(format!("the values of `{name}` have no order"))
            .hint(format!("Use = or != with: {}.", keys.join(", ")))),
    }
}

/// As [`keys_passing`], where a word that is no key may be a category's label or one of its names.
pub fn categories_passing(
    name: &str,
    categories: &[Category],
    operator: Operator,
    value: &Word,
) -> Result<Vec<bool>> {
    let keys: Vec<&str> = categories.iter().map(|category| category.key.as_str()).collect();
    if !operator.is_equality() || keys.contains(&value.text.as_str()) {
        return keys_passing(name, &keys, operator, value);
    }
    let wanted = typed(&value.text);
    let is_called = |category: &Category| {
        [&category.key, &category.label].into_iter().chain(&category.names).any(|name| typed(name) == wanted)
    };
    let called: Vec<bool> = categories.iter().map(is_called).collect();
    if !called.contains(&true) {
        return Err(unknown(name, value, categories.iter().flat_map(spellings)));
    }
    Ok(called.into_iter().map(|is_called| operator.holds(is_called, true)).collect())
}

/// What to offer for a category: its key, unless that is a number which says nothing.
fn spellings(category: &Category) -> Vec<String> {
    match category.key.parse::<i64>() {
        Err(_) => vec![category.key.clone()],
        Ok(_) if category.names.is_empty() => vec![typed(&category.label)],
        Ok(_) => category.names.iter().map(|name| typed(name)).collect(),
    }
}

fn unknown(name: &str, value: &Word, valid: impl Iterator<Item = String>) -> Error {
    let mut seen = std::collections::HashSet::new();
    Error::unknown(&format!("`{name}` value"), &value.text, valid.filter(|word| seen.insert(word.clone())))
}

/// The numbers that have one name.
pub struct Named {
    numbers: Vec<i64>,
    is_set: bool,
}

impl Named {
    /// `None` if the numbers have no names, or the operator takes none.
    pub fn find(name: &str, names: &Names, operator: Operator, value: &Word) -> Option<Result<Self>> {
        if names.all().is_empty() || !operator.is_equality() {
            return None;
        }
        let wanted = typed(&value.text);
        let called = names.all().iter().filter(|(_, name)| typed(name) == wanted);
        let numbers: Vec<i64> = called.map(|&(number, _)| number).collect();
        Some(match numbers.is_empty() {
            true => Err(unknown(name, value, names.all().iter().map(|(_, name)| typed(name)))),
            false => Ok(Self { numbers, is_set: matches!(names, Names::Bits(_)) }),
        })
    }

    pub fn includes(&self, number: i64) -> bool {
        self.numbers.iter().any(|&named| if self.is_set { number & named == named } else { number == named })
    }
}
