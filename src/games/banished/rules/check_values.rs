//! Values recorded from the game's code, from a real save (seed 16), and between the stages that end in it.

use super::carving::Care;
use super::maths::{Disc, Point};
use super::noise::Noise;
use super::random::Random;
use super::resources::Resource;
use super::stages::{Draft, Maker};
use super::{flats, samples::Samples};
use crate::document::Progress;
use crate::games::banished::ground::NaturalType;
use crate::games::banished::profile::{Difficulty, MapSize, Profile, Recipe, Terrain};
use crate::grid::Cell;
use crate::input::Keyed;

#[test]
fn random_numbers_are_the_games() {
    assert_eq!(Random::new(5489).draw(), 3_499_211_612);
    let mut random = Random::new(290);
    let outputs = [(); 5].map(|()| random.draw());
    assert_eq!(outputs, [1_174_298_092, 3_342_169_725, 1_127_261_350, 2_332_665_128, 3_191_663_389]);
    assert_eq!(random.below(0), 0);
    assert_eq!([(); 2].map(|()| random.within(16_777_215)), [11_962_091, -9_300_278]);
    assert_eq!([(); 2].map(|()| random.signed()), [0.200_404_64, 0.349_099_4]);
}

#[test]
fn noise_is_the_games() {
    let noise = Noise { persistence: 0.5, octaves: 5, shift_x: 12345, shift_y: -6789 };
    let values = [[0.0, 0.0], [1.25, 7.5], [100.75, 33.1], [511.5, 255.25]]
        .map(|place| noise.over(place.into_iter()).at(0, 1));
    assert_eq!(values, [0.699_444_7, -0.048_602_547, 0.278_914_78, 0.183_866_74]);
}

fn crc(values: impl Iterator<Item = f32>) -> u32 {
    crc32fast::hash(&values.flat_map(f32::to_le_bytes).collect::<Vec<_>>())
}

fn crc_of_discs(discs: &[Disc]) -> u32 {
    crc(discs.iter().flat_map(|disc| [disc.centre.x, disc.centre.y, disc.radius]))
}

struct Expected {
    rivers: &'static [u32],
    lake_parts: u32,
    flats: u32,
    /// After the bowl, the carving and the erosion.
    stages: [u32; 3],
    heights: u32,
    types: [usize; 5],
    start: Cell,
    resources: [usize; 8],
    surface: u32,
}

fn check(seed: u32, terrain: Terrain, difficulty: Difficulty, expected: &Expected) {
    let (profile, progress) = (Profile::stock(terrain, MapSize::Small), &Progress::default());
    let recipe =
        Recipe { profile, difficulty, terrain: String::new(), size: String::new(), is_modded: false };
    let crc_of_heights = |heights: &Samples| crc(heights.values.iter().copied());
    let crc_of_points = |points: &[Point]| crc(points.iter().flat_map(|point| [point.x, point.y]));

    let maker = Maker::new(recipe);
    let layout = maker.layout(seed, progress).unwrap();
    let mut draft = Draft::new(&layout, Care::Exact, progress).unwrap();
    assert_eq!(crc_of_heights(&draft.heights), expected.stages[0]);
    let rivers: Vec<u32> = layout.waters.rivers.iter().map(|river| crc_of_points(river.points())).collect();
    assert_eq!(rivers, expected.rivers);
    assert_eq!(crc_of_discs(&layout.waters.lake_parts), expected.lake_parts);
    let flats = flats::flat_discs(&profile, &mut draft.random.clone(), progress).unwrap();
    assert_eq!(crc_of_discs(&flats), expected.flats);
    let masks = draft.carve(progress).unwrap();
    assert_eq!(crc_of_heights(&draft.heights), expected.stages[1]);
    draft.erode(|_| Ok(())).unwrap();
    assert_eq!(crc_of_heights(&draft.heights), expected.stages[2]);

    let map = draft.finish(&masks, progress).unwrap();
    assert_eq!(map.land.heights.crc32(), expected.heights);
    assert!(NaturalType::ALL.iter().map(|&kind| map.land.count(kind)).eq(expected.types));
    let start = map.land.start().unwrap();
    assert_eq!(start.cell, expected.start);
    assert!(Resource::ALL[1..].iter().map(|&resource| start.count(resource)).eq(expected.resources));
    let texels = map.surface.rows(0..512, progress).unwrap().concat();
    let bytes: Vec<u8> = texels.iter().flat_map(|texel| [texel.dirt, texel.rock, texel.light, 0]).collect();
    assert_eq!(crc32fast::hash(&bytes), expected.surface);
}

#[test]
fn seed_16_gives_the_map_of_a_real_save() {
    let expected = Expected {
        rivers: &[0xb6cbe4bf, 0x6b6210db, 0xd04f9351, 0xf9ab3e0d, 0x453c356f],
        lake_parts: 0x7d8fccc0,
        flats: 0x5753d685,
        stages: [0xa28ef616, 0x867c7b68, 0x15d87842],
        heights: 0xd1d8ec20,
        types: [21967, 7538, 29487, 3823, 2721],
        start: Cell::new(128, 127),
        resources: [552, 617, 2423, 25, 19, 20, 22, 20],
        surface: 0x671565c4,
    };
    check(16, Terrain::Mountains, Difficulty::Hard, &expected);
}

#[test]
fn seed_290_has_no_lake_and_starts_on_the_third_ring() {
    let expected = Expected {
        rivers: &[0xfeb8e607, 0x5a233be8, 0x552605ad, 0xcbdc802b],
        lake_parts: 0,
        flats: 0x06b985c5,
        stages: [0x5b22b013, 0x564fe3d5, 0x6476e0bc],
        heights: 0xfe1d702c,
        types: [32181, 5876, 21130, 3751, 2598],
        start: Cell::new(109, 108),
        resources: [1239, 784, 3373, 36, 31, 40, 40, 39],
        surface: 0x0fc7cf91,
    };
    check(290, Terrain::Valleys, Difficulty::Medium, &expected);
}
