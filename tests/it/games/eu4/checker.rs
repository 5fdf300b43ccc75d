//! The mod checker.

use tilescope::document::{Document, Severity};
use tilescope::grid::Cell;

use super::{GAME, assert_has, explained, open_map, open_with, remarks, text_of};
use crate::makers::eu4::bmp::{self, Form};
use crate::makers::eu4::map::{Kind, Map, OCEAN, Province};
use crate::support::{fact, key_at};

/// The severity of the diagnostic that starts so, and where it leads.
#[track_caller]
fn finding(document: &Document, start: &str) -> (Severity, Option<Cell>) {
    let found = document.diagnostics.iter().find(|diagnostic| diagnostic.to_string().starts_with(start));
    found
        .map(|found| (found.severity, found.cell))
        .unwrap_or_else(|| panic!("no `{start}` in:\n{}", remarks(document)))
}

#[test]
fn a_sound_map_has_no_diagnostics() {
    assert_eq!(remarks(&open_map(&Map::squares(3, 8), &[])), "");
}

#[test]
fn faults_come_with_their_line_and_their_place() {
    let mut map = Map::squares(3, 8);
    map.province(1).overrides = vec!["hills", "marsh"];
    map.ground[Cell::new(9, 2)] = 77;
    map.ids.iter().filter(|&(_, &id)| id == 3).for_each(|(cell, _)| map.ground[cell] = OCEAN);
    map.provinces.push(Province::default());
    let document = open_map(&map, &[]);
    let warning = |x, y| (Severity::Warning, Some(Cell::new(x, y)));
    assert_eq!(
        finding(&document, "terrain.txt:66: Square 1 (1) is overridden 2 times: hills on line 36"),
        (Severity::Note, Some(Cell::new(4, 3)))
    );
    assert_eq!(
        finding(&document, "terrain.bmp: The `terrain` block gives ground index 77 no"),
        warning(9, 2)
    );
    assert_eq!(finding(&document, "terrain.bmp: Square 3 (3) has no terrain"), warning(20, 3));
    assert_eq!(finding(&document, "definition.csv:5: Id 4 has no pixels"), (Severity::Note, None));
    for (id, count) in [
        ("overrides", 2),
        ("duplicate-overrides", 1),
        ("conflicting-overrides", 1),
        ("overridden-provinces", 1),
    ] {
        assert_eq!(fact(&document, id), Some(count.into()), "{id}");
    }
}

#[test]
fn default_map_is_compared_with_the_other_files() {
    let mut map = Map::squares(2, 8);
    map.provinces.push(Province { kind: Kind::Sea, ..Province::default() });
    let text = "width = 32\nheight = 8\nmax_provinces = 9\nsea_starts = { 2 }\nlakes = { 2 }\nonly_used_for_random = { 3 }";
    let found = remarks(&open_with(&map, "default.map", text).unwrap());
    assert_has(
        &found,
        &[
            "default.map:1: `width` is 32, but",
            "default.map:3: `max_provinces` is 9",
            "default.map:5: Square 2",
        ],
    );
    assert!(!found.contains("`height`") && !found.contains("no pixels"), "{found}");
    assert_has(&remarks(&open_with(&map, "default.map", "").unwrap()), &["no `sea_starts`"]);
}

#[test]
fn an_unknown_colour_belongs_to_no_province() {
    let mut map = Map::squares(2, 8);
    let (stray, palette) = (Cell::new(3, 5), [map.colours(), vec![0x010203]].concat());
    map.ids[stray] = 3;
    let bitmap = bmp::write(&map.ids, &palette, Form::COLOUR);
    let document = open_with(&Map::squares(2, 8), "provinces.bmp", bitmap).unwrap();
    let found = finding(&document, "provinces.bmp: No province has the colour 1;2;3, which is on 1 pixel.");
    assert_eq!(found, (Severity::Warning, Some(stray)));
    assert_eq!(["province", "terrain"].map(|layer| key_at(&document, layer, 3, 5)), ["0", "none"]);
    assert_has(&explained(&document, stray), &["No province", "1;2;3"]);
}

#[test]
fn a_fault_repeated_hundreds_of_times_is_cut_short() {
    let map = Map::squares(1, 8);
    let copies: String = (2..=301).map(|id| format!("{id};158;55;121\n")).collect();
    let document =
        open_with(&map, "definition.csv", text_of(&map.files(GAME), "definition.csv") + &copies).unwrap();
    assert_has(
        &remarks(&document),
        &["definition.csv:3: Square 1 (1) already has", "Repeated colours: 200 more"],
    );
}
