//! Banished: terrain files with quick maps, and a writer of saves.

pub mod terrain;

use super::Made;
use super::readers::{Reader, Trial};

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
    vec![terrain]
}
