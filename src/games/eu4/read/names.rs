//! The names that the game displays, from its localisation files. They only look like YAML.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::stack::Stack;
use crate::document::Diagnostic;
use crate::input::{Files, MIB, text};

const FOLDERS: [&str; 2] = ["localisation/replace", "localisation"];
const SUFFIX: &str = "_l_english.yml";
const LARGEST_FILE: u64 = 32 * MIB;
/// The game's own English text is under a tenth of this.
const MOST_BYTES: usize = 256 << 20;

/// The name of each id that has one. Names are not worth refusing a map for, so faults are warnings.
pub fn read(files: &Files, stack: &Stack) -> (HashMap<u16, String>, Vec<Diagnostic>) {
    let (mut names, mut warnings, mut total) = (HashMap::new(), Vec::new(), 0);
    for path in search_order(files, stack) {
        if total > MOST_BYTES {
            let message = "Names from here on are not read: the localisation is over the limit of 256 MiB.";
            warnings.push(Diagnostic::warning(message).in_file(path));
            break;
        }
        match files.read(&path, LARGEST_FILE) {
            Ok(bytes) => {
                total += bytes.len();
                for (id, name) in text::lines(&text::decode(&bytes)).filter_map(province_name) {
                    names.entry(id).or_insert_with(|| name.to_owned());
                }
            }
            Err(error) => {
                warnings.push(
                    Diagnostic::warning(format!("Its names are not read: {}.", error.cause())).in_file(path),
                );
            }
        }
    }
    (names, warnings)
}

/// The mod's files, then those of the base that it does not hide.
fn search_order(files: &Files, stack: &Stack) -> Vec<PathBuf> {
    let english = |root: &Path, folder: &'static str| {
        let paths = files.find(root, folder).map(|folder| files.list(&folder)).unwrap_or_default();
        paths.into_iter().filter_map(move |path| {
            let name = path.file_name()?.to_string_lossy().to_lowercase();
            name.ends_with(SUFFIX).then_some(((folder, name), path))
        })
    };
    let mut order: Vec<_> = FOLDERS.iter().flat_map(|folder| english(&stack.own.root, folder)).collect();
    let hidden: HashSet<_> = order.iter().map(|(name, _)| name.clone()).collect();
    for folder in FOLDERS {
        if let Some(base) = stack.base_for(folder).and(stack.base_for("localisation")) {
            order.extend(english(&base.root, folder).filter(|(name, _)| !hidden.contains(name)));
        }
    }
    order.into_iter().map(|(_, path)| path).collect()
}

/// ` PROV2:0 "Name"`, where the name runs to the last quote of the line.
fn province_name(line: &str) -> Option<(u16, &str)> {
    let (id, rest) = line.trim_start_matches([' ', '\t']).strip_prefix("PROV")?.split_once(':')?;
    let quoted =
        rest.trim_start_matches(|letter: char| letter.is_ascii_digit()).trim_start_matches([' ', '\t']);
    Some((id.parse().ok()?, quoted.strip_prefix('"')?.rsplit_once('"')?.0))
}
