//! A city with all that the rules say of it, each part worked out when first needed.

use std::sync::{Arc, OnceLock};

use super::desirability::Sources;
use super::houses::{Basis, House};
use super::merging;
use super::placing::Refusal;
use super::plan::{Order, Works};
use super::walkers::Walkers;
use super::water::Water;
use crate::games::citybuilder::city::{City, Game, Origin};
use crate::grid::{Cell, CellRect, Grid};

/// Which rules are known for a game. Where they differ or are unknown, nothing is offered.
#[derive(Clone, Copy)]
pub struct Known {
    /// How tiles and houses come by their desirability.
    pub desirability: bool,
    /// Water, the needs of houses, and where buildings may stand.
    pub play: bool,
    /// Reservoirs, fountains and roaming walkers.
    pub walkers: bool,
}

impl Known {
    pub fn of(origin: Origin) -> Self {
        let desirability = matches!(origin.game, Game::Caesar3 | Game::Pharaoh);
        let play = desirability && origin.augustus().is_none();
        Self { desirability, play, walkers: play && origin.game == Game::Caesar3 }
    }
}

pub struct Survey {
    pub city: Arc<City>,
    /// With a plan, the city without it.
    pub before: Option<Arc<Survey>>,
    /// What came of each order of the plan.
    pub results: Vec<Result<(), Refusal>>,
    sources: OnceLock<Sources>,
    computed: OnceLock<Grid<i8>>,
    water: OnceLock<Water>,
    stored_houses: OnceLock<Vec<House>>,
    computed_houses: OnceLock<Vec<House>>,
    walkers: OnceLock<Walkers>,
    merges: OnceLock<Vec<CellRect>>,
}

impl Survey {
    pub fn new(city: Arc<City>) -> Self {
        Self {
            city,
            before: None,
            results: Vec::new(),
            sources: OnceLock::new(),
            computed: OnceLock::new(),
            water: OnceLock::new(),
            stored_houses: OnceLock::new(),
            computed_houses: OnceLock::new(),
            walkers: OnceLock::new(),
            merges: OnceLock::new(),
        }
    }

    pub fn planned(before: Arc<Self>, orders: impl IntoIterator<Item = Order>) -> Self {
        let mut works = Works::new(&before.city);
        let results = orders.into_iter().map(|order| works.carry_out(order)).collect();
        Self { before: Some(before), results, ..Self::new(works.city.into()) }
    }

    pub fn known(&self) -> Known {
        Known::of(self.city.origin)
    }

    pub fn sources(&self) -> &Sources {
        self.sources.get_or_init(|| Sources::of(&self.city))
    }

    /// The desirability of every tile, worked out from the buildings.
    pub fn computed(&self) -> &Grid<i8> {
        self.computed.get_or_init(|| self.sources().grid())
    }

    /// The game's own desirability, unless a plan has outdated it.
    pub fn stored(&self) -> Option<&Grid<i8>> {
        self.city.desirability.as_ref().filter(|_| self.before.is_none())
    }

    pub fn water(&self) -> &Water {
        self.water.get_or_init(|| Water::of(&self.city))
    }

    /// By rising id.
    pub fn houses(&self) -> &[House] {
        match self.stored() {
            Some(stored) => self.stored_houses.get_or_init(|| self.judge_houses(Basis::Stored(stored))),
            None => self.computed_houses(),
        }
    }

    /// The same houses by the computed desirability, which is what a plan's are compared with.
    pub fn computed_houses(&self) -> &[House] {
        self.computed_houses.get_or_init(|| self.judge_houses(Basis::Computed(self.computed())))
    }

    fn judge_houses(&self, basis: Basis) -> Vec<House> {
        let (city, known) = (&self.city, self.known());
        let water = known.play.then(|| self.water());
        let houses = city.buildings.iter().filter(|building| known.desirability && building.is_house());
        houses.map(|building| House::new(city, building, basis, water)).collect()
    }

    /// The house's place in [`Self::houses`].
    pub fn house_index(&self, id: u32) -> Option<usize> {
        self.houses().binary_search_by_key(&id, |house| house.building.id).ok()
    }

    pub fn house_index_at(&self, cell: Cell) -> Option<usize> {
        self.house_index(self.city.building_at(cell).filter(|building| building.is_house())?.id)
    }

    pub fn house_at(&self, cell: Cell) -> Option<&House> {
        Some(&self.houses()[self.house_index_at(cell)?])
    }

    pub fn walkers(&self) -> Option<&Walkers> {
        self.known().walkers.then(|| self.walkers.get_or_init(|| Walkers::of(&self.city, self.houses())))
    }

    /// The blocks of four planned houses that can merge.
    pub fn merges(&self) -> &[CellRect] {
        self.merges.get_or_init(|| merging::planned_merges(&self.city))
    }
}
