//! Believable worlds from noise: climate by latitude, ranges of hills, rivers that reach the sea, bonuses.

use std::collections::VecDeque;

use super::super::noise::{hash, rough, smooth};
use super::map::{At, Flow, Map, Plot, Relief};

/// A world with starts wherever they happen to fall on land, however poor.
pub fn world(seed: u32, width: i32, height: i32, starts: usize) -> Map {
    let is_land = |(x, y): At| rough(seed, x, y, 12) - 130 * (3 - y.min(height - 1 - y)).max(0) > 440;
    let mut map = landscape(seed, width, height, is_land);
    add_rivers(&mut map, seed, |(x, y)| hash(seed ^ 0x21FE, x, y) % 100 < 5);
    add_bonuses(&mut map, seed);
    let mut sites: Vec<At> =
        map.places().filter(|&at| matches!(map[at].relief, Relief::Flat | Relief::Hills)).collect();
    sites.sort_by_key(|&(x, y)| hash(seed ^ 0x57A7, x, y));
    sites.into_iter().take(starts).for_each(|site| _ = map.add_player(site));
    map
}

pub fn landscape(seed: u32, width: i32, height: i32, is_land: impl Fn(At) -> bool) -> Map {
    let mut map = Map::filled(width, height, "ocean");
    let latitude = |y: i32| (2 * y + 1 - height).abs() * 90 / height;
    for at in map.places().filter(|&at| is_land(at)) {
        map[at] = land(seed, at, latitude(at.1));
    }
    for (x, y) in map.places().filter(|&at| !is_land(at)) {
        if map.around((x, y), 1).any(|near| map[near].is_land()) {
            map[(x, y)].terrain = "coast";
        }
        if latitude(y) + (hash(seed ^ 0x1CE, x, y) % 9) as i32 > 86 {
            map[(x, y)].feature = Some("ice");
        }
    }
    map
}

fn land(seed: u32, (x, y): At, latitude: i32) -> Plot {
    let noise = |salt: u32, size| rough(seed.wrapping_add(salt), x, y, size);
    let dice = |salt: u32| (hash(seed.wrapping_add(salt), x, y) % 100) as i32;
    let (cold, wet) = (latitude + (noise(10, 6) - 500) / 30, noise(20, 8));
    let mut plot = Plot::of(match cold {
        72.. => "snow",
        58.. => "tundra",
        18..40 if wet < 390 => "desert",
        15.. if wet < 520 => "plains",
        _ => "grass",
    });
    plot.relief = match (smooth(seed.wrapping_add(30), x, y, 7) - 500).abs() + 2 * dice(31) {
        ..45 => Relief::Peak,
        45..135 => Relief::Hills,
        _ if dice(32) < 7 => Relief::Hills,
        _ => Relief::Flat,
    };
    plot.feature = match (plot.relief, plot.terrain) {
        (Relief::Peak, _) | (_, "snow") => None,
        (Relief::Flat, "desert") if dice(41) < 4 => Some("oasis"),
        (_, "desert") => None,
        (_, "grass") if cold < 11 && dice(42) < 70 => Some("jungle"),
        _ => (noise(40, 4) + 3 * dice(43) > 750).then_some("forest"),
    };
    plot.hut = plot.relief != Relief::Peak && dice(50) == 0;
    plot
}

/// Rivers from the springs that are far enough inland, by a winding way to the sea.
pub fn add_rivers(map: &mut Map, seed: u32, is_spring: impl Fn(At) -> bool) {
    let inland = steps_from_water(map);
    let springs: Vec<At> = map.places().filter(|&at| is_spring(at) && inland[map.offset(at)] >= 2).collect();
    let mut has_river = vec![false; inland.len()];
    for mut corner in springs {
        while inland[map.offset(corner)] > 0 && !std::mem::replace(&mut has_river[map.offset(corner)], true) {
            let lower =
                ways(map, corner).filter(|&(_, next)| inland[map.offset(next)] < inland[map.offset(corner)]);
            let Some((flow, next)) = lower.min_by_key(|&(_, (x, y))| hash(seed, x, y)) else { break };
            match flow {
                Flow::North => map[corner].east_river = Some(flow),
                Flow::West => map[corner].south_river = Some(flow),
                Flow::South => map[next].east_river = Some(flow),
                Flow::East => map[next].south_river = Some(flow),
            }
            corner = next;
        }
    }
    for at in map.places() {
        if (map[at].terrain, map[at].relief) == ("desert", Relief::Flat)
            && map.river_edges(at).contains(&true)
        {
            map[at].feature = Some("flood-plains");
        }
    }
}

/// From the corner south-east of a plot to the corners next to it.
fn ways(map: &Map, (x, y): At) -> impl Iterator<Item = (Flow, At)> + use<> {
    let all = [
        (Flow::North, (x, y + 1)),
        (Flow::East, (x + 1, y)),
        (Flow::South, (x, y - 1)),
        (Flow::West, (x - 1, y)),
    ];
    let rows = 1..map.height;
    all.into_iter().filter(move |(_, (_, y))| rows.contains(y))
}

/// For the corner south-east of each plot.
fn steps_from_water(map: &Map) -> Vec<u32> {
    let is_wet = |&(x, y): &At| {
        y == 0 || [(x, y), (x + 1, y), (x, y - 1), (x + 1, y - 1)].iter().any(|&at| !map[at].is_land())
    };
    let mut steps = vec![u32::MAX; (map.width * map.height) as usize];
    let mut waiting: VecDeque<(At, u32)> = map.places().filter(is_wet).map(|corner| (corner, 0)).collect();
    while let Some((corner, count)) = waiting.pop_front() {
        if steps[map.offset(corner)] > count {
            steps[map.offset(corner)] = count;
            waiting.extend(ways(map, corner).map(|(_, next)| (next, count + 1)));
        }
    }
    steps
}

pub fn add_bonuses(map: &mut Map, seed: u32) {
    for (x, y) in map.places() {
        let (dice, plot) = (hash(seed ^ 0xB0, x, y) as usize, &mut map[(x, y)]);
        let suited: &[&str] = match (plot.relief, plot.terrain, plot.feature) {
            (Relief::Peak, ..) | (_, "ocean", _) | (.., Some("ice" | "oasis" | "flood-plains")) => continue,
            (Relief::Water, ..) => &["fish", "clam", "crab"],
            (Relief::Flat, _, Some("jungle")) => &["banana", "dye", "sugar", "rice"],
            (.., Some("jungle")) => &["gems"],
            (_, "tundra" | "snow", _) => &["fur", "deer"],
            (Relief::Flat, _, Some(_)) => &["silk", "spices"],
            (.., Some(_)) => continue,
            (Relief::Hills, "grass", _) => &["coal", "pig", "iron"],
            (Relief::Hills, ..) => &["gold", "copper", "stone"],
            (_, "grass", _) => &["corn", "cow", "horse", "sheep"],
            (_, "plains", _) => &["wheat", "wine", "ivory", "marble"],
            _ => &["incense", "oil"],
        };
        plot.bonus = (dice % 100 < 8).then(|| suited[dice / 100 % suited.len()]);
    }
}
