//! The menu bar.

use egui::{Button, MenuBar, Ui};

use super::tab_bar::tab_bar_ui;
use crate::app::App;
use crate::app::command::Command;
use crate::app::request::{MapRequest, Request, Requests};
use crate::app::state::Hand;
use crate::app::stored::ThemeChoice;
use crate::games;
use crate::input::Source;
use crate::render::Projection;

pub fn menu_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.menu_button("File", |ui| file_ui(ui, app, requests));
        ui.menu_button("Edit", |ui| {
            items_ui(ui, app, requests, &[Command::Undo, Command::Redo, Command::ClearPlan]);
            ui.separator();
            items_ui(ui, app, requests, &[Command::CopyBreakdown, Command::CopyPicture, Command::CopyRecipe]);
        });
        ui.menu_button("View", |ui| view_ui(ui, app, requests));
        ui.menu_button("Tools", |ui| tools_ui(ui, app, requests));
        ui.menu_button("Help", |ui| items_ui(ui, app, requests, &[Command::Help, Command::Licences]));
        ui.separator();
        tab_bar_ui(ui, app, requests);
    });
}

fn file_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    items_ui(ui, app, requests, &[Command::OpenFile, Command::OpenFolder, Command::OpenPath]);
    ui.add_enabled_ui(!app.preferences.recent.is_empty(), |ui| {
        ui.menu_button("Open recent", |ui| {
            for recent in &app.preferences.recent {
                let source = Source::parse(&recent.source);
                if ui.button(source.short_name()).on_hover_text(&recent.source).clicked() {
                    requests.open(source);
                }
            }
            ui.separator();
            if ui.button("Clear the list").clicked() {
                requests.prefer(|preferences| preferences.recent.clear());
            }
        });
    });
    ui.menu_button("Open a demo", |ui| {
        for (_, demo) in games::demos() {
            if ui.button(demo.title).clicked() {
                requests.open(Source::Demo(demo.name.into()));
            }
        }
    });
    ui.separator();
    items_ui(ui, app, requests, &[Command::Reload, Command::FollowFiles, Command::FollowNewest]);
    ui.separator();
    items_ui(ui, app, requests, &[Command::Export]);
    if app.can(Command::SaveOutput) {
        items_ui(ui, app, requests, &[Command::SaveOutput]);
    }
    ui.separator();
    items_ui(ui, app, requests, &[Command::Welcome, Command::NextTab, Command::CloseTab, Command::Quit]);
}

fn view_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    items_ui(
        ui,
        app,
        requests,
        &[Command::ZoomIn, Command::ZoomOut, Command::Fit, Command::Frame, Command::GoTo],
    );
    ui.separator();
    items_ui(
        ui,
        app,
        requests,
        &[
            Command::Turn,
            Command::QuarterTurn,
            Command::GridLines,
            Command::CellValues,
            Command::Tables,
            Command::History,
        ],
    );
    ui.separator();
    for (choice, label) in [
        (ThemeChoice::System, "System theme"),
        (ThemeChoice::Light, "Light theme"),
        (ThemeChoice::Dark, "Dark theme"),
    ] {
        if ui.radio(app.preferences.theme == choice, label).clicked() {
            requests.prefer(move |preferences| preferences.theme = choice);
        }
    }
    ui.separator();
    let hides = !app.preferences.reveal_maps;
    if ui.checkbox(&mut { hides }, "Hide spoilers in games in progress").clicked() {
        requests.push(Request::ExploredOnly(!hides));
    }
}

fn tools_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    items_ui(ui, app, requests, &[Command::Find, Command::AddPin, Command::Ruler]);
    for tool in app.tabs.front().iter().filter(|tab| !tab.is_veiled()).flat_map(|tab| &tab.document.tools) {
        if ui.button(tool.title).clicked() {
            requests.map(MapRequest::TakeTool(tool.id));
        }
    }
    ui.separator();
    ui.add_enabled_ui(app.can(Command::CompareWithCopy), |ui| {
        ui.menu_button("Compare with", |ui| {
            let others: Vec<_> = app.tabs.comparable().map(|tab| (tab.id, tab.name())).collect();
            for (id, name) in &others {
                if ui.button(name).accessible_name(format!("Compare with {name}")).clicked() {
                    requests.push(Request::CompareWith(*id));
                }
            }
            items_ui(ui, app, requests, &[Command::CompareWithCopy]);
            if others.is_empty() {
                ui.label(
                    egui::RichText::new("Other open maps of this game and size are listed here.")
                        .small()
                        .weak(),
                );
            }
        });
    });
    items_ui(ui, app, requests, &[Command::StopComparing]);
    ui.separator();
    for (game, generator) in games::generators() {
        if ui.button(format!("{} seeds…", game.title())).clicked() {
            requests.push(Request::Seeds(generator.scheme()));
        }
    }
}

fn items_ui(ui: &mut Ui, app: &App, requests: &mut Requests, commands: &[Command]) {
    for &command in commands {
        let button = Button::new(command.label())
            .shortcut_text(command.shortcut_text(ui.ctx()))
            .selected(is_on(app, command));
        if ui.add_enabled(app.can(command), button).accessible_name(command.label()).clicked() {
            requests.command(command);
        }
    }
}

fn is_on(app: &App, command: Command) -> bool {
    let front = app.tabs.front();
    match command {
        Command::Turn => front.is_some_and(|tab| tab.navigator.projection() == Projection::Turned),
        Command::Ruler => front.is_some_and(|tab| matches!(tab.hand, Hand::Measure(_))),
        Command::FollowNewest => front.is_some_and(|tab| tab.follower.newest),
        Command::FollowFiles => app.preferences.follow_files,
        Command::GridLines => app.preferences.grid_lines,
        Command::CellValues => app.preferences.cell_values,
        Command::Tables => front.is_some_and(|tab| tab.tables.open.is_some()),
        Command::History => front.is_some_and(|tab| tab.history.is_open),
        _ => false,
    }
}
