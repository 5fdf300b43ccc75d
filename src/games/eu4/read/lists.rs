//! The text files that group provinces, and the two that only the checker looks into.

use std::collections::BTreeMap;

use super::block::{self, Block};
use super::script::{Lines, Script, Step, Value};
use super::volume::File;
use crate::error::Result;
use crate::games::eu4::outline::{List, Outline, Word, whole_number};
use crate::games::eu4::sources::MapFile;
use crate::input::{MIB, text};

/// The game's own positions.txt has one megabyte.
const LARGEST_POSITIONS: u64 = 32 * MIB;
/// A flag among a superregion's regions.
const CHARTER_FLAG: &str = "restrict_charter";
/// The keys whose blocks lie one level down.
const INNER_KEYS: [&str; 7] =
    ["color", "terrain_override", "areas", "monsoon", "position", "rotation", "height"];
const TERRAIN_SECTIONS: [&str; 3] = ["categories", "terrain", "tree"];

/// Reads any of the text files but default.map and terrain.txt.
pub fn outline(kind: MapFile, file: &File) -> Result<Outline> {
    let interpret: fn(&Block, &mut Outline) = match kind {
        MapFile::Definitions | MapFile::Adjacencies => {
            return Ok(Outline::of_text(text::decode(&file.read(block::LARGEST_TEXT)?).into()));
        }
        MapFile::Positions => return Ok(Outline::of_text(block::text_of(file, LARGEST_POSITIONS)?)),
        MapFile::Regions => |file, outline| {
            for (key, region, line) in file.named_blocks() {
                let areas = region.blocks("areas").flat_map(|list| list.words(None)).map(Word::new);
                outline.lists.push(List { key: Word::new((key, line)), members: areas.collect() });
                outline.keys.extend(region.keys());
            }
        },
        MapFile::Superregions => |file, outline| {
            outline.lists.extend(file.lists());
            outline.lists.iter_mut().for_each(|list| list.members.retain(|word| word.text != CHARTER_FLAG));
        },
        MapFile::Climate => |file, outline| {
            outline.lists.extend(file.lists());
            outline.keys.extend(file.keys());
        },
        _ => |file, outline| outline.lists.extend(file.lists()),
    };
    let outlined = block::outlined(file, |block, outline| {
        interpret(block, outline);
        Ok(())
    });
    Ok(outlined?.1)
}

/// Where positions.txt puts a province's city, with y upwards.
pub struct City {
    pub line: usize,
    pub x: f64,
    pub y: f64,
}

/// No tree is built, as the file has thirty words for each province and two of them matter.
pub fn cities(text: &str) -> BTreeMap<u32, City> {
    let (mut script, mut lines) = (Script::new(text.as_bytes()), Lines::new(text.as_bytes()));
    let mut cities = BTreeMap::new();
    while let Some(step) = script.step() {
        let Step::Entry(key, Value::Block) = step else { continue };
        let key = key.unwrap_or(script.position()..script.position());
        let mut words = Vec::new();
        while let Some((inner, value)) = script.entry() {
            match (inner.map(|inner| &text[inner]), value) {
                (Some("position"), Value::Block) => words = bare_words(&mut script, text),
                (_, Value::Block) => _ = script.skip_block(),
                _ => {}
            }
        }
        let line = lines.at(key.start);
        if let (Some(id), [x, y, ..]) = (whole_number(&text[key]), &words[..])
            && let (Some(x), Some(y)) = (decimal(x), decimal(y))
        {
            cities.insert(id, City { line, x, y });
        }
    }
    cities
}

fn bare_words<'a>(script: &mut Script, text: &'a str) -> Vec<&'a str> {
    let mut words = Vec::new();
    while let Some(entry) = script.entry() {
        match entry {
            (None, Value::Word(word)) if words.len() < 2 => words.push(&text[word]),
            (_, Value::Block) => _ = script.skip_block(),
            _ => {}
        }
    }
    words
}

fn decimal(word: &str) -> Option<f64> {
    word.parse().ok().filter(|_| word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'.')))
}

/// Where a file's braces go wrong.
pub struct BraceFault {
    pub line: usize,
    /// Whether the block that opens there is never closed; otherwise the line closes one too many.
    pub is_unclosed: bool,
}

/// `None` if the braces balance. The end of the file would be a useless answer, so this looks for the
/// first block that lies at another depth than its key belongs at.
pub fn brace_fault(kind: MapFile, text: &str) -> Option<BraceFault> {
    let mut script = Script::new(text.as_bytes());
    let (mut open, mut last_closed, mut first_odd) = (Vec::new(), 0, None);
    let (position, is_unclosed) = loop {
        let step = script.step();
        let here = script.position().saturating_sub(1);
        match step {
            Some(Step::Entry(_, Value::Word(_))) => {}
            Some(Step::Entry(key, Value::Block)) => {
                let key = &text[key.unwrap_or_default()];
                let due = usize::from(INNER_KEYS.contains(&key))
                    + usize::from(kind == MapFile::Terrains && !TERRAIN_SECTIONS.contains(&key));
                first_odd = first_odd.or(match open.last() {
                    Some(&innermost) if open.len() > due => Some((innermost, true)),
                    _ => (open.len() < due).then_some((last_closed, false)),
                });
                open.push(here);
            }
            Some(Step::Close) if open.pop().is_none() => break first_odd.unwrap_or((here, false)),
            Some(Step::Close) => last_closed = here,
            None => break first_odd.unwrap_or((*open.last()?, true)),
        }
    };
    Some(BraceFault { line: Lines::new(text.as_bytes()).at(position), is_unclosed })
}
