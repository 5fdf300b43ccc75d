//! definition.csv and adjacencies.csv.
//!
//! They only look like CSV. Quotes mean nothing in them, and the game's own has some that never close.

use std::collections::{HashMap, HashSet};

use crate::games::eu4::geography::{Adjacencies, Adjacency};
use crate::games::eu4::outline::{Stated, whole_number};
use crate::games::eu4::picture::Rgb;
use crate::games::eu4::world::{Definition, Definitions};
use crate::input::text;

const BLANKS: [char; 2] = [' ', '\t'];

/// With a warning if the file as a whole is not what the game needs.
pub fn definitions(text: &str) -> (Definitions, Option<&'static str>) {
    let strict = parse_definitions(text, ';');
    if !strict.accepted.is_empty() {
        return (strict, None);
    }
    let unquoted = text.replace('"', "");
    let mut attempts = [';', ',', '\t'].into_iter().map(|separator| parse_definitions(&unquoted, separator));
    match attempts.find(|found| !found.accepted.is_empty()) {
        Some(found) => (
            found,
            Some(
                "This file has a spreadsheet's commas, tabs or quotes. Tilescope has read it, but the game \
                 needs id;red;green;blue;name;x with semicolons and no quotes.",
            ),
        ),
        None => (strict, Some("No line has the form id;red;green;blue;name;x, so there are no provinces.")),
    }
}

fn parse_definitions(text: &str, separator: char) -> Definitions {
    let (mut all, mut ids, mut owners) = (Definitions::default(), HashSet::new(), HashMap::new());
    for (text, line) in text::lines(text).zip(1..) {
        match definition(text, separator) {
            Some((id, ..)) if !ids.insert(id) => all.repeats.push(Stated { number: id.into(), line }),
            Some((id, colour, label)) => {
                let colour_taken_by = Some(*owners.entry(colour).or_insert(id)).filter(|&owner| owner != id);
                all.accepted.push(Definition { id, colour, label: label.into(), line, colour_taken_by });
            }
            None => {
                let is_blank = text.trim_matches([' ', '\t', separator]).is_empty();
                if line > 1 && !is_blank && !text.trim_start_matches(BLANKS).starts_with('#') {
                    all.bad_lines.push(line);
                }
            }
        }
    }
    all
}

fn definition(line: &str, separator: char) -> Option<(u16, Rgb, &str)> {
    let mut cells = line.split(separator);
    let mut number = || leading_number(cells.next()?);
    let id = u16::try_from(number()?).ok().filter(|&id| id > 0)?;
    let colour = Rgb::from_numbers(&[number()?, number()?, number()?])?;
    Some((id, colour, cells.next().unwrap_or_default().trim_matches(BLANKS)))
}

/// What follows the digits is ignored: `33.` is 33.
fn leading_number(cell: &str) -> Option<u32> {
    whole_number(cell.trim_start_matches(BLANKS).split(|letter: char| !letter.is_ascii_digit()).next()?)
}

pub fn adjacencies(text: &str) -> Adjacencies {
    let mut all = Adjacencies::default();
    for (text, line) in text::lines(text).zip(1..).skip(1) {
        let cells: Vec<&str> = text.split(';').take(8).map(|cell| cell.trim_matches(BLANKS)).collect();
        match cells[0] {
            "-1" => return Adjacencies { has_end_line: true, ..all },
            first if first.is_empty() || first.starts_with('#') => {}
            _ => match adjacency(&cells, line) {
                Some(row) => all.rows.push(row),
                None => all.bad_lines.push(line),
            },
        }
    }
    all
}

fn adjacency(cells: &[&str], line: usize) -> Option<Adjacency> {
    let number = |place: usize| whole_number(cells.get(place)?);
    let through = if *cells.get(3)? == "-1" { None } else { Some(number(3)?) };
    let ends = || Some([(number(4)?, number(5)?), (number(6)?, number(7)?)]);
    Some(Adjacency { line, start: number(0)?, end: number(1)?, kind: cells[2].into(), through, ends: ends() })
}
