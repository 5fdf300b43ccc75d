//! What can be opened, and a mod over its base game.

use std::path::Path;

use tilescope::document::Progress;
use tilescope::error::ErrorKind;
use tilescope::games;

use super::{GAME, assert_has, terrains, text_of};
use crate::makers::Made;
use crate::makers::eu4::map::Map;
use crate::makers::eu4::put;
use crate::makers::eu4::save::zip;
use crate::support::{column, open_made, refusal, write_all};

const BASE: &[(&str, &str)] = &[("base", GAME)];
const MOD: &str = "user/mod/hilly";

/// The game, and a mod whose only file gives province 1 hills.
fn game_and_mod() -> Vec<Made> {
    let mut map = Map::squares(3, 8);
    let mut files = map.files(GAME);
    map.province(1).overrides = vec!["hills"];
    put(&mut files, &format!("{MOD}/Map/TERRAIN.txt"), text_of(&map.files(MOD), "terrain.txt"));
    files
}

#[test]
fn the_game_opens_by_its_folder_its_map_folder_or_a_file_in_it() {
    for source in ["game", "game/map", "game/map/default.map", "game/map/provinces.bmp"] {
        let document = open_made(&game_and_mod(), source, &[]).unwrap();
        assert_eq!(column(&document, "provinces", "name"), ["Square 1", "Square 2", "Square 3"], "{source}");
    }
}

#[test]
fn a_mod_takes_what_it_lacks_from_the_base() {
    let document = open_made(&game_and_mod(), MOD, BASE).unwrap();
    assert_eq!(terrains(&document), ["hills", "grasslands", "grasslands"]);
}

#[test]
fn without_a_usable_base_it_names_every_missing_file_and_asks_for_one() {
    let error = open_made(&game_and_mod(), MOD, &[]).err().unwrap();
    assert_has(
        &error.to_string(),
        &["default.map, definition.csv, provinces.bmp, terrain.bmp, rivers.bmp, trees.bmp", "`base`"],
    );
    assert_eq!(error.kind(), ErrorKind::NeedsSetting("base"));
    for wrong in ["user", "nowhere", MOD] {
        assert_eq!(open_made(&game_and_mod(), MOD, &[("base", wrong)]).err().unwrap().kind(), error.kind());
    }
}

#[test]
fn a_descriptor_finds_its_mod_even_with_the_authors_path() {
    for (descriptor, path) in [
        ("user/mod/a.mod", r#"path="mod/hilly""#),
        ("user/mod/a.mod", r#"path="C:\Users\Author\hilly\\""#),
        ("user/mod/hilly/descriptor.mod", ""),
    ] {
        let mut files = game_and_mod();
        put(&mut files, descriptor, format!("name=\"Hilly\"\n{path}\nreplace_path=\"map/terrain\""));
        let document = open_made(&files, descriptor, BASE).unwrap();
        assert_eq!((document.title.as_str(), terrains(&document)[0].as_str()), ("Hilly", "hills"), "{path}");
    }
}

#[test]
fn a_descriptor_that_hides_the_map_or_has_none_is_explained() {
    let mut files = game_and_mod();
    put(&mut files, &format!("{MOD}/descriptor.mod"), "replace_path=\"map\"");
    put(&mut files, "user/mod/zipped.mod", "archive=\"mod/old.zip\"");
    put(&mut files, "user/mod/music.mod", "path=\"mod/music\"");
    assert_has(&refusal(open_made(&files, MOD, BASE)), &["provinces.bmp", "replace_path"]);
    assert_has(&refusal(open_made(&files, "user/mod/zipped.mod", BASE)), &["old.zip", "not there"]);
    assert_has(&refusal(open_made(&files, "user/mod/music.mod", BASE)), &["no map folder"]);
}

#[test]
fn default_map_may_rename_the_files() {
    let mut files = game_and_mod();
    files.last_mut().unwrap().0 = format!("{MOD}/map/own.txt");
    put(&mut files, &format!("{MOD}/map/default.map"), "sea_starts={} terrain_definition=\"own.txt\"");
    assert_eq!(terrains(&open_made(&files, MOD, BASE).unwrap())[0], "hills");
}

#[test]
fn displayed_names_come_from_the_first_file_that_has_them() {
    let mut files = game_and_mod();
    let mut names_after = |path: &str, text: &str| {
        put(&mut files, path, text);
        column(&open_made(&files, MOD, BASE).unwrap(), "provinces", "name").join("|")
    };
    let game = "game/localisation/names_l_english.yml";
    assert_eq!(
        names_after(game, " PROV1:0 \"Base\"\n\tPROV2: \"The \"Two\"\" # x\n#PROV3:0 \"No\""),
        "Base|The \"Two\"|Square 3"
    );
    assert_eq!(
        names_after(&format!("{MOD}/localisation/a_l_english.yml"), "PROV1:1 \"Mod\""),
        "Mod|The \"Two\"|Square 3"
    );
    assert_eq!(
        names_after(&format!("{MOD}/localisation/a_l_french.yml"), "PROV3:1 \"Non\""),
        "Mod|The \"Two\"|Square 3"
    );
    assert_eq!(
        names_after(&format!("{MOD}/localisation/replace/z_l_english.yml"), "PROV1:0 \"New\""),
        "New|The \"Two\"|Square 3"
    );
    assert_eq!(names_after(&format!("{MOD}/localisation/names_l_english.yml"), ""), "New|Square 2|Square 3");
    assert_eq!(names_after("game/localisation/z_l_english.yml", "PROV3:0 \"Last\""), "New|Square 2|Last");
    assert_eq!(
        names_after(&format!("{MOD}/descriptor.mod"), "replace_path=\"localisation\""),
        "New|Square 2|Square 3"
    );
}

#[test]
fn other_paradox_games_are_not_claimed() {
    for default_map in ["max_provinces = 9\nsea_zones = { 1 2 }", "definitions = \"definition.csv\""] {
        let mut files = Map::squares(1, 8).files(GAME);
        files.retain(|(name, _)| !name.ends_with("terrain.txt"));
        put(&mut files, "game/map/default.map", default_map);
        assert_eq!(open_made(&files, GAME, &[]).err().unwrap().kind(), ErrorKind::Unrecognised);
    }
}

#[test]
fn a_scan_lists_the_game_each_mod_the_playset_and_each_save_once() {
    let (folder, mut files) = (tempfile::tempdir().unwrap(), game_and_mod());
    put(&mut files, "user/mod/hilly.mod", "path=\"mod/hilly\"");
    put(&mut files, "user/save games/a.eu4", "EU4txt");
    put(&mut files, "user/dlc_load.json", "{}");
    put(&mut files, "user/other.zip", zip(&[("readme.txt", b"")]));
    put(&mut files, "Paradox Interactive/Stellaris/dlc_load.json", "{}");
    write_all(folder.path(), &files);
    let mut found: Vec<_> = games::scan(folder.path(), 5, &Progress::default())
        .unwrap()
        .into_iter()
        .map(|found| found.path)
        .collect();
    found.sort();
    assert_eq!(
        found,
        [GAME, "user/dlc_load.json", MOD, "user/save games/a.eu4"]
            .map(|path| folder.path().join(Path::new(path)))
    );
}

#[cfg(unix)]
#[test]
fn symbolic_links_in_a_circle_end_in_a_message() {
    use std::os::unix::fs::symlink;

    use crate::support::open;

    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &Map::squares(1, 8).files(GAME));
    let game = folder.path().join(GAME);
    symlink(".", game.join("localisation/replace")).unwrap();
    symlink("loop_l_english.yml", game.join("localisation/loop_l_english.yml")).unwrap();
    assert_has(
        &super::remarks(&open(game.to_str().unwrap(), &[]).unwrap()),
        &["loop_l_english.yml: Its names are not read"],
    );
    std::fs::remove_file(game.join("map/trees.bmp")).unwrap();
    symlink("trees.bmp", game.join("map/trees.bmp")).unwrap();
    assert_has(&refusal(open(game.to_str().unwrap(), &[])), &["trees.bmp", "symbolic links"]);
}

#[test]
fn a_descriptor_with_no_name_and_no_path_opens_its_own_folder() {
    let mut files = Map::squares(2, 8).files("mod");
    put(&mut files, "mod/descriptor.mod", "version=\"1\"");
    assert_eq!(terrains(&open_made(&files, "mod/descriptor.mod", &[]).unwrap()), ["grasslands"; 2]);
}
