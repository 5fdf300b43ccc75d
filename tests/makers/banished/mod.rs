//! Banished: terrain files with quick maps, and a writer of saves.

pub mod container;
mod hamlet;
mod saved_town;
pub mod stream;
pub mod terrain;
mod things;

// Each user of the makers takes only some of these.
#[allow(unused_imports)]
pub use self::{
    hamlet::{hamlet, wooded_hamlet},
    saved_town::{SavedTown, kind},
    things::Part,
};

use super::Made;
use super::readers::{Reader, Trial};

const SAVE: &str = "made/Save0.sav";

/// The demo is a generator address.
pub fn demo_files() -> Vec<Made> {
    Vec::new()
}

pub fn readers() -> Vec<Reader> {
    let terrain = Reader {
        name: "banished_terrain",
        samples: || {
            vec![terrain::terrain_file(&[&[("_mapSize", 32), ("_erosion", 500), ("_streamCount", 1)]])]
        },
        trial: |bytes| Trial {
            files: vec![("made/Tiny.rsc".into(), bytes.to_vec())],
            source: "banished:seed=1,size=0".into(),
            settings: vec![("terrain-file", "made/Tiny.rsc")],
        },
    };
    // The early container has no checksum to turn damage away.
    let packed = Reader {
        name: "banished_container",
        samples: || vec![early_hamlet().file(), hamlet(16).file()],
        trial: |bytes| Trial::of_file(SAVE, bytes.to_vec()),
    };
    let label = Reader {
        name: "banished_label",
        samples: || vec![SavedTown { mods: vec!["Bees"], ..hamlet(16) }.label()],
        trial: |bytes| Trial::of_file(SAVE, hamlet(16).file_of(bytes, &SavedTown::meadow(2).state())),
    };
    let state = Reader {
        name: "banished_state",
        samples: || vec![hamlet(16).state(), early_hamlet().state()],
        trial: |bytes| Trial::of_file(SAVE, hamlet(16).file_of(&hamlet(16).label(), bytes)),
    };
    vec![terrain, packed, label, state]
}

pub fn early_hamlet() -> SavedTown {
    SavedTown { is_early: true, ..hamlet(16) }
}
