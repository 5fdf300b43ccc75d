//! The two layers of packing in a picture: LZW outside, run lengths inside.
//!
//! This LZW has no clear code and no end code and restarts by itself, so no GIF or TIFF decoder reads it.

use std::ops::{Range, RangeInclusive};

use crate::error::{Error, Result};

const FIRST_WIDTH: u8 = 9;
const CODE_WIDTHS: RangeInclusive<u8> = FIRST_WIDTH..=11;
/// The codes below this stand for single bytes.
const FIRST_ENTRY: usize = 256;
const RUN_MARK: u8 = 0x90;

/// Unpacks exactly `length` bytes from `data`, which starts at `offset` in its file.
pub fn unpack(data: &[u8], offset: usize, widest_code: u8, length: usize) -> Result<Vec<u8>> {
    if !CODE_WIDTHS.contains(&widest_code) {
        return Err(corrupt(offset - 1, &format!("codes cannot be {widest_code} bits wide")));
    }
    let mut codes = Codes { data, bit: 0 };
    let mut dictionary = Dictionary::default();
    let mut runs = Runs::default();
    while runs.output.len() < length {
        if dictionary.width() > widest_code {
            dictionary = Dictionary::default();
        }
        let at = offset + codes.bit / 8;
        let code = codes.next(dictionary.width()).ok_or_else(|| truncated(offset + data.len()))?;
        let string = dictionary.expand(code);
        for &byte in string.ok_or_else(|| corrupt(at, &format!("code {code} is not yet defined")))? {
            runs.push(byte).ok_or_else(|| corrupt(at, "a run has no pixel to repeat"))?;
        }
    }
    runs.output.truncate(length);
    Ok(runs.output)
}

/// Codes of any width, least significant bit first.
struct Codes<'a> {
    data: &'a [u8],
    bit: usize,
}

impl Codes<'_> {
    fn next(&mut self, width: u8) -> Option<usize> {
        let end = self.bit + usize::from(width);
        let bytes = self.data.get(self.bit / 8..end.div_ceil(8))?;
        let bits = bytes.iter().rev().fold(0, |bits, &byte| (bits << 8) | usize::from(byte));
        let code = (bits >> (self.bit % 8)) & ((1 << width) - 1);
        self.bit = end;
        Some(code)
    }
}

/// One cycle of LZW. An entry is an earlier string and the byte after it, so it is a range of the text.
#[derive(Default)]
struct Dictionary {
    text: Vec<u8>,
    /// Where the string of each code so far lies in `text`.
    strings: Vec<Range<usize>>,
}

impl Dictionary {
    /// Every code defines an entry. The game's first one is a dummy, so real entries start at 257.
    fn width(&self) -> u8 {
        let next_entry = FIRST_ENTRY + self.strings.len();
        next_entry.ilog2() as u8 + 1
    }

    fn expand(&mut self, code: usize) -> Option<&[u8]> {
        let start = self.text.len();
        if let Ok(byte) = u8::try_from(code) {
            self.text.push(byte);
        } else {
            let earlier = self.strings.get(code.checked_sub(FIRST_ENTRY + 1)?)?.clone();
            self.text.extend_from_within(earlier.clone());
            // For the newest entry, this is the first byte of what was just copied.
            self.text.push(self.text[earlier.end]);
        }
        self.strings.push(start..self.text.len());
        Some(&self.text[start..])
    }
}

/// Undoes the run lengths: `90 00` is the byte `90`, and `90 n` makes the last byte `n` long.
#[derive(Default)]
struct Runs {
    output: Vec<u8>,
    after_mark: bool,
}

impl Runs {
    fn push(&mut self, byte: u8) -> Option<()> {
        match (std::mem::take(&mut self.after_mark), byte) {
            (false, RUN_MARK) => self.after_mark = true,
            (false, byte) => self.output.push(byte),
            (true, 0) => self.output.push(RUN_MARK),
            (true, count) => {
                let last = *self.output.last()?;
                self.output.extend(std::iter::repeat_n(last, usize::from(count) - 1));
            }
        }
        Some(())
    }
}

fn corrupt(offset: usize, cause: &str) -> Error {
    Error::invalid(format!("corrupt picture data at offset {offset}: {cause}"))
        .hint("The file is damaged. Copy it again, or open another save slot.")
}

fn truncated(offset: usize) -> Error {
    Error::invalid(format!("truncated: the picture data ends at offset {offset}, before the last pixel"))
        .hint("The file is incomplete or damaged. Copy it again, or open another save slot.")
}
