//! What the values that the game stored tell of the time since the world was made.

use super::land_value::{Rating, city_area};
use crate::games::civ1::world::{Map, World};
use crate::grid::Cell;
use crate::input::keyed_enum;

keyed_enum! {
    /// How a computed land value relates to the stored one, which the game never updates.
    pub enum Change {
        Same = "same",
        NewSite = "new-site",
        LostSite = "lost-site",
        AreaChanged = "area-changed",
        /// They differ, but no square that matters bears the mark of a change.
        Unexplained = "unexplained",
    }
}

keyed_enum! {
    /// What cities have done to a square's site value, which the computer's settlers go by.
    pub enum SiteState {
        None = "none",
        Open = "open",
        /// In a city's area: the site value is the owner's number.
        Claimed = "claimed",
        NearCity = "near-city",
        /// Claimed once, then entered by another civilization's unit.
        Cleared = "cleared",
        Unexplained = "unexplained",
    }
}

/// False for the Earth map and for saves of the CivOne remake, which leave the plane blank.
pub fn has_stored_values(map: &Map) -> bool {
    let is_possible = |(cell, value): (Cell, &u8)| {
        (Rating::LOWEST..=Rating::HIGHEST).contains(value) && city_area(cell).is_some()
    };
    let mut sites = map.stored_land_value.iter().filter(|&(_, &value)| value != 0).peekable();
    sites.peek().is_some() && sites.all(is_possible)
}

/// The kind of change, and the touched squares that can have caused it. Those are suspects and no proof:
/// huts and barbarians leave the same mark.
pub fn change(world: &World, cell: Cell, computed: u8) -> (Change, Vec<Cell>) {
    let (change, mut suspects) = match (world.map.stored_land_value[cell], computed) {
        (stored, _) if stored == computed => return (Change::Same, Vec::new()),
        (0, _) => (Change::NewSite, vec![cell]),
        (_, 0) => (Change::LostSite, vec![cell]),
        _ => (Change::AreaChanged, city_area(cell).into_iter().flatten().collect()),
    };
    suspects.retain(|&square| world.is_touched(square) == Some(true));
    let is_ruled_out = world.save.is_some() && suspects.is_empty();
    (if is_ruled_out { Change::Unexplained } else { change }, suspects)
}

pub fn site_state(map: &Map, cell: Cell) -> SiteState {
    match (map.site_value[cell], map.stored_land_value[cell]) {
        (0, 0) => SiteState::None,
        (site, stored) if site == stored => SiteState::Open,
        (1..Rating::LOWEST, _) => SiteState::Claimed,
        (Rating::LOWEST, stored) if stored > Rating::LOWEST => SiteState::NearCity,
        (0, _) => SiteState::Cleared,
        _ => SiteState::Unexplained,
    }
}
