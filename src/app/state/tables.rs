//! The table under the map: which one is open, and its rows as filtered and sorted.

use std::collections::HashMap;
use std::sync::Arc;

use super::review::whole_review;
use crate::app::job::{Derived, Job};
use crate::document::{Diagnostic, Document, Order, Progress, Rows, TableRow, Value, View};
use crate::error::{Error, Result};
use crate::input::Keyed;
use crate::query::RowFilter;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sheet {
    Table(&'static str),
    Facts,
    Problems,
}

impl Sheet {
    /// A game's own table of problems is for the verbs; the window's list can do more.
    pub fn all(document: &Document) -> impl Iterator<Item = Self> {
        let tables = document.tables.iter().filter(|table| table.id != Self::Problems.id());
        tables.map(|table| Self::Table(table.id)).chain([Self::Facts, Self::Problems])
    }

    pub fn of_view(view: &View) -> Option<Self> {
        let is_about_problems = view.table.unwrap_or(view.id) == Self::Problems.id();
        if is_about_problems { Some(Self::Problems) } else { view.table.map(Self::Table) }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Table(id) => id,
            Self::Facts => "facts",
            Self::Problems => "problems",
        }
    }

    /// With the problem that each row stands for, if it does.
    fn rows(self, document: &Document, progress: &Progress) -> Result<(Arc<Rows>, Vec<Diagnostic>)> {
        match self {
            Self::Table(id) => Ok((document.table(id)?.rows(progress)?, Vec::new())),
            Self::Facts => {
                let rows = Rows::of(whole_review(document, progress)?.facts)
                    .text("fact", |fact| fact.title)
                    .text("value", |fact| fact.value.clone());
                Ok((Arc::new(rows.finish()), Vec::new()))
            }
            Self::Problems => {
                let problems = whole_review(document, progress)?.diagnostics;
                let rows = Rows::of(&problems)
                    .text("severity", |it| it.severity.key())
                    .text("file", |it| it.origin())
                    .text("from", |it| it.supplier.clone())
                    .flag("inherited", |it| it.inherited)
                    .xy(&document.geometry, |it| it.cell)
                    .text("message", |it| it.message.as_str());
                Ok((Arc::new(rows.finish()), problems))
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sort {
    /// By id: the columns of the next document may be others.
    pub column: String,
    pub descending: bool,
}

impl From<Order> for Sort {
    fn from(order: Order) -> Self {
        let (Order::Rising(column) | Order::Falling(column)) = order;
        Self { column: column.into(), descending: matches!(order, Order::Falling(_)) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arrangement {
    pub filter: String,
    /// With none, the table's own order.
    pub sort: Option<Sort>,
}

pub struct Arranged {
    pub sheet: Sheet,
    pub rows: Arc<Rows>,
    pub problems: Vec<Diagnostic>,
    /// The indices of the rows that pass the filter, in the order shown.
    pub order: Vec<usize>,
    pub sort: Option<Sort>,
    /// What is wrong with a filter that was meant as a condition.
    pub mistake: Option<Error>,
    /// The lowest and highest of each column that marks them.
    pub extremes: Vec<Option<(f64, f64)>>,
}

impl Arranged {
    fn new(document: &Document, sheet: Sheet, asked: Arrangement, progress: &Progress) -> Result<Self> {
        let (rows, problems) = sheet.rows(document, progress)?;
        let filter =
            Some(&asked.filter).filter(|text| !text.trim().is_empty()).map(|it| RowFilter::new(it, &rows));
        let mistake = filter.as_ref().and_then(RowFilter::mistake).cloned();
        // Half a condition hides nothing, so that the rows stay in sight while it is typed.
        let filter = filter.filter(|_| mistake.is_none());
        let passes = |&index: &usize| filter.as_ref().is_none_or(|filter| filter.matches(&rows.rows[index]));
        let mut order: Vec<usize> = (0..rows.rows.len()).filter(passes).collect();

        let sort = asked.sort.or_else(|| Some(document.table(sheet.id()).ok()?.order?.into()));
        if let Some((sort, column)) = sort.as_ref().and_then(|sort| Some((sort, rows.column(&sort.column)?)))
        {
            let named =
                |row: &TableRow| named(&rows, row, column).map_or(row.values[column].clone(), Value::Text);
            let values: Vec<Value> = rows.rows.iter().map(named).collect();
            order.sort_by(|&a, &b| {
                let (a, b) = (&values[a], &values[b]);
                let empty_last = (*a == Value::Empty).cmp(&(*b == Value::Empty));
                empty_last.then_with(|| if sort.descending { b.order(a) } else { a.order(b) })
            });
        }
        let extremes = (0..rows.columns.len()).map(|column| extremes(&rows, column)).collect();
        Ok(Self { sheet, rows, problems, order, sort, mistake, extremes })
    }

    pub fn shown(&self) -> impl Iterator<Item = &TableRow> {
        self.order.iter().map(|&index| &self.rows.rows[index])
    }

    /// What the value in this column is called, if it stands for a name.
    pub fn name(&self, row: &TableRow, column: usize) -> Option<String> {
        named(&self.rows, row, column)
    }
}

fn named(rows: &Rows, row: &TableRow, column: usize) -> Option<String> {
    rows.columns[column].name_of(&row.values[column])
}

fn extremes(rows: &Rows, column: usize) -> Option<(f64, f64)> {
    let numbers =
        || rows.rows.iter().filter(|row| !row.is_aside).filter_map(|row| row.values[column].as_number());
    let ends = rows.columns[column]
        .marks_extremes
        .then(|| numbers().reduce(f64::min).zip(numbers().reduce(f64::max)));
    ends.flatten().filter(|(lowest, highest)| lowest < highest)
}

#[derive(Default)]
pub struct Tables {
    pub open: Option<Sheet>,
    arrangements: HashMap<Sheet, Arrangement>,
    arranged: Derived<(u64, Sheet, Arrangement), Arranged>,
}

impl Tables {
    pub fn arrangement(&self, sheet: Sheet) -> Arrangement {
        self.arrangements.get(&sheet).cloned().unwrap_or_default()
    }

    pub fn arrange(&mut self, sheet: Sheet, arrangement: Arrangement) {
        self.arrangements.insert(sheet, arrangement);
    }

    pub fn use_view(&mut self, view: &View) {
        self.open = Sheet::of_view(view);
        if let Some(sheet) = self.open {
            let filter = view.filter.unwrap_or_default().into();
            self.arrange(sheet, Arrangement { filter, sort: view.order.map(Sort::from) });
        }
    }

    pub fn update(&mut self, ctx: &egui::Context, document: &Arc<Document>, revision: u64) -> Result<()> {
        self.open = self.open.filter(|&open| Sheet::all(document).any(|sheet| sheet == open));
        let Some(sheet) = self.open else {
            self.forget_rows();
            return Ok(());
        };
        let arrangement = self.arrangement(sheet);
        let ended = self.arranged.update(ctx, (revision, sheet, arrangement.clone()), || {
            let document = document.clone();
            move |progress: &_| Arranged::new(&document, sheet, arrangement, progress)
        });
        ended.unwrap_or(Ok(())).inspect_err(|_| self.open = None)
    }

    pub fn arranged(&self) -> Option<&Arranged> {
        self.arranged.value.as_ref().filter(|arranged| Some(arranged.sheet) == self.open)
    }

    pub fn forget_rows(&mut self) {
        self.arranged = Derived::default();
    }

    pub fn job(&self) -> Option<&Job<Arranged>> {
        self.arranged.job()
    }

    pub fn rest(&mut self) {
        self.arranged.rest();
    }
}
