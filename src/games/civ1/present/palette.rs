//! Colours and symbols. The terrain is muted so that the heat map stands out from it.

use crate::document::{Category, Colour, Glyph, Spot};
use crate::games::civ1::rules::{Change, SiteState};
use crate::games::civ1::terrain::{Special, Terrain};
use crate::games::civ1::world::{Civ, Improvement, Improvements};
use crate::input::Keyed;

pub const HUT: Colour = Colour::hex(0xF6E3B4);
pub const FOG: Colour = Colour::hex(0x0B0F16);
const UNEXPLAINED: Colour = Colour::hex(0xE0218A);

pub fn terrain(terrain: Terrain) -> Colour {
    Colour::hex(match terrain {
        Terrain::Ocean => 0x2F5D8A,
        Terrain::Grassland => 0x7FB25A,
        Terrain::River => 0x5FAFCB,
        Terrain::Plains => 0xB9BA6A,
        Terrain::Forest => 0x3F7A48,
        Terrain::Jungle => 0x2E8F72,
        Terrain::Swamp => 0x5F8578,
        Terrain::Hills => 0x9A8F5E,
        Terrain::Mountains => 0x80766F,
        Terrain::Desert => 0xDFCC94,
        Terrain::Tundra => 0xADB8AE,
        Terrain::Arctic => 0xEAF0F3,
    })
}

/// Half of all river and grassland has a shield and every ocean has fish, so those two keep quiet.
pub fn special(special: Special) -> Category {
    let badge = |letters: &str, rgb| (Glyph::Badge(letters.into()), Colour::hex(rgb));
    let (glyph, colour) = match special {
        Special::None => return Category::new(special.key(), Colour::CLEAR),
        Special::Shield => (Glyph::Dot, Colour::WHITE.with_alpha(90)),
        Special::Fish => badge("F", 0x6FA3CF),
        Special::Horses => badge("H", 0xC98A55),
        Special::Game => badge("Ga", 0xD9B38C),
        Special::Gems => badge("Ge", 0xF09AD0),
        Special::Oil => badge("Oi", 0x3B3350),
        Special::Coal => badge("C", 0x2B2B2B),
        Special::Gold => badge("Go", 0xF5CB3C),
        Special::Oasis => badge("Oa", 0x3FC1A5),
        Special::Seals => badge("S", 0x8C9BB0),
    };
    Category::new(special.key(), colour).symbol(glyph.at(Spot::TopRight))
}

/// The hue that the game gives each slot: red, white, green, blue, yellow, cyan, pink and grey.
pub fn civ(civ: Civ) -> Colour {
    const BY_SLOT: [u32; 8] =
        [0xE0483E, 0xF7F7F7, 0x5FDB5F, 0x5C85FF, 0xF7E24F, 0x4FDDE3, 0xF277E0, 0x9A9A9A];
    Colour::hex(BY_SLOT[civ.index()])
}

pub fn change(change: Change) -> Colour {
    match change {
        Change::Same => Colour::CLEAR,
        Change::NewSite => Colour::hex(0x56E0F0),
        Change::LostSite => Colour::hex(0xD55E00),
        Change::AreaChanged => Colour::hex(0xF0E442),
        Change::Unexplained => UNEXPLAINED,
    }
}

pub fn site_state(state: SiteState) -> Colour {
    match state {
        SiteState::None => Colour::CLEAR,
        SiteState::Open => Colour::hex(0xF0E442),
        SiteState::Claimed => Colour::hex(0x5B3F8C),
        SiteState::NearCity => Colour::hex(0xD9822B),
        SiteState::Cleared => Colour::hex(0xE6E6E6),
        SiteState::Unexplained => UNEXPLAINED,
    }
}

/// The average of the improvements' own colours, except that a city hides the rest.
pub fn improvements(improvements: Improvements) -> Colour {
    if improvements.contains(Improvement::City) {
        return improvement(Improvement::City);
    }
    let colours = improvements.iter().map(improvement).zip(1_u8..);
    colours.fold(Colour::CLEAR, |mean, (colour, count)| mean.mix(colour, 1.0 / f32::from(count)))
}

fn improvement(improvement: Improvement) -> Colour {
    Colour::hex(match improvement {
        Improvement::City => 0xFFFFFF,
        Improvement::Irrigation => 0x4FE0E8,
        Improvement::Mine => 0xF5CB3C,
        Improvement::Road => 0x8A4B22,
        Improvement::Railroad => 0x1E1E1E,
        Improvement::Fortress => 0xE0483E,
        Improvement::Pollution => 0xB03FD6,
    })
}

/// Land 1 and ocean 1 are different things, so water keeps to the blues.
pub fn continent(number: u8, is_ocean: bool) -> Colour {
    let colour = Colour::distinct(number.into());
    if is_ocean { colour.mix(Colour::hex(0x1B3A5C), 0.8) } else { colour }
}

pub fn pattern(terrain: Terrain) -> Option<Glyph> {
    match terrain {
        Terrain::Forest | Terrain::Jungle => Some(Glyph::Trees),
        Terrain::Hills => Some(Glyph::Hill),
        Terrain::Mountains => Some(Glyph::Peak),
        _ => None,
    }
}
