//! A binary save of Beyond the Sword: a header, the game's setup, and everything else in one zlib stream.

mod cities;
mod map;
mod players;
mod setup;
mod state;
mod teams;

use encoding_rs::UTF_16LE;
use flate2::{Decompress, FlushDecompress, Status};

use super::catalogue::Catalogue;
use super::draft::{self, Sort};
use super::{plain, typed};
use crate::document::Diagnostic;
use crate::error::{Error, Result};
use crate::games::civ4::play::Sign;
use crate::games::civ4::shape::Shape;
use crate::games::civ4::world::{Format, Header, Origin, World};
use crate::grid::Coord;
use crate::input::{ByteReader, MIB, text};
use state::Turns;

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

/// "Rome, turn 73", from the first bytes of a save.
pub fn describe(head: &[u8]) -> Option<String> {
    version(head)?;
    let mut reader = ByteReader::new(head);
    let (mod_path, setup) = front(&mut reader).ok()?;
    reader.skip(4).ok()?;
    let mut record = [0; 12];
    let mut inflater = Decompress::new(true);
    inflater.decompress(reader.rest(), &mut record, FlushDecompress::None).ok()?;
    let (_, turn) = turns(&record[..inflater.total_out() as usize])?;
    let seats = setup::read(setup, &mod_path, turn)?.seats;
    Some(match seats.iter().find(|seat| seat.is_human).filter(|seat| !seat.name.is_empty()) {
        Some(seat) => format!("{}, turn {turn}", seat.name),
        None => format!("Turn {turn}"),
    })
}

pub fn read(
    bytes: &[u8],
    catalogue: impl FnOnce(&Header) -> Result<Catalogue>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<World> {
    let mut reader = ByteReader::new(bytes);
    let (mod_path, setup) = front(&mut reader)?;
    let data = inflate(&chunks(&mut reader)?)?;
    let no_map = || unsupported("no map was found in the save", &mod_path);
    let map = map::find(&data)?.ok_or_else(no_map)?;
    let (turns, turn) = turns(&data).ok_or_else(no_map)?;
    let setup = setup::read(setup, &mod_path, turn)
        .ok_or_else(|| unsupported("the list of players cannot be read", &mod_path))?;
    let signs = signs(&mut reader, &map.shape).unwrap_or_else(|| {
        warnings.push(Diagnostic::warning("The signs could not be read, so none are shown."));
        Vec::new()
    });
    let state = state::read(&data, &map, &setup, turns, signs, warnings);

    let mut catalogue = catalogue(&setup.header)?;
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
    Ok(World {
        header: setup.header,
        shape: map.shape,
        plots,
        starts: state.homes,
        play: state.play,
        origin: Origin::Save { checks: state.checks, recorded_starts: state.recorded_starts },
        rules: catalogue.finish(),
    })
}

/// The mod's folder and the setup's bytes, which come before the chunks.
fn front<'a>(reader: &mut ByteReader<'a>) -> Result<(String, &'a [u8])> {
    let version = reader.i32()?;
    if version < FIRST_VERSION {
        let cause = format!("unsupported save: version {version} is from before Beyond the Sword");
        return Err(Error::invalid(cause).hint(USE_WORLDBUILDER));
    }
    let mod_path = mod_path(reader)?;
    let setup = counted(reader, 1)?;
    if setup.len() > LARGEST_SETUP {
        let cause = format!("the game's setup has over {LARGEST_SETUP} bytes");
        return Err(Error::too_large(cause).hint(SAVE_AGAIN));
    }
    reader.skip(4)?;
    Ok((mod_path, setup))
}

fn unsupported(cause: &str, mod_path: &str) -> Error {
    let header = Header { mod_path: mod_path.into(), ..Header::usual(Format::Save) };
    let culprit = header.mod_name().map_or("its mod".into(), |name| format!("the mod {name}"));
    Error::invalid(format!("unsupported layout: {cause}"))
        .hint(format!("It is damaged, or {culprit} saves in a way of its own. {USE_WORLDBUILDER}"))
}

/// From the game's record, with the turn that they add up to.
fn turns(data: &[u8]) -> Option<(Turns, i32)> {
    let turns = Turns { played: int(data, 4)?, first: int(data, 8)? };
    Some((turns, turns.first.checked_add(turns.played)?))
}

/// They follow the chunks.
fn signs(reader: &mut ByteReader, shape: &Shape) -> Option<Vec<Sign>> {
    counted(reader, 1).and_then(|_| reader.skip(4)).ok()?;
    let count = reader.count(20).ok().filter(|&count| count <= Sign::MOST)?;
    let mut sign = || {
        reader.skip(4)?;
        let at = Coord { x: reader.i32()?, y: reader.i32()? };
        let player = usize::try_from(reader.i32()?).ok();
        Result::<_>::Ok(Sign { at, player, text: typed(&wide_text(reader)?) })
    };
    (0..count).map(|_| sign().ok().filter(|sign| shape.contains(sign.at))).collect()
}

/// For searches, in which a read past the end only means "not here".
#[inline]
fn int(bytes: &[u8], at: usize) -> Option<i32> {
    Some(i32::from_le_bytes(*bytes.get(at..)?.first_chunk()?))
}

/// The `count` bytes at `at`, if each is 0 or 1.
#[inline]
fn are_flags(bytes: &[u8], at: usize, count: usize) -> Option<&[u8]> {
    bytes.get(at..at + count).filter(|flags| flags.iter().all(|&flag| flag <= 1))
}

fn wide_text(reader: &mut ByteReader) -> Result<String> {
    Ok(UTF_16LE.decode_without_bom_handling(counted(reader, 2)?).0.into_owned())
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
