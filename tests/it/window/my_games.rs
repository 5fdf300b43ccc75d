//! Finding the user's games, in a made-up home folder.

use super::driver::Window;
use crate::makers::civ1::{SavedGame, Terrain};

fn save(stem: &str) -> Vec<crate::makers::Made> {
    SavedGame::blank(7, |_| Terrain::Plains).files(stem)
}

#[test]
fn an_added_folder_is_listed_with_game_and_date_and_remembered() {
    let mut window = Window::new();
    window.assert_shows("No saves, maps or mods were found");
    window.write("old games/civ", &save("CIVIL2"));
    window.write("old games", &[("notes.map".into(), b"not a map".to_vec())]);
    let file = std::fs::File::options().write(true).open(window.path("old games/civ/CIVIL2.MAP")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000)).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(window.path("old games"), window.path("old games/civ/loop")).unwrap();
    window.click("Add a folder…");
    window.enter("Path", "~/old games");

    let mut window = window.restart();
    assert_eq!(window.text().matches("CIVIL2.").count(), 1, "{}", window.text());
    window.assert_shows("Civilization I\n2001-09-0");
    window.assert_hides("notes.map");
    window.click("CIVIL2.MAP");
    window.assert_shows("Map of CIVIL2.MAP");
}

#[test]
fn opening_a_folder_of_saves_lists_them() {
    let mut window = Window::new();
    window.write("saves", &[save("CIVIL0"), save("CIVIL1")].concat());
    window.open("~/saves");
    window.assert_shows("Maps in saves");
    window.assert_shows("CIVIL0.MAP");
    window.click("CIVIL1.MAP");
    window.assert_shows("Map of CIVIL1.MAP");

    window.write("empty", &[("readme.txt".into(), Vec::new())]);
    window.open("~/empty");
    window.assert_shows("Could not open empty");
}
