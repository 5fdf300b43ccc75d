//! The names that the game displays, from its localisation files. They only look like YAML.

use std::collections::HashSet;

use super::stack::Stack;
use super::volume::File;
use crate::document::Diagnostic;
use crate::games::eu4::world::Names;
use crate::input::{MIB, text};

const LOCALISATION: &str = "localisation";
const FOLDERS: [&str; 2] = ["localisation/replace", LOCALISATION];
const SUFFIX: &str = "_l_english.yml";
const LARGEST_FILE: u64 = 32 * MIB;
/// The game's own English text is under a tenth of this.
const MOST_BYTES: usize = 256 << 20;

/// The names of provinces, countries and the `groups`. They are not worth refusing a map for, so faults
/// are warnings.
pub fn read(stack: &Stack, groups: &HashSet<&str>) -> (Names, Vec<Diagnostic>) {
    let (mut names, mut warnings, mut total) = (Names::default(), Vec::new(), 0);
    for file in search_order(stack) {
        if total > MOST_BYTES {
            let message = "Names from here on are not read: the localisation is over the limit of 256 MiB.";
            warnings.push(Diagnostic::warning(message).in_file(file.path));
            break;
        }
        match file.read(LARGEST_FILE) {
            Ok(bytes) => {
                total += bytes.len();
                for (key, name) in text::lines(&text::decode(&bytes)).filter_map(entry) {
                    names.any_read = true;
                    // A country's key is its tag.
                    if key.len() == 3 || key.starts_with("PROV") || groups.contains(key) {
                        names.by_key.entry(key.into()).or_insert_with(|| name.into());
                    }
                }
            }
            Err(error) => {
                let message = format!("Its names are not read: {}.", error.cause());
                warnings.push(Diagnostic::warning(message).in_file(file.path));
            }
        }
    }
    (names, warnings)
}

/// From the winning mod down to the game. A file hides those of the same name below it.
fn search_order<'a>(stack: &Stack<'a>) -> Vec<File<'a>> {
    let (mut order, mut hidden) = (Vec::new(), HashSet::new());
    for (place, package) in stack.visible(LOCALISATION) {
        for folder in FOLDERS.into_iter().filter(|folder| stack.visible(folder).any(|(it, _)| it == place)) {
            order.extend(package.volume.list(&package.root, folder).into_iter().filter(|file| {
                let name = file.path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
                name.ends_with(SUFFIX) && hidden.insert((folder, name))
            }));
        }
    }
    order
}

/// ` PROV2:0 "Name"`, where the name runs to the last quote of the line.
fn entry(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.trim_start_matches([' ', '\t']).split_once(':')?;
    let quoted =
        rest.trim_start_matches(|letter: char| letter.is_ascii_digit()).trim_start_matches([' ', '\t']);
    let is_key = !key.is_empty() && !key.bytes().any(|byte| byte <= b' ' || byte == b'#');
    Some((key, quoted.strip_prefix('"')?.rsplit_once('"')?.0)).filter(|_| is_key)
}
