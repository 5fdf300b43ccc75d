//! The panel under the map: the game's tables, the map's facts and the diagnostics.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Align, Label, Layout, RichText, Ui};

use super::chart::chart_ui;
use super::controls::copy_menu_ui;
use super::table::TableView;
use crate::app::dialogs::Purpose;
use crate::app::job::{Derived, Job};
use crate::app::request::{Request, Requests};
use crate::app::state::Tab;
use crate::document::{Column, Document, Progress, Rows, Severity};
use crate::error::Result;
use crate::input::Keyed;
use crate::report::csv;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sheet {
    Table(&'static str),
    Facts,
    Diagnostics,
}

impl Sheet {
    fn id(self) -> &'static str {
        match self {
            Self::Table(id) => id,
            Self::Facts => "facts",
            Self::Diagnostics => "diagnostics",
        }
    }

    fn rows(self, document: &Document, progress: &Progress) -> Result<Arc<Rows>> {
        let mut rows;
        match self {
            Self::Table(id) => return document.table(id)?.rows(progress),
            Self::Facts => {
                rows = Rows::new(["fact", "value", "id"].map(Column::text));
                document.facts.iter().for_each(|fact| {
                    rows.push(None, [fact.title.into(), fact.value.clone(), fact.id.into()])
                });
            }
            Self::Diagnostics => {
                rows = Rows::new(["severity", "file", "on-the-map", "message"].map(Column::text));
                for each in &document.diagnostics {
                    let at = each.cell.map(|cell| document.geometry.coord(cell).to_string());
                    rows.push(
                        each.cell,
                        [
                            each.severity.key().into(),
                            each.origin().into(),
                            at.into(),
                            each.message.as_str().into(),
                        ],
                    );
                }
            }
        }
        Ok(Arc::new(rows))
    }
}

#[derive(Default)]
pub struct TableState {
    open: Option<Sheet>,
    rows: Derived<(u64, Sheet), (Sheet, Arc<Rows>)>,
    views: HashMap<Sheet, TableView>,
}

impl TableState {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub fn toggle(&mut self, document: &Document) {
        let first = document.tables.first().map_or(Sheet::Facts, |table| Sheet::Table(table.id));
        self.open = self.open.is_none().then_some(first);
    }

    pub fn job(&self) -> Option<&Job<impl Send + use<>>> {
        self.rows.job()
    }

    pub fn rest(&mut self) {
        self.rows.rest();
    }
}

/// A button for each sheet; a click on the open one folds the panel away.
pub fn table_strip_ui(ui: &mut Ui, tab: &mut Tab) {
    let (document, state) = (&tab.document, &mut tab.tables);
    let mut diagnostics = RichText::new(format!("Diagnostics ({})", document.diagnostics.len()));
    if document.diagnostics.iter().any(|each| each.severity != Severity::Note) {
        diagnostics = diagnostics.color(ui.visuals().warn_fg_color);
    }
    let tables = document.tables.iter().map(|table| (Sheet::Table(table.id), RichText::new(table.title)));
    let sheets: Vec<_> =
        tables.chain([(Sheet::Facts, "Facts".into()), (Sheet::Diagnostics, diagnostics)]).collect();
    state.open = state.open.filter(|open| sheets.iter().any(|(sheet, _)| sheet == open));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (sheet, title) in sheets {
            if ui.selectable_label(state.open == Some(sheet), title).clicked() {
                state.open = Some(sheet).filter(|_| state.open != Some(sheet));
            }
        }
    });
}

pub fn tables_ui(ui: &mut Ui, tab: &mut Tab, requests: &mut Requests) {
    ui.take_available_space();
    let (document, state) = (tab.document.clone(), &mut tab.tables);
    let Some(sheet) = state.open else { return };
    let prepare = || {
        let document = document.clone();
        move |progress: &_| Ok((sheet, sheet.rows(&document, progress)?))
    };
    if let Some(Err(error)) = state.rows.update(ui.ctx(), (tab.revision, sheet), prepare) {
        state.open = None;
        state.rows = Derived::default();
        return requests.fail("Could not work out the table", error);
    }
    let Some((_, rows)) = state.rows.value.as_ref().filter(|(of, _)| *of == sheet) else { return };
    let view = state.views.entry(sheet).or_default();
    view.set_rows(rows);

    let table = document.table(sheet.id()).ok();
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        view.filter_ui(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Export CSV…").clicked() {
                let mut bytes = Vec::new();
                // Writing to memory cannot fail.
                csv::table(&mut bytes, &rows.columns, view.shown()).ok();
                requests.push(Request::Pick(Purpose::SaveCsv { name: format!("{}.csv", sheet.id()), bytes }));
            }
            copy_menu_ui(ui, requests, |markup| markup.table(&rows.columns, view.shown()));
            let about = RichText::new(table.map_or("", |table| &table.about)).weak();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(about).truncate()));
        });
    });
    if let Some(chart) = table.and_then(|table| table.chart.as_ref()) {
        let side = egui::Panel::right("chart").default_size(ui.available_width() * 0.45).resizable(true);
        side.show(ui, |ui| chart_ui(ui, chart, rows, sheet.id()));
    }
    if let Some(cell) = view.ui(ui, sheet.id()) {
        tab.go_to(cell);
    }
}
