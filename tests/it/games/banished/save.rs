//! What a save's bytes come to.

use tilescope::document::{Effect, Progress};
use tilescope::input::Source;

use super::{SAVE, TERRAIN, findings, lines, open_save, open_town, text_of};
use crate::makers::banished::terrain::tiny_terrain;
use crate::makers::banished::{Part, SavedTown, early_hamlet, hamlet};
use crate::support::{column, exercise, key_at, open_made, tilescope, write_all};

#[test]
fn both_containers_give_the_same_town() {
    for (town, version) in [(hamlet(16), "2"), (early_hamlet(), "1")] {
        let document = open_town(&town);
        assert_eq!(document.title, "Ærby, summer of year 12");
        let ids = [
            "seed",
            "terrain",
            "climate",
            "start",
            "size",
            "disasters",
            "population",
            "children",
            "temperature",
        ];
        let facts = ids.map(|id| text_of(&document, id));
        assert_eq!(facts, ["4711", "valleys", "mild", "easy", "custom", "off", "2", "1", "72"]);
        assert_eq!(text_of(&document, "container-version"), version);
        assert_eq!(column(&document, "stock", "count")[..3], ["0", "10", "20"]);
        assert_eq!(column(&document, "history", "children"), ["2", "3"]);
        assert!(document.settings.iter().any(|setting| setting.id == "stage" && setting.hidden));
        exercise(&document);
    }
}

#[test]
fn layers_have_north_at_the_top() {
    let document = open_town(&hamlet(16));
    let expected = [
        ("cell-type", 9, 14, "deep-water"),
        ("height", 9, 14, "-1200"),
        ("natural-type", 13, 13, "rough"),
        ("building", 1, 4, "woodhouse"),
        ("building", 1, 1, "none"),
        ("resource", 1, 9, "tree"),
        ("resource", 2, 9, "stone"),
        ("resource", 13, 13, "iron"),
        ("resource", 1, 4, "none"),
        ("road", 4, 0, "dirt"),
        ("road", 5, 0, "stone-planned"),
        ("region", 0, 15, "2"),
        ("fishing-cover", 8, 3, "2"),
        ("detraction", 8, 4, "3"),
        ("deer", 8, 7, "1"),
        ("deer", 7, 8, "2"),
        ("people", 6, 1, "2"),
        // The light of texel 8 + 3 in row 8 + 1 of 32.
        ("surface", 3, 1, "43"),
    ];
    for (layer, i, j, key) in expected {
        assert_eq!(key_at(&document, layer, i, 15 - j), key, "{layer} at {i},{j}");
    }
}

#[test]
fn tables_follow_pointers_into_nested_bodies() {
    let document = open_town(&hamlet(16));
    let rows = |table| -> Vec<String> {
        let rows = document.table(table).unwrap().rows(&Progress::default()).unwrap();
        rows.rows
            .iter()
            .map(|row| row.values.iter().map(ToString::to_string).collect::<Vec<_>>().join("|"))
            .collect()
    };
    assert_eq!(
        rows("buildings"),
        [
            "1|woodhouse|1|11|3|4|90|built|Wooden house",
            "2|fishermansdock|10|12|2|3|90|built|Fishing dock",
            "3|well|6|8|2|2|90|planned|Well"
        ]
    );
    assert_eq!(
        rows("citizens"),
        ["0|Ada|female|32|fisherman|6|14|1|2|7.5|9", "4|Bo, \"Jr\"|male|9|laborer|6|14|1||7.5|9"]
    );
    assert_eq!(rows("inventory"), ["1|rawmaterialfish|42"]);
    assert_eq!(rows("events"), ["0|8|Bo was born.|3|13", "1|8|Food is low.||"]);
    assert_eq!(rows("resources")[1], "7|naturalresourcerock|2|6");
    assert_eq!(rows("stock")[10..], ["textiles|100|500", "custom-0|110|500"]);
}

#[test]
fn a_mods_names_sizes_and_types_are_taken_as_they_come() {
    let mut town = SavedTown { mods: vec!["Bees", "Tiny homes"], terrain: "Plains", ..hamlet(21) };
    town.build("RK_Tiny House", [16, 16, 2, 3]);
    town.add("Pier", vec![Part::Map([-3, 19, 6, 9], 0), Part::Zone]);
    town.cell(20, 0).kind = 77;
    let document =
        open_save(town.file_of(&town.label(), &[town.state(), b"EXTS and more".to_vec()].concat())).unwrap();
    assert_eq!(key_at(&document, "building", 16, 3), "rk-tiny-house");
    assert_eq!(key_at(&document, "cell-type", 20, 20), "unknown");
    assert_eq!(column(&document, "mods", "file"), ["Bees.pkm", "Tiny homes.pkm"]);
    assert_eq!(column(&document, "buildings", "y").last().unwrap(), "-7");
    assert!(document.actions.is_empty());
    assert!(document.diagnostics[0].message.contains("mod's terrain file"));
    exercise(&document);
}

#[test]
fn a_stock_map_offers_its_seed_to_the_generator() {
    let document = open_town(&hamlet(256));
    let address = Source::parse("banished:seed=4711,terrain=valleys,size=small,start=easy");
    let Effect::OpenWith(source, settings) = &document.actions[0].effect else { panic!("it opens nothing") };
    assert_eq!((source, settings.path("save")), (&address, Some(SAVE.as_ref())));
    assert!(document.diagnostics.is_empty());
}

#[test]
fn a_generated_map_says_whether_it_is_that_of_a_save() {
    let compared = |town: &SavedTown| {
        let files = [(SAVE.into(), town.file()), (TERRAIN.into(), tiny_terrain())];
        open_made(&files, "banished:seed=2,size=0", &[("terrain-file", TERRAIN), ("save", SAVE)]).unwrap()
    };
    let mut town = SavedTown::meadow(96);
    town.heights.fill(77);
    let other = compared(&town);
    assert!(other.notices[0].starts_with("This is not the save's map: only 0% of the heights agree"));

    // Each cell's height is the sum of two corners, which the explanation lists.
    for cell in other.geometry.size.cells() {
        let rows = lines(&other, cell, "Height");
        let south_west = rows.iter().find_map(|row| row.strip_prefix("Corners: ")?.split([' ', ',']).nth(4));
        town.heights[(48 + 95 - cell.y as usize) * 193 + 48 + cell.x as usize] =
            south_west.unwrap().parse().unwrap();
    }
    let same = compared(&town);
    assert!(findings(&same)[0].starts_with("This is the save's map: 9"), "{:?}", findings(&same));
    assert!(same.notices.iter().all(|notice| !notice.contains("save")));
}

#[test]
fn saves_of_one_map_share_a_world_unless_an_early_build_made_it() {
    let (town, later) = (open_town(&hamlet(16)), open_town(&SavedTown::meadow(16)));
    assert_eq!(town.world, later.world);
    assert_eq!(town.world.to_string(), "banished/4711-valleys-16");
    assert_ne!(town.world, open_town(&early_hamlet()).world);
    assert_ne!(town.world, open_town(&SavedTown { seed: 5, ..hamlet(16) }).world);
    let moment = town.moment.as_ref().unwrap();
    assert_eq!((moment.order, &*moment.label), (Some(12 * 12 + 4), "Year 12, summer"));
}

#[test]
fn a_save_leads_with_its_people_and_its_red_squares() {
    let found = findings(&open_town(&hamlet(16)));
    assert_eq!(found[0], "2 people, all with a home");
    assert!(
        found.contains(&"1 red square refuses buildings although the ground is flat".into()),
        "{found:?}"
    );
}

#[test]
fn diff_finds_what_was_built_between_two_saves() {
    let (folder, mut town) = (tempfile::tempdir().unwrap(), hamlet(16));
    let before = town.file();
    // Its key sorts first, so every other category has another number.
    town.build("Chapel", [14, 5, 1, 2]);
    write_all(folder.path(), &[("Save0.sav".into(), before), ("Save1.sav".into(), town.file())]);
    let [before, after] =
        ["Save0.sav", "Save1.sav"].map(|name| folder.path().join(name).display().to_string());
    let printed = tilescope(&["diff", &before, &after, "--layer", "building"]).unwrap();
    assert_eq!(printed.lines().skip(1).collect::<Vec<_>>(), ["14,9,none,chapel"]);
}

#[test]
fn a_stock_of_an_unknown_layout_is_left_out_and_not_shown_as_empty() {
    let document = open_town(&SavedTown { ledger_version: Some(3), ..hamlet(16) });
    assert!(document.table("stock").is_err() && document.table("citizens").is_ok());
}
