//! Rows of typed columns.

use std::collections::HashMap;
use std::sync::Arc;

use super::lazy::Lazy;
use super::{Names, Progress, Value};
use crate::error::Result;
use crate::grid::{Cell, Geometry};
use crate::input::title_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Number,
    Text,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub id: String,
    pub kind: ColumnKind,
    /// Its heading in the window.
    pub title: String,
    /// The window shows these in place of the numbers, and conditions take them.
    pub names: Names,
    /// The same for keys, such as a country's tag.
    pub labels: Arc<HashMap<String, String>>,
    /// Whether the window marks its lowest and highest value.
    pub marks_extremes: bool,
    /// Whether its highest value is the worst.
    pub is_cost: bool,
}

impl Column {
    fn new(id: String, kind: ColumnKind) -> Self {
        Self {
            title: title_of(&id),
            id,
            kind,
            names: Names::None,
            labels: Arc::default(),
            marks_extremes: false,
            is_cost: false,
        }
    }

    /// What the value is called, if it stands for a name.
    pub fn name_of(&self, value: &Value) -> Option<String> {
        match value {
            &Value::Integer(number) => Some(self.names.of(number).collect::<Vec<_>>().join(", ")),
            Value::Text(key) => self.labels.get(key).cloned(),
            _ => None,
        }
        .filter(|name| !name.is_empty())
    }

    pub fn number(id: impl Into<String>) -> Self {
        Self::new(id.into(), ColumnKind::Number)
    }

    pub fn text(id: impl Into<String>) -> Self {
        Self::new(id.into(), ColumnKind::Text)
    }
}

#[derive(Clone, Debug)]
pub struct TableRow {
    pub values: Vec<Value>,
    /// Where a click on the row goes; for a region, any of its cells.
    pub cell: Option<Cell>,
    /// It does not count for a column's lowest and highest.
    pub is_aside: bool,
}

/// A table's contents.
#[derive(Clone, Debug)]
pub struct Rows {
    pub columns: Vec<Column>,
    pub rows: Vec<TableRow>,
}

impl Rows {
    pub fn new(columns: impl Into<Vec<Column>>) -> Self {
        Self { columns: columns.into(), rows: Vec::new() }
    }

    /// A row for each item; [`Columns`] says what is in it.
    pub fn of<T>(items: impl IntoIterator<Item = T>) -> Columns<T> {
        let items: Vec<T> = items.into_iter().collect();
        let rows = vec![TableRow { values: Vec::new(), cell: None, is_aside: false }; items.len()];
        Columns { items, made: Self { columns: Vec::new(), rows } }
    }

    pub fn push(&mut self, cell: impl Into<Option<Cell>>, values: impl Into<Vec<Value>>) {
        let values = values.into();
        debug_assert_eq!(values.len(), self.columns.len(), "a row needs a value for each column");
        self.rows.push(TableRow { values, cell: cell.into(), is_aside: false });
    }

    pub fn column(&self, id: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.id == id)
    }
}

/// Fills a table a column at a time, each from a function of the row's item.
pub struct Columns<T> {
    items: Vec<T>,
    made: Rows,
}

impl<T> Columns<T> {
    /// Where a click on each row goes.
    pub fn at<C: Into<Option<Cell>>>(mut self, cell: impl Fn(&T) -> C) -> Self {
        self.made.rows.iter_mut().zip(&self.items).for_each(|(row, item)| row.cell = cell(item).into());
        self
    }

    /// Leaves these rows out of every column's lowest and highest.
    pub fn aside(mut self, is_aside: impl Fn(&T) -> bool) -> Self {
        self.made.rows.iter_mut().zip(&self.items).for_each(|(row, item)| row.is_aside = is_aside(item));
        self
    }

    /// As [`Self::at`], with the columns `x` and `y` in the game's coordinates.
    pub fn xy<C: Into<Option<Cell>>>(self, geometry: &Geometry, cell: impl Fn(&T) -> C) -> Self {
        let coord = |item: &T| cell(item).into().map(|cell| geometry.coord(cell));
        self.at(&cell)
            .number("x", |item| coord(item).map(|at| at.x))
            .number("y", |item| coord(item).map(|at| at.y))
    }

    pub fn number<V: Into<Value>>(self, id: &str, value: impl Fn(&T) -> V) -> Self {
        self.column(Column::number(id), |item| value(item).into())
    }

    pub fn text<V: Into<Value>>(self, id: &str, value: impl Fn(&T) -> V) -> Self {
        self.column(Column::text(id), |item| value(item).into())
    }

    /// 1 or 0, which the window shows as yes or no.
    pub fn flag<B: Into<Option<bool>>>(self, id: &str, holds: impl Fn(&T) -> B) -> Self {
        let names = Names::Values(vec![(0, "No".into()), (1, "Yes".into())]);
        self.number(id, |item| holds(item).into().map(Value::flag)).names(names)
    }

    /// The heading of the column just added, where its id in words is not the players' word.
    pub fn titled(self, title: &str) -> Self {
        self.with_last(|column| column.title = title.into())
    }

    /// What the numbers of the column just added stand for.
    pub fn names(self, names: Names) -> Self {
        self.with_last(|column| column.names = names)
    }

    /// What the keys of the column just added are called.
    pub fn labels(self, labels: impl Into<Arc<HashMap<String, String>>>) -> Self {
        self.with_last(|column| column.labels = labels.into())
    }

    /// Marks the lowest and highest of the column just added.
    pub fn extremes(self) -> Self {
        self.with_last(|column| column.marks_extremes = true)
    }

    pub fn cost(self, is_cost: bool) -> Self {
        self.with_last(|column| column.is_cost = is_cost)
    }

    pub fn finish(self) -> Rows {
        self.made
    }

    fn column(mut self, column: Column, value: impl Fn(&T) -> Value) -> Self {
        self.made.columns.push(column);
        self.made.rows.iter_mut().zip(&self.items).for_each(|(row, item)| row.values.push(value(item)));
        self
    }

    fn with_last(mut self, change: impl FnOnce(&mut Column)) -> Self {
        if let Some(column) = self.made.columns.last_mut() {
            change(column);
        }
        self
    }
}

/// The order that the window opens a table in. The verbs print rows as the game gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Rising(&'static str),
    Falling(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartKind {
    Lines,
    /// A box and whiskers for each row; `y` names its lowest, lower quartile, median, upper quartile and highest.
    Boxes,
}

/// A plot that the window draws beside a table, from its columns.
#[derive(Clone, Debug)]
pub struct Chart {
    pub kind: ChartKind,
    pub x: &'static str,
    pub y: &'static [&'static str],
}

pub struct Table {
    pub id: &'static str,
    pub title: &'static str,
    /// One sentence on what a row is.
    pub about: String,
    pub chart: Option<Chart>,
    pub order: Option<Order>,
    pub(super) rows: Lazy<Rows>,
}

impl Table {
    /// A table whose rows are made when first asked for.
    pub fn new(
        id: &'static str,
        title: &'static str,
        about: impl Into<String>,
        make: impl Fn() -> Rows + Send + Sync + 'static,
    ) -> Self {
        Self::slow(id, title, about, move |_| Ok(make()))
    }

    /// As [`Self::new`], for rows that take long enough to report progress and be cancelled.
    pub fn slow(
        id: &'static str,
        title: &'static str,
        about: impl Into<String>,
        make: impl Fn(&Progress) -> Result<Rows> + Send + Sync + 'static,
    ) -> Self {
        Self { id, title, about: about.into(), chart: None, order: None, rows: Lazy::new(make) }
    }

    pub fn chart(self, chart: Chart) -> Self {
        Self { chart: Some(chart), ..self }
    }

    pub fn order(self, order: Order) -> Self {
        Self { order: Some(order), ..self }
    }

    pub fn rows(&self, progress: &Progress) -> Result<Arc<Rows>> {
        self.rows.get(progress)
    }
}
