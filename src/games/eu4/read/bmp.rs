//! BMP files.
//!
//! The decoder of `image` 0.25 was tried. Asked for palette indices, which are all that counts in three of
//! the bitmaps, it panics on run lengths and on 1 or 4 bits, and real mods have both.

use super::rle;
use super::volume::File;
use crate::error::{Error, Result};
use crate::games::eu4::picture::{Encoding, Header, Picture, Rgb};
use crate::grid::Size;
use crate::input::ByteReader;

const MOST_PIXELS: usize = 1 << 28;
/// For a bitmap whose file is far smaller than its pixels. The largest real map has 16.4 million.
const MOST_PACKED_PIXELS: usize = 25_000_000;
const LONGEST_SIDE: u32 = 1 << 16;
/// Real files have little more than a palette before their pixels.
const LATEST_PIXELS: usize = 1 << 24;
const RESAVE: &str = "Save it again as a BMP without compression.";

/// A bitmap whose header has been checked, and whose pixels are still on disk.
pub struct Bmp<'a> {
    pub header: Header,
    file: File<'a>,
    channels: [usize; 3],
    palette_at: usize,
    pixels_at: usize,
}

/// What the start of a file says, however little sense it makes; `None` if it is no BMP.
pub fn header(head: &[u8]) -> Option<Header> {
    let mut reader = ByteReader::at(head.strip_prefix(b"BM")?, 16);
    let (width, height, _planes) = (reader.i32().ok()?, reader.i32().ok()?, reader.u16().ok()?);
    let (bits, compression) = (reader.u16().ok()?, reader.u32().ok()?);
    let size = Size::new(width.unsigned_abs(), height.unsigned_abs());
    Some(Header { size, bits, compression, bottom_up: height > 0 })
}

impl<'a> Bmp<'a> {
    pub fn open(file: &File<'a>) -> Result<Self> {
        let length = file.length()?;
        let checked =
            Self::from_header(&file.head(128)?, file).and_then(|bmp| bmp.check_length(length).map(|()| bmp));
        checked.map_err(|error| error.in_file(&file.path))
    }

    /// As [`Self::open`], for a bitmap whose palette indices are what counts.
    pub fn open_indexed(file: &File<'a>) -> Result<Self> {
        let bmp = Self::open(file)?;
        if bmp.header.bits > 8 {
            let cause = format!("the bitmap has {} bits a pixel, and so no palette indices", bmp.header.bits);
            let hint = "Save it in indexed mode (8 bits), keeping the order of the game's palette.";
            return Err(Error::invalid(cause).in_file(&file.path).hint(hint));
        }
        Ok(bmp)
    }

    fn from_header(head: &[u8], file: &File<'a>) -> Result<Self> {
        if !head.starts_with(b"BM") {
            let cause = if head.is_empty() { "the file is empty" } else { "this is not a BMP file" };
            return Err(Error::invalid(cause).hint(RESAVE));
        }
        let mut reader = ByteReader::at(head, 10);
        let (pixels_at, header_size) = (reader.u32()? as usize, reader.u32()? as usize);
        let palette_at = header_size.saturating_add(14);
        if header_size < 40 || !(palette_at..=LATEST_PIXELS).contains(&pixels_at) {
            let cause =
                format!("a header of {header_size} bytes with pixels at offset {pixels_at} is not supported");
            return Err(Error::invalid(cause).hint(RESAVE));
        }
        let (width, height) = (reader.i32()?, reader.i32()?);
        let size = checked_size(width, height)?;
        reader.skip(2)?;
        let (bits, compression) = (reader.u16()?, reader.u32()?);
        let channels = match (bits, compression) {
            (1 | 4 | 8 | 24 | 32, 0) | (8, 1) | (4, 2) => [2, 1, 0],
            (32, 3) => masked_channels(ByteReader::at(head, 54))?,
            _ => {
                let cause = format!("{bits} bits a pixel with compression {compression} is not supported");
                return Err(Error::invalid(cause).hint("Save it with 8 or 24 bits and no compression."));
            }
        };
        let header = Header { size, bits, compression, bottom_up: height > 0 };
        let bmp = Self { header, file: file.clone(), channels, palette_at, pixels_at };
        if size.area() > MOST_PACKED_PIXELS && (bmp.is_compressed() || bits < 8 || file.is_zipped()) {
            let Size { width, height } = size;
            return Err(Error::too_large(format!(
                "the header gives a size of {width} x {height}, and the limit for a compressed or zipped \
                 bitmap is {MOST_PACKED_PIXELS} pixels"
            ))
            .hint(
                "If the map really is that large, unzip it and save it with 8 or 24 bits and no compression.",
            ));
        }
        Ok(bmp)
    }

    fn is_compressed(&self) -> bool {
        matches!(self.header.compression, 1 | 2)
    }

    fn stride(&self) -> usize {
        (self.header.size.width as usize * usize::from(self.header.bits)).div_ceil(32) * 4
    }

    fn check_length(&self, length: u64) -> Result<()> {
        let rows = self.header.size.height as usize;
        let needed = self.pixels_at + if self.is_compressed() { 2 } else { self.stride() * rows };
        if length >= needed as u64 {
            return Ok(());
        }
        let Size { width, height } = self.header.size;
        Err(Error::invalid(format!(
            "truncated: {width} x {height} pixels need {needed} bytes, but the file has {length}"
        ))
        .hint("The file is incomplete or damaged. Copy, download or save it again."))
    }

    pub fn read(&self) -> Result<Picture> {
        // At its worst, compression takes two bytes for a pixel and four to move on from it.
        let row = if self.is_compressed() { 6 * self.header.size.width as usize + 4 } else { self.stride() };
        let bytes = self.file.head((self.pixels_at + row * self.header.size.height as usize) as u64)?;
        self.decode(bytes).map_err(|error| error.in_file(&self.file.path))
    }

    fn decode(&self, bytes: Vec<u8>) -> Result<Picture> {
        // The file may have shrunk since its header was read.
        self.check_length(bytes.len() as u64)?;
        let encoding = if self.header.bits > 8 {
            Encoding::Direct { step: usize::from(self.header.bits / 8), channels: self.channels }
        } else {
            let entries = bytes[self.palette_at..self.pixels_at].as_chunks::<4>().0.iter().take(256);
            Encoding::Indexed(entries.map(|&[blue, green, red, _]| Rgb::new([red, green, blue])).collect())
        };
        let width = self.header.size.width as usize;
        let (bytes, offset, stride) = if self.is_compressed() {
            (
                rle::expand(ByteReader::at(&bytes, self.pixels_at), self.header.size, self.header.bits)?,
                0,
                width,
            )
        } else if self.header.bits < 8 {
            let rows = bytes[self.pixels_at..].chunks(self.stride()).take(self.header.size.height as usize);
            (rows.flat_map(|row| rle::indices(row, self.header.bits).take(width)).collect(), 0, width)
        } else {
            (bytes, self.pixels_at, self.stride())
        };
        Ok(Picture {
            size: self.header.size,
            encoding,
            bytes,
            offset,
            stride,
            bottom_up: self.header.bottom_up,
        })
    }
}

fn checked_size(width: i32, height: i32) -> Result<Size> {
    if width <= 0 || height == 0 {
        return Err(Error::invalid(format!("the header gives a size of {width} x {height}")).hint(RESAVE));
    }
    let size = Size::new(width.unsigned_abs(), height.unsigned_abs());
    if size.width.max(size.height) > LONGEST_SIDE || size.area() > MOST_PIXELS {
        return Err(Error::too_large(format!(
            "the header gives a size of {width} x {}, and the limit is {MOST_PIXELS} pixels, {LONGEST_SIDE} a side",
            size.height
        ))
        .hint("No real map is that large: the file is probably damaged."));
    }
    Ok(size)
}

/// Which byte of a pixel each of the three masks picks.
fn masked_channels(mut masks: ByteReader) -> Result<[usize; 3]> {
    let mut channel = || {
        let mask = masks.u32()?;
        let unsupported = || Error::invalid(format!("the colour mask {mask:08x} is not one whole byte"));
        (0..4).find(|byte| mask == 0xFF << (8 * byte)).ok_or_else(|| unsupported().hint(RESAVE))
    };
    Ok([channel()?, channel()?, channel()?])
}
