//! A tab for the welcome screen, the seed screen and each open map.

use egui::{Button, ScrollArea, Ui};

use crate::app::App;
use crate::app::command::Command;

pub fn tab_bar_ui(ui: &mut Ui, app: &mut App) {
    ScrollArea::horizontal().show(ui, |ui| ui.horizontal(|ui| tabs_ui(ui, app)));
}

fn tabs_ui(ui: &mut Ui, app: &mut App) {
    ui.spacing_mut().item_spacing.x = 0.0;
    let on_seeds = app.tabs.front.is_none() && app.panels.seeds_in_front && app.seeds.is_some();
    if ui.selectable_label(app.tabs.front.is_none() && !on_seeds, "Welcome").clicked() {
        app.requests.command(Command::Welcome);
    }
    match app.seeds.as_ref().and_then(|seeds| tab_ui(ui, &seeds.title(), "Make and search maps", on_seeds)) {
        Some(Click::Show) => (app.tabs.front, app.panels.seeds_in_front) = (None, true),
        Some(Click::Close) => app.seeds = None,
        None => {}
    }
    let mut clicked = None;
    for tab in app.tabs.iter() {
        let click = tab_ui(ui, &tab.name(), &tab.source.to_string(), app.tabs.front == Some(tab.id));
        clicked = clicked.or(click.map(|click| (tab.id, click)));
    }
    match clicked {
        Some((id, Click::Show)) => app.tabs.front = Some(id),
        Some((id, Click::Close)) => app.tabs.close(id),
        None => {}
    }
}

enum Click {
    Show,
    Close,
}

fn tab_ui(ui: &mut Ui, name: &str, about: &str, in_front: bool) -> Option<Click> {
    ui.add_space(8.0);
    let button = ui.selectable_label(in_front, name).on_hover_text(about);
    let cross = ui.add(Button::new("×").frame_when_inactive(false)).accessible_name(format!("Close {name}"));
    if cross.clicked() || button.middle_clicked() {
        Some(Click::Close)
    } else {
        button.clicked().then_some(Click::Show)
    }
}
