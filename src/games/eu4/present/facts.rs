//! The counts that hold for the whole map.

use crate::document::Document;
use crate::games::eu4::rules::{Origin, Survey};
use crate::games::eu4::world::Kind;

pub fn add(document: &mut Document, survey: &Survey) {
    let world = survey.world();
    let of_kind = |kind| world.provinces().filter(|province| province.kind == kind).count();
    let entries = || world.terrains.overrides.values();
    let conflicting =
        entries().filter(|entries| entries.iter().any(|entry| entry.terrain != entries[0].terrain));
    let overridden = world.provinces().filter(|province| survey.origin(province) == Origin::Override);
    let recoloured =
        world.definitions.accepted.iter().filter(|definition| definition.colour_taken_by.is_some());
    let (stray_colours, stray_pixels) =
        world.strays.as_ref().map_or((0, 0), |strays| (strays.colours, strays.pixels));
    for (id, title, count) in [
        ("provinces", "Provinces", world.provinces().count()),
        ("land-provinces", "Land provinces", of_kind(Kind::Land)),
        ("sea-provinces", "Seas", of_kind(Kind::Sea)),
        ("lake-provinces", "Lakes", of_kind(Kind::Lake)),
        ("wasteland-provinces", "Wastelands", of_kind(Kind::Wasteland)),
        ("defined-provinces", "Defined ids", world.definitions.accepted.len()),
        ("categories", "Terrain categories", world.terrains.categories.len()),
        ("overridden-provinces", "Overridden provinces", overridden.count()),
        ("overrides", "Override entries", entries().map(Vec::len).sum()),
        (
            "duplicate-overrides",
            "Ids overridden repeatedly",
            entries().filter(|entries| entries.len() > 1).count(),
        ),
        ("conflicting-overrides", "Ids overridden in conflict", conflicting.count()),
        ("duplicate-colours", "Ids with a repeated colour", recoloured.count()),
        ("unknown-colours", "Colours with no id", stray_colours),
        ("unknown-pixels", "Pixels with no id", stray_pixels as usize),
        ("trees-width", "Width of the tree map", world.trees.size.width as usize),
        ("trees-height", "Height of the tree map", world.trees.size.height as usize),
        ("adjacencies", "Straits and canals", world.adjacencies.rows.len()),
        ("mods", "Mods", world.sources.mods.len()),
    ] {
        document.add_fact(id, title, count);
    }
    if let Some(version) = &world.sources.game_version {
        document.add_fact("game-version", "Version of the game", version.as_str());
    }
}
