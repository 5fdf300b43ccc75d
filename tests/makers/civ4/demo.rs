//! Two continents with one rich start and five that each have a trouble of their own, and two
//! barbarian towns.

use super::super::noise::{hash, rough};
use super::geography::{add_bonuses, add_rivers, landscape};
use super::map::{At, Flow, Map, Plot, Relief};

const SEED: u32 = 11;
const WIDTH: i32 = 52;
const HEIGHT: i32 = 32;

/// Makes a plot near a start what it is, given a roll from 0 to 99.
type Country = fn(&mut Plot, u32);

const PEOPLES: [(&str, &str, At, Country); 6] = [
    ("Avaria", "white", (13, 22), meadows),
    ("Sarnath", "red", (31, 10), sands),
    ("Korvath", "purple", (34, 22), mountains),
    ("Ilmara", "orange", (19, 14), rainforest),
    ("Tyrsk", "blue", (11, 6), tundra),
    ("Meridia", "pink", (50, 17), steppe),
];

/// Rounds of land besides those under the starts: each one's middle and radius.
const LANDS: [(At, i32); 8] = [
    ((8, 19), 4),
    ((15, 9), 4),
    ((18, 24), 4),
    ((36, 15), 5),
    ((39, 24), 4),
    ((37, 7), 4),
    ((2, 18), 3),
    ((45, 8), 2),
];

const SPRINGS: [At; 9] =
    [(13, 22), (8, 20), (17, 25), (16, 9), (38, 23), (37, 17), (39, 14), (36, 8), (16, 19)];

pub fn map() -> Map {
    let mut map = landscape(SEED, WIDTH, HEIGHT, is_land);
    for (name, colour, start, country) in PEOPLES {
        for (x, y) in map.around(start, 5) {
            let dice = hash(SEED, x, y) % 100;
            if map[(x, y)].is_land() && distance((x, y), start) < 300 + 2 * dice as i32 {
                country(&mut map[(x, y)], dice * 37 % 100);
            }
        }
        map[start] = Plot::of(map[start].terrain);
        let player = map.add_player(start);
        (player.name, player.colour) = (name.into(), colour);
    }
    add_rivers(&mut map, SEED, |at| SPRINGS.contains(&at));
    map[PEOPLES[0].2].south_river = Some(Flow::East);
    add_bonuses(&mut map, SEED);
    let is_in_poor_cross = |&at: &At| PEOPLES[1..].iter().any(|&(_, _, start, _)| distance(at, start) < 250);
    map.places().filter(is_in_poor_cross).for_each(|at| map[at].bonus = None);
    for (at, terrain, bonus) in
        [((12, 23), "grass", "corn"), ((15, 21), "grass", "cow"), ((12, 20), "plains", "wine")]
    {
        map[at] = Plot { relief: Relief::Flat, terrain, feature: None, bonus: Some(bonus), ..map[at] };
    }
    add_play(&mut map);
    map
}

fn add_play(map: &mut Map) {
    let barbarians = PEOPLES.len();
    map.add_city((39, 14), barbarians, "Redford", 4);
    map.add_city((38, 7), barbarians, "Thornhold", 2);
    for at in [(39, 14), (39, 13), (38, 12), (38, 11), (37, 10), (37, 9), (37, 8), (38, 7)] {
        map[at].road = map[at].is_land() && map[at].relief != Relief::Peak;
    }
    for at in map.around((39, 14), 1).chain(map.around((38, 7), 1)) {
        let is_bare =
            map[at].feature.is_none() && map[at].bonus.is_none() && !map[at].hut && map.city_at(at).is_none();
        map[at].improvement = match map[at].relief {
            Relief::Hills if is_bare => Some("mine"),
            Relief::Flat if is_bare => Some(if at.0 % 2 == 0 { "farm" } else { "cottage" }),
            _ => None,
        };
    }
    map.add_sign((17, 19), -1, "The only way south");
    for (centre, radius) in [(PEOPLES[0].2, 5), ((17, 23), 4), ((8, 20), 3)] {
        map.explore(0, centre, radius);
    }
}

/// In hundredths of a plot.
fn distance(from: At, to: At) -> i32 {
    let across = (from.0 - to.0).rem_euclid(WIDTH);
    (10_000 * (across.min(WIDTH - across).pow(2) + (from.1 - to.1).pow(2))).isqrt()
}

fn is_land((x, y): At) -> bool {
    let rounds =
        LANDS.into_iter().chain(PEOPLES.map(|(_, _, start, _)| (start, if start.0 == 50 { 3 } else { 5 })));
    let depth = rounds.map(|(middle, radius)| 100 * radius - distance((x, y), middle)).max().unwrap();
    depth + (rough(SEED, x, y, 4) - 480) * 2 / 3 > 0 && (2..HEIGHT - 2).contains(&y)
}

fn meadows(plot: &mut Plot, dice: u32) {
    *plot = Plot::of(if dice.is_multiple_of(3) { "plains" } else { "grass" });
    plot.relief = if dice.is_multiple_of(5) { Relief::Hills } else { Relief::Flat };
    plot.feature = (dice < 30).then_some("forest");
}

fn sands(plot: &mut Plot, dice: u32) {
    *plot = Plot::of(if dice < 85 { "desert" } else { "plains" });
}

fn mountains(plot: &mut Plot, dice: u32) {
    *plot = Plot::of("plains");
    plot.relief = [Relief::Peak, Relief::Hills, Relief::Flat, Relief::Flat][dice as usize / 25];
}

fn rainforest(plot: &mut Plot, dice: u32) {
    *plot = Plot { feature: (dice < 85).then_some("jungle"), ..Plot::of("grass") };
}

fn tundra(plot: &mut Plot, dice: u32) {
    *plot = Plot {
        feature: (dice < 25).then_some("forest"),
        ..Plot::of(if dice < 80 { "tundra" } else { "snow" })
    };
}

fn steppe(plot: &mut Plot, dice: u32) {
    *plot = Plot::of(if dice < 75 { "plains" } else { "grass" });
}
