//! What each type of building does to the desirability round it.
//!
//! Caesar 3's numbers are those of its `c3_model.txt`; Pharaoh's are from city-planner-pharaoh, with
//! nine types and rubble fitted to real saves. Players can edit them, and a save does not hold them.
//! Augustus's are from its `src/building/model.c` and `properties.c`.

use crate::games::citybuilder::city::{Building, BuildingType, City, Game};

/// The save version from which Augustus has its newer numbers. No real save has confirmed them.
pub const NEW_AUGUSTUS: u32 = 160;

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
    /// Of a tile of aqueduct in the newer versions of Augustus.
    pub const AQUEDUCT: Self = effect(-2, 1, 1, 2);
    const NONE: Self = effect(0, 0, 0, 0);

    /// Rings count from 1.
    pub fn in_ring(self, ring: i32) -> i32 {
        self.start + (ring - 1) / self.step * self.change
    }
}

/// The effects of one city's buildings.
#[derive(Clone, Copy)]
pub struct Effects {
    game: Game,
    /// The save's version.
    augustus: Option<u32>,
    /// The upgrade of the grand temple of Venus, if that is at work.
    venus: Option<i16>,
}

impl Effects {
    pub fn of(city: &City) -> Self {
        let augustus = city.origin.augustus();
        let temples = city.working(BuildingType(121)).map(|temple| temple.particulars);
        let at_work =
            temples.filter(|temple| augustus.is_some() && temple.is_finished && temple.workers >= 50);
        let venus = at_work.map(|temple| temple.upgrade).max_by_key(|&upgrade| upgrade == 2);
        Self { game: city.game(), augustus, venus }
    }

    pub fn of_type(self, BuildingType(number): BuildingType) -> Option<Effect> {
        match (self.game, self.augustus) {
            (Game::Caesar3, Some(version)) => self.in_augustus(version, number, false),
            (Game::Caesar3, None) => caesar3(number),
            (Game::Pharaoh, _) => pharaoh(number),
            (Game::Zeus | Game::Emperor, _) => None,
        }
    }

    pub fn of_building(self, building: &Building) -> Option<Effect> {
        let (Some(version), BuildingType(number)) = (self.augustus, building.kind) else {
            return self.of_type(building.kind);
        };
        let is_monument = matches!(number, 32..=33 | 65..=69 | 98 | 117..=121 | 152 | 155 | 170..=172 | 176 | 185)
            || (number == 56 && version >= 180);
        if is_monument && !building.particulars.is_finished {
            return None;
        }
        let is_blessed = self.venus == Some(2) && building.is_house() && building.household.has_venus;
        self.in_augustus(version, number, is_blessed)
    }

    fn in_augustus(self, version: u32, number: i16, is_blessed: bool) -> Option<Effect> {
        let is_new = version >= NEW_AUGUSTUS;
        let listed = new_augustus(number).filter(|_| is_new).or(augustus(number)).or(caesar3(number));
        let Effect { mut start, mut step, change, mut range } = listed.unwrap_or(Effect::NONE);
        let is_favoured = match number {
            41..=43 | 60..=69 | 117..=121 | 126..=152 | 161..=172 | 175 | 182 | 191 | 194..=198 => true,
            39 | 177 => version >= 155,
            98 | 212 => is_new,
            _ => false,
        };
        if is_favoured && self.venus.is_some() {
            (start, step, range) = (start + (start / 4).max(1), step + 1, range + 1);
        }
        if is_blessed && number >= 22 {
            (start, range) = (start + 4, range + 1);
        } else if is_blessed {
            start += 2;
            if number <= 11 || (version >= 149 && range == 0) {
                range = 1;
            }
        }
        (range > 0).then(|| effect(start, step.max(1), change, range.min(if is_new { 8 } else { 6 })))
    }
}

/// Where Augustus differs from Caesar 3.
fn augustus(number: i16) -> Option<Effect> {
    Some(match number {
        18..=19 => effect(0, 1, 1, 1),
        116 | 176 => effect(-10, 2, 3, 4),
        117..=121 | 152 => effect(20, 2, -4, 5),
        126 | 151 | 162 | 166 => effect(10, 1, -2, 4),
        127 | 161 => effect(14, 2, -2, 5),
        128..=150 | 163..=165 | 167..=168 | 175 | 177 | 182 | 191 | 201 | 212 => effect(3, 1, -1, 3),
        153..=154 => effect(-8, 1, 2, 4),
        155 => effect(6, 1, -1, 4),
        158 => effect(-2, 1, 1, 6),
        160 | 185 => effect(-3, 1, 1, 3),
        169 | 194..=198 => effect(4, 1, -1, 3),
        170 => effect(12, 2, -1, 6),
        171 => effect(-8, 1, 3, 5),
        172 => effect(-10, 1, 3, 6),
        173 => effect(-6, 1, 2, 3),
        183 => effect(-4, 1, 2, 3),
        184 | 187..=188 => effect(-6, 1, 1, 4),
        186 => effect(-3, 1, 1, 2),
        189..=190 => effect(-3, 1, 1, 4),
        _ => return None,
    })
}

fn new_augustus(number: i16) -> Option<Effect> {
    Some(match number {
        47 => effect(-2, 1, 1, 2),
        40 | 44..=45 | 57 | 202 | 204 => effect(-20, 2, 2, 8),
        65..=69 => effect(14, 2, -2, 5),
        85 => effect(8, 2, -1, 8),
        117..=121 | 152 => effect(20, 2, -4, 8),
        183 => effect(-4, 1, 2, 2),
        189..=190 => effect(-3, 1, 1, 3),
        203 => effect(-5, 1, 1, 4),
        207 => effect(-10, 1, 2, 4),
        208 => effect(15, 2, -2, 8),
        209 => effect(6, 1, -1, 4),
        211 => effect(-2, 1, 1, 3),
        _ => return None,
    })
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
