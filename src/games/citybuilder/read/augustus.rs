//! The layouts of Augustus, which are Caesar 3's as changed by each version.
//!
//! From Augustus's `src/game/file_io.c`, `src/game/save_version.h` and `src/scenario/scenario.c`. A
//! version newer than the newest known (189 for saves, 26 for scenarios) is read as that one.

use super::decode::{Located, Records};
use super::layouts::{CAESAR3_FIGURES, CAESAR3_RECORD, SQUARE};
use super::pieces::Content::*;
use super::pieces::{Codec, IMPLODED, LEFT_RAW, Piece, Pieces, Storage, packed, raw};
use super::scenario;
use crate::error::Result;
use crate::games::citybuilder::city::{Game, Kind, Origin, Remake};
use crate::input::ByteReader;

pub const SCENARIO_MAGIC: &[u8] = b"VERSION\0";

const SIZED_RAW: Piece = Piece::new(Storage::SizedRaw);
const SIZED_PACKED: Piece = Piece::new(Storage::SizedPacked);
/// Before its lists could grow, Augustus made them this many times as long as Caesar 3's.
const EXPANSION: usize = 5;

fn origin(kind: Kind, version: u32) -> Origin {
    Origin::new(Game::Caesar3, kind, version).by(Remake::Augustus)
}

/// The size of a grid whose elements became twice as wide in some version.
fn widened(element_size: usize, is_wide: bool) -> usize {
    SQUARE * element_size * if is_wide { 2 } else { 1 }
}

pub fn scenario(bytes: &[u8]) -> Result<Located<'_>> {
    let mut reader = ByteReader::at(bytes, SCENARIO_MAGIC.len());
    let version = reader.u32()?;
    let fields = scenario::augustus(version);
    let layout = [
        raw(if version >= 8 { 4 } else { 0 }),
        raw(2 * SQUARE), // picture ids
        raw(SQUARE).holding(Edge),
        raw(widened(2, version >= 26)).holding(Terrain),
        raw(widened(1, version >= 20)).holding(TileFlags),
        raw(SQUARE).holding(Random),
        raw(SQUARE).holding(Elevation),
        raw(16),
        raw(fields.size).holding(Scenario),
    ];
    let pieces = Pieces::walk(bytes, reader.position(), &layout, Codec::Implode)?;
    Ok(Located::new(origin(Kind::Scenario, version), fields, pieces))
}

/// What comes before a save's first piece.
struct Header {
    version: u32,
    /// How many kinds of goods there are.
    resources: usize,
    scenario_version: u32,
    end: usize,
}

impl Header {
    fn read(bytes: &[u8]) -> Result<Self> {
        let mut reader = ByteReader::at(bytes, 4);
        let version = reader.u32()?;
        let resources = match if version >= 145 { reader.u32()? } else { 0 } {
            0..=2 => 16,
            3 => 17,
            4 => 18,
            _ => 22,
        };
        let scenario_version = match version {
            0..=140 => 1,
            141..=142 => 5,
            _ => reader.u32()?,
        };
        Ok(Self { version, resources, scenario_version, end: reader.position() })
    }

    fn codec(&self) -> Codec {
        if self.version >= 137 { Codec::Zlib } else { Codec::Implode }
    }
}

pub fn is_save(head: &[u8]) -> bool {
    let Ok(header) = Header::read(head) else { return false };
    let mut first_piece = ByteReader::at(head, header.end);
    let (Ok(length), Ok(start)) = (first_piece.u32(), first_piece.array::<2>()) else { return false };
    let is_packed = match header.codec() {
        // A zlib stream's first two bytes are a multiple of 31.
        Codec::Zlib => start[0] == 0x78 && u16::from_be_bytes(start).is_multiple_of(31),
        Codec::Implode => start == IMPLODED,
    };
    (103..=255).contains(&header.version) && (is_packed || length == LEFT_RAW)
}

pub fn save(bytes: &[u8]) -> Result<Located<'_>> {
    let header = Header::read(bytes)?;
    let version = header.version;
    let fields = scenario::augustus(header.scenario_version);
    let block = raw(fields.size).holding(Scenario);
    let layout = [grids(version), lists(version), before_the_scenario(&header), vec![block]].concat();
    let pieces = Pieces::walk(bytes, header.end, &layout, header.codec())?;
    let records = if version >= 121 { Records::SizeFirst } else { Records::Of(CAESAR3_RECORD) };
    Ok(Located::new(origin(Kind::Save, version), fields, pieces).with(records))
}

fn grids(version: u32) -> Vec<Piece> {
    let picture_ids = (version <= 131).then(|| packed(widened(2, version >= 119)));
    let others = [
        packed(SQUARE).holding(Edge),
        packed(widened(2, version >= 169)).holding(BuildingIds),
        packed(widened(2, version >= 135)).holding(Terrain),
        packed(SQUARE),
        packed(2 * SQUARE),
        packed(widened(1, version >= 170)).holding(TileFlags),
        packed(SQUARE),
        raw(SQUARE).holding(Random),
        packed(SQUARE).holding(Desirability),
        packed(SQUARE).holding(Elevation),
        packed(SQUARE),
        packed(SQUARE),
        packed(SQUARE),
    ];
    picture_ids.into_iter().chain(others).collect()
}

/// From the walkers to the buildings.
fn lists(version: u32) -> Vec<Piece> {
    let list = |caesar3_size| if version >= 121 { SIZED_PACKED } else { packed(EXPANSION * caesar3_size) };
    let mut pieces = CAESAR3_FIGURES.map(list).to_vec();
    pieces.extend([
        raw(12),
        // City statistics. Their size varies, but stepping over them needs only the packed length.
        packed(36_136),
        raw(if version <= 143 { 70 } else { 64 }),
        list(2000 * CAESAR3_RECORD).holding(Buildings),
    ]);
    pieces
}

fn before_the_scenario(&Header { version, resources, .. }: &Header) -> Vec<Piece> {
    let counts = |old_size| (version <= 145).then(|| if version >= 129 { SIZED_RAW } else { raw(old_size) });
    let pieces = [
        Some(raw(48).holding(View)),
        counts(132),
        Some(raw(if version <= 143 { 28 } else { 24 })),
        (version >= 157).then_some(SIZED_RAW),
        Some(if version >= 148 { SIZED_PACKED } else { packed(2706) }),
        counts(128),
        Some(raw(8 * resources + 144)),
    ];
    pieces.into_iter().flatten().collect()
}
