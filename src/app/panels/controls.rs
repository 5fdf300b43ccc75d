//! Small controls that several panels use.

use egui::{ComboBox, Key, Response, TextEdit, Ui};

use crate::app::request::{Request, Requests};
use crate::document::{Action, Choice, Value};
use crate::query::Rank;
use crate::report::Markup;

/// A "Copy" menu with an item for each markup.
pub fn copy_menu_ui(ui: &mut Ui, requests: &mut Requests, text: impl Fn(Markup) -> String) {
    ui.menu_button("Copy", |ui| {
        for (markup, label) in [
            (Markup::Plain, "As plain text"),
            (Markup::Markdown, "As Markdown"),
            (Markup::BbCode, "As forum BBCode"),
        ] {
            if ui.button(label).clicked() {
                requests.copy(text(markup));
            }
        }
    });
}

/// A button for each action, and a menu for each group of them.
pub fn actions_ui(ui: &mut Ui, actions: &[Action], requests: &mut Requests) {
    for group in actions.chunk_by(|a, b| a.group == b.group) {
        let mut buttons_ui = |ui: &mut Ui| {
            for action in group {
                if ui.button(&action.label).clicked() {
                    requests.push(Request::Effect(action.effect.clone()));
                }
            }
        };
        match group[0].group {
            Some(title) => drop(ui.menu_button(title, |ui| {
                egui::ScrollArea::vertical().max_height(480.0).show(ui, buttons_ui)
            })),
            None => buttons_ui(ui),
        }
    }
}

/// A drop-down list. Returns the key that was picked, if it is a new one.
pub fn choice_ui(ui: &mut Ui, name: &str, choices: &[Choice], current: &str) -> Option<String> {
    let is_current = |choice: &Choice| choice.key.eq_ignore_ascii_case(current);
    let label = choices.iter().find(|choice| is_current(choice)).map_or(current, |choice| &choice.label);
    let mut picked = None;
    let list = ComboBox::from_id_salt(name)
        .selected_text(label)
        .width(ui.available_width())
        .height(420.0)
        .truncate();
    let shown = list.show_ui(ui, |ui| {
        for choice in choices {
            if ui.selectable_label(is_current(choice), &choice.label).clicked() && !is_current(choice) {
                picked = Some(choice.key.clone());
            }
        }
    });
    shown.response.accessible_name(name);
    picked
}

/// A field that shows `current` until it is typed in. Returns the new text on Enter or on leaving it.
pub fn field_ui(ui: &mut Ui, name: &str, current: &str, hint: &str, width: f32) -> Option<String> {
    let id = ui.scope_id().with(name);
    let mut text = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| current.to_owned());
    let response =
        ui.add(TextEdit::singleline(&mut text).hint_text(hint).desired_width(width)).accessible_name(name);
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    let abandoned = ui.input(|input| input.key_pressed(Key::Escape));
    (response.lost_focus() && !abandoned && text != current).then_some(text)
}

/// Whether the user has just pressed Enter in this field.
pub fn entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// What to put first, and from which end. `unranked` names the order that there is otherwise.
pub fn rank_ui(ui: &mut Ui, choices: &[Choice], unranked: &str, rank: &mut Option<Rank>) {
    let choices: Vec<Choice> =
        std::iter::once(Choice::new("", unranked)).chain(choices.iter().cloned()).collect();
    let (current, mut lowest_first) =
        rank.take().map_or((String::new(), false), |rank| (rank.id, rank.lowest_first));
    let end_ui = |ui: &mut Ui| {
        let button = egui::Button::new(if lowest_first { "Lowest first" } else { "Highest first" });
        lowest_first ^= ui.add_enabled(!current.is_empty(), button).clicked();
    };
    let (picked, ()) =
        egui::Sides::new().shrink_left().show(ui, |ui| choice_ui(ui, "Rank by", &choices, &current), end_ui);
    *rank = Some(picked.unwrap_or(current)).filter(|id| !id.is_empty()).map(|id| Rank { id, lowest_first });
}

pub fn value_text(value: &Value) -> String {
    match value {
        Value::Bool(truth) => if *truth { "yes" } else { "no" }.to_owned(),
        other => other.to_string(),
    }
}
