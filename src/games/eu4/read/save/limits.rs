//! How much of a save is kept, whichever form it has.

use encoding_rs::WINDOWS_1252;

use crate::error::{Error, Result};

/// The limit on provinces, on countries, on dependencies and on mods.
const MOST_ITEMS: usize = 100_000;
/// Tags, dates and names are cut to this many bytes.
const LONGEST_WORD: usize = 200;

pub fn word(bytes: &[u8]) -> String {
    WINDOWS_1252.decode_without_bom_handling(&bytes[..bytes.len().min(LONGEST_WORD)]).0.into()
}

pub fn check_count(count: usize, what: &str) -> Result<()> {
    if count <= MOST_ITEMS {
        return Ok(());
    }
    Err(Error::too_large(format!("the save has more than {MOST_ITEMS} {what}, which is the limit"))
        .hint("No real save, ironman or not, is like that: check that it is the right file."))
}
