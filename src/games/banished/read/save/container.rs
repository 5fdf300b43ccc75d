//! The outside of a save: two parts, each packed in chunks, and a checksum.

use rayon::prelude::*;

use super::{damaged, lzf};
use crate::error::{Error, Result};
use crate::input::{ByteReader, MIB};

pub const MAX_FILE_BYTES: u64 = 192 * MIB;
const MAX_PLAIN_BYTES: u64 = 1024 * MIB;
/// Real saves expand to under three times their size. A part may pass this many times its own only while it is
/// small, so that a little file cannot ask for much memory.
const MAX_RATIO: u64 = 8;
const PLAIN_BYTES_AT_ANY_RATIO: u64 = 64 * MIB;
const MAX_CHUNKS: usize = 1 << 16;

const SIGNATURE: [u8; 8] = [2, 0, 2, 0, 0x80, 0x80, 0x80, 0x80];
const EARLY_SIGNATURE: [u8; 12] = [1, 0, 2, 0, 0, 0, 0, 0, 28, 0, 0, 0];
const CHECKSUM_PIECE: usize = 32_768;

/// The container's version, if these are the first bytes of a save.
pub fn version(head: &[u8]) -> Option<u16> {
    if head.starts_with(&SIGNATURE) {
        return Some(2);
    }
    (head.starts_with(&EARLY_SIGNATURE) && head.get(16..20) == Some(&[1, 0, 0, 0])).then_some(1)
}

/// The parts, still packed.
pub struct Container<'a> {
    pub version: u16,
    pub label: &'a [u8],
    pub state: &'a [u8],
}

impl<'a> Container<'a> {
    pub fn new(file: &'a [u8]) -> Result<Self> {
        let version = version(file).ok_or_else(|| damaged("it does not begin as a Banished save does"))?;
        let has_checksum = version >= 2;
        let mut header = ByteReader::at(file, if has_checksum { 12 } else { 4 });
        let mut part = || {
            let (_id, offset, length) = (header.u32()?, header.u32()?, header.u32()?);
            ByteReader::at(file, offset as usize).take(length as usize)
        };
        let (label, state) = (part()?, part()?);
        if has_checksum {
            let (stored, found) = (ByteReader::at(file, 8).u32()?, checksum(&file[12..36], [label, state]));
            if stored != found {
                return Err(damaged(format!(
                    "the checksum is {stored:08x}, but the contents give {found:08x}"
                )));
            }
        }
        Ok(Self { version, label, state })
    }
}

/// No plain CRC: the game inverts it between pieces.
fn checksum(table: &[u8], parts: [&[u8]; 2]) -> u32 {
    parts.iter().flat_map(|part| part.chunks(CHECKSUM_PIECE)).fold(crc32fast::hash(table), |sum, piece| {
        let mut hasher = crc32fast::Hasher::new_with_initial(!sum);
        hasher.update(piece);
        hasher.finalize()
    })
}

struct Chunk<'a> {
    bytes: &'a [u8],
    is_packed: bool,
    plain_length: usize,
}

pub fn expand(part: &[u8]) -> Result<Vec<u8>> {
    let chunks = chunks(part)?;
    let total: usize = chunks.iter().map(|chunk| chunk.plain_length).sum();
    let limit = (part.len() as u64 * MAX_RATIO).clamp(PLAIN_BYTES_AT_ANY_RATIO, MAX_PLAIN_BYTES);
    if total as u64 > limit {
        let cause = format!("{} bytes would expand to {total}, and the limit is {limit}", part.len());
        return Err(Error::too_large(cause));
    }
    let mut plain = vec![0; total];
    let mut rest = plain.as_mut_slice();
    let places: Vec<_> = chunks.iter().filter_map(|chunk| rest.split_off_mut(..chunk.plain_length)).collect();
    let failed = places.into_par_iter().zip(&chunks).position_first(|(place, chunk)| {
        if chunk.is_packed {
            return lzf::expand(chunk.bytes, place).is_none();
        }
        place.copy_from_slice(chunk.bytes);
        false
    });
    failed.map_or(Ok(plain), |index| {
        Err(damaged(format!("chunk {index} does not expand to its stated length")))
    })
}

fn chunks(part: &[u8]) -> Result<Vec<Chunk<'_>>> {
    let mut table = ByteReader::new(part);
    let count = table.count(8)?;
    if count > MAX_CHUNKS {
        return Err(Error::too_large(format!("there are {count} chunks, and the limit is {MAX_CHUNKS}")));
    }
    let chunk = |_| {
        let (offset, packed_length, plain_length) = (table.u32()?, table.u16()?, table.u16()?);
        let is_packed = packed_length != 0;
        let stored = if is_packed { packed_length } else { plain_length };
        let bytes = ByteReader::at(part, offset as usize).take(stored.into())?;
        Ok(Chunk { bytes, is_packed, plain_length: plain_length.into() })
    };
    (0..count).map(chunk).collect()
}
