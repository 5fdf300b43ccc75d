//! The text files, as modders and their editors leave them.

use super::{GAME, assert_has, open_map, open_with, problems, remarks, rows, terrains, text_of};
use crate::makers::eu4::map::{Kind, Map};
use crate::support::{column, fact, open_made, refusal};

fn map() -> Map {
    let mut map = Map::squares(3, 8);
    map.province(1).name = "Forêt".into();
    map.province(2).overrides = vec!["hills", "marsh"];
    map.province(3).kind = Kind::Wasteland;
    map
}

#[test]
fn encodings_and_line_ends_change_nothing() {
    let savers: [fn(&str) -> Vec<u8>; 6] = [
        |text| format!("\u{FEFF}{text}").into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', " \t\r").into(),
        |text| text.trim_end().into(),
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    let summary = |document| {
        (rows(&document, "provinces", &["name", "terrain", "kind", "continent"]), problems(&document))
    };
    let wanted = summary(open_map(&map(), &[]));
    assert_eq!(wanted.0[0], "Forêt grasslands land asia");
    for save in savers {
        let mut files = map().files(GAME);
        for (_, bytes) in files.iter_mut().filter(|(name, _)| !name.ends_with(".bmp")) {
            *bytes = save(str::from_utf8(bytes).unwrap().trim_start_matches('\u{FEFF}'));
        }
        assert_eq!(summary(open_made(&files, GAME, &[]).unwrap()), wanted);
    }
}

#[test]
fn terrain_txt_may_be_as_untidy_as_real_ones() {
    let text = r#"
        categories = {
            Moor = { color = { 1 2 3 } note = "} # \" {" terrain_override = { 1;Holy Cross { 3 } } }
            plain { color = { 1 2 300 } is_water = yes is_water = no }  # terrain_override = { 3 }
        } }
        categories = { Moor = { terrain_override={2#3
        } } }
        terrain { a = { type = Moor color = { 0 } } b = { type = plain color = { 0 256 } } c = { type = moor color = { 0 }
    "#;
    let document = open_with(&map(), "terrain.txt", text).unwrap();
    assert_eq!(terrains(&document), ["moor"; 3]);
    assert_eq!(
        rows(&document, "categories", &["terrain", "colour", "water", "provinces"]),
        ["moor 010203 0 3", "plain  0 0"]
    );
    assert_has(
        &(remarks(&document) + &problems(&document)),
        &["terrain.txt:8: Index 256", "The braces do not balance"],
    );
}

#[test]
fn a_no_break_space_separates_words() {
    let text = text_of(&map().files(GAME), "terrain.txt").replace(' ', "\u{A0}");
    assert_eq!(
        terrains(&open_with(&map(), "terrain.txt", text).unwrap()),
        ["grasslands", "hills", "grasslands"]
    );
}

#[test]
fn a_mod_may_have_hundreds_of_categories() {
    let categories: String = (0..600).map(|nth| format!("c{nth} = {{ }} ")).collect();
    let text =
        format!("categories = {{ {categories} }} terrain = {{ all = {{ type = c599 color = {{ 0 }} }} }}");
    assert_eq!(terrains(&open_with(&map(), "terrain.txt", text).unwrap()), ["c599"; 3]);
}

#[test]
fn text_that_is_empty_or_without_end_is_refused() {
    for (text, cause) in [
        (String::new(), "no `categories`"),
        ("{".repeat(1_000_000), "nested more than 64 deep"),
        ("{}".repeat(1_000_000), "more than 500000 entries"),
        (" ".repeat(9 << 20), "limit"),
    ] {
        assert_has(&refusal(open_with(&map(), "terrain.txt", text)), &["terrain.txt", cause]);
    }
}

#[test]
fn groups_skip_colours_and_non_continents_and_the_first_wins() {
    let text = "new_world = { 1 2 3 }\nEurope = { color = { 3 3 3 } 1 }\nasia = { 1 2 }";
    let document = open_with(&map(), "continent.txt", text).unwrap();
    assert_eq!(column(&document, "provinces", "continent"), ["europe", "asia", ""]);
    assert_has(
        &problems(&document),
        &["continent.txt:3: Forêt (1) is in asia, but already in Europe on line 2"],
    );
}

#[test]
fn definitions_are_not_csv() {
    let mut files = map().files(GAME);
    files.retain(|(name, _)| !name.ends_with(".yml"));
    let text = " 1 ; 158;55. ;121x; \"Open ;;\n# a note\n;;;;\n2;60;110;242\n2;218;166;107;Again\n0;1;1;1\n4;256;0;0\n5;60;110;242;Copy";
    crate::makers::eu4::put(&mut files, "game/map/definition.csv", text);
    let document = open_made(&files, GAME, &[]).unwrap();
    assert_eq!(rows(&document, "provinces", &["id", "name", "colour"]), ["1 \"Open 9e3779", "2  3c6ef2"]);
    for (id, count) in
        [("defined-provinces", 3), ("duplicate-colours", 1), ("unknown-colours", 1), ("unknown-pixels", 64)]
    {
        assert_eq!(fact(&document, id), Some(count.into()), "{id}");
    }
    assert_has(
        &problems(&document),
        &["definition.csv:5: Id 2 is already defined on line 4", "definition.csv:7: This line"],
    );
}

#[test]
fn definitions_that_a_spreadsheet_saved_are_read_with_a_warning() {
    let text = text_of(&map().files(GAME), "definition.csv");
    let quoted = |separator: &str| {
        text.lines().map(|line| format!("\"{}\"\r\n", line.replace(';', separator))).collect()
    };
    for saved in
        [text.replace(';', ","), text.replace(';', "\t"), quoted("\",\""), quoted("\";\""), quoted(";")]
    {
        let document = open_with(&map(), "definition.csv", format!("Table 1\n{saved}")).unwrap();
        assert_eq!(terrains(&document), ["grasslands", "hills", "grasslands"], "{saved}");
        assert_has(&remarks(&document), &["definition.csv: This file has a spreadsheet's"]);
    }
}

#[test]
fn a_map_with_no_definitions_says_so() {
    let document = open_with(&map(), "definition.csv", "").unwrap();
    assert_has(&remarks(&document), &["there are no provinces", "Most pixels have a colour"]);
    crate::support::exercise(&document);
}
