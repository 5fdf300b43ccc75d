//! Slips of the keyboard: braces, keys, and the words in lists of ids.

use std::collections::HashSet;

use super::kinds::Check;
use super::problem::Problems;
use crate::games::eu4::geography::Level;
use crate::games::eu4::outline::Stated;
use crate::games::eu4::read::brace_fault;
use crate::games::eu4::sources::MapFile::{self, *};
use crate::games::eu4::world::World;
use crate::input::Keyed;

const WITH_BRACES: [MapFile; 8] =
    [DefaultMap, Terrains, Continents, Climate, Areas, Regions, Superregions, Positions];
const WITH_IDS: [MapFile; 5] = [DefaultMap, Terrains, Continents, Climate, Areas];
/// A key that is this few edits from a known one was probably meant to be it.
const MOST_EDITS: usize = 2;

pub fn check(world: &World, found: &mut Problems) {
    for file in WITH_BRACES {
        if let Some(fault) = brace_fault(file, &world.outline(file).text) {
            let what = match fault.is_unclosed {
                true => "the block that opens here is never closed",
                false => "one block too many seems to be closed here",
            };
            found
                .add(Check::Braces, file, format_args!("The braces do not balance: {what}."))
                .line(fault.line);
        }
        typos(world, file, found);
    }
    let defined = world.definitions.accepted.iter().map(|definition| definition.id.into()).collect();
    for file in WITH_IDS {
        ids(world, file, &defined, found);
    }
}

fn known_keys(file: MapFile) -> Vec<&'static str> {
    match file {
        DefaultMap => {
            let naming = MapFile::ALL.iter().filter_map(|file| file.naming_key());
            naming.chain(["tree", "width", "height", "max_provinces", "sea_starts", "lakes"]).collect()
        }
        Terrains => vec!["color", "is_water", "terrain_override"],
        Climate => {
            Level::ALL.iter().flat_map(|level| level.fixed_keys()).copied().chain(["impassable"]).collect()
        }
        Regions => vec!["areas", "monsoon"],
        _ => Vec::new(),
    }
}

fn typos(world: &World, file: MapFile, found: &mut Problems) {
    let known = known_keys(file);
    for key in world.outline(file).keys.iter().filter(|key| !known.contains(&key.text.as_str())) {
        let letters: Vec<char> = key.text.to_lowercase().chars().collect();
        let near = known.iter().filter(|known| known.len().abs_diff(letters.len()) <= MOST_EDITS);
        if let Some((..=MOST_EDITS, meant)) = near.map(|known| (edits(&letters, known), known)).min() {
            let what = format_args!("The key \"{}\" looks like a slip for \"{meant}\".", key.text);
            found.add(Check::KeyTypo, file, what).line(key.line).subject(&key.text);
        }
    }
}

/// How many insertions, deletions and replacements turn one word into the other.
fn edits(from: &[char], to: &str) -> usize {
    let mut row: Vec<usize> = (0..=from.len()).collect();
    for (wanted, done) in to.chars().zip(1..) {
        let mut diagonal = std::mem::replace(&mut row[0], done);
        for (place, &letter) in from.iter().enumerate() {
            let least = (diagonal + usize::from(letter != wanted)).min(row[place].min(row[place + 1]) + 1);
            diagonal = std::mem::replace(&mut row[place + 1], least);
        }
    }
    row[from.len()]
}

fn ids(world: &World, file: MapFile, defined: &HashSet<u32>, found: &mut Problems) {
    let mut reported = HashSet::new();
    for list in &world.outline(file).lists {
        let key = &list.key.text;
        for word in &list.members {
            match word.id() {
                None => {
                    let what =
                        format_args!("\"{:.40}\" in {key:.60} is no province id, and is skipped.", word.text);
                    found.add(Check::BadWord, file, what).line(word.line).subject(&word.text);
                }
                Some(Stated { number, line }) if !defined.contains(&number) && reported.insert(number) => {
                    let skipped = world.definitions.bad_lines.first().map(|line| {
                        format!(
                            " If the skipped line {line} of the definitions is meant for it, mend that first."
                        )
                    });
                    let skipped = skipped.unwrap_or_default();
                    let what =
                        format_args!("Id {number} is listed in {key:.60}, but is not defined.{skipped}");
                    found.add(Check::UndefinedId, file, what).line(line).province(number);
                }
                Some(_) => {}
            }
        }
    }
}
