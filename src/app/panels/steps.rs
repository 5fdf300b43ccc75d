//! The slider over the map for a setting that is a row of steps.

use egui::{Button, Key, RichText, Slider, Ui};

use super::banner::bar_ui;
use crate::app::request::{MapRequest, Requests};
use crate::app::state::Tab;
use crate::document::{Choice, Effect, Setting, SettingKind};

pub fn steps_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    // Steps that belong to a view show only with it, unless they have been taken.
    let is_wanted = |setting: &Setting| {
        let has = |view: &crate::document::View| view.settings.contains(&setting.id);
        tab.view().is_some_and(has)
            || !tab.document.views.iter().any(has)
            || tab.wanted().settings.value(setting) != setting.default
    };
    for setting in tab.document.settings.iter().filter(|setting| !setting.hidden && is_wanted(setting)) {
        if let SettingKind::Timeline(steps) = &setting.kind
            && let Some(last) = steps.len().checked_sub(1)
        {
            let value = tab.wanted().settings.value(setting);
            let current = steps.iter().position(|step| step.key == value).unwrap_or(last);
            let chosen = bar_ui(ui, setting.id, None, |ui| {
                ui.horizontal(|ui| slider_ui(ui, setting, steps, current)).inner
            });
            if chosen != current {
                requests.map(MapRequest::Effect(Effect::set(setting.id, &steps[chosen].key)));
            }
        }
    }
}

fn slider_ui(ui: &mut Ui, setting: &Setting, steps: &[Choice], current: usize) -> usize {
    let (mut chosen, last) = (current, steps.len() - 1);
    let pressed = |ui: &Ui, key| {
        !ui.text_edit_focused() && ui.input(|input| input.modifiers.is_none() && input.key_pressed(key))
    };
    ui.label(RichText::new(setting.title).weak()).on_hover_text(setting.about);
    let back = ui
        .add_enabled(current > 0, Button::new("<"))
        .accessible_name("Previous step")
        .on_hover_text("Previous step ( , )");
    if back.clicked() || pressed(ui, Key::Comma) {
        chosen = current.saturating_sub(1);
    }
    ui.spacing_mut().slider_width = (ui.available_width() * 0.35).clamp(60.0, 300.0);
    ui.add(Slider::new(&mut chosen, 0..=last).show_value(false).trailing_fill(true))
        .accessible_name(setting.title);
    let on = ui
        .add_enabled(current < last, Button::new(">"))
        .accessible_name("Next step")
        .on_hover_text("Next step ( . )");
    if on.clicked() || pressed(ui, Key::Period) {
        chosen = last.min(current + 1);
    }

    // Flipping goes to the first step, and from there back to where it left.
    let left_at = ui.scope_id().with("flipped from");
    let flip = ui.button("Before / after").on_hover_text("Flip between the first step and this one (B)");
    if flip.clicked() || pressed(ui, Key::B) {
        chosen =
            if current > 0 { 0 } else { ui.data(|data| data.get_temp(left_at)).unwrap_or(last).min(last) };
        ui.data_mut(|data| data.insert_temp(left_at, if current > 0 { current } else { last }));
    }
    ui.add(egui::Label::new(RichText::new(&steps[chosen].label).strong()).truncate());
    chosen
}
