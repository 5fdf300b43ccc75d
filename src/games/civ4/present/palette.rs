//! Colours and symbols.

use crate::document::{Category, Colour, Glyph, Spot};
use crate::games::civ4::rules::Step;
use crate::games::civ4::ruleset::{Bonus, Feature, Terrain};
use crate::games::civ4::world::{PlotType, Start};
use crate::input::{Keyed, title_of};

pub const RIVER: Colour = Colour::hex(0x2C8BE8);
pub const WATERED: Colour = Colour::hex(0x4FD2F0);
pub const PORT: Colour = Colour::hex(0xF2A03D);
pub const HUT: Colour = Colour::hex(0xF6E3B4);
pub const PENDING: Colour = Colour::WHITE;
const MET: Colour = Colour::hex(0x3DAA6D);
const UNMET: Colour = Colour::hex(0xE5533D);

pub fn verdict(is_met: bool) -> Colour {
    if is_met { MET } else { UNMET }
}

/// For a mod's own things: the same name gets the same colour on every map.
fn by_name(key: &str) -> Colour {
    Colour::distinct(crc32fast::hash(key.as_bytes()) as usize % 64)
}

pub fn terrain(terrain: &Terrain) -> Colour {
    Colour::hex(match terrain.key.as_str() {
        "grass" => 0x7FB25A,
        "plains" => 0xBDB564,
        "desert" => 0xE8D7A4,
        "tundra" => 0xA3A896,
        "snow" => 0xEAF0F3,
        "coast" => 0x4A83B0,
        "ocean" => 0x2A527D,
        key if terrain.water => return by_name(key).mix(Colour::hex(0x3A6A97), 0.8),
        key => return by_name(key).mix(Colour::hex(0x9A9F78), 0.6),
    })
}

pub fn plot_type(kind: PlotType) -> Category {
    let category = |colour| Category::new(kind.key(), colour);
    match kind {
        PlotType::Peak => category(Colour::hex(0x5B5551)).symbol(Glyph::Peak),
        PlotType::Hills => category(Colour::hex(0x7A5C32).with_alpha(190)).symbol(Glyph::Hill),
        PlotType::Flat | PlotType::Water => category(Colour::CLEAR),
    }
}

pub fn feature(feature: &Feature) -> Category {
    let category = |rgb| Category::new(&feature.key, Colour::hex(rgb));
    match feature.key.as_str() {
        "forest" => category(0x245C2E).symbol(Glyph::Trees),
        "jungle" => category(0x0B7F78).symbol(Glyph::Trees),
        "ice" => category(0xD3E3EE),
        "oasis" => category(0x22B5A8).symbol(Glyph::Ring),
        "flood-plains" => category(0x6DB33F).symbol(Glyph::Hatch),
        "fallout" => category(0xD9782D).symbol(Glyph::Cross),
        key => Category::new(key, by_name(key)).symbol(Glyph::Hatch),
    }
}

/// Coloured by what the bonus is for, and told apart by its letters.
pub fn bonus(bonus: &Bonus) -> Category {
    let rgb = match () {
        () if bonus.unknown => 0xBDBDBD,
        () if bonus.revealed_by.is_some() => 0x30343C,
        () if bonus.yields.food > 0 => 0xFFE066,
        () if bonus.yields.hammers > 0 => 0xF2F2F2,
        () => 0xF29BD4,
    };
    let letters = match bonus.key.as_str() {
        "coal" => "C",
        "copper" => "Cu",
        "cow" => "Cw",
        "silk" => "Sk",
        "silver" => "Ag",
        "whale" => "Wl",
        key => &title_of(&key.chars().take(2).collect::<String>()),
    };
    Category::new(&bonus.key, Colour::hex(rgb)).symbol(Glyph::Badge(letters.into()).at(Spot::TopRight))
}

pub fn step(step: Step) -> Colour {
    Colour::hex(match step {
        Step::River => 0x35D6FF,
        Step::Peaks => 0xFFFFFF,
        Step::Lake => 0x2447E0,
        Step::BadFeatures => 0xFF8A1F,
        Step::BadTerrain => 0xFFE81F,
        Step::Food => 0xF0262E,
        Step::GoodTerrain => 0x4DFF9A,
        Step::SomeForests => 0xC9A0FF,
        Step::Bonuses => 0xFF47C2,
        Step::AllForests => 0x8A35E0,
        Step::Hills => 0xA8621C,
    })
}

/// The player's colour in the game, as near as its name tells.
pub fn player(start: &Start) -> Colour {
    let name = start.colour.as_deref().unwrap_or_default();
    let (shade, hue) = name.split_once('-').unwrap_or(("", name));
    let colour = Colour::hex(match hue {
        "black" => 0x26262A,
        "blue" => 0x3B66FF,
        "brown" => 0x8A5A22,
        "cyan" => 0x2FE3F0,
        "indigo" => 0x6A5AE0,
        "gray" => 0xB0B0B0,
        "green" => 0x35D13A,
        "orange" => 0xFC7A14,
        "peach" => 0xFFD0A0,
        "pink" => 0xFF7FB8,
        "purple" => 0xBA55F5,
        "red" => 0xEB2222,
        "white" => 0xFAFAFA,
        "yellow" => 0xFFEE2E,
        _ => return Colour::distinct(start.player),
    });
    match shade {
        "dark" => colour.mix(Colour::BLACK, 0.35),
        "middle" => colour.mix(Colour::hex(0x808080), 0.3),
        "light" => colour.mix(Colour::WHITE, 0.45),
        _ => colour,
    }
}
