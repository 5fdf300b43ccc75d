//! State that must not outlive what it was made from.

use std::fs;
use std::path::Path;

use egui::Key;

use super::driver::Window;
use super::saves::game;
use crate::makers::civ4::map::Map;

#[test]
fn a_comparison_drops_its_mask_when_the_maps_reload_larger() {
    let write = |window: &Window, side| {
        let file = |terrain| {
            (
                format!("{terrain}.CivBeyondSwordWBSave"),
                Map::filled(side, side, terrain).worldbuilder().into(),
            )
        };
        window.write("", &["plains", "desert"].map(file));
    };
    let mut window = Window::new();
    write(&window, 16);
    window.open("~/plains.CivBeyondSwordWBSave");
    window.open("~/desert.CivBeyondSwordWBSave");
    window.click("Tools");
    window.click("Compare with");
    window.click("Compare with plains.CivBeyondSwordWBSave");
    window.click("Terrain: 256 plots differ");
    write(&window, 24);
    window.wait_until("both reloads", |window| {
        window.assert_hides("Could not");
        window.text().contains("\n576 plots differ")
    });
    window.settle();
    window.assert_hides("Could not");
}

#[test]
fn show_only_keeps_to_its_category_when_the_list_changes() {
    let (mut window, files) = (Window::new(), crate::makers::eu4::map::Map::squares(2, 8).files("game"));
    window.write("", &files);
    window.open("~/game");
    window.click_containing("Grasslands: ");
    let (name, terrain) = files.into_iter().find(|(name, _)| name.ends_with("terrain.txt")).unwrap();
    let first = "categories = {\nheath = { color = { 1 2 3 } terrain_override = { 1 } }";
    let reordered = String::from_utf8(terrain).unwrap().replacen("categories = {", first, 1);
    window.write("", &[(name, reordered.into())]);
    window.shortcut(Key::R);
    window.assert_shows("Heath");
    window.menu("Edit", "Copy render command");
    assert!(window.copied.contains("terrain=grasslands"), "{}", window.copied);
}

#[test]
fn a_dialogs_answer_goes_to_the_map_that_asked() {
    let mut window = Window::showing("demo:civ1");
    window.write("", &game().files("CIVIL0"));
    window.write("", &[("modded.toml".into(), include_bytes!("../../../assets/civ1/terrain.toml").to_vec())]);
    window.click("Settings");
    window.click("Browse…");
    window.drop_file(window.path("CIVIL0.MAP"));
    window.enter("Path", "~/modded.toml");
    window.assert_shows("Map of CIVIL0.MAP");
    window.assert_hides("modded.toml");
    window.click("Civilization I demo");
    window.assert_shows("modded.toml");
}

#[test]
fn a_refused_change_is_no_step_of_the_undo_history() {
    let mut window = Window::showing("demo:civ1");
    window.click("Suggest sites");
    window.enter("Cities", "99");
    window.assert_shows("Could not make that change");
    window.click("Close");
    window.shortcut(Key::Z);
    window.assert_hides("Your plan");
    window.shortcut(Key::Y);
    window.shortcut(Key::Y);
    window.assert_shows("Your plan: 3 cities");
    window.assert_hides("Could not");
}

#[test]
fn undo_does_not_carry_a_plan_into_a_new_game_in_the_same_slot() {
    let mut window = Window::revealing();
    window.write("", &game().files("CIVIL0"));
    window.open("~/CIVIL0.MAP");
    window.click("Suggest sites");
    window.menu("Edit", "Clear the plan");
    window.write(
        "",
        &crate::makers::civ1::SavedGame::new(7, |_| crate::makers::civ1::Terrain::Grassland).files("CIVIL0"),
    );
    window.shortcut(Key::R);
    window.shortcut(Key::Z);
    window.assert_tooltip(30, 30, "Grassland");
    window.assert_hides("Your plan");
}

#[test]
fn panels_neither_change_the_state_nor_read_the_disk() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let files = ["panels", "stage"].into_iter().flat_map(|folder| fs::read_dir(app.join(folder)).unwrap());
    let changing = ["&mut App", "&mut Tab", "&mut Pairing", "&mut Preferences"];
    let slow =
        ["fs::", ".exists()", ".is_dir()", "games::open", "games::game_of", "games::attachment", ".explain("];
    for file in files.map(|entry| entry.unwrap().path()) {
        let code = fs::read_to_string(&file).unwrap();
        assert_eq!(changing.iter().chain(&slow).find(|words| code.contains(**words)), None, "{file:?}");
    }
}
