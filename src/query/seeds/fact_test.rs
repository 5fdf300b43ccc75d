//! A test of an expression, with its names looked up among a generator's facts.

use crate::document::{Fact, Value};
use crate::error::{Error, Result};
use crate::game::Criterion;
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

/// The criterion with this id, which is added to those `named`.
pub fn criterion(
    id: &str,
    criteria: &'static [Criterion],
    named: &mut Vec<&'static Criterion>,
) -> Result<&'static Criterion> {
    let found = criteria.iter().find(|criterion| criterion.id == id);
    let found =
        found.ok_or_else(|| Error::unknown("fact", id, criteria.iter().map(|criterion| criterion.id)))?;
    if !named.iter().any(|other| other.id == id) {
        named.push(found);
    }
    Ok(found)
}

pub fn value_of<'a>(facts: &'a [Fact], id: &str) -> Option<&'a Value> {
    facts.iter().find(|fact| fact.id == id).map(|fact| &fact.value)
}

impl FactTest {
    pub fn bind(
        Test { name, against }: &Test,
        criteria: &'static [Criterion],
        named: &mut Vec<&'static Criterion>,
    ) -> Result<Self> {
        let fact =
            criterion(&name.text, criteria, named).map_err(|error| error.pointing_at(name.span.clone()))?;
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

    /// A fact that the map lacks, such as the distance to a lake on a map with none, fails every other
    /// test than `is empty`.
    pub fn answer(&self, facts: &[Fact], only_early: bool) -> Truth {
        if only_early && !self.fact.early {
            return Truth::Unknown;
        }
        let value = value_of(facts, self.fact.id).unwrap_or(&Value::Empty);
        let passes = match (&self.demand, value) {
            (&Demand::Empty(operator), _) => operator.holds(*value == Value::Empty, true),
            (&Demand::Number(operator, limit), &Value::Bool(truth)) => {
                operator.holds(f64::from(u8::from(truth)), limit)
            }
            (&Demand::Number(operator, limit), _) => {
                value.as_number().is_some_and(|number| operator.holds(number, limit))
            }
            (Demand::Keys(keys), _) => keys.contains(&value.to_string().as_str()),
        };
        passes.into()
    }
}
