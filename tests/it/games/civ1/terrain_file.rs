//! A modder's edited copy of the terrain attributes.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use tilescope::document::Document;
use tilescope::error::Result;
use tilescope::games;
use tilescope::input::Source;

use super::{MAP, STEM, all_plains, says};
use crate::makers::Made;
use crate::support::damage::{damage, seeded};
use crate::support::{exercise, key_at, open_made, refusal};

const STANDARD: &str = include_str!("../../../../assets/civ1/terrain.toml");
const PLAINS: &str = "[terrain.plains]\nplain = { food = 1,";

static PAIR: LazyLock<Vec<Made>> = LazyLock::new(|| all_plains().files(STEM));

fn open_with(terrain_file: impl Into<Vec<u8>>) -> Result<Document> {
    let files = [PAIR.clone(), vec![("mod.toml".into(), terrain_file.into())]].concat();
    open_made(&files, MAP, &[("terrain-file", "mod.toml")])
}

fn with_plains_food(food: &str) -> String {
    STANDARD.replace(PLAINS, &PLAINS.replace('1', food))
}

#[test]
fn edited_yields_change_the_scores_however_the_file_was_saved() {
    let text = with_plains_food("2");
    let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [text.replace('\n', " \r\n"), format!("\u{FEFF}{text}"), text];
    for bytes in variants.map(String::into_bytes).into_iter().chain([utf16]) {
        let document = open_with(bytes).unwrap();
        // Every square but the one with horses gains 3.
        assert_eq!(key_at(&document, "land-score", 20, 20), (228 + 31 * 3).to_string());
        assert!(says(&document, "modded terrain") && document.diagnostics.is_empty());
    }
}

#[test]
fn a_mistake_is_reported_with_its_place() {
    let line = STANDARD.lines().position(|line| line == "[terrain.plains]").unwrap() + 2;
    let too_much = refusal(open_with(with_plains_food("100")));
    assert!(
        too_much.contains(&format!("mod.toml: line {line}: 100 is outside the range 0 to 99")),
        "{too_much}"
    );

    let after = |from: &str, to: &str| refusal(open_with(STANDARD.replace(from, to)));
    assert!(after("version = 1", "version = 2").contains("format version 2"));
    assert!(after("terrain.swamp", "terrain.bog").contains("there is no terrain `bog`"));
    assert!(after("mining = -4", "minning = -4").contains("minning"));
    assert!(after("resource = { food = 3, shields = 0, trade = 2 }", "").contains("[terrain.ocean] needs"));
    assert!(
        refusal(open_with(STANDARD.split("[terrain.arctic]").next().unwrap())).contains("arctic] is missing")
    );
    assert!(refusal(open_with("")).contains("version"));
    assert!(refusal(open_with(format!("a = {}", "[".repeat(60_000)))).contains("line 1"));
    assert!(refusal(open_with(" ".repeat(70_000))).contains("limit"));
}

#[test]
fn a_terrain_file_dropped_on_a_map_becomes_its_setting() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/civ1/terrain.toml");
    assert_eq!(games::attachment(&Source::parse("demo:civ1"), &path), Some("terrain-file"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_damaged_terrain_file_gives_a_map_or_an_error_that_names_it(damage in damage()) {
        match open_with(damage.apply(STANDARD.as_bytes())) {
            Ok(document) => exercise(&document),
            Err(error) => prop_assert_eq!(error.file(), Some(Path::new("mod.toml"))),
        }
    }
}
