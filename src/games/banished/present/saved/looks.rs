//! The colours and names of what a town is made of.

use crate::document::{Category, Colour, Family, Glyph, Icon, Route};
use crate::games::banished::ground::NaturalType;
use crate::games::banished::name::Name;
use crate::games::banished::present::palette;
use crate::games::banished::rules::resources::Resource;
use crate::games::banished::rules::site::Site;
use crate::games::banished::town::{CellType, Cover, Entity, Road};
use crate::input::Keyed;

pub const PERSON: Colour = Colour::hex(0xFFFFFF);
const DIRT_ROAD: Colour = Colour::hex(0xE3CB9A);
const STONE_ROAD: Colour = Colour::hex(0xE9E9EC);
const CROP: Colour = Colour::hex(0xB8941F);
const ORCHARD: Colour = Colour::hex(0x4F8F2F);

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
        Road::StonePlanned | Road::DirtPlanned | Road::OtherPlanned => {
            Category { colour: colour.mix(palette::PLANNED, 0.35), ..category.symbol(Glyph::Frame) }
        }
        Road::Stone => category.label("Stone road").feature(Route::Highway),
        Road::Dirt => category.label("Dirt road").feature(Route::Road),
        Road::None | Road::Other => category,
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

/// The stock templates, by the names that the game shows.
const BUILDINGS: &[(&str, &str, Family, Icon)] = &[
    ("woodhouse", "Wooden house", Family::House(40), Icon::House),
    ("stonehouse", "Stone house", Family::House(85), Icon::House),
    ("hostel", "Boarding house", Family::House(10), Icon::Building),
    ("storagebarn", "Barn", Family::Trade, Icon::Granary),
    ("storageyard", "Stockpile", Family::Trade, Icon::Timber),
    ("storagecart", "Cart", Family::Trade, Icon::Caravan),
    ("market", "Market", Family::Trade, Icon::Market),
    ("tradingpost", "Trading post", Family::Trade, Icon::Dock),
    ("cropfield", "Crop field", Family::Farming, Icon::Wheat),
    ("orchard", "Orchard", Family::Farming, Icon::Fruit),
    ("pasture", "Pasture", Family::Farming, Icon::Sheep),
    ("fishermansdock", "Fishing dock", Family::Farming, Icon::Fish),
    ("hunterlodge", "Hunting cabin", Family::Farming, Icon::Deer),
    ("gatherershelter", "Gatherer's hut", Family::Farming, Icon::Berries),
    ("herbalist", "Herbalist", Family::Health, Icon::Herbs),
    ("doctorhouse", "Hospital", Family::Health, Icon::Hospital),
    ("foresterlodge", "Forester's lodge", Family::Industry, Icon::Tree),
    ("cutteryard", "Woodcutter", Family::Industry, Icon::Firewood),
    ("toolmaker", "Blacksmith", Family::Industry, Icon::Tools),
    ("tailor", "Tailor", Family::Industry, Icon::Clothes),
    ("quarry", "Quarry", Family::Industry, Icon::Quarry),
    ("ironmine", "Mine", Family::Industry, Icon::Mine),
    ("well", "Well", Family::Water, Icon::Well),
    ("chapel", "Chapel", Family::Religion, Icon::Temple),
    ("cemetery", "Cemetery", Family::Religion, Icon::Graveyard),
    ("tavern", "Tavern", Family::Entertainment, Icon::Tavern),
    ("schoolhouse", "School", Family::Education, Icon::School),
    ("townhall", "Town hall", Family::Government, Icon::Senate),
    ("woodbridge", "Bridge", Family::Other, Icon::Bridge),
    ("tunnel", "Tunnel", Family::Other, Icon::Road),
    ("clear", "Order to clear", Family::Other, Icon::Eraser),
];

/// The name, family and icon of anything that the player placed.
pub fn building_look(template: &Name) -> (String, Family, Icon) {
    let key = template.key();
    let stock = BUILDINGS.iter().find(|(stock, ..)| *stock == key);
    stock.map_or_else(
        || (template.title(), Family::Other, Icon::Building),
        |&(_, name, family, icon)| (name.into(), family, icon),
    )
}

/// Every template keeps one colour from save to save.
pub fn building(template: &Name) -> Category {
    let key = template.key();
    let stock = BUILDINGS.iter().position(|(stock, ..)| *stock == key);
    let colour = Colour::distinct(
        stock.unwrap_or(BUILDINGS.len() + usize::from(crc32fast::hash(key.as_bytes()) as u8)),
    );
    let (name, _, icon) = building_look(template);
    Category::new(key, colour).label(name).symbol(icon)
}

/// What grows wild has the key and look that it has on a generated map; the rest is taken for a crop.
pub fn resource(template: &Name) -> Category {
    let key = template.key();
    let key = Resource::key_of(&key);
    let tint = Colour::distinct(usize::from(crc32fast::hash(key.as_bytes()) as u8));
    let planted =
        |colour: Colour, icon| Category::new(key, colour.mix(tint, 0.3)).label(template.title()).symbol(icon);
    match Resource::from_key(key) {
        Some(wild) => palette::resource(wild),
        None if key.ends_with("tree") => planted(ORCHARD, Icon::Fruit),
        None => planted(CROP, Icon::Wheat),
    }
}

pub fn name(entity: &Entity) -> String {
    if entity.growth.is_some() { resource(&entity.template).label } else { building_look(&entity.template).0 }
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
