//! Every benchmark: `cargo bench`. They run on maps of our own, and also on real files if
//! `TILESCOPE_CORPUS` names a folder of them, unpacked, with a folder for each game.

#![allow(clippy::unwrap_used)]

#[path = "../makers/mod.rs"]
mod makers;

mod banished;
mod citybuilder;
mod civ1;
mod civ4;
mod eu4;
#[cfg(feature = "gui")]
mod render;
#[cfg(feature = "gui")]
mod window;

use std::path::{Path, PathBuf};
use std::time::Duration;

use criterion::Criterion;
use tilescope::document::{Document, Settings};
use tilescope::input::Source;

fn main() {
    let criterion = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300));
    let mut criterion = criterion.measurement_time(Duration::from_secs(1)).configure_from_args();
    for benches in [civ1::benches, eu4::benches, citybuilder::benches, civ4::benches, banished::benches] {
        benches(&mut criterion);
    }
    #[cfg(feature = "gui")]
    for benches in [render::benches, window::benches] {
        benches(&mut criterion);
    }
    criterion.final_summary();
}

/// The game's folder of real files, if there is one.
fn corpus(game: &str) -> Option<PathBuf> {
    Some(Path::new(&std::env::var_os("TILESCOPE_CORPUS")?).join(game)).filter(|folder| folder.is_dir())
}

fn open(source: impl AsRef<Path>, settings: &[(&str, &str)]) -> Document {
    tilescope::games::open(&Source::parse(source.as_ref()), &Settings::from_iter(settings.iter().copied()))
        .unwrap()
}

/// A folder that holds `files` for as long as it lives.
fn on_disk(files: &[makers::Made]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    makers::write_all(folder.path(), files).unwrap();
    folder
}
