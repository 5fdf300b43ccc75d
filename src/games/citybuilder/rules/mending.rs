//! Finding a small change of the roads that brings a walker to a house.
//!
//! One tile can turn a route far away, so nothing is reasoned: each change near the house is tried.

use super::placing::Item;
use super::plan::{Order, Work, Works, is_clearable};
use super::streets::Direction;
use super::survey::Survey;
use super::terrain::{ROAD, touches_road};
use super::walkers::{Service, Walkers};
use crate::document::Progress;
use crate::error::Result;
use crate::games::citybuilder::city::{City, Footprint};
use crate::grid::Coord;
use crate::input::Keyed;

/// How far from the house a change may begin, in tiles.
const REACH: i32 = 16;
/// The longest new road that is tried.
const LONGEST_LINK: i32 = 8;

#[derive(Clone, Debug)]
pub enum Roadwork {
    Build(Vec<Coord>),
    Clear(Coord),
}

impl Roadwork {
    fn orders(&self) -> Vec<Order> {
        match self {
            Self::Build(places) => {
                places.iter().map(|&at| Order { at, work: Work::Build(Item::Road) }).collect()
            }
            &Self::Clear(at) => vec![Order { at, work: Work::Clear }],
        }
    }
}

pub struct Mend {
    pub roadwork: Roadwork,
    /// How many houses lose a walker of another service by it.
    pub losers: usize,
}

/// Of the changes that take the service from no other house and cut nothing off, the one with the fewest
/// losers, and then the smallest and nearest.
pub fn find(survey: &Survey, house: usize, service: Service, progress: &Progress) -> Result<Option<Mend>> {
    let (city, houses, Some(before)) = (&*survey.city, survey.houses(), survey.walkers()) else {
        return Ok(None);
    };
    let candidates = candidates(city, houses[house].building.footprint());
    progress.stage("Trying roads", candidates.len() as u64)?;
    let mut best: Option<Mend> = None;
    for roadwork in candidates {
        progress.advance(1)?;
        let mut works = Works::new(city);
        if roadwork.orders().into_iter().any(|order| works.carry_out(order).is_err()) {
            continue;
        }
        let loses = |after: &Walkers, house, service| {
            before.passes(house, service) > 0 && after.passes(house, service) == 0
        };
        // Most changes fail on the one service, whose routes are quick to walk.
        let own = Walkers::of_services(&works.city, houses, &[service]);
        if own.passes(house, service) == 0
            || (0..houses.len()).any(|other| loses(&own, other, service))
            || own.networks() > before.networks()
            || strands_a_building(city, &works.city)
        {
            continue;
        }
        let after = Walkers::of(&works.city, houses);
        let is_loser = |&other: &usize| Service::ALL.iter().any(|&service| loses(&after, other, service));
        let losers = (0..houses.len()).filter(is_loser).count();
        if best.as_ref().is_none_or(|best| losers < best.losers) {
            best = Some(Mend { roadwork, losers });
        }
        if losers == 0 {
            break;
        }
    }
    Ok(best)
}

fn strands_a_building(before: &City, after: &City) -> bool {
    let mut footprints = before.buildings.iter().filter(|it| !it.is_house()).map(|it| it.footprint());
    footprints.any(|footprint| touches_road(before, footprint) && !touches_road(after, footprint))
}

/// For each road near the house: taking it away, a stub of one tile, and each straight link to another road.
/// The smallest come first, and of those the nearest.
fn candidates(city: &City, house: Footprint) -> Vec<Roadwork> {
    let cell = |at| city.bounds().inside(at);
    let is_road = |at| cell(at).is_some_and(|cell| city.has(cell, ROAD));
    let mut roads = Vec::from_iter(house.grown(REACH).places().filter(|&at| is_road(at)));
    roads.sort_by_key(|at| at.x.abs_diff(house.at.x) + at.y.abs_diff(house.at.y));
    let mut found = Vec::new();
    for road in roads {
        for (east, south) in Direction::STRAIGHT.map(Direction::offset) {
            let along = |steps| Coord { x: road.x + steps * east, y: road.y + steps * south };
            let is_free = |&at: &Coord| !is_road(at) && Item::Road.fits(city, at).is_ok();
            let link = Vec::from_iter((1..=LONGEST_LINK).map(along).take_while(is_free));
            found.extend(link.first().map(|&stub| Roadwork::Build(vec![stub])));
            if link.len() > 1 && is_road(along(link.len() as i32 + 1)) {
                found.push(Roadwork::Build(link));
            }
        }
        if cell(road).is_some_and(|cell| city.building_at(cell).is_none() && is_clearable(city, cell)) {
            found.push(Roadwork::Clear(road));
        }
    }
    found.sort_by_key(|roadwork| roadwork.orders().len());
    found
}
