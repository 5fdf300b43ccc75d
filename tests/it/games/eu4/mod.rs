//! Europa Universalis IV, through the real loader, on maps and saves of our own making.

mod atlas;
mod bitmaps;
mod checker;
mod ironman;
mod mods;
mod planner;
mod playsets;
mod text;
mod vote;

use tilescope::document::{Document, Progress};
use tilescope::error::Result;
use tilescope::grid::Cell;

use crate::makers::Made;
use crate::makers::eu4::map::Map;
use crate::makers::eu4::put;
use crate::support::{column, open_made};

const GAME: &str = "game";
const REFINED: &[(&str, &str)] = &[("method", "refined")];
const PUBLISHED: &[(&str, &str)] = &[("method", "published")];

fn open_map(map: &Map, settings: &[(&str, &str)]) -> Document {
    open_made(&map.files(GAME), GAME, settings).unwrap()
}

/// Opens a source and runs the checks.
fn open_reviewed(files: &[Made], source: &str, settings: &[(&str, &str)]) -> Document {
    open_made(files, source, settings).unwrap().reviewed(&Progress::default()).unwrap()
}

/// Opens the map with one file of its map folder replaced.
fn open_with(map: &Map, name: &str, bytes: impl Into<Vec<u8>>) -> Result<Document> {
    let mut files = map.files(GAME);
    put(&mut files, &format!("{GAME}/map/{name}"), bytes);
    open_made(&files, GAME, &[])
}

fn text_of(files: &[Made], name: &str) -> String {
    String::from_utf8(files.iter().find(|(path, _)| path.ends_with(name)).unwrap().1.clone()).unwrap()
}

/// Each row of a table, as these columns with spaces between.
fn rows(document: &Document, table: &str, columns: &[&str]) -> Vec<String> {
    let columns: Vec<_> = columns.iter().map(|id| column(document, table, id)).collect();
    let row =
        |index: usize| columns.iter().map(|column| column[index].as_str()).collect::<Vec<_>>().join(" ");
    (0..columns[0].len()).map(row).collect()
}

fn terrains(document: &Document) -> Vec<String> {
    column(document, "provinces", "terrain")
}

/// The explanation, a line for each title, row and note.
fn explained(document: &Document, cell: Cell) -> String {
    let explanation = document.explain(cell);
    let mut lines = vec![explanation.headline];
    for section in explanation.sections {
        lines.push(section.title);
        lines.extend(section.rows.iter().map(|row| format!("{}|{}|{}", row.label, row.detail, row.value)));
        lines.extend(section.notes);
    }
    lines.join("\n")
}

/// The checker's problems, a line each.
fn problems(document: &Document) -> String {
    let review = document.review(&Progress::default()).unwrap();
    review.diagnostics.iter().map(|problem| format!("{problem}\n")).collect()
}

/// The diagnostics and notices, a line each.
fn remarks(document: &Document) -> String {
    let diagnostics = document.diagnostics.iter().map(ToString::to_string);
    diagnostics.chain(document.notices.iter().cloned()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_has(text: &str, wanted: &[&str]) {
    for wanted in wanted {
        assert!(text.contains(wanted), "`{wanted}` is not in:\n{text}");
    }
}
