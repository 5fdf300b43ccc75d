//! The colours of land, water and what stands on them.

use crate::document::{Category, Colour, Glyph};
use crate::games::banished::ground::{CENTRE_UNIT, Ground, NaturalType, Texel};
use crate::games::banished::rules::resources::Resource;
use crate::input::Keyed;

pub const YES: Colour = Colour::hex(0xFFE45C);
pub const PARTLY: Colour = Colour::hex(0xB07BD6);
pub const NO: Colour = Colour::hex(0xD9472B);
pub const BUILDING: Colour = Colour::hex(0x6B3A2A);
pub const WATER_LINE: Colour = Colour::hex(0xD8F1FF);

pub fn natural(kind: NaturalType) -> Colour {
    Colour::hex(match kind {
        NaturalType::Buildable => 0x8DB35E,
        NaturalType::Rough => 0xB7B074,
        NaturalType::High => 0x9A856C,
        NaturalType::ShallowWater => 0x79B1CF,
        NaturalType::DeepWater => 0x3F7CAC,
    })
}

pub fn natural_category(kind: NaturalType) -> Category {
    Category::new(kind.key(), natural(kind))
}

/// The type's colour, lit from the north-west and paler with height.
pub fn relief(ground: &Ground) -> Colour {
    let (kind, height) = (ground.natural_type(), ground.height() as f32 / CENTRE_UNIT as f32);
    if kind.is_water() {
        let depth = ((-height - 0.25) / 1.6).clamp(0.0, 1.0);
        return natural(NaturalType::ShallowWater).mix(natural(NaturalType::DeepWater), depth);
    }
    let colour = match kind {
        NaturalType::High if height < 5.0 => {
            natural(NaturalType::Rough).mix(natural(kind), (height - 1.0) / 4.0)
        }
        NaturalType::High => natural(kind).mix(Colour::hex(0xDDD6CB), ((height - 5.0) / 22.0).min(1.0)),
        _ => natural(kind),
    };
    let towards_light = (ground.south_east - ground.north_west) as f32 / CENTRE_UNIT as f32;
    let light = towards_light / (0.5 + towards_light.abs());
    if light > 0.0 {
        colour.mix(Colour::hex(0xFFF8E0), light * 0.5)
    } else {
        colour.mix(Colour::hex(0x2A2630), -light * 0.65)
    }
}

/// Stone, iron and trees are close to the dots of the game's Map window.
pub fn resource(resource: Resource) -> Category {
    let (colour, glyph) = match resource {
        Resource::None => return Category::new(resource.key(), Colour::CLEAR),
        Resource::Stone => (0xD5D7DA, Glyph::Square),
        Resource::Iron => (0x95492F, Glyph::Diamond),
        Resource::Tree => (0x2C6B38, Glyph::Triangle),
        Resource::Herb => (0xC2F07A, Glyph::Star),
        Resource::Onion => (0xF3E2A0, Glyph::Dot),
        Resource::Berry => (0x5750B5, Glyph::Dot),
        Resource::Mushroom => (0xE9A58F, Glyph::Dot),
        Resource::Root => (0xE08A2C, Glyph::Dot),
    };
    Category::new(resource.key(), Colour::hex(colour)).symbol(glyph)
}

/// Our own colours for the game's textures.
pub fn surface(texel: Texel, ground: &Ground) -> Colour {
    /// The game draws its water at -0.75, so rivers look narrower than their cells.
    const WATER_LEVEL: i64 = -384;
    let share = |amount: u8| f32::from(amount) / 255.0;
    let soil = Colour::hex(0x74A043).mix(Colour::hex(0x9A8253), share(texel.dirt));
    let lit =
        Colour::hex(0x24221E).mix(soil.mix(Colour::hex(0xB5A08A), share(texel.rock)), share(texel.light));
    if ground.height() < WATER_LEVEL { lit.mix(Colour::hex(0x4A7CA0), 0.85) } else { lit }
}
