//! Rules from XML.

use tilescope::document::Document;
use tilescope::error::Result;

use super::{SCENARIO, START, assert_has, caveats, explained, lone_start, rows};
use crate::makers::civ4::map::{Plot, Relief};
use crate::makers::civ4::xml;
use crate::support::{key_at, open_made, refusal};

const TERRAIN_FILE: &str = "mod/CIV4TerrainInfos.xml";

fn open_under(folder: &str, files: &[(&str, String)], settings: &[(&str, &str)]) -> Result<Document> {
    let mut map = lone_start("grass");
    map[(1, 1)] = Plot { relief: Relief::Hills, ..Plot::of("marsh") };
    let text = map.worldbuilder().replace("ModPath=", "ModPath=Mods\\Bogs\\");
    let mut made: Vec<_> = files.iter().map(|(path, text)| (path.to_string(), text.clone().into())).collect();
    made.push((SCENARIO.into(), text.into()));
    open_made(&made, SCENARIO, &[settings, &[("rules", folder)]].concat())
}

#[test]
fn a_file_replaces_its_table_and_leaves_the_others_stock() {
    let document = open_under("mod", &[("mod/a/b/civ4terraininfos.XML", xml::terrain_file(5))], &[]).unwrap();
    assert_eq!(key_at(&document, "food", 0, 0), "5");
    assert_has(&explained(&document, (1, 1)), "Marsh 1 food, 3 commerce\nHills -1 food, +1 hammer");
    assert!(!caveats(&document).contains("Unknown"));
}

#[test]
fn a_mods_own_bonus_is_placed_once_its_era_has_come() {
    let paths = xml::TABLES.map(|table| format!("mod/CIV4{table}Infos.xml"));
    let files = paths.each_ref().map(|path| (path.as_str(), xml::all_in_one()));
    let potatoes =
        |document: &Document| rows(document, "changes", &["step", "after"]).contains(&"6 potato".into());
    assert!(!potatoes(&open_under("mod", &files, &[]).unwrap()));
    let later = open_under("mod", &files, &[("era", "classical"), ("step", "6")]).unwrap();
    assert!(potatoes(&later));
    assert_eq!(key_at(&later, "hammers", 1, 1), "2");
    assert_has(&explained(&later, START), "Potato worth 20 +410");
}

#[test]
fn in_an_installed_game_the_first_copy_wins_in_the_games_order() {
    let places =
        ["Beyond the Sword/Mods/Bogs/Assets", "Beyond the Sword/CustomAssets", "Warlords/Assets", "Assets"];
    let paths = places.map(|place| format!("game/{place}/XML/Terrain/CIV4TerrainInfos.xml"));
    let mut files: Vec<_> =
        paths.iter().zip(3..).map(|(path, food)| (path.as_str(), xml::terrain_file(food))).collect();
    files.push(("game/Beyond the Sword/Assets/XML/Other.xml", String::new()));
    files.push(("game/Beyond the Sword/Mods/Another/Assets/XML/CIV4TerrainInfos.xml", xml::terrain_file(9)));
    for (gone, food) in ["3", "4", "5", "6"].into_iter().enumerate() {
        for folder in ["game", "game/Beyond the Sword"] {
            assert_eq!(key_at(&open_under(folder, &files[gone..], &[]).unwrap(), "food", 0, 0), food);
        }
    }
}

#[test]
fn faulty_rules_are_refused_with_the_file_and_the_cause() {
    let good = xml::terrain_file(2);
    let faults = [
        (good[..good.len() / 2].to_owned(), "by line"),
        (good.replace("<iYield>2", "<iYield>two"), "<iYield> must be a whole number"),
        (good.replace("<iYield>2", "<iYield>2000000000"), "within"),
        (good.replace("</Yields>", "</Yield>"), "</Yield>"),
        ("<a>".repeat(100), "32 levels"),
        ("<Civ4TerrainInfos/>".into(), "no <TerrainInfo>"),
        (String::new(), "not XML"),
    ];
    for (text, cause) in faults {
        let message = refusal(open_under("mod", &[(TERRAIN_FILE, text)], &[]));
        assert_has(&message, cause);
        assert_has(&message, "CIV4TerrainInfos.xml");
    }
    assert_has(
        &refusal(open_under("mod", &[("mod/Modules/CIV4TerrainInfos.xml", good)], &[])),
        "holds no rules",
    );
}
