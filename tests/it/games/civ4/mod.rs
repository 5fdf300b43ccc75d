//! Civilization IV, through the real loader, on maps of our own making.

mod balance;
mod dotmap;
mod guarantees;
mod odds;
mod play;
mod rules;
mod save;
mod steps;
mod what_if;
mod worldbuilder;
mod write;

use tilescope::document::{Document, Effect, Ghost, Plan, Progress, Stroke};
use tilescope::error::Result;
use tilescope::grid::Coord;

use crate::makers::civ4::map::{At, Map};
use crate::support::{column, open_made};

const SCENARIO: &str = "civ/map.CivBeyondSwordWBSave";
const START: At = (10, 10);

fn open_bytes(bytes: impl Into<Vec<u8>>, settings: &[(&str, &str)]) -> Result<Document> {
    open_made(&[(SCENARIO.into(), bytes.into())], SCENARIO, settings)
}

fn open_save(bytes: Vec<u8>, settings: &[(&str, &str)]) -> Result<Document> {
    const SAVE: &str = "civ/game.CivBeyondSwordSave";
    open_made(&[(SAVE.into(), bytes)], SAVE, settings)
}

fn open_map(map: &Map, settings: &[(&str, &str)]) -> Document {
    open_bytes(map.worldbuilder(), settings).unwrap()
}

/// Flat land of one terrain, with one start on the equator.
fn lone_start(terrain: &'static str) -> Map {
    let mut map = Map::filled(20, 20, terrain);
    map.add_player(START);
    map
}

/// These columns of a table, a row to a string.
fn rows(document: &Document, table: &str, columns: &[&str]) -> Vec<String> {
    let columns: Vec<_> = columns.iter().map(|id| column(document, table, id)).collect();
    let row =
        |index: usize| columns.iter().map(|column| column[index].as_str()).collect::<Vec<_>>().join(" ");
    (0..columns[0].len()).map(row).collect()
}

/// A plot's explanation, a row to a line.
fn explained(document: &Document, (x, y): At) -> String {
    let explanation = document.explain(document.geometry.cell(Coord { x, y }).unwrap());
    let rows = explanation.sections.iter().flat_map(|section| &section.rows);
    let lines = rows.map(|row| [&row.label, &row.detail, &row.value].map(String::as_str).join(" "));
    lines.fold(explanation.headline.clone(), |text, line| {
        text + "\n" + &line.split_whitespace().collect::<Vec<_>>().join(" ")
    })
}

fn findings(document: &Document) -> String {
    document
        .findings(&Progress::default())
        .unwrap()
        .iter()
        .map(|finding| finding.text.clone() + "\n")
        .collect()
}

fn ghost(document: &Document, tool: &str, plots: &[At], choice: &str) -> Ghost {
    let cells = plots.iter().map(|&(x, y)| document.geometry.cell(Coord { x, y }).unwrap()).collect();
    document.tool(tool).unwrap().ghost(&Stroke { cells, choice: choice.into(), ..Stroke::default() })
}

/// What letting go adds to the plan.
fn planned(ghost: Ghost) -> String {
    planned_by("", &ghost.effect.unwrap())
}

fn planned_by(plan: &str, effect: &Effect) -> String {
    let Effect::Plan(change) = effect else { panic!("{effect:?} is no change to the plan") };
    plan.parse::<Plan>().unwrap().changed(change).to_string()
}

/// The notices and the diagnostics.
fn caveats(document: &Document) -> String {
    let messages = document.diagnostics.iter().map(ToString::to_string);
    messages.chain(document.notices.clone()).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no `{wanted}` in:\n{text}");
}
