//! PKWare DCL "implode", the compression of Caesar 3, Pharaoh and Zeus.
//!
//! The `explode` crate is correct, but it decodes a bit and copies a byte at a time: at its 48 MB a
//! second, the 1.8 MB that a Zeus save needs would take over twice the time allowed for opening a
//! file. `pklib` gets most real pieces wrong. So this decoder looks symbols up in tables and copies runs whole.

/// Why a stream was refused.
pub type Fault = &'static str;

const LENGTH_BASES: [usize; 16] = [3, 2, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 40, 72, 136, 264];
const END_OF_STREAM: usize = 519;

static LENGTHS: Code = Code::new(&[(2, 1), (3, 3), (4, 3), (5, 4), (6, 3), (7, 2)]);
static DISTANCES: Code = Code::new(&[(2, 1), (4, 2), (5, 4), (6, 15), (7, 26), (8, 16)]);

/// For each value of the next eight bits: the symbol that they start with, and the length of its code.
struct Code([(u8, u8); 256]);

impl Code {
    /// From the number of symbols that have each code length. The codes are canonical Huffman codes
    /// with every bit inverted, and the stream has their highest bit first.
    const fn new(symbols_of_length: &[(u8, u8)]) -> Self {
        let mut table = [(0, 0); 256];
        let (mut group, mut symbol, mut slot) = (0, 0, 0);
        while group < symbols_of_length.len() {
            let (length, count) = symbols_of_length[group];
            let (first, slots_each) = (slot, 256 >> length);
            while slot < first + count as usize * slots_each {
                let within_group = ((slot - first) / slots_each) as u8;
                table[(!(slot as u8)).reverse_bits() as usize] = (symbol + within_group, length);
                slot += 1;
            }
            symbol += count;
            group += 1;
        }
        Self(table)
    }
}

/// The bits of one literal or copy, lowest first.
struct Token {
    bits: u64,
    used: usize,
}

impl Token {
    /// At least 57 bits, of which the longest token has 30. Zeros stand in for what is past the end.
    #[inline]
    fn at(stream: &[u8], position: usize) -> Self {
        let rest = stream.get(position / 8..).unwrap_or_default();
        let word = rest.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; 8];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        });
        Self { bits: u64::from_le_bytes(word) >> (position % 8), used: 0 }
    }

    #[inline]
    fn number(&mut self, width: usize) -> usize {
        let number = (self.bits >> self.used) & ((1 << width) - 1);
        self.used += width;
        number as usize
    }

    #[inline]
    fn symbol(&mut self, code: &Code) -> usize {
        let (symbol, length) = code.0[usize::from((self.bits >> self.used) as u8)];
        self.used += usize::from(length);
        symbol.into()
    }
}

/// Unpacks at most `most` bytes; a stream that holds more is refused.
pub fn explode(packed: &[u8], most: usize) -> Result<Vec<u8>, Fault> {
    const TOO_LONG: Fault = "it unpacks to more than its size";
    let [0, window_bits @ 4..=6, stream @ ..] = packed else {
        return Err("it does not start as the games' compressed data does");
    };
    let mut out = Vec::with_capacity(most);
    let mut position = 0;
    while position < stream.len() * 8 {
        let mut token = Token::at(stream, position);
        if token.number(1) == 0 {
            if out.len() == most {
                return Err(TOO_LONG);
            }
            out.push(token.number(8) as u8);
        } else {
            let symbol = token.symbol(&LENGTHS);
            let length = LENGTH_BASES[symbol] + token.number(symbol.saturating_sub(7));
            if length == END_OF_STREAM {
                return Ok(out);
            }
            if length > most - out.len() {
                return Err(TOO_LONG);
            }
            let low_bits = if length == 2 { 2 } else { usize::from(*window_bits) };
            let distance = (token.symbol(&DISTANCES) << low_bits) + token.number(low_bits) + 1;
            repeat(&mut out, distance, length)?;
        }
        position += token.used;
    }
    Err("its compressed data has no end mark")
}

/// A copy may overlap itself. What has been copied repeats the pattern, so each round can take twice as much.
#[inline]
fn repeat(out: &mut Vec<u8>, distance: usize, length: usize) -> Result<(), Fault> {
    let from = out.len().checked_sub(distance).ok_or("it copies from before its own start")?;
    let end = out.len() + length;
    while out.len() < end {
        let count = (out.len() - from).min(end - out.len());
        out.extend_from_within(from..from + count);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUBLISHED: [u8; 8] = [0x00, 0x04, 0x82, 0x24, 0x25, 0x8F, 0x80, 0x7F];

    #[test]
    fn unpacks_the_published_example() {
        assert_eq!(explode(&PUBLISHED, 13).unwrap(), b"AIAIAIAIAIAIA");
    }

    #[test]
    fn refuses_a_stream_that_is_too_long_cut_or_of_coded_literals() {
        assert!(explode(&PUBLISHED, 12).is_err());
        assert!((0..8).all(|length| explode(&PUBLISHED[..length], 13).is_err()));
        assert!(explode(&[&[1], &PUBLISHED[1..]].concat(), 13).is_err());
    }
}
