//! The city builders, on towns of our own in every format.

mod augustus;
mod desirability;
mod formats;
mod houses;
mod plans;
mod refusals;
mod tiles;
mod walkers;

use tilescope::document::{Document, Progress, Row};
use tilescope::error::Result;
use tilescope::grid::Cell;

use crate::makers::citybuilder::{Packing, Town, caesar3, tabled};
use crate::support::{column, fact, open_made};

/// Under a name that gives nothing away.
fn try_open(bytes: &[u8], settings: &[(&str, &str)]) -> Result<Document> {
    open_made(&[("made/city.bin".into(), bytes.into())], "made/city.bin", settings)
}

fn open(bytes: &[u8]) -> Document {
    try_open(bytes, &[]).unwrap()
}

/// The town as a save of Caesar 3 or Pharaoh, by its shape.
fn saved_with(town: &Town, settings: &[(&str, &str)]) -> Document {
    let bytes = if town.is_square() {
        caesar3::save(town, Packing::LeftRaw)
    } else {
        tabled::pharaoh_save(town, 160)
    };
    try_open(&bytes, settings).unwrap()
}

fn saved(town: &Town) -> Document {
    saved_with(town, &[])
}

/// Each row's values in these columns, with blanks between.
fn table(document: &Document, id: &str, columns: &str) -> Vec<String> {
    let columns: Vec<_> = columns.split(' ').map(|name| column(document, id, name)).collect();
    (0..columns[0].len())
        .map(|row| Vec::from_iter(columns.iter().map(|it| it[row].as_str())).join(" "))
        .collect()
}

fn findings(document: &Document) -> Vec<String> {
    document.findings(&Progress::default()).unwrap().iter().map(|finding| finding.text.clone()).collect()
}

/// The verdict and the reason beside the pointer, in a view.
fn pointing(document: &Document, view: &str, x: u32, y: u32) -> [String; 2] {
    let (view, explanation) = (document.view(view).unwrap(), document.explain(Cell::new(x, y)));
    let lead = explanation.lead(view.answer.as_deref(), |id| view.layers.iter().any(|it| it == id)).unwrap();
    [lead.verdict.clone(), lead.reason.clone()]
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
