//! What is kept between runs.

use std::fs;

use super::driver::Window;

fn window_with_preferences(json: &str) -> Window {
    let home = tempfile::tempdir().unwrap();
    crate::support::write_all(home.path(), &[("data/preferences.json".into(), json.into())]);
    Window::at_home(home)
}

#[test]
fn recent_files_and_the_theme_outlive_the_run() {
    let mut window = Window::new();
    window.write("", &crate::makers::civ1::demo_files());
    window.open("~/civ1/demo/CIVIL0.MAP");
    window.menu("View", "Light theme");
    let mut window = window.restart();
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    window.click("CIVIL0.MAP");
    window.assert_shows("Map of CIVIL0.MAP");
}

/// Released files must open for ever: add to this test, and never change it.
#[test]
fn version_1_opens_whole() {
    let stored = serde_json::json!({
        "version": 1, "theme": "light", "grid-lines": false, "cell-values": true, "game-view": true, "reveal-maps": true,
        "recent": [{"source": "/saves/CIVIL3.MAP", "about": "Romans"}], "answers": {"base": "/games/eu4"},
    });
    let mut window = window_with_preferences(&stored.to_string());
    window.assert_shows("CIVIL3.MAP");
    window.menu("View", "Dark theme");
    let saved: serde_json::Value =
        serde_json::from_slice(&fs::read(window.path("data/preferences.json")).unwrap()).unwrap();
    for (key, value) in stored.as_object().unwrap() {
        assert_eq!(saved[key], if key == "theme" { "dark".into() } else { value.clone() }, "{key}");
    }
}

#[test]
fn a_damaged_file_is_set_aside() {
    let window = window_with_preferences("{\"version\": 1, \"rec");
    window.assert_shows("set aside");
    assert_eq!(
        fs::read_to_string(window.path("data/preferences.damaged-1.json")).unwrap(),
        "{\"version\": 1, \"rec"
    );
}

#[test]
fn a_newer_file_is_left_alone() {
    let mut window = window_with_preferences("{\"version\": 99}");
    window.assert_shows("newer Tilescope");
    window.click("Close");
    window.menu("View", "Light theme");
    assert_eq!(fs::read_to_string(window.path("data/preferences.json")).unwrap(), "{\"version\": 99}");
}

#[test]
fn a_key_that_never_comes_up_does_not_stop_the_tabs_from_being_kept() {
    let mut window = Window::new();
    window.harness.key_down(egui::Key::Colon);
    window.harness.key_up(egui::Key::Semicolon);
    window.open("demo:civ1");
    window.restart().assert_shows("Map of Civilization I demo");
}
