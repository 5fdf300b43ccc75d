//! The names that people read.

use crate::document::words::counted;
use crate::games::civ1::rules::{Change, Rating, SiteState, Survey};
use crate::games::civ1::terrain::{Ground, Special, Yield};
use crate::games::civ1::world::{Civ, GEOMETRY, Improvements, Save};
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

/// "Hills", or "Hills, coal".
pub fn ground(ground: Ground) -> String {
    let terrain = title_of(ground.terrain.key());
    match ground.special {
        Special::None => terrain,
        special => format!("{terrain}, {}", special.key()),
    }
}

pub fn civ(survey: &Survey, civ: Civ) -> String {
    let is_met = |save: &&Save| {
        let mut owners =
            save.cities.iter().map(|city| city.owner).chain(save.units.iter().map(|unit| unit.owner));
        !survey.options.hides_spoilers || civ == save.human || owners.any(|owner| owner == civ)
    };
    people(survey.world.save.as_ref().filter(is_met), civ)
}

/// A slot that is not alive goes by its number, because its name may belong to no game.
fn people(save: Option<&Save>, civ: Civ) -> String {
    let save = save.filter(|save| save.alive.contains(civ) || save.human == civ);
    let name = save.map(|save| save.nation(civ).name.clone()).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| format!("Civilization {}", civ.number()))
}

/// "Romans, 3000 BC".
pub fn save_title(save: &Save) -> String {
    format!("{}, {}", people(Some(save), save.human), year(save.year))
}

pub fn city(survey: &Survey, cell: Cell) -> String {
    let named = survey.world.save.as_ref().and_then(|save| save.city_at(cell));
    named.map_or_else(|| format!("the city at {}", GEOMETRY.coord(cell)), |city| city.name.clone())
}

/// "A good site: land value 13 of 15".
pub fn land_value(rating: Rating) -> String {
    let grade = match rating.value {
        0 => return "No land value".into(),
        1..=9 => "A poor",
        10..=11 => "A fair",
        12..=13 => "A good",
        _ => "A fine",
    };
    format!("{grade} site: land value {} of {}", rating.value, Rating::HIGHEST)
}

pub fn yields(Yield { food, shields, trade }: Yield) -> String {
    format!("{food} food, {}, {trade} trade", counted(shields, "shield"))
}

pub fn year(year: i16) -> String {
    format!("{} {}", year.unsigned_abs(), if year < 0 { "BC" } else { "AD" })
}

/// "Irrigation, road"; empty if there are none.
pub fn improvements(improvements: Improvements) -> String {
    title_of(&improvements.iter().map(Keyed::key).collect::<Vec<_>>().join(", "))
}

pub fn change(change: Change) -> &'static str {
    match change {
        Change::Same => "The same",
        Change::NewSite => "Became a site",
        Change::LostSite => "No longer a site",
        Change::AreaChanged => "Terrain changed",
        Change::Unexplained => "Unexplained",
    }
}

pub fn site_state(state: SiteState) -> &'static str {
    match state {
        SiteState::None => "No site",
        SiteState::Open => "Open",
        SiteState::Claimed => "Claimed by a city",
        SiteState::NearCity => "Near a city",
        SiteState::Cleared => "Claim cleared",
        SiteState::Unexplained => "Unexplained",
    }
}
