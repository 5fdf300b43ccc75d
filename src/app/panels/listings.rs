//! Lists of maps on disk: "My games", and the contents of a folder.

use chrono::{DateTime, Local};
use egui::{Label, RichText, Sense, TextEdit, Ui};
use egui_extras::{Column, TableBuilder};

use crate::app::App;
use crate::app::dialogs::Purpose;
use crate::app::request::Request;
use crate::app::theme::accented;
use crate::games::Listing;
use crate::input::Source;

pub fn my_games_ui(ui: &mut Ui, app: &mut App) {
    app.library.update(ui.ctx(), &app.host, &app.preferences.folders);
    let filter = &mut app.panels.welcome.filter;
    egui::Sides::new().show(
        ui,
        |ui| ui.label(accented(ui, "My games")),
        |ui| {
            if ui.button("Add a folder…").clicked() {
                app.requests.push(Request::Pick(Purpose::AddFolder));
            }
            ui.add_enabled_ui(!app.preferences.folders.is_empty(), |ui| {
                ui.menu_button("Remove a folder", |ui| {
                    app.preferences
                        .folders
                        .retain(|folder| !ui.button(folder.display().to_string()).clicked())
                });
            });
            if ui.button("Scan again").clicked() {
                app.library.rescan();
            }
            ui.add(TextEdit::singleline(filter).hint_text("Filter").desired_width(160.0))
                .accessible_name("Filter my games");
            if app.library.job().is_some_and(|job| job.status().is_some()) {
                ui.spinner();
            }
        },
    );
    let words: Vec<String> = filter.split_whitespace().map(str::to_lowercase).collect();
    let passes = |listing: &&Listing| {
        words
            .iter()
            .all(|word| format!("{} {}", listing.game, listing.path.display()).to_lowercase().contains(word))
    };
    let listings: Vec<&Listing> = app.library.listings().iter().filter(passes).collect();
    if app.library.listings().is_empty() && app.library.job().is_none() {
        let text = "No saves, maps or mods were found in Steam's libraries, Documents or the other usual places. Add the folder where you keep yours.";
        ui.label(RichText::new(text).weak());
    } else if let Some(listing) = listings_ui(ui, &listings) {
        app.requests.open(Source::Path(listing.path.clone()));
    }
}

/// Returns the one that was clicked.
pub fn listings_ui<'a>(ui: &mut Ui, listings: &[&'a Listing]) -> Option<&'a Listing> {
    let mut clicked = None;
    let share = |share: f32| Column::exact(ui.available_width() * share).clip(true);
    let columns = [share(0.3), share(0.22), Column::exact(122.0), Column::remainder().clip(true)];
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
            let folder = listing.path.parent().unwrap_or(&listing.path).display().to_string();
            let name = RichText::new(Source::Path(listing.path.clone()).short_name()).strong();
            for text in [
                name,
                listing.game.into(),
                RichText::new(date.unwrap_or_default()).weak(),
                RichText::new(folder).weak(),
            ] {
                row.col(|ui| drop(ui.add(Label::new(text).truncate())));
            }
            if row.response().on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                clicked = Some(listing);
            }
        });
    });
    clicked
}
