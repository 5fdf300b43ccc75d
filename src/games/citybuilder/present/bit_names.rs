//! The names of the terrain bits. A bit without one was never seen, or has no known meaning.

use crate::games::citybuilder::city::Game::{self, *};

pub fn of(game: Game, bit: u32) -> Option<&'static str> {
    Some(match (bit, game) {
        (0, _) => "Tree",
        (1, _) => "Rock",
        (2, _) => "Water",
        (3, _) => "Building",
        (4, Caesar3 | Pharaoh) => "Shrub",
        (4, Zeus) => "Lava zone",
        (4, Emperor) => "Scrub",
        (5, Caesar3 | Pharaoh | Emperor) => "Garden",
        (5, Zeus) => "Park",
        (6, _) => "Road",
        (7, Caesar3) => "Reservoir's range",
        (7, Pharaoh | Emperor) => "Groundwater",
        (7, Zeus) => "Scrub",
        (8, Caesar3) => "Aqueduct",
        (8, Pharaoh) => "Irrigation ditch",
        (8, Zeus) => "Tidal wave zone",
        (8, Emperor) => "Flood",
        (9, Caesar3 | Zeus | Emperor) => "Slope",
        (10, Caesar3 | Zeus) => "Ramp",
        (11, Caesar3 | Pharaoh | Zeus) => "Meadow",
        (11, Emperor) => "Irrigation ditch",
        (12, Caesar3 | Pharaoh) => "Rubble",
        (12, Zeus) => "Rubble (inferred)",
        (12, Emperor) => "Ruins",
        (13, Caesar3) => "Fountain's range",
        (13, Pharaoh) => "Well's range",
        (14, _) => "Wall",
        (15, Caesar3 | Pharaoh | Zeus) => "Gatehouse or tower",
        // Caesar 3's bits from here on are Augustus's.
        (16, Caesar3) => "Was a tree",
        (16, Pharaoh) => "Floodplain",
        (16, Zeus | Emperor) => "Beach",
        (17..=20, Caesar3) => "Highway",
        (17, Zeus) => "Marble",
        (17, Emperor) => "Stone quarry",
        (18, Pharaoh | Zeus) => "Marsh",
        (18, Emperor) => "Salt marsh",
        (19, Pharaoh | Zeus | Emperor) => "Outside",
        (20, Pharaoh) => "Ore",
        (20, Zeus | Emperor) => "Copper",
        (21, Caesar3) => "Shallows",
        (21, Zeus) => "Silver",
        (21, Emperor) => "Iron",
        (22, Zeus) => "High slope",
        (23, Pharaoh) => "Comes with walls",
        (23, Zeus) => "Half slope",
        (24, Pharaoh) => "Irrigated",
        (24, Zeus) => "Lava",
        (25, Pharaoh) => "Dune",
        (25, Zeus) => "Earthquake fault",
        (25, Emperor) => "Pinnacle",
        (26, Pharaoh | Zeus | Emperor) => "Deep water",
        (27, Pharaoh) => "Flooded road",
        (28, Pharaoh) => "Monument site",
        (28, Zeus) => "Sanctuary site",
        (28, Emperor) => "Monument",
        (29, Pharaoh) => "Cliff",
        (29, Zeus) => "Slope corner",
        (30, Pharaoh) => "Tomb tunnel",
        (31, Zeus) => "Landslide zone",
        (31, Emperor) => "Sand",
        _ => return None,
    })
}

/// What some bits mean together, where that is not what their names say.
pub fn combined(game: Game, bits: u32) -> Option<&'static str> {
    let has = |mask| bits & mask == mask;
    Some(match game {
        _ if has(0x44) => "Road and water together are a bridge, or a ferry's way.",
        Pharaoh if has(0x1_0004) => "Floodplain with water is flooded now.",
        Zeus if has(0x30_0002) => "Bits 20 and 21 together, on rock, are a cliff.",
        Zeus if has(0x12_0000) => "Bits 17 and 20 together are black marble.",
        Zeus if has(0x30_0000) => "Bits 20 and 21 together, without rock, are orichalc.",
        _ => return None,
    })
}
