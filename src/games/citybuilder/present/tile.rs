//! What is on one tile: its terrain bits, its building, its picture and its random number.

use super::layers::*;
use super::{bit_names, building_names, palette, words};
use crate::document::{Explanation, Section};
use crate::games::citybuilder::city::{Builder, City};
use crate::games::citybuilder::rules::footprint::{self, Edge, TileFlags};
use crate::games::citybuilder::rules::merging::{self, Block, THRESHOLD, Terrace};
use crate::games::citybuilder::rules::terrain::{ROAD, Terrain, is_bamboo};
use crate::grid::{Cell, Grid};
use crate::input::{Keyed, title_of};

pub fn headline(city: &City, cell: Cell) -> String {
    match (city.building_at(cell), Terrain::at(city, cell)) {
        (Some(building), terrain) if terrain != Terrain::Outside => {
            words::building(&building_names::key(city.game(), building.kind))
        }
        (_, terrain) => words::terrain(city.game(), terrain),
    }
}

pub fn terrain(explanation: &mut Explanation, city: &City, cell: Cell) {
    let bits = city.terrain[cell];
    let section = explanation.section("Terrain bits").about(&[TERRAIN, TERRAIN_BITS, BAMBOO]);
    for bit in (0..u32::BITS).filter(|bit| bits >> bit & 1 != 0) {
        let name = bit_names::of(city.game(), bit).unwrap_or("Meaning unknown");
        section.fact(name, format!("bit {bit}"));
    }
    section.notes.extend(bit_names::combined(city.game(), bits).map(String::from));
    if is_bamboo(city, cell) {
        section.fact("Bamboo", "second flags, bit 1");
    }
    let detail = if bits == 0 { "no bit is set".into() } else { format!("{bits:#X}") };
    let stored = section.fact("Stored value", bits).detail(detail);
    stored.swatch(palette::terrain(city, Terrain::at(city, cell))).fine_print = bits != 0;
}

pub fn building(explanation: &mut Explanation, city: &City, cell: Cell) {
    let Some(building) = city.building_at(cell) else { return };
    let section =
        explanation.section("Building").about(&[BUILDING, BUILDING_USE, BUILDING_TYPE, BUILDING_ID]);
    let purpose = building_names::purpose(city.game(), building.kind);
    let size = building.size;
    let row =
        section.fact(title_of(purpose.key()), format!("{size} × {size}")).swatch(palette::purpose(purpose));
    row.detail(if building.merged { "merged house" } else { "" });
    section.fact("Record", building.id).detail(format!("type {}", building.kind.0)).fine_print();
    section.fact("Top left tile", building.at).fine_print();
    if !building.is_in_use() {
        section.fact("State", building.state).detail("being built or removed");
    }
}

pub fn merging(explanation: &mut Explanation, city: &City, cell: Cell) {
    if !merging::is_known(city.game()) || !city.bounds().contains(cell) {
        return;
    }
    let block = Block::at(city, cell);
    let section =
        explanation.section("Houses with this top left tile").about(&[MERGE_ALLOWED, MERGE_SITE, MERGE_ROW]);
    section.fact(format!("Random number {} & 7", city.random[cell]), block.roll);
    let verdict = section.fact("Four can merge", words::yes_or_no(block.may_merge));
    verdict.detail(format!("if below {THRESHOLD}")).strong().lights(block.cells);
    let room = section.fact("Free to build on", words::yes_or_no(block.obstacle.is_none()));
    room.detail(block.obstacle.map(|obstacle| title_of(obstacle.key()).to_lowercase()).unwrap_or_default());
    let terrace = Terrace::starting_at(city, cell);
    if terrace.houses > 1 {
        section.fact("Merged houses in a row", terrace.houses).lights(terrace.cells);
    }
    if city.origin.remake.is_some() {
        section.note("The remake has a setting that lifts this test.");
    }
}

/// The grids that hold one plain number for each tile.
pub fn ground(explanation: &mut Explanation, city: &City, cell: Cell) {
    let section = explanation.section("Ground").about(&[ELEVATION, FERTILITY, MOISTURE, SCRUB]);
    let grids: [(&str, &Option<Grid<u8>>); 4] = [
        ("Elevation", &city.elevation),
        ("Fertility", &city.fertility),
        ("Moisture", &city.moisture),
        ("Scrub", &city.scrub),
    ];
    for (label, grid) in grids {
        if let Some(grid) = grid {
            section.fact(label, grid[cell]);
        }
    }
    if city.moisture.as_ref().is_some_and(|moisture| moisture[cell] > MOST_MOISTURE) {
        section.note("What a moisture above 100 means is not known.");
    }
}

pub fn picture(explanation: &mut Explanation, city: &City, cell: Cell) {
    let Some(edge) = city.edge.as_ref().map(|edges| Edge(edges[cell])) else { return };
    let section = explanation.section("Footprint").about(&[EDGE, TILE_FLAGS]);
    // Bare ground has no outline to explain.
    if footprint::corner(city, cell).is_some() {
        section.about(&[FOOTPRINTS]);
    }
    let flags = city.tile_flags.as_ref().map(|flags| TileFlags(flags[cell]));
    let (corner, (east, south)) = (edge.corner(cell), edge.offset());
    let size = flags.and_then(|flags| flags.size(city.game()));
    if let Some(size) = size {
        let row = section.fact("Size", format!("{size} × {size}"));
        row.cells = (size > 1).then(|| city.bounds().square(corner, size as i32));
    }
    section.fact("Offset", format!("{east},{south}")).detail(format!("from {corner}"));
    section.fact("Anchor", words::yes_or_no(edge.is_anchor())).detail("where drawing starts");
    if edge.has_top_bit() {
        let meaning = match city.game() {
            Builder::Caesar3 => "Native land",
            Builder::Zeus => "Avenue or boulevard",
            Builder::Pharaoh | Builder::Emperor => "Meaning unknown",
        };
        section.fact(meaning, "edge bit 7");
    }
    section.fact("Edge byte", edge.0).fine_print();
    if let Some(flags) = flags {
        add_flags(section, flags, Terrain::at(city, cell), city.game());
    }
}

fn add_flags(section: &mut Section, flags: TileFlags, terrain: Terrain, game: Builder) {
    if flags.is_plaza_or_crack() {
        let meaning = match (terrain, game) {
            (Terrain::Road, _) => "Plaza",
            (Terrain::Rock, Builder::Caesar3) => "Earthquake crack",
            _ => "Meaning unknown",
        };
        section.fact(meaning, "flag 0x80");
    }
    if flags.is_variant() {
        section.fact("Variant picture", "flag 0x20").fine_print();
    }
    section.fact("Tile flags", flags.0).fine_print();
}

pub fn random(explanation: &mut Explanation, city: &City, cell: Cell) {
    let number = city.random[cell];
    let section = explanation.section("Random grid").about(&[RANDOM]);
    section.fact("Random number", number).detail("fixed by the scenario");
    if city.game() != Builder::Caesar3 {
        return;
    }
    if matches!(Terrain::at(city, cell), Terrain::Tree | Terrain::Shrub | Terrain::Land | Terrain::Rubble) {
        section.fact("Picture variant", number & 7).detail(format!("{number} & 7"));
    }
    let size = city.terrain.size();
    let beside = [(0, -1), (1, 0), (0, 1), (-1, 0)]
        .map(|(east, south)| size.cell(i64::from(cell.x) + east, i64::from(cell.y) + south));
    let is_road = |cell: &Cell| city.terrain[*cell] & ROAD != 0;
    if is_road(&cell) && beside.into_iter().flatten().filter(is_road).count() >= 3 {
        section.note(format!(
            "At this junction a roaming walker first tries direction (its own counter + {number}) & 6, \
             so the tile alone does not decide the turn."
        ));
    }
}
