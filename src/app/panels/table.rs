//! One table: sorted, filtered, and drawn a screenful at a time.

use std::sync::Arc;

use egui::{Align, Button, Label, Layout, RichText, Sense, TextEdit, Ui};
use egui_extras::TableBuilder;

use super::controls::value_text;
use crate::document::{ColumnKind, Rows, TableRow};
use crate::grid::Cell;
use crate::input::title_of;
use crate::render::thousands;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sort {
    column: usize,
    descending: bool,
}

#[derive(Default)]
pub struct TableView {
    filter: String,
    sort: Option<Sort>,
    clicked: Option<usize>,
    rows: Option<Arc<Rows>>,
    /// The indices of the rows that pass the filter, in the order shown.
    order: Vec<usize>,
}

impl TableView {
    pub fn set_rows(&mut self, rows: &Arc<Rows>) {
        if !self.rows.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, rows)) {
            self.rows = Some(rows.clone());
            self.arrange();
        }
    }

    pub fn shown(&self) -> impl Iterator<Item = &TableRow> {
        self.rows.iter().flat_map(|rows| self.order.iter().map(|&index| &rows.rows[index]))
    }

    fn arrange(&mut self) {
        let Some(rows) = &self.rows else { return };
        let words: Vec<String> = self.filter.split_whitespace().map(str::to_lowercase).collect();
        let has = |row: &TableRow, word: &str| {
            row.values.iter().any(|value| value.to_string().to_lowercase().contains(word))
        };
        self.order = (0..rows.rows.len())
            .filter(|&index| words.iter().all(|word| has(&rows.rows[index], word)))
            .collect();
        if let Some(Sort { column, descending }) = self.sort.filter(|sort| sort.column < rows.columns.len()) {
            let value = |index: usize| &rows.rows[index].values[column];
            self.order.sort_by(
                |&a, &b| if descending { value(b).order(value(a)) } else { value(a).order(value(b)) },
            );
        }
    }

    pub fn filter_ui(&mut self, ui: &mut Ui) {
        let field = TextEdit::singleline(&mut self.filter).hint_text("Filter").desired_width(150.0);
        if ui.add(field).accessible_name("Filter the table").changed() {
            self.arrange();
        }
        let (shown, all) =
            (self.order.len() as u64, self.rows.as_ref().map_or(0, |rows| rows.rows.len() as u64));
        let count =
            if shown == all { thousands(all) } else { format!("{} of {}", thousands(shown), thousands(all)) };
        ui.label(RichText::new(format!("{count} {}", if all == 1 { "row" } else { "rows" })).weak());
    }

    /// Returns the place of a row that was clicked.
    pub fn ui(&mut self, ui: &mut Ui, salt: &str) -> Option<Cell> {
        let rows = self.rows.clone()?;
        let (mut sorted_by, mut place) = (None, None);
        let side = |index: usize| match rows.columns[index].kind {
            ColumnKind::Number => Layout::right_to_left(Align::Center),
            ColumnKind::Text => Layout::left_to_right(Align::Center),
        };
        egui::ScrollArea::horizontal().id_salt(salt).auto_shrink(false).show(ui, |ui| {
            let mut table =
                TableBuilder::new(ui).id_salt((salt, rows.columns.len())).striped(true).resizable(true);
            table = table
                .sense(Sense::click())
                .min_scrolled_height(20.0)
                .max_scroll_height(f32::INFINITY)
                .auto_shrink([true, false]);
            for index in 0..rows.columns.len() {
                table = table.column(
                    egui_extras::Column::initial(natural_width(&rows, index)).at_least(28.0).clip(true),
                );
            }
            let table = table.header(22.0, |mut header| {
                for (index, column) in rows.columns.iter().enumerate() {
                    header.col(|ui| {
                        let direction =
                            self.sort.filter(|sort| sort.column == index).map(|sort| sort.descending);
                        if ui.with_layout(side(index), |ui| header_ui(ui, &column.id, direction)).inner {
                            sorted_by = Some(Sort {
                                column: index,
                                descending: direction.map_or(column.kind == ColumnKind::Number, |d| !d),
                            });
                        }
                    });
                }
            });
            table.body(|body| {
                body.rows(19.0, self.order.len(), |mut line| {
                    let index = self.order[line.index()];
                    line.set_selected(self.clicked == Some(index));
                    for (column, value) in rows.rows[index].values.iter().enumerate() {
                        line.col(|ui| {
                            drop(ui.with_layout(side(column), |ui| {
                                ui.add(Label::new(value_text(value)).truncate())
                            }))
                        });
                    }
                    if line.response().clicked() {
                        (self.clicked, place) = (Some(index), rows.rows[index].cell);
                    }
                });
            });
        });
        if sorted_by.is_some() {
            self.sort = sorted_by;
            self.arrange();
        }
        place
    }
}

fn header_ui(ui: &mut Ui, id: &str, descending: Option<bool>) -> bool {
    let title = title_of(id);
    let button = ui
        .add(Button::new(RichText::new(&title).strong()).frame(false))
        .accessible_name(format!("Sort by {title}"));
    if let Some(descending) = descending {
        let (rect, _) = ui.allocate_exact_size(egui::vec2(8.0, 5.0), Sense::hover());
        let (base, tip) = if descending { (rect.top(), rect.bottom()) } else { (rect.bottom(), rect.top()) };
        let corners = vec![
            egui::pos2(rect.left(), base),
            egui::pos2(rect.right(), base),
            egui::pos2(rect.center().x, tip),
        ];
        ui.painter().add(egui::Shape::convex_polygon(
            corners,
            ui.visuals().hyperlink_color,
            egui::Stroke::NONE,
        ));
    }
    button.clicked()
}

/// Wide enough for the header and for a sample of the rows.
fn natural_width(rows: &Rows, column: usize) -> f32 {
    let sample = rows.rows.iter().step_by(rows.rows.len() / 30 + 1);
    let longest = sample.map(|row| row.values[column].to_string().chars().count()).max().unwrap_or(0);
    (longest.max(rows.columns[column].id.len() + 2) as f32 * 6.9 + 14.0).min(760.0)
}
