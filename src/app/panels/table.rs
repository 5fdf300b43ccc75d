//! One table, drawn a screenful at a time.

use egui::{Align, Button, Label, Layout, RichText, Sense, Ui};
use egui_extras::TableBuilder;
use icondata_mdi as mdi;

use crate::app::icons;
use crate::app::request::{MapRequest, Requests};
use crate::app::state::{Arranged, Arrangement, Sort, Tab};
use crate::app::theme::strong;
use crate::document::{Column, ColumnKind, Names, TableRow};

pub fn table_ui(ui: &mut Ui, tab: &Tab, shown: &Arranged, requests: &mut Requests) {
    let (rows, salt) = (&shown.rows, shown.sheet.id());
    egui::ScrollArea::horizontal().id_salt(salt).auto_shrink(false).show(ui, |ui| {
        let table = TableBuilder::new(ui)
            .id_salt((tab.id, salt, rows.columns.len(), rows.rows.is_empty()))
            .striped(true)
            .resizable(true);
        let table = table.sense(Sense::click()).min_scrolled_height(20.0).max_scroll_height(f32::INFINITY);
        let column =
            |index| egui_extras::Column::initial(natural_width(shown, index)).at_least(28.0).clip(true);
        let table =
            (0..rows.columns.len()).map(column).fold(table.auto_shrink([true, false]), TableBuilder::column);
        let table = table.header(22.0, |mut header| {
            for column in &rows.columns {
                let descending =
                    shown.sort.as_ref().filter(|sort| sort.column == column.id).map(|it| it.descending);
                header.col(|ui| {
                    if ui.with_layout(side(column), |ui| header_ui(ui, &column.title, descending)).inner {
                        let descending = descending.map_or(is_amount(column), |descending| !descending);
                        let sort = Some(Sort { column: column.id.clone(), descending });
                        let arrangement = Arrangement { sort, ..tab.tables.arrangement(shown.sheet) };
                        requests.map(MapRequest::Arrange(shown.sheet, arrangement));
                    }
                });
            }
        });
        table.body(|body| {
            body.rows(20.0, shown.order.len(), |mut line| {
                let row = &rows.rows[shown.order[line.index()]];
                line.set_selected(row.cell.is_some() && row.cell == tab.selected);
                for (index, column) in rows.columns.iter().enumerate() {
                    line.col(|ui| drop(ui.with_layout(side(column), |ui| value_ui(ui, shown, row, index))));
                }
                if let Some(cell) = row.cell.filter(|_| line.response().clicked()) {
                    requests.map(MapRequest::GoTo(cell));
                }
            });
        });
    });
}

fn is_amount(column: &Column) -> bool {
    column.kind == ColumnKind::Number && matches!(column.names, Names::None)
}

fn side(column: &Column) -> Layout {
    if is_amount(column) {
        Layout::right_to_left(Align::Center)
    } else {
        Layout::left_to_right(Align::Center)
    }
}

fn text(shown: &Arranged, row: &TableRow, column: usize) -> String {
    shown.name(row, column).unwrap_or_else(|| row.values[column].text())
}

/// The highest and the lowest have an arrow as well as a colour.
fn value_ui(ui: &mut Ui, shown: &Arranged, row: &TableRow, column: usize) {
    let (text, visuals) = (text(shown, row, column), ui.visuals());
    let mut colours = [visuals.hyperlink_color, visuals.warn_fg_color];
    colours.rotate_left(shown.rows.columns[column].is_cost.into());
    let (icon, name, colour) =
        match shown.extremes[column].filter(|_| !row.is_aside).zip(row.values[column].as_number()) {
            Some(((_, highest), number)) if number == highest => (mdi::MdiArrowUpThin, "Highest", colours[0]),
            Some(((lowest, _), number)) if number == lowest => (mdi::MdiArrowDownThin, "Lowest", colours[1]),
            _ => return drop(ui.add(Label::new(text).truncate())),
        };
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.label(strong(text).color(colour));
    ui.add(icons::image(ui.ctx(), icon, 15.0).tint(colour).alt_text(name));
}

fn header_ui(ui: &mut Ui, title: &str, descending: Option<bool>) -> bool {
    ui.spacing_mut().item_spacing.x = 0.0;
    let button = ui.add(Button::new(RichText::new(title).size(12.5).weak()).frame(false));
    if let Some(descending) = descending {
        let (icon, name) =
            if descending { (mdi::MdiMenuDown, "Falling") } else { (mdi::MdiMenuUp, "Rising") };
        ui.add(icons::image(ui.ctx(), icon, 16.0).tint(ui.visuals().hyperlink_color).alt_text(name));
    }
    button.accessible_name(format!("Sort by {title}")).clicked()
}

/// Wide enough for the header and for a sample of the rows.
fn natural_width(shown: &Arranged, column: usize) -> f32 {
    let sample = shown.rows.rows.iter().step_by(shown.rows.rows.len() / 30 + 1);
    let longest = sample.map(|row| text(shown, row, column).chars().count()).max().unwrap_or(0);
    (longest.max(shown.rows.columns[column].title.chars().count() + 1) as f32 * 7.2 + 14.0).min(760.0)
}
