//! `tilescope seeds`, on a terrain type small enough to make many maps of.

use std::process::Command;

use serde_json::Value;
use tilescope::document::{Progress, Settings};
use tilescope::input::Address;
use tilescope::query::{Goal, Rank, SeedSearch, SharedStanding, wishes};

use crate::makers::banished::terrain::tiny_terrain;
use crate::support::{tilescope, write_all};

struct Tiny {
    _folder: tempfile::TempDir,
    setting: String,
}

impl Tiny {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        write_all(folder.path(), &[("tiny.rsc".into(), tiny_terrain())]);
        Self {
            setting: format!("terrain-file={}", folder.path().join("tiny.rsc").display()),
            _folder: folder,
        }
    }

    fn args<'a>(&'a self, range: &'a str, flags: &[&'a str]) -> Vec<&'a str> {
        [&["seeds", "banished:size=0", "--set", &self.setting, "--range", range], flags].concat()
    }

    fn search(&self, range: &str, flags: &[&str]) -> Vec<Value> {
        tilescope(&self.args(range, flags))
            .unwrap()
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn number(map: &Value, id: &str) -> i64 {
    map[id].as_i64().unwrap()
}

fn seeds<'a>(maps: impl IntoIterator<Item = &'a Value>) -> Vec<i64> {
    maps.into_iter().map(|map| number(map, "seed")).collect()
}

#[test]
fn a_search_gives_what_opening_each_map_gives_on_any_number_of_threads() {
    let tiny = Tiny::new();
    let all = tiny.search("3..12", &["--jobs", "1"]);
    assert_eq!(seeds(&all), (3..=12).collect::<Vec<_>>());
    assert_eq!(tiny.search("3..12", &["--jobs", "5"]), all);
    assert_eq!(seeds(&tiny.search("3..12", &["--where", "seed < 5", "--sort", "seed"])), [4, 3]);
    let info = tilescope(&["info", "banished:seed=7,size=0", "--set", &tiny.setting, "--json"]).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&info).unwrap()["facts"], all[4]);
}

#[test]
fn conditions_ranks_and_limits_agree_with_the_whole_list() {
    let tiny = Tiny::new();
    let mut all = tiny.search("1..16", &[]);
    let middling = number(&all[0], "cells-buildable");
    let condition = format!("river-exit = north or not cells-buildable < {middling}");
    let wanted = seeds(
        all.iter().filter(|map| map["river-exit"] == "north" || number(map, "cells-buildable") >= middling),
    );
    assert!(wanted.len() > 2 && wanted.len() < 16);
    assert_eq!(seeds(&tiny.search("1..16", &["--where", &condition])), wanted);
    assert_eq!(seeds(&tiny.search("1..999999", &["--where", &condition, "--limit", "2"])), wanted[..2]);

    all.sort_by_key(|map| -number(map, "cells-buildable"));
    assert_eq!(tiny.search("1..16", &["--sort", "cells-buildable", "--limit", "3"]), all[..3]);
}

#[test]
fn a_condition_on_water_alone_makes_no_map_unless_asked_or_ranked() {
    let tiny = Tiny::new();
    let search = |flags: &[&str]| tiny.search("1..12", &[&["--where", "river-exit != west"], flags].concat());
    let (sketched, made) = (search(&[]), search(&["--all-facts"]));
    assert!(!made.is_empty() && seeds(&sketched) == seeds(&made));
    assert!(sketched[0]["heights-crc32"].is_null() && made[0]["heights-crc32"].is_string());
    assert!(search(&["--sort", "lake-count"])[0]["heights-crc32"].is_string());
}

#[test]
fn mistakes_are_refused_before_the_search() {
    let tiny = Tiny::new();
    let mistakes: [(&str, &[&str], &str); 6] = [
        ("1..5", &["--wish", "gold"], "merchant-lake"),
        ("1..5", &["--wish", "lake=near"], "whole number"),
        ("1..5", &["--where", "lakes > 1"], "lake-count"),
        ("1..5", &["--where", "river-exit = up"], "north"),
        ("5..1", &[], "ends before"),
        ("1..1000000000", &[], "999999999"),
    ];
    for (range, flags, word) in mistakes {
        let (status, message) = tilescope(&tiny.args(range, flags)).unwrap_err();
        assert!(status == 2 && message.contains(word), "{message}");
    }
}

#[test]
fn a_screened_search_gives_the_exact_best_on_any_number_of_threads() {
    let tiny = Tiny::new();
    let flags = ["--where", "start-to-river <= 40", "--sort", "cells-buildable", "--limit", "3"];
    let exhaustive = tiny.search("1..30", &flags);
    assert_eq!(exhaustive.len(), 3);
    for jobs in ["1", "4"] {
        assert_eq!(tiny.search("1..30", &[&flags[..], &["--screen", "--jobs", jobs]].concat()), exhaustive);
    }
    assert_eq!(
        tiny.search("1..999999", &["--screen", "--wish", "river=40", "--limit", "1"]),
        tiny.search("1..30", &[flags[0], flags[1], "--limit", "1"])
    );
}

fn by_rank(tiny: &Tiny, id: &str) -> SeedSearch {
    let settings = Settings::from_iter(tiny.setting.split_once('='));
    let (address, rank) =
        (Address::new("banished", [("size", "0")]), Rank { id: id.into(), lowest_first: false });
    let mut search = SeedSearch::new(&address, &settings, 1..=40, None, Some(&rank)).unwrap();
    search.screens = true;
    search
}

#[test]
fn screening_makes_few_maps_and_can_be_stopped_continued_and_widened() {
    let (search, goal) = (by_rank(&Tiny::new(), "cells-buildable"), Goal { seeds: 40, wanted: 2, kept: 2 });
    let best =
        |standing: &SharedStanding| standing.lock().hits.iter().map(|hit| hit.seed).collect::<Vec<_>>();
    let at_once = SharedStanding::default();
    search.find_best(&at_once, goal, 2, &Progress::default()).unwrap();
    assert!(at_once.lock().proved < 14, "{} maps were made", at_once.lock().proved);

    let (in_steps, stopped) = (SharedStanding::default(), Progress::default());
    search.find_best(&in_steps, Goal { seeds: 5, ..goal }, 2, &Progress::default()).unwrap();
    assert_ne!(best(&in_steps), best(&at_once));
    stopped.cancel();
    assert!(search.find_best(&in_steps, goal, 2, &stopped).is_err());
    search.find_best(&in_steps, goal, 2, &Progress::default()).unwrap();
    assert_eq!(best(&in_steps), best(&at_once));
    assert_eq!(in_steps.lock().tried, 40);
}

#[test]
fn a_fact_without_a_good_estimate_is_not_screened_on() {
    let (search, standing) = (by_rank(&Tiny::new(), "iron-count"), SharedStanding::default());
    search.find_best(&standing, Goal { seeds: 12, wanted: 1, kept: 1 }, 2, &Progress::default()).unwrap();
    assert_eq!(standing.lock().found, 12);
}

#[test]
fn a_wish_changes_its_own_test_and_leaves_what_was_typed() {
    let (_, generator) = tilescope::games::generators().next().unwrap();
    let lake = generator.wishes().iter().find(|wish| wish.id == "lake").unwrap();
    let either = wishes::with("lake-count = 2 or seed < 9", lake, Some(30));
    assert_eq!(either, "(lake-count = 2 or seed < 9) and start-to-lake <= 30");
    assert_eq!(wishes::amount("seed > 1 AND Start-To-Lake<=12", lake), Some(12));
    assert_eq!(wishes::amount("not start-to-lake <= 12", lake), None);
    assert_eq!(wishes::amount("seed > 1 or start-to-lake <= 12", lake), None);
    assert_eq!(
        wishes::with("start-to-lake <= 12 and seed > 1", lake, Some(9)),
        "start-to-lake <= 9 and seed > 1"
    );
    assert_eq!(wishes::with(&either, lake, None), "(lake-count = 2 or seed < 9)");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_what_was_found_and_says_where_to_go_on() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let tiny = Tiny::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilescope"));
    let mut child = command
        .args(tiny.args("1..9999999", &[]))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    let mut maps: Vec<Value> = lines.by_ref().take(1).collect();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    maps.extend(lines);
    let done = child.wait_with_output().unwrap();
    let found = seeds(&maps);
    let first_gap = (1..).find(|seed| !found.contains(seed)).unwrap();
    assert!(done.status.code() == Some(130) && found.is_sorted());
    assert!(String::from_utf8(done.stderr).unwrap().contains(&format!("--range {first_gap}..9999999")));
}

#[test]
fn a_closed_pipe_ends_the_search() {
    let (tiny, (reader, writer)) = (Tiny::new(), std::io::pipe().unwrap());
    drop(reader);
    let status = Command::new(env!("CARGO_BIN_EXE_tilescope"))
        .args(tiny.args("1..9999999", &[]))
        .stdout(writer)
        .status();
    assert!(status.unwrap().success());
}
