//! Rows of typed columns.

use std::sync::Arc;

use super::lazy::Lazy;
use super::{Progress, Value};
use crate::error::Result;
use crate::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Number,
    Text,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub id: String,
    pub kind: ColumnKind,
}

impl Column {
    pub fn number(id: impl Into<String>) -> Self {
        Self { id: id.into(), kind: ColumnKind::Number }
    }

    pub fn text(id: impl Into<String>) -> Self {
        Self { id: id.into(), kind: ColumnKind::Text }
    }
}

#[derive(Clone, Debug)]
pub struct TableRow {
    pub values: Vec<Value>,
    /// Where a click on the row goes; for a region, any of its cells.
    pub cell: Option<Cell>,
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

    /// A table with these columns, all of them numbers but those in `texts`.
    pub fn with_columns(ids: &[&str], texts: &[&str]) -> Self {
        let column = |&id: &&str| if texts.contains(&id) { Column::text(id) } else { Column::number(id) };
        Self::new(ids.iter().map(column).collect::<Vec<_>>())
    }

    pub fn push(&mut self, cell: impl Into<Option<Cell>>, values: impl Into<Vec<Value>>) {
        let values = values.into();
        debug_assert_eq!(values.len(), self.columns.len(), "a row needs a value for each column");
        self.rows.push(TableRow { values, cell: cell.into() });
    }

    pub fn column(&self, id: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.id == id)
    }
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
    rows: Lazy<Rows>,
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
        Self { id, title, about: about.into(), chart: None, rows: Lazy::new(make) }
    }

    pub fn chart(self, chart: Chart) -> Self {
        Self { chart: Some(chart), ..self }
    }

    pub fn rows(&self, progress: &Progress) -> Result<Arc<Rows>> {
        self.rows.get(progress)
    }
}
