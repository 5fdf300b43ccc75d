//! Every parser, fed cut, changed and spliced versions of good input.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestRunner;
use tilescope::document::Document;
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
        for sample in (reader.samples)() {
            exercise(
                &try_reading(&reader, &sample).unwrap_or_else(|error| panic!("{}: {error}", reader.name)),
            );
        }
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
fn every_reader_has_a_fuzz_target() {
    // The published crate leaves the fuzzers out.
    let manifest = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/.fuzz/Cargo.toml");
    let Ok(manifest) = std::fs::read_to_string(manifest) else { return };
    for reader in crate::makers::readers() {
        assert!(manifest.contains(&format!("fuzz_targets/{}.rs", reader.name)), "{} has none", reader.name);
    }
}
