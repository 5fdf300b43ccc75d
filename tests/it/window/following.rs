//! Files that change while they are open.

use std::fs;
use std::time::{Duration, SystemTime};

use egui::{Key, Modifiers};

use super::driver::Window;
use crate::makers::Made;
use crate::makers::civ1::{SavedGame, Terrain};

fn world(stem: &str, terrain: Terrain) -> Vec<Made> {
    SavedGame::new(7, |_| terrain).files(stem)
}

fn window_on_plains() -> Window {
    let mut window = Window::new();
    window.write("saves", &world("CIVIL0", Terrain::Plains));
    window.open("~/saves/CIVIL0.MAP");
    window.assert_shows("Plains: 4000");
    window
}

#[test]
fn a_rewritten_save_is_reloaded_and_the_camera_layers_and_pins_stay() {
    let mut window = window_on_plains();
    window.click("Fog");
    window.key(Key::Plus);
    window.click_cell(40, 25, Modifiers::NONE);
    window.key(Key::P);
    let position = window.position(30, 20);
    window.write("saves", &world("CIVIL0", Terrain::Grassland));
    window.wait_until("the reload", |window| window.text().contains("Grassland: 4000"));
    assert_eq!(window.position(30, 20), position);
    for kept in ["Square 40,25", "Pin 1"] {
        window.assert_shows(kept);
    }
    window.click("Layers");
    window.assert_shows("Opacity of Fog");
}

#[test]
fn a_half_written_save_leaves_the_last_good_map() {
    let mut window = window_on_plains();
    let (name, whole) = world("CIVIL0", Terrain::Grassland).remove(0);
    window.write("saves", &[(name.clone(), whole[..whole.len() / 2].to_vec())]);
    window.wait_until("the failed reload", |window| window.text().contains("last good map"));
    window.assert_shows("Plains: 4000");
    window.assert_hides("Could not open");
    window.write("saves", &[(name, whole)]);
    window.wait_until("the reload", |window| window.text().contains("Grassland: 4000"));
    window.assert_hides("last good map");
}

#[test]
fn the_newest_save_in_the_folder_can_be_followed() {
    let mut window = window_on_plains();
    let old = fs::File::options().write(true).open(window.path("saves/CIVIL0.MAP")).unwrap();
    old.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
    window.hover(40, 25);
    window.key(Key::P);
    window.menu("File", "Follow the newest save in the folder");
    window.write("saves", &world("CIVIL4", Terrain::Grassland));
    window.wait_until("the newer save", |window| window.text().contains("Grassland: 4000"));
    window.assert_shows("Map of CIVIL4.MAP");
    window.assert_shows("Pin 1");
}
