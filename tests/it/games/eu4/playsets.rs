//! Several mods at once: their order, their dependencies, and those that are zipped or from the Workshop.

use tilescope::document::Document;

use super::{GAME, assert_has, open_reviewed, rows};
use crate::makers::Made;
use crate::makers::eu4::bmp::{self, Form};
use crate::makers::eu4::save::zip;
use crate::makers::eu4::{put, sound};
use crate::support::{column, open_made, refusal};

const BASE: &[(&str, &str)] = &[("base", GAME)];

/// A user folder in which each mod, given by its name and the rest of its descriptor, has a climate of its own.
fn user_folder(mods: &[(&str, &str)]) -> Vec<Made> {
    let mut files = sound(GAME);
    for (name, rest) in mods {
        put(
            &mut files,
            &format!("user/mod/{name}.mod"),
            format!("name=\"{name}\"\npath=\"mod/{name}\"\n{rest}"),
        );
        put(&mut files, &format!("user/mod/{name}/map/climate.txt"), format!("arid = {{ 1 }} # {name}"));
    }
    let enabled = Vec::from_iter(mods.iter().map(|(name, _)| format!("mod/{name}.mod")));
    put(&mut files, "user/dlc_load.json", serde_json::json!({ "enabled_mods": enabled }).to_string());
    files
}

fn order(document: &Document) -> String {
    column(document, "mods", "name").join(" ")
}

fn problems(document: &Document) -> Vec<String> {
    rows(document, "problems", &["check", "file", "subject", "from"])
}

#[test]
fn unrelated_mods_load_by_name_and_their_conflict_is_reported() {
    for source in ["user", "user/dlc_load.json"] {
        let document = open_reviewed(&user_folder(&[("alpine", ""), ("Zeal", "")]), source, BASE);
        assert_eq!(order(&document), "Zeal alpine");
        assert_eq!(problems(&document), ["mod-conflict map/climate.txt Zeal alpine"]);
        assert_has(&document.diagnostics[0].message, &["the game may choose the other file"]);
        assert_eq!(column(&document, "provinces", "climate"), ["arid", "", ""]);
    }
}

#[test]
fn a_mod_beats_its_dependencies_and_brings_them_along() {
    let files = user_folder(&[("a", "dependencies={ b Fonts }"), ("b", "dependencies={ c }"), ("c", "")]);
    for source in ["user", "user/mod/a.mod"] {
        let document = open_reviewed(&files, source, BASE);
        assert_eq!(
            (order(&document), problems(&document)),
            ("c b a".into(), vec!["no-dependency a.mod Fonts a".into()])
        );
    }
}

#[test]
fn a_circle_of_dependencies_ends() {
    let files = user_folder(&[("b", "dependencies={ a b }"), ("a", "dependencies={ b }")]);
    for source in ["user", "user/mod/a.mod", "user/mod/b.mod"] {
        assert_eq!(order(&open_reviewed(&files, source, BASE)), "a b");
    }
}

#[test]
fn replacing_the_map_hides_earlier_mods_too() {
    let mut files = user_folder(&[("Early", ""), ("Total", "replace_path=\"map\"")]);
    files.extend(sound("user/mod/Total"));
    files.retain(|(name, _)| name != "user/mod/Total/map/climate.txt");
    assert_eq!(column(&open_reviewed(&files, "user", BASE), "files", "from"), ["Total"; 14]);
}

#[test]
fn workshop_mods_are_found_beside_the_game_and_lost_ones_are_named() {
    const STEAM_GAME: &str = "steamapps/common/game";
    let mut files = sound(STEAM_GAME);
    put(
        &mut files,
        "steamapps/workshop/content/236850/7/dry.zip",
        zip(&[("MAP/Climate.txt", b"arid = { 3 99 }")]),
    );
    put(
        &mut files,
        "user/mod/ugc_7.mod",
        "name=\"Dry\" archive=\"D:\\Elsewhere\\7\\dry.zip\" remote_file_id=\"7\"",
    );
    put(
        &mut files,
        "user/dlc_load.json",
        r#"{"enabled_mods":["MOD/ugc_7.mod","mod/ugc_7.mod","mod/gone.mod"]}"#,
    );
    let document = open_reviewed(&files, "user", &[("base", STEAM_GAME)]);
    assert_eq!(
        problems(&document),
        ["undefined-id map/climate.txt  Dry", "mod-missing dlc_load.json mod/gone.mod "]
    );
    assert_eq!(document.diagnostics[0].excerpt, [(1, "arid = { 3 99 }".into())]);
    put(&mut files, "user/dlc_load.json", "enabled_mods");
    assert_has(&refusal(open_made(&files, "user", &[("base", STEAM_GAME)])), &["dlc_load.json", "JSON"]);
}

#[test]
fn a_zipped_mod_is_read_in_place_and_no_name_leads_outside_it() {
    let open = |bytes: Vec<u8>| {
        let mut files = sound(GAME);
        put(&mut files, "mods/m.zip", bytes);
        put(&mut files, "mods/outside.txt", "arid = { 3 }");
        open_made(&files, "mods/m.zip", BASE)
    };
    let escaping = zip(&[
        ("map/default.map", b"max_provinces = 4 sea_starts = { 2 } climate = \"../../outside.txt\""),
        ("map/../../outside.txt", b"arid = { 1 }"),
        ("/map/area.txt", b""),
    ]);
    let document = open(escaping.clone()).unwrap();
    assert_eq!(rows(&document, "provinces", &["area", "climate"]), ["west_area ", " ", "east_area "]);
    assert_eq!(order(&document), "m.zip");
    assert_has(&refusal(open(escaping[..escaping.len() - 30].to_vec())), &["m.zip", "damaged"]);
    assert_has(&refusal(open(zip(&[("map/area.txt", &vec![b' '; 9 << 20])]))), &["area.txt", "limit"]);
    let huge = bmp::header(16_384, 16_384, &[], Form::COLOUR);
    assert_has(&refusal(open(zip(&[("map/provinces.bmp", &huge)]))), &["provinces.bmp", "25000000 pixels"]);
}
