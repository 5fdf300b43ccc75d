//! The cities' records. A plot gives only the owner and id of its city, and the rest has to be searched for.

use super::{are_flags, int, wide_text};
use crate::games::civ4::read::city_name;
use crate::games::civ4::shape::Shape;
use crate::grid::Coord;
use crate::input::ByteReader;

const LONGEST_NAME: i32 = 255;
/// Far more than a real save has of bytes that only look like a city's id and place.
const MOST_FALSE_LEADS: usize = 1 << 18;

/// What a plot says of its city.
#[derive(Clone, Copy)]
pub struct Reference {
    pub at: Coord,
    pub owner: usize,
    pub id: i32,
}

#[derive(Clone)]
pub struct Record {
    pub name: String,
    pub size: i32,
    pub founder: usize,
    pub founded: i32,
}

/// The record of each city, in one pass over `data`, which is what follows the plots. `slots` includes the barbarians'.
pub fn find(data: &[u8], shape: &Shape, cities: &[Reference], slots: usize) -> Vec<Option<Record>> {
    let (mut records, mut left, mut false_leads) = (vec![None; cities.len()], cities.len(), 0);
    let mut waiting_at = vec![None; shape.area()];
    // Two bytes of an id rule out nearly every offset.
    let mut begins_an_id = vec![false; 1 << 16];
    for (index, city) in cities.iter().enumerate() {
        waiting_at[shape.index(city.at)] = Some(index);
        begins_an_id[usize::from(city.id as u16)] = true;
    }
    let heads = data.array_windows::<16>().enumerate();
    for (offset, head) in
        heads.filter(|(_, it)| begins_an_id[usize::from(u16::from_le_bytes([it[4], it[5]]))])
    {
        let [id, x, y] = [1, 2, 3].map(|word| i32::from_le_bytes(head.as_chunks().0[word]));
        let at = Coord { x, y };
        let waiting = shape.contains(at).then(|| waiting_at[shape.index(at)]).flatten();
        let Some(index) = waiting.filter(|&index| cities[index].id == id) else { continue };
        records[index] = (361..=489).find_map(|at| record(&data[offset..], at, cities[index].owner, slots));
        if records[index].is_some() {
            (waiting_at[shape.index(at)], left) = (None, left - 1);
        } else {
            false_leads += 1;
        }
        if left == 0 || false_leads > MOST_FALSE_LEADS {
            break;
        }
    }
    records
}

/// The record that the bytes begin with, if its owner is at `owner_at`.
fn record(bytes: &[u8], owner_at: usize, owner: usize, slots: usize) -> Option<Record> {
    if int(bytes, owner_at)? != owner as i32 || !(-1..slots as i32).contains(&int(bytes, owner_at + 4)?) {
        return None;
    }
    let founder = usize::try_from(int(bytes, owner_at + 8)?).ok().filter(|&founder| founder < slots)?;
    let flags_at = owner_at + 284 + 8 * slots;
    are_flags(bytes, flags_at, 4 * slots).filter(|ever_owned| ever_owned[owner] == 1)?;
    let mut reader = ByteReader::at(bytes, flags_at + 4 * slots);
    let mut text = |shortest: i32| {
        int(reader.rest(), 0).filter(|length| (shortest..=LONGEST_NAME).contains(length))?;
        wide_text(&mut reader).ok()
    };
    // Close to Home keeps another name first.
    if matches!(owner_at, 405 | 410) {
        text(0)?;
    }
    let name = city_name(&text(1)?);
    Some(Record { name, size: int(bytes, 32).filter(|&size| size >= 0)?, founder, founded: int(bytes, 24)? })
}
