//! The legend of whatever is shown. A click on an entry shows that entry alone.

use egui::accesskit::Role;
use egui::{Align2, DragValue, FontId, Rect, RichText, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::theme::accented;
use crate::document::Ramp;
use crate::input::{Keyed, title_of};
use crate::render::{LayerView, Legend, LegendEntry, View, colour32, swatch, thousands};

pub fn legend_ui(ui: &mut Ui, legends: &[Legend], view: &mut View) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        // The topmost of those that lead is what the eye goes to; among the rest, the base matters most.
        let (leading, others): (Vec<_>, Vec<_>) = legends.iter().partition(|legend| legend.leads);
        for legend in leading.into_iter().rev().chain(others).filter(|legend| !legend.entries.is_empty()) {
            ui.add_space(6.0);
            ui.push_id(&legend.id, |ui| layer_ui(ui, legend, view.get_mut(&legend.id)));
        }
    });
}

fn layer_ui(ui: &mut Ui, legend: &Legend, mut shown: Option<&mut LayerView>) {
    let title_ui = |ui: &mut Ui| ui.label(accented(ui, &legend.title));
    egui::Sides::new().shrink_left().truncate().show(ui, title_ui, |ui| {
        ui.label(RichText::new(format!("{}s", legend.noun)).small().weak());
        ui.spacing_mut().button_padding = vec2(5.0, 0.0);
        let Some(shown) = &mut shown else { return };
        if shown.only.is_some() && ui.small_button("Show all").clicked() {
            shown.only = None;
        }
        if let Some(heat) = legend.heat {
            let config = egui::containers::menu::MenuConfig::new()
                .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
            let button = egui::containers::menu::MenuButton::from_button(
                egui::Button::new(RichText::new("Colours").small()).small(),
            );
            button.config(config).ui(ui, |ui| colours_ui(ui, heat, shown));
        }
    });
    for entry in &legend.entries {
        if entry_ui(ui, entry).clicked()
            && let Some(shown) = &mut shown
        {
            shown.only = match shown.only {
                Some((low, high)) if legend.heat.is_some() && ui.input(|input| input.modifiers.shift) => {
                    Some((low.min(entry.values.0), high.max(entry.values.1)))
                }
                only => Some(entry.values).filter(|&values| only != Some(values)),
            };
        }
    }
}

fn colours_ui(ui: &mut Ui, (ramp, range): (Ramp, (i64, i64)), shown: &mut LayerView) {
    for &each in Ramp::ALL.iter().filter(|&&each| each != Ramp::Distinct) {
        if ui.radio(each == ramp, title_of(each.key())).clicked() {
            shown.ramp = Some(each);
        }
    }
    ui.separator();
    let (mut low, mut high) = shown.range.unwrap_or(range);
    ui.horizontal(|ui| {
        ui.label("From");
        let lowered = ui
            .add(DragValue::new(&mut low).range(i64::from(i32::MIN)..=high))
            .accessible_name("Low end of the ramp");
        ui.label("to");
        let raised = ui
            .add(DragValue::new(&mut high).range(low..=i64::from(u32::MAX)))
            .accessible_name("High end of the ramp");
        if lowered.changed() || raised.changed() {
            shown.range = Some((low, high));
        }
    });
    if ui.button("Reset colours").clicked() {
        (shown.ramp, shown.range) = (None, None);
    }
}

fn entry_ui(ui: &mut Ui, entry: &LegendEntry) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 19.0), Sense::click());
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, entry.selected, format!("{}: {}", entry.label, entry.count))
    });
    if !ui.is_rect_visible(rect) {
        return response;
    }
    let (visuals, mut painter) = (ui.visuals(), ui.painter().clone());
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect, 3.0, visuals.widgets.inactive.bg_fill);
    }
    painter.multiply_opacity(if entry.selected { 1.0 } else { 0.4 });
    let patch = Rect::from_center_size(rect.left_center() + vec2(10.0, 0.0), Vec2::splat(16.0));
    painter.add(ui.fonts_mut(|fonts| swatch(entry.glyph.as_ref(), patch, colour32(entry.colour), fonts)));
    let right = rect.right_center() - vec2(2.0, 0.0);
    let count = painter.text(
        right,
        Align2::RIGHT_CENTER,
        thousands(entry.count),
        FontId::proportional(12.0),
        visuals.weak_text_color(),
    );
    let left = rect.left_center() + vec2(24.0, 0.0);
    let room = painter.with_clip_rect(rect.with_max_x(count.left() - 6.0));
    room.text(left, Align2::LEFT_CENTER, &entry.label, FontId::proportional(13.0), visuals.text_color());
    response.on_hover_text(format!(
        "{}\nClick to show only this. On a heat map, Shift+click widens the range.",
        entry.label
    ))
}
