//! What every part of the document draws on.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{palette, words};
use crate::document::{Category, Colour, LayerData, Names, Scale};
use crate::games::civ4::play::{City, Play, PlotState, Sign};
use crate::games::civ4::read::Loaded;
use crate::games::civ4::rules::{Dotmap, Outlook, Player, Site, Study};
use crate::games::civ4::settings::Options;
use crate::games::civ4::shape::Shape;
use crate::games::civ4::world::{Format, World};
use crate::grid::{Cell, Coord};

pub struct Subject {
    pub study: Study,
    pub options: Options,
    pub loaded: Arc<Loaded>,
    /// The game has run its steps on this map already, and nobody has asked for a second run.
    pub is_settled: bool,
    /// Of everybody who has a slot, a start or a plot.
    colours: BTreeMap<usize, Colour>,
}

impl Subject {
    pub fn new(study: Study, options: Options, loaded: Arc<Loaded>) -> Self {
        let play = &loaded.world.play;
        let mut wishes: BTreeMap<usize, Option<&str>> =
            play.seats.iter().map(|seat| (seat.player, seat.colour.as_deref())).collect();
        let owners = play.plots.iter().filter_map(|plot| plot.owner.map(usize::from));
        let owners = owners.chain(play.cities.iter().map(|city| city.owner));
        for owner in owners {
            wishes.entry(owner).or_insert((owner == play.slots).then_some("black"));
        }
        study.setup.players.iter().for_each(|it| _ = wishes.entry(it.start.player).or_default());
        let colours = palette::players(&wishes);
        let is_settled = loaded.world.header.is_normalized() && !options.asks_for_steps;
        Self { study, options, loaded, is_settled, colours }
    }

    pub fn world(&self) -> &World {
        &self.loaded.world
    }

    pub fn play(&self) -> &Play {
        &self.world().play
    }

    pub fn shape(&self) -> Shape {
        self.world().shape
    }

    pub fn outlook(&self) -> &Outlook {
        &self.options.outlook
    }

    pub fn cell(&self, at: Coord) -> Cell {
        self.shape().cell(at)
    }

    pub fn state(&self, at: Coord) -> &PlotState {
        &self.play().plots[self.shape().index(at)]
    }

    /// Whether the steps are on offer as a what-if.
    pub fn has_steps(&self) -> bool {
        !self.is_settled && !self.outlook().is_strict && !self.study.setup.players.is_empty()
    }

    /// Once the players have cities, those say more than their starts.
    pub fn has_begun(&self) -> bool {
        self.play().cities.iter().any(|city| self.play().seat(city.owner).is_some())
    }

    pub fn colour(&self, player: usize) -> Colour {
        self.colours.get(&player).copied().unwrap_or(Colour::WHITE)
    }

    /// The name of a slot's player.
    pub fn name(&self, player: usize) -> String {
        match self.play().seat(player) {
            Some(seat) => words::name_or_number(&seat.name, player),
            None if player == self.play().slots => "Barbarians".into(),
            None => words::name_or_number("", player),
        }
    }

    pub fn players(&self) -> impl Iterator<Item = usize> {
        self.colours.keys().copied()
    }

    pub fn player_names(&self) -> Names {
        Names::Values(self.players().map(|player| (player as i64, self.name(player))).collect())
    }

    pub fn start_names(&self) -> Names {
        let starts = self.study.setup.players.iter().map(|player| &player.start);
        Names::Values(starts.map(|start| (start.player as i64, words::player(start))).collect())
    }

    pub fn cities(&self) -> impl Iterator<Item = &City> {
        self.play().cities.iter().filter(|city| self.outlook().shows(city.at))
    }

    /// The file's, and then the user's. A rival's private signs are spoilers.
    pub fn signs(&self) -> impl Iterator<Item = &Sign> {
        let (outlook, all) = (self.outlook(), self.play().signs.iter().chain(&self.options.edits.signs));
        let viewer = outlook.viewer.as_ref().map(|seat| seat.player);
        all.filter(move |sign| !outlook.is_strict || sign.player.is_none() || sign.player == viewer)
    }

    pub fn dotmap(&self) -> Dotmap<'_> {
        Dotmap {
            board: &self.study.board,
            potentials: self.study.potentials(),
            play: self.play(),
            outlook: self.outlook(),
            planned: self.options.edits.cities.iter().map(|city| city.at).collect(),
        }
    }

    /// The start to tell of: the chosen one, the viewer's on a map that the game made, or else the neediest.
    pub fn focus(&self) -> Option<&Player> {
        let Study { setup, original, .. } = &self.study;
        let own = self.outlook().viewer.as_ref().filter(|_| self.world().header.is_normalized());
        let mut wanted = self.options.focus.into_iter().chain(own.map(|seat| seat.player));
        let need = |it: &&Player| (!self.study.competes(it), Site::quality_of(original, setup, it).value());
        let neediest = || setup.players.iter().min_by_key(need);
        wanted.find_map(|player| setup.player(player)).or_else(neediest)
    }

    /// Each start that lies far from all the cities of its player, so that nobody begins there, with his chief city.
    pub fn unused_starts(&self) -> impl Iterator<Item = (&Player, &City)> {
        let is_scenario = self.world().header.format == Format::WorldBuilder && !self.outlook().is_strict;
        self.study.setup.players.iter().filter(move |_| is_scenario).filter_map(|player| {
            let cities = || self.play().cities_of(player.start.player);
            let is_far = cities().all(|city| self.shape().steps(city.at, player.start.at) > 2);
            Some((player, cities().max_by_key(|city| (city.is_capital, city.size)).filter(|_| is_far)?))
        })
    }

    pub fn per_plot<V: Into<i64>>(&self, value: impl Fn(Coord) -> V, scale: impl Into<Scale>) -> LayerData {
        self.per_some_plots(|at| Some(value(at)), scale)
    }

    pub fn per_some_plots<V: Into<i64>>(
        &self,
        value: impl Fn(Coord) -> Option<V>,
        scale: impl Into<Scale>,
    ) -> LayerData {
        let shape = self.shape();
        LayerData::from_some(shape.geometry().size, |cell| value(shape.coord(cell)), scale)
    }

    /// A layer in which a plot has one of `categories`, by its place among them, or else `none`.
    pub fn or_none(
        &self,
        place: impl Fn(Coord) -> Option<usize>,
        categories: impl Iterator<Item = Category>,
    ) -> LayerData {
        let categories: Vec<_> =
            [Category::new("none", Colour::CLEAR)].into_iter().chain(categories).collect();
        self.per_plot(|at| place(at).map_or(0, |place| place as i64 + 1), categories)
    }

    /// A category for each start, in the order of the setup's players.
    pub fn start_categories(&self) -> impl Iterator<Item = Category> {
        self.study.setup.players.iter().map(|Player { start, .. }| {
            Category::new(start.player.to_string(), self.colour(start.player)).label(words::player(start))
        })
    }
}
