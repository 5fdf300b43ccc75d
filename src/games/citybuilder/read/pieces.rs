//! A file is a row of pieces without padding. This walks any such row.

use std::borrow::Cow;
use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::explode::{Fault, explode};
use super::{MAX_BYTES, corrupt, within};
use crate::error::Result;
use crate::input::{ByteReader, Keyed, keyed_enum};

/// In place of a packed piece's length: it follows raw, in its full size.
pub const LEFT_RAW: u32 = 0x8000_0000;
/// How every piece that the games imploded starts.
pub const IMPLODED: [u8; 2] = [0, 6];

keyed_enum! {
    /// What a piece holds. The keys name it in messages.
    pub enum Content {
        Scenario = "scenario block",
        Terrain = "terrain grid",
        Random = "random grid",
        Edge = "edge grid",
        TileFlags = "grid of tile flags",
        SecondFlags = "grid of second flags",
        Elevation = "elevation grid",
        Fertility = "fertility grid",
        Moisture = "moisture grid",
        Scrub = "scrub grid",
        Desirability = "desirability grid",
        BuildingIds = "grid of building ids",
        Buildings = "list of buildings",
        Bridges = "grid of bridges",
        Statistics = "city's statistics",
        View = "view",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    Implode,
    Zlib,
}

/// How a piece is stored, with its unpacked size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Raw(usize),
    /// A u32 length, and that much compressed data.
    Packed(usize),
    /// A u32 size, and a raw piece.
    SizedRaw,
    /// A u32 size and, unless that is 0, a packed piece.
    SizedPacked,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub storage: Storage,
    /// `None` for a piece that is stepped over.
    pub content: Option<Content>,
}

impl Piece {
    pub const fn new(storage: Storage) -> Self {
        Self { storage, content: None }
    }

    pub const fn holding(self, content: Content) -> Self {
        Self { content: Some(content), ..self }
    }
}

pub const fn raw(size: usize) -> Piece {
    Piece::new(Storage::Raw(size))
}

pub const fn packed(size: usize) -> Piece {
    Piece::new(Storage::Packed(size))
}

/// A piece where it lies in the file, not yet unpacked.
#[derive(Clone, Copy)]
pub struct Stored<'a> {
    pub offset: usize,
    pub bytes: &'a [u8],
    /// Unpacked.
    pub size: usize,
    pub codec: Option<Codec>,
}

impl<'a> Stored<'a> {
    /// `name` is for messages.
    pub fn unpack(&self, name: &str) -> Result<Cow<'a, [u8]>> {
        let Self { offset, bytes, size, codec } = *self;
        let Some(codec) = codec else { return Ok(bytes.into()) };
        within(size, MAX_BYTES, &format!("bytes for the {name}"))?;
        let unpacked = match codec {
            Codec::Implode => explode(bytes, size),
            Codec::Zlib => inflate(bytes, size),
        };
        match unpacked {
            Ok(unpacked) if unpacked.len() == size => Ok(unpacked.into()),
            Ok(_) => Err(corrupt(format!("the {name} at offset {offset} does not unpack to {size} bytes"))),
            Err(fault) => Err(corrupt(format!("the {name} at offset {offset} cannot be unpacked: {fault}"))),
        }
    }
}

/// Stops one byte past `size`, which is enough to tell that the stream is too long.
fn inflate(packed: &[u8], size: usize) -> Result<Vec<u8>, Fault> {
    let mut out = Vec::with_capacity(size + 1);
    let read = ZlibDecoder::new(packed).take(size as u64 + 1).read_to_end(&mut out);
    read.map(|_| out).map_err(|_| "its zlib stream is damaged")
}

/// The wanted pieces of one city.
pub struct Pieces<'a> {
    found: Vec<(Content, Stored<'a>)>,
    /// Where the layout's last piece ends; `None` if the file ends first, after the last wanted piece.
    pub end: Option<usize>,
}

impl<'a> Pieces<'a> {
    pub fn walk(bytes: &'a [u8], start: usize, layout: &[Piece], codec: Codec) -> Result<Self> {
        let mut reader = ByteReader::at(bytes, start);
        let needed = layout.iter().rposition(|piece| piece.content.is_some()).map_or(0, |last| last + 1);
        let (needed, tail) = layout.split_at(needed);
        let mut found = Vec::new();
        for piece in needed {
            let stored = step(&mut reader, piece.storage, codec)?;
            found.extend(piece.content.map(|content| (content, stored)));
        }
        let is_whole = tail.iter().all(|piece| step(&mut reader, piece.storage, codec).is_ok());
        Ok(Self { found, end: is_whole.then(|| reader.position()) })
    }

    pub fn get(&self, wanted: Content) -> Option<&Stored<'a>> {
        self.found.iter().find(|(content, _)| *content == wanted).map(|(_, stored)| stored)
    }

    pub fn unpack(&self, content: Content) -> Result<Option<Cow<'a, [u8]>>> {
        self.get(content).map(|stored| stored.unpack(content.key())).transpose()
    }
}

fn step<'a>(reader: &mut ByteReader<'a>, storage: Storage, codec: Codec) -> Result<Stored<'a>> {
    let offset = reader.position();
    let (size, is_packed) = match storage {
        Storage::Raw(size) => (size, false),
        Storage::Packed(size) => (size, true),
        Storage::SizedRaw => (reader.u32()? as usize, false),
        Storage::SizedPacked => reader.u32().map(|size| (size as usize, size > 0))?,
    };
    let (length, codec) = match if is_packed { reader.u32()? } else { LEFT_RAW } {
        LEFT_RAW => (size, None),
        length => (length as usize, Some(codec)),
    };
    Ok(Stored { offset, bytes: reader.take(length)?, size, codec })
}
