//! Carrying out a plan on a copy of the city.

use std::collections::HashMap;

use super::footprint::TileFlags;
use super::placing::{Item, Refusal};
use super::terrain::{AQUEDUCT, BUILDING, GARDEN, GATEHOUSE, ROAD, ROCK, RUBBLE, SHRUB, TREE, WALL, WATER};
use crate::games::citybuilder::city::{Building, BuildingType, City, Footprint, Household, Particulars};
use crate::grid::{Cell, Coord, Grid};

/// What building on a cell takes away.
const GROWTH: u32 = TREE | SHRUB | RUBBLE;
/// What clearing a cell takes away.
const CLEARABLE: u32 = GROWTH | GARDEN | ROAD | AQUEDUCT | WALL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Build(Item),
    Clear,
}

/// One edit of a plan.
#[derive(Clone, Copy, Debug)]
pub struct Order {
    pub at: Coord,
    pub work: Work,
}

/// Whether clearing the cell would change anything.
pub fn is_clearable(city: &City, cell: Cell) -> bool {
    let has_surface = city.has(cell, CLEARABLE) && !city.has(cell, ROCK | WATER);
    city.bounds().contains(cell) && (has_surface || city.building_at(cell).is_some())
}

/// The record that a new building gets.
pub fn record(city: &City, id: u32, kind: BuildingType, footprint: Footprint) -> Building {
    let is_water = |at| city.bounds().cell(at).is_some_and(|cell| city.has(cell, WATER));
    Building {
        id,
        kind,
        state: Building::IN_USE,
        size: footprint.size as u8,
        merged: false,
        at: footprint.at,
        household: Household { is_on_shore: footprint.sides().any(is_water), ..Household::default() },
        particulars: Particulars { workers: 1, ..Particulars::default() },
        is_planned: true,
    }
}

/// A city that is being changed.
pub struct Works {
    pub city: City,
    last_id: u32,
    /// The cells of each record, which need not be its footprint. They are listed at the first need.
    cells: Option<HashMap<u32, Vec<Cell>>>,
}

impl Works {
    pub fn new(city: &City) -> Self {
        let mut city = city.clone();
        city.building_ids.get_or_insert_with(|| Grid::filled(city.terrain.size(), 0));
        Self { last_id: city.buildings.last().map_or(0, |building| building.id), city, cells: None }
    }

    /// An order that is refused changes nothing.
    pub fn carry_out(&mut self, Order { at, work }: Order) -> Result<(), Refusal> {
        // Checked first, so that no sum is made of a wild coordinate.
        let cell = self.city.bounds().inside(at).ok_or(Refusal::Outside)?;
        match work {
            Work::Build(item) => item.fits(&self.city, at).map(|()| self.build(item, cell)),
            Work::Clear => {
                self.clear(cell);
                Ok(())
            }
        }
    }

    fn build(&mut self, item: Item, corner: Cell) {
        let footprint = Footprint::new(corner, item.size(self.city.game()));
        let gained = match item {
            Item::Road | Item::Plaza => ROAD,
            Item::Garden => GARDEN,
            Item::Aqueduct => AQUEDUCT,
            Item::VacantLot | Item::Building(_) => BUILDING,
        };
        for cell in footprint.cells(self.city.bounds()) {
            self.city.terrain[cell] = self.city.terrain[cell] & !GROWTH | gained;
        }
        if let (Item::Plaza, Some(flags)) = (item, &mut self.city.tile_flags) {
            flags[corner] |= TileFlags::PLAZA;
        }
        match item.kind() {
            Some(BuildingType::WAREHOUSE) => {
                for at in footprint.places() {
                    let kind = if at == footprint.at {
                        BuildingType::WAREHOUSE
                    } else {
                        BuildingType::WAREHOUSE_SPACE
                    };
                    self.add_record(kind, Footprint { at, size: 1 });
                }
            }
            Some(kind) => self.add_record(kind, footprint),
            None => {}
        }
    }

    fn add_record(&mut self, kind: BuildingType, footprint: Footprint) {
        self.last_id += 1;
        let building = record(&self.city, self.last_id, kind, footprint);
        self.city.buildings.push(building);
        for cell in footprint.cells(self.city.bounds()) {
            self.city.building_ids.iter_mut().for_each(|ids| ids[cell] = building.id);
            self.cells.iter_mut().for_each(|cells| cells.entry(building.id).or_default().push(cell));
        }
    }

    fn clear(&mut self, cell: Cell) {
        let city = &mut self.city;
        let index = city.building_at(cell).and_then(|building| city.index_of(building.id));
        if let (Some(index), Some(ids)) = (index, &mut city.building_ids) {
            let id = city.buildings.remove(index).id;
            for cell in self.cells.get_or_insert_with(|| cells_by_id(ids)).remove(&id).unwrap_or_default() {
                if ids[cell] == id {
                    (ids[cell], city.terrain[cell]) = (0, city.terrain[cell] & !(BUILDING | GATEHOUSE));
                }
            }
        }
        if !city.has(cell, ROCK | WATER) {
            city.terrain[cell] &= !CLEARABLE;
            city.tile_flags.iter_mut().for_each(|flags| flags[cell] &= !TileFlags::PLAZA);
        }
    }
}

fn cells_by_id(ids: &Grid<u32>) -> HashMap<u32, Vec<Cell>> {
    let mut cells: HashMap<u32, Vec<Cell>> = HashMap::new();
    ids.iter().filter(|&(_, &id)| id != 0).for_each(|(cell, &id)| cells.entry(id).or_default().push(cell));
    cells
}
