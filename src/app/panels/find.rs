//! The Find page: a condition over any layers, and the matches, best first.

use egui::{Button, RichText, ScrollArea, Ui};

use super::condition::{append_test, condition_ui, mistake_ui};
use super::controls::{copy_menu_ui, rank_ui};
use crate::app::request::{MapRequest, Requests};
use crate::app::state::Tab;
use crate::document::words::{counted, thousands};
use crate::document::{Choice, Rows, TableRow};
use crate::query::Found;
use crate::render::{Legend, LegendEntry, Only};

const LIST_HEIGHT: f32 = 300.0;

pub fn find_ui(ui: &mut Ui, tab: &Tab, focus: bool, requests: &mut Requests) {
    let map = tab.map.borrow();
    let is_shown = |legend: &&Legend| {
        tab.figure.layers.shows(&legend.id) && legend.entries.iter().any(|entry| entry.only.is_some())
    };
    let legends: Vec<&Legend> = map.legends().iter().filter(is_shown).collect();
    let example: Vec<String> = legends
        .iter()
        .take(2)
        .map(|legend| test_for(legend, &legend.entries[legend.entries.len() / 4]))
        .collect();

    let (search, mut typed) = (&tab.search, tab.search.typed.clone());
    let mut submitted = condition_ui(ui, &mut typed, &format!("Such as: {}", example.join(" and ")), focus);
    ui.horizontal(|ui| {
        submitted |= ui.add(Button::new("Search").selected(true)).clicked();
        ui.menu_button("Add", |ui| submitted |= add_menu_ui(ui, &legends, &tab.document, &mut typed))
            .response
            .accessible_name("Add a test");
        if ui.add_enabled(!typed.is_empty() || !search.condition.is_empty(), Button::new("Clear")).clicked() {
            requests.map(MapRequest::ClearSearch);
        }
    });
    if typed != search.typed {
        requests.map(MapRequest::TypeCondition(typed));
    }
    if submitted {
        requests.map(MapRequest::Search);
    }
    if let Some(error) = &search.error {
        mistake_ui(ui, error, &search.condition);
    }
    search.found().into_iter().for_each(|found| matches_ui(ui, tab, found, requests));
}

fn matches_ui(ui: &mut Ui, tab: &Tab, Found { count, rows, .. }: &Found, requests: &mut Requests) {
    let layers: Vec<Choice> =
        tab.document.layers.iter().map(|layer| Choice::new(&layer.id, &layer.title)).collect();
    let mut rank = tab.search.rank.clone();
    rank_ui(ui, &layers, "Map order", &mut rank);
    let ranked_by = rank.as_ref().and_then(|rank| rows.column(&rank.id));
    if rank != tab.search.rank {
        requests.map(MapRequest::RankBy(rank));
    }
    let noun = tab.document.regions.as_ref().map_or(tab.document.geometry.noun, |regions| regions.noun);
    let listed =
        (*count > rows.rows.len()).then(|| format!(", {} listed", thousands(rows.rows.len() as i64)));
    egui::Sides::new().show(
        ui,
        |ui| ui.label(counted(*count, noun) + &listed.unwrap_or_default()),
        |ui| copy_menu_ui(ui, requests, |markup| markup.table(&rows.columns, &rows.rows)),
    );

    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = ScrollArea::vertical().max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
    scroll.show_rows(ui, ui.spacing().interact_size.y + 1.0, rows.rows.len(), |ui, shown| {
        for row in &rows.rows[shown] {
            let value = ranked_by.map(|index| row.values[index].to_string()).unwrap_or_default();
            let button = Button::selectable(tab.selected == row.cell, match_text(rows, row));
            let button = button.right_text(RichText::new(value).strong()).truncate();
            if ui.add(button.min_size(egui::vec2(ui.available_width(), 0.0))).clicked() {
                row.cell.into_iter().for_each(|cell| requests.map(MapRequest::GoTo(cell)));
            }
        }
    });
}

fn match_text(rows: &Rows, row: &TableRow) -> String {
    if let (Some(id), Some(name)) = (rows.column("id"), rows.column("name")) {
        return format!("{} ({})", row.values[name], row.values[id]);
    }
    let keys = row.values.iter().skip(2).filter(|value| value.as_number().is_none()).map(ToString::to_string);
    format!("{},{}   {}", row.values[0], row.values[1], keys.collect::<Vec<_>>().join(", "))
}

fn test_for(legend: &Legend, entry: &LegendEntry) -> String {
    match &entry.only {
        Some(Only::Category(key)) if key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c)) => {
            format!("{} = {key}", legend.id)
        }
        Some(Only::Category(key)) => format!("{} = \"{key}\"", legend.id),
        Some(Only::Numbers(low, _)) => format!("{} >= {low}", legend.id),
        None => legend.id.clone(),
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
