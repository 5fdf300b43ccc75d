//! Telling this game's folders and files from those of other Paradox games, which share their names.

use std::path::Path;

use super::package::{DESCRIPTOR, Package, parent};
use super::search::USER_FOLDER;
use super::{block, playset, save};
use crate::game::{Confidence, Probe};
use crate::games::eu4::sources::MapFile;
use crate::input::{Entry, Keyed, has_extension, text};

/// Keys of default.map that only Crusader Kings and Victoria have.
const FOREIGN_KEYS: [&str; 2] = ["sea_zones", "terrain_sheet_heights"];

pub fn recognise(probe: &Probe) -> Option<Confidence> {
    let Probe { path, files, .. } = *probe;
    let named = |name: &str| path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name));
    let is_folder = probe.entry == Entry::Folder;
    let around = || judge(&Package::around(files, path, is_folder).ok()?);
    if save::is_save(&probe.head) {
        return Some(Confidence::Certain);
    }
    if let Some(list) = playset::list_at(files, path) {
        // A scan must enter the user folder, for its saves and mods.
        let confidence = if is_folder { Confidence::Related } else { Confidence::Likely };
        return (!is_of_another_game(&parent(&list))).then_some(confidence);
    }
    if is_folder || named(MapFile::DefaultMap.key()) {
        return around();
    }
    if MapFile::ALL.iter().any(|file| named(file.key())) {
        // It opens the map that it is a part of.
        return around().and(Some(Confidence::Related));
    }
    if has_extension(path, &["eu4"]) {
        return Some(Confidence::Related);
    }
    let is_zip = has_extension(path, &["zip"]) && probe.head.starts_with(b"PK");
    if !(is_zip || has_extension(path, &["mod"]) && (named(DESCRIPTOR) || is_descriptor(&probe.head))) {
        return None;
    }
    // If it cannot be read, opening it says why.
    let Ok(package) = Package::of(files, path, None) else { return Some(Confidence::Related) };
    if !is_zip && !has_map_file(&package) {
        return Some(Confidence::Related);
    }
    let confidence = judge(&package)?;
    // A scan lists a mod once, under its folder or archive, unless only the descriptor leads there.
    let is_found_anyway = path.parent().is_some_and(|folder| package.root.starts_with(folder))
        || package.root.iter().any(|part| part == "workshop");
    Some(if is_found_anyway && !is_zip { Confidence::Related } else { confidence })
}

/// A save's country and date, or a mod's name: the Workshop keeps them under numbers.
pub fn describe(probe: &Probe) -> Option<String> {
    if save::is_save(&probe.head) {
        let save = save::read_header(probe.files, probe.path).ok()?;
        let ironman = save.is_ironman.then(|| "ironman".to_owned());
        let parts = [save.player_name.or(save.player), save.date, ironman];
        return Some(Vec::from_iter(parts.into_iter().flatten()).join(", ")).filter(|text| !text.is_empty());
    }
    if playset::list_at(probe.files, probe.path).is_some() {
        return Some("The mods that are switched on".into());
    }
    let package = Package::of(probe.files, probe.path, None).ok()?;
    package.title().map(str::to_owned).or_else(|| Some(format!("Version {}", package.game_version()?)))
}

/// Every Paradox game keeps a playset in its own user folder.
fn is_of_another_game(folder: &Path) -> bool {
    let ours = Path::new(USER_FOLDER);
    let name = |path: &Path| path.file_name().map(|name| name.to_ascii_lowercase());
    name(&parent(folder)) == name(&parent(ours)) && name(folder) != name(ours)
}

fn is_descriptor(head: &[u8]) -> bool {
    let keys = ["name", "path", "archive", "replace_path", "supported_version"];
    text::lines(&text::decode_unicode(head))
        .any(|line| line.split_once('=').is_some_and(|(key, _)| keys.contains(&key.trim())))
}

fn has_map_file(package: &Package) -> bool {
    MapFile::ALL.iter().any(|file| package.map_file(file.key()).is_some())
}

fn judge(package: &Package) -> Option<Confidence> {
    let Some(default_map) = package.map_file(MapFile::DefaultMap.key()) else {
        return has_map_file(package).then_some(Confidence::Likely);
    };
    let judged = block::read(&default_map, |file| {
        Ok(match (file.has("max_provinces"), file.has("sea_starts")) {
            _ if FOREIGN_KEYS.iter().any(|key| file.has(key)) => None,
            (true, true) => Some(Confidence::Certain),
            // Hearts of Iron has neither key, and keeps its terrain elsewhere.
            (false, false) => package.map_file(MapFile::Terrains.key()).map(|_| Confidence::Likely),
            _ => Some(Confidence::Likely),
        })
    });
    judged.unwrap_or(Some(Confidence::Likely))
}
