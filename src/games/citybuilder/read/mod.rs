//! From bytes to a `City`. Each format is a list of pieces (`layouts`, `augustus`, `emperor`), which
//! `pieces` walks and `decode` turns into grids.

mod augustus;
pub mod campaign;
mod decode;
mod emperor;
mod explode;
mod format;
mod layouts;
mod locate;
mod piece_table;
mod pieces;
mod record;
mod scenario;

use std::fmt::Display;

pub use format::Format;

use super::city::{CityFile, Origin, Scenario};
use crate::error::{Error, ErrorKind, Result};
use crate::input::ByteReader;

/// The limit of a file, of one piece, and of what a file unpacks to. Real files are below 1 MiB.
pub const MAX_BYTES: usize = 64 << 20;
/// Caesar 3's campaign, the longest, has about 20.
const MAX_CITIES: usize = 256;

/// Opens the city whose number is `chosen`.
pub fn file(bytes: &[u8], format: Format, chosen: &str) -> Result<CityFile> {
    if format == Format::Emperor {
        return emperor::file(bytes, chosen);
    }
    let read = || {
        let cities = locate::cities(bytes, format)?;
        let chosen = choose(chosen, cities.len())?;
        Ok(CityFile {
            city: cities[chosen].city()?.into(),
            missions: None,
            chosen,
            scenarios: cities.iter().map(|city| city.scenario().ok()).collect(),
            ends_early: format.has_successors() && cities.iter().any(|city| city.pieces.end.is_none()),
        })
    };
    read().map_err(|error: Error| match format {
        Format::AkhenatenScenario if error.kind() == ErrorKind::Invalid => {
            error.hint("Tilescope reads the scenarios that Akhenaten exports, but not its saves.")
        }
        _ => error,
    })
}

/// What wrote the file, and the scenario block of each of its cities. No grid is unpacked.
pub fn outline(bytes: &[u8], format: Format) -> Option<(Origin, Vec<Scenario>)> {
    let cities = locate::cities(bytes, format).ok()?;
    Some((cities.first()?.origin, cities.iter().map(|city| city.scenario().ok()).collect::<Option<_>>()?))
}

fn choose(chosen: &str, count: usize) -> Result<usize> {
    let Some(last) = count.checked_sub(1) else {
        return Err(Error::invalid("there is no city map in this file")
            .hint("It holds settings or an empire map. Open a city's .map, a .pak or a save."));
    };
    chosen.parse().ok().filter(|&index| index <= last).ok_or_else(|| {
        Error::usage(format!("`map` is out of range: this file has no city `{chosen}`"))
            .hint(format!("Give a whole number from 0 to {last}."))
    })
}

fn u32_at(bytes: &[u8], offset: usize) -> Result<u32> {
    ByteReader::at(bytes, offset).u32()
}

fn corrupt(cause: impl Display) -> Error {
    Error::invalid(format!("corrupt: {cause}"))
        .hint("The file is damaged, or of a version with another layout. Copy, download or save it again.")
}

/// Refuses a `count` of `what` above its `limit`.
fn within(count: usize, limit: usize, what: &str) -> Result<usize> {
    if count <= limit {
        return Ok(count);
    }
    Err(Error::too_large(format!("corrupt: the file claims {count} {what}, and the limit is {limit}"))
        .hint("No real file is that large: check that it is the right one."))
}
