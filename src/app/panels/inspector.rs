//! The right panel: the full breakdown of the pinned or hovered cell.

use egui::{Align, Layout, RichText, ScrollArea, Ui};

use super::breakdown::full_ui;
use super::controls::{actions_ui, copy_menu_ui, value_text};
use super::what_if::editables_ui;
use crate::app::command::Command;
use crate::app::request::Requests;
use crate::app::state::Tab;
use crate::app::theme::{PINNED, subheading};

pub fn inspector_ui(ui: &mut Ui, tab: &mut Tab, requests: &mut Requests) {
    ui.add_space(6.0);
    let Some(inspection) = tab.inspected() else { return overview_ui(ui, tab) };
    let is_pinned = tab.pinned.is_some();
    ui.horizontal(|ui| {
        if is_pinned {
            let (dot, _) = ui.allocate_exact_size(egui::Vec2::splat(9.0), egui::Sense::hover());
            ui.painter().rect_filled(dot, 2.0, PINNED);
        }
        ui.label(RichText::new(&inspection.place).weak());
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if is_pinned && ui.button("Unpin").clicked() {
                requests.command(Command::Unpin);
            }
            copy_menu_ui(ui, requests, |markup| {
                markup.explanation(&inspection.explanation, &inspection.place)
            });
            if !is_pinned {
                ui.label(RichText::new("Click the map to pin").small().weak());
            }
        });
    });
    ui.label(RichText::new(&inspection.explanation.headline).heading().strong());

    let region = tab.document.regions.as_ref().and_then(|regions| Some(regions.at(inspection.cell)?.0));
    let mut toggled = None;
    if is_pinned {
        ui.horizontal_wrapped(|ui| {
            if ui
                .button(Command::AddPin.label())
                .on_hover_text("Mark this place with a name that is kept (P)")
                .clicked()
            {
                requests.command(Command::AddPin);
            }
            actions_ui(ui, &inspection.explanation.actions, requests);
            toggled = region.filter(|&id| ui.checkbox(&mut tab.selection.contains(id), "Selected").clicked());
        });
        editables_ui(ui, inspection, requests);
    }
    let scroll = ScrollArea::vertical().auto_shrink(false);
    tab.pointed_at = scroll.show(ui, |ui| full_ui(ui, &inspection.explanation.sections)).inner;
    if let Some(id) = toggled {
        tab.selection.toggle(&tab.document, id);
    }
}

/// Before any cell has been pointed at.
fn overview_ui(ui: &mut Ui, tab: &Tab) {
    let document = &tab.document;
    ui.label(RichText::new(document.game_title).weak());
    ui.label(RichText::new(&document.title).heading().strong());
    let noun = document.regions.as_ref().map_or(document.geometry.noun, |regions| regions.noun);
    ui.label(format!("Point at a {noun} to see why it is what it is. Click to pin it here."));
    subheading(ui, "About this map");
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for fact in &document.facts {
            ui.horizontal_top(|ui| {
                ui.label(RichText::new(fact.title).weak());
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    ui.add(egui::Label::new(value_text(&fact.value)).wrap())
                });
            });
        }
    });
}
