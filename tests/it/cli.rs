//! The binary's verbs and exit statuses.

use std::process::{Command, Stdio};

use serde_json::Value;

use crate::support::{key_at, open, tilescope, write_all};

fn json(args: &[&str]) -> Value {
    serde_json::from_str(&tilescope(args).unwrap()).unwrap()
}

#[test]
fn info_lists_the_ids_that_the_other_verbs_take() {
    let info = json(&["info", "demo:civ1", "--json", "--set", "rules=described"]);
    assert_eq!((&info["game"], &info["width"], &info["height"]), (&"civ1".into(), &80.into(), &50.into()));
    let rules = info["settings"].as_array().unwrap().iter().find(|setting| setting["id"] == "rules").unwrap();
    assert_eq!((&rules["value"], &rules["default"]), (&"described".into(), &"game".into()));
    for layer in info["layers"].as_array().unwrap() {
        let dump = tilescope(&["dump", "demo:civ1", "--layer", layer["id"].as_str().unwrap()]).unwrap();
        assert_eq!(dump.lines().map(|line| line.split(',').count()).collect::<Vec<_>>(), [80; 50]);
    }
    assert!(tilescope(&["info", "demo:civ1"]).unwrap().contains("land-value"));
}

#[test]
fn explain_and_table_print_json() {
    let explained = json(&["explain", "demo:civ1", "--at", "20,12", "--json"]);
    let rows = explained["sections"][0]["rows"].as_array().unwrap();
    let sum: i64 = rows.iter().filter_map(|row| row["amount"].as_i64()).sum();
    assert_eq!(sum.to_string(), key_at(&open("demo:civ1", &[]).unwrap(), "land-value", 20, 12));
    assert_eq!(rows[0]["cells"], serde_json::json!({"x": 20, "y": 11, "width": 1, "height": 1}));
    assert_eq!(json(&["table", "demo:civ1", "--table", "sites", "--json"])[0]["rank"], 1);
}

#[test]
fn render_draws_each_square_at_the_scale_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let png = folder.path().join("map.png");
    let draw = |flags: &[&str]| {
        tilescope(
            &[&["render", "demo:civ1", "--layer", "terrain", "-o", png.to_str().unwrap()], flags].concat(),
        )
        .unwrap();
        image::open(&png).unwrap().into_rgb8()
    };
    let plain = draw(&["--scale", "2", "--no-legend"]);
    assert_eq!(plain.dimensions(), (160, 100));
    let terrain = tilescope(&["dump", "demo:civ1", "--layer", "terrain"]).unwrap();
    let mut colours = std::collections::HashMap::new();
    for (index, key) in (0..).zip(terrain.lines().flat_map(|line| line.split(','))) {
        let pixel = plain[(index % 80 * 2, index / 80 * 2)];
        assert_eq!(*colours.entry(key).or_insert(pixel), pixel);
    }
    assert_eq!(colours.values().collect::<std::collections::HashSet<_>>().len(), 12);
    assert_eq!(draw(&["--scale", "4", "--no-legend", "--crop", "10,10,20,5"]).dimensions(), (80, 20));
    assert!(draw(&["--scale", "8"]).height() > 400 + 60);
}

#[test]
fn bad_usage_exits_with_2_and_lists_what_is_valid() {
    let mistakes: [(&[&str], &str); 5] = [
        (&["dump", "demo:civ1", "--layer", "value"], "land-value"),
        (&["table", "demo:civ1", "--table", "towns"], "cities"),
        (&["info", "demo:civ1", "--set", "rules=mine"], "described"),
        (&["explain", "demo:civ1", "--at", "80,0"], "0 to 79"),
        (&["info", "demo:chess"], "civ1"),
    ];
    for (args, word) in mistakes {
        let (status, message) = tilescope(args).unwrap_err();
        assert!(status == 2 && message.contains(word), "{args:?}: {status} {message}");
    }
}

#[test]
fn bad_input_exits_with_1_and_no_game_file_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &crate::makers::civ1::demo_files());
    let [map, save] =
        ["MAP", "SVE"].map(|extension| format!("{}/civ1/demo/CIVIL0.{extension}", folder.path().display()));
    let refusals: [(&[&str], &str); 5] = [
        (&["render", "demo:civ1", "-o", &map], "never writes"),
        (&["info", "no such file"], "no such file or folder"),
        (&["info", "Cargo.toml"], "not a map or save"),
        (&["render", &map, "-o", &save], "never writes"),
        (&["render", &map, "--scale", "1000", "-o", "huge.png"], "limit"),
    ];
    for (args, word) in refusals {
        let (status, message) = tilescope(args).unwrap_err();
        assert!(status == 1 && message.contains(word), "{args:?}: {status} {message}");
    }
    assert_eq!(std::fs::metadata(save).unwrap().len(), 37_856);
}

#[test]
fn a_closed_pipe_is_no_error() {
    for args in [["dump", "demo:civ1", "--layer", "terrain"], ["table", "demo:civ1", "--table", "sites"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let done = Command::new(env!("CARGO_BIN_EXE_tilescope"))
            .args(args)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert!(done.status.success() && done.stderr.is_empty(), "{done:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_points_to_the_verbs() {
    let (_, message) = tilescope(&[]).unwrap_err();
    assert!(message.contains("tilescope --help"), "{message}");
}

#[test]
fn the_licences_of_the_fonts_icons_and_crates_are_inside_the_program() {
    let text = tilescope(&["licences"]).unwrap();
    for words in ["UBUNTU FONT LICENCE", "The Inter Project Authors", "Material Design Icons", "kurbo"] {
        assert!(text.contains(words), "{words} is missing");
    }
}
