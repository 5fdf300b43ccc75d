//! Screening against the exhaustive search. It takes over a minute, so it runs only when it is named:
//! `cargo bench -- banished/screen`.

use std::time::Instant;

use tilescope::document::{Progress, Settings};
use tilescope::input::Address;
use tilescope::query::{Goal, Rank, SeedSearch, SharedStanding};

/// The estimate was not tuned on these.
const FIRST: u32 = 500_001;
const SEEDS: u64 = 1000;
/// The exhaustive search takes as long for every seed, so a part of it is timed.
const SAMPLE: u64 = 100;

/// What the exhaustive search finds. `TILESCOPE_EXHAUSTIVE=1` runs all of it, and checks this list.
const TRUE_BEST: [u32; 10] =
    [500_379, 500_373, 500_063, 500_606, 500_334, 500_169, 500_957, 500_879, 500_963, 500_193];

pub fn benches() {
    if !std::env::args().any(|argument| argument.ends_with("screen")) {
        return;
    }
    let sample = if std::env::var_os("TILESCOPE_EXHAUSTIVE").is_some() { SEEDS } else { SAMPLE };
    let (screened, best, maps) = best_ten(SEEDS, true);
    let (part, true_best, _) = best_ten(sample, false);
    assert!(sample < SEEDS || true_best == TRUE_BEST, "the true best are {true_best:?}");
    let exhaustive = part * SEEDS as f64 / sample as f64;
    let (gain, recall) = (exhaustive / screened, best.iter().filter(|seed| TRUE_BEST.contains(seed)).count());
    println!("banished/screen: {screened:.1} s with {maps} exact maps, and {recall} of the true best 10");
    println!("banished/screen: exhaustive {exhaustive:.0} s, from {sample} seeds; {gain:.1} times as fast");
    assert!(recall >= 9, "the target is 9 of the best 10");
}

/// The seconds that it takes on every core, the seeds, and how many maps it found.
fn best_ten(seeds: u64, screens: bool) -> (f64, Vec<u32>, u64) {
    let (began, standing) = (Instant::now(), SharedStanding::default());
    let address = Address::new("banished", [("size", "small")]);
    let rank = Rank { id: "cells-buildable".into(), lowest_first: false };
    let mut search =
        SeedSearch::new(&address, &Settings::default(), FIRST..=999_999, None, Some(&rank)).unwrap();
    search.screens = screens;
    let goal = Goal { seeds, wanted: 10, kept: 10 };
    search.find_best(&standing, goal, rayon::current_num_threads(), &Progress::default()).unwrap();
    let standing = standing.lock();
    (began.elapsed().as_secs_f64(), standing.hits.iter().map(|hit| hit.seed).collect(), standing.found)
}
