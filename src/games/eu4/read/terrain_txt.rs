//! terrain.txt.

use std::collections::HashMap;
use std::path::Path;

use super::block::{self, Block, whole_number};
use super::remarks::Remarks;
use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::games::eu4::picture::Rgb;
use crate::games::eu4::terrain::{Category, Meanings, Override, Terrain, Terrains};
use crate::input::Files;

/// The most in a real mod is 510.
const MOST_CATEGORIES: usize = 10_000;

pub fn read(files: &Files, path: &Path) -> Result<(Terrains, Vec<Diagnostic>)> {
    let mut remarks = Remarks::new(path);
    let terrains = block::read(files, path, |file| interpret(file, &mut remarks))?;
    Ok((terrains, remarks.finish()))
}

fn interpret(file: &Block, remarks: &mut Remarks) -> Result<Terrains> {
    let (categories, overrides) = Default::default();
    let mut terrains = Terrains { categories, overrides, ground: [None; 256], trees: [None; 256] };
    let mut by_name = HashMap::new();
    for (name, body, line) in file.blocks("categories").flat_map(Block::named_blocks) {
        // A category defined twice is one, with both contents.
        let terrain = *by_name.entry(name).or_insert_with(|| {
            let key = name.to_lowercase();
            terrains.categories.push(Category { name: name.into(), key, line, ..Category::default() });
            Terrain(terrains.categories.len() as u16 - 1)
        });
        if by_name.len() > MOST_CATEGORIES {
            return Err(Error::too_large(format!("line {line}: the limit is {MOST_CATEGORIES} categories")));
        }
        describe(&mut terrains.categories[usize::from(terrain.0)], body);
        for (word, line) in body.blocks("terrain_override").flat_map(|list| list.words(None)) {
            match whole_number(word) {
                Some(id) => terrains.overrides.entry(id).or_default().push(Override { terrain, line }),
                None => remarks.warn(line, || format!("`{word:.40}` is not a province id, and is skipped.")),
            }
        }
    }
    if by_name.is_empty() {
        return Err(Error::invalid("there is no `categories` block with a terrain in it")
            .hint("Check the file's spelling and braces: keys are in lower case."));
    }
    terrains.ground = meanings(file, ("terrain", "type"), &by_name, remarks);
    terrains.trees = meanings(file, ("tree", "terrain"), &by_name, remarks);
    // Index 0 is "no tree", whatever the file says.
    terrains.trees[0] = None;
    Ok(terrains)
}

fn describe(category: &mut Category, body: &Block) {
    if let Some(colour) = body.blocks("color").last() {
        category.colour = Rgb::from_numbers(&colour.numbers().map(|part| part.number).collect::<Vec<_>>());
    }
    category.is_water = body.text("is_water").map_or(category.is_water, |word| word == "yes");
    for (key, effect) in [
        ("movement_cost", &mut category.movement_cost),
        ("defence", &mut category.defence),
        ("local_development_cost", &mut category.development_cost),
        ("supply_limit", &mut category.supply_limit),
    ] {
        *effect = body.text(key).and_then(|word| word.parse().ok()).or(*effect);
    }
}

/// Reads the `section` whose entries name their category by `key`. An index listed twice takes the later.
fn meanings(
    file: &Block,
    (section, key): (&str, &str),
    by_name: &HashMap<&str, Terrain>,
    remarks: &mut Remarks,
) -> Meanings {
    let mut meanings = [None; 256];
    for (name, entry, line) in file.blocks(section).flat_map(Block::named_blocks) {
        let category = entry.text(key).unwrap_or_default();
        let Some(&terrain) = by_name.get(category.as_str()) else {
            remarks.warn(line, || format!("`{name:.40}` is skipped: there is no category `{category:.40}`."));
            continue;
        };
        for index in entry.list("color") {
            match meanings.get_mut(index.number as usize) {
                Some(meaning) => *meaning = Some(terrain),
                None => remarks.warn(index.line, || {
                    format!("Index {} is skipped: a palette ends at 255.", index.number)
                }),
            }
        }
    }
    meanings
}
