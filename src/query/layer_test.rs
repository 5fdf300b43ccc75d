//! A test of an expression, with its names looked up among a document's layers.

use std::sync::Arc;

use super::condition::Truth;
use super::expression::{Operator, Test, Word};
use crate::document::{Document, EMPTY, LayerData, Progress, Scale};
use crate::error::{Error, Result};

/// A layer that a query reads.
pub struct Subject {
    pub id: String,
    pub data: Arc<LayerData>,
}

/// The layers named so far, each once.
pub struct Subjects<'a> {
    pub document: &'a Document,
    pub progress: &'a Progress,
    pub named: Vec<Subject>,
}

/// Subjects are given by their place in [`Subjects::named`].
pub enum LayerTest {
    Number(usize, Operator, f64),
    /// Whether each category passes.
    Category(usize, Vec<bool>),
    Between(usize, Operator, usize),
}

impl Subjects<'_> {
    pub fn index_of(&mut self, id: &str) -> Result<usize> {
        let layer = self.document.layer(id)?;
        if let Some(index) = self.named.iter().position(|subject| subject.id == layer.id) {
            return Ok(index);
        }
        self.named.push(Subject { id: layer.id.clone(), data: layer.data(self.progress)? });
        Ok(self.named.len() - 1)
    }

    pub fn bind(&mut self, Test { name, against }: &Test) -> Result<LayerTest> {
        let index = self.index_of(&name.text).map_err(|error| error.pointing_at(name.span.clone()))?;
        let data = self.named[index].data.clone();
        match (&data.scale, against) {
            (Scale::Numbers(_), None) => Ok(LayerTest::Number(index, Operator::NotEqual, 0.0)),
            (Scale::Numbers(_), Some((operator, value))) => self.number_test(index, *operator, value),
            (Scale::Categories(categories), None) => Ok(LayerTest::Category(
                index,
                categories.iter().map(|each| !matches!(each.key.as_str(), "0" | "none" | "no")).collect(),
            )),
            (Scale::Categories(categories), Some((operator, value))) => {
                let keys: Vec<&str> = categories.iter().map(|category| category.key.as_str()).collect();
                let passes = keys_passing(&name.text, &keys, *operator, value)
                    .map_err(|error| error.pointing_at(value.span.clone()))?;
                Ok(LayerTest::Category(index, passes))
            }
        }
    }

    fn number_test(&mut self, index: usize, operator: Operator, value: &Word) -> Result<LayerTest> {
        if let Some(number) = value.number() {
            return Ok(LayerTest::Number(index, operator, number));
        }
        match self.index_of(&value.text) {
            Ok(other) if matches!(self.named[other].data.scale, Scale::Numbers(_)) => {
                Ok(LayerTest::Between(index, operator, other))
            }
            _ => Err(Error::usage(format!(
                "`{}` holds numbers, and `{}` is not one",
                self.named[index].id, value.text
            ))
            .hint("Compare it with a number, or with another layer of numbers.")
            .pointing_at(value.span.clone())),
        }
    }
}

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

impl LayerTest {
    /// `columns` has a run of values for each subject.
    pub fn answer(&self, columns: &[Vec<i64>], out: &mut [Truth]) {
        fn each(values: &[i64], out: &mut [Truth], passes: impl Fn(i64) -> bool) {
            for (truth, &value) in out.iter_mut().zip(values) {
                *truth = if value == EMPTY { Truth::Unknown } else { passes(value).into() };
            }
        }
        match *self {
            Self::Number(index, operator, limit) => {
                each(&columns[index], out, |value| operator.holds(value as f64, limit))
            }
            Self::Category(index, ref passes) => {
                each(&columns[index], out, |value| passes.get(value as usize) == Some(&true))
            }
            Self::Between(left, operator, right) => {
                for ((truth, &left), &right) in out.iter_mut().zip(&columns[left]).zip(&columns[right]) {
                    *truth = if left == EMPTY || right == EMPTY {
                        Truth::Unknown
                    } else {
                        operator.holds(left, right).into()
                    };
                }
            }
        }
    }
}
