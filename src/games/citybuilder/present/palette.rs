//! Colours and glyphs: each game's land as its players know it, in colours of our own.

use super::building_names::Purpose;
use crate::document::{Colour, Glyph};
use crate::games::citybuilder::city::{Builder, City, Climate, PointKind};
use crate::games::citybuilder::rules::terrain::Terrain::{self, *};

pub const OUTLINE: Colour = Colour::hex(0xF5E9C8);
pub const FOOTPRINT: Colour = Colour::hex(0x2A211B);
pub const STRAY: Colour = Colour::hex(0xFF4FA3);
pub const MERGE_ALLOWED: Colour = Colour::hex(0x6A3DE0);
pub const MERGE_SITE: Colour = Colour::hex(0xE0218A);
pub const BAMBOO: Colour = Colour::hex(0xC9F24B);

/// Colours that no terrain has, so that neighbouring bits can be shown together.
pub fn bit(bit: u32) -> Colour {
    const COLOURS: [u32; 5] = [0xFF4FA3, 0xFFE14D, 0x19D3F2, 0xFF6B2C, 0x8E5BFF];
    Colour::hex(COLOURS[bit as usize % COLOURS.len()])
}

pub fn terrain(city: &City, terrain: Terrain) -> Colour {
    let is_desert = city.game() == Builder::Pharaoh || city.climate() == Some(Climate::Desert);
    Colour::hex(match terrain {
        Land if is_desert => 0xE0C890,
        Land => match (city.game(), city.climate()) {
            (_, Some(Climate::Northern)) => 0x7F9F66,
            (Builder::Zeus, _) => 0xC2B67A,
            (Builder::Emperor, _) => 0xBBA877,
            _ => 0x93AE5E,
        },
        Meadow if city.game() == Builder::Zeus => 0x9F86B5,
        Meadow if is_desert => 0xBFBC4E,
        Meadow => 0xCBC55C,
        Grass => 0x93AE5E,
        Floodplain => 0x6E5A3C,
        Beach => 0xE8DAAA,
        Dune => 0xDDB570,
        Scrub => 0x9DA862,
        Shrub => 0x668C48,
        Tree => 0x3C6B3A,
        Marsh => 0x4F8571,
        Water => 0x4A8BBF,
        DeepWater => 0x336CA3,
        Rock if is_desert => 0x9C8168,
        Rock => 0x8D8A84,
        Cliff => 0x6D5D50,
        Pinnacle => 0x77726C,
        Slope => 0x86744F,
        Ramp => 0xBFA273,
        Lava => 0xC4452A,
        Ore => 0xD9A528,
        Copper => 0xC0703A,
        Silver => 0xC5CED8,
        Iron => 0x7B4A42,
        Orichalc => 0xD6553F,
        Marble | Quarry => 0xE6E3DC,
        BlackMarble => 0x45434A,
        Road if is_desert => 0xF7F0DC,
        Road => 0xE6DCC3,
        Highway => 0xC9C4BC,
        Bridge => 0xA37B50,
        Aqueduct | Ditch => 0x7FD0E0,
        Garden => 0x4FB56A,
        Building => 0xB5654A,
        Wall => 0x55504E,
        Monument | Sanctuary => 0xEFD98A,
        Rubble => 0x5E4B43,
        Outside => 0x363B45,
    })
}

pub fn pattern(terrain: Terrain) -> Option<Glyph> {
    match terrain {
        Tree => Some(Glyph::Trees),
        Rock | Cliff | Pinnacle | Ore | Copper | Silver | Iron => Some(Glyph::Peak),
        Dune | Slope => Some(Glyph::Hill),
        Rubble => Some(Glyph::Cross),
        _ => None,
    }
}

pub fn purpose(purpose: Purpose) -> Colour {
    Colour::hex(match purpose {
        Purpose::Housing => 0xD0714B,
        Purpose::Farming => 0xE3B23C,
        Purpose::Industry => 0x7D6A72,
        Purpose::Trade => 0xA9793F,
        Purpose::Services => 0x6FB4CF,
        Purpose::Government => 0x5563B5,
        Purpose::Religion => 0x9A6BC0,
        Purpose::Entertainment => 0xE58FB0,
        Purpose::Ornament => 0x52BD8F,
        Purpose::Military => 0xA8323A,
        Purpose::Monument => 0xF3E3A1,
        Purpose::Other => 0xA39A8E,
    })
}

pub fn point(kind: PointKind) -> (Glyph, Colour) {
    let (glyph, rgb) = match kind {
        PointKind::Entry => (Glyph::Star, 0x5BE37D),
        PointKind::Exit => (Glyph::Square, 0xFFB13D),
        PointKind::RiverEntry => (Glyph::Diamond, 0x9BF2D0),
        PointKind::RiverExit => (Glyph::Diamond, 0xFFD9A0),
        PointKind::Fishing => (Glyph::Ring, 0xD8F3FF),
        PointKind::Invasion => (Glyph::Triangle, 0xF2484E),
        PointKind::SeaInvasion => (Glyph::Triangle, 0xD77BFF),
    };
    (glyph, Colour::hex(rgb))
}
