//! Every parser, fed cut, changed and spliced versions of good input.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;
use tilescope::document::{Document, Progress};
use tilescope::error::Result;

use crate::makers::readers::{Reader, Trial};
use crate::support::damage::{damage, seeded};
use crate::support::{exercise, open_made};

fn try_reading(reader: &Reader, bytes: &[u8]) -> Result<Document> {
    let Trial { files, source, settings } = (reader.trial)(bytes);
    open_made(&files, &source, &settings)
}

#[test]
fn every_sample_opens() {
    for reader in crate::makers::readers() {
        let samples = (reader.samples)();
        assert!(
            !samples.is_empty() && samples.iter().all(|sample| !sample.is_empty()),
            "{} has no sample",
            reader.name
        );
        for sample in samples {
            exercise(
                &try_reading(&reader, &sample).unwrap_or_else(|error| panic!("{}: {error}", reader.name)),
            );
        }
    }
}

/// If the bytes never reached the parser, every damage test and fuzzer would pass.
#[test]
fn every_reader_reads_its_bytes() {
    let outcome = |reader: &Reader, bytes: &[u8]| {
        let document = try_reading(reader, bytes).ok()?;
        let tables = document.tables.iter().map(|table| table.rows(&Progress::default()).unwrap());
        let values = Vec::from_iter(tables.map(|rows| format!("{:?}", rows.rows)));
        Some(format!("{} {:?} {:?} {values:?}", document.title, document.facts, document.diagnostics))
    };
    for reader in crate::makers::readers() {
        let sample = (reader.samples)().remove(0);
        let is_heeded = outcome(&reader, &sample) != outcome(&reader, &vec![b'}'; sample.len()]);
        assert!(is_heeded, "{} makes the same of nonsense as of its sample", reader.name);
    }
}

#[test]
fn a_damaged_sample_gives_a_map_or_a_clear_error() {
    for reader in crate::makers::readers() {
        let samples = (reader.samples)();
        let outcome = TestRunner::new(seeded(40)).run(&(any::<Index>(), damage()), |(which, damage)| {
            match try_reading(&reader, &damage.apply(&samples[which.index(samples.len())])) {
                Ok(document) => exercise(&document),
                Err(error) => {
                    prop_assert!(error.file().is_some() || error.to_string().contains('`'), "{}", error)
                }
            }
            Ok(())
        });
        outcome.unwrap_or_else(|failure| panic!("{}: {failure}", reader.name));
    }
}

#[test]
fn the_readers_and_the_fuzz_targets_are_the_same() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/.fuzz");
    let manifest: toml::Table = fs::read_to_string(folder.join("Cargo.toml")).unwrap().parse().unwrap();
    let mut targets = BTreeSet::new();
    for target in manifest["bin"].as_array().unwrap() {
        let [name, path] = ["name", "path"].map(|key| target[key].as_str().unwrap());
        if fs::read_to_string(folder.join(path)).unwrap().contains(&format!("read(\"{name}\"")) {
            targets.insert(name);
        }
    }
    assert!(targets.len() > 20, "only {targets:?}");
    assert_eq!(targets, crate::makers::readers().iter().map(|reader| reader.name).collect());
}
