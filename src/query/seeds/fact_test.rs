//! A test of an expression, with its names looked up among a generator's facts.

use crate::document::{Fact, Value};
use crate::error::{Error, Result};
use crate::game::{Criterion, Known};
use crate::query::condition::Truth;
use crate::query::expression::{Operator, Test};
use crate::query::names::keys_passing;

pub struct FactTest {
    fact: &'static Criterion,
    demand: Demand,
}

enum Demand {
    Number(Operator, f64),
    /// The keys that pass.
    Keys(Vec<&'static str>),
    Empty(Operator),
}

/// Where the facts to be tested come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    Sketch,
    Estimate,
    Map,
}

pub fn criterion(id: &str, criteria: &'static [Criterion]) -> Result<&'static Criterion> {
    let found = criteria.iter().find(|criterion| criterion.id == id);
    found.ok_or_else(|| Error::unknown("fact", id, criteria.iter().map(|criterion| criterion.id)))
}

pub fn value_of<'a>(facts: &'a [Fact], id: &str) -> Option<&'a Value> {
    facts.iter().find(|fact| fact.id == id).map(|fact| &fact.value)
}

impl FactTest {
    /// Its fact is added to those `named`.
    pub fn bind(
        Test { name, against }: &Test,
        criteria: &'static [Criterion],
        named: &mut Vec<&'static Criterion>,
    ) -> Result<Self> {
        let fact = criterion(&name.text, criteria).map_err(|error| error.pointing_at(name.span.clone()))?;
        if named.iter().all(|other| other.id != fact.id) {
            named.push(fact);
        }
        let keys = fact.keys.iter().copied();
        let demand = match against {
            Some((operator, value)) if value.is_empty_for(*operator) => Demand::Empty(*operator),
            None if fact.keys.is_empty() => Demand::Number(Operator::NotEqual, 0.0),
            None => Demand::Keys(keys.filter(|key| !matches!(*key, "none" | "no")).collect()),
            Some((operator, value)) if fact.keys.is_empty() => {
                let mistake =
                    || Error::usage(format!("`{}` is a number, and `{}` is not", fact.id, value.text));
                Demand::Number(
                    *operator,
                    value.number().ok_or_else(|| mistake().pointing_at(value.span.clone()))?,
                )
            }
            Some((operator, value)) => {
                let passes = keys_passing(fact.id, fact.keys, *operator, value)
                    .map_err(|error| error.pointing_at(value.span.clone()))?;
                Demand::Keys(keys.zip(passes).filter_map(|(key, passes)| passes.then_some(key)).collect())
            }
        };
        Ok(Self { fact, demand })
    }

    pub fn answer(&self, facts: &[Fact], evidence: Evidence) -> Truth {
        let value = value_of(facts, self.fact.id).unwrap_or(&Value::Empty);
        match (self.fact.known, evidence) {
            (Known::Early, _) | (_, Evidence::Map) => self.passes(value).into(),
            (Known::Estimated { share, plus }, Evidence::Estimate) => match (&self.demand, value.as_number())
            {
                (&Demand::Number(_, limit), Some(number))
                    if (number - limit).abs() < number.abs() * share + plus =>
                {
                    Truth::Unknown
                }
                _ => self.passes(value).into(),
            },
            _ => Truth::Unknown,
        }
    }

    /// A fact that the map lacks, such as the distance to a lake on a map with none, fails every other
    /// test than `is empty`.
    fn passes(&self, value: &Value) -> bool {
        match &self.demand {
            &Demand::Empty(operator) => operator.holds(*value == Value::Empty, true),
            &Demand::Number(operator, limit) => {
                value.as_number().is_some_and(|number| operator.holds(number, limit))
            }
            Demand::Keys(keys) => keys.contains(&value.to_string().as_str()),
        }
    }
}
