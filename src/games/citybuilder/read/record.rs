//! One building's record. From Julius's `src/building/building_state.c`, and from Augustus and Akhenaten.

use crate::error::Result;
use crate::games::citybuilder::bounds::Bounds;
use crate::games::citybuilder::city::Need::{self, *};
use crate::games::citybuilder::city::{Building, BuildingType, Game, Household, Origin, Particulars};
use crate::input::{ByteReader, Keyed};

/// Where a record counts something that is brought to a house.
#[derive(Clone, Copy)]
enum Count {
    Byte(usize),
    Word(usize),
    /// How many of so many i16 are not 0.
    Kinds(usize, usize),
}
use Count::{Byte, Kinds, Word};

const CAESAR3_NEEDS: &[(Need, Count)] = &[
    (Entertainment, Byte(110)),
    (Food, Kinds(74, 4)),
    (Education, Byte(111)),
    (Baths, Byte(101)),
    (Pottery, Word(88)),
    (Gods, Byte(113)),
    (Barber, Byte(99)),
    (Health, Byte(112)),
    (Oil, Word(84)),
    (Furniture, Word(86)),
    (Wine, Word(82)),
];

const PHARAOH_NEEDS: &[(Need, Count)] = &[
    (Water, Byte(53)),
    (Entertainment, Byte(128)),
    (Food, Kinds(82, 9)),
    (Education, Byte(129)),
    (Courthouse, Byte(112)),
    (Pottery, Word(102)),
    (Gods, Byte(131)),
    (Dentist, Byte(117)),
    (Health, Byte(130)),
    (Beer, Word(100)),
    (Linen, Word(104)),
    (Luxuries, Word(106)),
];

/// The size of a record changes with the version, and a field that lies beyond it counts as 0.
#[derive(Clone, Copy)]
struct Record<'a>(&'a [u8]);

impl Record<'_> {
    fn byte(self, at: usize) -> u8 {
        self.0.get(at).copied().unwrap_or(0)
    }

    fn word(self, at: usize) -> i16 {
        i16::from_le_bytes([self.byte(at), self.byte(at + 1)])
    }

    fn count(self, count: Count) -> i16 {
        match count {
            Byte(at) => self.byte(at).into(),
            Word(at) => self.word(at),
            Kinds(at, kinds) => (0..kinds).filter(|kind| self.word(at + 2 * kind) != 0).count() as i16,
        }
    }
}

/// Fails only if the record is too short to hold its place and type.
pub fn read(id: u32, record: &[u8], origin: Origin, bounds: Bounds) -> Result<Building> {
    let mut reader = ByteReader::new(record);
    let [state, _, _, size, merged, _] = reader.array()?;
    let (x, y, type_at) = match origin.game {
        Game::Caesar3 => (reader.u8()?.into(), reader.u8()?.into(), 10),
        _ => (reader.i16()?, reader.i16()?, 16),
    };
    Ok(Building {
        id,
        kind: BuildingType(ByteReader::at(record, type_at).i16()?),
        state,
        size,
        merged: merged != 0 && origin.game != Game::Zeus,
        at: bounds.grid_from_map(x, y),
        household: household(Record(record), origin),
        particulars: particulars(Record(record), origin),
        is_planned: false,
    })
}

fn household(record: Record, origin: Origin) -> Household {
    let (population, desirability, needs) = match (origin.game, origin.augustus()) {
        (Game::Caesar3, None) => (22, 122, CAESAR3_NEEDS),
        (Game::Caesar3, Some(..=144)) => (22, 122, &[][..]),
        (Game::Caesar3, Some(_)) => (22, 106, &[][..]),
        (Game::Pharaoh, _) => (28, 190, PHARAOH_NEEDS),
        (Game::Zeus | Game::Emperor, _) => {
            return Household { population: record.word(28), ..Household::default() };
        }
    };
    let mut brought = [0; Need::ALL.len()];
    needs.iter().for_each(|&(need, count)| brought[need.index()] = record.count(count));
    let venus_timer = origin.augustus().map(|version| if version <= 144 { 107 } else { 91 });
    Household {
        population: record.word(population),
        desirability: record.byte(desirability).cast_signed(),
        is_on_shore: record.byte(desirability + 2) != 0,
        brought,
        is_hemmed_in: origin.game == Game::Pharaoh && record.byte(126) != 0,
        has_venus: venus_timer.is_some_and(|at| record.byte(at) != 0),
    }
}

fn particulars(record: Record, origin: Origin) -> Particulars {
    if origin.game != Game::Caesar3 {
        return Particulars::default();
    }
    let upgrade = origin.augustus().map(|version| match version {
        ..=144 => 106,
        145..=153 => 74,
        _ => 112,
    });
    Particulars {
        variant: record.word(12),
        workers: record.word(56),
        is_later_part: record.word(48) != 0,
        // A monument's phase follows its upgrade.
        is_finished: upgrade.is_some_and(|at| record.word(at + 6) == -1),
        upgrade: upgrade.map_or(0, |at| record.word(at)),
    }
}
