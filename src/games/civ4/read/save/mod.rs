//! A binary save of Beyond the Sword: a header, the game's setup, and everything else in one zlib stream.

mod map;
mod setup;
mod starts;

use flate2::{Decompress, FlushDecompress, Status};

use super::catalogue::Catalogue;
use super::draft::{self, Sort};
use super::plain;
use crate::error::{Error, Result};
use crate::games::civ4::world::{Header, World};
use crate::input::{ByteReader, MIB, text};

pub const LARGEST_FILE: u64 = 32 * MIB;
/// Saves of the base game and of Warlords have lower numbers.
pub const FIRST_VERSION: i32 = 300;
const LARGEST_SETUP: usize = 256 << 10;
const LARGEST_CHUNK: usize = 64 << 10;
const LARGEST_INFLATED: usize = 192 << 20;

const SAVE_AGAIN: &str = "The file is damaged. Copy, download or save it again.";
const USE_WORLDBUILDER: &str = "Open the game's WorldBuilder, save the map from there, and open that file.";

pub fn version(head: &[u8]) -> Option<i32> {
    ByteReader::new(head).i32().ok().filter(|version| head.len() >= 40 && (100..400).contains(version))
}

pub fn has_header(head: &[u8]) -> bool {
    let mut reader = ByteReader::at(head, 4);
    mod_path(&mut reader).is_ok()
        && reader.u32().is_ok_and(|size| (setup::SMALLEST..=LARGEST_SETUP).contains(&(size as usize)))
}

pub fn read(bytes: &[u8], catalogue: impl FnOnce(&Header) -> Result<Catalogue>) -> Result<World> {
    let mut reader = ByteReader::new(bytes);
    let version = reader.i32()?;
    if version < FIRST_VERSION {
        let cause = format!("unsupported save: version {version} is from before Beyond the Sword");
        return Err(Error::invalid(cause).hint(USE_WORLDBUILDER));
    }
    let mod_path = mod_path(&mut reader)?;
    let setup = counted(&mut reader, 1)?;
    if setup.len() > LARGEST_SETUP {
        return Err(
            Error::too_large(format!("the game's setup has over {LARGEST_SETUP} bytes")).hint(SAVE_AGAIN)
        );
    }
    reader.skip(4)?;
    let data = inflate(&chunks(&mut reader)?)?;
    let (header, slots) = setup::read(setup, mod_path).ok_or_else(|| {
        Error::invalid("unsupported layout: the list of players cannot be read").hint(USE_WORLDBUILDER)
    })?;
    let map = map::find(&data)?;

    let mut catalogue = catalogue(&header)?;
    let rules = catalogue.rules.clone();
    let plots = draft::plots(&map.plots, &mut catalogue, |sort, number| {
        let index = usize::from(number);
        let (known, sort) = match sort {
            Sort::Terrain => (rules.terrains.get(index).map(|it| &it.key), "terrain"),
            Sort::Feature => (rules.features.get(index).map(|it| &it.key), "feature"),
            Sort::Bonus => (rules.bonuses.get(index).map(|it| &it.key), "bonus"),
        };
        known.cloned().unwrap_or_else(|| format!("{sort}-{number}"))
    })?;
    let mut starts = starts::find(&data[map.end..], &map.shape, slots);
    starts.retain(|start| !plots[map.shape.index(start.at)].is_water());
    Ok(World { header, shape: map.shape, plots, starts, rules: catalogue.finish() })
}

/// A count, and that many items of `size` bytes.
fn counted<'a>(reader: &mut ByteReader<'a>, size: usize) -> Result<&'a [u8]> {
    let count = reader.count(size)?;
    reader.take(count * size)
}

/// Also passes the checksums that follow it, which are empty unless the game's assets are locked.
fn mod_path(reader: &mut ByteReader) -> Result<String> {
    let path = plain(&text::decode(counted(reader, 1)?));
    counted(reader, 1)?;
    reader.skip(4)?;
    (0..5).try_for_each(|_| counted(reader, 1).map(drop))?;
    Ok(path)
}

/// The stream, without the length words that interrupt it.
fn chunks(reader: &mut ByteReader) -> Result<Vec<u8>> {
    let mut stream = Vec::new();
    loop {
        let offset = reader.position();
        match reader.u32()? as usize {
            0 => return Ok(stream),
            length @ ..=LARGEST_CHUNK => stream.extend(reader.take(length)?),
            _ => {
                let cause = format!("the chunk at offset {offset} claims over {LARGEST_CHUNK} bytes");
                return Err(Error::invalid(cause).hint(SAVE_AGAIN));
            }
        }
    }
}

/// The game only flushes the stream and never ends it, so it is over when the input is.
fn inflate(stream: &[u8]) -> Result<Vec<u8>> {
    let (mut inflater, mut data, mut buffer) = (Decompress::new(true), Vec::new(), vec![0; 256 << 10]);
    loop {
        let read = inflater.total_in() as usize;
        let status =
            inflater.decompress(&stream[read..], &mut buffer, FlushDecompress::None).map_err(|_| {
                Error::invalid(format!("the packed data is broken after {} bytes", inflater.total_in()))
                    .hint(SAVE_AGAIN)
            })?;
        let written = inflater.total_out() as usize - data.len();
        if data.len() + written > LARGEST_INFLATED {
            let cause = format!("the save unpacks to more than the limit of {} MiB", LARGEST_INFLATED >> 20);
            return Err(Error::too_large(cause).hint("No real save is that large: check where it came from."));
        }
        data.extend(&buffer[..written]);
        if status == Status::StreamEnd || (written == 0 && inflater.total_in() as usize == read) {
            return Ok(data);
        }
    }
}
