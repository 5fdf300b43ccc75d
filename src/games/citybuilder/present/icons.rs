//! What each building, need and service is, in the meanings that the renderer draws.

use crate::document::{Family, Icon};
use crate::games::citybuilder::catalogue::{Catalogue, Purpose, VACANT_LOT};
use crate::games::citybuilder::city::{Building, BuildingType, Game, Need, Origin, PointKind};
use crate::games::citybuilder::rules::placing::Item;

/// The first of these words that a building's key has gives its icon.
#[rustfmt::skip]
const WORDS: &[(&[&str], Icon)] = &[
    (&["crops"], Icon::Wheat),
    (&["native"], Icon::Hut),
    (&["ruin"], Icon::Ruins),
    (&["shrine", "lararium"], Icon::Shrine),
    (&["oracle"], Icon::Oracle),
    (&["mausoleum", "tomb"], Icon::Graveyard),
    (&["pyramid"], Icon::Pyramid),
    (&["lighthouse"], Icon::Lighthouse),
    (&["well"], Icon::Well),
    (&["fountain", "pond", "spring"], Icon::Fountain),
    (&["reservoir"], Icon::Reservoir),
    (&["supply"], Icon::WaterCarrier),
    (&["lift"], Icon::Irrigation),
    (&["prefecture"], Icon::Prefect),
    (&["firehouse"], Icon::Firehouse),
    (&["police", "watchpost"], Icon::Police),
    (&["guild"], Icon::Tools),
    (&["engineers", "architects", "maintenance"], Icon::Engineer),
    (&["doctor", "physician"], Icon::Doctor),
    (&["hospital", "infirmary"], Icon::Hospital),
    (&["baths", "latrines"], Icon::Bath),
    (&["barber"], Icon::Barber),
    (&["dentist"], Icon::Dentist),
    (&["apothecary"], Icon::Apothecary),
    (&["mortuary"], Icon::Mortuary),
    (&["theater", "actor", "drama", "podium"], Icon::Theatre),
    (&["statue", "sculpture"], Icon::Statue),
    (&["amphitheater", "colosseum", "arena", "gladiator", "lion", "stadium", "gymnasium"], Icon::Arena),
    (&["hippodrome", "chariot"], Icon::Racecourse),
    (&["booth", "juggler"], Icon::Juggler),
    (&["bandstand", "conservatory"], Icon::Music),
    (&["dance"], Icon::Dancer),
    (&["senet"], Icon::Games),
    (&["tavern"], Icon::Tavern),
    (&["zoo"], Icon::Elephant),
    (&["barracks", "recruiter", "military"], Icon::Barracks),
    (&["school"], Icon::School),
    (&["library", "bibliotheke"], Icon::Library),
    (&["academy", "college", "university", "observatory", "laboratory", "inventors", "museum"], Icon::Academy),
    (&["senate"], Icon::Senate),
    (&["forum"], Icon::Forum),
    (&["tax", "mint"], Icon::TaxOffice),
    (&["courthouse"], Icon::Court),
    (&["mission"], Icon::Mission),
    (&["market", "bazaar", "agora", "vendor"], Icon::Market),
    (&["granary"], Icon::Granary),
    (&["dock", "pier"], Icon::Dock),
    (&["shipyard", "shipwright"], Icon::Shipyard),
    (&["warship", "transport"], Icon::Ship),
    (&["wharf", "fishery", "urchin"], Icon::Fish),
    (&["ferry"], Icon::Ferry),
    (&["caravanserai", "trading", "depot"], Icon::Caravan),
    (&["roadblock"], Icon::Roadblock),
    (&["gatehouse", "gate"], Icon::Gate),
    (&["tower", "watchtower"], Icon::Tower),
    (&["wall", "palisade", "brickworks"], Icon::Wall),
    (&["weapons", "weaponsmith", "armory", "armoury"], Icon::Weapons),
    (&["wheat", "barley", "grain"], Icon::Wheat),
    (&["vegetable", "lettuce", "chickpea", "carrot"], Icon::Vegetables),
    (&["onion"], Icon::Onion),
    (&["fruit", "pomegranate", "fig"], Icon::Fruit),
    (&["oil", "press"], Icon::OliveOil),
    (&["olive"], Icon::Olives),
    (&["vine", "grapevine"], Icon::Grapes),
    (&["wine", "winery"], Icon::Wine),
    (&["brewery"], Icon::Beer),
    (&["flax"], Icon::Flax),
    (&["henna", "paint"], Icon::Dye),
    (&["reed"], Icon::Reeds),
    (&["papyrus"], Icon::Papyrus),
    (&["pig"], Icon::Pig),
    (&["cattle", "dairy", "corral"], Icon::Cow),
    (&["carding"], Icon::Sheep),
    (&["horse"], Icon::Horse),
    (&["hunting"], Icon::Deer),
    (&["camp"], Icon::Camp),
    (&["marble"], Icon::Marble),
    (&["quarry", "masonry", "sand"], Icon::Quarry),
    (&["gold"], Icon::Gold),
    (&["gem", "jeweler"], Icon::Gems),
    (&["mine", "foundry"], Icon::Mine),
    (&["timber", "wood"], Icon::Timber),
    (&["clay"], Icon::Clay),
    (&["furniture"], Icon::Furniture),
    (&["pottery", "potter"], Icon::Pottery),
    (&["weaver"], Icon::Linen),
    (&["tree"], Icon::Tree),
    (&["obelisk", "column", "colonnade", "arch", "monument"], Icon::Monument),
];

pub fn of_type(origin: Origin, kind: BuildingType) -> (Family, Icon) {
    let catalogue = Catalogue::of(origin);
    let (key, purpose) = (catalogue.key(kind), catalogue.purpose(kind));
    let has_word = |words: &[&str]| key.split('-').any(|word| words.contains(&word));
    let named = WORDS.iter().find(|(words, _)| has_word(words)).map(|&(_, icon)| icon);
    let (family, usual) = match purpose {
        Purpose::Housing => return house(origin.game, kind),
        Purpose::Services => (service_family(named), Icon::Building),
        Purpose::Farming => (Family::Farming, Icon::Farm),
        Purpose::Industry => (Family::Industry, Icon::Workshop),
        Purpose::Trade => (Family::Trade, Icon::Warehouse),
        Purpose::Government => (Family::Government, Icon::Palace),
        Purpose::Religion => (Family::Religion, Icon::Temple),
        Purpose::Entertainment => (Family::Entertainment, Icon::Dancer),
        Purpose::Ornament => (Family::Ornament, Icon::Garden),
        Purpose::Monument => (Family::Ornament, Icon::Monument),
        Purpose::Military => (Family::Military, Icon::Fort),
        Purpose::Other => (Family::Other, Icon::Building),
    };
    (family, named.unwrap_or(usual))
}

fn service_family(icon: Option<Icon>) -> Family {
    use Icon::*;
    match icon {
        Some(Well | Fountain | Reservoir | WaterCarrier) => Family::Water,
        Some(Prefect | Firehouse | Police | Engineer | Roadblock) => Family::Safety,
        Some(Doctor | Hospital | Bath | Barber | Dentist | Apothecary | Mortuary) => Family::Health,
        Some(School | Library | Academy) => Family::Education,
        _ => Family::Other,
    }
}

fn house(game: Game, BuildingType(number): BuildingType) -> (Family, Icon) {
    let (first, last) = if game == Game::Zeus { (2, 14) } else { (10, 29) };
    let level = (100 * (number - first) / (last - first)) as u8;
    let icon = match level {
        ..8 if game == Game::Caesar3 => Icon::Tent,
        ..8 => Icon::Hut,
        8..58 => Icon::House,
        58..84 => Icon::Villa,
        _ => Icon::Palace,
    };
    (Family::House(level), icon)
}

pub fn of_building(origin: Origin, building: &Building) -> (Family, Icon) {
    match Catalogue::of(origin).key_of(building) == VACANT_LOT {
        true => of_item(origin, Item::VacantLot),
        false => of_type(origin, building.kind),
    }
}

pub fn of_item(origin: Origin, item: Item) -> (Family, Icon) {
    match item {
        Item::VacantLot => (Family::House(0), Icon::VacantLot),
        Item::Road => (Family::Other, Icon::Road),
        Item::Plaza => (Family::Ornament, Icon::Plaza),
        Item::Garden => (Family::Ornament, Icon::Garden),
        Item::Aqueduct => (Family::Water, Icon::Aqueduct),
        Item::Building(kind) => of_type(origin, kind),
    }
}

pub fn of_need(need: Need) -> Icon {
    match need {
        Need::Desirability => Icon::Heart,
        Need::Water => Icon::Water,
        Need::Entertainment => Icon::Theatre,
        Need::Food => Icon::Food,
        Need::Education => Icon::School,
        Need::Baths => Icon::Bath,
        Need::Courthouse => Icon::Court,
        Need::Pottery => Icon::Pottery,
        Need::Gods => Icon::Temple,
        Need::Barber => Icon::Barber,
        Need::Dentist => Icon::Dentist,
        Need::Health => Icon::Doctor,
        Need::Oil => Icon::OliveOil,
        Need::Beer => Icon::Beer,
        Need::Furniture => Icon::Furniture,
        Need::Linen => Icon::Linen,
        Need::Wine => Icon::Wine,
        Need::Luxuries => Icon::Luxury,
        Need::Room => Icon::Move,
    }
}

pub fn of_point(kind: PointKind) -> Icon {
    match kind {
        PointKind::Entry => Icon::Entry,
        PointKind::Exit => Icon::Exit,
        PointKind::RiverEntry => Icon::RiverEntry,
        PointKind::RiverExit => Icon::RiverExit,
        PointKind::Fishing => Icon::Fish,
        PointKind::Invasion => Icon::Invasion,
        PointKind::SeaInvasion => Icon::Ship,
    }
}
