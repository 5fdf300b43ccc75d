//! What the window says about the machine that it runs on.

use tilescope::app::desktop::no_window;

use super::driver::Window;

#[test]
fn help_shows_the_licences() {
    let mut window = Window::new();
    window.menu("Help", "Licences");
    window.assert_shows("Icons: Material Design Icons");
    window.assert_hides("UBUNTU FONT LICENCE");
    window.click("Font: Ubuntu Light");
    window.assert_shows("UBUNTU FONT LICENCE");
}

#[test]
fn a_picture_that_the_clipboard_refuses_is_not_called_copied() {
    let refuse = |_: &egui::ColorImage| tilescope::Map::open("demo:none").map(drop);
    let mut window = Window::on_host(tempfile::tempdir().unwrap(), |host| host.copy_picture = Some(refuse));
    window.open("demo:civ1");
    window.menu("Edit", "Copy picture");
    window.assert_shows("Could not copy the picture");
    window.assert_hides("Picture copied");
}

#[test]
fn a_window_that_cannot_open_names_what_to_install() {
    for (report, advice) in [
        ("Library libxkbcommon-x11.so could not be loaded.", "Install libxkbcommon-x11-0 on Debian"),
        ("Library libxkbcommon.so could not be loaded.", "Install libxkbcommon0 on Debian"),
        ("Library libwayland-egl.so could not be loaded.", "Install libwayland-egl1 on Debian"),
        ("Failed to load one of xlib's shared libraries", "libxcursor1"),
        ("failed to find a matching configuration for creating glutin config", "needs OpenGL 2.0"),
        (
            "os error at src/linux/mod.rs:765: Failed to open connection",
            "cannot open: Failed to open connection",
        ),
    ] {
        let message = no_window(report).to_string();
        assert!(message.contains(advice), "{message}");
    }
}

#[cfg(windows)]
#[test]
fn a_path_in_another_letter_case_is_the_same_map() {
    use crate::makers::civ1::{SavedGame, Terrain};

    let mut window = Window::new();
    window.write("civ", &SavedGame::blank(7, |_| Terrain::Plains).files("CIVIL0"));
    window.open("~/civ/CIVIL0.MAP");
    window.open("~/CIV/civil0.map");
    window.shortcut(egui::Key::W);
    window.assert_hides("Map of");
    assert_eq!(window.text().to_lowercase().matches("civil0.map").count(), 1, "{}", window.text());
}
