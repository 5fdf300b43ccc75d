//! What is on one square, apart from its land value.

use std::collections::BTreeMap;

use super::layers::{CONTINENT, EXPLORED, IMPROVEMENTS, SITE_STATE, SITE_VALUE, UNITS, VISIBILITY};
use super::{palette, words};
use crate::document::{Explanation, Section};
use crate::games::civ1::rules::{SiteState, Survey};
use crate::games::civ1::terrain::Terrain;
use crate::games::civ1::world::{Civ, Save};
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

/// The number that all the smallest bodies of land or water share.
const SMALL_BODIES: u8 = 15;

/// "Grassland, shield", with the city or hut on it.
pub fn headline(survey: &Survey, cell: Cell) -> String {
    let ground = words::ground(survey.ground(cell));
    match survey.world.save.as_ref().and_then(|save| save.city_at(cell)) {
        Some(city) => format!("{} · {ground}", city.name),
        None if survey.has_hut(cell) => format!("Hut · {ground}"),
        None => ground,
    }
}

/// Beside the pointer only while one of its layers is on, to leave room for the breakdown.
pub fn describe(explanation: &mut Explanation, survey: &Survey, cell: Cell) {
    let layers = [CONTINENT, SITE_STATE, SITE_VALUE, IMPROVEMENTS, VISIBILITY, UNITS, EXPLORED];
    let section = explanation.section("This square").about(&layers);
    let map = &survey.world.map;
    let terrain = survey.terrain[cell];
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
    let improvements = words::improvements(map.improvements[cell]);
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
        None => section.fact("Site", words::site_state(state)).detail(format!("site value {value}")),
    };
}

fn add_continent(section: &mut Section, survey: &Survey, cell: Cell) {
    let map = &survey.world.map;
    let label = if map.terrain[cell] == Terrain::Ocean { "Ocean number" } else { "Continent" };
    match map.continent[cell] {
        0 => {}
        SMALL_BODIES => {
            section.fact(label, SMALL_BODIES).detail("all small ones");
        }
        number => {
            section.fact(label, number);
        }
    }
}

fn add_seen_by(section: &mut Section, survey: &Survey, save: &Save, cell: Cell) {
    section.fact("Explored by the player", if save.is_explored(cell) { "Yes" } else { "No" });
    // The barbarians' bit doubles as the "touched" mark, so it does not say that they were here.
    let is_witness = |&civ: &Civ| civ != Civ::BARBARIANS && save.visibility[cell].contains(civ);
    let witnesses: Vec<String> = Civ::all().filter(is_witness).map(|civ| words::civ(survey, civ)).collect();
    if !witnesses.is_empty() {
        section.note(format!("Seen by: {}.", witnesses.join(", ")));
    }
}
