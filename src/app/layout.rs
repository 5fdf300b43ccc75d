//! Where the panels go.

use egui::{CentralPanel, Frame, Panel, Ui};

use super::App;
use super::command::Command;
use super::panels;

impl App {
    pub(super) fn layout_ui(&mut self, ui: &mut Ui) {
        if self.dialogs.is_empty() {
            Command::pressed(ui.ctx()).into_iter().for_each(|command| self.requests.command(command));
        }
        let bar = Frame::side_top_panel(ui.style()).inner_margin([8, 4]);
        Panel::top("menu").frame(bar).show(ui, |ui| panels::menu_ui(ui, self));
        Panel::bottom("status").frame(bar).show(ui, |ui| panels::status_ui(ui, self));
        let seeds = self.seeds.as_mut().filter(|_| self.panels.seeds_in_front);
        match (self.tabs.front_mut(), seeds) {
            (Some(tab), _) if tab.veiled => {
                CentralPanel::default_margins()
                    .show(ui, |ui| panels::veil_ui(ui, tab, &mut self.preferences, &mut self.requests));
            }
            (Some(_), _) => self.workbench_ui(ui),
            (None, Some(seeds)) => seeds.ui(ui, &mut self.requests),
            (None, None) => drop(CentralPanel::default_margins().show(ui, |ui| panels::welcome_ui(ui, self))),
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
            .size_range(246.0..=480.0)
            .show(ui, |ui| panels::sidebar_ui(ui, self));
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
        let front = tab.id;
        panels::edits_bar_ui(ui, &self.tabs, &mut self.requests);
        if let Some((pairing, [left, right])) = self.tabs.pair_in_front() {
            panels::compare_bar_ui(
                ui,
                pairing,
                if left.id == front { left } else { right },
                &mut self.requests,
            );
        }
        CentralPanel::no_frame().show(ui, |ui| self.stage_ui(ui));
    }
}
