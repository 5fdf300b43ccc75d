//! The game's picture container, and its two layers of packing.

use std::collections::HashMap;

const RUN_MARK: u8 = 0x90;
const WIDEST_CODE: u8 = 11;
/// After this many codes the next would need 12 bits, and the dictionary starts again.
const CODES_PER_CYCLE: usize = (1 << WIDEST_CODE) - 256;

/// A picture as in a .MAP: one byte to a pixel.
pub fn with_bytes(pixels: &[u8]) -> Vec<u8> {
    pixel_block(b"X0", &lzw_codes(&run_lengths(pixels)))
}

/// A picture as in MAP.PIC: a palette, then two pixels to a byte.
pub fn with_nibbles(pixels: &[u8]) -> Vec<u8> {
    let pairs: Vec<u8> = pixels.chunks(2).map(|pair| pair[0] | (pair[1] << 4)).collect();
    [block(b"M0", &[0; 50]), pixel_block(b"X1", &lzw_codes(&run_lengths(&pairs)))].concat()
}

/// A block of 320 by 200 pixels that holds these LZW codes.
pub fn pixel_block(tag: &[u8; 2], codes: &[u16]) -> Vec<u8> {
    let mut bits = Vec::new();
    for (index, code) in codes.iter().enumerate() {
        let width = (256 + index % CODES_PER_CYCLE).ilog2() + 1;
        bits.extend((0..width).map(|bit| ((code >> bit) & 1) as u8));
    }
    let mut body = [320_u16.to_le_bytes(), 200_u16.to_le_bytes()].concat();
    body.push(WIDEST_CODE);
    body.extend(bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |packed, bit| (packed << 1) | bit)));
    block(tag, &body)
}

fn block(tag: &[u8; 2], body: &[u8]) -> Vec<u8> {
    [tag, &u16::try_from(body.len()).unwrap().to_le_bytes(), body].concat()
}

fn run_lengths(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    for run in bytes.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(255)) {
        let literal: &[u8] = if run[0] == RUN_MARK { &[RUN_MARK, 0] } else { &run[..1] };
        packed.extend(literal);
        match run.len() {
            1 => {}
            2 => packed.extend(literal),
            length => packed.extend([RUN_MARK, length as u8]),
        }
    }
    packed
}

fn lzw_codes(bytes: &[u8]) -> Vec<u16> {
    let mut codes = Vec::new();
    let mut entries = HashMap::new();
    let mut string = u16::from(bytes[0]);
    for &byte in &bytes[1..] {
        if let Some(&longer) = entries.get(&(string, byte)) {
            string = longer;
            continue;
        }
        codes.push(string);
        match codes.len() % CODES_PER_CYCLE {
            0 => entries.clear(),
            // Entry 256 is the game's dummy, so the first code of a cycle defines 257.
            count => entries.extend([((string, byte), 256 + count as u16)]),
        }
        string = byte.into();
    }
    codes.push(string);
    codes
}
