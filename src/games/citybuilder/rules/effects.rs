//! What each type of building does to the desirability round it.
//!
//! Caesar 3's numbers are those of its `c3_model.txt`; Pharaoh's are from city-planner-pharaoh, with
//! nine types and rubble fitted to real saves. Players can edit them, and a save does not hold them.

use crate::games::citybuilder::city::{Builder, BuildingType};

#[derive(Clone, Copy, Debug)]
pub struct Effect {
    /// The value in the first ring.
    start: i32,
    /// After every `step` rings, the value moves by `change`.
    step: i32,
    change: i32,
    /// How many rings there are.
    pub range: i32,
}

const fn effect(start: i32, step: i32, change: i32, range: i32) -> Effect {
    Effect { start, step, change, range }
}

impl Effect {
    pub const RUBBLE: Self = effect(-2, 1, 1, 2);

    pub fn of(game: Builder, BuildingType(number): BuildingType) -> Option<Self> {
        match game {
            Builder::Caesar3 => caesar3(number),
            Builder::Pharaoh => pharaoh(number),
            Builder::Zeus | Builder::Emperor => None,
        }
    }

    /// Rings count from 1.
    pub fn in_ring(self, ring: i32) -> i32 {
        self.start + (ring - 1) / self.step * self.change
    }
}

fn caesar3(number: i16) -> Option<Effect> {
    Some(match number {
        10..=11 | 32..=35 | 37 | 94 => effect(-3, 1, 1, 3),
        12..=15 | 51 | 55 | 100..=101 | 105 => effect(-2, 1, 1, 2),
        16..=17 | 110 => effect(-1, 1, 1, 1),
        22..=23 => effect(1, 2, -1, 2),
        24..=25 => effect(2, 2, -2, 2),
        26..=27 => effect(3, 2, -1, 6),
        28..=29 | 60..=64 => effect(4, 2, -1, 6),
        30 | 48 | 53 => effect(4, 1, -1, 4),
        31 | 36 | 49 => effect(2, 1, -1, 2),
        38 => effect(4, 1, -2, 2),
        39 | 41 => effect(3, 1, -1, 3),
        42 => effect(10, 1, -2, 4),
        43 => effect(14, 2, -2, 5),
        47 => effect(-1, 2, 1, 2),
        52 => effect(4, 1, 1, 4),
        56 => effect(18, 2, 3, 5),
        57 => effect(-20, 2, 2, 6),
        58 | 108 => effect(-4, 1, 1, 3),
        59 => effect(-8, 1, 2, 3),
        65..=69 | 85 | 98 => effect(8, 2, -1, 6),
        70 => effect(-2, 1, 1, 6),
        71 => effect(-4, 1, 2, 2),
        72 => effect(-5, 2, 2, 3),
        74..=76 => effect(-8, 2, 2, 3),
        77 => effect(12, 2, -2, 3),
        78 => effect(20, 2, -3, 4),
        79 => effect(28, 2, -4, 5),
        80 | 109 => effect(-3, 1, 1, 2),
        86 => effect(3, 2, -1, 2),
        90 => effect(-6, 1, 2, 3),
        92 => effect(-1, 1, 2, 1),
        95 => effect(-6, 1, 1, 3),
        99 => effect(-1, 1, 1, 2),
        102..=104 => effect(2, 1, 1, 2),
        106..=107 => effect(-6, 1, 1, 4),
        111..=114 => effect(-4, 1, 1, 2),
        _ => return None,
    })
}

fn pharaoh(number: i16) -> Option<Effect> {
    Some(match number {
        10..=15 | 55 | 100..=105 | 113 | 167 | 181 | 195..=196 | 224 => effect(-2, 1, 1, 2),
        16..=17 => effect(-1, 1, 1, 1),
        22 => effect(1, 2, -1, 2),
        23 | 31 | 36 | 49 | 206 => effect(2, 1, -1, 2),
        24..=25 | 39 | 41 | 86 => effect(3, 1, -1, 3),
        26..=27 => effect(4, 2, -1, 6),
        28..=29 => effect(5, 2, -1, 6),
        30 | 51 | 140..=144 | 180 => effect(4, 1, -1, 4),
        32 | 226 => effect(-6, 1, 2, 3),
        33 => effect(6, 1, -1, 6),
        34..=35 | 90 | 94 | 99 | 111..=112 | 199 => effect(-3, 1, 1, 3),
        38 => effect(4, 1, -2, 2),
        42 => effect(10, 1, -2, 4),
        43 => effect(14, 2, -2, 5),
        46 | 92 => effect(1, 1, -1, 1),
        47 => effect(-3, 2, 1, 2),
        53 => effect(8, 2, -2, 6),
        54 | 57 => effect(-20, 2, 2, 6),
        60..=64 => effect(6, 2, -2, 6),
        65..=69 => effect(20, 2, -4, 6),
        70 => effect(-2, 1, 1, 6),
        71 => effect(-8, 1, 2, 4),
        72 => effect(-5, 2, 2, 3),
        74..=75 | 162 | 217 => effect(-12, 2, 2, 6),
        76 => effect(-8, 2, 2, 4),
        77 => effect(12, 2, -2, 4),
        78 => effect(20, 2, -3, 5),
        79 => effect(28, 2, -4, 6),
        95 => effect(-6, 1, 1, 3),
        106..=107 | 173 | 205 | 216 | 221 => effect(-6, 1, 1, 6),
        108 => effect(-4, 1, 1, 3),
        109 => effect(-3, 1, 1, 2),
        110 => effect(-5, 1, 1, 5),
        114 | 182 | 194 | 202..=204 | 232..=233 => effect(-4, 1, 1, 4),
        115 => effect(-4, 1, 2, 4),
        136 => effect(-5, 2, 2, 4),
        161 => effect(-16, 2, 3, 6),
        177..=179 | 231 => effect(-6, 1, 1, 4),
        184 => effect(8, 2, -2, 3),
        187 => effect(20, 2, -4, 4),
        188 => effect(22, 2, -5, 5),
        189 => effect(24, 2, -6, 6),
        209 => effect(16, 2, -3, 5),
        218 => effect(5, 1, -1, 5),
        219 => effect(4, 1, -1, 2),
        220 => effect(6, 1, -1, 4),
        _ => return None,
    })
}
