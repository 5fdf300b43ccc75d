//! A bitmap's pixels, left where the file has them so that nothing is copied.

use crate::grid::{Cell, Size};

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rgb(pub u32);

impl Rgb {
    pub fn new([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    /// `None` unless there are exactly three numbers, each up to 255.
    pub fn from_numbers(numbers: &[u32]) -> Option<Self> {
        let &[red, green, blue] = numbers else { return None };
        Some(Self::new([red.try_into().ok()?, green.try_into().ok()?, blue.try_into().ok()?]))
    }

    pub fn parts(self) -> [u8; 3] {
        let [_, parts @ ..] = self.0.to_be_bytes();
        parts
    }

    pub fn hex(self) -> String {
        format!("{:06x}", self.0)
    }

    /// As definition.csv writes it.
    pub fn triplet(self) -> String {
        self.parts().map(|part| part.to_string()).join(";")
    }
}

/// How a BMP file is stored.
#[derive(Clone, Copy)]
pub struct Header {
    pub size: Size,
    pub bits: u16,
    /// 0 for none.
    pub compression: u32,
    pub bottom_up: bool,
}

/// How a pixel's bytes give its colour.
pub enum Encoding {
    /// One byte, which is a place in this palette.
    Indexed(Vec<Rgb>),
    /// `step` bytes, with red, green and blue at these offsets.
    Direct { step: usize, channels: [usize; 3] },
}

/// Rows of whole-byte pixels.
pub struct Picture {
    pub size: Size,
    pub encoding: Encoding,
    pub bytes: Vec<u8>,
    /// Where the first stored row starts.
    pub offset: usize,
    pub stride: usize,
    pub bottom_up: bool,
}

impl Picture {
    /// Bytes to a pixel.
    pub fn step(&self) -> usize {
        match self.encoding {
            Encoding::Indexed(_) => 1,
            Encoding::Direct { step, .. } => step,
        }
    }

    /// Row `y` from the north, without its padding.
    pub fn row(&self, y: u32) -> &[u8] {
        let stored = if self.bottom_up { self.size.height - 1 - y } else { y };
        &self.bytes[self.offset + stored as usize * self.stride..][..self.size.width as usize * self.step()]
    }

    /// The palette index of a pixel of an indexed picture.
    pub fn index(&self, cell: Cell) -> u8 {
        self.row(cell.y)[cell.x as usize]
    }

    /// The colour of the pixel whose bytes `pixel` starts with.
    pub fn colour_of(&self, pixel: &[u8]) -> Rgb {
        match &self.encoding {
            // An index beyond the palette is still valid.
            Encoding::Indexed(palette) => palette.get(usize::from(pixel[0])).copied().unwrap_or(Rgb(0)),
            Encoding::Direct { channels, .. } => Rgb::new(channels.map(|channel| pixel[channel])),
        }
    }

    pub fn colour(&self, cell: Cell) -> Rgb {
        self.colour_of(&self.row(cell.y)[cell.x as usize * self.step()..])
    }

    /// Each stretch of equal pixels in a row: its first column, its length and its colour.
    pub fn runs(&self, y: u32) -> impl Iterator<Item = (u32, u32, Rgb)> {
        let (mut rest, step, mut x) = (self.row(y), self.step(), 0);
        std::iter::from_fn(move || {
            // A run lasts for as long as the row equals itself moved by one pixel.
            let length = 1 + common_prefix(rest, rest.get(step..)?) / step;
            let run = (x, length as u32, self.colour_of(rest));
            (rest, x) = (&rest[length * step..], x + length as u32);
            Some(run)
        })
    }
}

/// How many bytes at the start of `shorter` are those of `longer`, compared eight at a time.
fn common_prefix(longer: &[u8], shorter: &[u8]) -> usize {
    let mut same = 0;
    for (a, b) in longer.as_chunks::<8>().0.iter().zip(shorter.as_chunks::<8>().0) {
        let difference = u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b);
        if difference != 0 {
            return same + difference.trailing_zeros() as usize / 8;
        }
        same += 8;
    }
    same + longer[same..].iter().zip(&shorter[same..]).take_while(|(a, b)| a == b).count()
}
