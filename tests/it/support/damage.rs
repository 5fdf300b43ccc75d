//! Cut, changed and spliced versions of a good file.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run, with nothing written to disk.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1991), failure_persistence: None, ..Config::default() }
}

#[derive(Clone, Debug)]
pub enum Damage {
    Cut(Index),
    Change(Vec<(Index, u8)>),
    /// As `Change`, within the first 128 bytes, where sizes and counts live.
    ChangeHeader(Vec<(Index, u8)>),
    /// Replaces the run of bytes at `to` with a copy of the run at `from`.
    Splice {
        from: Index,
        to: Index,
        removed: usize,
        added: usize,
    },
}

pub fn damage() -> impl Strategy<Value = Damage> {
    let changes =
        || prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), Just(0), Just(255)]), 1..8);
    prop_oneof![
        any::<Index>().prop_map(Damage::Cut),
        changes().prop_map(Damage::Change),
        changes().prop_map(Damage::ChangeHeader),
        (any::<Index>(), any::<Index>(), 0..200_usize, 0..200_usize)
            .prop_map(|(from, to, removed, added)| Damage::Splice { from, to, removed, added }),
    ]
}

impl Damage {
    pub fn apply(&self, bytes: &[u8]) -> Vec<u8> {
        let (mut damaged, length) = (bytes.to_vec(), bytes.len());
        match self {
            Self::Cut(at) => damaged.truncate(at.index(length)),
            Self::Change(changes) => changes.iter().for_each(|(at, byte)| damaged[at.index(length)] = *byte),
            Self::ChangeHeader(changes) => {
                changes.iter().for_each(|(at, byte)| damaged[at.index(length.min(128))] = *byte)
            }
            Self::Splice { from, to, removed, added } => {
                let (from, to) = (from.index(length), to.index(length));
                damaged.splice(
                    to..length.min(to + removed),
                    bytes[from..length.min(from + added)].iter().copied(),
                );
            }
        }
        damaged
    }
}
