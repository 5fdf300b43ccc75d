//! Packed pieces: PKWare DCL "implode", zlib, or left raw.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

#[derive(Clone, Copy, Debug)]
pub enum Packing {
    Implode,
    Zlib,
    /// What a game writes when compressing fails.
    LeftRaw,
}

impl Packing {
    pub fn piece(self, data: &[u8]) -> Vec<u8> {
        match self {
            Self::Implode => with_length(&implode(data)),
            Self::Zlib => with_length(&zlib(data)),
            Self::LeftRaw => [&0x8000_0000_u32.to_le_bytes(), data].concat(),
        }
    }

    pub fn zeros(self, size: usize) -> Vec<u8> {
        self.piece(&vec![0; size])
    }
}

pub fn word(number: usize) -> Vec<u8> {
    (number as u32).to_le_bytes().into()
}

pub fn with_length(data: &[u8]) -> Vec<u8> {
    [&word(data.len()), data].concat()
}

pub fn zlib(data: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(data).unwrap();
    encoder.finish().unwrap()
}

/// Each length symbol's code in stream order, its base and its extra bits.
const LENGTHS: [(&str, usize, usize); 16] = [
    ("11", 3, 0),
    ("101", 2, 0),
    ("100", 4, 0),
    ("011", 5, 0),
    ("0101", 6, 0),
    ("0100", 7, 0),
    ("0011", 8, 0),
    ("00101", 9, 0),
    ("00100", 10, 1),
    ("00011", 12, 2),
    ("00010", 16, 3),
    ("000011", 24, 4),
    ("000010", 40, 5),
    ("000001", 72, 6),
    ("0000001", 136, 7),
    ("0000000", 264, 8),
];
const END_OF_STREAM: usize = 519;
const WINDOW: usize = 4096;

#[derive(Default)]
struct Bits {
    bytes: Vec<u8>,
    count: usize,
}

impl Bits {
    fn push(&mut self, bit: bool) {
        self.bytes.resize(self.count / 8 + 1, 0);
        self.bytes[self.count / 8] |= u8::from(bit) << (self.count % 8);
        self.count += 1;
    }

    fn number(&mut self, number: usize, width: usize) {
        (0..width).for_each(|bit| self.push(number >> bit & 1 == 1));
    }

    fn length(&mut self, length: usize) {
        let fits = |(_, base, extra): &(&str, usize, usize)| (*base..base + (1 << extra)).contains(&length);
        let (code, base, extra) = LENGTHS.into_iter().find(fits).unwrap();
        self.push(true);
        code.bytes().for_each(|digit| self.push(digit == b'1'));
        self.number(length - base, extra);
    }

    fn distance(&mut self, distance: usize, low_bits: usize) {
        // The first symbol of each code length, that length, and the symbol's canonical code.
        const GROUPS: [(usize, usize, usize); 6] =
            [(48, 8, 240), (22, 7, 94), (7, 6, 32), (3, 5, 12), (1, 4, 4), (0, 2, 0)];
        let symbol = (distance - 1) >> low_bits;
        let (first, width, code) = GROUPS.into_iter().find(|group| group.0 <= symbol).unwrap();
        (0..width).rev().for_each(|bit| self.push((code + symbol - first) >> bit & 1 == 0));
        self.number(distance - 1, low_bits);
    }
}

/// Greedy: a copy from one element back, or from where the next two bytes were last seen.
pub fn implode(data: &[u8]) -> Vec<u8> {
    let (mut bits, mut at, mut last_seen) = (Bits::default(), 0, vec![0; 1 << 16]);
    bits.number(0x0600, 16);
    while let Some(&byte) = data.get(at) {
        let pair = usize::from(byte) << 8 | usize::from(*data.get(at + 1).unwrap_or(&0));
        let candidates = [1, 2, 4, at - std::mem::replace(&mut last_seen[pair], at)];
        let ahead = &data[at..data.len().min(at + END_OF_STREAM - 1)];
        let matching = |distance: usize| match &data[at - distance..][..ahead.len()] {
            behind if behind == ahead => ahead.len(),
            behind => behind.iter().zip(ahead).take_while(|(a, b)| a == b).count(),
        };
        let usable = candidates.into_iter().filter(|distance| (1..=at.min(WINDOW)).contains(distance));
        match usable.rev().map(|distance| (matching(distance), distance)).max_by_key(|copy| copy.0) {
            Some((length @ 3.., distance) | (length @ 2, distance @ ..=256)) => {
                bits.length(length);
                bits.distance(distance, if length == 2 { 2 } else { 6 });
                at += length;
            }
            _ => {
                bits.number(usize::from(byte) << 1, 9);
                at += 1;
            }
        }
    }
    bits.length(END_OF_STREAM);
    bits.bytes
}
