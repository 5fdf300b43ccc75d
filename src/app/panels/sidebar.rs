//! The left panel: its pages, with the legend under them.

use egui::{Frame, Panel, ScrollArea, Ui};

use super::{controls, find, layers, legend, pins, settings};
use crate::app::App;
use crate::app::command::Command;
use crate::app::request::Requests;
use crate::app::state::Tab;
use crate::document::Effect;
use crate::render::Projection;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Layers,
    Settings,
    Find,
    Pins,
}

pub fn sidebar_ui(ui: &mut Ui, app: &mut App) {
    let Some(tab) = app.tabs.front_mut() else { return };
    let (page, requests) = (&mut app.panels.page, &mut app.requests);
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (each, title) in [
            (Page::Layers, "Layers"),
            (Page::Settings, "Settings"),
            (Page::Find, "Find"),
            (Page::Pins, "Pins"),
        ] {
            ui.selectable_value(page, each, title);
        }
    });
    // The list of matches needs the room.
    if *page != Page::Find {
        let height = ui.available_height();
        let panel = Panel::bottom("legend").frame(Frame::NONE).resizable(true);
        panel.default_size(height * 0.42).size_range(60.0..=height * 0.8).show(ui, |ui| {
            let legends = tab.raster.value.as_ref().map(|raster| raster.picture.legends.as_slice());
            legend::legend_ui(ui, legends.unwrap_or_default(), &mut tab.view);
        });
    }
    let scroll = ScrollArea::vertical().id_salt(*page as u8).auto_shrink(false);
    match page {
        Page::Layers => drop(scroll.show(ui, |ui| {
            related_ui(ui, tab, requests);
            projection_ui(ui, tab, requests);
            layers::layers_ui(ui, &tab.document, &mut tab.view);
        })),
        Page::Settings => drop(scroll.show(ui, |ui| settings::settings_ui(ui, tab, requests))),
        Page::Find => find::find_ui(ui, tab, std::mem::take(&mut app.panels.focus_find), requests),
        Page::Pins => pins::pins_ui(ui, tab, &mut app.pins, requests),
    }
}

/// The other maps that this one leads to, such as the seed of a save.
fn related_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    let related = tab.document.actions.iter().filter(|action| matches!(action.effect, Effect::Open(_)));
    controls::actions_ui(ui, &related.cloned().collect::<Vec<_>>(), requests);
}

fn projection_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    if tab.document.geometry.turned.is_none() {
        return;
    }
    let turned = tab.navigator.projection() == Projection::Turned;
    ui.horizontal(|ui| {
        for (on, title) in [(!turned, "As stored"), (turned, "As in the game")] {
            if ui.radio(on, title).clicked() && !on {
                requests.command(Command::Turn);
            }
        }
    });
}
