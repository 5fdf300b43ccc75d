//! The .SVE: a fixed layout with no signature.

use crate::error::{Error, Result};
use crate::games::civ1::world::{City, Civ, Civs, Difficulty, Nation, SIZE, Save, Seed, Unit, UnitKind};
use crate::grid::Grid;
use crate::input::{ByteReader, Keyed};

const LENGTH: u64 = 37_856;

const TURN: usize = 0x0000;
const HUMAN: usize = 0x0002;
const SEED: usize = 0x0006;
const YEAR: usize = 0x0008;
const DIFFICULTY: usize = 0x000A;
const ALIVE: usize = 0x000C;
const GLOBAL_WARMINGS: usize = 0x8AA2;

const LEADERS: Records<14> = Records(0x0010);
const NATION_NAMES: Records<12> = Records(0x0080);
const GOLD: Records<2> = Records(0x0138);
const CITIES: Records<28> = Records(0x1508);
const UNITS: Records<12> = Records(0x26C0);
/// One record for each column of the map.
const VISIBILITY: Records<50> = Records(0x56C0);
const CITY_NAMES: Records<13> = Records(0x6970);

const CITY_SLOTS: usize = 128;
const UNIT_SLOTS_PER_CIV: usize = 128;
const UNUSED_CITY: u8 = 0xFF;
const PALACE: u8 = 0x01;
const VETERAN: u8 = 0x20;

/// The offset of an array whose records have `N` bytes each.
struct Records<const N: usize>(usize);

impl<const N: usize> Records<N> {
    fn get(&self, bytes: &[u8], index: usize) -> Result<[u8; N]> {
        ByteReader::at(bytes, self.0 + index * N).array()
    }
}

pub fn is_one(length: u64, head: &[u8]) -> bool {
    check_header(length, head).is_ok()
}

pub fn parse(bytes: &[u8]) -> Result<Save> {
    let (human, difficulty) = check_header(bytes.len() as u64, bytes)?;
    let at = |offset| ByteReader::at(bytes, offset);
    // A razed city or a lost unit leaves a gap, and the stored counts lag behind: look at every slot.
    let cities = (0..CITY_SLOTS).filter_map(|slot| city(bytes, slot).transpose());
    let unit_slots = Civ::all().flat_map(|owner| (0..UNIT_SLOTS_PER_CIV).map(move |slot| (owner, slot)));
    let units = unit_slots.filter_map(|(owner, slot)| unit(bytes, owner, slot).transpose());
    Ok(Save {
        turn: at(TURN).u16()?,
        year: at(YEAR).i16()?,
        seed: Seed(at(SEED).u16()?),
        difficulty,
        human,
        alive: Civs(at(ALIVE).u8()?),
        global_warmings: at(GLOBAL_WARMINGS).i16()?,
        nations: Civ::all().map(|civ| nation(bytes, civ)).collect::<Result<_>>()?,
        cities: cities.collect::<Result<_>>()?,
        units: units.collect::<Result<_>>()?,
        visibility: visibility(bytes)?,
    })
}

/// The size and two small numbers are all that tells a .SVE from any other file.
fn check_header(length: u64, head: &[u8]) -> Result<(Civ, Difficulty)> {
    let refuse = |cause: String| {
        Error::invalid(cause).hint("It is damaged, or not from the DOS edition. Its .MAP opens without it.")
    };
    if length != LENGTH {
        let fault = if length < LENGTH { "truncated" } else { "too long" };
        return Err(refuse(format!("{fault}: a .SVE has {LENGTH} bytes, and this file has {length}")));
    }
    let (human, level) = (ByteReader::at(head, HUMAN).u16()?, ByteReader::at(head, DIFFICULTY).u16()?);
    let civ = u8::try_from(human).ok().and_then(Civ::new);
    let civ = civ.ok_or_else(|| refuse(format!("corrupt: {human} at offset {HUMAN} is no civilization")))?;
    let difficulty = Difficulty::ALL.get(usize::from(level));
    let difficulty = difficulty
        .ok_or_else(|| refuse(format!("corrupt: {level} at offset {DIFFICULTY} is no difficulty")))?;
    Ok((civ, *difficulty))
}

fn nation(bytes: &[u8], civ: Civ) -> Result<Nation> {
    Ok(Nation {
        name: text(&NATION_NAMES.get(bytes, civ.index())?),
        leader: text(&LEADERS.get(bytes, civ.index())?),
        gold: i16::from_le_bytes(GOLD.get(bytes, civ.index())?),
    })
}

fn city(bytes: &[u8], slot: usize) -> Result<Option<City>> {
    let record = CITIES.get(bytes, slot)?;
    let [buildings, _, _, _, x, y, status, size, _, _, _, owner, ..] = record;
    let name = text(&CITY_NAMES.get(bytes, record[22].into())?);
    let place = SIZE.cell(x.into(), y.into()).zip(Civ::new(owner)).filter(|_| status != UNUSED_CITY);
    Ok(place.map(|(cell, owner)| City { slot, name, cell, owner, size, has_palace: buildings & PALACE != 0 }))
}

fn unit(bytes: &[u8], owner: Civ, own_slot: usize) -> Result<Option<Unit>> {
    let slot = owner.index() * UNIT_SLOTS_PER_CIV + own_slot;
    let [status, x, y, kind, ..] = UNITS.get(bytes, slot)?;
    let used = SIZE.cell(x.into(), y.into()).zip(UnitKind::ALL.get(usize::from(kind)));
    Ok(used.map(|(cell, &kind)| Unit { slot, kind, cell, owner, veteran: status & VETERAN != 0 }))
}

fn visibility(bytes: &[u8]) -> Result<Grid<Civs>> {
    let columns = (0..SIZE.width as usize).map(|x| VISIBILITY.get(bytes, x)).collect::<Result<Vec<_>>>()?;
    Ok(Grid::from_fn(SIZE, |cell| Civs(columns[cell.x as usize][cell.y as usize])))
}

/// Remains of older names follow the first 0. The letters of translated editions are unknown.
fn text(field: &[u8]) -> String {
    let letter =
        |&byte: &u8| if matches!(byte, b' '..=b'~') { byte.into() } else { char::REPLACEMENT_CHARACTER };
    let name: String = field.iter().take_while(|&&byte| byte != 0).map(letter).collect();
    name.trim().to_owned()
}
