//! A control for each of the game's settings.

use std::hash::{BuildHasher, RandomState};

use egui::{RichText, Ui};

use super::controls::{actions_ui, choice_ui, field_ui};
use crate::app::request::{MapRequest, Purpose, Request, Requests};
use crate::app::state::Tab;
use crate::app::wording::plain;
use crate::document::{Choice, Effect, Setting, SettingKind};
use crate::games;

/// A range up to this long gets buttons to step through it.
const LONGEST_STEPPED: i64 = 64;

/// Every setting, each with what it is for, and the buttons that belong to no view.
pub fn settings_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    ui.horizontal_wrapped(|ui| {
        if let Ok(address) = games::address_of(&tab.opened.source)
            && let Some((_, generator)) =
                games::generators().find(|(_, generator)| generator.scheme() == address.scheme)
            && ui.button("Another seed…").clicked()
        {
            requests.push(Request::Seeds(generator.scheme()));
        }
        let actions = tab.document.actions.iter();
        actions_ui(ui, actions.filter(|it| it.view.is_none() && !it.effect.opens_a_map()), requests);
    });
    let mut settings = tab.document.settings.iter().filter(|it| !it.hidden && !is_timeline(it)).peekable();
    if settings.peek().is_none() {
        ui.weak("This map has no settings.");
    }
    for setting in settings {
        control_ui(ui, tab, setting, requests);
        ui.label(RichText::new(plain(setting.about, &tab.document.settings)).small().weak());
        ui.add_space(6.0);
    }
}

/// The settings of a view or a tool. One that is hidden from the list shows if a tool names it.
pub fn some_settings_ui(ui: &mut Ui, tab: &Tab, ids: &[&str], requests: &mut Requests) {
    let all = &tab.document.settings;
    let is_a_tools = |id| tab.document.tools.iter().any(|tool| tool.settings.contains(&id));
    let named = ids.iter().filter_map(|id| all.iter().find(|setting| setting.id == *id));
    for setting in named.filter(|it| !is_timeline(it) && (!it.hidden || is_a_tools(it.id))) {
        ui.scope(|ui| control_ui(ui, tab, setting, requests))
            .response
            .on_hover_text(plain(setting.about, all));
    }
}

fn is_timeline(setting: &Setting) -> bool {
    matches!(setting.kind, SettingKind::Timeline(_))
}

fn control_ui(ui: &mut Ui, tab: &Tab, setting: &Setting, requests: &mut Requests) {
    let given = &tab.wanted().settings;
    let can_reset = given.text(setting.id).is_some();
    // What is being typed for one map must not land in the next.
    let changed = ui.push_id(tab.id, |ui| setting_ui(ui, setting, given.value(setting), can_reset, requests));
    if let Some(value) = changed.inner {
        let value = Some(value).filter(|value| !value.is_empty() && *value != setting.default);
        requests.map(MapRequest::Effect(Effect::Set(vec![(setting.id, value)])));
    }
}

/// A setting's title and control. Returns its new value.
fn setting_ui(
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
    if let SettingKind::Integer { min, max } = setting.kind
        && let Some(number) = current.parse().ok().filter(|_| max.saturating_sub(min) <= LONGEST_STEPPED)
    {
        return stepper_ui(ui, title, number, min..=max);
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
                requests.push(Request::Pick(Purpose::Setting(requests.tab, setting.clone())));
            }
            typed.map(|path| path.trim().trim_matches('"').to_owned())
        }
        SettingKind::Text | SettingKind::Switch => field_ui(ui, title, current, "", f32::INFINITY),
    };
    changed.or(reset.then(String::new))
}

fn stepper_ui(ui: &mut Ui, title: &str, number: i64, range: std::ops::RangeInclusive<i64>) -> Option<String> {
    let step_ui = |ui: &mut Ui, text: &str, name: &str, next: i64| {
        let button = ui.add_enabled(range.contains(&next), egui::Button::new(text));
        button.accessible_name(format!("{name} {title}")).clicked().then(|| next.to_string())
    };
    let controls_ui = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let raised = step_ui(ui, "+", "Raise", number + 1);
        let typed = field_ui(ui, title, &number.to_string(), "", 26.0);
        step_ui(ui, "–", "Lower", number - 1).or(raised).or(typed)
    };
    egui::Sides::new().shrink_left().truncate().show(ui, |ui| ui.label(title), controls_ui).1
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
