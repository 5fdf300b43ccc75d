//! The game's options and its player slots.
//!
//! This part also holds password hashes and e-mail addresses. They are skipped unread, and no error is made
//! from anything here, so that not even a misread length can reach a message.

use std::iter::once;

use encoding_rs::UTF_16LE;

use super::counted;
use crate::error::Result;
use crate::games::civ4::read::{numbered, plain, untranslated};
use crate::games::civ4::ruleset::Era;
use crate::games::civ4::world::{Format, Header, MOST_STARTS, WorldSize};
use crate::input::ByteReader;

const STOCK_OPTIONS: usize = 29;
const STOCK_SLOTS: usize = 19;
/// With every text empty.
const SLOT_BYTES: usize = 67;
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

pub struct Slot {
    pub team: i32,
    pub name: String,
    pub leader: String,
    pub colour: Option<String>,
}

/// The header, and the slots without the barbarians' last one.
pub fn read(bytes: &[u8], mod_path: String) -> Option<(Header, Vec<Slot>)> {
    let mut reader = ByteReader::new(bytes);
    let mut header = head(&mut reader, mod_path).ok()?;
    // Neither count is stored, and mods change both: the right pair is the one that uses up the bytes.
    let mut layouts = once(STOCK_OPTIONS)
        .chain(0..=255)
        .flat_map(|options| once(STOCK_SLOTS).chain(2..=MOST_STARTS).map(move |slots| (options, slots)))
        .filter(|&(options, slots)| options + slots * SLOT_BYTES <= reader.rest().len());
    let tail =
        layouts.find_map(|(options, slots)| Tail::read(reader.clone(), options, slots).ok().flatten())?;
    header.turn = tail.turn;
    let slots = tail.slots(header.mod_name().is_none()).ok()?;
    Some((header, slots))
}

fn wide_text(reader: &mut ByteReader) -> Result<String> {
    Ok(plain(&UTF_16LE.decode_without_bom_handling(counted(reader, 2)?).0))
}

fn head(reader: &mut ByteReader, mod_path: String) -> Result<Header> {
    reader.skip(8)?;
    let name = untranslated(&wide_text(reader)?).unwrap_or_default();
    skip_texts(reader, 2, 2)?;
    let map_script = Some(wide_text(reader)?);
    reader.skip(1)?;
    let world_size = numbered(reader.i32()?).unwrap_or(WorldSize::Standard);
    reader.skip(8)?;
    let era = numbered(reader.i32()?).unwrap_or(Era::Ancient);
    reader.skip(12)?;
    let script_options = reader.count(4)?;
    reader.skip(4 + 4 * script_options)?;
    counted(reader, 1)?;
    Ok(Header {
        format: Format::Save,
        era,
        turn: 0,
        world_size,
        name,
        mod_path,
        map_script,
        start_year: None,
    })
}

fn skip_texts(reader: &mut ByteReader, count: usize, letter_size: usize) -> Result<()> {
    (0..count).try_for_each(|_| counted(reader, letter_size).map(drop))
}

/// Where the arrays with an entry for each slot begin.
struct Tail<'a> {
    turn: i32,
    count: usize,
    leaders: ByteReader<'a>,
    short_names: ByteReader<'a>,
    numbers: &'a [u8],
}

impl<'a> Tail<'a> {
    fn read(mut reader: ByteReader<'a>, options: usize, count: usize) -> Result<Option<Self>> {
        reader.skip(options + 1)?;
        let turn = reader.i32()?;
        reader.skip(20)?;
        let leaders = reader.clone();
        skip_texts(&mut reader, 2 * count, 2)?;
        let short_names = reader.clone();
        skip_texts(&mut reader, 3 * count, 2)?;
        skip_texts(&mut reader, 2 * count, 1)?;
        reader.skip(count)?;
        skip_texts(&mut reader, count, 2)?;
        let numbers = reader.take(8 * 4 * count)?;
        Ok((reader.rest().len() == 2 * count).then_some(Self { turn, count, leaders, short_names, numbers }))
    }

    fn slots(mut self, is_stock: bool) -> Result<Vec<Slot>> {
        let slot = |player: usize| {
            let number = |array: usize| ByteReader::at(self.numbers, 4 * (array * self.count + player)).i32();
            let stock = |names: &[&str], number: i32| {
                names.get(number as usize).filter(|_| is_stock).map(|&name| name.to_owned())
            };
            let name = untranslated(&wide_text(&mut self.short_names)?);
            Ok(Slot {
                team: number(2)?,
                name: name.or(stock(&STOCK_CIVILIZATIONS, number(0)?)).unwrap_or_default(),
                leader: untranslated(&wide_text(&mut self.leaders)?).unwrap_or_default(),
                colour: stock(&STOCK_COLOURS, number(4)?),
            })
        };
        (0..self.count - 1).map(slot).collect()
    }
}
