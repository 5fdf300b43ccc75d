//! Files that change while they are open.

use std::fs;
use std::time::{Duration, SystemTime};

use egui::{Key, Modifiers};

use super::driver::Window;
use super::saves::{game, later};
use crate::makers::civ1::{SavedGame, Terrain};

fn playing() -> Window {
    let mut window = Window::revealing();
    window.write("saves", &game().files("CIVIL0"));
    window.open("~/saves/CIVIL0.MAP");
    window.assert_shows("3980 BC");
    window
}

#[test]
fn a_rewritten_save_is_reloaded_and_the_camera_layers_and_pins_stay() {
    let mut window = playing();
    window.layer("Continents");
    window.key(Key::Plus);
    window.click_cell(22, 22, Modifiers::NONE);
    window.key(Key::P);
    let position = window.position(30, 20);
    window.write("saves", &later(&game(), 2).files("CIVIL0"));
    window.wait_until("the reload", |window| window.text().contains("3960 BC"));
    window.settle();
    assert_eq!(window.position(30, 20), position);
    for kept in ["Square 22,22", "Pin 1"] {
        window.assert_shows(kept);
    }
    window.click("All layers");
    window.assert_shows("Opacity of Continents");
}

#[test]
fn a_half_written_save_leaves_the_last_good_map() {
    let mut window = playing();
    let files = later(&game(), 2).files("CIVIL0");
    let (name, whole) = files[0].clone();
    window.write("saves", &[(name, whole[..whole.len() / 2].to_vec())]);
    window.wait_until("the failed reload", |window| window.text().contains("last good map"));
    window.assert_shows("cannot be read yet (CIVIL0.");
    window.assert_shows("3980 BC");
    window.assert_hides("Could not open");
    window.write("saves", &files);
    window.wait_until("the reload", |window| window.text().contains("3960 BC"));
    window.assert_hides("last good map");
}

#[test]
fn the_newest_save_is_followed_and_pins_go_only_with_their_world() {
    let mut window = playing();
    let write = |window: &Window, game: &SavedGame, stem: &str, seconds_on: u64| {
        window.write("saves", &game.files(stem));
        let file = fs::File::options().write(true).open(window.path(&format!("saves/{stem}.MAP"))).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(seconds_on)).unwrap();
    };
    window.hover(22, 22);
    window.key(Key::P);
    window.menu("File", "Follow the newest save in the folder");
    write(&window, &later(&game(), 2), "CIVIL4", 60);
    window.wait_until("the newer save", |window| window.text().contains("Map of CIVIL4.MAP"));
    window.assert_shows("Pin 1");
    write(&window, &SavedGame::new(7, |_| Terrain::Grassland), "CIVIL5", 120);
    window.wait_until("the new game", |window| window.text().contains("Map of CIVIL5.MAP"));
    window.assert_hides("Pin 1");
}
