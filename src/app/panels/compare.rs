//! Two maps that are being compared: the bar over them, their names, and the summary of what changed.

use egui::{Button, RichText, Ui};
use icondata_mdi as mdi;

use super::banner::bar_ui;
use super::controls::{card_ui, choice_ui};
use crate::app::command::Command;
use crate::app::request::{Request, Requests};
use crate::app::state::{Pairing, PairingChange, Screen, Tab, Tabs};
use crate::app::theme::heading;
use crate::app::wording::message;
use crate::document::words::{agreeing, counted};
use crate::document::{Choice, Plan, Setting, SettingKind};
use crate::input::Source;

pub fn compare_bar_ui(ui: &mut Ui, pairing: &Pairing, tab: &Tab, requests: &mut Requests) {
    let layers: Vec<Choice> =
        tab.document.layers.iter().map(|layer| Choice::new(&layer.id, &layer.title)).collect();
    bar_ui(ui, "comparison", None, |ui| {
        ui.horizontal_wrapped(|ui| {
            let mut change = |change| requests.push(Request::Pairing(change));
            for (label, swipe) in [("Both", None), ("Swipe", Some(0.5))] {
                if ui.selectable_label(swipe.is_some() == pairing.swipe.is_some(), label).clicked() {
                    change(PairingChange::Swipe(swipe));
                }
            }
            if ui.checkbox(&mut { pairing.marked }, "Mark differences in").clicked() {
                change(PairingChange::Marked(!pairing.marked));
            }
            let layer_ui = |ui: &mut Ui| choice_ui(ui, "Layer to compare", &layers, &pairing.layer);
            if let Some(layer) = ui.allocate_ui(egui::vec2(150.0, 22.0), layer_ui).inner {
                change(PairingChange::Layer(layer));
            }
            let difference = pairing.difference();
            if ui
                .add_enabled(difference.is_some_and(|it| it.count > 0), Button::new("Next difference"))
                .clicked()
            {
                change(PairingChange::NextDifference);
            }
            if ui.button(Command::StopComparing.label()).clicked() {
                requests.command(Command::StopComparing);
            }
            if let Some(it) = difference {
                ui.label(format!(
                    "{} {}",
                    counted(it.count, it.noun),
                    agreeing(it.count, "differs", "differ")
                ));
            } else if let Some(error) = &pairing.error {
                let text = message(error, &[]);
                ui.colored_label(ui.visuals().warn_fg_color, text.lines().next().unwrap_or_default());
            }
        });
    });
}

/// The name over one side, with the settings in which it differs. The panels act on the side in front.
pub fn side_label_ui(ui: &mut Ui, tab: &Tab, tabs: &Tabs, requests: &mut Requests) {
    let sides = tabs.pair().into_iter().flat_map(|(_, sides)| sides);
    let others: Vec<_> =
        sides.filter(|other| other.id != tab.id).map(|other| &other.opened.settings).collect();
    let differs = |setting: &&Setting| {
        others.iter().any(|it| it.text(setting.id) != tab.opened.settings.text(setting.id))
    };
    let title = matches!(tab.opened.source, Source::Path(_)).then(|| tab.document.title.clone());
    let settings = tab.document.settings.iter().filter(differs).map(|setting| setting_text(tab, setting));
    let parts: Vec<String> = [tab.name()].into_iter().chain(title).chain(settings).collect();
    let button =
        Button::new(parts.join(" · ")).selected(tabs.front_id() == Some(tab.id)).truncate().corner_radius(0);
    let button = ui.add(button.min_size(ui.available_size()));
    if button
        .on_hover_text("The settings, the inspector and exports apply to the highlighted side.")
        .clicked()
    {
        requests.push(Request::Show(Screen::Map(tab.id)));
    }
}

/// "Rules: As described", "3 planned changes".
fn setting_text(tab: &Tab, setting: &Setting) -> String {
    let value = tab.opened.settings.value(setting);
    if setting.id == Plan::SETTING {
        let count = value.parse::<Plan>().map_or(0, |plan| plan.counting().len());
        return if count == 0 { "as in the file".into() } else { counted(count, "planned change") };
    }
    let label = |choices: &[Choice], key: &str| {
        choices.iter().find(|it| it.key == key).map_or(key, |it| &it.label).to_owned()
    };
    let value = match &setting.kind {
        _ if value.is_empty() => "none".into(),
        SettingKind::Switch => if value == "1" { "on" } else { "off" }.into(),
        SettingKind::Choice(choices) | SettingKind::Timeline(choices) => label(choices, value),
        SettingKind::Checklist(choices) => {
            value.split(',').map(|key| label(choices, key)).collect::<Vec<_>>().join(", ")
        }
        SettingKind::File | SettingKind::Folder { .. } => Source::Path(value.into()).short_name(),
        _ => value.into(),
    };
    format!("{}: {value}", setting.title)
}

pub fn summary_ui(ui: &mut Ui, pairing: &Pairing, [before, after]: [&Tab; 2], requests: &mut Requests) {
    ui.label(heading("What changed"));
    if before.document.title != after.document.title {
        ui.weak(format!("From {} to {}", before.document.title, after.document.title));
    }
    ui.add_space(4.0);
    match pairing.summary() {
        None => drop(ui.weak("Comparing…")),
        Some([]) => {
            drop(ui.label(RichText::new("Nothing yet. Change a setting or use a tool on either side.")))
        }
        Some(changes) => {
            for change in changes {
                let icon =
                    if change.layer.is_some() { mdi::MdiLayersOutline } else { mdi::MdiSwapHorizontal };
                if card_ui(ui, icon.into(), &change.text, change.layer.is_some()).clicked() {
                    change
                        .layer
                        .iter()
                        .for_each(|id| requests.push(Request::Pairing(PairingChange::Layer(id.clone()))));
                }
            }
        }
    }
}
