//! The file's own numbers for each tile: its terrain bits, its record, its picture and its random number.

use super::ids::{BUILDING_ID, BUILDING_TYPE, EDGE, RANDOM, TERRAIN_BITS, TILE_FLAGS};
use super::model::{Model, STORED, overlay};
use super::{bit_names, border, palette, words};
use crate::document::words::yes_or_no;
use crate::document::{Builder, Explanation, Names, Numbers, Ramp, Scale, Section};
use crate::games::citybuilder::catalogue::Catalogue;
use crate::games::citybuilder::city::{City, Game};
use crate::games::citybuilder::rules::footprint::{Edge, TileFlags};
use crate::games::citybuilder::rules::terrain::{Terrain, is_bamboo};
use crate::grid::{Cell, Grid};

const OPACITY: f32 = 0.85;

pub fn add_layers(document: &mut Builder<Model>) {
    let model = document.model.clone();
    let (city, distinct) = (model.city(), || Numbers::new(Ramp::Distinct).blank(0));
    let bits = (0..city.terrain_bit_count).map(|bit| (bit, bit_names::of(city.game(), bit)));
    let named_bits = bits.clone().filter_map(|(bit, name)| Some((1 << bit, name?.into()))).collect();

    let words = [RANDOM, "Random numbers", "A number for each tile, which the scenario fixes for good."];
    add_grid(document, words, |city| Some(&city.random), Numbers::new(Ramp::Greys).range(0, 255));
    let words = [TERRAIN_BITS, "Terrain bits", "All of a tile's terrain bits, as one number."];
    add_grid(document, words, |city| Some(&city.terrain), distinct().names(Names::Bits(named_bits)));
    let words = [EDGE, "Edge bytes", "Each tile's place within its footprint; 64 is a single tile."];
    add_grid(document, words, |city| city.edge.as_ref(), distinct().blank(64));
    let words = [TILE_FLAGS, "Tile flags", "The size of each tile's picture, its variant, and plazas."];
    add_grid(document, words, |city| city.tile_flags.as_ref(), distinct());
    let words = [BUILDING_ID, "Building records", "The number of the record of each tile's building."];
    add_grid(document, words, |city| city.building_ids.as_ref(), distinct());
    if model.has_buildings() {
        let words = [BUILDING_TYPE, "Building types", "The game's number for each building's type."];
        let layer = overlay(document, words, move |model| {
            let number = |cell| model.city().building_at(cell).map_or(0, |building| building.kind.0);
            model.per_tile(number, distinct().names(type_names(model.city())))
        });
        layer.group = STORED;
    }
    for (bit, name) in bits {
        let title = name.map_or(format!("Bit {bit}"), |name| format!("{bit}: {name}"));
        let about = format!("Tiles with terrain bit {bit}, {:#X}.", 1_u32 << bit);
        let layer = overlay(document, [&format!("bit-{bit}"), &title, &about], move |model| {
            let scale = Scale::flag(name.unwrap_or("Set"), palette::bit(bit), None);
            model.per_tile(|cell| model.city().has(cell, 1 << bit), scale)
        });
        (layer.group, layer.opacity) = (Some("Single terrain bits"), 0.65);
    }
}

/// Adds one of the file's grids, if the file has it.
fn add_grid<T: Copy + Into<i64> + 'static>(
    document: &mut Builder<Model>,
    words: [&str; 3],
    grid: fn(&City) -> Option<&Grid<T>>,
    scale: Numbers,
) {
    if grid(document.model.city()).is_some() {
        let layer = overlay(document, words, move |model| {
            model.per_tile(|cell| grid(model.city()).map_or(0, |grid| grid[cell].into()), scale.clone())
        });
        (layer.group, layer.opacity) = (STORED, OPACITY);
    }
}

pub fn type_names(city: &City) -> Names {
    let types = Catalogue::of(city.origin).types();
    Names::Values(types.map(|kind| (kind.0.into(), words::kind(city, kind))).collect())
}

pub fn explain(explanation: &mut Explanation, city: &City, cell: Cell) {
    let section = explanation.in_the_file().about(&[TERRAIN_BITS, RANDOM]);
    bits(section, city, cell);
    section.fact("Random number", city.random[cell]).detail("fixed by the scenario");
    if let Some(building) = city.building_at(cell) {
        section.about(&[BUILDING_ID, BUILDING_TYPE]);
        section.fact("Record", building.id).detail(format!("type {}", building.kind.0));
        section.fact("Top left tile", building.at);
        if !building.is_in_use() {
            section.fact("State", building.state).detail("being built or removed");
        }
    }
    picture(section, city, cell);
    border::explain(section, city, cell);
}

fn bits(section: &mut Section, city: &City, cell: Cell) {
    let bits = city.terrain[cell];
    section.fact("Terrain bits", bits).detail(if bits == 0 {
        "none is set".into()
    } else {
        format!("{bits:#X}")
    });
    for bit in (0..u32::BITS).filter(|bit| bits >> bit & 1 != 0) {
        section.fact(bit_names::of(city.game(), bit).unwrap_or("Meaning unknown"), format!("bit {bit}"));
    }
    section.notes.extend(bit_names::combined(city.game(), bits).map(String::from));
    if is_bamboo(city, cell) {
        section.fact("Bamboo", "second flags, bit 1");
    }
}

fn picture(section: &mut Section, city: &City, cell: Cell) {
    let Some(edge) = city.edge.as_ref().map(|edges| Edge(edges[cell])) else { return };
    let (corner, (east, south)) = (edge.corner(cell), edge.offset());
    section.about(&[EDGE]).fact("Edge byte", edge.0);
    section.fact("Offset", format!("{east},{south}")).detail(format!("from {corner}"));
    section.fact("Anchor", yes_or_no(edge.is_anchor())).detail("where drawing starts");
    if edge.has_top_bit() {
        let meaning = match city.game() {
            Game::Caesar3 => "Native land",
            Game::Zeus => "Avenue or boulevard",
            Game::Pharaoh | Game::Emperor => "Meaning unknown",
        };
        section.fact(meaning, "edge bit 7");
    }
    let Some(flags) = city.tile_flags.as_ref().map(|flags| TileFlags(flags[cell])) else { return };
    section.about(&[TILE_FLAGS]).fact("Tile flags", flags.0);
    if let Some(size) = flags.size(city.game()) {
        section.fact("Size of the picture", format!("{size} × {size}"));
    }
    if flags.is_plaza_or_crack() {
        let meaning = match (Terrain::at(city, cell), city.game()) {
            (Terrain::Road, _) => "Plaza",
            (Terrain::Rock, Game::Caesar3) => "Earthquake crack",
            _ => "Meaning unknown",
        };
        section.fact(meaning, "flag 0x80");
    }
    if flags.is_variant() {
        section.fact("Variant picture", "flag 0x20");
    }
}
