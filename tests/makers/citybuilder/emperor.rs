//! Emperor's files: their unpacked data, and the zlib blocks round it.

use super::packing::{word, zlib};
use super::town::{Town, bytes_of, put};

const MAGIC: usize = 0xFEDC_BAAA;
const MAP_HEADER: usize = 1535;

pub fn blocks(data: &[u8]) -> Vec<u8> {
    let block = |chunk: &[u8]| {
        let packed = zlib(chunk);
        [word(0xABCD_EFFF), word(packed.len()), word(chunk.len()), packed].concat()
    };
    data.chunks(32_768).flat_map(block).collect()
}

pub fn file(data: &[u8]) -> Vec<u8> {
    [word(MAGIC), blocks(data)].concat()
}

pub fn map_header(town: &Town) -> Vec<u8> {
    let mut header = town.scenario_block(MAP_HEADER, 84, 850);
    put(&mut header, 0, &[5, 0, 0xFE, 0xCA, 0, 0, 2, 0]);
    header
}

/// The town's tile flags become the second flags.
pub fn map_grids(town: &Town) -> Vec<u8> {
    let mut data = vec![0; 990_000];
    put(&mut data, 209_471, &town.edge);
    put(&mut data, 261_455, &bytes_of(&town.terrain, 4));
    put(&mut data, 469_391, &bytes_of(&town.flags, 4));
    put(&mut data, 729_311, &town.random);
    put(&mut data, 937_255, &town.fertility);
    data.split_off(MAP_HEADER)
}

pub fn map_data(town: &Town) -> Vec<u8> {
    [map_header(town), map_grids(town)].concat()
}

/// It ends with a false start of the terrain grid.
pub fn save_header(town: &Town) -> Vec<u8> {
    let false_start = bytes_of(&[0, 0x8_0005, 0x8_0005, 0x8_0005], 4);
    [vec![19, 0], town.scenario_block(301, 37, 200), false_start].concat()
}

pub fn save_grids(town: &Town) -> Vec<u8> {
    const TERRAIN: usize = 5001;
    let mut data = vec![0; TERRAIN + 2_226_670];
    put(&mut data, TERRAIN, &bytes_of(&town.terrain, 4));
    put(&mut data, TERRAIN + 415_872, &town.random);
    put(&mut data, TERRAIN + 1_822_996, &town.fertility);
    data
}

pub fn save(town: &Town) -> Vec<u8> {
    file(&[save_header(town), save_grids(town)].concat())
}

/// Settings, and then each of `parts`. One offset repeats, and the unused slots hold rubbish.
pub fn campaign(parts: &[Vec<u8>]) -> Vec<u8> {
    let mut file = file(&[7; 400]);
    let mut offsets = vec![file.len()];
    for part in parts {
        offsets.push(file.len());
        file.extend(blocks(part));
    }
    let last = offsets.len() - 1;
    offsets.resize(11, 9);
    let footer = [&[0xAAAB_CDEF, 0x3C], &offsets[..], &[last, 0xAAAB_CDEF, 4, 0xAAAA_BBCC]].concat();
    file.extend(footer.into_iter().flat_map(word));
    file
}
