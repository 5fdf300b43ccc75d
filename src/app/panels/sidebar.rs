//! The left panel: the players' questions first, with all else folded away beneath them.

use egui::{RichText, ScrollArea, Ui};
use icondata_mdi as mdi;

use super::controls::{actions_ui, field_ui, fold_ui, row_button_ui, switch_ui};
use super::{find, layers, legend, settings};
use crate::app::App;
use crate::app::command::Command;
use crate::app::request::{MapRequest, Page, Request, Requests};
use crate::app::state::{PinChange, Tab};
use crate::app::stored::StoredPin;
use crate::document::View;
use crate::input::Source;

pub fn sidebar_ui(ui: &mut Ui, app: &App, tab: &Tab, requests: &mut Requests) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.add_space(8.0);
        ui.spacing_mut().item_spacing.y = 3.0;
        for view in &tab.document.views {
            view_ui(ui, tab, view, !matches!(app.page, Some(Page::Layers | Page::Settings)), requests);
        }
        ui.add_space(6.0);
        other_maps_ui(ui, tab, requests);
        pages_ui(ui, app, tab, requests);
        sight_ui(ui, tab, requests);
        ui.add_space(6.0);
        if let Some(layers) = legend::legend_ui(ui, tab.map.borrow().legends(), &tab.figure.layers) {
            requests.map(MapRequest::Layers(layers));
        }
    });
}

/// The view in use has its buttons under its name and, while there is room, its settings.
fn view_ui(ui: &mut Ui, tab: &Tab, view: &View, has_room: bool, requests: &mut Requests) {
    let is_used = tab.view().is_some_and(|used| used.id == view.id);
    if row_button_ui(ui, view.icon, view.title, is_used, 31.0).on_hover_text(view.about).clicked() {
        requests.map(MapRequest::UseView(view.id));
    }
    let actions = || tab.document.actions.iter().filter(|action| action.view == Some(view.id));
    if is_used && (actions().next().is_some() || (has_room && !view.settings.is_empty())) {
        egui::Frame::NONE.inner_margin(egui::Margin { left: 10, right: 4, top: 3, bottom: 6 }).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing = egui::vec2(5.0, 5.0);
                if actions().next().is_some() {
                    ui.horizontal_wrapped(|ui| actions_ui(ui, actions(), requests));
                }
                if has_room {
                    settings::some_settings_ui(ui, tab, view.settings, requests);
                }
            },
        );
    }
}

/// The other maps that this one leads to: its world's other saves, its campaign, the seed of a save.
fn other_maps_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    if tab.has_history() {
        let about = "Go through this game's saves in the same folder (H)";
        if row_button_ui(ui, mdi::MdiChartTimelineVariant, "History", tab.history.is_open, 26.0)
            .on_hover_text(about)
            .clicked()
        {
            requests.command(Command::History);
        }
    }
    for setting in tab.document.settings.iter().filter(|setting| setting.gallery && !setting.hidden) {
        if row_button_ui(ui, mdi::MdiViewGrid, "Other maps in this file…", false, 26.0).clicked() {
            requests.map(MapRequest::ShowGallery(setting.id));
        }
    }
    for action in tab.document.actions.iter().filter(|it| it.view.is_none() && it.effect.opens_a_map()) {
        if row_button_ui(ui, mdi::MdiOpenInNew, &action.label, false, 26.0).clicked() {
            requests.map(MapRequest::Effect(action.effect.clone()));
        }
    }
}

fn pages_ui(ui: &mut Ui, app: &App, tab: &Tab, requests: &mut Requests) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let pages = [
        (Page::Layers, "All layers"),
        (Page::Settings, "Settings"),
        (Page::Find, "Find"),
        (Page::Pins, "Pins"),
    ];
    for (page, title) in pages {
        let is_open = app.page == Some(page);
        if fold_ui(ui, title, is_open).clicked() {
            requests.push(Request::Unfold(Some(page).filter(|_| !is_open)));
        }
        if !is_open {
            continue;
        }
        egui::Frame::NONE.inner_margin(egui::Margin { left: 8, right: 4, top: 2, bottom: 8 }).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                match page {
                    Page::Layers => layers::layers_ui(ui, tab, requests),
                    Page::Settings => settings::settings_ui(ui, tab, requests),
                    Page::Find => find::find_ui(ui, tab, app.focuses_find, requests),
                    Page::Pins => pins_ui(ui, tab, app.worlds.pins(&tab.document.world), requests),
                }
            },
        );
    }
}

fn sight_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    let Some(sight) = &tab.document.sight else { return };
    ui.add_space(6.0);
    let is_on = tab.wanted().explored_only;
    let about = format!("Show only what {} can know: on the map, in tables and in exports", sight.player);
    if switch_ui(ui, "Explored land only", is_on).on_hover_text(about).clicked() {
        match tab.opened.source {
            Source::Demo(_) => requests.map(MapRequest::ExploredOnly(!is_on)),
            _ => requests.push(Request::ExploredOnly(!is_on)),
        }
    }
}

fn pins_ui(ui: &mut Ui, tab: &Tab, pins: &[StoredPin], requests: &mut Requests) {
    let text = "Point at a place and press P. Pins stay with this world, and show in exports.";
    ui.label(RichText::new(text).small().weak());
    for (number, pin) in (1..).zip(pins) {
        let name_ui =
            |ui: &mut Ui| field_ui(ui, &format!("Name of pin {number}"), &pin.name, "Name", f32::INFINITY);
        let (renamed, (removed, visited)) = egui::Sides::new().shrink_left().show(ui, name_ui, |ui| {
            let remove = ui.button("×").accessible_name(format!("Remove {}", pin.name));
            let removed = remove.on_hover_text("Remove this pin").clicked();
            (removed, ui.button(pin.at().to_string()).on_hover_text("Go there").clicked())
        });
        if removed || renamed.is_some() {
            let after = renamed.filter(|_| !removed).map(|name| StoredPin { name, ..pin.clone() });
            requests.map(MapRequest::ChangePin(PinChange { before: Some(pin.clone()), after }));
        }
        if let Some(cell) = tab.document.geometry.cell(pin.at()).ok().filter(|_| visited) {
            requests.map(MapRequest::GoTo(cell));
        }
    }
}
