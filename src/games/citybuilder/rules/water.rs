//! How far wells, fountains and reservoirs reach. From Julius's `src/map/water_supply.c`.

use super::terrain::{AQUEDUCT, WATER};
use crate::games::citybuilder::city::{Building, BuildingType, City, Climate, Footprint, Game, Need};
use crate::grid::{Cell, Coord, Grid};
use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    /// The water that a house has, in rising order.
    pub enum Supply {
        None = "none",
        Well = "well",
        Clean = "clean",
    }
}

/// Why a fountain or a reservoir gives no water.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(clippy::enum_variant_names, reason = "each names what is lacking")]
pub enum Dry {
    /// A reservoir that is neither beside water nor joined to a full one.
    NoInflow,
    /// A fountain outside every full reservoir's range.
    NoPipes,
    NoWorkers,
}

pub struct Water {
    pub well_range: Grid<bool>,
    pub reservoir_range: Grid<bool>,
    pub fountain_range: Grid<bool>,
    /// The cells of aqueduct that carry water.
    pub flows: Grid<bool>,
    /// By rising id.
    pub dry: Vec<(Building, Dry)>,
}

/// How many cells a building of this type supplies on every side.
pub fn range(city: &City, kind: BuildingType) -> Option<i32> {
    match (kind, city.game()) {
        (BuildingType::WELL, _) => Some(2),
        (BuildingType::RESERVOIR, Game::Caesar3) => Some(10),
        (BuildingType::FOUNTAIN, Game::Caesar3) if city.climate() == Some(Climate::Desert) => Some(3),
        (BuildingType::FOUNTAIN, Game::Caesar3) => Some(4),
        _ => None,
    }
}

/// Whether a reservoir there fills by itself.
pub fn is_beside_water(city: &City, footprint: Footprint) -> bool {
    footprint.grown(1).cells(city.bounds()).any(|cell| city.has(cell, WATER))
}

/// Where aqueducts join a reservoir: beside the middle of each side.
pub fn inlets(reservoir: Footprint) -> [Coord; 4] {
    [(1, -1), (3, 1), (1, 3), (-1, 1)].map(|(east, south)| reservoir.moved(east, south).at)
}

impl Water {
    pub fn of(city: &City) -> Self {
        let (bounds, blank) = (city.bounds(), || Grid::filled(city.terrain.size(), false));
        let supply = |grid: &mut Grid<bool>, building: &Building| {
            let reach = building.footprint().grown(range(city, building.kind).unwrap_or(0));
            reach.cells(bounds).for_each(|cell| grid[cell] = true);
        };
        let mut water = Self {
            well_range: blank(),
            reservoir_range: blank(),
            fountain_range: blank(),
            flows: blank(),
            dry: Vec::new(),
        };
        city.working(BuildingType::WELL).for_each(|well| supply(&mut water.well_range, well));
        if city.game() != Game::Caesar3 {
            return water;
        }
        let reservoirs: Vec<&Building> = city.working(BuildingType::RESERVOIR).collect();
        for (&reservoir, is_full) in reservoirs.iter().zip(fill(city, &reservoirs, &mut water.flows)) {
            match is_full {
                true => supply(&mut water.reservoir_range, reservoir),
                false => water.dry.push((*reservoir, Dry::NoInflow)),
            }
        }
        for fountain in city.working(BuildingType::FOUNTAIN) {
            if !bounds.cell(fountain.at).is_some_and(|cell| water.reservoir_range[cell]) {
                water.dry.push((*fountain, Dry::NoPipes));
            } else if fountain.particulars.workers == 0 {
                water.dry.push((*fountain, Dry::NoWorkers));
            } else {
                supply(&mut water.fountain_range, fountain);
            }
        }
        water.dry.sort_by_key(|(building, _)| building.id);
        water
    }

    pub fn why_dry(&self, building: &Building) -> Option<Dry> {
        Some(self.dry[self.dry.binary_search_by_key(&building.id, |(dry, _)| dry.id).ok()?].1)
    }

    pub fn is_dry_aqueduct(&self, city: &City, cell: Cell) -> bool {
        let is_aqueduct = city.game() == Game::Caesar3 && city.has(cell, AQUEDUCT);
        is_aqueduct && city.bounds().contains(cell) && !self.flows[cell]
    }

    /// What a house on the cell would have, carriers aside.
    pub fn at(&self, cell: Cell) -> Supply {
        match (self.fountain_range[cell], self.well_range[cell]) {
            (true, _) => Supply::Clean,
            (_, true) => Supply::Well,
            _ => Supply::None,
        }
    }

    pub fn of_house(&self, city: &City, house: &Building) -> Supply {
        if house.household.brought[Need::Water.index()] > 0 {
            return Supply::Clean;
        }
        house.footprint().cells(city.bounds()).map(|cell| self.at(cell)).max().unwrap_or(Supply::None)
    }
}

/// Lets the water run from the reservoirs at the shore, and says which are full in the end.
fn fill(city: &City, reservoirs: &[&Building], flows: &mut Grid<bool>) -> Vec<bool> {
    let mut joints: Vec<(Coord, usize)> = (reservoirs.iter().enumerate())
        .flat_map(|(index, reservoir)| inlets(reservoir.footprint()).map(|at| (at, index)))
        .collect();
    joints.sort_unstable();
    let mut is_full: Vec<bool> = reservoirs.iter().map(|it| is_beside_water(city, it.footprint())).collect();
    let mut waiting: Vec<Coord> =
        joints.iter().filter(|joint| is_full[joint.1]).map(|joint| joint.0).collect();
    while let Some(at) = waiting.pop() {
        let Some(cell) = city.bounds().inside(at).filter(|&cell| city.has(cell, AQUEDUCT) && !flows[cell])
        else {
            continue;
        };
        flows[cell] = true;
        waiting.extend(Footprint::new(cell, 1).sides());
        let here = joints[joints.partition_point(|joint| joint.0 < at)..].iter();
        for &(_, index) in here.take_while(|joint| joint.0 == at) {
            is_full[index] = true;
            waiting.extend(inlets(reservoirs[index].footprint()));
        }
    }
    is_full
}
