//! The form: one map from its seed, or a search.

use egui::{Button, DragValue, Key, RichText, ScrollArea, Ui};

use super::SeedScreen;
use super::hunt::{Hunt, Plan};
use crate::app::panels::condition::{append_test, condition_ui, mistake_ui};
use crate::app::panels::controls::rank_ui;
use crate::app::panels::setting_ui;
use crate::app::request::{Request, Requests};
use crate::app::theme::subheading;
use crate::document::{Choice, Setting, SettingKind};
use crate::input::{Address, Source};

const MOST_SEEDS: u32 = 100_000_000;

impl SeedScreen {
    pub(super) fn form_ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let parameters = self.generator.parameters();
        let (seeds, others): (Vec<&Setting>, Vec<&Setting>) =
            parameters.iter().partition(|each| matches!(each.kind, SettingKind::Seed { .. }));
        let Some(&seed) = seeds.first() else { return };
        ui.add_space(6.0);
        ui.heading(self.title());
        for parameter in others {
            self.parameter_ui(ui, parameter, requests);
        }

        ui.add_space(6.0);
        subheading(ui, "One map");
        let entered =
            self.parameter_ui(ui, seed, requests) && ui.input(|input| input.key_pressed(Key::Enter));
        // Never disabled: a typed seed only counts once the click has taken the focus from its field.
        if ui.add(Button::new("Make this map").selected(true)).clicked() || entered {
            match self.parameters.value(seed) {
                "" => requests.push(Request::Say("Type a seed first, or take a random one".into())),
                _ => requests.open(Source::Address(self.address(&parameters))),
            }
        }

        ui.add_space(6.0);
        subheading(ui, "Many maps");
        self.search_ui(ui, seed, &parameters);
    }

    /// Returns whether it took a new value.
    fn parameter_ui(&mut self, ui: &mut Ui, parameter: &Setting, requests: &mut Requests) -> bool {
        let Some(typed) = setting_ui(ui, parameter, self.parameters.value(parameter), false, requests) else {
            return false;
        };
        let value = if typed.trim().is_empty() { Ok(String::new()) } else { parameter.check(&typed) };
        let taken = value.map(|value| self.parameters.set(parameter.id, value));
        taken.map_err(|error| requests.fail(parameter.title, error)).is_ok()
    }

    fn address(&self, parameters: &[Setting]) -> Address {
        let pairs = parameters.iter().map(|parameter| (parameter.id, self.parameters.value(parameter)));
        Address::new(self.generator.scheme(), pairs.filter(|(_, value)| !value.is_empty()))
    }

    fn search_ui(&mut self, ui: &mut Ui, seed: &Setting, parameters: &[Setting]) {
        let SettingKind::Seed { max } = seed.kind else { return };
        let (criteria, highest) = (self.generator.criteria(), u32::try_from(max).unwrap_or(u32::MAX));
        ui.horizontal(|ui| {
            ui.label("Try");
            ui.add(DragValue::new(&mut self.count).range(1..=MOST_SEEDS)).accessible_name("Number of seeds");
            ui.label("seeds, starting at");
            ui.add(DragValue::new(&mut self.first).range(0..=highest)).accessible_name("First seed");
        });
        let example = criteria
            .iter()
            .find(|criterion| criterion.early && criterion.keys.is_empty())
            .map_or("", |criterion| criterion.id);
        let mut start = condition_ui(
            ui,
            &mut self.condition,
            &format!("Any map; or a condition, such as: {example} >= 2"),
            false,
        );
        ui.menu_button("Add a test", |ui| {
            ui.label(RichText::new("Quick tests refuse a seed before its map is made.").small().weak());
            ScrollArea::vertical().max_height(520.0).show(ui, |ui| {
                for criterion in criteria {
                    let about =
                        format!("{}{}", criterion.about, if criterion.early { " (quick)" } else { "" });
                    if ui.add(Button::new(criterion.id).shortcut_text(about)).clicked() {
                        let rest = criterion.keys.first().map_or(">= 1".into(), |key| format!("= {key}"));
                        append_test(&mut self.condition, &format!("{} {rest}", criterion.id));
                    }
                }
            });
        });
        let numbers = criteria.iter().filter(|criterion| criterion.keys.is_empty());
        rank_ui(
            ui,
            &numbers.map(|criterion| Choice::of_key(criterion.id)).collect::<Vec<_>>(),
            "Seed order",
            &mut self.rank,
        );

        match self.hunt.as_ref().filter(|hunt| hunt.is_running()) {
            Some(hunt) if ui.button("Stop the search").clicked() => hunt.stop(),
            Some(_) => start = false,
            None => start |= ui.add(Button::new("Search").selected(true)).clicked(),
        }
        if start {
            let seeds = self.first..=self.first.saturating_add(self.count - 1).min(highest);
            let (address, condition) = (self.address(parameters), self.condition.trim().to_owned());
            self.hunt = Some(Hunt::start(
                ui.ctx(),
                Plan { address, seed_key: seed.id, seeds, condition, rank: self.rank.clone() },
            ));
        }
        if let Some(Hunt { error: Some(error), plan, .. }) = &self.hunt {
            mistake_ui(ui, error, &plan.condition);
        }
    }
}
