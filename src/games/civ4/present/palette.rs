//! What each of the game's things is on the map, and its colour in a legend.

use std::collections::BTreeMap;

use crate::document::{Category, Colour, Glyph, Ground, Icon, Plant, Relief, Route, Spot};
use crate::games::civ4::rules::Step;
use crate::games::civ4::ruleset::{Bonus, Feature, Terrain};
use crate::games::civ4::settings::Ink;
use crate::games::civ4::world::PlotType;
use crate::input::{Keyed, title_of};

pub const RIVER: Colour = Colour::hex(0x2C8BE8);
pub const WATERED: Colour = Colour::hex(0x4FD2F0);
pub const PORT: Colour = Colour::hex(0xF2A03D);
pub const HUT: Colour = Colour::hex(0x7A4A1E);
pub const SIGN: Colour = Colour::hex(0x6B4F2A);
pub const FOG: Colour = Colour::hex(0x0B0F16);
pub const TIE: Colour = Colour::hex(0x7D8590);
pub const SHARED: Colour = Colour::hex(0xB3261E);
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

pub fn terrain(terrain: &Terrain) -> Category {
    let key = terrain.key.as_str();
    let (ground, rgb) = match key {
        "grass" => (Ground::Grassland, 0x7FB25A),
        "plains" => (Ground::Plains, 0xBDB564),
        "desert" => (Ground::Desert, 0xE8D7A4),
        "tundra" => (Ground::Tundra, 0xA3A896),
        "snow" => (Ground::Snow, 0xEAF0F3),
        "marsh" | "swamp" => (Ground::Swamp, 0x5F8578),
        "coast" => (Ground::Shallows, 0x4A83B0),
        "ocean" => (Ground::Ocean, 0x2A527D),
        _ if terrain.water => {
            return Category::new(key, by_name(key).mix(Colour::hex(0x3A6A97), 0.8))
                .feature(Ground::FreshWater);
        }
        _ => return Category::new(key, by_name(key).mix(Colour::hex(0x9A9F78), 0.6)),
    };
    Category::new(key, Colour::hex(rgb)).feature(ground)
}

pub fn plot_type(kind: PlotType) -> Category {
    let category = |colour| Category::new(kind.key(), colour);
    match kind {
        PlotType::Peak => category(Colour::hex(0x5B5551)).feature(Ground::Rock).feature(Relief::Peak),
        PlotType::Hills => category(Colour::hex(0x7A5C32)).feature(Relief::Hills),
        PlotType::Flat | PlotType::Water => category(Colour::CLEAR),
    }
}

pub fn feature(feature: &Feature) -> Category {
    let category = |rgb| Category::new(&feature.key, Colour::hex(rgb));
    match feature.key.as_str() {
        "forest" => category(0x245C2E).feature(Plant::Forest),
        "jungle" => category(0x0B7F78).feature(Plant::Jungle),
        "ice" => category(0xD3E3EE).feature(Ground::Ice),
        "oasis" => category(0x22B5A8).feature(Plant::Palms),
        "flood-plains" => category(0x6DB33F).feature(Ground::Floodplain),
        "fallout" => category(0xD9782D).feature(Ground::Polluted),
        key => Category::new(key, by_name(key)).symbol(Glyph::Hatch),
    }
}

#[rustfmt::skip]
const BONUSES: [(&str, Icon, u32); 35] = [
    ("aluminum", Icon::Aluminium, 0x5E7C93), ("coal", Icon::Coal, 0x222222), ("copper", Icon::Copper, 0xB4561E),
    ("horse", Icon::Horse, 0x8A4B22), ("iron", Icon::Iron, 0x46505C), ("marble", Icon::Marble, 0x857A99),
    ("oil", Icon::Oil, 0x3B3350), ("stone", Icon::Stone, 0x6E6A62), ("uranium", Icon::Uranium, 0x3F8F14),
    ("banana", Icon::Banana, 0xB39700), ("clam", Icon::Clam, 0x8E6C9E), ("corn", Icon::Corn, 0xC29200),
    ("cow", Icon::Cow, 0x5A3A28), ("crab", Icon::Crab, 0xD2452B), ("deer", Icon::Deer, 0x6B4F2A),
    ("fish", Icon::Fish, 0x2F7FB5), ("pig", Icon::Pig, 0xC85F7E), ("rice", Icon::Rice, 0x5F8A3A),
    ("sheep", Icon::Sheep, 0x70747C), ("wheat", Icon::Wheat, 0xB07A14), ("dye", Icon::Dye, 0x7A2FB0),
    ("fur", Icon::Fur, 0x7C5238), ("gems", Icon::Gems, 0xC2409A), ("gold", Icon::Gold, 0xC08A0A),
    ("incense", Icon::Incense, 0x9A5A8C), ("ivory", Icon::Elephant, 0x7D7468), ("silk", Icon::Silk, 0xC23A6B),
    ("silver", Icon::Silver, 0x6F8296), ("spices", Icon::Spices, 0xC1351D), ("sugar", Icon::Sugar, 0x3F9363),
    ("wine", Icon::Grapes, 0x7B1E52), ("whale", Icon::Whale, 0x3D5A80), ("drama", Icon::Theatre, 0x8A3FA0),
    ("music", Icon::Music, 0x2F5FA8), ("movies", Icon::Film, 0x444444),
];

fn stock_bonus(key: &str) -> Option<(Icon, Colour)> {
    BONUSES.iter().find(|(stock, ..)| *stock == key).map(|&(_, icon, rgb)| (icon, Colour::hex(rgb)))
}

pub fn bonus_icon(bonus: &Bonus) -> Icon {
    stock_bonus(&bonus.key).map_or(Icon::Unknown, |(icon, _)| icon)
}

/// A mod's own is told apart by its letters.
pub fn bonus(Bonus { key, .. }: &Bonus) -> Category {
    match stock_bonus(key) {
        Some((icon, colour)) => Category::new(key, colour).symbol(icon),
        None => {
            let letters = title_of(&key.trim_start_matches("bonus-").chars().take(3).collect::<String>());
            Category::new(key, by_name(key)).symbol(Glyph::Badge(letters))
        }
    }
}

pub fn improvement(key: &str) -> Category {
    let (icon, rgb) = match key {
        "farm" => return Category::new(key, Colour::hex(0xC9B037)).feature(Plant::Crops),
        // Only artwork for a plot that a citizen works.
        "land-worked" | "water-worked" => return Category::new(key, Colour::CLEAR),
        "city-ruins" => (Icon::Ruins, 0x5A5550),
        "goody-hut" => (Icon::Hut, 0x7A4A1E),
        "fishing-boats" => (Icon::FishingBoat, 0x2F6FA5),
        "whaling-boats" => (Icon::Ship, 0x3D5A80),
        "mine" => (Icon::Mine, 0x3A3A40),
        "workshop" => (Icon::Workshop, 0x8A4A2A),
        "lumbermill" => (Icon::Sawmill, 0x5F4A1E),
        "windmill" => (Icon::Windmill, 0x4F6F8F),
        "watermill" => (Icon::Watermill, 0x1F7F9F),
        "plantation" => (Icon::Plantation, 0x2F7F3F),
        "quarry" => (Icon::Quarry, 0x6E6A62),
        "pasture" => (Icon::Pasture, 0x6A7F2A),
        "camp" => (Icon::Camp, 0x7C5238),
        "well" => (Icon::OilWell, 0x3B3350),
        "offshore-platform" => (Icon::Oil, 0x24405F),
        "winery" => (Icon::Wine, 0x7B1E52),
        "cottage" => (Icon::Cottage, 0xB0762A),
        "hamlet" => (Icon::House, 0xB0602A),
        "village" => (Icon::Village, 0xA8482A),
        "town" => (Icon::Town, 0x96281E),
        "fort" => (Icon::Fort, 0x50505F),
        "forest-preserve" => (Icon::Tree, 0x1E6A3A),
        _ => return Category::new(key, by_name(key)).symbol(Glyph::Diamond.at(Spot::BottomLeft)),
    };
    Category::new(key, Colour::hex(rgb)).symbol(Glyph::Icon(icon).at(Spot::BottomLeft))
}

pub fn route(key: &str) -> Category {
    match key {
        "road" => Category::new(key, Colour::hex(0x8A6A3C)).feature(Route::Road),
        "railroad" => Category::new(key, Colour::hex(0x33333A)).feature(Route::Railroad),
        _ => Category::new(key, by_name(key)).feature(Route::Highway),
    }
}

pub fn ink(ink: Ink) -> Colour {
    Colour::hex(match ink {
        Ink::Red => 0xFF3B30,
        Ink::Yellow => 0xFFE01F,
        Ink::Cyan => 0x2FE6F5,
        Ink::Pink => 0xFF6FC4,
        Ink::White => 0xFFFFFF,
        Ink::Orange => 0xFF8F1F,
        Ink::Purple => 0xA24BFF,
        Ink::Blue => 0x2F5BFF,
        Ink::Green => 0x3CF05A,
        Ink::Black => 0x18181C,
    })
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

/// Each player's colour in the game where it is known and not yet taken, and otherwise one that nobody has.
pub fn players(names: &BTreeMap<usize, Option<&str>>) -> BTreeMap<usize, Colour> {
    let mut colours = BTreeMap::new();
    let is_like = |a: Colour, b: Colour| {
        u32::from(a.red.abs_diff(b.red))
            + u32::from(a.green.abs_diff(b.green))
            + u32::from(a.blue.abs_diff(b.blue))
            < 24
    };
    let is_free =
        |colours: &BTreeMap<usize, Colour>, colour| !colours.values().any(|&taken| is_like(taken, colour));
    for (&player, name) in names {
        if let Some(colour) = name.and_then(named).filter(|&colour| is_free(&colours, colour)) {
            colours.insert(player, colour);
        }
    }
    let mut spares = (0..512).map(Colour::distinct);
    for &player in names.keys() {
        if !colours.contains_key(&player) {
            let spare = spares.find(|&colour| is_free(&colours, colour));
            colours.insert(player, spare.unwrap_or(Colour::distinct(player)));
        }
    }
    colours
}

/// As near as the name tells.
fn named(name: &str) -> Option<Colour> {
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
        _ => return None,
    });
    Some(match shade {
        "dark" => colour.mix(Colour::BLACK, 0.35),
        "middle" => colour.mix(Colour::hex(0x808080), 0.3),
        "light" => colour.mix(Colour::WHITE, 0.45),
        _ => colour,
    })
}
