//! The colours of land, water and what stands on them.

use crate::document::{Category, Colour, Icon};
use crate::games::banished::ground::{CENTRE_UNIT, Ground, NaturalType, Texel};
use crate::games::banished::rules::resources::Resource;
use crate::input::Keyed;

pub const YES: Colour = Colour::hex(0xFFE45C);
pub const PARTLY: Colour = Colour::hex(0xB07BD6);
pub const NO: Colour = Colour::hex(0xD9472B);
pub const PLANNED: Colour = Colour::hex(0x2F7FE0);
pub const PIT: Colour = Colour::hex(0x77716C);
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
    lit(colour, ground)
}

pub fn lit(colour: Colour, ground: &Ground) -> Colour {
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
    let (colour, icon, label) = match resource {
        Resource::None => return Category::new(resource.key(), Colour::CLEAR),
        Resource::Stone => (0x6F7682, Icon::Stone, "Stone"),
        Resource::Iron => (0x95492F, Icon::Iron, "Iron"),
        Resource::Tree => (0x2C6B38, Icon::Tree, "Tree"),
        Resource::Herb => (0x13948A, Icon::Herbs, "Herbs"),
        Resource::Onion => (0xA58A12, Icon::Onion, "Onions"),
        Resource::Berry => (0x4B45B0, Icon::Berries, "Berries"),
        Resource::Mushroom => (0xC23F62, Icon::Mushrooms, "Mushrooms"),
        Resource::Root => (0xD8721A, Icon::Roots, "Roots"),
    };
    Category::new(resource.key(), Colour::hex(colour)).label(label).symbol(icon)
}

/// Our own colours for the game's textures.
pub fn surface(texel: Texel, ground: &Ground, is_pit: bool) -> Colour {
    /// The game draws its water at -0.75, so rivers look narrower than their cells.
    const WATER_LEVEL: i64 = -384;
    let share = |amount: u8| f32::from(amount) / 255.0;
    let soil = Colour::hex(0x74A043).mix(Colour::hex(0x9A8253), share(texel.dirt));
    let lit =
        Colour::hex(0x24221E).mix(soil.mix(Colour::hex(0xB5A08A), share(texel.rock)), share(texel.light));
    if ground.height() < WATER_LEVEL && !is_pit { lit.mix(Colour::hex(0x4A7CA0), 0.85) } else { lit }
}
