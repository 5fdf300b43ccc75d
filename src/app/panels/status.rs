//! The status bar: where the pointer is, what is picked, and what is being worked on.

use egui::{Align, Label, Layout, ProgressBar, RichText, Ui};

use crate::app::App;
use crate::app::job::Job;
use crate::app::request::{MapRequest, Requests};
use crate::app::state::{Hand, Ruler, Tab};
use crate::app::theme::ACCENT;
use crate::document::words::counted;

pub fn status_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    ui.horizontal(|ui| {
        if let Some(tab) = app.tabs.front().filter(|tab| !tab.is_veiled()) {
            place_ui(ui, tab);
            picked_ui(ui, tab, requests);
            if tab.search.found().is_some()
                && ui.small_button("Clear the search").on_hover_text(&tab.search.condition).clicked()
            {
                requests.map(MapRequest::ClearSearch);
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if !work_ui(ui, app) && !app.message.is_empty() {
                // On a plate, as it is often the only answer to a click.
                let text = Label::new(RichText::new(&app.message).color(egui::Color32::WHITE)).truncate();
                egui::Frame::NONE
                    .fill(ACCENT)
                    .corner_radius(5)
                    .inner_margin([8, 0])
                    .show(ui, |ui| ui.add(text));
            }
        });
    });
}

fn place_ui(ui: &mut Ui, tab: &Tab) {
    let (document, geometry) = (&tab.document, &tab.document.geometry);
    let pointer = tab.pointer.map(|pointer| pointer.cell);
    ui.allocate_ui_with_layout(egui::vec2(72.0, 18.0), Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(72.0);
        ui.label(pointer.map(|cell| geometry.coord(cell).to_string()).unwrap_or_default());
    });
    if let Hand::Measure(ruler) = tab.hand {
        ui.label(ruler.ends(pointer).map_or("Click where to measure from".into(), |(from, to)| {
            format!(
                "Distance: {} ({})",
                Ruler::distance_text(geometry, from, to),
                Ruler::method_text(geometry, from, to)
            )
        }));
        ui.weak("Esc stops measuring");
    } else {
        ui.weak(format!("{} · {}", document.game_title, document.title));
        // A turned map lies in a larger grid, whose size means nothing to a player.
        if geometry.turned.is_none() {
            ui.weak(format!("{} × {}", geometry.size.width, geometry.size.height));
        }
    }
}

fn picked_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    let (Some(regions), count @ 1..) = (&tab.document.regions, tab.picked.count()) else { return };
    ui.separator();
    ui.label(format!("{} selected", counted(count, regions.noun)));
    if ui.button("Copy ids").clicked() {
        requests.copy(tab.picked.ids_text());
    }
    if ui.button("Clear selection").clicked() {
        requests.map(MapRequest::ClearRegions);
    }
}

/// Shows the first job that is worth showing.
fn work_ui(ui: &mut Ui, app: &App) -> bool {
    let front = app.tabs.front();
    let mut loads =
        app.openings.iter().map(|it| &it.loading).chain(front.and_then(|tab| tab.loading.as_ref()));
    let on_map_ui = |ui: &mut Ui, tab: &Tab| {
        progress_ui(ui, tab.map.borrow().job(), "Drawing")
            || progress_ui(ui, tab.pending.front(), "Working")
            || progress_ui(ui, tab.tables.job(), "Working out the table")
            || progress_ui(ui, tab.search.job(), "Finding")
            || progress_ui(ui, tab.history.job(), "Reading saves")
    };
    loads.any(|it| progress_ui(ui, Some(&it.job), &format!("Opening {}", it.spec.source.short_name())))
        || front.is_some_and(|tab| on_map_ui(ui, tab))
        || progress_ui(ui, app.tabs.pairing.as_ref().and_then(|pairing| pairing.job()), "Comparing")
        || progress_ui(ui, app.file_jobs.first(), "Saving")
}

/// Shows the job, if it has run long enough to need it. Returns whether it did.
fn progress_ui<T: Send + 'static>(ui: &mut Ui, job: Option<&Job<T>>, what: &str) -> bool {
    let Some((job, status)) = job.and_then(|job| Some((job, job.status()?))) else { return false };
    if ui.small_button("Cancel").clicked() {
        job.progress.cancel();
    }
    if status.total > 0 {
        let bar = ProgressBar::new(status.done as f32 / status.total as f32);
        ui.add(bar.desired_width(160.0).desired_height(10.0)).accessible_name("Progress");
    } else {
        ui.spinner();
    }
    ui.label(if status.stage.is_empty() { what } else { &status.stage });
    true
}
