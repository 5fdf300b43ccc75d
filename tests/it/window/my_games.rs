//! Finding the user's games, in a made-up home folder.

use super::driver::Window;
use crate::makers::Made;
use crate::makers::citybuilder::{Packing, Town, caesar3, tabled};
use crate::makers::civ1::{SavedGame, Terrain};
use crate::makers::eu4::map::Map;

fn save(stem: &str) -> Vec<Made> {
    SavedGame::blank(7, |_| Terrain::Plains).files(stem)
}

#[test]
fn an_added_folder_is_listed_with_game_and_date_and_remembered() {
    let mut window = Window::new();
    window.assert_shows("No saves, maps or mods were found");
    window.write("old games/civ", &save("CIVIL2"));
    window.write("old games", &[("notes.map".into(), b"not a map".to_vec())]);
    let file = std::fs::File::options().write(true).open(window.path("old games/civ/CIVIL2.MAP")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000)).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(window.path("old games"), window.path("old games/civ/loop")).unwrap();
    window.click("Add a folder…");
    window.enter("Path", "~/old games");

    let mut window = window.restart();
    assert_eq!(window.text().matches("\nCIVIL2.").count(), 1, "{}", window.text());
    window.assert_shows("Civilization I\n2001-09-0");
    window.assert_hides("notes.map");
    window.click("CIVIL2.MAP");
    window.assert_shows("Map of CIVIL2.MAP");
}

#[test]
fn a_city_builders_save_is_listed_under_its_own_game() {
    let mut window = Window::new();
    let rome = caesar3::save(&Town::square(40), Packing::Implode);
    let egypt = tabled::pharaoh_save(&Town::diamond(56), 160);
    window.write("cities", &[("rome.sav".into(), rome), ("egypt.sav".into(), egypt)]);
    window.click("Add a folder…");
    window.enter("Path", "~/cities");
    window.assert_shows("\nCaesar 3\n20");
    window.assert_shows("\nPharaoh\n20");
}

#[test]
fn opening_a_folder_of_saves_lists_them() {
    let mut window = Window::new();
    window.write("saves", &[save("CIVIL0"), save("CIVIL1")].concat());
    window.open("~/saves");
    window.assert_shows("Maps in saves");
    window.assert_shows("CIVIL0.MAP");
    window.click("CIVIL1.MAP");
    window.assert_shows("Map of CIVIL1.MAP");

    window.write("empty", &[("readme.txt".into(), Vec::new())]);
    window.open("~/empty");
    window.assert_shows("Could not open empty");
}

/// Steam in the home folder, with Europa Universalis IV installed in a second library.
fn install_steam(window: &Window) {
    let library = window.path("big disk/Steam").display().to_string().replace('\\', "/");
    let folders = format!(r#""libraryfolders" {{ "0" {{ "path" "{library}" }} }}"#);
    window.write(".local/share/Steam/steamapps", &[("libraryfolders.vdf".into(), folders.into())]);
    let manifest = br#""AppState" { "appid" "236850" "installdir" "Europa Universalis IV" }"#;
    window.write("big disk/Steam/steamapps", &[("appmanifest_236850.acf".into(), manifest.into())]);
    window.write("big disk/Steam/steamapps/common", &Map::squares(2, 8).files("Europa Universalis IV"));
}

/// A mod that has nothing but a `terrain.txt`, in which the first province is hills.
fn hilly_mod(name: &str) -> Vec<Made> {
    let mut map = Map::squares(2, 8);
    map.province(1).overrides = vec!["hills"];
    map.files(name).into_iter().filter(|(path, _)| path.ends_with("terrain.txt")).collect()
}

#[test]
fn steam_libraries_proton_prefixes_and_documents_are_searched() {
    let mut window = Window::new();
    install_steam(&window);
    window.write("big disk/Steam/steamapps/workshop/content/236850", &hilly_mod("424242"));
    let prefix = "big disk/Steam/steamapps/compatdata/236850/pfx/drive_c/users/steamuser";
    window.write(
        &format!("{prefix}/Documents/Paradox Interactive/Europa Universalis IV/mod"),
        &hilly_mod("proton"),
    );
    window.write("Documents/Paradox Interactive/Europa Universalis IV/mod", &hilly_mod("native"));
    window.write("Downloads", &hilly_mod("elsewhere"));
    window.click("Scan again");
    for name in ["Europa Universalis IV", "424242", "proton", "native"] {
        window.assert_shows(&format!("\n{name}\nEuropa Universalis IV\n20"));
    }
    window.assert_hides("elsewhere");
}

#[test]
fn a_mod_opens_over_the_installed_game_and_follows_its_terrain_txt() {
    let mut window = Window::new();
    install_steam(&window);
    let files = hilly_mod("mod");
    window.write("", &files);
    window.open("~/mod");
    window.assert_hides("Where is the base game?");
    window.assert_shows("Hills: 1");

    let mut map = Map::squares(2, 8);
    map.province(2).overrides = vec!["marsh"];
    window.write("", &Vec::from_iter(map.files("mod").into_iter().filter(|file| file.0 == files[0].0)));
    window.wait_until("the edit shows", |window| window.text().contains("Marsh: 1"));
    window.assert_hides("Hills: 1");
}
