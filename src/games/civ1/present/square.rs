//! What is on one square, apart from its land value.

use std::collections::BTreeMap;

use super::ids::{
    CITIES, CONTINENT, EXPLORED, IMPROVEMENTS, SITE_STATE, SITE_VALUE, TERRAIN, UNITS, VISIBILITY,
};
use super::{palette, words};
use crate::document::words::yes_or_no;
use crate::document::{Explanation, Section};
use crate::games::civ1::rules::{SiteState, Survey};
use crate::games::civ1::terrain::Terrain;
use crate::games::civ1::world::{Civ, Continent, Save};
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

/// "Grassland, shield", with the city or hut on it.
pub fn headline(survey: &Survey, cell: Cell) -> String {
    let ground = words::ground(survey.ground(cell));
    match survey.world.save.as_ref().and_then(|save| save.city_at(cell)) {
        Some(city) => format!("{} · {ground}", city.name),
        None if survey.has_hut(cell) => format!("Hut · {ground}"),
        None => ground,
    }
}

pub fn describe(explanation: &mut Explanation, survey: &Survey, cell: Cell) {
    let layers =
        [TERRAIN, CITIES, CONTINENT, SITE_STATE, SITE_VALUE, IMPROVEMENTS, VISIBILITY, UNITS, EXPLORED];
    let section = explanation.section("This square").about(&layers);
    let map = &survey.world.map;
    let terrain = survey.terrain[cell];
    let improvements = words::improvements(map.improvements[cell]);
    let yields = words::yields(survey.yields(cell));
    match survey.world.save.as_ref().and_then(|save| save.city_at(cell)) {
        Some(city) => {
            section.verdict(format!("{}, size {}", words::civ(survey, city.owner), city.size), yields)
        }
        None => section.verdict(yields, &improvements),
    };
    let row = section.fact("Terrain", title_of(terrain.key())).swatch(palette::terrain(terrain)).fine_print();
    if survey.is_edited(cell) {
        row.detail(format!("edited from {}", map.terrain[cell].key()));
    }
    if let Some(save) = &survey.world.save {
        add_city_and_units(section, survey, save, cell);
    }
    if survey.has_hut(cell) {
        section.fact("Hut", if survey.world.save.is_some() { "Not yet entered" } else { "Unless entered" });
    }
    if !improvements.is_empty() {
        section.fact("Improvements", improvements);
    }
    add_site_state(section, survey, cell);
    add_continent(section, survey, cell);
    if let Some(save) = &survey.world.save {
        add_seen_by(section, survey, save, cell);
    }
}

fn add_city_and_units(section: &mut Section, survey: &Survey, save: &Save, cell: Cell) {
    if let Some(city) = save.city_at(cell) {
        section
            .fact(&city.name, words::civ(survey, city.owner))
            .detail(format!("{} of size {}", if city.has_palace { "capital" } else { "city" }, city.size))
            .swatch(palette::civ(city.owner));
    }
    let mut stacks = BTreeMap::new();
    for unit in save.units.iter().filter(|unit| unit.cell == cell) {
        *stacks.entry((unit.owner, unit.kind, unit.veteran)).or_insert(0) += 1;
    }
    for ((owner, kind, veteran), count) in stacks {
        let kind = title_of(kind.key());
        let label = if count > 1 { format!("{kind} × {count}") } else { kind };
        let rank = if veteran { "veteran" } else { "" };
        section.fact(label, words::civ(survey, owner)).detail(rank).swatch(palette::civ(owner));
    }
}

fn add_site_state(section: &mut Section, survey: &Survey, cell: Cell) {
    let Some(state) = survey.site_state(cell).filter(|&state| state != SiteState::None) else { return };
    let value = survey.world.map.site_value[cell];
    match Civ::new(value).filter(|_| state == SiteState::Claimed) {
        Some(owner) => section.fact("Claimed by", words::civ(survey, owner)).swatch(palette::civ(owner)),
        None => section.fact("Site", words::site_state(state)),
    };
}

fn add_continent(section: &mut Section, survey: &Survey, cell: Cell) {
    let map = &survey.world.map;
    let label = if map.terrain[cell] == Terrain::Ocean { "Ocean number" } else { "Continent" };
    match map.continent[cell] {
        Continent(0) => {}
        Continent::SMALL => {
            section.fact(label, Continent::SMALL.0).detail("all small ones");
        }
        Continent(number) => {
            section.fact(label, number);
        }
    }
}

fn add_seen_by(section: &mut Section, survey: &Survey, save: &Save, cell: Cell) {
    section.fact("Explored by the player", yes_or_no(save.is_explored(cell)));
    // The barbarians' bit doubles as the "touched" mark, so it does not say that they were here.
    let is_witness = |&civ: &Civ| civ != Civ::BARBARIANS && save.visibility[cell].contains(civ);
    let witnesses: Vec<String> = Civ::all().filter(is_witness).map(|civ| words::civ(survey, civ)).collect();
    if !witnesses.is_empty() && !survey.options.hides_spoilers {
        section.note(format!("Seen by: {}.", witnesses.join(", ")));
    }
}

pub fn in_the_file(explanation: &mut Explanation, survey: &Survey, cell: Cell) {
    let map = &survey.world.map;
    let section = explanation.in_the_file();
    section.fact("Stored land value", map.stored_land_value[cell]);
    section.fact("Site value", map.site_value[cell]).detail("below 8, a city's owner");
    section.fact("Improvement bits", format!("{:07b}", map.improvements[cell].0));
    if let Some(save) = survey.world.save.as_ref().filter(|_| !survey.options.hides_spoilers) {
        section.fact("Visibility bits", format!("{:08b}", save.visibility[cell].0));
    }
}
