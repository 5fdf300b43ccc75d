//! Europa Universalis IV in the window: the hover, searching, selecting, mods and the planner.

use egui::{Key, Modifiers};

use super::driver::Window;
use crate::makers::eu4::demo::{EVENMOOR, TWICE_CLAIMED};
use crate::makers::eu4::ironman::Ironman;
use crate::makers::eu4::map::{Map, PINE};
use crate::makers::eu4::save::Save;
use crate::makers::eu4::sound;

/// Four provinces of 8 x 8 pixels, the last of them wooded.
fn showing_squares() -> Window {
    let (mut window, mut map) = (Window::new(), Map::squares(4, 8));
    map.trees.values_mut()[7] = PINE;
    window.write("", &map.files("game"));
    window.open(window.path("game"));
    window
}

#[track_caller]
fn assert_hover(window: &mut Window, (x, y): (u32, u32), wanted: &[&str]) {
    window.hover(x, y);
    let tooltip = window.tooltip();
    assert!(wanted.iter().all(|wanted| tooltip.contains(wanted)), "{wanted:?} are not all in:\n{tooltip}");
}

#[test]
fn hovering_gives_the_override_or_the_vote() {
    let mut window = Window::showing("demo:eu4");
    let wanted = ["Twice Claimed (", "Farmlands, by override (terrain.txt:24)", "Its pixels would make it"];
    assert_hover(&mut window, (TWICE_CLAIMED.x, TWICE_CLAIMED.y), &wanted);
    assert_hover(&mut window, (EVENMOOR.x, EVENMOOR.y), &["Evenmoor (", "Hills, by a tie-break"]);
}

#[test]
fn the_inspector_tells_how_the_pixel_voted() {
    let text = showing_squares().inspect(27, 3);
    for wanted in ["Square 4 (4) · Grasslands", "2 × 8 trees", "tree index 3"] {
        assert!(text.contains(wanted), "`{wanted}` is not in:\n{text}");
    }
}

#[test]
fn provinces_are_found_by_name_and_their_ids_copied() {
    let mut window = showing_squares();
    window.click_cell(20, 4, Modifiers::COMMAND);
    window.click_cell(4, 4, Modifiers::COMMAND);
    window.assert_shows("2 provinces selected");
    window.click("Copy ids");
    assert_eq!(window.copied, "1 3");
    window.shortcut(Key::G);
    window.enter("Place", "square 2");
    window.assert_shows("Square 2 (2) · Grasslands");
}

#[test]
fn a_what_if_gives_the_lines_for_terrain_txt() {
    let mut window = showing_squares();
    window.click_cell(12, 4, Modifiers::NONE);
    window.click("Change terrain");
    window.click("Hills");
    window.assert_shows("Square 2 (2) · Hills");
    window.click("Copy lines for terrain.txt");
    assert!(window.copied.ends_with("hills (terrain.txt:32):\n2 # Square 2\n"), "{}", window.copied);
}

#[test]
fn a_dropped_ironman_save_says_whom_to_fight() {
    let mut window = showing_squares();
    let save =
        Save { dependencies: vec![["KAL", "VAS", "vassal"]], ..Save::new(["KAL", "VAS", "MNG", "MNG"]) };
    window.write("", &[("kale.eu4".into(), Ironman::new(save).zipped())]);
    window.drop_file(window.path("kale.eu4"));
    window.view("Eat your Greens");
    window.assert_shows("2 of 4 provinces still to take");
    window.assert_shows("Square 3, Square 4");
    assert_hover(&mut window, (20, 4), &["To take from MNG"]);
}

#[test]
fn the_demo_offers_its_save() {
    let mut window = Window::showing("demo:eu4");
    window.view("Eat your Greens");
    window.click("Attach a save");
    window.click("Kale.eu4");
    window.assert_shows("Kale, 1492.10.12 · Verdania");
    window.assert_shows("Rivenmark");
}

#[test]
fn a_problem_shows_its_line_and_goes_once_it_is_mended() {
    let (mut window, sound) = (Window::new(), sound("game"));
    window.write("", &sound);
    window.write("", &[("game/map/climate.txt".into(), b"# cold\nartic = { 1 }".into())]);
    window.open(window.path("game"));
    window.view("Problems");
    window.click_containing("Warning: The key \"artic\"");
    window.assert_shows("2  artic = { 1 }");
    window.write("", &sound);
    window.wait_until("the list is empty", |window| window.text().contains("No problems found"));
}

#[test]
fn a_mod_asks_for_the_base_game_once() {
    let (mut window, files) = (Window::new(), Map::squares(2, 8).files("game"));
    window.write("", &files);
    let terrain = files.into_iter().find(|(name, _)| name.ends_with("terrain.txt")).unwrap().1;
    window.write("", &["one", "two"].map(|name| (format!("{name}/map/terrain.txt"), terrain.clone())));
    window.open(window.path("one"));
    window.assert_shows("Where is the base game?");
    window.enter("Path", window.path("game").to_str().unwrap());
    window.assert_shows("Grasslands: 2");
    let mut window = window.restart();
    window.open(window.path("two"));
    window.assert_hides("Where is the base game?");
    window.assert_shows("Grasslands: 2");
}

#[test]
fn a_comparison_counts_provinces() {
    let mut window = showing_squares();
    window.shortcut(Key::D);
    window.click_cell(12, 4, Modifiers::NONE);
    window.click("Change terrain");
    window.click("Hills");
    window.assert_shows("1 province differs");
}
