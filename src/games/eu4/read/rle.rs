//! BMP's packed and run-length pixels, as one byte each.

use crate::error::Result;
use crate::grid::Size;
use crate::input::ByteReader;

/// The indices of `bits` bits each in `bytes`, the high bits first.
pub fn indices(bytes: &[u8], bits: u16) -> impl Iterator<Item = u8> {
    let mask = u8::MAX >> (8 - bits);
    bytes.iter().flat_map(move |&byte| (1..=8 / bits).map(move |nth| byte >> (8 - nth * bits) & mask))
}

/// Decodes RLE8 or RLE4 into rows in the stored order.
pub fn expand(mut reader: ByteReader, size: Size, bits: u16) -> Result<Vec<u8>> {
    let (width, height) = (size.width as usize, size.height as usize);
    let mut pixels = vec![0; size.area()];
    let (mut x, mut y) = (0, 0);
    // Some writers leave out the end mark after the last pixel.
    while y < height && (y + 1 < height || x < width) {
        // Pixels beyond the row's end are dropped.
        let rest = &mut pixels[y * width..][x.min(width)..width];
        match reader.array()? {
            [0, 0] => (x, y) = (0, y + 1),
            [0, 1] => break,
            [0, 2] => (x, y) = (x + usize::from(reader.u8()?), y + usize::from(reader.u8()?)),
            [0, count] => {
                let count = usize::from(count);
                let literal = reader.take((count * usize::from(bits)).div_ceil(16) * 2)?;
                rest.iter_mut().zip(indices(literal, bits)).take(count).for_each(|(to, from)| *to = from);
                x += count;
            }
            [count, value] => {
                let count = usize::from(count);
                let pair = if bits == 8 { [value; 2] } else { [value >> 4, value & 15] };
                rest.iter_mut().take(count).enumerate().for_each(|(nth, to)| *to = pair[nth % 2]);
                x += count;
            }
        }
    }
    Ok(pixels)
}
