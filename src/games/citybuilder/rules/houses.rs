//! A house's own desirability, and why it does not evolve.
//!
//! From Julius's `src/building/building.c`, `house.c` and `house_evolution.c`.

use std::cmp::Reverse;

use super::effects::NEW_AUGUSTUS;
use super::levels::{self, Levels};
use super::terrain::{BUILDING, GARDEN};
use super::water::{Supply, Water};
use crate::games::citybuilder::city::{Building, BuildingType, City, Footprint, Game, Need};
use crate::grid::{Cell, Grid};
use crate::input::{Keyed, keyed_enum};

/// The terrain that a growing house of Caesar 3 cannot take over. Trees are among it.
const NOT_CLEAR: u32 = 0xD77F;

keyed_enum! {
    /// From the worst to the best.
    pub enum Outlook {
        Devolves = "devolves",
        Stays = "stays",
        Evolves = "evolves",
        Top = "top",
        Empty = "empty",
    }
}

/// What a house has of one thing, against what a level asks for.
#[derive(Clone, Copy, Debug)]
pub struct Requirement {
    pub need: Need,
    pub has: i16,
    pub wants: i16,
}

impl Requirement {
    pub fn is_met(self) -> bool {
        self.has >= self.wants
    }

    pub fn shortfall(self) -> i32 {
        i32::from(self.wants) - i32::from(self.has)
    }
}

#[derive(Clone, Debug)]
pub struct Prospect {
    pub water: Supply,
    pub outlook: Outlook,
    /// Those of its own level if it devolves or is at the top, or else those of the next.
    pub requirements: Vec<Requirement>,
}

#[derive(Clone, Debug)]
pub struct House {
    pub building: Building,
    /// The most desirable cell of its footprint.
    pub best_cell: Option<Cell>,
    pub best_tile: i16,
    pub water_bonus: i16,
    pub height_bonus: i16,
    /// The game's own or, if the map's desirability is computed, the sum.
    pub desirability: i16,
    /// Augustus's rules are not known.
    pub prospect: Option<Prospect>,
}

/// Where the desirability of tiles and houses is taken from.
#[derive(Clone, Copy)]
pub enum Basis<'a> {
    Stored(&'a Grid<i8>),
    Computed(&'a Grid<i8>),
}

impl House {
    /// Without `water`, the house gets no prospect.
    pub fn new(city: &City, building: &Building, basis: Basis, water: Option<&Water>) -> Self {
        let (Basis::Stored(tiles) | Basis::Computed(tiles)) = basis;
        let best_cell = building.footprint().rect(city.bounds()).cells().min_by_key(|&it| Reverse(tiles[it]));
        let shore = if city.origin.augustus() >= Some(NEW_AUGUSTUS) { 15 } else { 10 };
        let heights = city.elevation.as_ref().filter(|_| city.game() == Game::Caesar3);
        let height = heights.zip(city.bounds().cell(building.at)).map_or(0, |(heights, cell)| heights[cell]);
        let mut house = Self {
            building: *building,
            best_cell,
            best_tile: best_cell.map_or(0, |cell| tiles[cell].into()),
            water_bonus: if building.household.is_on_shore { shore } else { 0 },
            height_bonus: [0, 10, 12, 14, 16, 18][usize::from(height.min(5))],
            desirability: building.household.desirability.into(),
            prospect: None,
        };
        if matches!(basis, Basis::Computed(_)) {
            house.desirability = house.sum();
        }
        house.prospect = water.map(|water| house.prospect(city, water.of_house(city, building)));
        house
    }

    pub fn sum(&self) -> i16 {
        self.best_tile + self.water_bonus + self.height_bonus
    }

    pub fn outlook(&self) -> Option<Outlook> {
        self.prospect.as_ref().map(|prospect| prospect.outlook)
    }

    pub fn water(&self) -> Option<Supply> {
        self.prospect.as_ref().map(|prospect| prospect.water)
    }

    /// In the order in which the game asks.
    pub fn lacks(&self) -> impl Iterator<Item = Requirement> {
        self.prospect.iter().flat_map(|prospect| &prospect.requirements).copied().filter(|it| !it.is_met())
    }

    pub fn lack_of(&self, need: Need) -> Option<Requirement> {
        self.lacks().find(|lack| lack.need == need)
    }

    fn prospect(&self, city: &City, water: Supply) -> Prospect {
        let (kind, household, levels) =
            (self.building.kind, &self.building.household, Levels::of(city.game()));
        let prospect = |outlook, requirements| Prospect { water, outlook, requirements };
        if household.population <= 0 {
            return prospect(Outlook::Empty, Vec::new());
        }
        let has = |need: Need| match (need, household.brought[need.index()]) {
            (Need::Desirability, _) => self.desirability,
            (Need::Water, _) => water.index() as i16,
            (Need::Wine, 1..) if city.wine_kinds >= 2 => 2,
            (Need::Wine, stock) => i16::from(stock > 0),
            (_, brought) => brought,
        };
        let asked = |level, desirability| -> Vec<Requirement> {
            let needs = [(Need::Desirability, desirability)].into_iter();
            let needs = needs.chain(levels.needs(level).filter(|&(_, wants)| wants > 0));
            needs.map(|(need, wants)| Requirement { need, has: has(need), wants }).collect()
        };
        let are_met = |requirements: &[Requirement]| requirements.iter().all(|it| it.is_met());
        let own = asked(kind, levels.holds_at(kind));
        if kind > BuildingType::FIRST_HOUSE && !are_met(&own) {
            return prospect(Outlook::Devolves, own);
        }
        let Some(desirability) = levels::rises_at(kind) else { return prospect(Outlook::Top, own) };
        let mut next = asked(kind.next(), desirability);
        // The game looks for room only once all else is there.
        if are_met(&next) && levels::grows_to(kind).is_some() {
            next.push(Requirement { need: Need::Room, has: can_grow(city, &self.building).into(), wants: 1 });
        }
        prospect(if are_met(&next) { Outlook::Evolves } else { Outlook::Stays }, next)
    }
}

fn can_grow(city: &City, house: &Building) -> bool {
    match city.game() {
        Game::Pharaoh => !house.household.is_hemmed_in,
        _ => in_the_way(city, house).is_some_and(|cells| cells.is_empty()),
    }
}

/// In Caesar 3, the fewest cells that would have to be cleared for the house to grow to its next size.
pub fn in_the_way(city: &City, house: &Building) -> Option<Vec<Cell>> {
    let size = levels::grows_to(house.kind)?;
    let gives_way = |cell: Cell| match city.has(cell, BUILDING) {
        true => city.building_at(cell).is_some_and(|other| other.is_house() && other.kind <= house.kind),
        false => city.has(cell, GARDEN) || !city.has(cell, NOT_CLEAR),
    };
    let obstacles = |(east, south): (i32, i32)| {
        let square = Footprint { at: house.at, size }.moved(east, south).rect(city.bounds());
        let is_whole = square.width * square.height == (size * size) as u32;
        is_whole.then(|| square.cells().filter(|&cell| !gives_way(cell)).collect::<Vec<_>>())
    };
    [(0, 0), (-1, -1), (-1, 0), (0, -1)].into_iter().filter_map(obstacles).min_by_key(Vec::len)
}
