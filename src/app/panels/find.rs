//! The Find page: a condition over any layers, and the matches, best first.

use egui::{Button, RichText, ScrollArea, Ui};

use super::condition::{append_test, condition_ui, mistake_ui};
use super::controls::{copy_menu_ui, rank_ui};
use crate::app::request::Requests;
use crate::app::state::Tab;
use crate::document::{Choice, ColumnKind, Rows, TableRow};
use crate::query::Rank;
use crate::render::{Legend, LegendEntry, thousands};

pub fn find_ui(ui: &mut Ui, tab: &mut Tab, focus: bool, requests: &mut Requests) {
    let raster = tab.raster.value.clone();
    let legends = raster.iter().flat_map(|raster| &raster.picture.legends);
    let legends: Vec<&Legend> =
        legends.filter(|legend| tab.view.shows(&legend.id) && !legend.entries.is_empty()).collect();
    let example: Vec<String> = legends
        .iter()
        .take(2)
        .map(|legend| test_for(legend, &legend.entries[legend.entries.len() / 4]))
        .collect();

    ui.add_space(4.0);
    let search = &mut tab.search;
    let mut submitted =
        condition_ui(ui, &mut search.typed, &format!("Such as: {}", example.join(" and ")), focus);
    ui.horizontal(|ui| {
        submitted |= ui.add(Button::new("Search").selected(true)).clicked();
        ui.menu_button("Add", |ui| submitted |= add_menu_ui(ui, &legends, &tab.document, &mut search.typed))
            .response
            .accessible_name("Add a test");
        if ui
            .add_enabled(!search.typed.is_empty() || !search.condition.is_empty(), Button::new("Clear"))
            .clicked()
        {
            search.clear();
        }
    });
    if submitted {
        search.submit();
    }
    let layers: Vec<Choice> =
        tab.document.layers.iter().map(|layer| Choice::new(&layer.id, &layer.title)).collect();
    if let Some(error) = &search.error {
        ScrollArea::vertical().show(ui, |ui| mistake_ui(ui, error, &search.condition));
    }
    let Some((count, rows)) = search.found().map(|found| (found.count, found.rows.clone())) else { return };
    if std::mem::take(&mut search.wants_rank) {
        search.rank = search.rank.take().or_else(|| natural_rank(&rows, &search.condition, &legends));
    }
    rank_ui(ui, &layers, "Map order", &mut search.rank);
    let noun = tab.document.regions.as_ref().map_or(tab.document.geometry.noun, |regions| regions.noun);
    let summary = format!("{} {noun}{}", thousands(count as u64), if count == 1 { "" } else { "s" });
    let listed = if count > rows.rows.len() {
        format!(", {} listed", thousands(rows.rows.len() as u64))
    } else {
        String::new()
    };
    egui::Sides::new().show(
        ui,
        |ui| ui.label(summary + &listed),
        |ui| copy_menu_ui(ui, requests, |markup| markup.table(&rows.columns, &rows.rows)),
    );

    let ranked_by = search.rank.as_ref().and_then(|rank| rows.column(&rank.id));
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        ui.spacing().interact_size.y + 1.0,
        rows.rows.len(),
        |ui, shown| {
            for row in &rows.rows[shown] {
                let is_pinned = tab.pinned.as_ref().map(|pinned| pinned.cell) == row.cell;
                let value = ranked_by.map(|index| row.values[index].to_string()).unwrap_or_default();
                let button = Button::selectable(is_pinned, match_text(&rows, row))
                    .right_text(RichText::new(value).strong())
                    .truncate();
                if ui.add(button.min_size(egui::vec2(ui.available_width(), 0.0))).clicked()
                    && let Some(cell) = row.cell
                {
                    tab.go_to(cell);
                }
            }
        },
    );
}

/// "Best" is the first number that the condition names, or else the heat map on show. An upper bound
/// on that number means that low is good.
fn natural_rank(rows: &Rows, condition: &str, legends: &[&Legend]) -> Option<Rank> {
    let named =
        rows.columns.iter().skip(2).find(|column| column.kind == ColumnKind::Number && column.id != "id");
    let id = named
        .map(|column| &column.id)
        .or(legends.iter().rfind(|legend| legend.heat.is_some()).map(|legend| &legend.id))?;
    let lowest_first =
        condition.split(id.as_str()).nth(1).is_some_and(|rest| rest.trim_start().starts_with('<'));
    Some(Rank { id: id.clone(), lowest_first })
}

fn match_text(rows: &Rows, row: &TableRow) -> String {
    if let (Some(id), Some(name)) = (rows.column("id"), rows.column("name")) {
        return format!("{} ({})", row.values[name], row.values[id]);
    }
    let keys = row.values.iter().skip(2).filter(|value| value.as_number().is_none()).map(ToString::to_string);
    format!("{},{}   {}", row.values[0], row.values[1], keys.collect::<Vec<_>>().join(", "))
}

fn test_for(legend: &Legend, entry: &LegendEntry) -> String {
    match &entry.key {
        Some(key) if key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) => {
            format!("{} = {key}", legend.id)
        }
        Some(key) => format!("{} = \"{key}\"", legend.id),
        None => format!("{} >= {}", legend.id, entry.values.0),
    }
}

/// Whole tests from the legends on show, and every layer's id. Returns whether a whole test was added.
fn add_menu_ui(
    ui: &mut Ui,
    legends: &[&Legend],
    document: &crate::document::Document,
    typed: &mut String,
) -> bool {
    let mut added = false;
    let scrolled = |ui: &mut Ui, items_ui: &mut dyn FnMut(&mut Ui)| {
        ScrollArea::vertical().max_height(520.0).show(ui, items_ui).inner
    };
    for legend in legends {
        ui.menu_button(&legend.title, |ui| {
            scrolled(ui, &mut |ui| {
                for test in legend.entries.iter().map(|entry| test_for(legend, entry)) {
                    if ui.button(&test).clicked() {
                        append_test(typed, &test);
                        added = true;
                    }
                }
            });
        });
    }
    ui.separator();
    ui.menu_button("Any layer", |ui| {
        scrolled(ui, &mut |ui| {
            for layer in &document.layers {
                if ui
                    .add(Button::new(&layer.id).shortcut_text(&layer.title))
                    .on_hover_text(&layer.about)
                    .clicked()
                {
                    append_test(typed, &layer.id);
                }
            }
        });
    });
    added
}
