//! The screen of a game whose maps come from seeds: a form to make one, and a search of many.

mod form;
mod gallery;
mod hunt;

use egui::{CentralPanel, Panel, ScrollArea, Ui};

use super::request::Requests;
use crate::document::Settings;
use crate::game::{Game, Generator};
use crate::input::Address;
use crate::query::Rank;
use hunt::Hunt;

pub struct SeedScreen {
    game: &'static dyn Game,
    pub generator: &'static dyn Generator,
    /// The keys of the address.
    parameters: Settings,
    first: u32,
    count: u32,
    condition: String,
    rank: Option<Rank>,
    hunt: Option<Hunt>,
}

impl SeedScreen {
    pub fn new(game: &'static dyn Game, generator: &'static dyn Generator) -> Self {
        Self {
            game,
            generator,
            parameters: Settings::default(),
            first: 1,
            count: 100,
            condition: String::new(),
            rank: None,
            hunt: None,
        }
    }

    pub fn title(&self) -> String {
        format!("{} seeds", self.game.title())
    }

    /// Fills the form from an address.
    pub fn adopt(&mut self, address: &Address) {
        let known = self.generator.parameters();
        let pairs = address.pairs().unwrap_or_default().into_iter();
        self.parameters = pairs
            .filter_map(|(id, value)| Some((id, known.iter().find(|each| each.id == id)?.check(value).ok()?)))
            .collect();
    }

    pub fn is_busy(&self) -> bool {
        self.hunt.as_ref().is_some_and(Hunt::is_running)
    }

    /// A search goes on while another tab is in front.
    pub fn collect(&mut self) {
        self.hunt.iter_mut().for_each(Hunt::collect);
    }

    pub fn ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        Panel::left("seed form").exact_size(330.0).resizable(false).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.form_ui(ui, requests));
        });
        CentralPanel::default_margins().show(ui, |ui| gallery::gallery_ui(ui, self.hunt.as_mut(), requests));
    }
}
