//! The city builders in the window: houses, walkers, a plan, and the choice of a city.

use egui::{Key, Modifiers};

use super::driver::Window;
use crate::makers::citybuilder::town::ROAD;
use crate::makers::citybuilder::{Packing, Town, caesar3, tabled};

fn showing(name: &str, bytes: Vec<u8>) -> Window {
    let mut window = Window::new();
    window.write("city", &[(name.into(), bytes)]);
    window.open(window.path(&format!("city/{name}")));
    window
}

#[track_caller]
fn assert_hover(window: &mut Window, (x, y): (u32, u32), wanted: &str) {
    window.hover(x, y);
    assert!(window.tooltip().contains(wanted), "{}", window.tooltip());
}

#[test]
fn pointing_at_a_house_says_what_it_needs_in_the_turned_and_the_straight_view() {
    let mut town = Town { view_direction: 4, ..Town::square(40) };
    town.build(10, 80, 80, 1).word(22, 5).byte(122, -14_i8 as u8);
    town.build(71, 81, 80, 3);
    let mut window = showing("a.sav", caesar3::save(&town, Packing::Implode));
    // The save has north pointing down.
    let (here, next) = (window.position(80, 80), window.position(81, 80));
    assert!(next.x < here.x && next.y < here.y);
    for _ in 0..2 {
        assert_hover(&mut window, (80, 80), "Needs water, and 4 more desirability.");
        window.key(Key::R);
    }
    window.click_cell(80, 80, Modifiers::NONE);
    window.click("Try without the granary at 81,80");
    assert_hover(&mut window, (80, 80), "Needs water.");
}

#[test]
fn a_dragged_road_brings_the_prefect_to_a_house() {
    let mut town = Town::square(40);
    town.fill((70, 80), (78, 80), ROAD);
    town.build(55, 72, 79, 1);
    town.build(10, 86, 81, 1).word(22, 5);
    let mut window = showing("a.sav", caesar3::save(&town, Packing::Implode));
    window.view("Where walkers go");
    window.assert_shows("1 house is on no prefect's route");
    assert_hover(&mut window, (86, 81), "Those of the prefecture at 72,79, now on the map, come within 8.");
    window.click("Build");
    window.click("Road");
    window.drag(&[(79, 80), (85, 80)]);
    window.assert_hides("That is here already");
    window.assert_shows("Better: 1 house gains a prefect");
}

#[test]
fn lots_are_laid_out_on_a_bare_scenario_and_copied() {
    let mut town = Town::square(40);
    town.random.fill(0);
    let mut window = showing("a.map", caesar3::scenario(&town));
    window.view("Plan a block");
    window.click("Build");
    window.drag(&[(80, 80), (83, 81)]);
    window.assert_shows("Your plan: 8 lots and 2 blocks of four that can merge");
    window.click("Copy a block");
    window.drag(&[(80, 80), (83, 81)]);
    window.click_cell(82, 85, Modifiers::NONE);
    window.assert_shows("Your plan: 16 lots and 4 blocks of four that can merge");
}

#[test]
fn a_city_of_a_campaign_is_picked_from_thumbnails() {
    let mut window = showing("tale.pak", tabled::zeus_adventure(&[&Town::diamond(112), &Town::diamond(56)]));
    window.assert_shows("has not been checked against real files");
    window.click("Picture: Colony 1, 56 × 56");
    window.assert_hides("Picture: ");
    window.assert_shows("Colony 1, 56 × 56");
    window.assert_hides("228 × 228");
}

#[test]
fn the_map_turns_a_quarter_at_a_time() {
    let mut window = showing("a.map", caesar3::scenario(&Town::square(40)));
    let mut ways = Vec::new();
    for _ in 0..4 {
        window.menu("View", "Turn a quarter");
        let north = window.position(80, 80) - window.position(81, 81);
        ways.push([north.x, north.y].map(|part| (part / north.length()).round() as i32));
    }
    assert_eq!(ways, [[1, 0], [0, 1], [-1, 0], [0, -1]]);
}

#[test]
fn the_layer_that_guides_a_tool_goes_with_the_tool() {
    let mut window = showing("a.map", caesar3::scenario(&Town::square(40)));
    window.click("Build");
    window.assert_shows("Good places for");
    window.click("Inspect");
    window.assert_hides("Good places for");
}

#[test]
fn a_road_for_the_prefect_is_found_by_a_click_and_undone_without_a_trace() {
    let mut window = Window::showing("demo:caesar3");
    window.view("Where walkers go");
    window.click_containing("1 house is on no prefect's route");
    window.click("Find a road that brings a prefect");
    window.assert_shows("a prefect now passes, and no house loses a walker");
    window.shortcut(Key::Z);
    window.assert_shows("No prefect passes");
    window.assert_hides("now passes");
}
