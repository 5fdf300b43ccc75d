//! The city builders, on towns of our own in every format.

mod desirability;
mod formats;
mod refusals;
mod tiles;

use tilescope::document::{Document, Row};
use tilescope::error::Result;
use tilescope::grid::Cell;

use crate::support::{fact, open_made};

/// Under a name that gives nothing away.
fn try_open(bytes: &[u8], settings: &[(&str, &str)]) -> Result<Document> {
    open_made(&[("made/city.bin".into(), bytes.into())], "made/city.bin", settings)
}

fn open(bytes: &[u8]) -> Document {
    try_open(bytes, &[]).unwrap()
}

/// The facts as text, with blanks between and `-` for one that is absent.
fn facts(document: &Document, ids: &str) -> String {
    let text = |id| fact(document, id).map_or("-".into(), |value| value.to_string());
    ids.split(' ').map(text).collect::<Vec<_>>().join(" ")
}

fn rows(document: &Document, x: u32, y: u32, title: &str) -> Vec<Row> {
    let sections = document.explain(Cell::new(x, y)).sections;
    sections.into_iter().find(|section| section.title == title).expect("the section is there").rows
}

/// A section's rows as "label: value".
fn lines(document: &Document, x: u32, y: u32, title: &str) -> Vec<String> {
    rows(document, x, y, title).iter().map(|row| format!("{}: {}", row.label, row.value)).collect()
}
