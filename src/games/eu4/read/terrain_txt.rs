//! terrain.txt.

use std::collections::HashMap;

use super::block::{self, Block};
use super::volume::File;
use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::games::eu4::outline::{List, Outline, Word};
use crate::games::eu4::picture::Rgb;
use crate::games::eu4::terrain::{Category, Meanings, Override, Terrain, Terrains};

/// The most in a real mod is 510.
const MOST_CATEGORIES: usize = 10_000;

/// With a warning if it lists indices that no palette has.
pub fn read(file: &File) -> Result<((Terrains, Option<Diagnostic>), Outline)> {
    block::outlined(file, |block, outline| {
        let entries = ["terrain", "tree"].into_iter().flat_map(|key| block.blocks(key));
        let mut indices = entries.flat_map(Block::named_blocks).flat_map(|(_, entry, _)| entry.list("color"));
        let warning = indices.find(|index| index.number > 255).map(|index| {
            let message = format!("Index {} is skipped: a palette ends at 255.", index.number);
            Diagnostic::warning(message).in_file(&file.path).on_line(index.line)
        });
        Ok((interpret(block, outline)?, warning))
    })
}

fn interpret(file: &Block, outline: &mut Outline) -> Result<Terrains> {
    let ((categories, overrides, unknown), none) = (Default::default(), [None; 256]);
    let mut terrains =
        Terrains { categories, overrides, ground: none, earlier_ground: none, trees: none, unknown };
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
        let members = body.blocks("terrain_override").flat_map(|list| list.words(None)).map(Word::new);
        let list = List { key: Word::new((name, line)), members: members.collect() };
        for id in list.ids() {
            terrains.overrides.entry(id.number).or_default().push(Override { terrain, line: id.line });
        }
        outline.lists.push(list);
        outline.keys.extend(body.keys());
    }
    if by_name.is_empty() {
        return Err(Error::invalid("there is no `categories` block with a terrain in it")
            .hint("Check the file's spelling and braces: keys are in lower case."));
    }
    let ground = entries(file, ("terrain", "type"), &by_name, &mut terrains.unknown);
    terrains.ground = meanings(ground.iter());
    terrains.earlier_ground = meanings(ground.iter().rev());
    terrains.trees = meanings(entries(file, ("tree", "terrain"), &by_name, &mut terrains.unknown).iter());
    // Index 0 is "no tree", whatever the file says.
    terrains.trees[0] = None;
    Ok(terrains)
}

fn describe(category: &mut Category, body: &Block) {
    if let Some(colour) = body.blocks("color").last() {
        category.colour = Rgb::from_numbers(&colour.numbers().map(|part| part.number).collect::<Vec<_>>());
    }
    category.is_water = body.text("is_water").map_or(category.is_water, |word| word == "yes");
    category.is_wooded =
        body.text("type").map_or(category.is_wooded, |word| word == "forest" || word == "jungle");
    for (key, effect) in [
        ("movement_cost", &mut category.movement_cost),
        ("defence", &mut category.defence),
        ("local_development_cost", &mut category.development_cost),
        ("supply_limit", &mut category.supply_limit),
    ] {
        *effect = body.text(key).and_then(|word| word.parse().ok()).or(*effect);
    }
}

/// Each index of the `section` whose entries name their category by `key`, in the file's order.
fn entries(
    file: &Block,
    (section, key): (&str, &str),
    by_name: &HashMap<&str, Terrain>,
    unknown: &mut Vec<Word>,
) -> Vec<(u8, Terrain)> {
    let mut entries = Vec::new();
    for (_, entry, _) in file.blocks(section).flat_map(Block::named_blocks) {
        let Some(category) = entry.word(key) else { continue };
        let Some(&terrain) = by_name.get(category.text.as_str()) else {
            unknown.push(category);
            continue;
        };
        let indices = entry.list("color").into_iter().filter_map(|index| u8::try_from(index.number).ok());
        entries.extend(indices.map(|index| (index, terrain)));
    }
    entries
}

/// The last entry of an index counts.
fn meanings<'a>(entries: impl Iterator<Item = &'a (u8, Terrain)>) -> Meanings {
    let mut meanings = [None; 256];
    entries.for_each(|&(index, terrain)| meanings[usize::from(index)] = Some(terrain));
    meanings
}
