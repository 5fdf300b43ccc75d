//! The table in which a Pharaoh or Zeus file describes its own pieces.

use std::ops::RangeInclusive;

use super::pieces::{Piece, packed, raw};
use super::{MAX_BYTES, corrupt, within};
use crate::error::Result;
use crate::input::ByteReader;

const COUNTS: RangeInclusive<u32> = 20..=300;
/// The slot that describes the table itself: 300 slots of 20 bytes.
const OWN_SLOT: Slot = Slot { packed: 0, element_size: 20, elements: 300 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    packed: u32,
    pub element_size: usize,
    elements: usize,
}

impl Slot {
    fn read(reader: &mut ByteReader) -> Result<Self> {
        let (packed, _address) = (reader.u32()?, reader.u32()?);
        let slot = Self { packed, element_size: reader.u32()? as usize, elements: reader.u32()? as usize };
        reader.skip(4)?;
        Ok(slot)
    }

    pub fn size(self) -> usize {
        self.element_size.saturating_mul(self.elements)
    }

    pub fn piece(self) -> Result<Piece> {
        let size = within(self.size(), MAX_BYTES, "bytes for one piece")?;
        match self.packed {
            0 => Ok(raw(size)),
            1 => Ok(packed(size)),
            other => Err(corrupt(format!("the piece table has {other} where 0 (raw) or 1 (packed) belongs"))),
        }
    }
}

/// Whether `bytes` have a table at `offset`. Its first slots describe the header, the count and the
/// table itself, so they must add up to where the table starts. That holds in a cut or damaged file too.
pub fn is_at(bytes: &[u8], offset: usize) -> bool {
    let mut reader = ByteReader::at(bytes, offset);
    if !reader.u32().is_ok_and(|count| COUNTS.contains(&count)) {
        return false;
    }
    let mut header: usize = 0;
    for slot in std::iter::from_fn(|| Slot::read(&mut reader).ok()).take(*COUNTS.start() as usize) {
        if slot == OWN_SLOT {
            return header == offset + 4;
        }
        header = header.saturating_add(slot.size());
    }
    false
}

/// The slots in use of the table that `is_at` found.
pub fn read(bytes: &[u8], offset: usize) -> Result<Vec<Slot>> {
    let mut reader = ByteReader::at(bytes, offset);
    (0..reader.u32()?.min(*COUNTS.end())).map(|_| Slot::read(&mut reader)).collect()
}
