//! Banished in the window: the stages of a generated map, and a save.

use egui::Key;

use super::driver::Window;
use crate::makers::banished::terrain::tiny_terrain;
use crate::makers::banished::{SavedTown, hamlet};

fn showing_save(town: &SavedTown) -> Window {
    let mut window = Window::new();
    window.write("Documents/Banished/Save", &[("Save0.sav".into(), town.file())]);
    window = window.restart();
    window.click("Save0.sav");
    window
}

#[test]
fn a_save_is_found_and_hovering_says_why_a_cell_refuses_a_building() {
    let mut window = showing_save(&hamlet(16));
    window.assert_shows("Ærby, summer of year 12");
    window.assert_hides("The finished map");
    window.hover(5, 3);
    let tooltip = window.tooltip();
    for words in ["flat now, but still stored as rough", "Stored type", "Ground today", "Flat enough"] {
        assert!(tooltip.contains(words), "{tooltip}");
    }
    window.hover(2, 12);
    assert!(window.tooltip().contains("taken by the wood house"));
}

#[test]
fn a_saves_seed_opens_in_the_generator_and_the_slider_goes_back_through_its_stages() {
    let mut window = showing_save(&SavedTown { seed: 290, ..hamlet(256) });
    window.click("Generate seed 290");
    window.assert_shows("Seed 290, Valleys, Small");
    window.assert_shows("5. The finished map");
    window.assert_hides("Preview");
    window.hover(109, 108);
    let tooltip = window.tooltip();
    for words in ["Buildable, low and flat", "corners", "triangle", "up to 384", "up to 25.8°"] {
        assert!(tooltip.contains(words), "{tooltip}");
    }

    window.click("Previous step");
    window.assert_shows("Preview after stage 4 of 5");
    window.key(Key::B);
    window.assert_shows("1. Hills in a bowl");
    window.hover(109, 108);
    assert!(window.tooltip().contains("High, too high to walk on"));

    window.write("mod", &[("Tiny.rsc".into(), tiny_terrain())]);
    window.drop_file(window.path("mod/Tiny.rsc"));
    window.assert_shows("0 (96 cells)");
}
