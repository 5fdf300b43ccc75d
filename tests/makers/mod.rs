//! The code that writes Tilescope's own maps in the games' real formats: the demos beside this
//! folder, and the fixtures of the tests and benchmarks. None of it is in the binary.
//!
//! `cargo run --example make_demos` rewrites the demos.

// The example, the tests and the benchmarks each use a part of this.
#![allow(dead_code, clippy::unwrap_used)]

pub mod banished;
pub mod citybuilder;
pub mod civ1;
pub mod civ4;
pub mod eu4;
pub mod noise;
pub mod readers;

/// A file's path, and its bytes.
pub type Made = (String, Vec<u8>);

/// Every demo file, with its path below `assets/`.
pub fn demo_files() -> Vec<Made> {
    [
        civ1::demo_files(),
        eu4::demo_files(),
        citybuilder::demo_files(),
        civ4::demo_files(),
        banished::demo_files(),
    ]
    .concat()
}

pub fn readers() -> Vec<readers::Reader> {
    [civ1::readers(), eu4::readers(), citybuilder::readers(), civ4::readers(), banished::readers()]
        .into_iter()
        .flatten()
        .collect()
}

pub fn write_all(folder: &std::path::Path, files: &[Made]) -> std::io::Result<()> {
    for (name, bytes) in files {
        let path = folder.join(name);
        path.parent().map(std::fs::create_dir_all).transpose()?;
        std::fs::write(path, bytes)?;
    }
    Ok(())
}
