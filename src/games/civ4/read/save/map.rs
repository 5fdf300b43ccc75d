//! The plots. How much comes before them depends on the mod, so they have to be searched for.

use std::iter::once;

use super::{USE_WORLDBUILDER, counted};
use crate::error::{Error, Result};
use crate::games::civ4::read::draft::Draft;
use crate::games::civ4::read::numbered;
use crate::games::civ4::shape::{Cardinal, Shape};
use crate::games::civ4::world::River;
use crate::grid::{Coord, Wrap};
use crate::input::ByteReader;

/// Only the game's own record, with its replay, comes before the map.
const FARTHEST_OFFSET: usize = 32 << 20;
/// The plot records that the search may try, false ones included: twice those of the largest map.
const MOST_TRIES: usize = 2 << 20;
const HEAD_BYTES: usize = 30;
const STOCK_BONUS_KINDS: usize = 35;
const MOST_BONUS_KINDS: usize = 512;
const GOODY_HUT: i16 = 3;

/// The size of an item in each of a plot's twelve short arrays.
const ITEM_SIZES: [usize; 12] = [4, 2, 1, 4, 2, 2, 2, 1, 1, 1, 2, 2];
const CROSSINGS_ARRAY: usize = 8;

pub struct Map {
    pub shape: Shape,
    pub plots: Vec<Draft>,
    /// The offset after the last plot.
    pub end: usize,
}

pub fn find(data: &[u8]) -> Result<Map> {
    let mut search = Search { data, tries: 0 };
    let heads = data.array_windows::<HEAD_BYTES>().take(FARTHEST_OFFSET).enumerate();
    for (offset, shape) in heads.filter_map(|(offset, head)| Some((offset, plausible_shape(head)?))) {
        let mut kinds = once(STOCK_BONUS_KINDS).chain(1..=MOST_BONUS_KINDS);
        if let Some(map) = kinds.find_map(|kinds| search.map_at(offset + HEAD_BYTES + 8 * kinds, shape)) {
            return Ok(map);
        }
        if search.tries > MOST_TRIES {
            break;
        }
    }
    Err(Error::invalid("unsupported layout: no map was found in the save")
        .hint(format!("It is damaged, or its mod stores plots in a way of its own. {USE_WORLDBUILDER}")))
}

#[inline]
fn plausible_shape(head: &[u8; HEAD_BYTES]) -> Option<Shape> {
    let number = |index: usize| i32::from_le_bytes(head.as_chunks().0[index]);
    let side = |index| Some(number(index)).filter(|side| (2..=Shape::LONGEST_SIDE).contains(side));
    let (width, height) = (side(0)?, side(1)?);
    let [land, owned, top_latitude, bottom_latitude] = [2, 3, 4, 5].map(number);
    let is_plausible = (1..=width * height).contains(&land)
        && (0..=width * height).contains(&owned)
        && [-90, bottom_latitude, top_latitude, 90].is_sorted()
        && head[28].max(head[29]) <= 1;
    let wrap = Wrap { x: head[28] == 1, y: head[29] == 1 };
    is_plausible.then_some(Shape { width, height, wrap, top_latitude, bottom_latitude })
}

struct Search<'a> {
    data: &'a [u8],
    tries: usize,
}

impl Search<'_> {
    fn map_at(&mut self, offset: usize, shape: Shape) -> Option<Map> {
        let (mut reader, mut plots) = (ByteReader::at(self.data, offset), Vec::new());
        for at in shape.plots() {
            self.tries += 1;
            if self.tries > MOST_TRIES {
                return None;
            }
            plots.push(self.plot(&mut reader, at).ok()??);
        }
        Some(Map { shape, plots, end: reader.position() })
    }

    /// None if this is not the record of the plot `at`.
    fn plot(&mut self, reader: &mut ByteReader, at: Coord) -> Result<Option<Draft>> {
        let fixed: [u8; 85] = reader.array()?;
        let short = |offset: usize| i16::from_le_bytes([fixed[offset], fixed[offset + 1]]);
        let is_here = Coord { x: short(4).into(), y: short(6).into() } == at;
        let Some(kind) = numbered(short(41).into()).filter(|_| is_here) else { return Ok(None) };
        let index = |offset| u16::try_from(short(offset)).ok();
        let river = |flag: usize, flow: usize, along| {
            (fixed[flag] != 0).then(|| River::flowing(fixed[flow].into(), along))
        };
        Ok(Some(Draft {
            kind,
            terrain: index(43),
            feature: index(45),
            bonus: index(47),
            hut: short(49) == GOODY_HUT,
            east_river: river(37, 53, Cardinal::North),
            south_river: river(36, 54, Cardinal::East),
            crossings: self.crossings_among_arrays(reader)?,
        }))
    }

    fn crossings_among_arrays(&mut self, reader: &mut ByteReader) -> Result<u8> {
        let mut crossings = 0;
        for (array, size) in ITEM_SIZES.into_iter().enumerate() {
            let count = usize::from(reader.u8()?);
            let items = reader.take(count * size)?;
            if array == CROSSINGS_ARRAY {
                crossings =
                    (0..8).zip(items).map(|(direction, &item)| u8::from(item != 0) << direction).sum();
            }
        }
        // Script data, progress on improvements, two tables by player or team, and the units.
        counted(reader, 1)?;
        counted(reader, 2)?;
        for size in [1, 2] {
            let rows = reader.u8()?;
            // No real map has many long tables, and a false one must not get round the limit with them.
            self.tries += usize::from(rows / 64) * 4;
            (0..rows).try_for_each(|_| counted(reader, size).map(drop))?;
        }
        counted(reader, 8)?;
        Ok(crossings)
    }
}
