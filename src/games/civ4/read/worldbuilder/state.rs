//! The state of play that a scenario sets up. It has no borders and no yields.

use std::collections::BTreeMap;

use super::blocks::{Holding, PlayerBlock, PlotBlock, Scenario};
use crate::games::civ4::play::{City, Play, PlotState, Seat, Sign, Techs};
use crate::games::civ4::read::draft::Draft;
use crate::games::civ4::read::tell_apart;

/// The slots in use, as yet without their homes.
pub fn seats(scenario: &Scenario) -> Vec<Seat> {
    let seat = |(player, block): (usize, &PlayerBlock)| {
        let team = block.team.unwrap_or(player as i32);
        let team_block = scenario.teams.get(team as usize);
        let techs =
            team_block.map(|it| Techs { count: it.techs.len(), keys: it.techs.clone(), shown: Vec::new() });
        Seat {
            player,
            team,
            name: block.name(),
            leader: block.leader(),
            colour: block.colour.clone(),
            is_playable: !block.is_computer_only,
            has_record: true,
            is_alive: true,
            has_whole_map: team_block.is_some_and(|it| it.has_whole_map),
            techs,
            ..Seat::default()
        }
    };
    let in_use = scenario.players.iter().enumerate().filter(|(_, block)| block.is_in_use());
    let mut seats: Vec<Seat> = in_use.map(seat).collect();
    tell_apart(&mut seats);
    seats
}

pub fn play(scenario: &Scenario, drafts: &[Draft], seats: Vec<Seat>) -> Play {
    let shape = &scenario.shape;
    let mut blocks: Vec<&PlotBlock> = scenario.plots.iter().collect();
    blocks.sort_unstable_by_key(|block| shape.index(block.at));
    let cities: Vec<City> = blocks.iter().copied().filter_map(city).collect();
    let mut plots: Vec<PlotState> = drafts.iter().map(|draft| draft.state).collect();
    cities.iter().for_each(|city| plots[shape.index(city.at)].owner = Some(city.owner as u8));

    let landmarks = blocks.iter().filter(|block| !block.landmark.is_empty());
    let landmarks = landmarks.map(|block| Sign { at: block.at, player: None, text: block.landmark.clone() });
    let signs = scenario.signs.iter().filter(|sign| shape.contains(sign.at)).cloned().chain(landmarks);
    let keys = |number: fn(&PlotState) -> Option<u16>| -> BTreeMap<u16, String> {
        plots.iter().filter_map(number).map(|it| (it, scenario.names.key(it).to_owned())).collect()
    };
    Play {
        slots: scenario.players.len(),
        seats,
        cities,
        signs: signs.collect(),
        improvements: keys(|plot| plot.improvement),
        routes: keys(|plot| plot.route),
        plots,
    }
}

/// Only a plot's last city counts.
fn city(block: &PlotBlock) -> Option<City> {
    let city = block.occupants.iter().rfind(|occupant| occupant.is_city())?;
    let (name, is_capital) = (city.name.clone(), city.what == Holding::Capital);
    Some(City { at: block.at, owner: city.owner?.into(), name, size: city.size, is_capital })
}
