//! Which houses the walkers of a city of Caesar 3 pass. From Julius's `src/figure/service.c`.

use super::houses::House;
use super::roaming::{self, Route};
use super::streets::{Pathfinder, Streets};
use crate::games::citybuilder::city::{Building, BuildingType, City};
use crate::grid::{Cell, Grid};
use crate::input::{Keyed, keyed_enum};

/// A walker serves the houses within this many cells.
pub const REACH: u32 = 2;

keyed_enum! {
    /// What a walker brings.
    pub enum Service {
        Prefect = "prefect",
        Engineer = "engineer",
        Market = "market",
        Tax = "tax",
        Doctor = "doctor",
        Hospital = "hospital",
        Baths = "baths",
        Barber = "barber",
        School = "school",
        Library = "library",
        Academy = "academy",
        Theater = "theater",
        Amphitheater = "amphitheater",
        Colosseum = "colosseum",
        Hippodrome = "hippodrome",
        Ceres = "ceres",
        Neptune = "neptune",
        Mercury = "mercury",
        Mars = "mars",
        Venus = "venus",
        Mission = "mission",
    }
}

impl Service {
    pub fn of(BuildingType(number): BuildingType) -> Option<Self> {
        Some(match number {
            30 => Self::Amphitheater,
            31 => Self::Theater,
            32 => Self::Hippodrome,
            33 => Self::Colosseum,
            46 => Self::Doctor,
            47 => Self::Hospital,
            48 => Self::Baths,
            49 => Self::Barber,
            51 => Self::School,
            52 => Self::Academy,
            53 => Self::Library,
            55 => Self::Prefect,
            60 | 65 => Self::Ceres,
            61 | 66 => Self::Neptune,
            62 | 67 => Self::Mercury,
            63 | 68 => Self::Mars,
            64 | 69 => Self::Venus,
            70 => Self::Market,
            80 => Self::Mission,
            81 => Self::Engineer,
            85 | 86 => Self::Tax,
            _ => return None,
        })
    }
}

/// A house that a building serves.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// Its place in the list of houses.
    pub house: usize,
    /// How many of the four routes serve it.
    pub routes: u8,
}

/// A building that sends walkers.
pub struct Sender {
    pub building: Building,
    pub service: Service,
    /// None if no road touches it.
    pub routes: Vec<Route>,
    /// In the order of the houses.
    pub visits: Vec<Visit>,
}

impl Sender {
    pub fn routes_past(&self, house: usize) -> Option<u8> {
        Some(self.visits[self.visits.binary_search_by_key(&house, |visit| visit.house).ok()?].routes)
    }
}

pub struct Walkers {
    streets: Streets,
    /// The house on each cell, by its place in the list.
    homes: Grid<Option<u32>>,
    /// By rising id.
    pub senders: Vec<Sender>,
    /// For each house and service, how many routes pass it.
    passes: Vec<[u16; Service::ALL.len()]>,
}

impl Walkers {
    /// `houses` are by rising id.
    pub fn of(city: &City, houses: &[House]) -> Self {
        Self::of_services(city, houses, Service::ALL)
    }

    pub fn of_services(city: &City, houses: &[House], services: &[Service]) -> Self {
        let index = |&id: &u32| houses.binary_search_by_key(&id, |house| house.building.id).ok();
        let home = |id: &u32| Some(id).filter(|&&id| id != 0).and_then(index).map(|index| index as u32);
        let homes =
            city.building_ids.as_ref().map_or_else(|| city.terrain.map(|_| None), |ids| ids.map(home));
        let streets = Streets::of(city);
        let mut pathfinder = Pathfinder::new(&streets);
        let senders: Vec<Sender> = city
            .buildings
            .iter()
            .filter(|building| Service::of(building.kind).is_some_and(|it| services.contains(&it)))
            .filter_map(|building| send(&mut pathfinder, city, &homes, building))
            .collect();
        let mut passes = vec![[0_u16; Service::ALL.len()]; houses.len()];
        for sender in &senders {
            for visit in &sender.visits {
                let count = &mut passes[visit.house][sender.service.index()];
                *count = count.saturating_add(visit.routes.into());
            }
        }
        Self { streets, homes, senders, passes }
    }

    /// How many separate networks of roads there are.
    pub fn networks(&self) -> usize {
        self.streets.networks
    }

    pub fn sender(&self, id: u32) -> Option<&Sender> {
        self.senders.get(self.senders.binary_search_by_key(&id, |sender| sender.building.id).ok()?)
    }

    pub fn senders_of(&self, service: Service) -> impl Iterator<Item = &Sender> {
        self.senders.iter().filter(move |sender| sender.service == service)
    }

    /// How many routes of the service pass the house.
    pub fn passes(&self, house: usize, service: Service) -> u16 {
        self.passes[house][service.index()]
    }

    /// The houses that no route of the service passes.
    pub fn missed(&self, service: Service) -> impl Iterator<Item = usize> {
        (0..self.passes.len()).filter(move |&house| self.passes(house, service) == 0)
    }

    /// What one more building would send.
    pub fn try_out(&self, city: &City, building: &Building) -> Option<Sender> {
        send(&mut Pathfinder::new(&self.streets), city, &self.homes, building)
    }
}

fn send(
    pathfinder: &mut Pathfinder,
    city: &City,
    homes: &Grid<Option<u32>>,
    building: &Building,
) -> Option<Sender> {
    let service = roaming::moves(building).and(Service::of(building.kind))?;
    let routes = roaming::routes(pathfinder, &city.random, building);
    let mut passed: Vec<u32> = routes.iter().flat_map(|route| served(route, homes)).collect();
    passed.sort_unstable();
    let visit = |same: &[u32]| Visit { house: same[0] as usize, routes: same.len() as u8 };
    let visits = passed.chunk_by(|a, b| a == b).map(visit).collect();
    Some(Sender { building: *building, service, routes, visits })
}

/// Each house once.
fn served(route: &Route, homes: &Grid<Option<u32>>) -> Vec<u32> {
    let side = homes.size().width;
    let round = |along: u32| along.saturating_sub(REACH)..(along + REACH + 1).min(side);
    let mut houses = Vec::new();
    for Cell { x, y } in route.serving() {
        let columns = round(x).start as usize..round(x).end as usize;
        for &house in round(y).flat_map(|row| &homes.row(row)[columns.clone()]).flatten() {
            // Nearly all were met a step ago, so the search from the end is short.
            if !houses.iter().rev().any(|&met| met == house) {
                houses.push(house);
            }
        }
    }
    houses
}
