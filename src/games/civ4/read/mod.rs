//! From files to a [`World`].

mod catalogue;
mod draft;
mod save;
mod stock;
pub mod worldbuilder;
mod xml;

use std::path::{Path, PathBuf};

use super::play::Seat;
use super::shape::Shape;
use super::world::{Header, World};
use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::game::Confidence;
use crate::input::{Files, Keyed, has_extension, text};
use catalogue::Catalogue;
pub use save::describe;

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
    let world = if save::version(&files.head(path, 64)?).is_some() {
        save::read(&files.read(path, save::LARGEST_FILE)?, &mut catalogue, &mut warnings)?
    } else {
        worldbuilder::read(files.read(path, worldbuilder::LARGEST_FILE)?, &mut catalogue, &mut warnings)?
    };
    let warnings = warnings.into_iter().map(|warning| warning.in_file(path)).collect();
    Ok(Loaded { world, warnings, rule_files })
}

/// Several players can have the same civilization.
fn tell_apart(seats: &mut [Seat]) {
    let names: Vec<String> = seats.iter().map(|seat| seat.name.clone()).collect();
    for seat in seats.iter_mut().filter(|seat| !seat.name.is_empty()) {
        if names.iter().filter(|&name| *name == seat.name).count() > 1 {
            seat.name += &format!(" ({})", seat.player);
        }
    }
}

fn too_many_plots(shape: &Shape) -> Error {
    let (width, height, most) = (shape.width, shape.height, Shape::MOST_PLOTS);
    Error::too_large(format!("a map of {width} by {height} has more than the limit of {most} plots"))
        .hint("No real map is that large: check the file.")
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
    text::printable(&text.trim().chars().take(LONGEST).collect::<String>()).into_owned()
}

/// What a player typed, made safe to show.
fn typed(text: &str) -> String {
    const LONGEST: usize = 1024;
    text::printable(&text.chars().take(LONGEST).collect::<String>()).into_owned()
}

/// `TXT_KEY_CITY_NAME_NEW_YORK` as "New York".
fn city_name(text: &str) -> String {
    match text.strip_prefix("TXT_KEY_CITY_NAME_").or(text.strip_prefix("TXT_KEY_")) {
        Some(key) => {
            typed(&key.to_lowercase().split(['_', ' ']).map(capital_first).collect::<Vec<_>>().join(" "))
        }
        None => typed(text),
    }
}

fn capital_first(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A name for people, unless it only points into the game's translations.
fn untranslated(text: &str) -> Option<String> {
    Some(plain(text)).filter(|text| !text.is_empty() && !text.starts_with("TXT_KEY_"))
}

/// The value that a file's number stands for.
fn numbered<K: Keyed>(number: i32) -> Option<K> {
    K::ALL.get(usize::try_from(number).ok()?).copied()
}
