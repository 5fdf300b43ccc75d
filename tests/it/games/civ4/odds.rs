//! The steps over many seeds.

use tilescope::document::{Progress, Settings};
use tilescope::error::ErrorKind;
use tilescope::game::Cache;
use tilescope::games;
use tilescope::input::{Files, Source};

use super::{assert_has, explained, lone_start, open_map, rows};
use crate::support::{column, key_at, open};

const SPREAD: [&str; 6] =
    ["lowest", "lower-quartile", "median", "upper-quartile", "highest", "percent-on-target"];

#[test]
fn the_odds_are_the_same_on_any_number_of_threads() {
    let on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let document = pool.install(|| open("demo:civ4", &[("runs", "60")]).unwrap());
        [rows(&document, "odds", &["x", "y", "after", "runs"]), rows(&document, "spread", &SPREAD)]
    };
    assert_eq!(on(1), on(5));
}

#[test]
fn the_spread_runs_from_the_worst_seed_to_the_best() {
    let value = |seed: u32| {
        let document = open("demo:civ4", &[("seed", &seed.to_string()), ("step", "9")]).unwrap();
        column(&document, "starts", "found-value")[1].parse::<u32>().unwrap()
    };
    let mut values = [7, 8, 9, 10, 11].map(value);
    values.sort_unstable();
    let document = open("demo:civ4", &[("seed", "7"), ("runs", "5")]).unwrap();
    assert_eq!(rows(&document, "spread", &SPREAD[..5])[1], values.map(|value| value.to_string()).join(" "));
}

#[test]
fn desert_in_a_cross_becomes_plains_or_grass_about_evenly() {
    let document = open_map(&lone_start("desert"), &[("skip", "1,3,6,7,8"), ("runs", "400")]);
    assert_eq!([9, 0].map(|x| key_at(&document, "change-chance", x, 9)), ["100", "0"]);
    let chances = rows(&document, "odds", &["x", "y", "percent"]);
    let chances: Vec<u32> = chances.iter().filter_map(|row| row.strip_prefix("9 9 ")?.parse().ok()).collect();
    assert!(chances.len() == 2 && chances.iter().all(|chance| (40..=60).contains(chance)), "{chances:?}");
    assert_has(&explained(&document, (9, 9)), "Ends up changed 100%\nTurned desert into grass");
}

#[test]
fn the_odds_can_be_cancelled_and_are_kept_along_the_timeline() {
    let (cache, cancelled) = (Cache::default(), Progress::default());
    cancelled.cancel();
    let run = |more, progress| {
        let settings = Settings::from_iter([("runs", "10"), more]);
        games::open_with(&Source::parse("demo:civ4"), &settings, Files::default(), progress, &cache)
    };
    let watched = Progress::default();
    run(("step", "0"), &watched).unwrap();
    assert_eq!((watched.status().done, watched.status().total), (10, 10));
    assert!(run(("step", "5"), &cancelled).is_ok());
    assert_eq!(run(("seed", "5"), &cancelled).err().unwrap().kind(), ErrorKind::Cancelled);
}
