//! Finding, comparing, trying out, pinning, measuring and sharing.

use std::fs;

use egui::{Key, Modifiers};

use super::driver::Window;
use crate::support::{key_at, open, tilescope};

const HILLS_AT_20_12: (&str, &str) = ("edit", "20,12:terrain=hills");

fn change_to_hills(window: &mut Window) {
    window.click_cell(20, 12, Modifiers::NONE);
    window.click("Change terrain");
    window.click("Hills");
}

#[test]
fn find_lists_the_best_first_and_a_click_goes_there() {
    let condition = "land-score >= 230 and terrain = grassland";
    let csv = tilescope(&["find", "demo:civ1", "--where", condition, "--sort", "land-score"]).unwrap();
    let best: Vec<&str> = csv.lines().nth(1).unwrap().split(',').collect();
    let mut window = Window::showing("demo:civ1");
    window.menu("Tools", "Find…");
    window.enter("Condition", condition);
    window.assert_shows(&format!("{} squares", csv.lines().count() - 1));
    let first = window.text().lines().find(|line| line.contains("   grassland")).unwrap().to_owned();
    assert_eq!(first, format!("{},{}   grassland {}", best[0], best[1], best[2]));
    window.click(&first);
    window.assert_shows(&format!("Square {},{}", best[0], best[1]));
}

#[test]
fn a_mistake_in_a_condition_lists_the_keys() {
    let mut window = Window::showing("demo:civ1");
    window.shortcut(Key::F);
    window.enter("Condition", "terrain = hils");
    window.assert_shows("no `terrain` value `hils`");
    window.assert_shows("hills, ");
}

#[test]
fn an_edit_changes_the_scores_and_can_be_undone_redone_and_reset() {
    let score =
        |settings| format!(", {}\n", key_at(&open("demo:civ1", settings).unwrap(), "land-score", 20, 13));
    let (original, edited) = (score(&[]), score(&[HILLS_AT_20_12]));
    assert_ne!(original, edited);
    let mut window = Window::showing("demo:civ1");
    let assert_score = |window: &mut Window, wanted: &str| {
        window.hover(20, 13);
        let tooltip = window.tooltip();
        assert!(
            tooltip
                .split_inclusive('\n')
                .any(|line| line.starts_with("Land score") && line.ends_with(wanted)),
            "{tooltip}"
        );
    };
    change_to_hills(&mut window);
    window.assert_shows("Edited, not in the file: 1");
    assert_score(&mut window, &edited);
    window.shortcut(Key::Z);
    assert_score(&mut window, &original);
    window.click("Redo");
    assert_score(&mut window, &edited);
    window.menu("Edit", "Reset edits");
    assert_score(&mut window, &original);
    window.assert_hides("Edited, not in the file");
}

#[test]
fn a_map_beside_its_edited_copy_shares_the_camera_and_shows_both_breakdowns() {
    let set = format!("{}={}", HILLS_AT_20_12.0, HILLS_AT_20_12.1);
    let differing =
        tilescope(&["diff", "demo:civ1", "demo:civ1", "--layer", "land-value", "--set-after", &set]).unwrap();
    let mut window = Window::showing("demo:civ1");
    window.shortcut(Key::D);
    window.assert_shows("0 squares differ");
    change_to_hills(&mut window);
    window.assert_shows(&format!("{} squares differ", differing.lines().count() - 1));

    window.key(Key::Plus);
    window.hover(30, 20);
    window.shortcut(Key::G);
    window.enter("Place", "20,12");
    window.hover(20, 12);
    let tooltip = window.tooltip();
    assert!(
        tooltip.matches("Square 20,12").count() == 2
            && tooltip.contains("Hills")
            && tooltip.contains("21 squares"),
        "{tooltip}"
    );
    let offset = |window: &Window| window.position(25, 15) - window.position(20, 12);
    let (on_right, right_offset) = (window.position(20, 12), offset(&window));
    window.shortcut(Key::PageDown);
    assert!(
        window.position(20, 12).x < on_right.x
            && window.position(20, 12).y == on_right.y
            && (offset(&window) - right_offset).length() < 0.1
    );
    window.menu("Tools", "Stop comparing");
    window.assert_hides("differ");
}

#[test]
fn two_saves_can_be_compared() {
    let mut window = Window::showing("demo:civ1");
    window.write("", &crate::makers::civ1::demo_files());
    window.open("~/civ1/demo/CIVIL0.MAP");
    window.click("Tools");
    window.click("Compare with");
    window.click("Compare with Civilization I demo");
    window.assert_shows("0 squares differ");
}

#[test]
fn pins_are_kept_per_map_between_runs() {
    let mut window = Window::showing("demo:civ1");
    window.hover(20, 12);
    window.key(Key::P);
    window.enter("Name of pin 1", "Second city");
    let stored: serde_json::Value =
        serde_json::from_slice(&fs::read(window.path("data/pins.json")).unwrap()).unwrap();
    assert_eq!(
        stored,
        serde_json::json!({"version": 1, "maps": {"demo:civ1": [{"x": 20, "y": 12, "name": "Second city"}]}})
    );

    let mut window = window.restart();
    window.write("", &crate::makers::civ1::demo_files());
    window.open("~/civ1/demo/CIVIL0.MAP");
    window.click("Pins");
    window.assert_hides("Second city");
    window.open("demo:civ1");
    window.click("Remove Second city");
    window.assert_hides("Second city");
}

#[test]
fn pins_saved_meanwhile_by_another_window_survive() {
    let mut window = Window::showing("demo:civ1");
    let theirs = r#"{"version": 1, "maps": {"/saves/CIVIL3.MAP": [{"x": 1, "y": 2, "name": "Theirs"}]}}"#;
    window.write("data", &[("pins.json".into(), theirs.into())]);
    window.hover(20, 12);
    window.key(Key::P);
    let stored = fs::read_to_string(window.path("data/pins.json")).unwrap();
    assert!(stored.contains("Theirs") && stored.contains("Pin 1"), "{stored}");
}

#[test]
fn a_damaged_pin_file_is_set_aside() {
    let window = Window::new();
    window.write("data", &[("pins.json".into(), b"{\"version\": 1, \"maps\": [".to_vec())]);
    let window = window.restart();
    window.assert_shows("Could not read pins.json");
    assert!(window.path("data/pins.damaged-1.json").exists());
}

#[test]
fn the_ruler_measures_across_the_seam_in_the_games_way() {
    let mut window = Window::showing("demo:civ1");
    window.menu("Tools", "Ruler");
    window.click_cell(78, 10, Modifiers::NONE);
    window.hover(3, 13);
    window.assert_shows("Ruler: 6 squares (5 across and 3 down");
    window.key(Key::Escape);
    window.assert_hides("Ruler: ");
}

#[test]
fn a_breakdown_copies_as_markdown_and_bbcode() {
    let mut window = Window::showing("demo:civ1");
    window.click_cell(20, 12, Modifiers::NONE);
    window.menu("Copy", "As Markdown");
    assert!(
        window.copied.starts_with("**Square 20,12") && window.copied.contains("| What | Value | Total |")
    );
    window.menu("Copy", "As forum BBCode");
    assert!(window.copied.starts_with("[b]Square 20,12") && window.copied.contains("[/td][/tr]\n[/table]"));
}

#[cfg(unix)]
#[test]
fn the_copied_command_reproduces_the_picture_to_the_pixel() {
    let mut window = Window::showing("demo:civ1");
    window.click("Colours");
    window.click("Cividis");
    window.key(Key::Escape);
    let entry = window.text().lines().find(|line| line.starts_with("Grassland: ")).unwrap().to_owned();
    window.click(&entry);
    window.shortcut(Key::D);
    change_to_hills(&mut window);
    window.key(Key::P);
    window.enter("Name of pin 1", "It's $here");
    window.shortcut(Key::F);
    window.enter("Condition", "land-value > 12");
    window.shortcut(Key::G);
    window.enter("Place", "20,12");
    window.menu("Edit", "Copy picture");
    window.menu("Edit", "Copy render command");
    for flag in [
        "--ramp land-value=cividis",
        "--only terrain=grassland",
        "--pin",
        "--where",
        "--against",
        "--crop",
        "--set edit=",
    ] {
        assert!(window.copied.contains(flag), "{}", window.copied);
    }

    let command = window.copied.replacen("tilescope", env!("CARGO_BIN_EXE_tilescope"), 1);
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &command])
            .current_dir(window.home.path())
            .status()
            .unwrap()
            .success()
    );
    let drawn = image::open(window.path("map.png")).unwrap().into_rgba8();
    assert!(drawn.as_raw() == window.copied_image.unwrap().as_raw());
}
