//! Names for people.

use crate::games::citybuilder::catalogue::Catalogue;
use crate::games::citybuilder::city::{
    Building, BuildingType, City, CityFile, Game, Kind, Need, Origin, Point, PointKind, Remake,
};
use crate::games::citybuilder::rules::desirability::Cause;
use crate::games::citybuilder::rules::houses::Requirement;
use crate::games::citybuilder::rules::placing::Item;
use crate::games::citybuilder::rules::terrain::Terrain;
use crate::games::citybuilder::rules::walkers::Service;
use crate::input::{Keyed, title_of};

pub fn game(origin: Origin) -> &'static str {
    match (origin.game, origin.remake) {
        (_, Some(Remake::Augustus)) => "Caesar 3 (Augustus)",
        (_, Some(Remake::Akhenaten)) => "Pharaoh (Akhenaten)",
        (Game::Caesar3, _) => "Caesar 3",
        (Game::Pharaoh, _) => "Pharaoh",
        (Game::Zeus, _) => "Zeus",
        (Game::Emperor, _) => "Emperor",
    }
}

/// Zeus has a word of its own for it.
pub fn desirability(game: Game) -> &'static str {
    if game == Game::Zeus { "Appeal" } else { "Desirability" }
}

/// "Colony 1, 112 × 112", with the map's title if its author gave one.
pub fn city(file: &CityFile, index: usize) -> String {
    if let Some(missions) = &file.missions {
        return missions[index].clone();
    }
    let Origin { game, kind, .. } = file.city.origin;
    let role = match (game, kind, index) {
        (Game::Zeus, Kind::Adventure, 0) => "Parent city".into(),
        (Game::Zeus, Kind::Adventure, _) => format!("Colony {index}"),
        _ if file.scenarios.len() > 1 => format!("City {index}"),
        (_, Kind::Save, _) => "Saved game".into(),
        _ => title_of(kind.key()),
    };
    let scenario =
        if index == file.chosen { Some(&file.city.scenario) } else { file.scenarios[index].as_ref() };
    let Some(scenario) = scenario else { return format!("{role}, damaged") };
    let size = format!("{} × {}", scenario.bounds.rect.width, scenario.bounds.rect.height);
    match &scenario.title {
        Some(title) if file.scenarios.len() == 1 => format!("{title}, {size}"),
        Some(title) => format!("{role}: {title}, {size}"),
        None => format!("{role}, {size}"),
    }
}

pub fn terrain(game: Game, terrain: Terrain) -> String {
    match (game, terrain) {
        (Game::Zeus, Terrain::Garden) => "Park".into(),
        (_, Terrain::Outside) => "Unused border".into(),
        _ => title_of(terrain.key()),
    }
}

/// From its key: `small-temple-ceres` is "Small temple of Ceres".
pub fn of_key(key: &str) -> String {
    const COMMON: [&str; 7] = ["Hut", "Shack", "Hovel", "Homestead", "Tenement", "Apartment", "Townhouse"];
    const ELITE: [&str; 4] = ["Residence", "Mansion", "Manor", "Estate"];
    const OWNERS: [&str; 9] = [
        "governors",
        "engineers",
        "architects",
        "carpenters",
        "bricklayers",
        "stonemasons",
        "artisans",
        "growers",
        "heros",
    ];
    let is_holy =
        |place: &str| ["temple", "complex", "shrine", "sanctuary"].iter().any(|it| place.ends_with(it));
    let level = |names: &[&str], number: &str| {
        let name = number.parse().ok().and_then(|number: usize| names.get(number - 1));
        name.map_or_else(|| title_of(key), |&name| name.into())
    };
    match key.rsplit_once('-') {
        Some(("common-house", number)) => level(&COMMON, number),
        Some(("elite-house", number)) => level(&ELITE, number),
        Some(("type", number)) => format!("Unknown building {number}"),
        Some((place, god)) if is_holy(place) && god != "upgrade" => {
            format!("{} of {}", title_of(place), title_of(god))
        }
        Some((owner, place)) if OWNERS.contains(&owner) => {
            let owner = title_of(owner);
            if place == "guild" {
                format!("{owner}' guild")
            } else {
                format!("{}'s {place}", owner.trim_end_matches('s'))
            }
        }
        _ => title_of(key),
    }
}

pub fn point(kind: PointKind) -> String {
    match kind {
        PointKind::SeaInvasion => "Invasion by sea".into(),
        _ => title_of(kind.key()),
    }
}

/// "Invasion 2", or "Entry".
pub fn numbered_point(Point { kind, number, .. }: Point) -> String {
    match kind {
        PointKind::Fishing | PointKind::Invasion | PointKind::SeaInvasion => {
            format!("{} {number}", point(kind))
        }
        _ => point(kind),
    }
}

pub fn building(city: &City, building: &Building) -> String {
    of_key(&Catalogue::of(city.origin).key_of(building))
}

pub fn kind(city: &City, kind: BuildingType) -> String {
    of_key(&Catalogue::of(city.origin).key(kind))
}

pub fn item(city: &City, item: Item) -> String {
    of_key(&item.key(city.origin))
}

pub fn cause(city: &City, cause: Cause) -> String {
    match cause {
        Cause::Building(index) => return building(city, &city.buildings[index]),
        Cause::Plaza => "Plaza",
        Cause::Garden => "Garden",
        Cause::EarthquakeCrack => "Earthquake crack",
        Cause::Rubble => "Rubble",
        Cause::Highway => "Highway",
        Cause::Aqueduct => "Aqueduct",
    }
    .into()
}

/// A name as it stands within a sentence.
pub fn lowered(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// "a small casa", "an ordinary cottage".
pub fn one(name: &str) -> String {
    let name = lowered(name);
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// What houses wait for: "pottery", "a barber".
pub fn need(need: Need) -> &'static str {
    match need {
        Need::Courthouse => "a courthouse",
        Need::Gods => "temples",
        Need::Barber => "a barber",
        Need::Dentist => "a dentist",
        Need::Health => "health care",
        Need::Room => "room to grow",
        _ => need.key(),
    }
}

/// As [`need`], for houses that have some of it.
pub fn more_of(lacking: Need) -> &'static str {
    match lacking {
        Need::Water => "clean water",
        Need::Food => "another kind of food",
        Need::Wine => "a second wine",
        Need::Gods => "another god's temple",
        _ => need(lacking),
    }
}

/// What one house needs, with the amount: "4 more desirability", "2 kinds of food".
pub fn lack(game: Game, lack: Requirement) -> String {
    let is_roman = game == Game::Caesar3;
    match (lack.need, lack.wants) {
        (Need::Desirability | Need::Entertainment, _) => {
            format!("{} more {}", lack.shortfall(), lack.need.key())
        }
        (Need::Food | Need::Wine, kinds @ 2..) => format!("{kinds} kinds of {}", lack.need.key()),
        (Need::Gods, gods @ 2..) => format!("temples of {gods} gods"),
        (Need::Gods, _) => "a temple".into(),
        (Need::Water, 2) if is_roman => "fountain water".into(),
        (Need::Water, 2) => "a water carrier".into(),
        (Need::Education, 1) if is_roman => "a school or library".into(),
        (Need::Education, 3) if lack.has == 2 => "an academy".into(),
        (Need::Education, 3) => "a school, a library and an academy".into(),
        (Need::Education, 2) if is_roman => "both a school and a library".into(),
        (Need::Health, 1) if is_roman => "a doctor or hospital".into(),
        (Need::Health, 2) if is_roman => "both a doctor and a hospital".into(),
        (Need::Education | Need::Health, 2) => format!("better {}", need(lack.need)),
        _ => need(lack.need).into(),
    }
}

/// Who walks for the service: "prefect", "priest of Mars".
pub fn walker(service: Service) -> String {
    match service {
        Service::Ceres | Service::Neptune | Service::Mercury | Service::Mars | Service::Venus => {
            return format!("priest of {}", title_of(service.key()));
        }
        Service::Market => "market trader",
        Service::Tax => "tax collector",
        Service::Hospital => "surgeon",
        Service::Baths => "bath worker",
        Service::School => "school child",
        Service::Library => "librarian",
        Service::Academy => "teacher",
        Service::Theater => "actor",
        Service::Amphitheater => "amphitheater performer",
        Service::Colosseum => "colosseum performer",
        Service::Hippodrome => "charioteer",
        Service::Mission => "missionary",
        Service::Prefect | Service::Engineer | Service::Doctor | Service::Barber => service.key(),
    }
    .into()
}
