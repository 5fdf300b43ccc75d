//! The screen with no map in front: ways to open one, the demos and the recent files.

use egui::{Button, Image, Label, RichText, ScrollArea, Ui, Vec2, vec2};

use super::controls::{entered, scratch_field_ui};
use super::demos::{demos_ui, texture};
use super::listings::my_games_ui;
use crate::app::App;
use crate::app::command::Command;
use crate::app::request::{Request, Requests};
use crate::app::stored::Preferences;
use crate::app::theme::{strong, subheading};
use crate::games;
use crate::input::Source;
use crate::render::icon;

const WIDTH: f32 = 880.0;

#[derive(Clone, Copy)]
enum Part {
    Recent,
    MyGames,
    Demos,
}

pub fn welcome_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let margin = ((ui.available_width() - WIDTH) / 2.0).max(16.0);
        let column = ui.available_rect_before_wrap().shrink2(vec2(margin, 0.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            ui.add_space(24.0);
            masthead_ui(ui);
            ui.add_space(16.0);
            open_ui(ui, app, requests);
            ui.add_space(10.0);
            // Whoever has maps of his own came for those.
            let mut parts = [Part::Recent, Part::Demos, Part::MyGames];
            if !app.library.listings().is_empty() {
                parts.swap(1, 2);
            }
            for part in parts {
                ui.push_id(part as u8, |ui| match part {
                    Part::Recent => recent_ui(ui, &app.preferences, requests),
                    Part::MyGames => my_games_ui(ui, app, requests),
                    Part::Demos => {
                        subheading(ui, "Try a demo");
                        demos_ui(ui, requests);
                    }
                });
                ui.add_space(8.0);
            }
            ui.add_space(16.0);
        });
    });
}

fn masthead_ui(ui: &mut Ui) {
    let icon = texture(ui, "icon", || icon(128));
    ui.horizontal(|ui| {
        ui.add(Image::new(&icon).fit_to_exact_size(Vec2::splat(64.0)).alt_text("Tilescope's icon"));
        ui.add_space(6.0);
        ui.vertical(|ui| {
            ui.label(strong("Tilescope").size(30.0));
            let motto = "Open a save or a map: see the answer, plan on it, and ask any square why.";
            ui.label(RichText::new(motto).size(15.0).weak());
        });
    });
}

fn open_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 30.0;
        ui.spacing_mut().button_padding.x = 14.0;
        for command in [Command::OpenFile, Command::OpenFolder] {
            if ui.add(Button::new(command.label()).selected(command == Command::OpenFile)).clicked() {
                requests.command(command);
            }
        }
        for (game, generator) in games::generators() {
            if ui.button(format!("{} seeds…", game.title())).clicked() {
                requests.push(Request::Seeds(generator.scheme()));
            }
        }
        let hint = if app.host.can_drop_files {
            "or type a path or a seed, or drop a file here"
        } else {
            "or type a path or a seed"
        };
        let (typed, field) = scratch_field_ui(ui, "Path to open", |field| {
            field.hint_text(hint).margin(vec2(8.0, 7.0)).desired_width(f32::INFINITY)
        });
        if entered(&field) && !typed.trim().is_empty() {
            requests.push(Request::OpenTyped(typed));
        }
    });
}

fn recent_ui(ui: &mut Ui, preferences: &Preferences, requests: &mut Requests) {
    if !preferences.recent.is_empty() {
        subheading(ui, "Recent");
    }
    for recent in preferences.recent.iter().take(5) {
        let source = Source::parse(&recent.source);
        ui.horizontal(|ui| {
            if ui
                .add(Button::new(source.short_name()).frame_when_inactive(false))
                .on_hover_text(&recent.source)
                .clicked()
            {
                requests.open(source);
            }
            ui.add(Label::new(RichText::new(&recent.about).weak()).truncate());
        });
    }
}
