//! The bar over two maps that are being compared.

use egui::{Button, RichText, Ui};

use super::banner::bar_ui;
use super::controls::choice_ui;
use crate::app::command::Command;
use crate::app::request::Requests;
use crate::app::state::{Pairing, Tab};
use crate::document::Choice;
use crate::render::thousands;

pub fn compare_bar_ui(ui: &mut Ui, pairing: &mut Pairing, tab: &mut Tab, requests: &mut Requests) {
    let layers: Vec<Choice> =
        tab.document.layers.iter().map(|layer| Choice::new(&layer.id, &layer.title)).collect();
    bar_ui(ui, "comparison", None, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut pairing.marked, "Mark differences in");
            let picked = ui.allocate_ui(egui::vec2(170.0, 22.0), |ui| {
                choice_ui(ui, "Layer to compare", &layers, &pairing.layer)
            });
            if let Some(layer) = picked.inner {
                (pairing.layer, pairing.visited) = (layer, 0);
            }
            let places = pairing.difference().map(|difference| difference.places.clone()).unwrap_or_default();
            if ui.add_enabled(!places.is_empty(), Button::new("Next difference")).clicked() {
                tab.go_to(places[pairing.visited % places.len()]);
                pairing.visited += 1;
            }
            if ui.button(Command::StopComparing.label()).clicked() {
                requests.command(Command::StopComparing);
            }

            match (&pairing.error, pairing.difference().map(|difference| (difference.count, difference.noun)))
            {
                (Some(error), _) => ui.label(RichText::new(error.cause()).color(ui.visuals().warn_fg_color)),
                (_, Some((1, noun))) => ui.label(format!("1 {noun} differs")),
                (_, Some((count, noun))) => ui.label(format!("{} {noun}s differ", thousands(count as u64))),
                _ => ui.label(""),
            }
        });
    });
}

/// The name over one side. The panels act on the side that is in front.
pub fn side_label_ui(ui: &mut Ui, tab: &Tab, is_front: bool) -> bool {
    let settings: Vec<String> = tab.settings.iter().map(|(id, value)| format!("{id}={value}")).collect();
    let button = Button::selectable(is_front, format!("{}   {}", tab.name(), settings.join("  ")))
        .truncate()
        .corner_radius(0);
    let button = ui.add(button.min_size(egui::vec2(ui.available_width(), 24.0)));
    button.on_hover_text("The settings, the inspector and exports apply to the highlighted side.").clicked()
}
