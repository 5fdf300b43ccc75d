//! Each player's starting plot, which the game keeps for good in the player's record.

use memchr::memmem;

use super::setup::Slot;
use crate::games::civ4::shape::Shape;
use crate::games::civ4::world::{Start, StartSource};
use crate::grid::Coord;
use crate::input::ByteReader;

const FIRST_WORD: [u8; 4] = 1_i32.to_le_bytes();
const NOWHERE: Coord = Coord { x: -i32::MAX, y: -i32::MAX };
const SHORTEST_RECORD: usize = 400;

/// `data` is what follows the plots. The search only moves forward, so it reads that once at most.
pub fn find(mut data: &[u8], shape: &Shape, slots: Vec<Slot>) -> Vec<Start> {
    let mut starts = Vec::new();
    for (player, Slot { team, name, leader, colour }) in slots.into_iter().enumerate() {
        let found = memmem::find_iter(data, &FIRST_WORD)
            .find_map(|offset| Some((offset, Record::at(&data[offset..], player, shape)?)));
        let Some((offset, record)) = found else { break };
        if record.ever_alive && record.start != NOWHERE {
            starts.push(Start {
                team,
                name,
                leader,
                colour,
                ..Start::lone(player, record.start, StartSource::Player)
            });
        }
        data = data.get(offset + SHORTEST_RECORD..).unwrap_or_default();
    }
    starts
}

struct Record {
    start: Coord,
    ever_alive: bool,
}

impl Record {
    /// The record of `player`, if the bytes begin with it.
    fn at(bytes: &[u8], player: usize, shape: &Shape) -> Option<Self> {
        let number = |offset| ByteReader::at(bytes, offset).i32().ok();
        let flags = bytes.get(372..381).filter(|flags| flags.iter().all(|&flag| flag <= 1))?;
        if number(381)? != player as i32 {
            return None;
        }
        let start = Coord { x: number(4)?, y: number(8)? };
        // The shares of gold, research, culture and espionage.
        let percent =
            || [477, 481, 485, 489].into_iter().map(|at| number(at).map(i64::from)).sum::<Option<i64>>();
        let is_record = start == NOWHERE || (shape.contains(start) && percent() == Some(100));
        is_record.then_some(Self { start, ever_alive: flags[1] == 1 })
    }
}
