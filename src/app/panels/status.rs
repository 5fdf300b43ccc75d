//! The status bar: where the pointer is, what is selected, and what is being worked on.

use egui::{Align, Label, Layout, RichText, Ui};

use super::progress::progress_ui;
use crate::app::App;
use crate::app::request::Requests;
use crate::app::state::{Ruler, Tab};

pub fn status_ui(ui: &mut Ui, app: &mut App) {
    ui.horizontal(|ui| {
        if let Some(tab) = app.tabs.front_mut().filter(|tab| !tab.veiled) {
            place_ui(ui, tab);
            selection_ui(ui, tab, &mut app.requests);
            if tab.search.found().is_some()
                && ui.small_button("Clear the search").on_hover_text(&tab.search.condition).clicked()
            {
                tab.search.clear();
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !work_ui(ui, app) {
                ui.add(Label::new(RichText::new(&app.panels.message).weak()).truncate());
            }
        });
    });
}

fn place_ui(ui: &mut Ui, tab: &Tab) {
    let (document, geometry) = (&tab.document, &tab.document.geometry);
    let place = tab.hovered.as_ref().map(|hovered| geometry.coord(hovered.cell));
    let place = place.map(|at| format!("x {}   y {}", at.x, at.y)).unwrap_or_default();
    ui.allocate_ui_with_layout(egui::vec2(110.0, 18.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(110.0);
        ui.label(place);
    });
    if let Some(ruler) = tab.ruler {
        ui.label(match ruler.ends(tab.hovered.as_ref().map(|hovered| hovered.cell)) {
            Some((from, to)) => format!(
                "Ruler: {} ({})",
                Ruler::distance_text(geometry, from, to),
                Ruler::method_text(geometry, from, to)
            ),
            None => "Ruler: click where to measure from".into(),
        });
        ui.label(RichText::new("Esc puts it away").weak());
        return;
    }
    let about = format!(
        "{} · {} · grid of {} × {}",
        document.game_title, document.title, geometry.size.width, geometry.size.height
    );
    ui.label(RichText::new(about).weak());
}

fn selection_ui(ui: &mut Ui, tab: &mut Tab, requests: &mut Requests) {
    let (Some(regions), count @ 1..) = (&tab.document.regions, tab.selection.count()) else { return };
    ui.separator();
    ui.label(format!("{count} {}{} selected", regions.noun, if count == 1 { "" } else { "s" }));
    if ui.button("Copy ids").clicked() {
        requests.copy(tab.selection.ids_text());
    }
    if ui.button("Clear selection").clicked() {
        tab.selection = Default::default();
    }
}

/// Shows the first job that is worth showing.
fn work_ui(ui: &mut Ui, app: &App) -> bool {
    let front = app.tabs.front();
    let mut loads = app.openings.iter().chain(front.and_then(|tab| tab.loading.as_ref()));
    loads.any(|loading| progress_ui(ui, &loading.job, &format!("Opening {}", loading.source.short_name())))
        || front.and_then(|tab| tab.raster.job()).is_some_and(|job| progress_ui(ui, job, "Drawing"))
        || front
            .and_then(|tab| tab.tables.job())
            .is_some_and(|job| progress_ui(ui, job, "Working out the table"))
        || front.and_then(|tab| tab.search.job()).is_some_and(|job| progress_ui(ui, job, "Finding"))
        || app
            .tabs
            .pairing
            .as_ref()
            .and_then(|pairing| pairing.job())
            .is_some_and(|job| progress_ui(ui, job, "Comparing"))
        || app.chores.iter().any(|job| progress_ui(ui, job, "Exporting"))
}
