//! A tab for the welcome screen, the seed screen and each open map.

use egui::{Button, ScrollArea, Ui};

use crate::app::App;
use crate::app::request::{Request, Requests};
use crate::app::state::{Screen, Tab};

/// With more maps than this, a menu lists them too.
const FEW: usize = 4;

pub fn tab_bar_ui(ui: &mut Ui, app: &App, requests: &mut Requests) {
    let welcome = (Screen::Welcome, "Welcome".to_owned(), "Open a map".to_owned());
    let seeds = app.seeds.iter().map(|seeds| (Screen::Seeds, seeds.title(), "Make and search maps".into()));
    let about = |tab: &Tab| format!("{}\n{}", tab.document.title, tab.opened.source);
    // Every game of Civilization has a CIVIL0.
    let name = |tab: &Tab| match app
        .tabs
        .iter()
        .any(|it| it.name() == tab.name() && it.document.title != tab.document.title)
    {
        true => format!("{} · {}", tab.name(), tab.document.title),
        false => tab.name(),
    };
    let maps = app.tabs.iter().map(|tab| (Screen::Map(tab.id), name(tab), about(tab)));
    let tabs: Vec<_> = [welcome].into_iter().chain(seeds).chain(maps).collect();
    if app.tabs.iter().count() > FEW {
        ui.menu_button("All tabs", |ui| {
            ScrollArea::vertical().max_height(600.0).show(ui, |ui| {
                for (screen, name, _) in &tabs {
                    if ui.selectable_label(app.tabs.screen == *screen, name).clicked() {
                        requests.push(Request::Show(*screen));
                    }
                }
            });
        });
    }
    // The user may scroll the front tab away, but any change brings it back.
    let (memory, now) =
        (ui.scope_id().with("revealed"), (app.tabs.screen, tabs.len(), ui.available_width() as u32));
    let has_changed = ui.data(|data| data.get_temp(memory)) != Some(now);
    ui.data_mut(|data| data.insert_temp(memory, now));
    ui.style_mut().always_scroll_the_only_direction = true;
    let scroll =
        ScrollArea::horizontal().scroll_bar_visibility(egui::scroll_area::ScrollBarVisibility::AlwaysHidden);
    scroll.animated(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for (screen, name, about) in &tabs {
                let in_front = app.tabs.screen == *screen;
                let tab = ui.scope(|ui| tab_ui(ui, *screen, name, about, in_front, requests));
                if in_front && has_changed {
                    tab.response.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
                }
                ui.add_space(6.0);
            }
        });
    });
}

fn tab_ui(ui: &mut Ui, screen: Screen, name: &str, about: &str, in_front: bool, requests: &mut Requests) {
    ui.spacing_mut().button_padding.x = 10.0;
    let button = ui.selectable_label(in_front, name).on_hover_text(about);
    ui.spacing_mut().button_padding.x = 4.0;
    let cross = Button::new(egui::RichText::new("×").weak()).frame_when_inactive(false);
    let crossed =
        screen != Screen::Welcome && ui.add(cross).accessible_name(format!("Close {name}")).clicked();
    if crossed || button.middle_clicked() {
        requests.push(Request::Close(screen));
    } else if button.clicked() {
        requests.push(Request::Show(screen));
    }
}
