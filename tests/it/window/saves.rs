//! Games in progress: spoilers, history, comparison, and the session.

use egui::accesskit::Role;
use egui::{Key, vec2};
use egui_kittest::kittest::Queryable;
use tilescope::grid::{Cell, CellRect};

use super::driver::Window;
use crate::makers::civ1::{SavedGame, Terrain};

/// Rome, in a little explored land, and Thebes far away.
pub fn game() -> SavedGame {
    let mut game = SavedGame::new(7, |_| Terrain::Plains);
    game.add_civ(1, "Romans", "Caesar", 0);
    game.add_civ(2, "Egyptians", "Ramesses", 0);
    game.found_city(1, Cell::new(20, 20), "Rome", 1, true);
    game.found_city(2, Cell::new(60, 30), "Thebes", 9, true);
    CellRect::new(Cell::new(14, 14), 14, 12).cells().for_each(|cell| game.reveal(1, cell));
    game
}

/// The game in a later `turn`, with one more city.
pub fn later(game: &SavedGame, turn: u16) -> SavedGame {
    let (mut game, cell) = (game.clone(), Cell::new(20 + 2 * u32::from(turn), 16));
    game.set_date(turn, -4000 + 20 * turn as i16);
    game.found_city(1, cell, &format!("Ostia {turn}"), 1, false);
    game.change_terrain(cell, Terrain::Hills);
    game
}

#[test]
fn a_game_in_progress_hides_what_is_unexplored_and_the_window_asks_once() {
    let mut window = Window::new();
    window.write("", &[game().files("CIVIL0"), later(&game(), 2).files("CIVIL1")].concat());
    window.open("~/CIVIL0.MAP");
    assert!(
        window.position(14, 14).distance(window.position(15, 14)) > 25.0,
        "it is framed on the explored land"
    );
    window.click("Keep the rest hidden");
    window.click_on_strip("Cities");
    window.assert_tooltip(60, 30, "Unexplored");
    window.shortcut(Key::G);
    window.assert_shows("Rome");
    window.assert_hides("Thebes");
    window.click("Cancel");
    window.menu("Edit", "Copy render command");
    assert!(window.copied.contains("sight=explored"));

    let mut window = window.restart();
    window.open("~/CIVIL1.MAP");
    window.assert_hides("Keep the rest hidden");
    window.assert_hides("Thebes");
    window.click("Explored land only");
    window.assert_shows("Largest city: Thebes");
    window.shortcut(Key::PageDown);
    window.assert_shows("Largest city: Thebes");
    window.click("Explored land only");
    window.shortcut(Key::Z);
    window.assert_hides("Thebes");
}

#[test]
fn history_goes_through_the_saves_of_one_world_in_the_order_of_play() {
    let mut window = Window::revealing();
    let (second, other) = (later(&game(), 2), SavedGame::new(7, |_| Terrain::Grassland));
    let files = [later(&second, 3).files("A"), game().files("B"), second.files("C"), other.files("D")];
    window.write("saves", &files.concat());
    window.open("~/saves/B.MAP");
    window.click("History");
    window.assert_shows("3980 BC\nsave 1 of 3");
    window.assert_shows("Chart of ");
    window.click("Later save");
    window.assert_shows("Map of C.MAP");
    let slider = window.named("Saves").rect();
    window.drag_through(&[slider.center(), slider.right_center()]);
    window.assert_shows("3940 BC\nsave 3 of 3");
    window.assert_tooltip(26, 16, "Ostia 3");
}

#[test]
fn a_comparison_begins_with_a_summary_stacks_wide_maps_and_offers_a_swipe() {
    let mut window = Window::revealing();
    window.write("", &[game().files("CIVIL0"), later(&game(), 2).files("CIVIL1")].concat());
    window.open("~/CIVIL1.MAP");
    window.open("~/CIVIL0.MAP");
    window.click("Tools");
    window.click("Compare with");
    window.click("Compare with CIVIL1.MAP");
    window.assert_shows("New: Ostia 2");
    window.click("Terrain: 1 square differs");
    window.assert_shows("\n1 square differs");

    let maps = |window: &Window| {
        ["Map of CIVIL0.MAP", "Map of CIVIL1.MAP"]
            .map(|name| window.harness.get_by_role_and_label(Role::Canvas, name).rect())
    };
    let [before, after] = maps(&window);
    assert!(before.bottom() < after.top() && before.x_range() == after.x_range());
    window.click("Next difference");
    window.hover(24, 16);
    let tooltip = window.tooltip();
    assert!(tooltip.contains("Plains") && tooltip.contains("Ostia 2 · Hills"), "{tooltip}");

    window.click("Swipe");
    let seam = maps(&window)[0].right_center();
    window.drag_through(&[seam, seam + vec2(50.0, 0.0), seam + vec2(100.0, 0.0)]);
    let [before, after] = maps(&window);
    assert!((before.right() - seam.x - 100.0).abs() < 1.0 && before.right() == after.left());
    window.menu("Tools", "Stop comparing");
    window.assert_hides("differs");
}

#[test]
fn newly_explored_land_is_one_change_and_not_one_in_every_layer() {
    let (mut window, mut explorer) = (Window::new(), game());
    (30..35).for_each(|x| explorer.reveal(1, Cell::new(x, 20)));
    window.write("", &[game().files("CIVIL0"), explorer.files("CIVIL1")].concat());
    window.open("~/CIVIL0.MAP");
    window.open("~/CIVIL1.MAP");
    window.click("Tools");
    window.click("Compare with");
    window.click("Compare with CIVIL0.MAP");
    window.assert_shows("Newly explored: 5 squares");
    window.assert_hides("Terrain: ");
}

#[test]
fn the_name_over_a_copy_counts_its_changes() {
    let mut window = Window::showing("demo:civ1");
    window.shortcut(Key::D);
    window.assert_shows("0 squares differ");
    window.click("Suggest sites");
    window.assert_shows("Civilization I demo · 3 planned changes");
    window.assert_shows("Civilization I demo (copy, not kept) · as in the file");
    window.assert_hides("edit=");
}

#[test]
fn clearing_the_plan_of_a_copy_leaves_the_worlds_plan() {
    let mut window = Window::showing("demo:civ1");
    window.click("Suggest sites");
    window.shortcut(Key::D);
    window.click("Civilization I demo (copy, not kept)");
    window.menu("Edit", "Clear the plan");
    window.assert_shows("Civilization I demo · 3 planned changes");
    let window = window.restart();
    window.assert_shows("Your plan for this world is on the map");
}

#[test]
fn the_window_comes_back_as_it_was_left_and_reports_a_file_that_has_gone() {
    let mut window = Window::revealing();
    window.write("", &[game().files("CIVIL0"), game().files("GONE")].concat());
    ["demo:civ1", "~/GONE.MAP", "~/CIVIL0.MAP"].into_iter().for_each(|source| window.open(source));
    window.click("Civilization I demo");
    window.view("Civilizations");
    window.layer("Continents");
    window.click_containing("Largest city");
    window.key(Key::Plus);
    let position = window.position(68, 15);
    let gone = window.path("GONE.MAP");

    let mut window = window.restart_after(|| std::fs::remove_file(&gone).unwrap());
    window.assert_shows("Could not bring back every map");
    window.assert_shows("GONE.MAP");
    window.click("Close");
    window.assert_shows("Map of Civilization I demo");
    window.assert_shows("Close CIVIL0.MAP");
    window.assert_shows("15 rows");
    assert_eq!(window.position(68, 15), position);
    window.click("All layers");
    window.assert_shows("Opacity of Continents");
}

#[test]
fn a_folders_list_says_whose_game_each_save_is_and_when() {
    let mut window = Window::new();
    window.write("saves", &[game().files("CIVIL0"), later(&game(), 2).files("CIVIL1")].concat());
    window.open("~/saves");
    window.assert_shows("CIVIL1.MAP\nRomans, 3960 BC");
}

#[test]
fn two_saves_of_one_world_show_one_plan() {
    let mut window = Window::revealing();
    window.write("", &[game().files("CIVIL0"), later(&game(), 1).files("CIVIL1")].concat());
    window.open("~/CIVIL0.MAP");
    window.open("~/CIVIL1.MAP");
    window.click("Suggest sites");
    window.click("CIVIL0.MAP");
    window.assert_shows("Clear planned cities");
    window.click("Clear planned cities");
    window.click("CIVIL1.MAP");
    window.assert_hides("Clear planned cities");
}
