//! A test of an expression, with its names looked up among a document's layers.

use std::sync::Arc;

use super::condition::Truth;
use super::expression::{Operator, Test, Word};
use super::names::{Named, categories_passing};
use crate::document::{Document, EMPTY, LayerData, Names, Progress, Scale};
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
    Named(usize, Operator, Named),
    /// The one test that a cell with no value can pass.
    Empty(usize, Operator),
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
            (_, Some((operator, value))) if value.is_empty_for(*operator) => {
                Ok(LayerTest::Empty(index, *operator))
            }
            (Scale::Numbers(_), None) => Ok(LayerTest::Number(index, Operator::NotEqual, 0.0)),
            (Scale::Numbers(numbers), Some((operator, value))) => self
                .number_test(index, &numbers.names, *operator, value)
                .map_err(|error| error.pointing_at(value.span.clone())),
            (Scale::Categories(categories), None) => Ok(LayerTest::Category(
                index,
                categories.iter().map(|each| !matches!(each.key.as_str(), "0" | "none" | "no")).collect(),
            )),
            (Scale::Categories(categories), Some((operator, value))) => {
                let passes = categories_passing(&name.text, categories, *operator, value)
                    .map_err(|error| error.pointing_at(value.span.clone()))?;
                Ok(LayerTest::Category(index, passes))
            }
        }
    }

    fn number_test(
        &mut self,
        index: usize,
        names: &Names,
        operator: Operator,
        value: &Word,
    ) -> Result<LayerTest> {
        if let Some(number) = value.number() {
            return Ok(LayerTest::Number(index, operator, number));
        }
        let is_numbers = |data: Arc<LayerData>| matches!(data.scale, Scale::Numbers(_));
        if self.document.layer(&value.text).and_then(|other| other.data(self.progress)).is_ok_and(is_numbers)
        {
            return Ok(LayerTest::Between(index, operator, self.index_of(&value.text)?));
        }
        let id = &self.named[index].id;
        let mistake = || {
            Error::usage(format!("`{id}` holds numbers, and `{}` is not one", value.text))
                .hint("Compare it with a number, or with another layer of numbers.")
        };
        Ok(LayerTest::Named(index, operator, Named::find(id, names, operator, value).ok_or_else(mistake)??))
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
            Self::Named(index, operator, ref named) => {
                each(&columns[index], out, |value| operator.holds(named.includes(value), true))
            }
            Self::Empty(index, operator) => {
                for (truth, &value) in out.iter_mut().zip(&columns[index]) {
                    *truth = operator.holds(value == EMPTY, true).into();
                }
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
