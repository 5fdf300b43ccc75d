//! The screen of a game whose maps come from seeds: wishes on the left, and a gallery or the shortlist beside them.

mod card;
mod comparison;
mod form;
mod gallery;
mod search;
mod shortlist;
mod typed;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use egui::{Align, CentralPanel, Context, Layout, Panel, ScrollArea, TextEdit, Ui};

use super::panels::controls::entered;
use super::request::{Request, Requests};
use crate::document::Settings;
use crate::game::{Game, Generator};
use crate::input::Address;
use form::Form;
use search::Search;
use shortlist::Shortlist;
pub use typed::typed_source;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Gallery,
    Shortlist,
}

pub struct SeedScreen {
    game: &'static dyn Game,
    pub generator: &'static dyn Generator,
    page: Page,
    pub form: Form,
    /// What is in the field for a single seed.
    typed: String,
    search: Option<Search>,
    shortlist: Shortlist,
}

impl SeedScreen {
    /// The shortlist is kept in `data_folder`.
    pub fn new(
        game: &'static dyn Game,
        generator: &'static dyn Generator,
        data_folder: Option<&Path>,
    ) -> Self {
        let (form, shortlist) = (Form::new(generator), Shortlist::open(data_folder));
        Self { game, generator, page: Page::Gallery, form, typed: String::new(), search: None, shortlist }
    }

    pub fn title(&self) -> String {
        format!("{} seeds", self.game.title())
    }

    /// Fills the form from a generated map.
    pub fn adopt(&mut self, address: &Address, settings: &Settings) {
        if let Some(seed) = self.form.adopt(address, settings) {
            self.typed = seed;
        }
    }

    /// Makes the maps by a mod's file from now on.
    pub fn attach(&mut self, path: &Path) {
        self.form.attach(path);
    }

    pub fn is_busy(&self) -> bool {
        self.search.as_ref().is_some_and(Search::is_running)
            || self.form.is_busy()
            || self.shortlist.is_busy()
    }

    /// A search goes on while another tab is in front.
    pub fn collect(&mut self, ctx: &Context, requests: &mut Requests) {
        self.search.iter_mut().for_each(Search::collect);
        if let Err(error) = self.form.collect(ctx) {
            requests
                .fail(format!("Could not use the {}", self.generator.mod_file().title.to_lowercase()), error);
        }
        if let Some(error) = self.shortlist.update(ctx, self.page == Page::Shortlist) {
            requests.fail("Could not keep your shortlist", error);
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let mut starts = false;
        Panel::left("seed form").exact_size(320.0).resizable(false).show(ui, |ui| {
            Panel::bottom("search button").show_separator_line(false).frame(egui::Frame::NONE).show(
                ui,
                |ui| {
                    starts |= self.form.search_button_ui(ui);
                },
            );
            let mistake = self.search.as_ref().and_then(Search::mistake);
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| starts |= self.form.ui(ui, mistake, requests));
        });
        CentralPanel::default_margins().show(ui, |ui| {
            ui.horizontal(|ui| self.pages_ui(ui, requests));
            ui.separator();
            match (self.page, &mut self.search) {
                (Page::Shortlist, _) => comparison::ui(ui, self.generator, &mut self.shortlist, requests),
                (Page::Gallery, Some(search)) => gallery::ui(ui, search, &mut self.shortlist, requests),
                (Page::Gallery, None) => starts |= self.form.first_choice_ui(ui),
            }
        });
        if starts {
            (self.search, self.page) = (Some(Search::start(ui.ctx(), self.form.order())), Page::Gallery);
        }
    }

    fn pages_ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        ui.selectable_value(&mut self.page, Page::Gallery, "Gallery");
        let starred = self.shortlist.of(self.generator).len();
        let title = if starred == 0 { "Shortlist".into() } else { format!("Shortlist ({starred})") };
        ui.selectable_value(&mut self.page, Page::Shortlist, title);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.one_seed_ui(ui, requests));
    }

    /// From the right.
    fn one_seed_ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let stars = ui.button("Add to shortlist").clicked();
        let mut opens = ui.button("Make this map").clicked();
        if ui.button("Random").clicked() {
            self.typed =
                (RandomState::new().hash_one(()) % (u64::from(self.form.highest_seed()) + 1)).to_string();
        }
        let field = TextEdit::singleline(&mut self.typed).hint_text("A seed you know").desired_width(130.0);
        opens |= entered(&ui.add(field).accessible_name("Seed"));
        if !(opens || stars) {
            return;
        }
        match self.form.one_map(&self.typed) {
            _ if self.typed.trim().is_empty() => {
                requests.push(Request::Say("Type a seed first, or take a random one".into()));
            }
            Ok(map) if opens => map.open(requests),
            Ok(map) => {
                self.shortlist.add(map, None);
                self.page = Page::Shortlist;
            }
            Err(error) => requests.fail("That is not a seed", error),
        }
    }
}
