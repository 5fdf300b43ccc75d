//! The map checker, on a sound map with one mistake at a time.

use std::collections::BTreeSet;

use tilescope::document::{Document, Severity};
use tilescope::grid::{Cell, Grid, Size};

use super::{GAME, assert_has, explained, open_reviewed, remarks, rows, text_of};
use crate::makers::Made;
use crate::makers::eu4::bmp::{self, Form};
use crate::makers::eu4::map::{Kind, Map, OCEAN, Province, RIVER};
use crate::makers::eu4::{flat, put, sound};
use crate::support::{column, fact, key_at, tilescope, write_all};

/// Each problem as its check, severity, file, province and subject.
fn problems(document: &Document) -> Vec<String> {
    let all = rows(document, "problems", &["check", "severity", "file", "province", "subject"]);
    all.iter().map(|row| Vec::from_iter(row.split_whitespace()).join(" ").replace("map/", "")).collect()
}

fn checked(files: &[Made]) -> Document {
    open_reviewed(files, GAME, &[])
}

fn replacing(name: &str, bytes: impl Into<Vec<u8>>) -> Vec<Made> {
    let mut files = sound(GAME);
    put(&mut files, &format!("{GAME}/map/{name}"), bytes);
    files
}

fn edited(name: &str, old: &str, new: &str) -> Vec<Made> {
    let text = text_of(&sound(GAME), &format!("/{name}"));
    assert!(text.contains(old), "`{old}` is not in:\n{text}");
    replacing(name, text.replacen(old, new, 1))
}

fn changed(change: impl FnOnce(&mut Map)) -> Vec<Made> {
    let mut map = Map::sound();
    change(&mut map);
    let mut files = flat(&map, GAME);
    put(&mut files, "game/map/adjacencies.csv", text_of(&sound(GAME), "adjacencies.csv"));
    files
}

fn with_colour(cell: Cell, colour: u32) -> Vec<Made> {
    let mut map = Map::sound();
    map.ids[cell] = 4;
    replacing("provinces.bmp", bmp::write(&map.ids, &[map.colours(), vec![colour]].concat(), Form::COLOUR))
}

fn with_rivers(pixels: &[(u32, u32, u8)]) -> Vec<Made> {
    changed(|map| pixels.iter().for_each(|&(x, y, index)| map.rivers[Cell::new(x, y)] = index))
}

#[test]
fn a_sound_map_has_no_problem() {
    let document = checked(&sound(GAME));
    assert_eq!(remarks(&document), "");
    assert_eq!(column(&document, "checks", "found"), ["0"; 51]);
    assert_eq!(column(&document, "files", "from"), ["game"; 15]);
}

#[test]
fn each_mistake_gives_its_own_problems_and_no_others() {
    let map = Map::sound();
    let heights = |size, form| bmp::write(&Grid::filled(size, 0_u8), &[0], form);
    let swapped = [vec![0; 15], vec![0x567c1b]].concat();
    #[rustfmt::skip]
    let cases: Vec<(Vec<Made>, &[&str])> = vec![
        (edited("definition.csv", "province;red;green;blue;x;x\n", ""), &["no-header error definition.csv"]),
        (edited("default.map", "max_provinces = 4", "max_provinces = 3"), &["max-provinces-low error default.map 3"]),
        (edited("default.map", "max_provinces = 4", "max_provinces = 9"), &["max-provinces-padded note default.map"]),
        (edited("default.map", "width = 48", "width = 50"), &["map-size error default.map width"]),
        (edited("default.map", "lakes = { ", "lakes = { 2 "), &["listed-twice warning default.map 2"]),
        (edited("default.map", "lakes", "Lakes"), &["key-typo warning default.map Lakes"]),
        (edited("default.map", "lakes", "positions = \"p.txt\" lakes"), &["missing-file warning default.map p.txt"]),
        (edited("default.map", "sea_starts = { 2", "sea_starts = {"),
            &["unlisted-sea error default.map 2", "adjacency-through warning adjacencies.csv 1"]),
        (edited("area.txt", "{ 3 }", "{ 3, }"), &["no-area error area.txt 3", "bad-word warning area.txt 3,"]),
        (edited("area.txt", "{ 3 }", "{ 3 9 9 }"), &["undefined-id warning area.txt 9"]),
        (edited("area.txt", "{ 3 }", "{ 3 "), &["braces error area.txt"]),
        (replacing("continent.txt", "asia = { }"), &["no-continents error continent.txt"]),
        (replacing("continent.txt", "asia = { 1 } mu = { }"),
            &["no-continent warning continent.txt 3", "empty-continent note continent.txt mu"]),
        (edited("region.txt", "west_area", "best_area"),
            &["no-region warning region.txt west_area", "unknown-area warning region.txt best_area"]),
        (edited("superregion.txt", "north_asia_region", "restrict_charter nort"),
            &["unknown-region warning superregion.txt nort", "no-superregion note superregion.txt north_asia_region"]),
        (replacing("adjacencies.csv", "From;To\n-1;"), &["no-adjacency error adjacencies.csv"]),
        (replacing("adjacencies.csv", "From;To\n1;9;sea;2\n1;x\n"),
            &["adjacency-id error adjacencies.csv 9", "bad-line warning adjacencies.csv", "adjacency-end warning adjacencies.csv"]),
        (edited("definition.csv", "\n2;", "\n1;1;1;1\n7;158;55;121\n8;1;1;1\n9;300;0;0\n2;"), &[
            "bad-line warning definition.csv", "duplicate-id warning definition.csv 1",
            "duplicate-colour warning definition.csv 7", "id-gap note definition.csv 7", "no-pixels note definition.csv 8",
        ]),
        (edited("terrain.txt", "type = grasslands", "type = grass"), &["unknown-category warning terrain.txt grass"]),
        (changed(|map| map.province(1).overrides = vec!["ocean", "hills"]),
            &["override-kind warning terrain.txt 1", "repeated-override note terrain.txt 1"]),
        (edited("positions.txt", "{ 0.000", "{ 18.000"), &["position-outside note positions.txt 1"]),
        (edited("positions.txt", "{ 0.000", "{ 17.900"), &[]),
        (replacing("heightmap.bmp", "GIF89a"), &["bitmap-depth error heightmap.bmp"]),
        (replacing("heightmap.bmp", heights(Size::new(4, 4), Form::RUN_LENGTHS)),
            &["map-size error heightmap.bmp", "bitmap-header warning heightmap.bmp"]),
        (replacing("terrain.bmp", bmp::write(&map.ground, &swapped, Form::INDEXED)), &["palette-order warning terrain.bmp"]),
        (with_colour(Cell::new(3, 9), 0), &["black-pixel error provinces.bmp"]),
        (with_colour(Cell::new(3, 9), 0x010203), &["unknown-colour warning provinces.bmp 010203"]),
        (changed(|map| map.ids[Cell::new(40, 9)] = 1), &["stray-pixels warning provinces.bmp 1"]),
        (changed(|map| (36..41).for_each(|x| map.ids[Cell::new(x, 9)] = 1)), &["spread warning provinces.bmp 1"]),
        // An islet, and a piece that is near across the map's edge.
        (changed(|map| map.ids[Cell::new(18, 9)] = 1), &[]),
        (changed(|map| (5..10).for_each(|y| map.ids[Cell::new(46, y)] = 1)), &[]),
        (changed(|map| {
            map.provinces.push(Province { kind: Kind::Wasteland, ..Province::default() });
            (map.ids[Cell::new(31, 15)], map.ids[Cell::new(32, 15)]) = (4, 5);
            map.provinces.push(Province { kind: Kind::Wasteland, ..Province::default() });
            map.province(4).overrides = vec!["hills"];
        }), &["x-crossing note provinces.bmp"]),
        (changed(|map| map.rivers.values_mut().fill(255)), &["no-river error rivers.bmp"]),
        (changed(|map| map.rivers.values_mut().fill(RIVER)), &["palette-order warning rivers.bmp"]),
        (with_rivers(&[(4, 3, RIVER), (5, 3, RIVER)]), &["river-thick warning rivers.bmp"]),
        (with_rivers(&[(5, 3, RIVER)]), &["river-join warning rivers.bmp"]),
        (with_rivers(&[(5, 3, 1), (5, 4, RIVER)]), &[]),
        (with_rivers(&[(8, 3, RIVER)]), &["river-source warning rivers.bmp"]),
        (changed(|map| map.trees.values_mut().fill(0)), &["no-tree warning trees.bmp"]),
        (changed(|map| map.ground.values_mut().iter_mut().filter(|it| **it == OCEAN).for_each(|it| *it = 77)),
            &["unmapped-index warning terrain.bmp 77", "no-terrain warning terrain.bmp 2"]),
        (changed(|map| map.province(1).climates = vec!["arid", "arctic", "mild_winter"]), &["listed-twice warning climate.txt 1"]),
        (sound(GAME).into_iter().filter(|(name, _)| !name.contains("groups")).collect(), &[
            "no-name note area.txt east_area", "no-name note area.txt west_area", "no-name note region.txt north_asia_region",
            "no-name note region.txt upper_asia_region", "no-name note superregion.txt asia_superregion",
        ]),
    ];
    let mut seen = BTreeSet::new();
    for (files, wanted) in cases {
        assert_eq!(problems(&checked(&files)), wanted);
        seen.extend(wanted.iter().filter_map(|problem| problem.split(' ').next()));
    }
    let mut others = column(&checked(&sound(GAME)), "checks", "check");
    others.retain(|check| !seen.contains(check.as_str()));
    assert_eq!(
        others,
        ["mod-missing", "mod-conflict", "no-dependency"],
        "only those of playsets are tested elsewhere"
    );
}

#[test]
fn a_problem_says_what_follows_and_how_to_mend_it_and_shows_its_line() {
    let document = checked(&edited("default.map", "max_provinces = 4", "max_provinces = 3"));
    let problem = &document.diagnostics[0];
    assert_eq!(
        problem.to_string(),
        "default.map:3: max_provinces is 3, but province 3 is on the map. The game is reported to crash while \
         loading. Make it one more than the highest id."
    );
    assert_eq!((problem.severity, problem.cell), (Severity::Error, Some(Cell::new(40, 7))));
    assert_eq!(problem.excerpt[1..3], [(2, "height = 16".into()), (3, "max_provinces = 3".into())]);
    assert_eq!(["errors", "warnings"].map(|id| fact(&document, id)), [Some(1.into()), Some(0.into())]);
}

#[test]
fn a_brace_fault_is_found_where_it_is_and_hides_what_follows() {
    let line =
        |name, text: &str| rows(&checked(&replacing(name, text)), "problems", &["check", "line"]).remove(0);
    assert_eq!(
        line("area.txt", "west_area = { 1 }\r\nx = {\rcolor = { 1 2 3 }\neast_area = { 3 }\n\n"),
        "braces 2"
    );
    assert_eq!(line("area.txt", "west_area = { 1 } # }\neast_area = { 3 }\n}\n\n"), "braces 3");
    assert_eq!(line("region.txt", "a = {\n}\nareas = { west_area east_area }\n}"), "braces 2");
    let document = checked(&edited("area.txt", "{ 3 }", "{ 3 "));
    assert_has(&remarks(&document), &["is never closed. 2 other problems follow from it."]);
    let counts = rows(&document, "checks", &["check", "found", "folded"]);
    assert!(
        counts.contains(&"no-area 1 1".into()) && counts.contains(&"unknown-area 1 1".into()),
        "{counts:?}"
    );
}

#[test]
fn an_unknown_colour_belongs_to_no_province() {
    let stray = Cell::new(3, 5);
    let document = checked(&with_colour(stray, 0x010203));
    assert_eq!(rows(&document, "problems", &["x", "y"]), ["3 5"]);
    assert_eq!(
        ["province", "terrain", "climate"].map(|layer| key_at(&document, layer, 3, 5)),
        ["0", "none", "none"]
    );
    assert_has(&explained(&document, stray), &["No province", "1;2;3", "hard pencil"]);
}

/// The game has a repeated override. The mod copies that, and paints a province that the game's areas lack.
fn game_and_mod() -> Vec<Made> {
    let mut map = Map::sound();
    map.province(1).overrides = vec!["hills", "marsh"];
    let mut files = flat(&map, GAME);
    map.provinces.push(Province { continent: "asia", name: "Newland".into(), ..Province::default() });
    (4..9).for_each(|x| map.ids[Cell::new(x, 12)] = 4);
    let is_copied = |name: &str| {
        ["terrain.txt", "provinces.bmp", "definition.csv", "default.map"].iter().any(|it| name.ends_with(it))
    };
    files.extend(flat(&map, "mod").into_iter().filter(|(name, _)| is_copied(name)));
    files
}

#[test]
fn a_problem_is_inherited_if_the_game_alone_has_it_whichever_file_it_is_in() {
    let document = open_reviewed(&game_and_mod(), "mod", &[("base", GAME)]);
    assert_eq!(
        rows(&document, "problems", &["check", "from", "inherited"]),
        ["no-area game 0", "no-continent game 0", "repeated-override mod 1"]
    );
    assert_eq!(fact(&document, "new-problems"), Some(2.into()));
}

#[test]
fn the_check_verb_fails_only_on_what_it_is_asked_to() {
    let folder = tempfile::tempdir().unwrap();
    write_all(folder.path(), &game_and_mod());
    let (source, base) = (folder.path().join("mod"), format!("base={}", folder.path().join(GAME).display()));
    let check =
        |flags: &[&str]| tilescope(&[&["check", source.to_str().unwrap(), "--set", &base], flags].concat());
    assert_eq!(check(&[]), Err((1, "1 error, 1 warning and 0 notes, besides 1 inherited\n".into())));
    let lines = check(&["--allow", "no-area"]).unwrap();
    assert_has(
        &lines,
        &[
            "continent.txt:1: warning: Newland (4) is land",
            "(at 6,12) [no-continent]\n",
            "terrain.txt:66: note: Inherited: ",
        ],
    );
    assert_eq!(check(&["--allow", "no-area", "--deny", "warning"]).unwrap_err().0, 1);
    assert_eq!(check(&["--allow", "no-area,no-continent", "--deny", "note", "--no-inherited"]).unwrap(), "");
    assert_eq!(check(&["--allow", "no-aria"]).unwrap_err().0, 2);
    let json: serde_json::Value =
        serde_json::from_str(&check(&["--allow", "no-area", "--json"]).unwrap()).unwrap();
    assert_eq!((&json["passed"], &json["problems"][0]["check"]), (&true.into(), &"no-continent".into()));
}

#[test]
fn check_fails_in_its_usual_form_on_a_map_that_the_game_could_not_read() {
    let definitions = text_of(&sound(GAME), "/definition.csv").replace(';', ",");
    for (files, wanted) in [
        (replacing("definition.csv", definitions), "spreadsheet's commas"),
        (
            edited(
                "default.map",
                "width",
                "definitions = \"definition.csv\nprovinces = \"provinces.bmp\"\nwidth",
            ),
            "is not closed on its line",
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        crate::support::write_all(folder.path(), &files);
        let mut check = std::process::Command::new(env!("CARGO_BIN_EXE_tilescope"));
        let done =
            check.env("TILESCOPE_SEARCH", "off").arg("check").arg(folder.path().join(GAME)).output().unwrap();
        let printed = String::from_utf8(done.stdout).unwrap();
        assert_eq!(done.status.code(), Some(1));
        super::assert_has(&printed, &[":1: error: ", wanted, "[reading]"]);
    }
}

#[test]
fn a_slip_in_the_definitions_is_named_by_the_problems_that_follow_from_it() {
    let [_, red, green, blue] = Map::sound().colours()[3].to_be_bytes();
    let line = format!("3;{red};{green};{blue};");
    let mistyped = checked(&edited("definition.csv", &line, &format!("3;{red};{green};{};", blue ^ 1)));
    assert_has(&remarks(&mistyped), &["Id 3 has no pixels and nearly this colour", "see line 4 of"]);
    let skipped = checked(&edited("definition.csv", &line, "3;red;"));
    assert_has(&remarks(&skipped), &["is not defined. If the skipped line 4 of the definitions"]);
}
