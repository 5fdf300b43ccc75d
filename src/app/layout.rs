//! Where the panels go. They read the state, and ask for changes.

use egui::{CentralPanel, Frame, Panel, Ui};

use super::App;
use super::command::Command;
use super::panels;
use super::request::Requests;
use super::stage::stage_ui;
use super::state::{Screen, Sheet, Tab};

impl App {
    pub(super) fn layout_ui(&mut self, ui: &mut Ui) {
        let mut requests = std::mem::take(&mut self.requests);
        requests.tab = self.tabs.front_id();
        if self.dialogs.is_empty() {
            Command::pressed(ui.ctx()).into_iter().for_each(|command| requests.command(command));
        }
        let bar = Frame::side_top_panel(ui.style()).inner_margin([8, 5]);
        Panel::top("menu").frame(bar).show(ui, |ui| panels::menu_ui(ui, self, &mut requests));
        Panel::bottom("status")
            .frame(bar.inner_margin([10, 2]))
            .show(ui, |ui| panels::status_ui(ui, self, &mut requests));
        match (self.tabs.front(), self.tabs.screen, &mut self.seeds) {
            (Some(tab), ..) if tab.is_veiled() => {
                CentralPanel::default_margins().show(ui, |ui| panels::veil_ui(ui, tab, &mut requests));
            }
            (Some(tab), ..) => self.workbench_ui(ui, tab, &mut requests),
            (None, Screen::Seeds, Some(seeds)) => seeds.ui(ui, &mut requests),
            (None, ..) => {
                CentralPanel::default_margins().show(ui, |ui| panels::welcome_ui(ui, self, &mut requests));
            }
        }
        // A dialog holds its own answers until it hands them over.
        self.dialogs.pop_if(|dialog| !dialog.show(ui.ctx(), &self.host, &mut requests));
        self.requests = requests;
    }

    fn workbench_ui(&self, ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
        let side = Frame::side_top_panel(ui.style()).inner_margin([10, 2]);
        let left = Panel::left("side bar").frame(side).default_size(244.0).size_range(236.0..=480.0);
        left.show(ui, |ui| panels::sidebar_ui(ui, self, tab, requests));
        let right = Panel::right("inspector").frame(side.inner_margin([14, 2])).default_size(330.0);
        let pointed_at = right
            .size_range(260.0..=640.0)
            .show(ui, |ui| panels::inspector_ui(ui, &self.tabs, tab, requests))
            .inner;

        if tab.history.is_open {
            Panel::bottom("history").show(ui, |ui| panels::history_ui(ui, tab, requests));
        } else if tab.tables.open.is_some() {
            // A problem needs room for the lines round it.
            let is_problems = tab.tables.open == Some(Sheet::Problems);
            let (id, height) = if is_problems { ("problems", 270.0) } else { ("tables", 190.0) };
            let tables = Panel::bottom(id).resizable(true).default_size(height);
            let tables = tables.size_range(110.0..=ui.available_height() * 0.8);
            tables.show(ui, |ui| panels::tables_ui(ui, tab, requests));
        }
        let strip = Frame::side_top_panel(ui.style()).inner_margin([8, 3]);
        Panel::bottom("table strip").frame(strip).show(ui, |ui| panels::table_strip_ui(ui, tab, requests));
        panels::spoiler_question_ui(ui, tab, &self.preferences, requests);
        panels::steps_ui(ui, tab, requests);
        panels::notices_ui(ui, tab);
        if let Some((pairing, _)) = self.tabs.pair() {
            panels::compare_bar_ui(ui, pairing, tab, requests);
        }
        CentralPanel::no_frame().show(ui, |ui| stage_ui(ui, &self.tabs, pointed_at, requests));
    }
}
