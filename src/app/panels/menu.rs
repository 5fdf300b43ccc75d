//! The menu bar.

use egui::{Button, MenuBar, Ui};

use super::tab_bar::tab_bar_ui;
use crate::app::App;
use crate::app::command::Command;
use crate::app::request::Request;
use crate::app::stored::ThemeChoice;
use crate::games;
use crate::input::Source;
use crate::render::Projection;

pub fn menu_ui(ui: &mut Ui, app: &mut App) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.menu_button("File", |ui| file_ui(ui, app));
        ui.menu_button("Edit", |ui| {
            items_ui(ui, app, &[Command::Undo, Command::Redo, Command::ResetEdits]);
            ui.separator();
            items_ui(ui, app, &[Command::CopyBreakdown, Command::CopyPicture, Command::CopyRecipe]);
        });
        ui.menu_button("View", |ui| view_ui(ui, app));
        ui.menu_button("Tools", |ui| tools_ui(ui, app));
        ui.menu_button("Help", |ui| items_ui(ui, app, &[Command::Help]));
        ui.separator();
        tab_bar_ui(ui, app);
    });
}

fn file_ui(ui: &mut Ui, app: &mut App) {
    items_ui(ui, app, &[Command::OpenFile, Command::OpenFolder, Command::OpenPath]);
    ui.add_enabled_ui(!app.preferences.recent.is_empty(), |ui| {
        ui.menu_button("Open recent", |ui| {
            for recent in &app.preferences.recent {
                let source = Source::parse(&recent.source);
                if ui.button(source.short_name()).on_hover_text(&recent.source).clicked() {
                    app.requests.open(source);
                }
            }
            ui.separator();
            if ui.button("Clear the list").clicked() {
                app.preferences.recent.clear();
            }
        });
    });
    ui.menu_button("Open a demo", |ui| {
        for (_, demo) in games::demos() {
            if ui.button(demo.title).clicked() {
                app.requests.open(Source::Demo(demo.name.into()));
            }
        }
    });
    ui.separator();
    items_ui(ui, app, &[Command::Reload, Command::FollowFiles, Command::FollowNewest]);
    ui.separator();
    items_ui(ui, app, &[Command::Export]);
    ui.separator();
    items_ui(ui, app, &[Command::Welcome, Command::NextTab, Command::CloseTab, Command::Quit]);
}

fn view_ui(ui: &mut Ui, app: &mut App) {
    items_ui(ui, app, &[Command::ZoomIn, Command::ZoomOut, Command::Fit, Command::GoTo]);
    ui.separator();
    items_ui(ui, app, &[Command::Turn, Command::GridLines, Command::CellValues, Command::Tables]);
    ui.separator();
    for (choice, label) in [
        (ThemeChoice::System, "System theme"),
        (ThemeChoice::Light, "Light theme"),
        (ThemeChoice::Dark, "Dark theme"),
    ] {
        ui.radio_value(&mut app.preferences.theme, choice, label);
    }
    ui.separator();
    let mut ask = !app.preferences.reveal_maps;
    ui.checkbox(&mut ask, "Ask before spoiling a map");
    app.preferences.reveal_maps = !ask;
}

fn tools_ui(ui: &mut Ui, app: &mut App) {
    items_ui(ui, app, &[Command::Find, Command::AddPin, Command::Ruler]);
    ui.separator();
    ui.add_enabled_ui(app.can(Command::CompareWithCopy), |ui| {
        ui.menu_button("Compare with", |ui| {
            let others: Vec<_> = app.tabs.comparable().map(|tab| (tab.id, tab.name())).collect();
            for (id, name) in &others {
                if ui.button(name).accessible_name(format!("Compare with {name}")).clicked() {
                    app.tabs.compare_with(*id);
                }
            }
            items_ui(ui, app, &[Command::CompareWithCopy]);
            if others.is_empty() {
                ui.label(
                    egui::RichText::new("Other open maps of this game and size are listed here.")
                        .small()
                        .weak(),
                );
            }
        });
    });
    items_ui(ui, app, &[Command::StopComparing]);
    ui.separator();
    for (game, generator) in games::generators() {
        if ui.button(format!("{} seeds…", game.title())).clicked() {
            app.requests.push(Request::Seeds(generator.scheme()));
        }
    }
}

fn items_ui(ui: &mut Ui, app: &mut App, commands: &[Command]) {
    for &command in commands {
        let button = Button::new(command.label())
            .shortcut_text(command.shortcut_text(ui.ctx()))
            .selected(is_on(app, command));
        if ui.add_enabled(app.can(command), button).accessible_name(command.label()).clicked() {
            app.requests.command(command);
        }
    }
}

fn is_on(app: &App, command: Command) -> bool {
    let front = app.tabs.front();
    match command {
        Command::Turn => front.is_some_and(|tab| tab.navigator.projection() == Projection::Turned),
        Command::Ruler => front.is_some_and(|tab| tab.ruler.is_some()),
        Command::FollowNewest => front.is_some_and(|tab| tab.follower.newest),
        Command::FollowFiles => app.preferences.follow_files,
        Command::GridLines => app.preferences.grid_lines,
        Command::CellValues => app.preferences.cell_values,
        Command::Tables => front.is_some_and(|tab| tab.tables.is_open()),
        _ => false,
    }
}
