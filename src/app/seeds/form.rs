//! What the player wants of a map: its kind, wishes, and how widely to search.

use std::ops::RangeInclusive;
use std::path::Path;

use egui::{Button, Context, RichText, ScrollArea, Slider, Ui, vec2};

use super::card::SeedMap;
use super::search::Order;
use super::typed;
use crate::app::job::Job;
use crate::app::panels::condition::{append_test, condition_ui, mistake_ui};
use crate::app::panels::controls::{field_ui, rank_ui};
use crate::app::request::{Purpose, Request, Requests};
use crate::app::stored::SessionSeeds;
use crate::app::theme::subheading;
use crate::document::{Choice, Progress, Setting, SettingKind, Settings, typed_seed};
use crate::error::{Error, Result};
use crate::game::{Cache, Generator, Known, Opening, Preset, Wish};
use crate::input::{Address, Files, Source};
use crate::query::{Rank, wishes};

const USUAL_SEEDS: u32 = 1000;
const MOST_SEEDS: u32 = 100_000_000;

pub struct Form {
    generator: &'static dyn Generator,
    /// The keys of the address, and their values but for the seed.
    parameters: Vec<Setting>,
    values: Settings,
    /// A mod's file, if there is one.
    settings: Settings,
    /// A mod's file that is still to be read, and the job that reads it.
    attaching: Option<(Settings, Option<Job<Vec<Setting>>>)>,
    first: u32,
    count: u32,
    condition: String,
    rank: Option<Rank>,
    screens: bool,
}

impl Form {
    pub fn new(generator: &'static dyn Generator) -> Self {
        let (condition, rank) =
            generator.presets().first().map(|preset| wishes::of_preset(generator, preset)).unzip();
        Self {
            generator,
            parameters: generator.parameters(),
            values: Settings::default(),
            settings: Settings::default(),
            attaching: None,
            first: 1,
            count: USUAL_SEEDS,
            condition: condition.unwrap_or_default(),
            rank,
            screens: true,
        }
    }

    /// Returns the address's seed.
    pub fn adopt(&mut self, address: &Address, settings: &Settings) -> Option<String> {
        let pairs = address.pairs().unwrap_or_default().into_iter();
        self.values = pairs.map(|(id, value)| (id.to_lowercase(), value.to_lowercase())).collect();
        self.use_settings(settings);
        self.values.text(self.seed()?.0.id).map(str::to_owned)
    }

    fn use_settings(&mut self, settings: &Settings) {
        match settings.path(self.generator.mod_file().id) {
            Some(path) => self.attach(path),
            None => self.take_parameters(self.generator.parameters(), Settings::default()),
        }
    }

    pub fn to_session(&self, front: bool) -> SessionSeeds {
        SessionSeeds {
            scheme: self.generator.scheme().into(),
            values: self.values.clone(),
            settings: self.attaching.as_ref().map_or(&self.settings, |(settings, _)| settings).clone(),
            first: self.first,
            count: self.count,
            condition: self.condition.clone(),
            rank: self.rank.as_ref().map(|rank| rank.id.clone()),
            lowest: self.rank.as_ref().is_some_and(|rank| rank.lowest_first),
            screens: self.screens,
            front,
        }
    }

    pub fn restore(&mut self, left: SessionSeeds) {
        (self.values, self.condition, self.screens) = (left.values, left.condition, left.screens);
        (self.first, self.count) = (left.first.min(self.highest_seed()), left.count.clamp(1, MOST_SEEDS));
        self.rank = left.rank.map(|id| Rank { id, lowest_first: left.lowest });
        self.use_settings(&left.settings);
    }

    pub fn attach(&mut self, path: &Path) {
        self.attaching =
            Some((Settings::from_iter([(self.generator.mod_file().id, path.to_string_lossy())]), None));
    }

    pub fn is_busy(&self) -> bool {
        self.attaching.is_some()
    }

    /// A file that cannot be read leaves the form as it was.
    pub fn collect(&mut self, ctx: &Context) -> Result<()> {
        let Some((settings, job)) = &mut self.attaching else { return Ok(()) };
        let job = job.get_or_insert_with(|| {
            let (generator, settings) = (self.generator, settings.clone());
            Job::spawn(ctx, move |progress: &Progress| {
                let source = &Source::Address(Address::new(generator.scheme(), []));
                let (files, cache) = (&Files::default(), &Cache::default());
                generator.parameters_for(&Opening { source, settings: &settings, files, progress, cache })
            })
        });
        let Some(outcome) = job.poll() else { return Ok(()) };
        let settings = std::mem::take(settings);
        self.attaching = None;
        self.take_parameters(outcome?, settings);
        Ok(())
    }

    fn take_parameters(&mut self, parameters: Vec<Setting>, settings: Settings) {
        // A mod numbers its sizes, so a choice is carried over by its label.
        let carried = |new: &Setting| {
            let old = self.choices().find(|(old, _)| old.id == new.id);
            let chosen =
                old.and_then(|(old, choices)| choices.iter().find(|it| it.key == self.values.value(old)));
            let as_given =
                || self.values.text(new.id).filter(|value| new.check(value).is_ok()).map(str::to_owned);
            Some((new.id, chosen.and_then(|it| typed::key_of(new, &it.label)).or_else(as_given)?))
        };
        self.values = parameters.iter().filter_map(carried).collect();
        (self.parameters, self.settings) = (parameters, settings);
    }

    fn seed(&self) -> Option<(&Setting, u32)> {
        self.parameters.iter().find_map(|parameter| match parameter.kind {
            SettingKind::Seed { max } => Some((parameter, u32::try_from(max).ok()?)),
            _ => None,
        })
    }

    pub fn highest_seed(&self) -> u32 {
        self.seed().map_or(0, |(_, highest)| highest)
    }

    fn choices(&self) -> impl Iterator<Item = (&Setting, &[Choice])> {
        self.parameters.iter().filter_map(|parameter| match &parameter.kind {
            SettingKind::Choice(choices) => Some((parameter, &choices[..])),
            _ => None,
        })
    }

    /// `typed` are values in place of the form's.
    fn address(&self, typed: &Settings) -> Address {
        let pairs = self.choices().map(|(it, _)| (it.id, typed.text(it.id).unwrap_or(self.values.value(it))));
        Address::new(self.generator.scheme(), pairs)
    }

    /// The map of a typed seed.
    pub fn one_map(&self, text: &str) -> Result<SeedMap> {
        let mistake = || Error::usage(format!("A seed is a whole number from 0 to {}.", self.highest_seed()));
        let typed = typed::read(text, self.generator, &self.parameters).ok_or_else(mistake)?;
        let typed = typed.checked(&self.parameters).map_err(|_| mistake())?;
        let seed = self.seed().and_then(|(seed, _)| typed.number(seed.id)).ok_or_else(mistake)?;
        Ok(SeedMap::new(self.generator, &self.address(&typed), seed, self.settings.clone()))
    }

    pub fn order(&self) -> Order {
        let chosen = self.choices().filter_map(|(parameter, choices)| {
            let choice = choices.iter().find(|choice| choice.key == self.values.value(parameter))?;
            Some(format!("{} {}", parameter.title.to_lowercase(), choice.label))
        });
        Order {
            generator: self.generator,
            address: self.address(&Settings::default()),
            settings: self.settings.clone(),
            title: self.mod_name().into_iter().chain(chosen).collect::<Vec<_>>().join(", "),
            seeds: self.first..=self.highest_seed(),
            count: self.count,
            condition: self.condition.trim().to_owned(),
            rank: self.rank.clone(),
            screens: self.screens,
        }
    }

    fn mod_name(&self) -> Option<String> {
        Some(self.settings.path(self.generator.mod_file().id)?.file_name()?.to_string_lossy().into_owned())
    }

    /// Returns whether a search is asked for, as do the others below.
    pub fn ui(&mut self, ui: &mut Ui, mistake: Option<(&Error, &str)>, requests: &mut Requests) -> bool {
        subheading(ui, "The map");
        self.parameters_ui(ui);
        self.mod_file_ui(ui, requests);

        subheading(ui, "Your wishes");
        ui.horizontal_wrapped(|ui| {
            for preset in self.generator.presets() {
                let (condition, rank) = wishes::of_preset(self.generator, preset);
                let is_chosen = self.condition == condition && self.rank.as_ref() == Some(&rank);
                if ui
                    .add(Button::new(preset.title).selected(is_chosen))
                    .on_hover_text(self.about(preset))
                    .clicked()
                {
                    (self.condition, self.rank) = (condition, Some(rank));
                }
            }
        });
        ui.add_space(4.0);
        self.generator.wishes().iter().for_each(|wish| self.wish_ui(ui, wish));

        subheading(ui, "Best first by");
        self.rank_ui(ui);

        subheading(ui, "The wishes as a condition");
        let entered = condition_ui(ui, &mut self.condition, "Any map. Tick a wish, or type a test.", false);
        if let Some((error, condition)) = mistake {
            mistake_ui(ui, error, condition);
        }
        ui.menu_button("Add a test", |ui| {
            ScrollArea::vertical().max_height(520.0).show(ui, |ui| self.tests_ui(ui))
        });

        subheading(ui, "The search");
        let highest = self.highest_seed();
        ui.horizontal(|ui| {
            ui.label("Try");
            number_ui(ui, "Number of seeds", &mut self.count, 1..=MOST_SEEDS, 54.0);
            ui.label("seeds, starting at");
            number_ui(ui, "First seed", &mut self.first, 0..=highest, 76.0);
        });
        ui.checkbox(&mut self.screens, "Screen the seeds by estimates").on_hover_text(
            "Many times faster, but it may miss a good seed now and then. What it shows is always exact.",
        );
        entered
    }

    pub fn search_button_ui(&self, ui: &mut Ui) -> bool {
        ui.add_space(6.0);
        let button = Button::new(RichText::new("Search").size(15.0)).selected(true);
        let clicked = ui.add_sized([ui.available_width(), 32.0], button).clicked();
        ui.add_space(8.0);
        clicked
    }

    /// Stands where the gallery will be.
    pub fn first_choice_ui(&mut self, ui: &mut Ui) -> bool {
        let mut chosen = None;
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() * 0.16);
            ui.label(RichText::new("What kind of map do you want?").size(22.0).strong());
            ui.label(format!(
                "One click searches maps with {}. Change that on the left.",
                self.order().title
            ));
            ui.add_space(14.0);
            for preset in self.generator.presets() {
                let button = Button::new(RichText::new(preset.title).size(16.0)).min_size(vec2(380.0, 38.0));
                if ui.add(button).accessible_name(format!("Search for {}", preset.title)).clicked() {
                    chosen = Some(wishes::of_preset(self.generator, preset));
                }
                ui.label(RichText::new(self.about(preset)).weak());
                ui.add_space(12.0);
            }
        });
        chosen.map(|(condition, rank)| (self.condition, self.rank) = (condition, Some(rank))).is_some()
    }

    fn about(&self, preset: &Preset) -> String {
        let wishes = self.generator.wishes().iter().filter(|wish| preset.wishes.contains(&wish.id));
        let ranked = self.generator.criteria().iter().filter(|criterion| criterion.id == preset.rank);
        let ranked = ranked.map(|criterion| format!("Best first by {}.", criterion.title.to_lowercase()));
        wishes.map(|wish| format!("{}. ", wish.title)).chain(ranked).collect()
    }

    fn parameters_ui(&mut self, ui: &mut Ui) {
        let mut chosen = None;
        for (parameter, choices) in self.choices() {
            ui.horizontal_wrapped(|ui| {
                let title = ui.label(parameter.title).on_hover_text(parameter.about);
                ui.add_space((52.0 - title.rect.width()).max(0.0));
                for choice in choices {
                    let button =
                        Button::new(&choice.label).selected(choice.key == self.values.value(parameter));
                    if ui
                        .add(button)
                        .accessible_name(format!("{} {}", parameter.title, choice.label))
                        .clicked()
                    {
                        chosen = Some((parameter.id, choice.key.clone()));
                    }
                }
            });
        }
        chosen.into_iter().for_each(|(id, key)| self.values.set(id, key));
    }

    fn mod_file_ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        let file = self.generator.mod_file();
        let title = file.title.to_lowercase();
        match self.mod_name() {
            Some(name) => drop(ui.horizontal_wrapped(|ui| {
                ui.label(format!("{}: {name}", file.title));
                if ui.small_button("Remove").accessible_name(format!("Remove the {title}")).clicked() {
                    self.take_parameters(self.generator.parameters(), Settings::default());
                }
            })),
            None if ui.button(format!("Use a mod's {title}…")).on_hover_text(file.about).clicked() => {
                requests.push(Request::Pick(Purpose::Setting(None, file)));
            }
            None => {}
        }
    }

    fn wish_ui(&mut self, ui: &mut Ui, wish: &Wish) {
        let before = wishes::amount(&self.condition, wish);
        let (mut is_wished, mut amount) = (before.is_some(), before.unwrap_or(wish.usual));
        ui.checkbox(&mut is_wished, wish.title);
        if is_wished {
            ui.horizontal(|ui| {
                ui.add_space(22.0);
                let slider =
                    Slider::new(&mut amount, wish.amounts.clone()).clamping(egui::SliderClamping::Edits);
                ui.add(slider.show_value(false)).accessible_name(format!("How much: {}", wish.title));
                let gap = if wish.words[1].starts_with('%') { "" } else { " " };
                ui.label(format!("{} {amount}{gap}{}", wish.words[0], wish.words[1]));
            });
        }
        if is_wished.then_some(amount) != before {
            self.condition = wishes::with(&self.condition, wish, is_wished.then_some(amount));
        }
    }

    fn rank_ui(&mut self, ui: &mut Ui) {
        let numbers = self.generator.criteria().iter().filter(|criterion| criterion.keys.is_empty());
        let choices: Vec<Choice> =
            numbers.map(|criterion| Choice::new(criterion.id, criterion.title)).collect();
        let before = self.rank.as_ref().map(|rank| rank.id.clone());
        rank_ui(ui, &choices, "Seed order", &mut self.rank);
        if let Some(rank) = self.rank.as_mut().filter(|rank| Some(&rank.id) != before.as_ref()) {
            *rank = wishes::best_first(self.generator, &rank.id);
        }
    }

    fn tests_ui(&mut self, ui: &mut Ui) {
        ui.label(RichText::new("A slow test needs the exact map of every seed.").small().weak());
        for criterion in self.generator.criteria() {
            let pace = if criterion.known == Known::Late { " (slow)" } else { "" };
            if ui.button(format!("{}{pace}", criterion.about)).clicked() {
                let rest = criterion.keys.first().map_or(">= 1".into(), |key| format!("= {key}"));
                append_test(&mut self.condition, &format!("{} {rest}", criterion.id));
            }
        }
    }
}

/// Anything but a number leaves it as it was.
fn number_ui(ui: &mut Ui, name: &str, number: &mut u32, range: RangeInclusive<u32>, width: f32) {
    let typed = field_ui(ui, name, &number.to_string(), "", width).and_then(|text| typed_seed(&text));
    *number = typed.map_or(*number, |typed| typed.clamp(*range.start(), *range.end()));
}
