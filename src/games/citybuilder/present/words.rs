//! Names for people.

use crate::games::citybuilder::city::{Builder, CityFile, Kind, Origin, PointKind, Remake};
use crate::games::citybuilder::rules::terrain::Terrain;
use crate::input::{Keyed, title_of};

pub fn game(origin: Origin) -> &'static str {
    match (origin.game, origin.remake) {
        (_, Some(Remake::Augustus)) => "Caesar 3 (Augustus)",
        (_, Some(Remake::Akhenaten)) => "Pharaoh (Akhenaten)",
        (Builder::Caesar3, _) => "Caesar 3",
        (Builder::Pharaoh, _) => "Pharaoh",
        (Builder::Zeus, _) => "Zeus",
        (Builder::Emperor, _) => "Emperor",
    }
}

/// Zeus has a word of its own for it.
pub fn desirability(game: Builder) -> &'static str {
    if game == Builder::Zeus { "Appeal" } else { "Desirability" }
}

pub fn title(file: &CityFile) -> String {
    city(file, file.chosen)
}

/// "Colony 1, 112 × 112", with the map's title if its author gave one.
pub fn city(file: &CityFile, index: usize) -> String {
    let Origin { game, kind, .. } = file.city.origin;
    let role = match (game, kind, index) {
        (Builder::Zeus, Kind::Adventure, 0) => "Parent city".into(),
        (Builder::Zeus, Kind::Adventure, _) => format!("Colony {index}"),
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

pub fn terrain(game: Builder, terrain: Terrain) -> String {
    match (game, terrain) {
        (Builder::Zeus, Terrain::Garden) => "Park".into(),
        (_, Terrain::Outside) => "Unused border".into(),
        _ => title_of(terrain.key()),
    }
}

/// From its key: `small-temple-ceres` is "Small temple of Ceres".
pub fn building(key: &str) -> String {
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
    match key.rsplit_once('-') {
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

pub fn yes_or_no(holds: bool) -> &'static str {
    if holds { "Yes" } else { "No" }
}
