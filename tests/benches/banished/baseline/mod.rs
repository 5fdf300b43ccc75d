//! The generator written plainly: scalar, on one thread, with nothing tabled or indexed. It is the measure of
//! the real one's speed, so do not tune it. It makes Valleys maps with the Medium start.

mod land;
mod maths;
mod rivers;
mod terrain;

use maths::Random;
pub use rivers::Waters;

pub struct Profile {
    pub n: usize,
    pub flat_areas: u32,
    pub avoid_areas: u32,
    pub streams: u32,
    pub erosion: u32,
    pub lakes: [u32; 2],
    pub lake_size: [u32; 2],
    pub lake_parts: u32,
}

pub const SMALL: Profile = Profile {
    n: 256,
    flat_areas: 50,
    avoid_areas: 4,
    streams: 3,
    erosion: 4_000_000,
    lakes: [0, 2],
    lake_size: [20, 30],
    lake_parts: 40,
};

/// Enough to tell that it is the same map.
pub struct Map {
    pub heights: Vec<i16>,
    /// Stones, pieces of iron and trees.
    pub resources: [usize; 3],
}

pub fn waters(profile: &Profile, seed: u32) -> Waters {
    let mut random = Random::new(seed);
    random.skip(4);
    Waters::new(profile, &mut random)
}

pub fn generate(profile: &Profile, seed: u32) -> Map {
    let mut random = Random::new(seed);
    let mut grid = terrain::bowl(profile.n, &mut random);
    let waters = Waters::new(profile, &mut random);
    let masks = terrain::carve(&mut grid, profile, &waters, &mut random);
    terrain::erode(&mut grid, profile, &mut random);
    let heights = terrain::finish(grid, profile.n, &masks);
    Map { resources: land::resources(&heights, profile.n as i32, seed), heights }
}
