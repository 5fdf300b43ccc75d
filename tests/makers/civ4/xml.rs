//! A small mod's rules, in the game's XML.

use super::map::shouted;

pub const TABLES: [&str; 8] =
    ["Era", "Tech", "Yield", "Terrain", "Feature", "BonusClass", "Bonus", "Improvement"];

fn tag(name: &str, body: impl ToString) -> String {
    format!("<{name}>{}</{name}>\n", body.to_string())
}

fn numbers(fields: &[(&str, i32)]) -> String {
    fields.iter().map(|(name, number)| tag(name, number)).collect()
}

fn yields(name: &str, amounts: [i32; 3]) -> String {
    tag(name, amounts.map(|amount| tag("iYield", amount)).concat())
}

fn terrains(keys: &[&str]) -> String {
    let pair = |key: &&str| tag("TerrainType", format!("TERRAIN_{}", shouted(key))) + &tag("bTerrain", 1);
    tag("TerrainBooleans", keys.iter().map(|key| tag("TerrainBoolean", pair(key))).collect::<String>())
}

fn entry(table: &str, key: &str, fields: &[String]) -> String {
    tag(&format!("{table}Info"), tag("Type", shouted(&format!("{table}_{key}"))) + &fields.concat())
}

fn document(entries: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<!-- A mod -->\n<Civ4Infos xmlns=\"x-schema:Ours.xml\">\n{entries}</Civ4Infos>\n"
    )
}

/// The usual terrains, with this much food on grass, and marsh.
pub fn terrain_file(grass_food: i32) -> String {
    document(&terrain_entries(grass_food))
}

fn terrain_entries(grass_food: i32) -> String {
    let all = [
        ("grass", [grass_food, 0, 0]),
        ("plains", [1, 1, 0]),
        ("desert", [0, 0, 0]),
        ("coast", [1, 0, 2]),
        ("ocean", [1, 0, 1]),
        ("marsh", [1, 0, 3]),
    ];
    let terrain = |(key, amounts)| {
        let is_water = i32::from(matches!(key, "coast" | "ocean"));
        entry(
            "Terrain",
            key,
            &[yields("Yields", amounts), numbers(&[("bWater", is_water), ("bFound", 1 - is_water)])],
        )
    };
    all.map(terrain).concat()
}

/// Entries of every table. Hills give 2 hammers, and the only bonus is the potato, which needs Cooking.
pub fn all_in_one() -> String {
    let potato = [
        tag("BonusClassType", "BONUSCLASS_ROOT"),
        tag("TechReveal", "NONE"),
        tag("TechCityTrade", "TECH_COOKING"),
        yields("YieldChanges", [2, 0, 0]),
        numbers(&[("iMaxLatitude", 90), ("iHealth", 2), ("bFlatlands", 1), ("bNormalize", 1)]),
        "<iUnique/>".into(),
        terrains(&["grass", "plains"]),
    ];
    let farmed =
        tag("BonusType", "BONUS_POTATO") + &tag("bBonusMakesValid", 1) + &yields("YieldChanges", [3, 0, 0]);
    let entries = [
        entry("Era", "stone", &[]),
        entry("Era", "fire", &[]),
        entry("Tech", "cooking", &[tag("Era", "ERA_FIRE")]),
        entry("Yield", "food", &[numbers(&[("iMinCity", 2)])]),
        entry("Yield", "production", &[numbers(&[("iHillsChange", 2)])]),
        entry("Yield", "commerce", &[]),
        terrain_entries(2),
        entry("Feature", "forest", &[yields("YieldChanges", [0, 1, 0]), terrains(&["grass"])]),
        entry("BonusClass", "root", &[numbers(&[("iUnique", 3)])]),
        entry("Bonus", "potato", &potato),
        entry("Improvement", "farm", &[tag("BonusTypeStructs", tag("BonusTypeStruct", farmed))]),
    ];
    document(&entries.concat())
}
