//! Which copy of each XML file counts.

use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};

use super::Table;
use crate::error::{Error, Result};
use crate::input::{Files, Keyed};

const DEEPEST: usize = 12;
const MOST_PATHS: usize = 100_000;
const EXPANSION: &str = "Beyond the Sword";
const XML: &str = "Assets/XML";

pub fn tables(
    files: &Files,
    folder: &Path,
    map: &Path,
    mod_name: Option<&str>,
) -> Result<BTreeMap<Table, PathBuf>> {
    const HINT: &str = "Give `rules` a mod's folder, or the folder in which the game is installed.";
    files.entry(folder)?;
    if !files.is_folder(folder) {
        return Err(Error::invalid("this is not a folder").in_file(folder).hint(HINT));
    }
    let names: Vec<(Table, String)> = Table::ALL.iter().map(|&table| (table, table.file_name())).collect();
    let (mut found, mut seen) = (BTreeMap::new(), 0);
    for root in roots(files, folder, map, mod_name) {
        // Nearer copies come first, since deeper ones are mostly backups.
        let mut waiting = VecDeque::from([(root, 0)]);
        while let Some((parent, depth)) = waiting.pop_front() {
            for path in files.list(&parent) {
                seen += 1;
                if seen > MOST_PATHS {
                    let cause = format!("the folder holds more than the limit of {MOST_PATHS} files");
                    return Err(Error::too_large(cause).in_file(folder).hint(HINT));
                }
                if let Some(&(table, _)) = names.iter().find(|(_, name)| is_named(&path, name)) {
                    found.entry(table).or_insert(path);
                } else if depth < DEEPEST && !is_named(&path, "Modules") && files.is_folder(&path) {
                    waiting.push_back((path, depth + 1));
                }
            }
        }
    }
    if found.is_empty() {
        let cause = format!("the folder holds no rules, such as {}", Table::Terrains.file_name());
        return Err(Error::invalid(cause).in_file(folder).hint(HINT));
    }
    Ok(found)
}

fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

/// The folders to search, in the order in which the game looks.
fn roots(files: &Files, folder: &Path, map: &Path, mod_name: Option<&str>) -> Vec<PathBuf> {
    let installation = folder.parent().filter(|_| is_named(folder, EXPANSION)).unwrap_or(folder);
    let Some(expansion) = files.find(installation, EXPANSION).filter(|it| files.find(it, XML).is_some())
    else {
        return vec![files.find(folder, XML).unwrap_or_else(|| folder.to_owned())];
    };
    // The player's own folder, which holds the saves, can hold mods and changed assets too.
    let own = map.ancestors().find(|above| is_named(above, EXPANSION));
    let homes = || own.into_iter().chain([expansion.as_path()]);
    let of_mod =
        mod_name.into_iter().flat_map(|name| homes().map(move |home| (home, format!("Mods/{name}/{XML}"))));
    let custom = homes().chain([installation]).map(|home| (home, "CustomAssets/XML".to_owned()));
    let shipped = [EXPANSION, "Warlords", ""].map(|part| (installation, format!("{part}/{XML}")));
    let all = of_mod.chain(custom).chain(shipped);
    all.filter_map(|(home, path)| files.find(home, path.trim_start_matches('/'))).collect()
}
