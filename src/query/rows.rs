//! A table's filter: a condition on its columns, or else plain text.

use super::Expression;
use super::condition::Truth;
use super::expression::{Operator, Test};
use super::names::Named;
use crate::document::words::typed;
use crate::document::{Column, ColumnKind, Rows, TableRow, Value};
use crate::error::{Error, Result};

pub struct RowFilter {
    columns: Vec<Column>,
    condition: Result<Expression<ColumnTest>>,
    text: String,
}

struct ColumnTest {
    column: usize,
    demand: Demand,
}

enum Demand {
    Anything,
    Empty(Operator),
    Number(Operator, f64),
    Named(Operator, Named),
    Column(Operator, usize),
    Text(Operator, String),
}

impl RowFilter {
    pub fn new(text: &str, rows: &Rows) -> Self {
        let bind = |parsed: Expression| parsed.bind(&mut |test| ColumnTest::bind(test, &rows.columns));
        let condition = Expression::parse(text).and_then(bind);
        Self { columns: rows.columns.clone(), condition, text: text.trim().to_owned() }
    }

    /// What is wrong with text that was plainly meant as a condition.
    pub fn mistake(&self) -> Option<&Error> {
        self.condition.as_ref().err().filter(|_| self.text.contains(['=', '<', '>']))
    }

    pub fn matches(&self, row: &TableRow) -> bool {
        let Ok(condition) = &self.condition else { return self.has_text(row) };
        let mut truth = [Truth::No];
        condition.evaluate(&mut truth, &|test, out| out[0] = test.answer(&row.values, &self.columns));
        truth == [Truth::Yes]
    }

    fn has_text(&self, row: &TableRow) -> bool {
        let wanted = typed(&self.text);
        let holds = |text: &str| typed(text).contains(&wanted);
        row.values.iter().zip(&self.columns).any(|(value, column)| {
            holds(&value.to_string()) || column.name_of(value).is_some_and(|name| holds(&name))
        })
    }
}

impl ColumnTest {
    fn bind(Test { name, against }: &Test, columns: &[Column]) -> Result<Self> {
        let index_of = |word: &str| {
            let by_title = || columns.iter().position(|column| typed(&column.title) == typed(word));
            columns.iter().position(|column| column.id == word).or_else(by_title)
        };
        let unknown = || Error::unknown("column", &name.text, columns.iter().map(|column| &column.id));
        let column = index_of(&name.text).ok_or_else(unknown)?;
        let Some((operator, value)) = against else { return Ok(Self { column, demand: Demand::Anything }) };
        let (operator, Column { id, kind, names, .. }) = (*operator, &columns[column]);
        let demand = match (kind, value.number(), index_of(&value.text)) {
            _ if value.is_empty_for(operator) => Demand::Empty(operator),
            (ColumnKind::Text, ..) if operator.is_equality() => Demand::Text(operator, typed(&value.text)),
            (_, Some(number), _) => Demand::Number(operator, number),
            (ColumnKind::Number, _, Some(other)) => Demand::Column(operator, other),
            _ => {
                let mistake = || Error::usage(format!("`{id}` cannot be compared so with `{}`", value.text));
                Demand::Named(operator, Named::find(id, names, operator, value).ok_or_else(mistake)??)
            }
        };
        Ok(Self { column, demand })
    }

    fn answer(&self, values: &[Value], columns: &[Column]) -> Truth {
        let value = &values[self.column];
        let number = value.as_number();
        let holds = match &self.demand {
            Demand::Empty(operator) => Some(operator.holds(value.to_string().is_empty(), true)),
            _ if *value == Value::Empty => None,
            Demand::Anything => {
                Some(!matches!(value.to_string().as_str(), "" | "0" | "no" | "none" | "false"))
            }
            Demand::Number(operator, limit) => number.map(|number| operator.holds(number, *limit)),
            Demand::Named(operator, named) => number.map(|n| operator.holds(named.includes(n as i64), true)),
            Demand::Column(operator, other) => {
                number.zip(values[*other].as_number()).map(|(own, other)| operator.holds(own, other))
            }
            Demand::Text(operator, text) => {
                let mut names = std::iter::once(value.to_string()).chain(columns[self.column].name_of(value));
                Some(operator.holds(names.any(|name| typed(&name) == *text), true))
            }
        };
        holds.map_or(Truth::Unknown, Truth::from)
    }
}
