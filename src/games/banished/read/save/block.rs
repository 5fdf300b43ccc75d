//! What the expanded data is built of: blocks, strings, lists and pointers.

use std::ops::{Deref, DerefMut};

use super::damaged;
use crate::error::{Error, Result};
use crate::games::banished::town::EntityId;
use crate::input::ByteReader;

pub const OPENING: [u8; 4] = [0xAA; 4];
const CLOSING: [u8; 4] = [0xBB; 4];
/// A flag, an object's index, a tag and a class.
pub const POINTER_BYTES: usize = 13;

/// An object's body has a block for its class and each that it derives from; the state has a dozen.
const MAX_RUN: usize = 64;
const MAX_STRING_BYTES: usize = 1 << 20;

/// A stretch of data that can be skipped unread. Offsets count from the start of the expanded part.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub version: u32,
    /// The part, up to the end of the payload.
    bytes: &'a [u8],
    start: usize,
}

impl<'a> Block<'a> {
    /// The block that opens at `position`, if one does and it closes where it says.
    #[inline]
    pub fn at(bytes: &'a [u8], position: usize) -> Option<Self> {
        let word = |offset: usize| bytes.get(offset..)?.first_chunk().copied();
        word(position).filter(|&mark| mark == OPENING)?;
        let size = word(position + 4).map(u32::from_le_bytes).filter(|&size| size >= 4)?;
        let end = (position + 8).checked_add(size as usize)?;
        word(end).filter(|&mark| mark == CLOSING)?;
        Some(Self {
            version: u32::from_le_bytes(word(position + 8)?),
            bytes: &bytes[..end],
            start: position + 12,
        })
    }

    /// The blocks that follow one another from `position`.
    pub fn run(bytes: &'a [u8], position: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Self::at(bytes, position), |block| Self::at(bytes, block.end())).take(MAX_RUN)
    }

    fn end(&self) -> usize {
        self.bytes.len() + CLOSING.len()
    }

    pub fn payload(&self) -> &'a [u8] {
        &self.bytes[self.start..]
    }

    pub fn fields(&self) -> Fields<'a> {
        Fields::at(self.bytes, self.start)
    }
}

/// A cursor within one block.
#[derive(Clone)]
pub struct Fields<'a> {
    bytes: &'a [u8],
    reader: ByteReader<'a>,
}

impl<'a> Fields<'a> {
    pub fn at(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, reader: ByteReader::at(bytes, position) }
    }

    /// The same bytes, from `offset` further on.
    pub fn ahead(&self, offset: usize) -> Self {
        Self::at(self.bytes, self.position() + offset)
    }

    pub fn block(&mut self) -> Result<Block<'a>> {
        let position = self.position();
        let block = Block::at(self.bytes, position);
        let block = block.ok_or_else(|| damaged(format!("there is no whole block at offset {position}")))?;
        *self = Self::at(self.bytes, block.end());
        Ok(block)
    }

    /// The blocks from here on, which are left unread.
    pub fn blocks(&self) -> impl Iterator<Item = Block<'a>> + use<'a> {
        Block::run(self.bytes, self.position())
    }

    /// Early builds wrote UTF-16 and later ones UTF-8, and a save can hold both.
    pub fn string(&mut self) -> Result<String> {
        let (position, header) = (self.position(), self.u32()?);
        let is_utf8 = header >> 31 == 1;
        let length = (header & 0x7FFF_FFFF) as usize * if is_utf8 { 1 } else { 2 };
        let bytes = self.take(length)?;
        within(length, MAX_STRING_BYTES, &format_args!("bytes in the text at offset {position}"))?;
        let encoding = if is_utf8 { encoding_rs::UTF_8 } else { encoding_rs::UTF_16LE };
        Ok(encoding.decode_without_bom_handling(bytes).0.split('\0').next().unwrap_or_default().to_owned())
    }

    /// The object pointed to. Its body, which follows the first pointer to it, is skipped.
    #[inline]
    pub fn pointer(&mut self) -> Result<Option<EntityId>> {
        if self.u8()? == 0 {
            return Ok(None);
        }
        let index = self.i32()?;
        self.skip(8)?;
        if let Some(last) = self.blocks().last() {
            *self = Self::at(self.bytes, last.end());
        }
        Ok(Some(EntityId(index)))
    }

    /// A list of at most `limit` of `what`.
    pub fn list<T>(
        &mut self,
        what: &str,
        limit: usize,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        (0..within(self.count(1)?, limit, &what)?).map(|_| item(self)).collect()
    }

    /// Passes over a list, each of whose items `item` passes over.
    pub fn skip_each<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<()> {
        (0..self.count(1)?).try_for_each(|_| item(self).map(drop))
    }

    /// A list whose items have `N` bytes each.
    pub fn records<const N: usize>(&mut self) -> Result<&'a [[u8; N]]> {
        let count = self.count(N)?;
        Ok(self.take(count * N)?.as_chunks().0)
    }
}

impl<'a> Deref for Fields<'a> {
    type Target = ByteReader<'a>;

    fn deref(&self) -> &Self::Target {
        &self.reader
    }
}

impl DerefMut for Fields<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.reader
    }
}

/// `count`, unless it is more than `limit` of `what`.
pub fn within(count: usize, limit: usize, what: &dyn std::fmt::Display) -> Result<usize> {
    if count > limit {
        return Err(Error::too_large(format!("there are {count} {what}, and the limit is {limit}")));
    }
    Ok(count)
}
