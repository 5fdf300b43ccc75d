//! A control for each of the game's settings.

use std::hash::{BuildHasher, RandomState};

use egui::{RichText, Ui};

use super::controls::{actions_ui, choice_ui, field_ui};
use crate::app::dialogs::Purpose;
use crate::app::request::{Request, Requests};
use crate::app::state::Tab;
use crate::document::{Choice, Setting, SettingKind};
use crate::games;

pub fn settings_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    let given = tab.wanted_settings();
    let has_control =
        |setting: &&Setting| !setting.hidden && !matches!(setting.kind, SettingKind::Timeline(_));
    let settings: Vec<&Setting> = tab.document.settings.iter().filter(has_control).collect();
    ui.add_space(4.0);
    ui.horizontal_wrapped(|ui| {
        if let Ok(address) = games::address_of(&tab.source)
            && let Some((_, generator)) =
                games::generators().find(|(_, generator)| generator.scheme() == address.scheme)
            && ui.button("Another seed…").clicked()
        {
            requests.push(Request::Seeds(generator.scheme()));
        }
        actions_ui(ui, &tab.document.actions, requests);
    });
    if settings.is_empty() {
        ui.label(RichText::new("This map has no settings.").weak());
    }
    for setting in settings {
        ui.add_space(6.0);
        let is_given = given.text(setting.id).is_some();
        if let Some(value) = setting_ui(ui, setting, given.value(setting), is_given, requests) {
            requests.set(setting.id, if value == setting.default { String::new() } else { value });
        }
        ui.label(RichText::new(setting.about).small().weak());
    }
}

/// A setting's title and control. Returns its new value.
pub fn setting_ui(
    ui: &mut Ui,
    setting: &Setting,
    current: &str,
    can_reset: bool,
    requests: &mut Requests,
) -> Option<String> {
    let title = setting.title;
    if setting.kind == SettingKind::Switch {
        let mut on = current == "1";
        return ui.checkbox(&mut on, title).changed().then(|| u8::from(on).to_string());
    }
    let reset_ui = |ui: &mut Ui| {
        can_reset && ui.small_button("Reset").accessible_name(format!("Reset {title}")).clicked()
    };
    let (_, reset) = egui::Sides::new().show(ui, |ui| ui.label(title), reset_ui);
    let changed = match &setting.kind {
        SettingKind::Choice(choices) | SettingKind::Timeline(choices) => {
            choice_ui(ui, title, choices, current)
        }
        // An empty value would mean the default, so an empty list that is not the default is a lone comma.
        SettingKind::Checklist(choices) => checklist_ui(ui, choices, current)
            .map(|list| if list.is_empty() && !setting.default.is_empty() { ",".into() } else { list }),
        SettingKind::Integer { min, max } => {
            field_ui(ui, title, current, &format!("{min} to {max}"), f32::INFINITY)
        }
        &SettingKind::Seed { max } => {
            let (typed, random) = with_button_ui(ui, title, current, &format!("0 to {max}"), "Random");
            typed.or(random.then(|| (RandomState::new().hash_one(()) % (max.unsigned_abs() + 1)).to_string()))
        }
        SettingKind::File | SettingKind::Folder { .. } => {
            let (typed, browse) = with_button_ui(ui, title, current, "Path", "Browse…");
            if browse {
                requests.push(Request::Pick(Purpose::Setting(setting.clone())));
            }
            typed.map(|path| path.trim().trim_matches('"').to_owned())
        }
        SettingKind::Text | SettingKind::Switch => field_ui(ui, title, current, "", f32::INFINITY),
    };
    changed.or(reset.then(String::new))
}

fn with_button_ui(
    ui: &mut Ui,
    name: &str,
    current: &str,
    hint: &str,
    button: &str,
) -> (Option<String>, bool) {
    let field = |ui: &mut Ui| field_ui(ui, name, current, hint, f32::INFINITY);
    egui::Sides::new().shrink_left().show(ui, field, |ui| ui.button(button).clicked())
}

fn checklist_ui(ui: &mut Ui, choices: &[Choice], current: &str) -> Option<String> {
    let (mut keys, mut changed) = (Vec::new(), false);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for choice in choices {
            let mut on = current.split(',').any(|key| key == choice.key);
            changed |= ui.checkbox(&mut on, &choice.label).changed();
            keys.extend(on.then_some(choice.key.as_str()));
        }
    });
    changed.then(|| keys.join(","))
}
