//! From files to a [`World`].

mod catalogue;
mod draft;
mod save;
mod stock;
mod worldbuilder;
mod xml;

use std::path::{Path, PathBuf};

use super::world::{Header, Start, World};
use crate::document::Diagnostic;
use crate::error::Result;
use crate::game::Confidence;
use crate::input::{Files, Keyed, has_extension};
use catalogue::Catalogue;

pub struct Loaded {
    pub world: World,
    pub warnings: Vec<Diagnostic>,
    /// The XML files that the rules came from.
    pub rule_files: Vec<PathBuf>,
}

pub fn recognise(path: &Path, head: &[u8]) -> Option<Confidence> {
    let Some(version) = save::version(head) else { return worldbuilder::recognise(head) };
    // One small number is a weak sign, which another game's file could show too.
    let is_named = has_extension(path, &["civbeyondswordsave", "civwarlordssave", "civ4savedgame"]);
    match (save::has_header(head), is_named) {
        (false, false) => None,
        _ if version < save::FIRST_VERSION => Some(Confidence::Related),
        (true, _) => Some(Confidence::Certain),
        (false, true) => Some(Confidence::Likely),
    }
}

/// The map at `path`, under the stock rules or those found in `rules_folder`.
pub fn world(files: &Files, path: &Path, rules_folder: Option<&Path>) -> Result<Loaded> {
    let (mut warnings, mut rule_files) = (Vec::new(), Vec::new());
    let mut catalogue = |header: &Header| {
        let mut rules = stock::rules()?;
        if let Some(folder) = rules_folder {
            rule_files = xml::replace_rules(&mut rules, files, folder, path, header.mod_name())?;
        }
        Result::<_>::Ok(Catalogue::new(rules))
    };
    let mut world = if save::version(&files.head(path, 64)?).is_some() {
        save::read(&files.read(path, save::LARGEST_FILE)?, &mut catalogue)?
    } else {
        worldbuilder::read(&files.read(path, worldbuilder::LARGEST_FILE)?, &mut catalogue, &mut warnings)?
    };
    tell_apart(&mut world.starts);
    let warnings = warnings.into_iter().map(|warning| warning.in_file(path)).collect();
    Ok(Loaded { world, warnings, rule_files })
}

/// Several players can have the same civilization.
fn tell_apart(starts: &mut [Start]) {
    let names: Vec<String> = starts.iter().map(|start| start.name.clone()).collect();
    for start in starts.iter_mut().filter(|start| !start.name.is_empty()) {
        if names.iter().filter(|&name| *name == start.name).count() > 1 {
            start.name += &format!(" ({})", start.player);
        }
    }
}

/// `FEATURE_FLOOD_PLAINS` as `flood-plains`; nothing for `NONE`.
fn key_of(name: &str) -> Option<String> {
    let name = name.trim();
    if name.is_empty() || name.eq_ignore_ascii_case("NONE") {
        return None;
    }
    Some(plain(name.split_once('_').map_or(name, |(_, rest)| rest)).to_lowercase().replace('_', "-"))
}

/// Text from a file, made safe and short enough to show.
fn plain(text: &str) -> String {
    const LONGEST: usize = 120;
    crate::input::text::printable(&text.trim().chars().take(LONGEST).collect::<String>()).into_owned()
}

/// A name for people, unless it only points into the game's translations.
fn untranslated(text: &str) -> Option<String> {
    Some(plain(text)).filter(|text| !text.is_empty() && !text.starts_with("TXT_KEY_"))
}

/// The value that a file's number stands for.
fn numbered<K: Keyed>(number: i32) -> Option<K> {
    K::ALL.get(usize::try_from(number).ok()?).copied()
}
