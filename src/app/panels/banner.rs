//! What stands between the user and the map: notices above it, and the question before a spoiler.

use egui::{Color32, Frame, Panel, RichText, Ui};

use crate::app::command::Command;
use crate::app::request::{MapRequest, Request, Requests};
use crate::app::state::Tab;
use crate::app::stored::Preferences;
use crate::app::wording::plain;
use crate::input::Source;

/// A strip across the top of the map, faintly in the colour of its subject.
pub fn bar_ui<R>(ui: &mut Ui, id: &str, tint: Option<Color32>, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = ui.visuals().panel_fill;
    let frame =
        Frame::NONE.fill(tint.map_or(fill, |tint| fill.lerp_to_gamma(tint, 0.12))).inner_margin([10, 5]);
    Panel::top(id).frame(frame).show(ui, contents).inner
}

pub fn notices_ui(ui: &mut Ui, tab: &Tab) {
    let stale =
        |cause| format!("The files changed, but cannot be read yet ({cause}). This is the last good map.");
    let notices: Vec<String> =
        tab.document.notices.iter().cloned().chain(tab.follower.trouble.as_ref().map(stale)).collect();
    let colour = ui.visuals().warn_fg_color;
    if !notices.is_empty() {
        bar_ui(ui, "notices", Some(colour), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for notice in notices {
                ui.label(RichText::new(plain(&notice, &tab.document.settings)).size(12.5).color(colour));
            }
        });
    }
}

/// Asked once, over a map that gives nothing away meanwhile.
pub fn spoiler_question_ui(ui: &mut Ui, tab: &Tab, preferences: &Preferences, requests: &mut Requests) {
    let is_answered = preferences.explored_only || preferences.reveal_maps;
    let is_due =
        !is_answered && tab.document.explored.is_some() && !matches!(tab.opened.source, Source::Demo(_));
    let Some(sight) = tab.document.sight.as_ref().filter(|_| is_due) else { return };
    bar_ui(ui, "spoilers", Some(ui.visuals().hyperlink_color), |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("A game in progress: this is only the land explored by {}.", sight.player));
            for (label, only) in [("Keep the rest hidden", true), ("Show the whole map", false)] {
                if ui.add(egui::Button::new(label).selected(only)).clicked() {
                    requests.push(Request::ExploredOnly(only));
                }
            }
        });
    });
}

/// For a map that cannot tell what has been explored.
pub fn veil_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    ui.vertical_centered(|ui| {
        ui.set_max_width(440.0);
        ui.add_space(ui.available_height() * 0.3);
        ui.heading("Show the whole map?");
        ui.label(tab.document.spoiler.unwrap_or_default());
        ui.add_space(12.0);
        if ui.button("Show the map").clicked() {
            requests.map(MapRequest::ExploredOnly(false));
        }
        if ui.button("Show it, and do not ask again").clicked() {
            requests.push(Request::ExploredOnly(false));
        }
        if ui.button("Close it unseen").clicked() {
            requests.command(Command::CloseTab);
        }
    });
}
