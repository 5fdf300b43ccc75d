//! What the fuzz targets share: any bytes must give a map that can be used, or an error.

#[path = "../../makers/mod.rs"]
pub mod makers;

use std::sync::OnceLock;

use makers::readers::{Reader, Trial};
use tilescope::document::{Document, Progress, Settings, Stroke};
use tilescope::game::Cache;
use tilescope::games;
use tilescope::input::{Files, Source};

/// Feeds `bytes` to the parser called `name`.
pub fn read(name: &str, bytes: &[u8]) {
    static READER: OnceLock<Reader> = OnceLock::new();
    let reader = READER.get_or_init(|| {
        makers::readers().into_iter().find(|reader| reader.name == name).expect("a reader of this name")
    });
    let Trial { files, source, settings } = (reader.trial)(bytes);
    let mut mounted = Files::default();
    files.into_iter().for_each(|(path, bytes)| mounted.mount(path, bytes));
    let opened = games::open_with(
        &Source::parse(source),
        &Settings::from_iter(settings),
        mounted,
        &Progress::default(),
        &Cache::default(),
    );
    if let Ok(document) = opened {
        if name == "civ4_write" {
            makers::civ4::round_trip::check(&document);
        }
        look_at(
            &document,
            bytes.iter().fold(0, |sum: usize, &byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        );
    }
}

/// One cell and one other part of the map for each input: all of them would starve the parser of runs.
fn look_at(document: &Document, choice: usize) {
    let (size, progress) = (document.geometry.size, &Progress::default());
    let cell = size.cells().nth(choice % size.area()).expect("a map has cells");
    document.explain(cell);
    document.editables(cell);
    let which = choice / 8;
    match choice % 8 {
        0 => drop(document.findings(progress)),
        1 => drop((document.places(progress), document.review(progress))),
        2 => drop(document.output.as_ref().map(|output| output.bytes.run(progress))),
        3 => drop(pick(&document.tools, which).map(|tool| {
            tool.ghost(&Stroke::at(cell, pick(&tool.choices, which / 8).map_or("", |choice| &choice.key)))
        })),
        4 | 5 => drop(pick(&document.tables, which).map(|table| table.rows(progress))),
        _ => drop(
            pick(&document.layers, which).map(|layer| layer.data(progress).map(|data| data.value_at(cell))),
        ),
    }
}

fn pick<T>(items: &[T], choice: usize) -> Option<&T> {
    items.get(choice.checked_rem(items.len())?)
}
