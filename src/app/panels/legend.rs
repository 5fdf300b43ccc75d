//! The legends of what is shown: the answer's first, and the rest folded away. A click on an entry
//! shows that entry alone.

use egui::accesskit::Role;
use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{
    Button, CollapsingHeader, DragValue, FontId, PopupCloseBehavior, RichText, Sense, Ui, WidgetInfo, vec2,
};

use crate::app::icons;
use crate::app::theme::accented;
use crate::document::Ramp;
use crate::document::words::thousands;
use crate::input::{Keyed, title_of};
use crate::render::{LayerStack, LayerStyle, Legend, LegendEntry, Only};

/// A longer legend folds away all but those that take most of the map.
const MOST_ENTRIES: usize = 18;

/// Returns the layers if the user has changed them.
pub fn legend_ui(ui: &mut Ui, legends: &[Legend], layers: &LayerStack) -> Option<LayerStack> {
    let mut changed = layers.clone();
    let (mut first, mut others): (Vec<_>, Vec<_>) = legends.iter().partition(|legend| legend.leads);
    if first.is_empty() && !others.is_empty() {
        first.push(others.remove(0));
    }
    let mut list_ui = |ui: &mut Ui, legends: &[&Legend]| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for legend in legends {
            ui.push_id(&legend.id, |ui| layer_ui(ui, legend, changed.get_mut(&legend.id)));
            ui.add_space(8.0);
        }
    };
    ui.scope(|ui| list_ui(ui, &first));
    if !others.is_empty() {
        CollapsingHeader::new("Rest of the legend").show_unindented(ui, |ui| list_ui(ui, &others));
    }
    (changed != *layers).then_some(changed)
}

fn layer_ui(ui: &mut Ui, legend: &Legend, mut style: Option<&mut LayerStyle>) {
    ui.label(accented(ui, &legend.title));
    ui.add_space(2.0);
    let title_row = |ui: &mut Ui| style.iter_mut().for_each(|style| options_ui(ui, legend, style));
    egui::Sides::new()
        .height(14.0)
        .show(ui, title_row, |ui| ui.label(RichText::new(&legend.counts).small().weak()));
    let mut entries: Vec<&LegendEntry> = legend.entries.iter().collect();
    if entries.len() > MOST_ENTRIES {
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.count));
    }
    let (first, rest) = entries.split_at(entries.len().min(MOST_ENTRIES));
    let mut entries_ui = |ui: &mut Ui, entries: &[&LegendEntry]| {
        for entry in entries {
            if entry_ui(ui, entry).clicked()
                && let (Some(style), Some(clicked)) = (&mut style, &entry.only)
            {
                style.only = match (&style.only, clicked) {
                    (Some(Only::Numbers(low, high)), Only::Numbers(from, to))
                        if ui.input(|it| it.modifiers.shift) =>
                    {
                        Some(Only::Numbers(*low.min(from), *high.max(to)))
                    }
                    (only, _) => Some(clicked.clone()).filter(|_| only.as_ref() != Some(clicked)),
                };
            }
        }
    };
    entries_ui(ui, first);
    if !rest.is_empty() {
        CollapsingHeader::new(format!("{} more", rest.len()))
            .id_salt("more")
            .show_unindented(ui, |ui| entries_ui(ui, rest));
    }
}

fn options_ui(ui: &mut Ui, legend: &Legend, style: &mut LayerStyle) {
    ui.spacing_mut().button_padding = vec2(5.0, 1.0);
    ui.spacing_mut().item_spacing.x = 4.0;
    let small = |text: &str| Button::new(RichText::new(text).small()).small();
    if legend.has_two_looks && ui.add(small("Heat map").selected(style.heat_map)).clicked() {
        style.heat_map = !style.heat_map;
    }
    if let Some(heat) = legend.heat {
        let config = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        MenuButton::from_button(small("Colours")).config(config).ui(ui, |ui| colours_ui(ui, heat, style));
    }
    if style.only.is_some() && ui.add(small("Show all")).clicked() {
        style.only = None;
    }
}

fn colours_ui(ui: &mut Ui, (ramp, range): (Ramp, (i64, i64)), style: &mut LayerStyle) {
    for &each in Ramp::ALL.iter().filter(|&&each| each != Ramp::Distinct) {
        if ui.radio(each == ramp, title_of(each.key())).clicked() {
            style.ramp = Some(each);
        }
    }
    ui.separator();
    let (mut low, mut high) = style.range.unwrap_or(range);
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
            style.range = Some((low, high));
        }
    });
    if ui.button("Reset colours").clicked() {
        (style.ramp, style.range) = (None, None);
    }
}

fn entry_ui(ui: &mut Ui, entry: &LegendEntry) -> egui::Response {
    let text =
        |text, size, colour, width| ui.painter().layout(text, FontId::proportional(size), colour, width);
    let count = text(thousands(entry.count as i64), 12.0, ui.visuals().weak_text_color(), f32::INFINITY);
    let room = ui.available_width() - count.size().x - 37.0;
    let label = text(entry.label.chars().take(80).collect(), 13.0, ui.visuals().text_color(), room);
    let size = vec2(ui.available_width(), (label.size().y + 4.0).max(23.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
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
    icons::stamp(&painter, &entry.swatch.clone().sized(20.0), rect.left_center() + vec2(12.0, 0.0));
    let corners =
        [rect.left_center() + vec2(29.0, 0.0), rect.right_center() - vec2(count.size().x + 2.0, 0.0)];
    for (corner, text) in corners.into_iter().zip([label, count]) {
        painter.galley(corner - vec2(0.0, text.size().y / 2.0), text, visuals.text_color());
    }
    let hint = match entry.only {
        Some(Only::Numbers(..)) => "\nClick to show only this, and Shift+click to widen the range.",
        Some(Only::Category(_)) => "\nClick to show only this.",
        None => "",
    };
    response.on_hover_text(format!("{}{hint}", entry.label))
}
