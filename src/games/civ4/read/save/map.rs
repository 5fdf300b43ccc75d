//! The plots. How much comes before them depends on the mod, so they have to be searched for.

use std::iter::once;

use super::cities::Reference;
use super::{counted, int};
use crate::error::Result;
use crate::games::civ4::play::{PlotState, Teams};
use crate::games::civ4::read::draft::Draft;
use crate::games::civ4::read::{numbered, too_many_plots};
use crate::games::civ4::shape::{Cardinal, Shape};
use crate::games::civ4::world::{PlotType, River};
use crate::grid::{Coord, Wrap};
use crate::input::ByteReader;

/// Only the game's own record, with its replay, comes before the map.
const FARTHEST_OFFSET: usize = 32 << 20;
/// The plot records that the search may try, false ones included: many times those of the largest map.
const MOST_TRIES: usize = 2 << 20;
/// Units matter only on the first turn, when there are few.
const MOST_UNITS: usize = 1 << 16;
const HEAD_BYTES: usize = 30;
const STOCK_BONUS_KINDS: usize = 35;
const MOST_BONUS_KINDS: usize = 512;
const GOODY_HUT: i16 = 3;

/// The size of an item in each of a plot's twelve short arrays.
const ITEM_SIZES: [usize; 12] = [4, 2, 1, 4, 2, 2, 2, 1, 1, 1, 2, 2];
const CROSSINGS_ARRAY: usize = 8;
const EXPLORED_ARRAY: usize = 9;

pub struct Map {
    pub shape: Shape,
    pub plots: Vec<Draft>,
    /// In plot order.
    pub cities: Vec<Reference>,
    /// Each unit's plot and owner, in plot order.
    pub units_on_land: Vec<(Coord, u8)>,
    /// The offset after the last plot.
    pub end: usize,
}

/// None if no plots are laid out as in the stock game.
pub fn find(data: &[u8]) -> Result<Option<Map>> {
    let mut search = Search { data, tries: 0 };
    let heads = data.array_windows::<HEAD_BYTES>().take(FARTHEST_OFFSET).enumerate();
    for (offset, shape) in heads.filter_map(|(offset, head)| Some((offset, plausible_shape(head)?))) {
        let mut kinds = once(STOCK_BONUS_KINDS).chain(1..=MOST_BONUS_KINDS);
        if let Some(map) = kinds.find_map(|kinds| search.map_at(offset + HEAD_BYTES + 8 * kinds, shape)) {
            return if shape.area() > Shape::MOST_PLOTS {
                Err(too_many_plots(&shape))
            } else {
                Ok(Some(map))
            };
        }
        if search.tries > MOST_TRIES {
            break;
        }
    }
    Ok(None)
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
    /// Of a map past the limit, only the first plots.
    fn map_at(&mut self, offset: usize, shape: Shape) -> Option<Map> {
        let mut reader = ByteReader::at(self.data, offset);
        let mut map = Map { shape, plots: Vec::new(), cities: Vec::new(), units_on_land: Vec::new(), end: 0 };
        for at in shape.plots().take(Shape::MOST_PLOTS) {
            self.tries += 1;
            if self.tries > MOST_TRIES {
                return None;
            }
            self.add_plot(&mut map, &mut reader, at).ok()??;
        }
        Some(Map { end: reader.position(), ..map })
    }

    /// None if this is not the record of the plot `at`.
    fn add_plot(&mut self, map: &mut Map, reader: &mut ByteReader, at: Coord) -> Result<Option<()>> {
        let fixed: [u8; 85] = reader.array()?;
        let short = |offset: usize| i16::from_le_bytes([fixed[offset], fixed[offset + 1]]);
        let is_here = Coord { x: short(4).into(), y: short(6).into() } == at;
        let Some(kind) = numbered(short(41).into()).filter(|_| is_here) else { return Ok(None) };
        let lists = self.lists(reader)?;
        let index = |offset| u16::try_from(short(offset)).ok();
        let river = |flag: usize, flow: usize, along| {
            (fixed[flag] != 0).then(|| River::flowing(fixed[flow].into(), along))
        };
        let mut explored_by = Teams::default();
        (0..=u8::MAX)
            .zip(lists.explored)
            .filter(|(_, it)| **it != 0)
            .for_each(|(team, _)| explored_by.insert(team));
        map.plots.push(Draft {
            kind,
            terrain: index(43),
            feature: index(45),
            bonus: index(47),
            hut: short(49) == GOODY_HUT,
            east_river: river(37, 53, Cardinal::North),
            south_river: river(36, 54, Cardinal::East),
            crossings: (0..8).zip(lists.crossings).map(|(way, &item)| u8::from(item != 0) << way).sum(),
            state: PlotState {
                owner: u8::try_from(fixed[40] as i8).ok(),
                improvement: index(49),
                route: index(51),
                yields: [79, 81, 83].map(|offset| i32::from(short(offset))).into(),
                variety: short(12),
                explored_by,
            },
        });
        if let (Some(Ok(owner)), Some(id)) = (int(&fixed, 55).map(usize::try_from), int(&fixed, 59)) {
            map.cities.push(Reference { at, owner, id });
        }
        if kind != PlotType::Water {
            let owners = lists.units.chunks(8).filter_map(|unit| u8::try_from(int(unit, 0)?).ok());
            let room = MOST_UNITS - map.units_on_land.len();
            map.units_on_land.extend(owners.take(room).map(|owner| (at, owner)));
        }
        Ok(Some(()))
    }

    fn lists<'a>(&mut self, reader: &mut ByteReader<'a>) -> Result<Lists<'a>> {
        let mut arrays: [&[u8]; 12] = [&[]; 12];
        for (array, size) in arrays.iter_mut().zip(ITEM_SIZES) {
            let count = usize::from(reader.u8()?);
            *array = reader.take(count * size)?;
        }
        // Script data, progress on improvements, and two tables by player or team.
        counted(reader, 1)?;
        counted(reader, 2)?;
        for size in [1, 2] {
            let rows = reader.u8()?;
            // No real map has many long tables, and a false one must not get round the limit with them.
            self.tries += usize::from(rows / 64) * 4;
            (0..rows).try_for_each(|_| counted(reader, size).map(drop))?;
        }
        let units = counted(reader, 8)?;
        Ok(Lists { crossings: arrays[CROSSINGS_ARRAY], explored: arrays[EXPLORED_ARRAY], units })
    }
}

/// The parts of a plot's record that vary in length and matter here.
struct Lists<'a> {
    crossings: &'a [u8],
    explored: &'a [u8],
    units: &'a [u8],
}
