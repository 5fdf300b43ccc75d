//! What the tests share.

mod breakdowns;
pub mod damage;

use tilescope::document::{Document, Progress, Settings, Value};
use tilescope::error::Result;
use tilescope::game::Cache;
use tilescope::games;
use tilescope::grid::Coord;
use tilescope::input::{Files, Source};

use crate::makers::Made;
pub use breakdowns::assert_adds_up;

/// Opens `source`, with `files` standing in for the disk.
pub fn open_made(files: &[Made], source: &str, settings: &[(&str, &str)]) -> Result<Document> {
    tilescope::game::Machine::ignore_the_real_one();
    let mut mounted = Files::default();
    files.iter().for_each(|(path, bytes)| mounted.mount(path, bytes.clone()));
    let settings = Settings::from_iter(settings.iter().copied());
    games::open_with(&Source::parse(source), &settings, mounted, &Progress::default(), &Cache::default())
}

pub fn open(source: &str, settings: &[(&str, &str)]) -> Result<Document> {
    open_made(&[], source, settings)
}

/// The message of a refusal.
pub fn refusal(opened: Result<Document>) -> String {
    opened.err().expect("the source should be refused").to_string()
}

pub fn fact(document: &Document, id: &str) -> Option<Value> {
    document.facts.iter().find(|fact| fact.id == id).map(|fact| fact.value.clone())
}

/// What a dump prints for the cell at the game's own coordinates.
pub fn key_at(document: &Document, layer: &str, x: i32, y: i32) -> String {
    let data = document.layer(layer).unwrap().data(&Progress::default()).unwrap();
    let cell = document.geometry.cell(Coord { x, y }).unwrap();
    data.values.get(cell).map(|value| data.scale.key(value)).unwrap_or_default()
}

/// One column of a table, as text.
pub fn column(document: &Document, table: &str, column: &str) -> Vec<String> {
    let rows = document.table(table).unwrap().rows(&Progress::default()).unwrap();
    let index = rows.column(column).expect("the column exists");
    rows.rows.iter().map(|row| row.values[index].to_string()).collect()
}

/// Works out every layer, table and finding, and explains cells all over the map.
pub fn exercise(document: &Document) {
    let size = document.geometry.size;
    for layer in &document.layers {
        layer.data(&Progress::default()).unwrap().tally(size);
    }
    for table in &document.tables {
        table.rows(&Progress::default()).unwrap();
    }
    for finding in document.findings(&Progress::default()).unwrap().iter() {
        assert!(finding.cell.is_none_or(|cell| size.rect().contains(cell)), "off the map: {}", finding.text);
    }
    document.places(&Progress::default()).unwrap();
    for cell in size.cells().step_by(size.area() / 40 + 1) {
        assert_adds_up(document, cell);
        document.editables(cell);
    }
}

pub fn write_all(folder: &std::path::Path, files: &[Made]) {
    crate::makers::write_all(folder, files).unwrap();
}

/// Runs the binary with no display: its standard output, or its exit status and standard error.
pub fn tilescope(args: &[&str]) -> Result<String, (i32, String)> {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilescope"));
    command.env("TILESCOPE_SEARCH", "off");
    let done = command.args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    match done.status.code().expect("it was not killed") {
        0 => Ok(String::from_utf8(done.stdout).unwrap()),
        status => Err((status, String::from_utf8(done.stderr).unwrap())),
    }
}
