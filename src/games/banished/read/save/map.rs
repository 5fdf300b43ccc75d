//! The blocks that have something for every cell: the terrain, the map's cells and the minimap.

use super::block::{Block, Fields, within};
use super::damaged;
use crate::error::Result;
use crate::games::banished::ground::{Heights, Texel};
use crate::games::banished::town::{CellType, MapCell, Road};
use crate::grid::{Grid, Size};
use crate::input::Keyed;

const MAX_SIDE: usize = 4096;
const TERRAIN_HEADER_BYTES: usize = 28;
const SHORTEST_CELL_BYTES: usize = 23;
const NO_ROAD: u8 = 255;
const ROAD_PLANNED: u8 = 128;

pub fn is_terrain(block: &Block) -> bool {
    side_of(block).is_some()
}

/// A terrain block opens with seven numbers, four of which follow from the map's side.
fn side_of(block: &Block) -> Option<u32> {
    let header: &[u8; TERRAIN_HEADER_BYTES] = block.payload().first_chunk()?;
    let number = |index: usize| i64::from(i32::from_le_bytes(header.as_chunks().0[index]));
    let (side, width) = (number(1), number(4));
    let agrees = side > 0 && number(0) == 2 * side && width == 2 * side + 1 && number(6) == width * width;
    agrees.then_some(side as u32)
}

/// The heights, and the surface image if it is there.
pub fn terrain(block: Block) -> Result<(Heights, Option<Grid<Texel>>)> {
    let side = side_of(&block).ok_or_else(|| damaged("it has no heights"))?;
    let n = within(side as usize, MAX_SIDE, &"cells along the map's side")?;
    let mut fields = block.fields().ahead(TERRAIN_HEADER_BYTES);
    let samples = fields.take(2 * (2 * n + 1).pow(2))?.as_chunks().0;
    let heights = Heights::new(side, samples.iter().copied().map(i16::from_le_bytes).collect());

    // After the material's name. The map is the middle of an image twice as wide.
    let surface = fields.ahead(4).take(4 * (2 * n).pow(2)).ok().map(|texels| {
        let texels = texels.as_chunks::<4>().0;
        Grid::from_fn(heights.size(), |cell| {
            let [dirt, rock, light, _] =
                texels[(n / 2 + n - 1 - cell.y as usize) * 2 * n + n / 2 + cell.x as usize];
            Texel { dirt, rock, light }
        })
    });
    Ok((heights, surface))
}

pub fn cells(block: Block, size: Size) -> Result<Grid<MapCell>> {
    let fields = &mut block.fields();
    let (side, count) = (fields.u32()?, fields.count(SHORTEST_CELL_BYTES)?);
    let mismatch = || {
        damaged(format!("it has {count} cells in rows of {side}, but the terrain's side is {}", size.width))
    };
    if (side, count) != (size.width, size.area()) {
        return Err(mismatch());
    }
    let mut cells = Vec::with_capacity(count);
    for _ in 0..count {
        cells.push(cell(fields, block.version)?);
    }
    // How many buildings feed each counter.
    fields.skip(9 * 2)?;
    if !fields.rest().is_empty() {
        return Err(damaged(format!("it goes on after its last cell, at offset {}", fields.position())));
    }
    // The game stores the south row first.
    cells.reverse();
    cells.chunks_mut(side as usize).for_each(<[_]>::reverse);
    Grid::from_vec(size, cells).ok_or_else(mismatch)
}

#[inline]
fn cell(fields: &mut Fields, version: u32) -> Result<MapCell> {
    let (claim, occupant, _last_grown) = (fields.pointer()?, fields.pointer()?, fields.u32()?);
    let (counters, region) = (fields.array()?, fields.u16()?);
    if version < 3 {
        fields.skip(2)?;
    }
    let [footprints, kind, road_kind, road_state, _growth, _floor] = fields.array()?;
    let kind = CellType::ALL.get(usize::from(kind)).copied().unwrap_or(CellType::Unknown);
    let road = match (road_kind, road_state) {
        (NO_ROAD, _) => Road::None,
        (0, ROAD_PLANNED) => Road::StonePlanned,
        (1, ROAD_PLANNED) => Road::DirtPlanned,
        (_, ROAD_PLANNED) => Road::OtherPlanned,
        (0, _) => Road::Stone,
        (1, _) => Road::Dirt,
        _ => Road::Other,
    };
    Ok(MapCell { claim, occupant, counters, region, footprints, kind, road })
}

/// The terrain's picture with the dots on it. Unlike all else, it is stored north row first.
pub fn minimap(block: Block, size: Size) -> Result<Grid<u32>> {
    let mut fields = block.fields();
    let (dots, terrain) = (fields.records::<4>()?, fields.records::<4>()?);
    let pixel = |(&dot, &ground)| u32::from_le_bytes(if dot == [0; 4] { ground } else { dot }) & 0xFF_FFFF;
    Grid::from_vec(size, dots.iter().zip(terrain).map(pixel).collect())
        .ok_or_else(|| damaged("it is not of the map's size"))
}
