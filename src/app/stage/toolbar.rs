//! The tools over the map, and the palette of the one in hand.

use egui::{Area, Context, Frame, Id, Rect, RichText, ScrollArea, Slider, Ui, vec2};
use icondata_mdi as mdi;

use crate::app::command::Command;
use crate::app::panels::controls::{Emblem, icon_button_ui, row_button_ui};
use crate::app::panels::some_settings_ui;
use crate::app::request::{MapRequest, Requests};
use crate::app::state::{Grip, Hand, LARGEST_BRUSH, Ruler, Tab};
use crate::app::theme::strong;
use crate::document::{Gesture, Tool, ToolChoice};

const MARGIN: f32 = 10.0;
const PALETTE_WIDTH: f32 = 200.0;
/// A palette with more choices than this folds its groups.
const MOST_UNFOLDED: usize = 16;

pub fn toolbar_ui(ctx: &Context, tab: &Tab, map: Rect, requests: &mut Requests) {
    let plate = Frame::popup(&ctx.global_style()).corner_radius(8).stroke(egui::Stroke::NONE);
    let at = |name: &str, position| {
        Area::new(Id::unique(name)).accessible_name(name).fade_in(false).fixed_pos(position)
    };
    let bar = at("Toolbar", map.min + vec2(MARGIN, MARGIN)).show(ctx, |ui| {
        plate.inner_margin(4).show(ui, |ui| ui.horizontal(|ui| buttons_ui(ui, tab, requests)))
    });
    let Some((tool, grip)) = tab.tool() else { return };
    let corner = bar.response.rect.left_bottom() + vec2(0.0, 6.0);
    let height = (map.bottom() - corner.y - 3.0 * MARGIN).max(60.0);
    at("Palette", corner).show(ctx, |ui| {
        plate.inner_margin(10).show(ui, |ui| {
            ui.set_width(PALETTE_WIDTH);
            let scroll =
                ScrollArea::vertical().id_salt(tool.id).max_height(height).min_scrolled_height(height);
            scroll.show(ui, |ui| palette_ui(ui, tab, tool, grip, requests));
        });
    });
}

fn buttons_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    ui.spacing_mut().item_spacing.x = 3.0;
    let own = [
        (mdi::MdiCursorDefault, "Inspect", "Click a place to see why it is what it is. (Esc)", Hand::Inspect),
        (mdi::MdiRuler, "Measure", "Click both ends. (M)", Hand::Measure(Ruler::default())),
        (mdi::MdiMapMarker, "Pin", "Click to mark a place with a name. (P)", Hand::Pin),
    ];
    for (icon, name, about, hand) in own {
        let is_held = std::mem::discriminant(&hand) == std::mem::discriminant(&tab.hand);
        if icon_button_ui(ui, icon, name, about, is_held).clicked() {
            requests.map(MapRequest::Hold(hand));
        }
    }
    for tool in &tab.document.tools {
        let is_held = tab.hand.grip().is_some_and(|grip| grip.tool == tool.id);
        if icon_button_ui(ui, tool.icon, tool.title, tool.about, is_held).clicked() {
            requests.map(if is_held {
                MapRequest::Hold(Hand::Inspect)
            } else {
                MapRequest::TakeTool(tool.id)
            });
        }
    }
    ui.add_space(8.0);
    for (icon, command, can) in [
        (mdi::MdiUndo, Command::Undo, tab.undo.can_undo()),
        (mdi::MdiRedo, Command::Redo, tab.undo.can_redo()),
    ] {
        ui.add_enabled_ui(can, |ui| command_ui(ui, icon, command, false, requests));
    }
    if tab.document.output.is_some() {
        command_ui(ui, mdi::MdiContentSave, Command::SaveOutput, false, requests);
    }
}

fn command_ui(
    ui: &mut Ui,
    icon: &'static icondata_core::IconData,
    command: Command,
    on: bool,
    requests: &mut Requests,
) {
    let shortcut = command.shortcut_text(ui.ctx());
    if icon_button_ui(ui, icon, command.label(), &shortcut, on).clicked() {
        requests.command(command);
    }
}

fn palette_ui(ui: &mut Ui, tab: &Tab, tool: &Tool, grip: &Grip, requests: &mut Requests) {
    ui.label(strong(tool.title));
    ui.label(RichText::new(tool.about).small().weak());
    if grip.drags(tool) {
        ui.label(RichText::new("The right button moves the map.").small().weak());
    }
    if tool.gesture_of(&grip.choice) == Gesture::Brush {
        let mut size = grip.brush;
        ui.horizontal(|ui| {
            ui.spacing_mut().slider_width = 90.0;
            ui.label("Brush");
            if ui.add(Slider::new(&mut size, 1..=LARGEST_BRUSH)).accessible_name("Brush size").changed() {
                requests.map(MapRequest::BrushSize(size));
            }
        });
    }
    if tool.turns {
        ui.horizontal(|ui| {
            command_ui(ui, mdi::MdiRotateRight, Command::TurnStroke, false, requests);
            command_ui(ui, mdi::MdiFlipHorizontal, Command::MirrorStroke, grip.mirrored, requests);
            ui.weak(format!("{}°", u32::from(grip.quarter_turns) * 90));
        });
    }
    if grip.source.is_some() && ui.button("Copy another area").clicked() {
        let mut grip = grip.clone();
        grip.abandon();
        requests.map(MapRequest::Hold(Hand::Tool(grip)));
    }
    some_settings_ui(ui, tab, tool.settings, requests);
    choices_ui(ui, tool, grip, requests);
}

fn choices_ui(ui: &mut Ui, tool: &Tool, grip: &Grip, requests: &mut Requests) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let mut groups: Vec<&str> = Vec::new();
    for choice in &tool.choices {
        if !groups.contains(&choice.group) {
            groups.push(choice.group);
        }
    }
    for group in groups {
        let members = || tool.choices.iter().filter(move |choice| choice.group == group);
        let mut members_ui = |ui: &mut Ui| members().for_each(|choice| choice_ui(ui, choice, grip, requests));
        if group.is_empty() {
            members_ui(ui);
        } else {
            let is_open =
                tool.choices.len() <= MOST_UNFOLDED || members().any(|choice| choice.key == grip.choice);
            egui::CollapsingHeader::new(group).default_open(is_open).show_unindented(ui, members_ui);
        }
    }
}

fn choice_ui(ui: &mut Ui, choice: &ToolChoice, grip: &Grip, requests: &mut Requests) {
    let emblem = Emblem { icon: choice.icon.map(Into::into), colour: choice.colour };
    if row_button_ui(ui, emblem, &choice.label, choice.key == grip.choice, 24.0).clicked() {
        requests.map(MapRequest::Choose(choice.key.clone()));
    }
}
