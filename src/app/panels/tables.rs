//! The panel under the map: the game's tables, the map's facts and its problems.

use egui::{Align, Label, Layout, RichText, TextEdit, Ui};

use super::chart::chart_ui;
use super::controls::copy_menu_ui;
use super::problems::{colour, problems_ui, tally};
use super::table::table_ui;
use crate::app::request::{MapRequest, Purpose, Request, Requests, Saving};
use crate::app::state::{Arranged, Arrangement, Sheet, Tab};
use crate::app::wording::{message, plain};
use crate::document::words::{counted, thousands};
use crate::document::{Severity, Task};
use crate::report::csv;

/// Without it, Excel takes the text for the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// With more tables than this, those that no view opens are in a menu.
const MOST_BUTTONS: usize = 8;

/// A button for each sheet; a click on the open one folds the panel away.
pub fn table_strip_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    let open = tab.tables.open.filter(|_| !tab.history.is_open);
    let mut button_ui = |ui: &mut Ui, sheet: Sheet| {
        let title = match sheet {
            Sheet::Table(id) => tab.document.table(id).map_or(id, |table| table.title).into(),
            Sheet::Facts => "Facts".into(),
            Sheet::Problems => problems_title(ui, tab),
        };
        if ui.selectable_label(open == Some(sheet), title).clicked() {
            requests.map(MapRequest::OpenSheet(Some(sheet).filter(|_| open != Some(sheet))));
        }
    };
    let is_main = |&sheet: &Sheet| {
        let is_a_views = tab.document.views.iter().any(|view| Sheet::of_view(view) == Some(sheet));
        is_a_views
            || open == Some(sheet)
            || sheet == Sheet::Problems
            || tab.document.tables.len() <= MOST_BUTTONS
    };
    let (main, others): (Vec<_>, Vec<_>) = Sheet::all(&tab.document).partition(is_main);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        main.into_iter().for_each(|sheet| button_ui(ui, sheet));
        if !others.is_empty() {
            ui.add_space(6.0);
            ui.menu_button("More tables", |ui| others.into_iter().for_each(|sheet| button_ui(ui, sheet)));
        }
    });
}

fn problems_title(ui: &Ui, tab: &Tab) -> RichText {
    let Some(review) = tab.review.whole() else { return "Problems".into() };
    let own = review.diagnostics.iter().filter(|problem| !problem.inherited).count();
    let title = RichText::new(format!("Problems ({own})"));
    match review.diagnostics.first().filter(|worst| !worst.inherited && worst.severity != Severity::Note) {
        Some(worst) => title.color(colour(ui, worst.severity)),
        None => title,
    }
}

pub fn tables_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    ui.take_available_space();
    let Some(shown) = tab.tables.arranged() else { return };
    let table = tab.document.table(shown.sheet.id()).ok();
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        filter_ui(ui, tab, shown, requests);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button("Export CSV…").clicked() {
                requests.push(Request::Pick(Purpose::Save(as_csv(shown))));
            }
            copy_menu_ui(ui, requests, |markup| markup.table(&shown.rows.columns, shown.shown()));
            let about = match (&shown.mistake, shown.sheet) {
                (Some(mistake), _) => {
                    RichText::new(message(mistake, &[]).replace('\n', " ")).color(ui.visuals().warn_fg_color)
                }
                (None, Sheet::Problems) => RichText::new(tally(&shown.problems)),
                (None, _) => RichText::new(plain(table.map_or("", |table| &table.about), &[])).weak(),
            };
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(about).truncate()));
        });
    });
    if shown.sheet == Sheet::Problems {
        return problems_ui(ui, tab, shown, requests);
    }
    if let Some(chart) = table.and_then(|table| table.chart.as_ref()) {
        let side = egui::Panel::right("chart").default_size(ui.available_width() * 0.45).resizable(true);
        side.show(ui, |ui| chart_ui(ui, chart, &shown.rows, shown.sheet.id()));
    }
    table_ui(ui, tab, shown, requests);
}

fn filter_ui(ui: &mut Ui, tab: &Tab, shown: &Arranged, requests: &mut Requests) {
    let Arrangement { mut filter, sort } = tab.tables.arrangement(shown.sheet);
    let field =
        TextEdit::singleline(&mut filter).hint_text("Filter: text or a condition").desired_width(190.0);
    let about = "Any text, or a condition on the columns, as in Find: x > 40 and y < 20";
    if ui.add(field).accessible_name("Filter the table").on_hover_text(about).changed() {
        requests.map(MapRequest::Arrange(shown.sheet, Arrangement { filter, sort }));
    }
    let all = counted(shown.rows.rows.len(), "row");
    let is_whole = shown.order.len() == shown.rows.rows.len();
    ui.weak(if is_whole { all } else { format!("{} of {all}", thousands(shown.order.len() as i64)) });
}

fn as_csv(shown: &Arranged) -> Saving {
    let (rows, order) = (shown.rows.clone(), shown.order.clone());
    let bytes = Task::new(move |_| {
        let mut bytes = Vec::from(BYTE_ORDER_MARK);
        // Writing to memory cannot fail.
        csv::table(&mut bytes, &rows.columns, order.iter().map(|&index| &rows.rows[index])).ok();
        Ok(bytes)
    });
    Saving::new("Export table", format!("{}.csv", shown.sheet.id()), bytes)
}
