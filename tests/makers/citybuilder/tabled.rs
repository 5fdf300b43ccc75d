//! The files of Pharaoh and Zeus, which start with a table of their pieces.

use super::packing::{Packing, word};
use super::town::{Town, bytes_of, put};

const CELLS: usize = 228 * 228;

/// Its number, how it is packed (`None` is raw), the size of an element, and its data.
type Piece = (usize, Option<Packing>, usize, Vec<u8>);

const PACKED: Option<Packing> = Some(Packing::Implode);

/// `header` has the pieces before the count. Of the `count` pieces, those not given are small fillers.
fn file(header: &[Vec<u8>], count: usize, given: &[Piece]) -> Vec<u8> {
    let slot =
        |packed: bool, size, elements| [packed.into(), 0xE3_8EA8, size, elements, 0].map(word).concat();
    let mut table: Vec<u8> = header.iter().flat_map(|piece| slot(false, piece.len(), 1)).collect();
    table.extend([slot(false, 4, 1), slot(false, 20, 300)].concat());
    let mut body = Vec::new();
    for number in header.len() + 2..count {
        let filler = (number, PACKED.filter(|_| number % 3 == 0), 4, vec![0; 36]);
        let (_, packing, size, data) = given.iter().find(|piece| piece.0 == number).unwrap_or(&filler);
        table.extend(slot(packing.is_some(), *size, data.len() / size));
        body.extend(packing.map_or_else(|| data.clone(), |packing| packing.piece(data)));
    }
    table.resize(6000, 0);
    [header.concat(), word(count), table, body].concat()
}

fn block(town: &Town, size: usize) -> Vec<u8> {
    let mut block = town.scenario_block(size, 44, 908);
    town.add_points(&mut block, 668, &town.fishing);
    block
}

pub fn pharaoh_save(town: &Town, version: usize) -> Vec<u8> {
    let pieces = [
        (8, PACKED, 1, town.edge.clone()),
        (9, PACKED, 2, bytes_of(&town.ids, 2)),
        (10, PACKED, 4, bytes_of(&town.terrain, 4)),
        (13, PACKED, 1, bytes_of(&town.flags, 1)),
        (14, PACKED, 1, town.bridges.clone()),
        (15, None, 1, town.random.clone()),
        (16, PACKED, 1, town.desirability.clone()),
        (17, PACKED, 1, town.elevation.clone()),
        (32, PACKED, 264, town.records(264, 4000)),
        (33, None, 4, word(town.view_direction)),
        (75, None, 1592, block(town, 1592)),
        (135, PACKED, 1, town.fertility.clone()),
        (170, PACKED, 1, town.moisture.clone()),
    ];
    let header = [vec![0], vec![0], vec![255], vec![255], word(version)];
    file(&header, if version < 160 { 175 } else { 181 }, &pieces)
}

/// Pieces 5 to 8 of a scenario of either game.
fn scenario_grids(town: &Town, packing: Option<Packing>) -> Vec<Piece> {
    vec![
        (5, packing, 1, town.edge.clone()),
        (6, packing, 4, bytes_of(&town.terrain, 4)),
        (7, packing, 1, bytes_of(&town.flags, 1)),
        (8, packing.and(Some(Packing::LeftRaw)), 1, town.random.clone()),
    ]
}

/// With fewer than 24 pieces it has no moisture.
pub fn pharaoh_scenario(town: &Town, piece_count: usize) -> Vec<u8> {
    let mut pieces = scenario_grids(town, None);
    pieces.extend([
        (9, None, 1, town.elevation.clone()),
        (14, None, 1592, block(town, 1592)),
        (15, None, 1, town.fertility.clone()),
        (23, PACKED, 1, town.moisture.clone()),
    ]);
    file(&[b"MAPS".into(), word(149)], piece_count, &pieces)
}

/// A save's header and piece table, and then a scenario's pieces.
pub fn akhenaten_scenario(town: &Town, version: usize) -> Vec<u8> {
    let mut start = pharaoh_save(town, version);
    start.truncate(6012);
    [
        start,
        vec![0; 4 * CELLS],
        scenario_grids(town, None).into_iter().flat_map(|piece| piece.3).collect(),
        town.elevation.clone(),
        vec![0; 16],
        block(town, 1592),
        town.fertility.clone(),
        vec![0; 18_628],
        [1280, 19_600, 16_200].map(|size| Packing::Implode.zeros(size)).concat(),
        vec![0; CELLS],
        Packing::Implode.zeros(36),
        vec![0; 288],
        Packing::Implode.piece(&town.moisture),
    ]
    .concat()
}

pub fn zeus_save(town: &Town) -> Vec<u8> {
    let pieces = [
        (9, None, 2032, block(town, 2032)),
        (15, PACKED, 1, town.edge.clone()),
        (16, PACKED, 2, bytes_of(&town.ids, 2)),
        (17, PACKED, 4, bytes_of(&town.terrain, 4)),
        (20, PACKED, 1, bytes_of(&town.flags, 1)),
        (22, None, 1, town.random.clone()),
        (23, PACKED, 1, town.desirability.clone()),
        (35, PACKED, 280, town.records(280, 4000)),
        (99, PACKED, 1, town.fertility.clone()),
        (109, PACKED, 1, town.moisture.clone()),
        (111, PACKED, 1, town.elevation.clone()),
    ];
    file(&[word(321)], 139, &pieces)
}

pub fn zeus_scenario(town: &Town) -> Vec<u8> {
    let mut pieces = scenario_grids(town, PACKED);
    pieces.extend([
        (14, None, 2032, block(town, 2032)),
        (15, PACKED, 1, town.fertility.clone()),
        (22, PACKED, 1, town.moisture.clone()),
        (23, PACKED, 1, town.elevation.clone()),
    ]);
    file(&[b"MAPS".into(), word(321)], 33, &pieces)
}

/// With no towns, a `.set` file. The settings hold a stale map, and the word that starts one.
pub fn zeus_adventure(towns: &[&Town]) -> Vec<u8> {
    let mut file = vec![0; 842_000];
    put(&mut file, 0, &[word(8871), word(26)].concat());
    put(&mut file, 300_361, &zeus_scenario(&Town::diamond(84)));
    put(&mut file, 810_000, b"MAPS");
    file.extend(towns.iter().flat_map(|town| zeus_scenario(town)));
    file
}
