//! The names that people read.

use crate::games::civ1::rules::{Change, SiteState, Survey};
use crate::games::civ1::terrain::{Ground, Special};
use crate::games::civ1::world::{Civ, Improvements};
use crate::input::{Keyed, title_of};

/// "Hills", or "Hills, coal".
pub fn ground(ground: Ground) -> String {
    let terrain = title_of(ground.terrain.key());
    match ground.special {
        Special::None => terrain,
        special => format!("{terrain}, {}", special.key()),
    }
}

/// A slot that is not alive goes by its number, because its name may belong to no game.
pub fn civ(survey: &Survey, civ: Civ) -> String {
    let save = survey.world.save.as_ref().filter(|save| save.alive.contains(civ) || save.human == civ);
    let name = save.map(|save| save.nation(civ).name.clone()).filter(|name| !name.is_empty());
    name.unwrap_or_else(|| format!("Civilization {}", civ.number()))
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
