//! The colours and names of what a town is made of.

use crate::document::{Category, Colour, Glyph};
use crate::games::banished::ground::NaturalType;
use crate::games::banished::name::Name;
use crate::games::banished::present::palette;
use crate::games::banished::rules::resources::Resource;
use crate::games::banished::rules::town::site::Site;
use crate::games::banished::town::{CellType, Cover, Entity, Road};
use crate::input::Keyed;

pub const PERSON: Colour = Colour::hex(0xFFFFFF);
pub const OUTLINE: Colour = Colour::hex(0x2B211B);
const DIRT_ROAD: Colour = Colour::hex(0xE3CB9A);
const STONE_ROAD: Colour = Colour::hex(0xE9E9EC);
const CROP: Colour = Colour::hex(0xEED65A);

pub fn cell_type(kind: CellType) -> Category {
    let colour = match kind {
        CellType::StoneRoad => STONE_ROAD,
        CellType::DirtRoad => DIRT_ROAD,
        CellType::Stockpile => Colour::hex(0xD98E32),
        CellType::Obstacle => Colour::hex(0x3F7740),
        CellType::Building => palette::BUILDING,
        CellType::Bridge => Colour::hex(0xF2A65A),
        CellType::Tunnel => Colour::hex(0x3A3340),
        _ => kind.natural().map_or(Colour::hex(0xFF4FA3), palette::natural),
    };
    Category::new(kind.key(), colour)
}

pub fn road(road: Road) -> Category {
    let colour = match road {
        Road::None => Colour::CLEAR,
        Road::Stone | Road::StonePlanned => STONE_ROAD,
        Road::Dirt | Road::DirtPlanned => DIRT_ROAD,
        Road::Other | Road::OtherPlanned => Colour::hex(0xD9B8C8),
    };
    let category = Category::new(road.key(), colour);
    match road {
        Road::StonePlanned | Road::DirtPlanned | Road::OtherPlanned => category.symbol(Glyph::Frame),
        _ => category,
    }
}

pub fn site(site: Site) -> Category {
    let (colour, label) = match site {
        Site::Free => (Colour::hex(0x9CCB6B), "Yes"),
        Site::Overgrown => (Colour::hex(0x5E9A50), "Yes, once cleared"),
        Site::OvergrownRough => (Colour::hex(0xE8C547), "Yes, until cleared"),
        Site::Taken => (palette::BUILDING, "No: taken"),
        Site::Road => (DIRT_ROAD, "No: a road"),
        Site::RoadStrip => (Colour::hex(0xD9A066), "No: kept for a road"),
        Site::StaleType => (Colour::hex(0xFF2B2B), "No, though it is flat"),
        Site::Rough => (Colour::hex(0xA89F8C), "No: rough"),
        Site::High => (Colour::hex(0x6F675E), "No: mountain"),
        Site::Water => (palette::natural(NaturalType::DeepWater), "No: water"),
        Site::Unknown => (palette::PARTLY, "Not known"),
    };
    Category::new(site.key(), colour).label(label)
}

/// Stock buildings are coloured by their use. Any other keeps one colour from save to save.
pub fn building(template: &Name) -> Category {
    let key = template.key();
    let colour = match key.as_str() {
        "woodhouse" | "stonehouse" | "hostel" => Colour::hex(0xC8503C),
        "storagebarn" | "storageyard" | "storagecart" | "market" | "tradingpost" => Colour::hex(0xE8963A),
        "cropfield" => Colour::hex(0x9C7442),
        "orchard" => Colour::hex(0xA9C24F),
        "pasture" => Colour::hex(0xCADB8C),
        "fishermansdock" | "hunterlodge" | "gatherershelter" | "herbalist" => Colour::hex(0x2FB3A6),
        "foresterlodge" | "cutteryard" | "toolmaker" | "tailor" => Colour::hex(0x7A5CB0),
        "quarry" | "ironmine" => Colour::hex(0x5F6570),
        "well" | "chapel" | "cemetery" | "tavern" | "schoolhouse" | "doctorhouse" | "townhall" => {
            Colour::hex(0xE58FC0)
        }
        "woodbridge" | "tunnel" => Colour::hex(0x8A5A33),
        "clear" => palette::NO.with_alpha(70),
        _ => Colour::distinct(8 + usize::from(crc32fast::hash(key.as_bytes()) as u8)),
    };
    Category::new(key, colour).label(template.title())
}

/// What grows wild has the key and look that it has on a generated map; the rest is taken for a crop.
pub fn resource(template: &Name) -> Category {
    let key = template.key();
    let key = match key.strip_prefix("naturalresource").unwrap_or(&key) {
        "rock" => "stone",
        "ore" => "iron",
        "blueberry" => "berry",
        other => other,
    };
    match Resource::from_key(key) {
        Some(wild) => palette::resource(wild),
        None if key.ends_with("tree") => {
            Category::new(key, Colour::hex(0x4F8F2F)).label(template.title()).symbol(Glyph::Dot)
        }
        None => Category::new(key, CROP).label(template.title()).symbol(Glyph::Dot),
    }
}

pub fn name(entity: &Entity) -> String {
    if entity.growth.is_some() { resource(&entity.template).label } else { entity.template.title() }
}

/// The id of the counter's layer, and what feeds it.
pub fn cover(cover: Cover) -> (&'static str, &'static str) {
    match cover {
        Cover::Well => ("well-cover", "Wells"),
        Cover::Market => ("market-cover", "Markets and trading posts"),
        Cover::Tavern => ("tavern-cover", "Taverns"),
        Cover::Chapel => ("chapel-cover", "Chapels and cemeteries"),
        Cover::Hospital => ("hospital-cover", "Hospitals"),
        Cover::Detraction => ("detraction", "Mines and quarries"),
        Cover::FireAlarm => ("fire-alarm-cover", "Fire alarms"),
        Cover::Unknown => ("unknown-cover", "Counter of unknown use"),
        Cover::Fishing => ("fishing-cover", "Fishing docks"),
    }
}
