//! How far the map can be trusted, and what is odd about it.

use super::words;
use crate::document::Diagnostic;
use crate::games::citybuilder::city::{CityFile, Game, Kind, Origin};
use crate::input::Keyed;

pub fn notices(file: &CityFile) -> Vec<String> {
    let (origin, count) = (file.city.origin, file.scenarios.len());
    let files = if file.missions.is_some() { "Augustus's campaigns".into() } else { unchecked_files(origin) };
    let unchecked = (!file.is_checked())
        .then(|| format!("The layout of {files} has not been checked against real files."));
    let several = (count > 1).then(|| format!("This file holds {count} cities."));
    unchecked.into_iter().chain(several).collect()
}

fn unchecked_files(origin: Origin) -> String {
    let (game, kind) = (words::game(origin), origin.kind.key());
    match (origin.game, origin.kind, origin.version) {
        (Game::Emperor, ..) => "Emperor's files".into(),
        (Game::Caesar3, Kind::Adventure, _) => "Caesar 3's campaign file".into(),
        (Game::Zeus, Kind::Scenario | Kind::Adventure, _) | (.., None) => format!("{game} {kind}s"),
        (.., Some(version)) => format!("{game} {kind}s of version {version}"),
    }
}

pub fn diagnostics(file: &CityFile) -> Vec<Diagnostic> {
    let (city, bounds) = (&file.city, file.city.bounds());
    let mut found = Vec::new();
    if file.ends_early {
        found.push(Diagnostic::warning(
            "The file is truncated after the grids of its last city; any further city is lost.",
        ));
    }
    let strays = city.terrain.iter().filter(|&(cell, &bits)| bounds.is_stray(cell, bits));
    let (inside, outside): (Vec<_>, Vec<_>) =
        strays.map(|(cell, _)| cell).partition(|&cell| bounds.contains(cell));
    if let Some(&first) = outside.first() {
        let message = format!(
            "Stray tiles outside the map that are not marked as border: {}. The layer \"Stray tiles\" shows them.",
            outside.len()
        );
        found.push(Diagnostic::note(message).on(first));
    }
    if let Some(&first) = inside.first() {
        let message = format!(
            "Stray tiles inside the map that are marked as border: {}. The layer \"Stray tiles\" shows them.",
            inside.len()
        );
        found.push(Diagnostic::warning(message).on(first));
    }
    found
}
