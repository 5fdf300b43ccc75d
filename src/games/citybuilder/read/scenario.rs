//! The scenario block: the map's size and place, its title and its points.

use super::corrupt;
use crate::error::Result;
use crate::games::citybuilder::bounds::{Bounds, Shape};
use crate::games::citybuilder::city::PointKind::{self, *};
use crate::games::citybuilder::city::{Point, Scenario};
use crate::input::{ByteReader, text};

const TITLE_BYTES: usize = 64;
/// How the title starts that the editors give a new map.
pub const DEFAULT_TITLE: &str = "Brief descriptio";

/// Where a game's block has what.
#[derive(Clone, Copy)]
pub struct Fields {
    /// The block's size, or as much of it as is needed.
    pub size: usize,
    /// Width, height, grid start and gap.
    dimensions: usize,
    title: Option<usize>,
    /// The exit follows it.
    entry: Option<usize>,
    climate: Option<usize>,
    lists: &'static [List],
}

/// Points of one kind: the offsets of the first x and of the first y, and how many there are.
struct List(PointKind, usize, usize, usize);

pub const CAESAR3: Fields = Fields {
    size: 1720,
    dimensions: 388,
    title: Some(404),
    entry: Some(1628),
    climate: Some(1704),
    lists: &[
        List(RiverEntry, 1668, 1670, 1),
        List(RiverExit, 1672, 1674, 1),
        List(Fishing, 1316, 1332, 8),
        List(Invasion, 1636, 1652, 8),
    ],
};

pub const PHARAOH: Fields = Fields {
    size: 1592,
    dimensions: 44,
    title: Some(60),
    entry: Some(908),
    climate: Some(984),
    lists: &[List(RiverEntry, 948, 950, 1), List(RiverExit, 952, 954, 1), List(Fishing, 668, 684, 8)],
};

pub const ZEUS: Fields = Fields {
    size: 2032,
    climate: None,
    lists: &[
        List(RiverEntry, 948, 950, 1),
        List(RiverExit, 952, 954, 1),
        List(Fishing, 668, 684, 8),
        List(Invasion, 744, 776, 8),
        List(SeaInvasion, 760, 792, 8),
    ],
    ..PHARAOH
};

pub const EMPEROR_MAP: Fields =
    Fields { size: 1535, dimensions: 84, title: Some(100), entry: Some(850), climate: None, lists: &[] };

/// Only the 16 bytes before the title are known.
pub const EMPEROR_SAVE: Fields =
    Fields { size: 16, dimensions: 0, title: None, entry: None, climate: None, lists: &[] };

pub fn augustus(scenario_version: u32) -> Fields {
    let (dimensions, entry) = match scenario_version {
        0..=1 => return CAESAR3,
        2 => (388, 1688),
        3..=9 => (388, 1696),
        10..=15 => (232, 1420),
        16..=19 => (32, 800),
        _ => (32, 803),
    };
    let climate = entry + 76;
    Fields {
        size: climate + 1,
        dimensions,
        title: None,
        entry: Some(entry),
        climate: Some(climate),
        lists: &[],
    }
}

pub fn read(block: &[u8], fields: &Fields, shape: Shape) -> Result<Scenario> {
    let at = |offset| ByteReader::at(block, offset);
    let mut reader = at(fields.dimensions);
    let dimensions @ [width, height, start, gap] =
        [reader.i32()?, reader.i32()?, reader.i32()?, reader.i32()?];
    let bounds = Bounds::new(shape, dimensions).ok_or_else(|| {
        let side = shape.side();
        corrupt(format!(
            "a map of {width} by {height} with grid start {start} and gap {gap} \
             does not fit the grid of {side} by {side}"
        ))
    })?;

    let ends = fields.entry.map(|at| [List(Entry, at, at + 2, 1), List(Exit, at + 4, at + 6, 1)]);
    let mut points = Vec::new();
    for &List(kind, xs, ys, count) in ends.iter().flatten().chain(fields.lists) {
        let (mut xs, mut ys) = (at(xs), at(ys));
        for _ in 0..count {
            match (xs.i16()?, ys.i16()?) {
                // "Not set" is a negative value, but many of Caesar 3's own maps have fishing points of 0,0.
                (..0, _) | (_, ..0) => {}
                (0, 0) if kind == Fishing => {}
                (x, y) => points.push(Point { kind, at: bounds.grid_from_map(x, y) }),
            }
        }
    }
    Ok(Scenario {
        bounds,
        title: fields.title.map(|offset| at(offset).take(TITLE_BYTES)).transpose()?.and_then(title),
        climate_number: fields.climate.map(|offset| at(offset).u8()).transpose()?,
        points,
    })
}

/// The file does not name its code page.
fn title(field: &[u8]) -> Option<String> {
    let bytes = field.split(|&byte| byte == 0).next()?;
    let decoded = text::decode(bytes);
    let title = text::printable(decoded.trim());
    (!title.is_empty() && !title.starts_with(DEFAULT_TITLE)).then(|| title.into())
}
