//! What the fuzz targets share: any bytes must give a map that can be used, or an error.

#[path = "../../makers/mod.rs"]
pub mod makers;

use std::sync::OnceLock;

use makers::readers::{Reader, Trial};
use tilescope::document::{Document, Progress, Settings};
use tilescope::game::{Cache};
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
        look_at(
            &document,
            bytes.iter().fold(0, |sum: usize, &byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        );
    }
}

/// One layer, one table and one cell for each input: all of them would starve the parser of runs.
fn look_at(document: &Document, choice: usize) {
    let size = document.geometry.size;
    let cell = size.cells().nth(choice % size.area()).expect("a map has cells");
    document.explain(cell);
    document.editables(cell);
    if let Ok(data) = document.layers[choice % document.layers.len()].data(&Progress::default()) {
        data.value_at(cell);
    }
    if let Some(table) = choice.checked_rem(document.tables.len()).map(|index| &document.tables[index]) {
        table.rows(&Progress::default()).ok();
    }
}
