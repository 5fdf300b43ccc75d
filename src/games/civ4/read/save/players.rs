//! The players' records. Mods move their fields, so the places are learnt from the barbarians' record.

use memchr::memmem;

use super::{are_flags, int};
use crate::games::civ4::shape::Shape;
use crate::grid::Coord;

const NOWHERE: Coord = Coord { x: -i32::MAX, y: -i32::MAX };
const SHORTEST_RECORD: usize = 400;
const FLAGS: usize = 9;
/// Far more than a real save has of things that look like a player.
const MOST_CANDIDATES: usize = 1 << 16;

/// Where the fields are, in bytes from a record's start.
#[derive(Clone, Copy)]
struct Layout {
    first_word: i32,
    /// Nine flags, of which the first two are "alive" and "ever alive".
    flags: usize,
    number: usize,
    /// The shares of gold, research, culture and espionage.
    shares: usize,
}

pub struct Record {
    pub player: usize,
    /// Where it begins in the data.
    pub offset: usize,
    pub start: Option<Coord>,
    pub is_alive: bool,
    /// The numbers among which the id of his capital is.
    pub capital_ids: Vec<i32>,
}

/// The records of the `players` that have one; none at all if their layout is unknown. They lie after `from`.
pub fn find(
    data: &[u8],
    from: usize,
    shape: &Shape,
    barbarians: usize,
    players: impl Iterator<Item = usize>,
) -> Option<Vec<Record>> {
    let rest = data.get(from..)?;
    let layout = Layout::of_barbarians(rest, barbarians)?;
    let ever_alive = memchr::memchr_iter(1, rest).filter_map(|at| at.checked_sub(layout.flags + 1));
    let candidates: Vec<(usize, i32)> = ever_alive
        .filter_map(|offset| Some((from + offset, layout.player_in(&rest[offset..], shape)?)))
        .take(MOST_CANDIDATES)
        .collect();
    let mut next = from;
    let record = |player: usize| {
        let &(offset, _) = candidates.iter().find(|&&(at, number)| at >= next && number == player as i32)?;
        next = offset + SHORTEST_RECORD;
        let bytes = &data[offset..];
        Some(Record {
            player,
            offset,
            start: start_in(bytes).filter(|&start| start != NOWHERE),
            is_alive: bytes[layout.flags] == 1,
            capital_ids: (332..=layout.flags - 40).step_by(4).filter_map(|at| int(bytes, at)).collect(),
        })
    };
    Some(players.filter_map(record).collect())
}

fn start_in(record: &[u8]) -> Option<Coord> {
    Some(Coord { x: int(record, 4)?, y: int(record, 8)? })
}

fn has_shares(record: &[u8], at: usize) -> bool {
    (0..4).map(|share| int(record, at + 4 * share).map(i64::from)).sum::<Option<i64>>() == Some(100)
}

impl Layout {
    /// The barbarians are always alive and have no start.
    fn of_barbarians(data: &[u8], barbarians: usize) -> Option<Self> {
        let no_start = [NOWHERE.x.to_le_bytes(); 2];
        let starts = memmem::find_iter(data, no_start.as_flattened()).take(16 * MOST_CANDIDATES);
        starts.filter_map(|at| at.checked_sub(4)).find_map(|offset| {
            let record = &data[offset..];
            let first_word = int(record, 0).filter(|word| (0..=255).contains(word))?;
            let is_alive = |&at: &usize| are_flags(record, at, FLAGS).is_some_and(|it| it[..2] == [1, 1]);
            (372..=500).step_by(4).filter(is_alive).find_map(|flags| {
                let numbers =
                    (flags + 9..=flags + 17).filter(|&at| int(record, at) == Some(barbarians as i32));
                numbers
                    .flat_map(|number| (96..=144).step_by(12).map(move |gap| (number, number + gap)))
                    .find(|&(_, shares)| has_shares(record, shares) && int(record, shares - 20) == Some(100))
                    .map(|(number, shares)| Self { first_word, flags, number, shares })
            })
        })
    }

    /// The player's number, if the bytes begin with a record.
    #[inline]
    fn player_in(&self, record: &[u8], shape: &Shape) -> Option<i32> {
        let is_record = int(record, 0)? == self.first_word
            && are_flags(record, self.flags, FLAGS).is_some()
            && has_shares(record, self.shares)
            && start_in(record).is_some_and(|start| start == NOWHERE || shape.contains(start));
        int(record, self.number).filter(|_| is_record)
    }
}
