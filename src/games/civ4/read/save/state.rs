//! Joins a save's records into the state of play, and finds where each player really began.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::map::Map;
use super::setup::Setup;
use super::{cities, players, teams};
use crate::document::Diagnostic;
use crate::games::civ4::play::{City, Play, PlotState, Seat, Sign};
use crate::games::civ4::world::{PlotType, SaveChecks, Start, StartSource};
use crate::grid::Coord;

#[rustfmt::skip]
const IMPROVEMENTS: [&str; 25] = [
    "land-worked", "water-worked", "city-ruins", "goody-hut", "farm", "fishing-boats", "whaling-boats", "mine",
    "workshop", "lumbermill", "windmill", "watermill", "plantation", "quarry", "pasture", "camp", "well",
    "offshore-platform", "winery", "cottage", "hamlet", "village", "town", "fort", "forest-preserve",
];
const ROUTES: [&str; 2] = ["road", "railroad"];
/// A city founded within this many turns of the first tells where its founder began.
const SETTLING_TURNS: i32 = 5;
/// How far a settler may walk from a start that still counts as his.
const SETTLING_STEPS: i32 = 2;

#[derive(Clone, Copy)]
pub struct Turns {
    pub first: i32,
    pub played: i32,
}

pub struct State {
    pub play: Play,
    pub homes: Vec<Start>,
    pub recorded_starts: Vec<Start>,
    pub checks: SaveChecks,
}

type FoundCity = (cities::Reference, Option<cities::Record>);

pub fn read(
    data: &[u8],
    map: &Map,
    setup: &Setup,
    turns: Turns,
    signs: Vec<Sign>,
    warnings: &mut Vec<Diagnostic>,
) -> State {
    let barbarians = setup.slots;
    let in_use = setup.seats.iter().map(|seat| seat.player);
    let found = players::find(data, map.end, &map.shape, barbarians, in_use);
    let has_layout = found.is_some();
    let records = found.unwrap_or_default();
    let record_of = |player: usize| records.iter().find(|record| record.player == player);
    let teams = record_of(0).and_then(|first| teams::find(data, first.offset, barbarians + 1));
    let (plots, cities) = owned(data, map, barbarians, warnings);
    let capitals: Vec<Coord> = records.iter().filter_map(|record| capital(record, &cities)).collect();

    let is_land = |at: &Coord| map.plots[map.shape.index(*at)].kind != PlotType::Water;
    let (mut seats, mut homes, mut recorded_starts) = (setup.seats.clone(), Vec::new(), Vec::new());
    for seat in &mut seats {
        seat.techs = teams.as_ref().and_then(|teams| teams.get(seat.team as usize).cloned());
        let Some(record) = record_of(seat.player) else { continue };
        let recorded = record.start.filter(is_land);
        let sites = match setup.header.is_normalized() {
            true => Vec::new(),
            false => sites(seat, map, turns, &cities, &capitals),
        };
        let is_near = |&site: &Coord| recorded.is_some_and(|at| map.shape.steps(at, site) <= SETTLING_STEPS);
        (seat.has_record, seat.is_alive) = (true, record.is_alive);
        seat.is_stale = !sites.is_empty() && !sites.iter().any(is_near);
        seat.home = if seat.is_stale { sites.first().copied() } else { recorded };
        let source = if seat.is_stale { StartSource::Home } else { StartSource::Player };
        homes.extend(seat.home.filter(is_land).map(|at| Start::of(seat, at, source)));
        recorded_starts.extend(recorded.map(|at| Start::of(seat, at, StartSource::Player)));
    }

    let is_missing = |seat: &Seat| !seat.has_record && !setup.closed.contains(&seat.player);
    let checks = SaveChecks {
        turn: setup.holds_the_turn,
        players: has_layout && !seats.iter().any(is_missing),
        techs: teams.is_some(),
    };
    let city = |(cities::Reference { at, owner, .. }, record): FoundCity| {
        let (name, size) = record.map(|record| (record.name, record.size)).unwrap_or_default();
        City { at, owner, name, size, is_capital: capitals.contains(&at) }
    };
    let play = Play {
        slots: barbarians,
        seats,
        cities: cities.into_iter().map(city).collect(),
        signs,
        improvements: keys(plots.iter().map(|plot| plot.improvement), &IMPROVEMENTS, "improvement"),
        routes: keys(plots.iter().map(|plot| plot.route), &ROUTES, "route"),
        plots,
    };
    State { play, homes, recorded_starts, checks }
}

/// The plots and the cities, without any owner who is not in the game.
fn owned(
    data: &[u8],
    map: &Map,
    barbarians: usize,
    warnings: &mut Vec<Diagnostic>,
) -> (Vec<PlotState>, Vec<FoundCity>) {
    let mut plots: Vec<PlotState> = map.plots.iter().map(|draft| draft.state).collect();
    let is_stranger = |owner: &mut u8| usize::from(*owner) > barbarians;
    let cities: Vec<_> = map.cities.iter().copied().filter(|city| city.owner <= barbarians).collect();
    let strays = plots.iter_mut().filter_map(|plot| plot.owner.take_if(is_stranger)).count()
        + (map.cities.len() - cities.len());
    if strays > 0 {
        warnings.push(Diagnostic::warning(format!(
            "Cities and borders left out, as their owner is not in the game: {strays}. The save may be damaged."
        )));
    }
    let records = cities::find(&data[map.end..], &map.shape, &cities, barbarians + 1);
    let lost = records.iter().filter(|record| record.is_none()).count();
    if lost > 0 {
        warnings.push(Diagnostic::warning(format!("Cities whose name and size could not be read: {lost}.")));
    }
    (plots, cities.into_iter().zip(records).collect())
}

fn capital(record: &players::Record, cities: &[FoundCity]) -> Option<Coord> {
    let own: Vec<_> =
        cities.iter().map(|(city, _)| city).filter(|city| city.owner == record.player).collect();
    record.capital_ids.iter().find_map(|&id| own.iter().find(|city| city.id == id)).map(|city| city.at)
}

/// Where a scenario's player seems to have begun, the likeliest first.
fn sites(seat: &Seat, map: &Map, turns: Turns, cities: &[FoundCity], capitals: &[Coord]) -> Vec<Coord> {
    let early = cities.iter().filter_map(|(city, record)| {
        let record = record.as_ref().filter(|record| record.founder == seat.player)?;
        let is_own_capital = city.owner == seat.player && capitals.contains(&city.at);
        (record.founded <= turns.first.saturating_add(SETTLING_TURNS)).then_some((
            record.founded,
            !is_own_capital,
            city.at,
        ))
    });
    let mut early: Vec<_> = early.collect();
    early.sort_by_key(|&(founded, is_other, _)| (founded, is_other));
    if !early.is_empty() || turns.played != 0 {
        return early.into_iter().map(|(.., at)| at).collect();
    }
    let own = map.units_on_land.iter().filter(|&&(_, owner)| usize::from(owner) == seat.player);
    let units: Vec<Coord> = own.map(|&(at, _)| at).collect();
    let mut stacks: Vec<&[Coord]> = units.chunk_by(PartialEq::eq).collect();
    stacks.sort_by_key(|stack| Reverse(stack.len()));
    stacks.into_iter().map(|stack| stack[0]).collect()
}

fn keys(numbers: impl Iterator<Item = Option<u16>>, stock: &[&str], sort: &str) -> BTreeMap<u16, String> {
    let mut keys = BTreeMap::new();
    for number in numbers.flatten() {
        keys.entry(number).or_insert_with(|| {
            stock.get(usize::from(number)).map_or_else(|| format!("{sort}-{number}"), |&key| key.into())
        });
    }
    keys
}
