//! Small controls that several panels use.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, ComboBox, CursorIcon, FontId, Key, Rect, Response, Sense, TextEdit, TextFormat, Ui, Vec2,
    WidgetInfo, vec2,
};
use icondata_mdi as mdi;

use crate::app::request::{MapRequest, Requests};
use crate::app::{icons, theme};
use crate::document::{Action, Choice, Colour};
use crate::query::Rank;
use crate::render::{Pictogram, colour32};
use crate::report::Markup;

/// What stands before a row's text: an icon, a patch of colour, or the one on the other.
pub struct Emblem {
    pub icon: Option<Pictogram>,
    pub colour: Option<Colour>,
}

impl<T: Into<Pictogram>> From<T> for Emblem {
    fn from(icon: T) -> Self {
        Self { icon: Some(icon.into()), colour: None }
    }
}

/// Black or white, whichever can be read on the colour.
pub fn ink_on(colour: Color32) -> Color32 {
    if colour.intensity() > 0.5 { Color32::from_gray(0x20) } else { Color32::WHITE }
}

/// The ground of a button that shows only while it is pointed at or `on`. Returns the colour for its contents.
fn quiet_button(ui: &Ui, response: &Response, on: Option<Color32>) -> Color32 {
    let visuals = ui.visuals();
    let is_lit = response.hovered() || response.has_focus();
    if let Some(fill) = on.or(is_lit.then_some(visuals.widgets.inactive.bg_fill)) {
        ui.painter().rect_filled(response.rect, 6.0, fill);
    }
    on.map_or(visuals.text_color(), ink_on)
}

fn line_ui(ui: &Ui, text: &str, font: FontId, ink: Color32, room: Rect) {
    let mut job = LayoutJob::single_section(text.into(), TextFormat::simple(font, ink));
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, ink);
}

/// A button as wide as its panel.
pub fn row_button_ui(
    ui: &mut Ui,
    emblem: impl Into<Emblem>,
    text: &str,
    is_on: bool,
    height: f32,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_on, text));
    let ink = quiet_button(ui, &response, is_on.then_some(ui.visuals().selection.bg_fill));
    let (Emblem { icon, colour }, patch) =
        (emblem.into(), Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), Vec2::splat(18.0)));
    if let Some(colour) = colour {
        ui.painter().rect_filled(patch, 4.0, colour32(colour));
    }
    if let Some(icon) = icon {
        let (patch, ink) =
            colour.map_or((patch, ink), |colour| (patch.shrink(2.0), ink_on(colour32(colour))));
        icons::paint(ui.painter(), icon, patch, ink);
    }
    let size = if height > 28.0 { 14.5 } else { 13.5 };
    let font = if is_on { theme::strong_font(size) } else { FontId::proportional(size) };
    let indent = if icon.is_some() || colour.is_some() { 35.0 } else { 8.0 };
    line_ui(ui, text, font, ink, rect.with_min_x(rect.left() + indent));
    response
}

pub fn icon_button_ui(
    ui: &mut Ui,
    icon: impl Into<Pictogram>,
    name: &str,
    about: &str,
    is_on: bool,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(33.0, 29.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, name));
    let ink = quiet_button(ui, &response, is_on.then_some(theme::ACCENT));
    icons::paint(ui.painter(), icon, rect.shrink(5.0), ink);
    response.on_hover_text(format!("{name}\n{about}").trim_end())
}

/// The heading of a part that folds away.
pub fn fold_ui(ui: &mut Ui, title: &str, is_open: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_open, title));
    let ink = quiet_button(ui, &response, None);
    let ink = if is_open || response.hovered() { ink } else { ui.visuals().weak_text_color() };
    let patch = Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), Vec2::splat(16.0));
    icons::paint(ui.painter(), if is_open { mdi::MdiChevronDown } else { mdi::MdiChevronRight }, patch, ink);
    line_ui(ui, title, FontId::proportional(13.5), ink, rect.with_min_x(rect.left() + 35.0));
    response
}

pub fn switch_ui(ui: &mut Ui, title: &str, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_on, title));
    let ink = quiet_button(ui, &response, None);
    let track = Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), vec2(24.0, 14.0));
    ui.painter().rect_filled(track, 7.0, if is_on { theme::ACCENT } else { Color32::from_gray(0x70) });
    ui.painter().circle_filled(
        track.center() + vec2(if is_on { 5.0 } else { -5.0 }, 0.0),
        5.0,
        Color32::WHITE,
    );
    line_ui(ui, title, FontId::proportional(13.5), ink, rect.with_min_x(rect.left() + 35.0));
    response
}

/// A sentence on a plate. If it `leads` somewhere, it is a button.
pub fn card_ui(ui: &mut Ui, icon: Pictogram, text: &str, leads: bool) -> Response {
    let ink = ui.visuals().text_color();
    let galley =
        ui.painter().layout(text.into(), FontId::proportional(14.0), ink, ui.available_width() - 50.0);
    let size = vec2(ui.available_width(), galley.size().y + 18.0);
    let (rect, response) = ui.allocate_exact_size(size, if leads { Sense::click() } else { Sense::hover() });
    response.widget_info(|| WidgetInfo::labeled(if leads { Role::Button } else { Role::Label }, true, text));
    let (visuals, is_lit) = (ui.visuals(), leads && (response.hovered() || response.has_focus()));
    ui.painter().rect_filled(
        rect,
        7.0,
        if is_lit { visuals.widgets.inactive.bg_fill } else { visuals.faint_bg_color },
    );
    let patch = Rect::from_min_size(rect.min + vec2(11.0, 8.5), Vec2::splat(18.0));
    icons::paint(ui.painter(), icon, patch, visuals.hyperlink_color);
    ui.painter().galley(rect.min + vec2(39.0, 9.0), galley, ink);
    if leads { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}

/// A field whose text is nobody's but its own, and is gone once the field is out of sight. Returns it,
/// with the field.
pub fn scratch_field_ui(
    ui: &mut Ui,
    name: &str,
    style: impl FnOnce(TextEdit) -> TextEdit,
) -> (String, Response) {
    let (id, pass) = (egui::Id::unique(name), ui.ctx().cumulative_pass_nr());
    let kept = ui.data(|data| data.get_temp::<(String, u64)>(id)).filter(|&(_, shown)| shown + 1 >= pass);
    let (mut text, _) = kept.unwrap_or_default();
    let field = ui.add(style(TextEdit::singleline(&mut text))).accessible_name(name);
    ui.data_mut(|data| data.insert_temp(id, (text.clone(), pass)));
    (text, field)
}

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
pub fn actions_ui<'a>(ui: &mut Ui, actions: impl Iterator<Item = &'a Action>, requests: &mut Requests) {
    let actions: Vec<&Action> = actions.collect();
    for group in actions.chunk_by(|a, b| a.group == b.group) {
        let mut buttons_ui = |ui: &mut Ui| {
            for action in group {
                if ui.button(&action.label).clicked() {
                    requests.map(MapRequest::Effect(action.effect.clone()));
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

/// A field that shows `current` until it is typed in. Returns the new text on Enter or on leaving it,
/// which the pointer also does by moving off: a ghost must have the size that was just typed.
pub fn field_ui(ui: &mut Ui, name: &str, current: &str, hint: &str, width: f32) -> Option<String> {
    let id = ui.scope_id().with(name);
    let mut text = ui.data(|data| data.get_temp::<String>(id)).unwrap_or_else(|| current.to_owned());
    let response = ui
        .add(TextEdit::singleline(&mut text).id(id).hint_text(hint).desired_width(width))
        .accessible_name(name);
    let is_off = |at| !response.rect.expand(30.0).contains(at);
    let moves_off =
        ui.input(|it| it.pointer.delta().length() > 4.0 && it.pointer.hover_pos().is_some_and(is_off));
    if response.has_focus() && moves_off && text != current {
        response.surrender_focus();
        ui.data_mut(|data| data.remove::<String>(id));
        return Some(text);
    }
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
