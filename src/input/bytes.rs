//! A cursor over bytes that cannot run past their end.

use crate::error::{Error, Result};

/// Reads little-endian values. Running out of bytes is an error with the word "truncated" and the offset.
#[derive(Clone, Debug)]
pub struct ByteReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

macro_rules! numbers {
    ($($number:ident)*) => {$(
        #[inline]
        pub fn $number(&mut self) -> Result<$number> {
            self.array().map($number::from_le_bytes)
        }
    )*};
}

impl<'a> ByteReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::at(bytes, 0)
    }

    /// A reader that starts at `position`. If that is past the end, its first read fails.
    pub fn at(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The bytes not yet read.
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.position..).unwrap_or_default()
    }

    #[inline]
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let taken = self.rest().get(..count).ok_or_else(|| self.truncated(count))?;
        self.position += count;
        Ok(taken)
    }

    #[inline]
    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count).map(drop)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let taken = *self.rest().first_chunk().ok_or_else(|| self.truncated(N))?;
        self.position += N;
        Ok(taken)
    }

    numbers!(u8 i8 u16 i16 u32 i32 i64 f32);

    /// A u32 count of items of at least `item_size` bytes each, refused if they cannot all be there.
    pub fn count(&mut self, item_size: usize) -> Result<usize> {
        let count = self.u32()? as usize;
        let needed = count.saturating_mul(item_size);
        if needed > self.rest().len() { Err(self.truncated(needed)) } else { Ok(count) }
    }

    #[cold]
    fn truncated(&self, needed: usize) -> Error {
        let (position, length) = (self.position, self.bytes.len());
        Error::invalid(format!(
            "truncated: {needed} bytes are needed at offset {position}, but the data ends at {length}"
        ))
        .hint("The file is incomplete or damaged. Copy, download or save it again.")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_little_endian_and_stops_at_the_end() {
        let mut reader = ByteReader::new(&[1, 2, 0xFF]);
        assert_eq!(reader.u16().unwrap(), 0x0201);
        assert!(reader.u16().unwrap_err().to_string().contains("truncated: 2 bytes are needed at offset 2"));
        assert_eq!(reader.i8().unwrap(), -1);
    }

    #[test]
    fn refuses_a_count_that_the_data_cannot_hold() {
        assert_eq!(ByteReader::new(&[2, 0, 0, 0, 7, 7]).count(1).unwrap(), 2);
        assert!(ByteReader::new(&[2, 0, 0, 0, 7, 7]).count(2).is_err());
    }
}
