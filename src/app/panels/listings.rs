//! Lists of maps on disk: "My games", and the contents of a folder.

use std::path::PathBuf;

use chrono::{DateTime, Local};
use egui::{Label, RichText, Sense, Ui};
use egui_extras::{Column, TableBuilder};

use super::controls::scratch_field_ui;
use crate::app::App;
use crate::app::request::{Purpose, Request, Requests};
use crate::app::theme::accented;
use crate::games::Listing;
use crate::input::Source;

pub fn my_games_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    let controls_ui = |ui: &mut Ui| {
        if ui.button("Add a folder…").clicked() {
            requests.push(Request::Pick(Purpose::AddFolder));
        }
        ui.add_enabled_ui(!app.preferences.folders.is_empty(), |ui| {
            ui.menu_button("Remove a folder", |ui| {
                for folder in app.preferences.folders.iter().cloned() {
                    if ui.button(folder.display().to_string()).clicked() {
                        requests
                            .prefer(move |preferences| preferences.folders.retain(|other| *other != folder));
                    }
                }
            });
        });
        if ui.button("Scan again").clicked() {
            requests.push(Request::ScanMyGames);
        }
        let (filter, _) =
            scratch_field_ui(ui, "Filter my games", |field| field.hint_text("Filter").desired_width(160.0));
        if app.library.job().is_some_and(|job| job.status().is_some()) {
            ui.spinner();
        }
        filter
    };
    let (_, filter) = egui::Sides::new().show(ui, |ui| ui.label(accented(ui, "My games")), controls_ui);
    let words: Vec<String> = filter.split_whitespace().map(str::to_lowercase).collect();
    let passes = |listing: &&Listing| {
        let about = listing.about.as_deref().unwrap_or_default();
        let text = format!("{} {about} {}", listing.game, listing.path.display()).to_lowercase();
        words.iter().all(|word| text.contains(word))
    };
    let listings: Vec<&Listing> = app.library.listings().iter().filter(passes).collect();
    if app.library.listings().is_empty() && app.library.job().is_none() {
        let text = "No saves, maps or mods were found in Steam's libraries, Documents or the other usual places. Add the folder where you keep yours.";
        ui.label(RichText::new(text).weak());
    } else if let Some(listing) = listings_ui(ui, &listings) {
        requests.open(Source::Path(listing.path.clone()));
    }
}

/// Returns the one that was clicked.
pub fn listings_ui<'a>(ui: &mut Ui, listings: &[&'a Listing]) -> Option<&'a Listing> {
    let mut clicked = None;
    let share = |share: f32| Column::exact(ui.available_width() * share).clip(true);
    let columns =
        [share(0.2), share(0.34), share(0.16), Column::exact(122.0), Column::remainder().clip(true)];
    let table = columns.into_iter().fold(TableBuilder::new(ui), TableBuilder::column);
    let table = table
        .striped(true)
        .sense(Sense::click())
        .cell_layout(egui::Layout::left_to_right(egui::Align::Center));
    table.min_scrolled_height(330.0).max_scroll_height(330.0).body(|body| {
        body.rows(22.0, listings.len(), |mut row| {
            let listing = listings[row.index()];
            let date = listing.modified.and_then(|time| {
                DateTime::from_timestamp_secs(
                    time.duration_since(std::time::UNIX_EPOCH).ok()?.as_secs().try_into().ok()?,
                )
            });
            let date = date.map(|date| date.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string());
            // The end of a long path tells more than its start.
            let folders = listing.path.parent().into_iter().flat_map(|folder| folder.iter().rev().take(2));
            let folder = PathBuf::from_iter(Vec::from_iter(folders).into_iter().rev()).display().to_string();
            let name = RichText::new(Source::Path(listing.path.clone()).short_name()).strong();
            for text in [
                name,
                if listing.in_cloud { "Online only" } else { listing.about.as_deref().unwrap_or_default() }
                    .into(),
                RichText::new(listing.game).weak(),
                RichText::new(date.unwrap_or_default()).weak(),
                RichText::new(folder).weak(),
            ] {
                row.col(|ui| drop(ui.add(Label::new(text).truncate())));
            }
            let response = row.response().on_hover_text(listing.path.display().to_string());
            if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                clicked = Some(listing);
            }
        });
    });
    clicked
}
