//! Banished, through the real loader: towns of our own making, and maps of a terrain type that is quick to make.
//! The game's own check values are tested beside the generator.

mod bad_saves;
mod fit;
mod generated;
mod save;
mod search;
mod site;
mod terrain_file;

use tilescope::document::{Document, Progress};
use tilescope::error::Result;
use tilescope::grid::Cell;

use crate::makers::banished::SavedTown;
use crate::makers::banished::terrain::tiny_terrain;
use crate::support::{fact, open_made};

const SAVE: &str = "saves/Save0.sav";
const TERRAIN: &str = "mod/Tiny.rsc";

fn open_save(bytes: Vec<u8>) -> Result<Document> {
    open_made(&[(SAVE.into(), bytes)], SAVE, &[])
}

fn open_town(town: &SavedTown) -> Document {
    open_save(town.file()).unwrap()
}

fn generate(terrain: Vec<u8>, address: &str, stage: &str) -> Result<Document> {
    let settings = [("terrain-file", TERRAIN), ("stage", stage)];
    open_made(&[(TERRAIN.into(), terrain)], &format!("banished:{address}"), &settings)
}

fn tiny(seed: u32, stage: &str) -> Document {
    generate(tiny_terrain(), &format!("seed={seed},size=0"), stage).unwrap()
}

fn text_of(document: &Document, id: &str) -> String {
    fact(document, id).unwrap_or_else(|| panic!("no fact `{id}`")).to_string()
}

/// The verdict and the reason of the section with this title.
fn verdict(document: &Document, cell: Cell, title: &str) -> String {
    let section = document.explain(cell).sections.into_iter().find(|section| section.title == title).unwrap();
    format!("{}: {}", section.verdict, section.reason)
}

fn findings(document: &Document) -> Vec<String> {
    document.findings(&Progress::default()).unwrap().iter().map(|finding| finding.text.clone()).collect()
}

/// A section's rows as "label: value", and then its notes.
fn lines(document: &Document, cell: Cell, title: &str) -> Vec<String> {
    let section = document.explain(cell).sections.into_iter().find(|section| section.title == title);
    let section = section.unwrap_or_else(|| panic!("no section `{title}` at {cell:?}"));
    section.rows.iter().map(|row| format!("{}: {}", row.label, row.value)).chain(section.notes).collect()
}
