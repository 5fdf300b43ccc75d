//! Civilization I, through the real loader, on saved games of our own making.

mod files;
mod history;
mod land_value;
mod planner;
mod save;
mod terrain_file;

use tilescope::document::{Document, Row, Section};
use tilescope::grid::Cell;

use crate::makers::civ1::{SavedGame, Terrain, geography};
use crate::support::open_made;

const STEM: &str = "civ/CIVIL0";
const MAP: &str = "civ/CIVIL0.MAP";
const SVE: &str = "civ/CIVIL0.SVE";

/// A shield square. Under seed 0 it has a hut, and its area has one resource, two squares to the east.
const SITE: Cell = Cell::new(20, 20);

fn open_pair(game: &SavedGame, settings: &[(&str, &str)]) -> Document {
    open_made(&game.files(STEM), MAP, settings).unwrap()
}

fn open_map_alone(game: &SavedGame, settings: &[(&str, &str)]) -> Document {
    open_made(&game.files(STEM)[..1], MAP, settings).unwrap()
}

fn all_plains() -> SavedGame {
    SavedGame::new(0, |_| Terrain::Plains)
}

fn generated(world: u32, seed: u16) -> SavedGame {
    let terrain = geography::terrain(world);
    SavedGame::new(seed, |cell| terrain[cell])
}

fn section(document: &Document, cell: Cell, title: &str) -> Section {
    let found = document.explain(cell).sections.into_iter().find(|section| section.title == title);
    found.unwrap_or_else(|| panic!("no section `{title}` at {cell:?}"))
}

fn row<'a>(section: &'a Section, label: &str) -> &'a Row {
    let found = section.rows.iter().find(|row| row.label == label);
    found.unwrap_or_else(|| panic!("no row `{label}` in {section:#?}"))
}

fn says(document: &Document, words: &str) -> bool {
    let messages = document.diagnostics.iter().map(|diagnostic| &diagnostic.message);
    messages.chain(&document.notices).any(|message| message.contains(words))
}
