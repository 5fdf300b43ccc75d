//! Finding, pinning and sharing.

use std::fs;

#[cfg(unix)]
use egui::Key;
use egui::Modifiers;

use super::driver::Window;
use crate::support::tilescope;

#[cfg(unix)]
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
fn the_pin_tool_adds_and_removes_and_another_windows_pins_survive() {
    let mut window = Window::showing("demo:civ1");
    let theirs =
        r#"{"version": 1, "worlds": {"civ1/other": {"pins": [{"x": 1, "y": 2, "name": "Theirs"}]}}}"#;
    window.write("data", &[("worlds.json".into(), theirs.into())]);
    window.click("Pin");
    [(20, 12), (22, 12), (20, 12)].into_iter().for_each(|(x, y)| window.click_cell(x, y, Modifiers::NONE));
    let stored = fs::read_to_string(window.path("data/worlds.json")).unwrap();
    assert!(stored.contains("Theirs") && stored.contains("Pin 2") && !stored.contains("Pin 1"), "{stored}");
}

#[test]
fn the_pins_of_an_earlier_version_come_with_their_map() {
    let window = Window::new();
    let old = r#"{"version": 1, "maps": {"demo:civ1": [{"x": 20, "y": 12, "name": "Second city"}]}}"#;
    window.write("data", &[("pins.json".into(), old.into())]);
    let mut window = window.restart();
    window.open("demo:civ1");
    window.click("Pins");
    window.assert_shows("Remove Second city");
}

#[cfg(unix)]
#[test]
fn the_copied_command_reproduces_the_picture_to_the_pixel() {
    let mut window = Window::showing("demo:civ1");
    window.view("Land value");
    window.click("Colours");
    window.click("Cividis");
    window.key(Key::Escape);
    window.click("Rest of the legend");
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
