//! Civilization IV: the timeline, tried starts, odds, a dotmap without spoilers, and mending a map.

use egui::accesskit::{Role, Toggled};
use egui::{Key, Modifiers};
use egui_kittest::kittest::{NodeT, Queryable};

use super::driver::Window;
use crate::makers::civ4::map::{Map, Plot};
use crate::makers::civ4::save::Layout;

/// Plains with a start at 10,10 beside an oasis. Step 6 puts a cow to its north, in column 10 and row 8.
fn plains() -> Map {
    let mut map = Map::filled(20, 20, "plains");
    map[(9, 9)] = Plot { feature: Some("oasis"), ..Plot::of("desert") };
    map.add_player((10, 10));
    map
}

fn showing(name: &str, bytes: Vec<u8>) -> Window {
    let mut window = Window::new();
    window.write("maps", &[(name.into(), bytes)]);
    window.open(window.path("maps").join(name));
    window
}

fn showing_plains() -> Window {
    showing("plains.CivBeyondSwordWBSave", plains().worldbuilder().into())
}

#[track_caller]
fn assert_hover(window: &mut Window, wanted: &str) {
    window.hover(10, 8);
    let tooltip = window.tooltip();
    assert!(tooltip.contains(wanted), "no `{wanted}` in:\n{tooltip}");
}

#[test]
fn the_timeline_goes_step_by_step_and_flips_between_before_and_after() {
    let mut window = showing_plains();
    window.assert_shows("Before the steps");
    (0..5).for_each(|_| window.key(Key::Period));
    assert_hover(&mut window, "Later, step 6: added cow");
    window.click("Next step");
    assert_hover(&mut window, "Plains, cow");
    assert_hover(&mut window, "As the start had 0 of 3 food points");
    window.click("Before / after");
    assert_hover(&mut window, "Later, step 6: added cow");
    window.assert_shows("Before the steps");
    window.key(Key::B);
    assert_hover(&mut window, "Step 6: added cow");
    window.click("Previous step");
    assert_hover(&mut window, "Later, step 6: added cow");
}

#[test]
fn a_clicked_plot_can_be_tried_as_a_start_and_forgotten() {
    let mut window = showing_plains();
    window.click_cell(3, 4, Modifiers::NONE);
    window.click("Try as a start");
    window.assert_shows("Start of Player 1");
    window.assert_shows("Before the steps");
    window.click("Forget tried starts");
    window.assert_hides("Start of Player 1");
}

#[test]
fn the_odds_bring_a_layer_and_a_chart() {
    let mut window = showing_plains();
    window.click("Settings");
    window.enter("Seeds to try", "20");
    assert!(window.inspect(10, 8).contains("Over 20 seeds"));
    window.click_on_strip("Spread");
    window.assert_shows("Chart");
}

#[test]
fn a_dotmap_is_drawn_on_explored_land_alone() {
    let mut map = plains();
    map.add_player((2, 17));
    map.add_city((10, 10), 0, "Home", 2);
    map.add_city((2, 17), 1, "Faraway", 9);
    map.explore(0, (10, 10), 5);
    let mut window = showing("game.CivBeyondSwordSave", Layout::STOCK.file(&map));
    window.assert_hides("Faraway");
    window.click("Plan a city");
    window.click_cell(11, 9, Modifiers::NONE);
    window.assert_hides("Your dotmap: ");
    window.click_cell(14, 9, Modifiers::NONE);
    window.assert_shows("Your dotmap: 1 city");
    window.click("Suggest more sites");
    window.assert_shows("Your dotmap: 6 cities");
    window.shortcut(Key::Z);
    window.assert_shows("Your dotmap: 1 city");
}

#[test]
fn a_poor_start_is_found_and_mended_with_the_brush() {
    let mut map = Map::filled(20, 20, "grass");
    [(5, 10), (15, 10)].into_iter().for_each(|at| _ = map.add_player(at));
    (14..=16).for_each(|x| map[(x, 11)] = Plot::of("desert"));
    // A scenario opens whole, whatever it reveals to its players.
    map.explore(0, (5, 10), 2);
    let mut window = showing("unfair.CivBeyondSwordWBSave", map.worldbuilder().into());
    window.view("Balance");
    window.assert_shows("Poorest site: People 1");
    window.click("Paint terrain");
    window.drag(&[(14, 8), (15, 8), (16, 8)]);
    window.assert_shows("sites are even");
}

#[test]
fn every_step_that_a_script_skips_can_be_turned_on_again() {
    let mut window = showing_plains();
    window.click("Settings");
    window.click("Map script");
    window.scroll_to("Highlands");
    window.click("Highlands");
    let ticked = |window: &Window| {
        let boxes = window.harness.query_all_by_role(Role::CheckBox).map(|node| node.accesskit_node());
        Vec::from_iter(
            boxes.filter(|node| node.toggled() == Some(Toggled::True)).filter_map(|node| node.label()),
        )
    };
    let skipped = ticked(&window);
    assert_eq!(skipped.len(), 3, "{skipped:?}");
    for step in &skipped {
        window.scroll_to(step);
        window.click(step);
    }
    assert_eq!(ticked(&window), [""; 0]);
}

#[test]
fn inspecting_plots_leaves_the_inspector_as_wide_as_it_was() {
    let mut window = Window::showing("demo:civ4");
    let before = window.viewport();
    for _ in 0..3 {
        window.click_cell(20, 12, Modifiers::NONE);
        window.click("Back to the findings");
    }
    assert_eq!(window.viewport().right(), before.right());
}
