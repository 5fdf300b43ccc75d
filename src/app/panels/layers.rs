//! Choosing the base layer and the overlays.

use egui::{CollapsingHeader, Response, Slider, Ui};

use crate::app::command::Command;
use crate::app::request::{MapRequest, Requests};
use crate::app::state::Tab;
use crate::app::theme::subheading;
use crate::app::wording::plain;
use crate::document::{Document, Layer, Role};
use crate::render::{LayerStack, Projection};

pub fn layers_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    if tab.document.geometry.turned.is_some() {
        let turned = tab.navigator.projection() == Projection::Turned;
        if ui.checkbox(&mut { turned }, "Turned as in the game").clicked() {
            requests.command(Command::Turn);
        }
    }
    let mut stack = tab.figure.layers.clone();
    stack_ui(ui, &tab.document, &mut stack);
    if stack != tab.figure.layers {
        requests.map(MapRequest::Layers(stack));
    }
}

fn stack_ui(ui: &mut Ui, document: &Document, stack: &mut LayerStack) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let with_role =
        |role: Role| document.layers.iter().filter(|layer| layer.role == role).collect::<Vec<_>>();
    let (bases, overlays) = (with_role(Role::Base), with_role(Role::Overlay));
    let is_base =
        |stack: &LayerStack, layer: &Layer| stack.layers.first().is_some_and(|base| base.id == layer.id);

    let shown = stack.clone();
    subheading(ui, "Base layer");
    grouped_ui(ui, "bases", &bases, &shown, |ui, layer| {
        if row_ui(ui, layer, stack, is_base(stack, layer), |ui, on| ui.radio(on, &layer.title)) {
            stack.set_base(layer);
        }
    });

    subheading(ui, "Overlays");
    let mut overlay_ui = |ui: &mut Ui, layer: &Layer| {
        if !is_base(stack, layer)
            && row_ui(ui, layer, stack, stack.shows(&layer.id), |ui, mut on| {
                ui.checkbox(&mut on, &layer.title)
            })
        {
            stack.toggle(document, layer);
        }
    };
    grouped_ui(ui, "overlays", &overlays, &shown, &mut overlay_ui);
    if bases.len() > 1 {
        ui.collapsing("Base layers as overlays", |ui| bases.iter().for_each(|layer| overlay_ui(ui, layer)));
    }
}

/// The main layers, and then each group under a heading that starts folded unless one of it is shown.
fn grouped_ui(
    ui: &mut Ui,
    salt: &str,
    layers: &[&Layer],
    shown: &LayerStack,
    mut layer_ui: impl FnMut(&mut Ui, &Layer),
) {
    let mut groups = vec![None];
    for layer in layers {
        if !groups.contains(&layer.group) {
            groups.push(layer.group);
        }
    }
    for group in groups {
        let mut members_ui = |ui: &mut Ui| {
            layers.iter().filter(|layer| layer.group == group).for_each(|layer| layer_ui(ui, layer))
        };
        match group {
            None => members_ui(ui),
            Some(heading) => {
                let is_used = layers.iter().any(|layer| layer.group == group && shown.shows(&layer.id));
                CollapsingHeader::new(heading)
                    .id_salt((salt, heading))
                    .default_open(is_used)
                    .show(ui, members_ui);
            }
        }
    }
}

/// A layer's switch and, while it is on, its opacity. Returns whether the switch was clicked.
fn row_ui(
    ui: &mut Ui,
    layer: &Layer,
    stack: &mut LayerStack,
    on: bool,
    switch: impl FnOnce(&mut Ui, bool) -> Response,
) -> bool {
    let sides = egui::Sides::new().shrink_left().truncate();
    let opacity_ui = |ui: &mut Ui| {
        if let Some(shown) = stack.get_mut(&layer.id).filter(|_| on) {
            let spacing = ui.spacing_mut();
            (spacing.slider_width, spacing.slider_rail_height, spacing.interact_size.y) = (52.0, 4.0, 14.0);
            let slider = ui.add(
                Slider::new(&mut shown.opacity, 0.0..=1.0)
                    .max_decimals(2)
                    .show_value(false)
                    .trailing_fill(true),
            );
            slider
                .accessible_name(format!("Opacity of {}", layer.title))
                .on_hover_text(format!("Opacity {:.0}%", shown.opacity * 100.0));
        }
    };
    sides.show(ui, |ui| switch(ui, on).on_hover_text(plain(&layer.about, &[])).clicked(), opacity_ui).0
}
