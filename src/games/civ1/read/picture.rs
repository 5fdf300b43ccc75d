//! The container of a .MAP or .PIC: tagged blocks, one of which is a packed 320 by 200 picture.

use super::compression::unpack;
use crate::error::{Error, Result};
use crate::grid::{Grid, Size};
use crate::input::ByteReader;

const SIZE: Size = Size::new(320, 200);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Palette,
    BytePixels,
    NibblePixels,
}

impl Block {
    fn of(tag: [u8; 2]) -> Option<Self> {
        match &tag {
            b"M0" | b"E0" => Some(Self::Palette),
            b"X0" => Some(Self::BytePixels),
            b"X1" => Some(Self::NibblePixels),
            _ => None,
        }
    }
}

pub fn starts_with_block(head: &[u8]) -> bool {
    head.first_chunk().and_then(|&tag| Block::of(tag)).is_some()
}

/// Whether the file begins as a picture of the right size, whatever follows.
pub fn has_signature(head: &[u8]) -> bool {
    let mut reader = ByteReader::new(head);
    starts_with_block(head) && find_pixels(&mut reader).and_then(|_| check_size(&mut reader)).is_ok()
}

pub fn parse(bytes: &[u8]) -> Result<Grid<u8>> {
    let mut reader = ByteReader::new(bytes);
    let (block, length) = find_pixels(&mut reader)?;
    let start = reader.position();
    reader.skip(length)?;

    let mut body = ByteReader::at(&bytes[..reader.position()], start);
    check_size(&mut body)?;
    let widest_code = body.u8()?;
    let unpacked = |length| unpack(body.rest(), body.position(), widest_code, length);
    let pixels = if block == Block::NibblePixels {
        unpacked(SIZE.area() / 2)?.iter().flat_map(|pair| [pair & 0x0F, pair >> 4]).collect()
    } else {
        unpacked(SIZE.area())?
    };
    Grid::from_vec(SIZE, pixels).ok_or_else(|| Error::invalid("truncated: the picture lacks pixels"))
}

/// Moves to the body of the first block of pixels, and gives its kind and length.
fn find_pixels(reader: &mut ByteReader) -> Result<(Block, usize)> {
    loop {
        let (block, length) = (Block::of(reader.array()?), reader.u16()?.into());
        match block {
            Some(Block::Palette) | None => reader.skip(length)?,
            Some(pixels) => return Ok((pixels, length)),
        }
    }
}

fn check_size(reader: &mut ByteReader) -> Result<()> {
    let (width, height) = (reader.u16()?, reader.u16()?);
    if Size::new(width.into(), height.into()) == SIZE {
        return Ok(());
    }
    Err(Error::invalid(format!("the picture is {width} by {height} pixels, and a map is 320 by 200"))
        .hint("Open a save (CIVIL0.MAP to CIVIL9.MAP) or MAP.PIC."))
}
