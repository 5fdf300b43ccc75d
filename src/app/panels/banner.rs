//! What stands between the user and the map: notices above it, and the question before a spoiler.

use egui::{Frame, Panel, RichText, Ui};

use crate::app::command::Command;
use crate::app::request::Requests;
use crate::app::state::Tab;
use crate::app::stored::Preferences;

pub fn notices_ui(ui: &mut Ui, tab: &Tab) {
    let notices = &tab.document.notices;
    if notices.is_empty() {
        return;
    }
    let colour = ui.visuals().warn_fg_color;
    let frame = Frame::NONE.fill(ui.visuals().panel_fill.lerp_to_gamma(colour, 0.12)).inner_margin([10, 5]);
    Panel::top("notices").frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for notice in notices {
            ui.label(RichText::new(notice).size(12.5).color(colour));
        }
    });
}

pub fn veil_ui(ui: &mut Ui, tab: &mut Tab, preferences: &mut Preferences, requests: &mut Requests) {
    ui.vertical_centered(|ui| {
        ui.set_max_width(440.0);
        ui.add_space(ui.available_height() * 0.3);
        ui.heading("Show the whole map?");
        ui.label(tab.document.spoiler.unwrap_or_default());
        ui.add_space(12.0);
        if ui.button("Show the map").clicked() {
            tab.veiled = false;
        }
        if ui.button("Show it, and do not ask again").clicked() {
            (tab.veiled, preferences.reveal_maps) = (false, true);
        }
        if ui.button("Close it unseen").clicked() {
            requests.command(Command::CloseTab);
        }
    });
}
