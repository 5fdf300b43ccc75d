//! definition.csv: the id and colour of each province.
//!
//! It only looks like CSV. Quotes mean nothing in it, and the game's own file has some that never close.

use std::collections::HashMap;
use std::path::Path;

use super::block::{LARGEST_TEXT, whole_number};
use super::remarks::Remarks;
use crate::document::Diagnostic;
use crate::error::Result;
use crate::games::eu4::picture::Rgb;
use crate::games::eu4::world::Definition;
use crate::input::{Files, text};

const BLANKS: [char; 2] = [' ', '\t'];

pub fn read(files: &Files, path: &Path) -> Result<(Vec<Definition>, Vec<Diagnostic>)> {
    let bytes = files.read(path, LARGEST_TEXT)?;
    let text = text::decode(&bytes);
    let (definitions, remarks) = parse(&text, ';', path);
    if !definitions.is_empty() {
        return Ok((definitions, remarks));
    }
    let unquoted = text.replace('"', "");
    let mut attempts = [';', ',', '\t'].into_iter().map(|separator| parse(&unquoted, separator, path));
    let (definitions, mut remarks, warning) = match attempts.find(|(found, _)| !found.is_empty()) {
        Some((definitions, remarks)) => (
            definitions,
            remarks,
            "This file has a spreadsheet's commas, tabs or quotes. Tilescope has read it, but the game needs \
             `id;red;green;blue;name;x` with semicolons and no quotes.",
        ),
        None => (
            definitions,
            remarks,
            "No line has the form `id;red;green;blue;name;x`, so there are no provinces.",
        ),
    };
    remarks.insert(0, Diagnostic::warning(warning).in_file(path));
    Ok((definitions, remarks))
}

fn parse(text: &str, separator: char, path: &Path) -> (Vec<Definition>, Vec<Diagnostic>) {
    let (mut definitions, mut lines_of_ids, mut owners) = (Vec::new(), HashMap::new(), HashMap::new());
    let mut remarks = Remarks::new(path);
    for (text, line) in text::lines(text).zip(1..) {
        let Some((id, colour, label)) = cells(text, separator) else {
            // Titles, comments and blank cells are skipped in silence.
            if leading_number(text.trim_start_matches('"')).is_some() {
                remarks.warn(line, || {
                    "This line is skipped: it needs an id from 1 to 65535 and three numbers up to 255, \
                     with `;` between them."
                        .into()
                });
            }
            continue;
        };
        let first = *lines_of_ids.entry(id).or_insert(line);
        if first != line {
            remarks.warn(line, || {
                format!("Id {id} is already defined on line {first}, so this line is ignored.")
            });
            continue;
        }
        let colour_taken_by = Some(*owners.entry(colour).or_insert(id)).filter(|&owner| owner != id);
        definitions.push(Definition { id, colour, label: label.into(), line, colour_taken_by });
    }
    (definitions, remarks.finish())
}

fn cells(line: &str, separator: char) -> Option<(u16, Rgb, &str)> {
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
