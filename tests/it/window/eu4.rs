//! Europa Universalis IV in the window: the hover, searching, selecting, mods and the planner.

use egui::{Key, Modifiers};

use super::driver::Window;
use crate::makers::eu4::demo::{EVENMOOR, TWICE_CLAIMED};
use crate::makers::eu4::map::{Map, PINE};
use crate::makers::eu4::save::Save;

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
    let wanted = ["Twice Claimed (", "Farmlands, terrain.txt:24", "Marsh, shadowed, terrain.txt:66"];
    assert_hover(&mut window, (TWICE_CLAIMED.x, TWICE_CLAIMED.y), &wanted);
    assert_hover(
        &mut window,
        (EVENMOOR.x, EVENMOOR.y),
        &["Evenmoor (", "Hills, ", "A tie, which goes to grasslands"],
    );
    assert!(!window.tooltip().contains("This pixel"));
}

#[test]
fn close_up_the_hover_tells_how_the_pixel_voted() {
    let mut window = showing_squares();
    assert_hover(
        &mut window,
        (27, 4),
        &["Square 4 (4) · Grasslands", "Forest, 2 × 12 trees, 24", "Forest, tree index 3, 2 votes"],
    );
    assert_hover(&mut window, (27, 3), &["Grasslands, ground index 0, 1 vote"]);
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
fn a_dropped_save_shows_what_is_held_and_an_ironman_one_is_refused() {
    let mut window = showing_squares();
    let save =
        Save { dependencies: vec![["KAL", "VAS", "vassal"]], ..Save::new(["KAL", "VAS", "MNG", "MNG"]) };
    window.write("", &[("kale.eu4".into(), save.zipped()), ("iron.eu4".into(), b"EU4bin".into())]);
    window.drop_file(window.path("kale.eu4"));
    window.assert_shows("Held by a subject: 1");
    window.assert_shows("Missing: another country's: 2");
    assert_hover(&mut window, (20, 4), &["Goal: Grasslands in Asia", "Missing: another country's, MNG"]);
    window.click_on_strip("Goal by owner");
    window.assert_shows("Square 3, Square 4");
    window.drop_file(window.path("iron.eu4"));
    window.assert_shows("as ironman games are");
}

#[test]
fn the_demo_offers_its_save() {
    let mut window = Window::showing("demo:eu4");
    window.click("Settings");
    window.click("Attach a save");
    window.click("Kale.eu4");
    window.assert_shows("Verdania · KAL holds 8 of 17 goal provinces on 1492.10.12");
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
