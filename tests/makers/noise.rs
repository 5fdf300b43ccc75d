//! Repeatable randomness in integers alone, so that the demos come out the same on every system.

/// A well-mixed number for a place.
pub fn hash(seed: u32, x: i32, y: i32) -> u32 {
    let mut bits = seed.wrapping_mul(0x9E37_79B9)
        ^ (x as u32).wrapping_mul(0x85EB_CA6B)
        ^ (y as u32).wrapping_mul(0xC2B2_AE35);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7FEB_352D);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846C_A68B);
    bits ^ (bits >> 16)
}

/// Rolling values from 0 to 999, with features about `size` cells across.
pub fn smooth(seed: u32, x: i32, y: i32, size: i32) -> i32 {
    let (column, row) = (x.div_euclid(size), y.div_euclid(size));
    let corner = |east, south| (hash(seed, column + east, row + south) % 1000) as i32;
    let blend = |from: i32, to: i32, along: i32| from + (to - from) * along.rem_euclid(size) / size;
    blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y)
}

/// As [`smooth`], with finer detail on top: coasts and forests.
pub fn rough(seed: u32, x: i32, y: i32, size: i32) -> i32 {
    let octave = |level: u32| smooth(seed.wrapping_add(level), x, y, (size >> level).max(1));
    (4 * octave(0) + 2 * octave(1) + octave(2)) / 7
}
