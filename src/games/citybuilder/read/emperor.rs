//! Emperor's files: zlib blocks, which joined make a city map, a save or the parts of a campaign.
//!
//! From emperor-native and OpenEmperor's notes. No file written by the game has been checked.

use memchr::memmem;

use super::decode::Located;
use super::layouts::DIAMOND;
use super::pieces::Content::{self, *};
use super::pieces::{Codec, Pieces, Stored, raw};
use super::scenario::{self, DEFAULT_TITLE, EMPEROR_MAP, EMPEROR_SAVE};
use super::{MAX_BYTES, choose, corrupt, u32_at, within};
use crate::error::{Error, Result};
use crate::games::citybuilder::bounds::{Bounds, Shape};
use crate::games::citybuilder::city::{City, CityFile, Game, Kind, Origin};
use crate::input::ByteReader;

pub const MAGIC: u32 = 0xFEDC_BAAA;
const BLOCK_MAGIC: u32 = 0xABCD_EFFF;
const MAX_BLOCK_BYTES: usize = 32_768;
/// In one part. A save has about 140.
const MAX_BLOCKS: usize = 8192;
/// The places in a save that are tried as its terrain grid.
const MAX_CANDIDATES: usize = 1000;

const FOOTER_BYTES: usize = 68;
const FOOTER_START: [u8; 8] = [0xEF, 0xCD, 0xAB, 0xAA, 0x3C, 0, 0, 0];
const FOOTER_SLOTS: usize = 11;

const MAP_VERSION: u32 = 5;
const MAP_START: [u8; 8] = [5, 0, 0xFE, 0xCA, 0, 0, 2, 0];
const SAVE_VERSION: u32 = 19;
const SAVE_START: [u8; 2] = [19, 0];

/// A piece's offset in the joined data, its size and its content.
type Place = (usize, usize, Content);

const MAP: [Place; 6] = [
    (0, EMPEROR_MAP.size, Scenario),
    (209_471, DIAMOND, Edge),
    (261_455, 4 * DIAMOND, Terrain),
    (469_391, 4 * DIAMOND, SecondFlags),
    (729_311, DIAMOND, Random),
    (937_255, DIAMOND, Fertility),
];

/// From the terrain grid on.
const SAVE: [Place; 3] =
    [(0, 4 * DIAMOND, Terrain), (415_872, DIAMOND, Random), (1_822_996, DIAMOND, Fertility)];
const SAVE_BYTES_FROM_TERRAIN: usize = 2_226_670;
/// The zero before a save's terrain grid, and its first three cells, which are border.
const TERRAIN_START: [u8; 16] = [0, 0, 0, 0, 5, 0, 8, 0, 5, 0, 8, 0, 5, 0, 8, 0];

pub fn file(bytes: &[u8], chosen: &str) -> Result<CityFile> {
    let footer = bytes.len().checked_sub(FOOTER_BYTES).filter(|&at| bytes[at..].starts_with(&FOOTER_START));
    let (mut cities, mut scenarios) = (Vec::new(), Vec::new());
    for part in parts(bytes, footer)? {
        let head = part.unpack(EMPEROR_MAP.size)?;
        if head.starts_with(&MAP_START) {
            cities.push((part, if footer.is_some() { Kind::Adventure } else { Kind::Scenario }));
            scenarios.push(scenario::read(&head, &EMPEROR_MAP, Shape::Diamond).ok());
        } else if head.starts_with(&SAVE_START) && footer.is_none() {
            cities.push((part, Kind::Save));
            scenarios.push(None);
        }
    }
    let chosen = choose(chosen, cities.len())?;
    let city = match &cities[chosen] {
        (part, Kind::Save) => save(&part.unpack(MAX_BYTES)?)?,
        (part, kind) => map(part, *kind)?,
    };
    Ok(CityFile { city: city.into(), chosen, missions: None, scenarios, ends_early: false })
}

/// The blocks of a whole file, or of one part of a campaign.
struct Part<'a>(Vec<Stored<'a>>);

impl<'a> Part<'a> {
    /// From `start` to the end of `bytes`.
    fn walk(bytes: &'a [u8], start: usize) -> Result<Self> {
        let (mut reader, mut blocks, mut total) = (ByteReader::at(bytes, start), Vec::new(), 0);
        while !reader.rest().is_empty() {
            let offset = reader.position();
            if reader.rest().starts_with(&FOOTER_START[..4]) {
                // What is left of a campaign's footer, if the file was cut there.
                reader.clone().skip(FOOTER_BYTES)?;
            }
            let (magic, length, size) = (reader.u32()?, reader.u32()? as usize, reader.u32()? as usize);
            if magic != BLOCK_MAGIC || size > MAX_BLOCK_BYTES {
                return Err(corrupt(format!("there is no compressed block at offset {offset}")));
            }
            total = within(total + size, MAX_BYTES, "unpacked bytes")?;
            within(blocks.len() + 1, MAX_BLOCKS, "blocks")?;
            blocks.push(Stored { offset, bytes: reader.take(length)?, size, codec: Some(Codec::Zlib) });
        }
        Ok(Self(blocks))
    }

    /// Joins blocks until there are `enough` bytes, or no more blocks.
    fn unpack(&self, enough: usize) -> Result<Vec<u8>> {
        let mut data = Vec::new();
        for block in &self.0 {
            if data.len() >= enough {
                break;
            }
            data.extend_from_slice(&block.unpack("block")?);
        }
        Ok(data)
    }
}

fn parts(bytes: &[u8], footer: Option<usize>) -> Result<Vec<Part<'_>>> {
    let end = footer.unwrap_or(bytes.len());
    let mut edges = vec![size_of_val(&MAGIC), end];
    if let Some(footer) = footer {
        let slot = |index| u32_at(bytes, footer + FOOTER_START.len() + 4 * index).map(|value| value as usize);
        // The slots after the last one in use hold rubbish.
        let last = slot(FOOTER_SLOTS)?;
        for index in 0..=last.min(FOOTER_SLOTS - 1) {
            edges.push(slot(index)?);
        }
        if last >= FOOTER_SLOTS || edges.iter().any(|edge| !(size_of_val(&MAGIC)..=end).contains(edge)) {
            return Err(corrupt(format!("the campaign's footer at offset {footer} points outside the file")));
        }
        edges.sort_unstable();
        edges.dedup();
    }
    edges.windows(2).map(|part| Part::walk(&bytes[..part[1]], part[0])).collect()
}

fn map(part: &Part, kind: Kind) -> Result<City> {
    let data = part.unpack(MAP.iter().map(|(offset, size, _)| offset + size).max().unwrap_or(0))?;
    Located::new(Origin::new(Game::Emperor, kind, MAP_VERSION), EMPEROR_MAP, pieces_at(&data, &MAP)?).city()
}

/// A save has records of varying length before its grids, so they have to be searched for.
fn save(data: &[u8]) -> Result<City> {
    let block = memmem::find(data, DEFAULT_TITLE.as_bytes()).and_then(|at| at.checked_sub(EMPEROR_SAVE.size));
    let block = block.ok_or_else(|| {
        Error::invalid("unsupported: the city's size cannot be found in this Emperor save")
            .hint("Tilescope finds it by the editor's default description. Open the city's .map instead.")
    })?;
    let bounds = scenario::read(&data[block..], &EMPEROR_SAVE, Shape::Diamond)?.bounds;
    let terrain = find_terrain(data, block + EMPEROR_SAVE.size, bounds)
        .ok_or_else(|| corrupt("no terrain grid suits the map's size; the save may be truncated"))?;
    let grids = SAVE.map(|(offset, size, content)| (terrain + offset, size, content));
    let pieces = pieces_at(data, &[&[(block, EMPEROR_SAVE.size, Scenario)], &grids[..]].concat())?;
    Located::new(Origin::new(Game::Emperor, Kind::Save, SAVE_VERSION), EMPEROR_SAVE, pieces).city()
}

fn find_terrain(data: &[u8], from: usize, bounds: Bounds) -> Option<usize> {
    let hits = memmem::find_iter(&data[from..], &TERRAIN_START).map(|hit| from + hit + 4);
    hits.take(MAX_CANDIDATES).take_while(|&at| data.len() - at >= SAVE_BYTES_FROM_TERRAIN).find(|&at| {
        bounds.is_borne_out_by(data[at..].as_chunks().0.iter().map(|&bits| u32::from_le_bytes(bits)))
    })
}

/// `places` are in rising order, and do not overlap.
fn pieces_at<'a>(data: &'a [u8], places: &[Place]) -> Result<Pieces<'a>> {
    let (mut layout, mut end) = (Vec::new(), 0);
    for &(offset, size, content) in places {
        layout.extend([raw(offset - end), raw(size).holding(content)]);
        end = offset + size;
    }
    Pieces::walk(data, 0, &layout, Codec::Zlib)
}
