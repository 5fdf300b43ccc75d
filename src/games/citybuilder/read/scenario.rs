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
    /// Width, height, grid start and gap. The title follows them, if `size` reaches that far.
    dimensions: usize,
    /// The exit follows it.
    entry: Option<usize>,
    /// The river's exit follows it.
    river: Option<usize>,
    /// Eight x, then eight y.
    fishing: Option<usize>,
    invasions: Invasions,
    climate: Option<usize>,
}

#[derive(Clone, Copy)]
enum Invasions {
    Unknown,
    /// Eight x, then eight y.
    ByLand(usize),
    /// Eight x by land and eight by sea, then the y likewise.
    ByLandAndSea(usize),
}

/// Points of one kind: the offsets of the first x and of the first y, and how many there are.
struct List(PointKind, usize, usize, u32);

impl Fields {
    fn lists(&self) -> Vec<List> {
        let pair = |at: usize, [first, second]: [PointKind; 2]| {
            [List(first, at, at + 2, 1), List(second, at + 4, at + 6, 1)]
        };
        let mut lists: Vec<List> = self.entry.into_iter().flat_map(|at| pair(at, [Entry, Exit])).collect();
        lists.extend(self.river.into_iter().flat_map(|at| pair(at, [RiverEntry, RiverExit])));
        lists.extend(self.fishing.map(|at| List(Fishing, at, at + 16, 8)));
        match self.invasions {
            Invasions::Unknown => {}
            Invasions::ByLand(at) => lists.push(List(Invasion, at, at + 16, 8)),
            Invasions::ByLandAndSea(at) => {
                lists.extend([List(Invasion, at, at + 32, 8), List(SeaInvasion, at + 16, at + 48, 8)]);
            }
        }
        lists
    }
}

pub const CAESAR3: Fields = Fields { size: 1720, ..roman(388, 1628, 1316) };

pub const PHARAOH: Fields = Fields {
    size: 1592,
    dimensions: 44,
    entry: Some(908),
    river: Some(948),
    fishing: Some(668),
    invasions: Invasions::Unknown,
    climate: Some(984),
};

pub const ZEUS: Fields =
    Fields { size: 2032, invasions: Invasions::ByLandAndSea(744), climate: None, ..PHARAOH };

pub const EMPEROR_MAP: Fields = Fields { size: 1535, dimensions: 84, entry: Some(850), ..EMPEROR_SAVE };

/// Only the 16 bytes before the title are known.
pub const EMPEROR_SAVE: Fields = Fields {
    size: 16,
    dimensions: 0,
    entry: None,
    river: None,
    fishing: None,
    invasions: Invasions::Unknown,
    climate: None,
};

/// Caesar 3's block, whose parts Augustus moves about.
const fn roman(dimensions: usize, entry: usize, fishing: usize) -> Fields {
    Fields {
        size: entry + 77,
        dimensions,
        entry: Some(entry),
        river: Some(entry + 40),
        fishing: Some(fishing),
        invasions: Invasions::ByLand(entry + 8),
        climate: Some(entry + 76),
    }
}

pub fn augustus(scenario_version: u32) -> Fields {
    match scenario_version {
        0..=1 => CAESAR3,
        2 => roman(388, 1688, 1376),
        3..=9 => roman(388, 1696, 1384),
        10..=15 => roman(232, 1420, 1208),
        16..=19 => roman(32, 800, 708),
        _ => roman(32, 803, 710),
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

    let mut points = Vec::new();
    for List(kind, xs, ys, count) in fields.lists() {
        let (mut xs, mut ys) = (at(xs), at(ys));
        for number in 1..=count {
            match (xs.i16()?, ys.i16()?) {
                (..0, _) | (_, ..0) => {}
                // The editors leave unused fishing points at 0,0, and Caesar 3 skips any whose x is 0.
                (0, y) if kind == Fishing && (y == 0 || shape == Shape::Square) => {}
                (x, y) => points.push(Point { kind, number, at: bounds.grid_from_map(x, y) }),
            }
        }
    }
    let has_title = reader.position() + TITLE_BYTES <= fields.size;
    Ok(Scenario {
        bounds,
        title: has_title.then(|| reader.take(TITLE_BYTES)).transpose()?.and_then(title),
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
