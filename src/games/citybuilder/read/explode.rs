//! PKWare DCL "implode", the compression of Caesar 3, Pharaoh and Zeus.
//!
//! The `explode` crate's one-call function takes no limit, so this feeds its decoder a buffer of the known size.

use explode::{Error, Explode};

/// Why a stream was refused.
pub type Fault = &'static str;

/// Stops one byte past `size`, which is enough to tell that the stream is too long.
pub fn explode(packed: &[u8], size: usize) -> Result<Vec<u8>, Fault> {
    // The games write only plain literals, so coded ones are a sign of damage.
    if !matches!(packed, [0, 4..=6, ..]) {
        return Err("it does not start as the games' compressed data does");
    }
    let (mut out, mut decoder) = (vec![0; size + 1], Explode::new());
    let mut buffer = decoder.with_buffer(&mut out);
    for &byte in packed {
        match buffer.feed(byte) {
            Err(Error::IncompleteInput) => {}
            Err(_) => return Err("it copies from before its own start"),
            // The stream has ended, or the buffer is full.
            Ok(()) => {
                let length = buffer.len();
                out.truncate(length);
                return Ok(out);
            }
        }
    }
    Err("its compressed data has no end mark")
}
