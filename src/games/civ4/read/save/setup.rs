//! The game's options and its player slots.
//!
//! This part also holds password hashes and e-mail addresses. They are skipped unread, and no error is made
//! from anything here, so that not even a misread length can reach a message.

use std::iter::once;

use super::{counted, wide_text};
use crate::error::Result;
use crate::games::civ4::play::Seat;
use crate::games::civ4::read::{numbered, plain, tell_apart, untranslated};
use crate::games::civ4::world::{Format, Header, MOST_STARTS};
use crate::input::ByteReader;

const STOCK_OPTIONS: usize = 29;
const STOCK_SLOTS: usize = 19;
/// With every text empty.
const SLOT_BYTES: usize = 67;
/// Some mods set it in the last number before the slots if there is an admin password, and write two more bytes.
const PASSWORD_BIT: i32 = 1 << 30;
/// A slot's status.
const HUMAN: [i32; 2] = [0, 3];
const CLOSED: i32 = 2;
pub const SMALLEST: usize = 2 * SLOT_BYTES;

/// A save gives these by number, and a mod may number them otherwise.
#[rustfmt::skip]
const STOCK_CIVILIZATIONS: [&str; 34] = [
    "America", "Arabia", "Aztec", "Babylon", "Byzantium", "Carthage", "Celt", "China", "Egypt", "England",
    "Ethiopia", "France", "Germany", "Greece", "Holy Roman", "Inca", "India", "Japan", "Khmer", "Korea", "Mali",
    "Maya", "Mongol", "Native America", "Netherlands", "Ottoman", "Persia", "Portugal", "Rome", "Russia", "Spain",
    "Sumeria", "Viking", "Zulu",
];
/// Empty where the name is not known.
#[rustfmt::skip]
const STOCK_COLOURS: [&str; 35] = [
    "black", "blue", "brown", "cyan", "dark-blue", "dark-cyan", "dark-green", "dark-pink", "dark-purple",
    "dark-red", "dark-yellow", "gray", "green", "orange", "peach", "pink", "purple", "red", "white", "yellow",
    "light-green", "light-blue", "light-yellow", "", "", "", "", "middle-green", "", "", "middle-cyan",
    "light-brown", "", "", "dark-indigo",
];

pub struct Setup {
    pub header: Header,
    /// Without the barbarians' last one.
    pub slots: usize,
    /// With only what the setup tells of them.
    pub seats: Vec<Seat>,
    /// The players who need have no record.
    pub closed: Vec<usize>,
    pub holds_the_turn: bool,
}

/// `turn` is from the game's record, and tells the right layout from one that only happens to fit.
pub fn read(bytes: &[u8], mod_path: &str, turn: i32) -> Option<Setup> {
    let mut reader = ByteReader::new(bytes);
    let header = Header { turn, mod_path: mod_path.into(), ..head(&mut reader).ok()? };
    // Neither count is stored, and mods change both: the right pair is the one that uses up the bytes.
    let fit = |holds_the_turn: bool| {
        let lists = once(STOCK_OPTIONS).chain(0..=255).filter_map(|it| past_options(reader.clone(), it).ok());
        lists.filter(|&(stated, _)| (stated == turn) == holds_the_turn).find_map(|(_, reader)| {
            let counts = once(STOCK_SLOTS).chain(2..=MOST_STARTS);
            let mut counts = counts.filter(|count| count * SLOT_BYTES <= reader.rest().len());
            Some((
                counts.find_map(|count| Slots::read(reader.clone(), count).ok().flatten())?,
                holds_the_turn,
            ))
        })
    };
    let (slots, holds_the_turn) = fit(true).or_else(|| fit(false))?;
    slots.into_setup(header, holds_the_turn).ok()
}

fn head(reader: &mut ByteReader) -> Result<Header> {
    let mut header = Header::usual(Format::Save);
    reader.skip(8)?;
    header.name = untranslated(&wide_text(reader)?).unwrap_or_default();
    skip_texts(reader, 2, 2)?;
    header.map_script = Some(plain(&wide_text(reader)?));
    reader.skip(1)?;
    header.world_size = numbered(reader.i32()?).unwrap_or(header.world_size);
    header.climate = numbered(reader.i32()?).unwrap_or(header.climate);
    header.sea_level = numbered(reader.i32()?).unwrap_or(header.sea_level);
    header.era = numbered(reader.i32()?).unwrap_or(header.era);
    header.speed = numbered(reader.i32()?).unwrap_or(header.speed);
    reader.skip(8)?;
    let script_options = reader.count(4)?;
    reader.skip(4 + 4 * script_options)?;
    counted(reader, 1)?;
    Ok(header)
}

/// The turn and the start of the slots, if there are so many options.
fn past_options(mut reader: ByteReader, options: usize) -> Result<(i32, ByteReader)> {
    reader.skip(options + 1)?;
    let turn = reader.i32()?;
    reader.skip(16)?;
    if reader.i32()? & PASSWORD_BIT != 0 {
        reader.skip(2)?;
    }
    Ok((turn, reader))
}

fn skip_texts(reader: &mut ByteReader, count: usize, letter_size: usize) -> Result<()> {
    (0..count).try_for_each(|_| counted(reader, letter_size).map(drop))
}

/// Where the arrays with an entry for each slot begin.
struct Slots<'a> {
    count: usize,
    leaders: ByteReader<'a>,
    short_names: ByteReader<'a>,
    numbers: &'a [u8],
}

impl<'a> Slots<'a> {
    fn read(mut reader: ByteReader<'a>, count: usize) -> Result<Option<Self>> {
        let leaders = reader.clone();
        skip_texts(&mut reader, 2 * count, 2)?;
        let short_names = reader.clone();
        skip_texts(&mut reader, 3 * count, 2)?;
        skip_texts(&mut reader, 2 * count, 1)?;
        reader.skip(count)?;
        skip_texts(&mut reader, count, 2)?;
        let numbers = reader.take(8 * 4 * count)?;
        Ok((reader.rest().len() == 2 * count).then_some(Self { count, leaders, short_names, numbers }))
    }

    fn into_setup(mut self, header: Header, holds_the_turn: bool) -> Result<Setup> {
        let stock = |names: &[&str], number: i32| {
            names.get(number as usize).filter(|_| header.mod_name().is_none()).map(|&name| name.to_owned())
        };
        let (mut seats, mut closed) = (Vec::new(), Vec::new());
        for player in 0..self.count - 1 {
            let number = |array: usize| ByteReader::at(self.numbers, 4 * (array * self.count + player)).i32();
            let (civilization, status) = (number(0)?, number(6)?);
            let name = untranslated(&wide_text(&mut self.short_names)?);
            let seat = Seat {
                player,
                team: number(2)?,
                name: name.or(stock(&STOCK_CIVILIZATIONS, civilization)).unwrap_or_default(),
                leader: untranslated(&wide_text(&mut self.leaders)?).unwrap_or_default(),
                colour: stock(&STOCK_COLOURS, number(4)?),
                is_human: HUMAN.contains(&status),
                is_playable: HUMAN.contains(&status),
                ..Seat::default()
            };
            seats.extend((civilization >= 0).then_some(seat));
            closed.extend((status == CLOSED).then_some(player));
        }
        tell_apart(&mut seats);
        Ok(Setup { header, slots: self.count - 1, seats, closed, holds_the_turn })
    }
}
