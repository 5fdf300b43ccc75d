//! The map as the steps change it, and the facts about a plot that follow from its surroundings.

use std::ops::Index;
use std::sync::Arc;

use super::areas::{AreaId, Areas};
use super::aspect::Aspect;
use super::crossings::crossings;
use crate::games::civ4::ruleset::{Bonus, BonusId, Feature, Ruleset, Terrain};
use crate::games::civ4::shape::{Cardinal, Shape};
use crate::games::civ4::world::{Format, Plot, PlotType, World};
use crate::grid::Coord;
use crate::input::Keyed;

const LARGEST_LAKE: i32 = 9;

/// How many there are of one bonus.
#[derive(Clone, Copy, Default)]
pub struct Stock {
    pub on_land: i32,
    pub in_all: i32,
}

#[derive(Clone)]
pub struct Board {
    pub shape: Shape,
    pub rules: Arc<Ruleset>,
    plots: Vec<Plot>,
    areas: Areas,
    /// The steps only make water amid land, so this never changes.
    workable: Arc<[bool]>,
    stocks: Vec<Stock>,
    land_plots: i32,
}

impl Board {
    /// The file's map with what-if `edits` made to it.
    pub fn new(world: &World, edits: &[(Coord, Aspect)]) -> Self {
        let (shape, mut plots) = (world.shape, world.plots.clone());
        for &(at, aspect) in edits {
            aspect.edit(&mut plots[shape.index(at)], &world.rules);
        }
        // A save's crossings are kept: the game does not refresh them when a lake appears.
        let stale: Vec<Coord> = match world.header.format {
            Format::WorldBuilder => shape.plots().collect(),
            Format::Save => {
                let waters = |plot: &Plot| (plot.is_water(), plot.east_river, plot.south_river);
                let has_other_waters =
                    |&at: &Coord| waters(&plots[shape.index(at)]) != waters(&world.plots[shape.index(at)]);
                let edited = edits.iter().map(|&(at, _)| at).filter(has_other_waters);
                edited.flat_map(|at| shape.square(at, 1)).collect()
            }
        };
        let is_land = |at| !plots[shape.index(at)].is_water();
        let mut board = Self {
            shape,
            rules: world.rules.clone(),
            areas: Areas::of(&shape, &plots),
            workable: shape.plots().map(|at| shape.cross(at).any(is_land)).collect(),
            stocks: vec![Stock::default(); world.rules.bonuses.len()],
            land_plots: 0,
            plots,
        };
        shape.plots().for_each(|at| board.count(at, 1));
        stale.into_iter().for_each(|at| board.refresh_crossings(at));
        board
    }

    /// Makes one of the steps' changes, and returns what was there before.
    pub fn apply(&mut self, at: Coord, aspect: Aspect) -> Aspect {
        let index = self.shape.index(at);
        self.count(at, -1);
        let before = aspect.swap_into(&mut self.plots[index]);
        self.count(at, 1);
        match aspect {
            _ if before == aspect => {}
            Aspect::PlotType(PlotType::Water) => self.make_lake(index),
            Aspect::EastRiver(_) | Aspect::SouthRiver(_) => {
                self.shape.square(at, 1).for_each(|near| self.refresh_crossings(near));
            }
            _ => {}
        }
        before
    }

    fn make_lake(&mut self, index: usize) {
        self.plots[index].hut = false;
        // A lake is dug where the whole ring is land, which cuts no landmass unless the map is a mere strip.
        if self.shape.width.min(self.shape.height) < 3 {
            self.areas = Areas::of(&self.shape, &self.plots);
        } else {
            self.areas.split_off(index);
        }
    }

    fn count(&mut self, at: Coord, sign: i32) {
        let plot = self[at];
        let land = if plot.is_water() { 0 } else { sign };
        self.land_plots += land;
        if let Some(bonus) = plot.bonus {
            let stock = &mut self.stocks[usize::from(bonus.0)];
            stock.on_land += land;
            stock.in_all += sign;
        }
    }

    fn refresh_crossings(&mut self, at: Coord) {
        self.plots[self.shape.index(at)].crossings = crossings(&self.shape, &self.plots, at);
    }

    /// In plot order.
    pub fn plots(&self) -> &[Plot] {
        &self.plots
    }

    pub fn land_plots(&self) -> i32 {
        self.land_plots
    }

    pub fn stock(&self, bonus: BonusId) -> Stock {
        self.stocks[usize::from(bonus.0)]
    }

    #[inline]
    pub fn terrain(&self, at: Coord) -> &Terrain {
        &self.rules[self[at].terrain]
    }

    #[inline]
    pub fn feature(&self, at: Coord) -> Option<&Feature> {
        self[at].feature.map(|id| &self.rules[id])
    }

    #[inline]
    pub fn bonus(&self, at: Coord) -> Option<&Bonus> {
        self[at].bonus.map(|id| &self.rules[id])
    }

    #[inline]
    pub fn area(&self, at: Coord) -> AreaId {
        self.areas.id(self.shape.index(at))
    }

    #[inline]
    pub fn area_size(&self, at: Coord) -> i32 {
        self.areas.size(self.shape.index(at))
    }

    pub fn area_count(&self) -> i32 {
        self.areas.count()
    }

    #[inline]
    pub fn is_lake(&self, at: Coord) -> bool {
        self[at].is_water() && self.area_size(at) <= LARGEST_LAKE
    }

    /// Land beside any water.
    pub fn is_coastal(&self, at: Coord) -> bool {
        !self[at].is_water() && self.shape.ring(at).any(|near| self[near].is_water())
    }

    /// Land beside water that is no lake.
    pub fn is_port(&self, at: Coord) -> bool {
        !self[at].is_water() && self.shape.ring(at).any(|near| self[near].is_water() && !self.is_lake(near))
    }

    /// Water beside any land.
    pub fn is_near_land(&self, at: Coord) -> bool {
        self[at].is_water() && self.shape.ring(at).any(|near| !self[near].is_water())
    }

    /// Whether a city could ever have the plot in its cross.
    #[inline]
    pub fn is_workable(&self, at: Coord) -> bool {
        self.workable[self.shape.index(at)]
    }

    #[inline]
    /// Whether no unit can get further from the plot than a few others. Map makers keep an observer so.
    pub fn is_walled_in(&self, at: Coord) -> bool {
        const MOST_PLOTS: usize = 9;
        let (mut reached, mut next) = (vec![at], 0);
        while let Some(&from) = reached.get(next).filter(|_| reached.len() <= MOST_PLOTS) {
            let ways = Vec::from_iter(
                self.shape.ring(from).filter(|&to| !self.is_impassable(to) && !reached.contains(&to)),
            );
            reached.extend(ways);
            next += 1;
        }
        reached.len() <= MOST_PLOTS
    }

    pub fn is_impassable(&self, at: Coord) -> bool {
        self[at].kind == PlotType::Peak
            || self.feature(at).map_or_else(|| self.terrain(at).impassable, |feature| feature.impassable)
    }

    /// Whether a river runs along one of the plot's edges, and not just past a corner.
    pub fn is_river_side(&self, at: Coord) -> bool {
        Cardinal::ALL.iter().any(|side| {
            self[at].crossings & (1 << (2 * side.index())) != 0
                && self.shape.neighbour(at, side.offset()).is_some()
        })
    }

    pub fn has_fresh_water(&self, at: Coord) -> bool {
        let is_source =
            |near| self.is_lake(near) || self.feature(near).is_some_and(|feature| feature.gives_fresh_water);
        !self[at].is_water()
            && !self.is_impassable(at)
            && (self[at].has_river() || is_source(at) || self.shape.ring(at).any(is_source))
    }
}

impl Index<Coord> for Board {
    type Output = Plot;

    #[inline]
    fn index(&self, at: Coord) -> &Plot {
        &self.plots[self.shape.index(at)]
    }
}
