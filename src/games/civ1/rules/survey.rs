//! One world under one choice of rules, with everything that follows from them.

use std::cmp::Reverse;

use super::history::{self, Change, SiteState};
use super::land_value::{Appraisal, NoSite, Rating, Rules};
use super::seed::{Fit, SeedSource};
use crate::games::civ1::terrain::{Ground, Terrain, Yield};
use crate::games::civ1::world::{Continent, SIZE, Seed, World};
use crate::grid::{Cell, Grid};

/// A city of the user's plan.
#[derive(Clone, Debug)]
pub struct Planned {
    pub cell: Cell,
    /// Empty unless the user gave one.
    pub name: String,
}

/// Where sites are looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    /// The land that the player's capital stands on.
    Home,
    Continent(Continent),
}

/// What the user asks of a suggestion.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub cities: usize,
    pub scope: Scope,
    pub only_explored: bool,
}

/// What the user asks for.
pub struct Options {
    pub rules: Rules,
    /// The unmodded game's rules, to tell what the user's choices have changed.
    pub standard: Rules,
    pub seed: Option<Seed>,
    pub edits: Vec<(Cell, Terrain)>,
    pub planned: Vec<Planned>,
    pub wish: Wish,
    /// Whether to keep to what the player knows.
    pub hides_spoilers: bool,
}

/// A square's land value against the one that the game stored. What-if edits play no part in it.
pub struct Comparison {
    pub stored: u8,
    /// From the terrain in the file.
    pub computed: u8,
    pub change: Change,
    /// The squares whose terrain may have changed.
    pub suspects: Vec<Cell>,
    /// The values differ, and would not under the game's own rules and seed.
    pub due_to_options: bool,
}

pub struct Survey {
    pub world: World,
    pub options: Options,
    /// With the what-if edits; the file's own is in `world`.
    pub terrain: Grid<Terrain>,
    pub ratings: Grid<Rating>,
    /// Where the real cities stand.
    pub cities: Vec<Cell>,
    pub seed: Seed,
    pub seed_source: SeedSource,
    /// The seed that applies when the user gives none.
    pub own_seed: Seed,
    /// Absent if the map stores no land values.
    pub fit: Option<Fit>,
}

impl Survey {
    pub fn new(mut world: World, options: Options) -> Self {
        if options.hides_spoilers {
            world.forget_the_unseen();
        }
        let fit = best_fit(&world, &options);
        let (own_seed, own_source) = match (&world.save, &fit) {
            (Some(save), _) => (save.seed, SeedSource::Sve),
            (None, Some(fit)) => (fit.best(), SeedSource::Recovered),
            (None, None) => (Seed(0), SeedSource::Default),
        };
        let (seed, seed_source) =
            options.seed.map_or((own_seed, own_source), |seed| (seed, SeedSource::Option));

        let mut terrain = world.map.terrain.clone();
        for &(cell, edited) in &options.edits {
            terrain[cell] = edited;
        }
        let ratings = Grid::from_fn(SIZE, |cell| options.rules.rate(&terrain, seed, cell));
        let cities = SIZE.cells().filter(|&cell| world.has_city(cell)).collect();
        Self { world, options, terrain, ratings, cities, seed, seed_source, own_seed, fit }
    }

    /// Whether the square may be told of.
    pub fn sees(&self, cell: Cell) -> bool {
        !self.options.hides_spoilers || self.world.is_explored(cell)
    }

    pub fn yields(&self, cell: Cell) -> Yield {
        self.options.rules.table.yields(self.ground(cell))
    }

    pub fn has_stored_values(&self) -> bool {
        self.fit.is_some()
    }

    pub fn ground(&self, cell: Cell) -> Ground {
        self.seed.ground(self.terrain[cell], cell)
    }

    pub fn is_edited(&self, cell: Cell) -> bool {
        self.terrain[cell] != self.world.map.terrain[cell]
    }

    pub fn appraise(&self, cell: Cell) -> Result<Appraisal, NoSite> {
        self.options.rules.appraise(&self.terrain, self.seed, cell)
    }

    /// The land value that the square has without the what-if edits.
    pub fn unedited_value(&self, cell: Cell) -> u8 {
        self.options.rules.rate(&self.world.map.terrain, self.seed, cell).value
    }

    /// Every site in sight, the best first; equals stay in reading order.
    pub fn ranked_sites(&self) -> Vec<Cell> {
        let mut sites: Vec<Cell> =
            SIZE.cells().filter(|&cell| self.ratings[cell].is_site() && self.sees(cell)).collect();
        sites.sort_by_key(|&cell| Reverse(self.ratings[cell]));
        sites
    }

    /// False everywhere if the seed is not known in full. Without a .SVE, entered huts still count.
    pub fn has_hut(&self, cell: Cell) -> bool {
        self.seed_source.is_whole_seed()
            && self.seed.places_hut(cell)
            && self.terrain[cell] != Terrain::Ocean
            && !self.world.map.has_city(cell)
            && self.world.is_touched(cell) != Some(true)
    }

    pub fn compare(&self, cell: Cell) -> Option<Comparison> {
        self.has_stored_values().then(|| {
            let map = &self.world.map;
            let (stored, computed) = (map.stored_land_value[cell], self.unedited_value(cell));
            let (change, suspects) = history::change(&self.world, cell, computed);
            let due_to_options = computed != stored
                && self.options.standard.rate(&map.terrain, self.own_seed, cell).value == stored;
            Comparison { stored, computed, change, suspects, due_to_options }
        })
    }

    pub fn change(&self, cell: Cell) -> Option<Change> {
        self.compare(cell).map(|comparison| comparison.change)
    }

    pub fn site_state(&self, cell: Cell) -> Option<SiteState> {
        self.has_stored_values().then(|| history::site_state(&self.world.map, cell))
    }
}

/// A terrain file may describe the game that wrote the map, or only an experiment: the better fit tells.
fn best_fit(world: &World, options: &Options) -> Option<Fit> {
    if !history::has_stored_values(&world.map) {
        return None;
    }
    let modded = Some(Rules::game(options.rules.table.clone())).filter(|rules| *rules != options.standard);
    let candidates = std::iter::once(&options.standard).chain(&modded);
    candidates.map(|rules| Fit::new(&world.map, rules)).min_by_key(|fit| fit.misses(fit.best()))
}
