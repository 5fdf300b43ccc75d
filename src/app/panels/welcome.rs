//! The screen with no map in front: ways to open one, the demos and the recent files.

use egui::{
    Button, Image, Label, RichText, ScrollArea, TextEdit, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};

use super::controls::entered;
use super::demos::DemoCards;
use super::listings::my_games_ui;
use crate::app::command::Command;
use crate::app::request::{Request, Requests};
use crate::app::stored::Preferences;
use crate::app::theme::subheading;
use crate::app::{App, Host};
use crate::games;
use crate::input::Source;
use crate::render::icon;

const WIDTH: f32 = 880.0;

#[derive(Default)]
pub struct Welcome {
    typed: String,
    pub filter: String,
    icon: Option<TextureHandle>,
    demos: DemoCards,
}

pub fn welcome_ui(ui: &mut Ui, app: &mut App) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let margin = ((ui.available_width() - WIDTH) / 2.0).max(16.0);
        let column = ui.available_rect_before_wrap().shrink2(vec2(margin, 0.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            ui.add_space(24.0);
            app.panels.welcome.masthead_ui(ui);
            ui.add_space(16.0);
            app.panels.welcome.open_ui(ui, &app.host, &mut app.requests);
            ui.add_space(10.0);
            subheading(ui, "Try a demo");
            app.panels.welcome.demos.ui(ui, &mut app.requests);
            ui.add_space(6.0);
            recent_ui(ui, &app.preferences, &mut app.requests);
            ui.add_space(10.0);
            my_games_ui(ui, app);
            ui.add_space(24.0);
        });
    });
}

impl Welcome {
    fn masthead_ui(&mut self, ui: &mut Ui) {
        let texture =
            self.icon.get_or_insert_with(|| ui.load_texture("icon", icon(128), TextureOptions::LINEAR));
        ui.horizontal(|ui| {
            ui.add(Image::new(&*texture).fit_to_exact_size(Vec2::splat(64.0)).alt_text("Tilescope's icon"));
            ui.add_space(6.0);
            ui.vertical(|ui| {
                ui.label(RichText::new("Tilescope").size(30.0).strong());
                ui.label(
                    RichText::new("Open a save or a map, point at a square, and see why it is what it is.")
                        .size(15.0)
                        .weak(),
                );
            });
        });
    }

    fn open_ui(&mut self, ui: &mut Ui, host: &Host, requests: &mut Requests) {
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
            let field = TextEdit::singleline(&mut self.typed)
                .hint_text("or type a path and press Enter, or drop a file on this window");
            let field = ui
                .add(field.margin(vec2(8.0, 7.0)).desired_width(f32::INFINITY))
                .accessible_name("Path to open");
            if entered(&field) && !self.typed.trim().is_empty() {
                requests.open(Source::parse(host.expand(&self.typed)));
            }
        });
    }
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
