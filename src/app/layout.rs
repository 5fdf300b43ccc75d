//! Where the panels go.

use egui::{CentralPanel, Frame, Panel, ScrollArea, Ui};

use super::App;
use super::command::Command;
use super::map::{canvas_ui, tooltip_ui};
use super::panels::{self, Page};
use crate::render::Projection;

impl App {
    pub(super) fn layout_ui(&mut self, ui: &mut Ui) {
        if self.dialogs.is_empty() {
            Command::pressed(ui.ctx()).into_iter().for_each(|command| self.requests.command(command));
        }
        let bar = Frame::side_top_panel(ui.style()).inner_margin([8, 4]);
        Panel::top("menu").frame(bar).show(ui, |ui| panels::menu_ui(ui, self));
        Panel::bottom("status").frame(bar).show(ui, |ui| panels::status_ui(ui, self));
        match self.tabs.front_mut() {
            None => {
                let welcome = &mut self.panels.welcome;
                CentralPanel::default_margins()
                    .show(ui, |ui| welcome.ui(ui, &self.host, &self.preferences, &mut self.requests));
            }
            Some(tab) if tab.veiled => {
                CentralPanel::default_margins()
                    .show(ui, |ui| panels::veil_ui(ui, tab, &mut self.preferences, &mut self.requests));
            }
            Some(_) => self.workbench_ui(ui),
        }
        if let Some(dialog) = self.dialogs.last_mut()
            && !dialog.show(ui.ctx(), &self.host, self.tabs.front_mut(), &mut self.requests)
        {
            self.dialogs.pop();
        }
    }

    fn workbench_ui(&mut self, ui: &mut Ui) {
        let side = Frame::side_top_panel(ui.style()).inner_margin([10, 2]);
        Panel::left("left")
            .frame(side)
            .default_size(262.0)
            .size_range(210.0..=480.0)
            .show(ui, |ui| self.left_ui(ui));
        let Some(tab) = self.tabs.front_mut() else { return };
        let inspector = Panel::right("inspector").frame(side).default_size(350.0).size_range(240.0..=640.0);
        inspector.show(ui, |ui| panels::inspector_ui(ui, tab, &mut self.requests));
        if tab.tables.is_open() {
            let tables = Panel::bottom("tables")
                .resizable(true)
                .default_size(250.0)
                .size_range(110.0..=ui.available_height() * 0.8);
            tables.show(ui, |ui| panels::tables_ui(ui, tab, &mut self.requests));
        } else {
            tab.tables.rest();
        }
        let strip = Frame::side_top_panel(ui.style()).inner_margin([8, 4]);
        Panel::bottom("table strip").frame(strip).show(ui, |ui| panels::table_strip_ui(ui, tab));
        panels::timeline_ui(ui, tab, &mut self.requests);
        panels::notices_ui(ui, tab);
        CentralPanel::no_frame().show(ui, |ui| self.map_ui(ui));
    }

    fn left_ui(&mut self, ui: &mut Ui) {
        let Some(tab) = self.tabs.front_mut() else { return };
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for (page, title) in [(Page::Layers, "Layers"), (Page::Settings, "Settings")] {
                ui.selectable_value(&mut self.panels.page, page, title);
            }
        });
        let height = ui.available_height();
        let legend = Panel::bottom("legend")
            .frame(Frame::NONE)
            .resizable(true)
            .default_size(height * 0.42)
            .size_range(60.0..=height * 0.8);
        legend.show(ui, |ui| {
            let legends = tab.raster.value.as_ref().map(|raster| raster.picture.legends.as_slice());
            panels::legend_ui(ui, legends.unwrap_or_default(), &mut tab.view);
        });
        ScrollArea::vertical().id_salt(self.panels.page as u8).auto_shrink(false).show(ui, |ui| {
            match self.panels.page {
                Page::Layers => {
                    if tab.document.geometry.turned.is_some() {
                        let turned = tab.navigator.projection() == Projection::Turned;
                        ui.horizontal(|ui| {
                            for (on, title) in [(!turned, "As stored"), (turned, "As in the game")] {
                                if ui.radio(on, title).clicked() && !on {
                                    self.requests.command(Command::Turn);
                                }
                            }
                        });
                    }
                    panels::layers_ui(ui, &tab.document, &mut tab.view);
                }
                Page::Settings => panels::settings_ui(ui, tab, &mut self.requests),
            }
        });
    }

    fn map_ui(&mut self, ui: &mut Ui) {
        let Some(tab) = self.tabs.front_mut() else { return };
        tab.update_raster(ui.ctx(), &mut self.requests);
        let canvas = canvas_ui(ui, tab, &self.preferences, true);
        canvas.click(tab);
        canvas.highlight(tab, canvas.cell);
        if canvas.cell.is_some() {
            tooltip_ui(&canvas, &[tab]);
        }
    }
}
