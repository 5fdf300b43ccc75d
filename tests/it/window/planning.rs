//! Tools, ghosts, undo, and plans that stay with their world.

use egui::{Key, Modifiers};

use super::driver::Window;
use crate::support::{key_at, open};

fn plan(window: &mut Window) -> String {
    window.menu("Edit", "Copy render command");
    let plan = window.copied.split_once("edit=").map_or("", |(_, rest)| rest);
    plan.split([' ', '\'', '"']).next().unwrap().to_owned()
}

#[test]
fn a_ghost_scores_the_site_or_says_why_not_and_a_click_plans_a_city() {
    let mut window = Window::showing("demo:civ1");
    window.click("Plan a city");
    window.assert_tooltip(20, 12, "A city stands here already.");
    window.click_cell(20, 12, Modifiers::NONE);
    assert_eq!(plan(&mut window), "");
    window.assert_tooltip(23, 9, "land value 15");
    window.assert_tooltip(23, 9, "with Highmere");
    window.click_cell(23, 9, Modifiers::NONE);
    window.assert_shows("Your plan: 1 city");
    assert_eq!(plan(&mut window), "23,9:city=yes");
    window.click_cell(23, 9, Modifiers::NONE);
    window.assert_hides("Your plan");
}

#[test]
fn suggested_sites_are_one_step_of_the_undo_history() {
    let mut window = Window::showing("demo:civ1");
    window.click("Suggest sites");
    assert_eq!(plan(&mut window), "58,14:city=yes;64,11:city=yes;68,38:city=yes");
    window.assert_shows("3 rows");
    window.click("Undo");
    window.assert_hides("Your plan");
    window.click("Redo");
    window.assert_shows("Your plan: 3 cities");
}

#[test]
fn a_brush_paints_every_square_that_it_passes_and_leaves_the_map_where_it_is() {
    let mut window = Window::showing("demo:civ1");
    window.key(Key::F);
    window.click("Paint terrain");
    window.click("Hills");
    let position = window.position(40, 20);
    window.drag(&[(40, 20), (43, 20)]);
    assert_eq!(window.position(40, 20), position);
    assert_eq!(plan(&mut window), [40, 41, 42, 43].map(|x| format!("{x},20:terrain=hills")).join(";"));
    window.shortcut(Key::Z);
    assert_eq!(plan(&mut window), "");
}

#[test]
fn the_right_click_menu_offers_the_games_actions_a_pin_and_the_ruler() {
    let mut window = Window::showing("demo:civ1");
    window.right_click_cell(23, 9);
    window.click("Plan a city here");
    assert_eq!(plan(&mut window), "23,9:city=yes");
    window.right_click_cell(21, 14);
    window.click("Add a pin here");
    window.assert_shows("Remove Pin 1");
    window.right_click_cell(78, 10);
    window.click("Measure from here");
    window.hover(3, 13);
    window.assert_shows("Distance: 6 squares (5 across and 3 down");
    window.key(Key::Escape);
    window.assert_hides("Distance: ");
}

#[test]
fn edits_settings_and_pins_share_one_undo_history() {
    let score = |settings| key_at(&open("demo:civ1", settings).unwrap(), "land-score", 20, 13);
    let (original, edited) = (score(&[]), score(&[("edit", "20,12:terrain=hills")]));
    assert_ne!(original, edited);
    let mut window = Window::showing("demo:civ1");
    window.click_cell(20, 12, Modifiers::NONE);
    window.click("Change terrain");
    window.click("Hills");
    window.click("Raise Cities");
    window.click_cell(20, 13, Modifiers::NONE);
    window.key(Key::P);
    window.assert_shows(&format!("\nLand score, {edited}\n"));

    window.shortcut(Key::Z);
    window.assert_hides("Pin 1");
    window.menu("Edit", "Copy render command");
    assert!(window.copied.contains("plan-cities=4"));
    window.shortcut(Key::Z);
    assert_eq!(plan(&mut window), "20,12:terrain=hills");
    assert!(!window.copied.contains("plan-cities"));
    window.shortcut(Key::Z);
    window.assert_shows(&format!("\nLand score, {original}\n"));
    (0..3).for_each(|_| window.shortcut(Key::Y));
    window.assert_shows("Pin 1");
    window.menu("Edit", "Clear the plan");
    window.assert_shows(&format!("\nLand score, {original}\n"));
}

#[test]
fn a_plan_and_pins_are_in_a_later_save_of_the_game_and_in_no_other_game() {
    use super::saves::{game, later};
    let mut window = Window::revealing();
    window.write("saves", &[game().files("CIVIL0"), later(&game(), 2).files("CIVIL1")].concat());
    window.open("~/saves/CIVIL0.MAP");
    window.right_click_cell(30, 30);
    window.click("Plan a city here");
    window.key(Key::P);
    window.enter("Name of pin 1", "Second city");
    window.shortcut(Key::W);

    let mut window = window.restart();
    window.open("~/saves/CIVIL1.SVE");
    window.click("Pins");
    window.assert_shows("Your plan: 1 city");
    window.assert_shows("Second city");
    window.open("demo:civ1");
    window.assert_hides("Your plan");
    window.assert_hides("Second city");
}

#[test]
fn a_change_that_is_still_loading_is_kept_when_its_tab_closes() {
    let mut window = Window::showing("demo:civ1");
    window.right_click_cell(23, 9);
    window.click_without_waiting("Plan a city here");
    window.step();
    window.shortcut(Key::W);
    window.open("demo:civ1");
    window.assert_shows("Your plan: 1 city");
}

#[test]
fn each_city_of_a_campaign_has_its_own_plan() {
    use crate::makers::citybuilder::{Town, caesar3};
    let mut window = Window::new();
    window.write("", &[("mission1.pak".into(), caesar3::campaign(&[&Town::square(40), &Town::square(56)]))]);
    window.open("~/mission1.pak");
    window.click("Picture: City 0, 40 × 40");
    window.click("Build");
    window.click_cell(80, 80, Modifiers::NONE);
    let first = plan(&mut window);
    assert!(!first.is_empty());
    window.click("Other maps in this file…");
    window.click("Picture: City 1, 56 × 56");
    assert_eq!(plan(&mut window), "");
    window.shortcut(Key::Z);
    assert_eq!(plan(&mut window), first);
}

#[test]
fn pins_become_signs_in_the_file_that_the_game_writes() {
    let original = crate::makers::civ4::map::Map::filled(16, 16, "plains").worldbuilder();
    let mut window = Window::new();
    window.write("", &[("flat.CivBeyondSwordWBSave".into(), original.clone().into())]);
    window.open("~/flat.CivBeyondSwordWBSave");
    window.hover(8, 8);
    window.key(Key::P);
    window.enter("Name of pin 1", "Iron here");
    window.view("Balance");
    window.click("Turn pins into signs");
    window.shortcut(Key::S);
    window.enter("Path", "~/flat.CivBeyondSwordWBSave");
    window.assert_shows("Could not save");
    window.click("Close");
    window.shortcut(Key::S);
    window.click("Save");
    window.assert_shows("has yet been loaded in the game");
    let read = |name| std::fs::read_to_string(window.path(name)).unwrap();
    assert!(read("flat-edited.CivBeyondSwordWBSave").contains("Iron here"));
    assert_eq!(read("flat.CivBeyondSwordWBSave"), original);
}
