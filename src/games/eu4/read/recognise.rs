//! Telling this game's folders and files from those of other Paradox games, which share their names.

use std::path::Path;

use super::place::{DEFAULT_MAP, Place};
use super::stack::REQUIRED;
use super::{block, container};
use crate::game::{Confidence, Probe};
use crate::input::{Entry, Files, has_extension, text};

/// Keys of default.map that only Crusader Kings and Victoria have.
const FOREIGN_KEYS: [&str; 2] = ["sea_zones", "terrain_sheet_heights"];

pub fn recognise(probe: &Probe) -> Option<Confidence> {
    let Probe { path, files, .. } = *probe;
    let named = |name: &str| path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name));
    if container::is_save(&probe.head) {
        return Some(Confidence::Related);
    }
    if probe.entry == Entry::Folder || named(DEFAULT_MAP) {
        return map_folder(files, &Place::of(files, path).ok()?.map);
    }
    if REQUIRED.iter().any(|(_, name)| named(name)) {
        // It opens the map that it is a part of.
        return map_folder(files, &Place::of(files, path).ok()?.map).and(Some(Confidence::Related));
    }
    if !has_extension(path, &["mod"]) || !(named("descriptor.mod") || is_descriptor(&probe.head)) {
        return None;
    }
    let Ok(place) = Place::of(files, path) else { return Some(Confidence::Related) };
    let confidence = map_folder(files, &place.map)?;
    // A scan lists a mod once, under its folder, unless only the descriptor leads there.
    let is_found_anyway = path.parent().is_some_and(|folder| place.root.starts_with(folder))
        || place.root.iter().any(|part| part == "workshop");
    Some(if is_found_anyway { Confidence::Related } else { confidence })
}

fn is_descriptor(head: &[u8]) -> bool {
    let keys = ["name", "path", "archive", "replace_path", "supported_version"];
    text::lines(&text::decode(head))
        .any(|line| line.split_once('=').is_some_and(|(key, _)| keys.contains(&key.trim())))
}

fn map_folder(files: &Files, map: &Path) -> Option<Confidence> {
    let has_file = || REQUIRED.iter().any(|(_, name)| files.find(map, name).is_some());
    let Some(default_map) = files.find(map, DEFAULT_MAP) else {
        return has_file().then_some(Confidence::Likely);
    };
    let judged = block::read(files, &default_map, |file| {
        Ok(match (file.has("max_provinces"), file.has("sea_starts")) {
            _ if FOREIGN_KEYS.iter().any(|key| file.has(key)) => None,
            (true, true) => Some(Confidence::Certain),
            // Hearts of Iron has neither key, and keeps its terrain elsewhere.
            (false, false) => files.find(map, "terrain.txt").map(|_| Confidence::Likely),
            _ => Some(Confidence::Likely),
        })
    });
    // If it cannot be read, opening it says why.
    judged.unwrap_or(Some(Confidence::Likely))
}
