//! Banished in the window: a save, trying footprints on it, and the stages of a generated map.

use egui::Modifiers;

use super::driver::Window;
use crate::makers::banished::terrain::tiny_terrain;
use crate::makers::banished::{SavedTown, hamlet};

fn showing_save(town: &SavedTown) -> Window {
    let mut window = Window::new();
    window.write("Documents/Banished/Save", &[("Save0.sav".into(), town.file())]);
    window = window.restart();
    window.assert_shows("Ærby, summer of year 12");
    window.click("Save0.sav");
    window
}

#[test]
fn a_save_is_found_and_hovering_says_why_a_cell_refuses_a_building() {
    let mut window = showing_save(&hamlet(16));
    window.assert_shows("2 people, all with a home");
    window.assert_hides("The finished map");
    window.hover(5, 3);
    assert!(window.tooltip().contains("Flat now, but still stored as rough"), "{}", window.tooltip());
    window.hover(2, 12);
    assert!(window.tooltip().contains("Taken by the wooden house"));
}

#[test]
fn a_footprint_of_a_typed_size_is_refused_by_a_cell_or_kept() {
    let mut window = showing_save(&hamlet(16));
    window.view("Will it fit?");
    window.enter("Width", "3");
    window.enter("Depth", "2");
    window.assert_shows("Where 3 × 2 fits");
    window.click("Place a footprint");
    window.hover(9, 2);
    window.assert_shows("Cell 9,1 refuses it: water");
    window.click_cell(11, 8, Modifiers::NONE);
    window.assert_shows("Your 3 × 2 fits");
}

#[test]
fn generating_a_saves_seed_says_when_that_is_another_map() {
    let mut window = showing_save(&SavedTown { seed: 290, ..hamlet(256) });
    window.click("Generate seed 290");
    window.assert_shows("Seed 290, Valleys, Small");
    window.assert_shows("This is not the save's map");
    window.assert_hides("Preview");

    window.view("How it was made");
    window.click("Previous step");
    window.assert_shows("Preview after stage 4 of 5");

    // The file has no Small size, so it cannot make the map in front.
    window.write("mod", &[("Tiny.rsc".into(), tiny_terrain())]);
    window.drop_file(window.path("mod/Tiny.rsc"));
    window.assert_shows("Size 96 cells");
}

#[test]
fn a_size_counts_as_soon_as_the_pointer_goes_to_the_map() {
    let mut window = showing_save(&hamlet(16));
    window.click("Place a footprint");
    window.enter("Depth", "2");
    window.type_into("Width", "3");
    window.hover(9, 2);
    window.click_cell(11, 8, Modifiers::NONE);
    window.assert_shows("Your 3 × 2 fits");
}
