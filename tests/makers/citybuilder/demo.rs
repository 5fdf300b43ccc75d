//! The demos: one town plan, built by a river in Caesar 3 and in Pharaoh.

use super::super::noise::{hash, rough, smooth};
use super::town::*;

/// A letter is a building's top left tile and `.` the rest of it; `#` is road, `=` plaza and `*` garden.
const PLAN: [&str; 25] = [
    "  hhhhhhhhhhhhhhhh   V..V..V..    ",
    "  hhhhhhhhhhhhhhhh   .........    ",
    "hh================** .........    ",
    "hh=M.T.pB.S.**E.e=**==========V.. ",
    "hh=....*....**..*=**=O.*L..*f=... ",
    "hh=f******f*****f=**=..*...**=... ",
    "hh=hhhhhhhhhhhhhh=hh=***...**=V.. ",
    "hh=hhhhhhhhhhhhhh=hh=T.**s*B.=... ",
    "hh================hh=..****..=... ",
    "**hhhhhhhh=hhhhhhhhh==========    ",
    " *hhhhhhhh=hhhhhhhhh**P...=A..    ",
    " **G..G..*=**f********....=...    ",
    "   ...... #T.M.     **....=...    ",
    "   ......p#....e    **....=**s    ",
    "                                  ",
    "    W.W.W.#C.C.p   ttttt#tttttt   ",
    "    ......#....    ttttt#tttttt   ",
    "    ##############   w  #  w M.   ",
    "    W.W.e #G..   # w ttt#ttt ..   ",
    "    ....  #...   #############    ",
    "          #...     tttt*ttt       ",
    "          #        ttw***wt       ",
    "      K.. #                       ",
    "      ... #                       ",
    "      ...##                       ",
];
/// The row of the plan along which the road from the entry to the exit runs.
const MAIN_ROAD: i32 = 14;

/// Start, step, change and range.
type Effect = [i32; 4];
/// A letter, its size, and its type and effect in Caesar 3 and in Pharaoh.
type Entry = (u8, i32, [(i16, Effect); 2]);

const NONE: Effect = [0, 1, 0, 0];
const PLAZA: Effect = [4, 1, -2, 2];
const GREENERY: Effect = [3, 1, -1, 3];
const LEGEND: [Entry; 22] = [
    (b'h', 1, [(16, [-1, 1, 1, 1]), (16, [-1, 1, 1, 1])]),
    (b't', 1, [(11, [-3, 1, 1, 3]), (11, [-2, 1, 1, 2])]),
    (b'V', 3, [(25, [2, 2, -2, 2]), (25, GREENERY)]),
    (b'M', 2, [(70, [-2, 1, 1, 6]), (70, [-2, 1, 1, 6])]),
    (b'T', 2, [(60, [4, 2, -1, 6]), (86, GREENERY)]),
    (b'O', 2, [(98, [8, 2, -1, 6]), (42, [10, 1, -2, 4])]),
    (b'B', 2, [(48, [4, 1, -1, 4]), (180, [4, 1, -1, 4])]),
    (b'S', 2, [(53, [4, 1, -1, 4]), (51, [4, 1, -1, 4])]),
    (b'E', 2, [(31, [2, 1, -1, 2]), (31, [2, 1, -1, 2])]),
    (b'L', 3, [(43, [14, 2, -2, 5]), (61, [6, 2, -2, 6])]),
    (b'A', 3, [(30, [4, 1, -1, 4]), (30, [4, 1, -1, 4])]),
    (b'P', 4, [(78, [20, 2, -3, 4]), (187, [20, 2, -4, 4])]),
    (b'G', 3, [(71, [-4, 1, 2, 2]), (72, [-5, 2, 2, 3])]),
    (b'K', 3, [(95, [-6, 1, 1, 3]), (95, [-6, 1, 1, 3])]),
    (b'W', 2, [(114, [-4, 1, 1, 2]), (114, [-4, 1, 1, 4])]),
    (b'C', 2, [(109, [-3, 1, 1, 2]), (109, [-3, 1, 1, 2])]),
    (b'F', 3, [(100, [-2, 1, 1, 2]), (102, [-2, 1, 1, 2])]),
    (b'p', 1, [(55, [-2, 1, 1, 2]), (167, [-2, 1, 1, 2])]),
    (b'e', 1, [(81, NONE), (81, NONE)]),
    (b'f', 1, [(91, NONE), (92, [1, 1, -1, 1])]),
    (b's', 1, [(41, GREENERY), (140, [4, 1, -1, 4])]),
    (b'w', 1, [(92, [-1, 1, 2, 1]), (92, [1, 1, -1, 1])]),
];

const SHRUB: u32 = 0x10;
const GROUNDWATER: u32 = 0x80;
const SLOPE: u32 = 0x200;
const WATER_SUPPLY: u32 = 0x2000;
const FLOODPLAIN: u32 = 0x1_0000;
const MARSH: u32 = 0x4_0000;
const ORE: u32 = 0x10_0000;
const DUNE: u32 = 0x200_0000;
const DEEP: u32 = 0x400_0000;

pub fn caesar3() -> Town {
    let mut town = Town { title: b"Aldria".into(), ..Town::square(80) };
    let height = |x: i32, y: i32| {
        let from_summit = (x - 52).pow(2) + (y - 112).pow(2) + smooth(5, x, y, 6) / 8;
        u8::from(from_summit < 290) + u8::from(from_summit < 130)
    };
    for (x, y) in town.tiles() {
        let (at, from_river, growth) = (town.at(x, y), (x - river(&town, y)).abs(), rough(11, x, y, 14));
        town.elevation[at] = height(x, y);
        town.terrain[at] = match from_river {
            ..3 => WATER,
            _ if (0..9).any(|beside| height(x + beside % 3 - 1, y + beside / 3 - 1) < height(x, y)) => SLOPE,
            _ if from_river < 5 + smooth(2, x, y, 9) / 110 => MEADOW,
            _ if is_in_town(&town, x, y) => 0,
            _ if rough(8, x, y, 10) > 740 => ROCK,
            _ if growth > 570 => TREE,
            _ if growth > 530 && hash(1, x, y) & 1 == 0 => SHRUB,
            _ => 0,
        };
    }
    settle(town)
}

pub fn pharaoh() -> Town {
    let mut town = Town { title: b"Per-Aldi".into(), ..Town::diamond(112) };
    for (x, y) in town.tiles() {
        let (at, from_river) = (town.at(x, y), (x - river(&town, y)).abs());
        let moisture = (135 - 3 * from_river - rough(4, x, y, 12) / 16).clamp(0, 100);
        let (grass, growth) = (if moisture > 0 { GROUNDWATER } else { 0 }, rough(21, x, y, 10));
        town.terrain[at] = match from_river {
            ..2 => WATER | DEEP,
            2..4 => WATER,
            _ if from_river < 7 + smooth(2, x, y, 11) / 220 => FLOODPLAIN,
            _ if is_in_town(&town, x, y) => grass,
            ..16 if growth > 640 => MARSH | grass,
            ..20 if growth < 330 => MEADOW | grass,
            _ if moisture > 20 && growth > 620 => TREE | grass,
            _ if moisture < 20 && growth < 240 => ROCK | ORE,
            _ if moisture < 20 && growth < 320 => ROCK,
            _ if moisture == 0 && growth > 620 => DUNE,
            _ => grass,
        };
        town.moisture[at] = if from_river < 4 { 0 } else { moisture as u8 };
        if town.terrain[at] & (FLOODPLAIN | MEADOW) != 0 {
            town.fertility[at] = (115 - 4 * from_river - smooth(6, x, y, 5) / 60).clamp(1, 99) as u8;
        }
    }
    settle(town)
}

/// The column of the river's middle.
fn river(town: &Town, y: i32) -> i32 {
    town.side / 2 + 13 + (smooth(7, 0, y, 22) + smooth(9, 0, y, 9) / 3) / 110
}

fn plan_corner(town: &Town) -> (i32, i32) {
    (town.side / 2 - 31, town.side / 2 - 18)
}

fn is_in_town(town: &Town, x: i32, y: i32) -> bool {
    let ((left, top), fringe) = (plan_corner(town), rough(13, x, y, 4) / 250);
    (left - fringe..left + 33 + fringe).contains(&x) && (top - fringe..top + 25 + fringe).contains(&y)
}

fn settle(mut town: Town) -> Town {
    let (left, top) = plan_corner(&town);
    let road: Vec<_> = town.tiles().into_iter().filter(|&(_, y)| y == top + MAIN_ROAD).collect();
    for &(x, y) in &road {
        let at = town.at(x, y);
        town.terrain[at] = ROAD | town.terrain[at] & WATER;
        town.bridges[at] = (town.terrain[at] & WATER != 0).into();
    }
    town.ends = [road[0], road[road.len() - 1]];
    town.fishing = [top - 6, top + 40].map(|y| (river(&town, y), y)).into();
    for (y, row) in (top..).zip(PLAN) {
        for (x, column) in (left..).zip(0..row.len()) {
            let below = PLAN.get((y - top + 1) as usize).unwrap_or(&"");
            let block = [row, *below].map(|row| row.get(column..column + 2).unwrap_or_default()).concat();
            place(&mut town, row.as_bytes()[column], x, y, &block);
        }
    }
    let hedge = (2..30).map(|east| (east, -1)).chain((2..9).flat_map(|south| [(-1, south), (33, south)]));
    hedge.for_each(|(east, south)| place(&mut town, b'*', left + east, top + south, ""));
    for y in [-10, -7, -4, 2, 5, 8, 11].map(|rows| top + MAIN_ROAD + rows) {
        let banks = || (y..y + 3).map(|y| river(&town, y));
        let bank = if town.is_square() { 3 } else { 4 };
        for x in [banks().min().unwrap() - bank - 2, banks().max().unwrap() + bank] {
            place(&mut town, b'F', x, y, "");
        }
    }
    if town.is_square() {
        let (first, last) = (town.border(), town.border() + town.width - 1);
        town.invasions = vec![(first + 12, first), (last, last - 20)];
        bring_water(&mut town, left, top - 4);
    }
    mark_water_supply(&mut town);
    move_in(&mut town, left);
    town
}

/// Three reservoirs on one aqueduct from the river. They leave the southern fountain dry.
fn bring_water(town: &mut Town, left: i32, top: i32) {
    let bank = (top..top + 3).map(|y| river(town, y)).min().unwrap() - 5;
    town.fill((left + 13, top + 1), (bank, top + 1), AQUEDUCT);
    for x in [left + 10, left + 26, bank] {
        town.build(90, x, top, 3);
        spread(town, x, top, 3, [-6, 1, 2, 3]);
    }
}

/// Gives each house its people and its goods, of which pottery or health care runs short in the east.
fn move_in(town: &mut Town, left: i32) {
    let is_roman = town.is_square();
    for index in 0..town.buildings.len() {
        let Building { x, y, size, kind, .. } = town.buildings[index];
        let tiles = (0..size * size).map(|tile| town.at(x + tile % size, y + tile / size));
        let best = tiles.map(|at| town.desirability[at] as i8).max().unwrap();
        let building = &mut town.buildings[index];
        // The offsets of the people, the desirability, the food, the pottery and the entertainment.
        let [people, desirability, food, pottery, entertainment] =
            if is_roman { [22, 122, 74, 88, 110] } else { [28, 190, 82, 102, 128] };
        if kind == 91 {
            building.word(56, 4);
        }
        if !(10..30).contains(&kind) {
            continue;
        }
        building
            .word(people, if kind == 11 { 7 } else { 17 } * (size * size) as i16)
            .byte(desirability, best as u8);
        if kind == 11 {
            continue;
        }
        // Education, health and gods follow the entertainment. Baths, or a water carrier, have called.
        let [fun, ranks] = if kind == 25 { [60, 3] } else { [20, 1] };
        building.byte(entertainment, fun).byte(if is_roman { 101 } else { 53 }, 90);
        (1..4).for_each(|next| _ = building.byte(entertainment + next, ranks));
        (0..usize::from(ranks)).for_each(|each| _ = building.word(food + 2 * each, 40));
        building.word(pottery, if kind == 25 || x < left + 6 || !is_roman { 8 } else { 0 });
        if !is_roman && kind == 16 && x >= left + 6 {
            building.byte(entertainment + 2, 0);
        }
        if kind == 25 {
            // The other goods, and the barber or the courthouse and the dentist.
            let (goods, callers) =
                if is_roman { ([82, 84, 86], [99, 99]) } else { ([100, 104, 106], [112, 117]) };
            goods.into_iter().chain(callers).for_each(|offset| _ = building.byte(offset, 8));
        }
    }
}

/// `block` has the plan's letters for the 2 by 2 tiles from this one.
fn place(town: &mut Town, letter: u8, x: i32, y: i32, block: &str) {
    let at = town.at(x, y);
    match (letter, LEGEND.into_iter().find(|entry| entry.0 == letter)) {
        _ if town.ids[at] != 0 => {}
        (b'#', _) => town.paint(x, y, ROAD),
        (b'=', _) => {
            (town.terrain[at], town.flags[at]) = (ROAD, PLAZA_FLAG);
            spread(town, x, y, 1, PLAZA);
        }
        (b'*', _) => {
            town.paint(x, y, GARDEN);
            spread(town, x, y, 1, GREENERY);
        }
        (_, Some((_, size, by_game))) => {
            let (kind, effect) = by_game[usize::from(!town.is_square())];
            let merges = matches!(block, "hhhh" | "tttt") && town.random[at] & 7 < 5 && town.ids[at + 1] == 0;
            let size = if merges { 2 } else { size };
            town.build(kind, x, y, size).merged = merges;
            spread(town, x, y, size, effect);
        }
        _ => {}
    }
}

/// The town is far from the map's edge and from the limit of 100, so plain sums are what the games store.
fn spread(town: &mut Town, left: i32, top: i32, size: i32, [start, step, change, range]: Effect) {
    for y in top - range..top + size + range {
        for x in left - range..left + size + range {
            let ring = (left - x).max(x - (left + size - 1)).max(top - y).max(y - (top + size - 1));
            // Caesar 3 misplaces one corner of this ring.
            let is_misplaced = town.is_square() && (size, x - left, y - top) == (4, -2, 5);
            let at = if is_misplaced { town.at(x + 1, y - 1) } else { town.at(x, y) };
            if ring > 0 {
                let amount = start + (ring - 1) / step * change;
                town.desirability[at] = town.desirability[at].wrapping_add(amount as u8);
            }
        }
    }
}

fn mark_water_supply(town: &mut Town) {
    let (kind, range) = if town.is_square() { (91, 4) } else { (92, 2) };
    let is_dry = |building: &Building| town.is_square() && building.y > plan_corner(town).1 + 8;
    let sources: Vec<_> =
        town.buildings.iter().filter(|it| it.kind == kind && !is_dry(it)).cloned().collect();
    for (x, y) in town.tiles() {
        if sources.iter().any(|source| (source.x - x).abs().max((source.y - y).abs()) <= range) {
            town.paint(x, y, town.terrain[town.at(x, y)] | WATER_SUPPLY);
        }
    }
}
