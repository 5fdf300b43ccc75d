//! Cities that are not built yet: what one would have, and where the best ones go.

use std::collections::HashSet;

use super::history::SiteState;
use super::land_value::squares_of_city;
use super::packing::{self, Candidate};
use super::survey::{Planned, Scope, Survey, Wish};
use crate::document::Progress;
use crate::error::Result;
use crate::games::civ1::terrain::{Terrain, Yield};
use crate::games::civ1::world::{GEOMETRY, SIZE};
use crate::grid::Cell;

/// What a city on one square has.
pub struct Prospect {
    /// Its own square is first.
    pub area: Vec<Cell>,
    /// Of the squares in sight, untouched by settlers or by a government.
    pub yields: Yield,
    pub unexplored: usize,
    /// Its squares that another city has too.
    pub shared: Vec<Cell>,
    /// Those other cities, planned or real.
    pub neighbours: Vec<Cell>,
}

/// Why no city can be founded on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Water,
    City,
}

impl Survey {
    pub fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        if self.world.has_city(cell) {
            Some(Obstacle::City)
        } else {
            (self.terrain[cell] == Terrain::Ocean).then_some(Obstacle::Water)
        }
    }

    /// The planned cities that are still to be built.
    pub fn planned(&self) -> impl Iterator<Item = &Planned> {
        self.options.planned.iter().filter(|city| self.obstacle(city.cell).is_none() && self.sees(city.cell))
    }

    pub fn prospect(&self, cell: Cell) -> Prospect {
        let area = squares_of_city(cell);
        let others = self.cities.iter().copied().chain(self.planned().map(|city| city.cell));
        let (mut shared, mut neighbours) = (Vec::new(), Vec::new());
        for other in others.filter(|&other| other != cell && GEOMETRY.distance(cell, other) < 7.0) {
            let before = shared.len();
            shared.extend(squares_of_city(other).into_iter().filter(|square| area.contains(square)));
            neighbours.extend((shared.len() > before).then_some(other));
        }
        shared.sort_unstable();
        shared.dedup();
        let (seen, unexplored): (Vec<Cell>, Vec<Cell>) = area.iter().partition(|&&square| self.sees(square));
        let yields = seen.into_iter().map(|square| self.yields(square)).sum();
        Prospect { area, yields, unexplored: unexplored.len(), shared, neighbours }
    }

    /// A site that no city has claimed or lowered. A map without stored values records neither.
    pub fn is_open(&self, cell: Cell) -> bool {
        let is_untaken = match self.site_state(cell) {
            None | Some(SiteState::Open) => true,
            Some(state) => state == SiteState::None && self.is_edited(cell),
        };
        self.ratings[cell].is_site() && is_untaken && !self.world.has_city(cell)
    }

    /// The open sites in sight, the best first.
    pub fn open_sites(&self, scope: Scope) -> Vec<Cell> {
        let home = self.world.home().filter(|_| scope == Scope::Home).map(|home| self.landmass(home));
        let is_within = |cell: &Cell| match scope {
            Scope::Continent(number) => self.world.map.continent[*cell] == number,
            Scope::Anywhere | Scope::Home => home.as_ref().is_none_or(|land| land.contains(cell)),
        };
        self.ranked_sites().into_iter().filter(|&cell| self.is_open(cell)).filter(is_within).collect()
    }

    /// The land that joins this square. Its number alone would not do: all small islands share one.
    fn landmass(&self, start: Cell) -> HashSet<Cell> {
        let continent = &self.world.map.continent;
        let (mut land, mut edge) = (HashSet::from([start]), vec![start]);
        while let Some(cell) = edge.pop() {
            let around = (0..9).filter_map(|step| GEOMETRY.step(cell, step % 3 - 1, step / 3 - 1));
            let joined =
                around.filter(|&it| self.terrain[it] != Terrain::Ocean && continent[it] == continent[start]);
            edge.extend(joined.filter(|&it| land.insert(it)));
        }
        land
    }

    /// The open sites with the highest sum of land scores whose areas share no square with each other,
    /// with a city's or with those of `besides`. The best is first.
    pub fn best_sites(&self, besides: &[Cell], progress: &Progress) -> Result<Vec<Cell>> {
        let Wish { cities, scope, only_explored } = self.options.wish;
        let taken: HashSet<Cell> =
            self.cities.iter().chain(besides).flat_map(|&city| squares_of_city(city)).collect();
        let mut sites = self.open_sites(scope);
        sites.retain(|&site| !only_explored || self.world.is_explored(site));
        sites.retain(|&site| squares_of_city(site).iter().all(|square| !taken.contains(square)));
        let number = |square: Cell| (square.y * SIZE.width + square.x) as usize;
        let candidate = |&site: &Cell| Candidate {
            score: self.ratings[site].score,
            area: squares_of_city(site).into_iter().map(number).collect(),
        };
        let candidates: Vec<Candidate> = sites.iter().map(candidate).collect();
        Ok(packing::best(&candidates, cities, progress)?.into_iter().map(|index| sites[index]).collect())
    }
}
