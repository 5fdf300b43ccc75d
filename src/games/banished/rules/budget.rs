//! How much work a profile asks for, so that an absurd one is refused before any is done.

use super::carving::WIDEST_STENCIL;
use super::flats::PASS_RADIUS;
use super::waters::STREAM_ATTEMPTS;
use crate::games::banished::profile::Profile;

/// In steps, each about one addition. The largest mod that we know takes under a tenth of it.
pub const MAX_STEPS: f64 = 2e11;
/// Lake parts, flat areas and the discs of the passes between them, at the most.
pub const MAX_DISCS: f64 = 5e6;

const STEPS_OF_A_WALK: f64 = 400.0;
const STEPS_OF_A_POWER: f64 = 100.0;
const STEPS_OF_A_RIVER_POINT: f64 = 100.0;

/// The steps that each part of the work may take, with the field of a terrain file that drives it.
pub fn steps(profile: &Profile) -> [(&'static str, f64); 4] {
    let width = 2.0 * f64::from(profile.map_size) + 1.0;
    let brush = |radius: u32| {
        let reach = f64::from(radius) + 12.0;
        let covered = (2.0 * reach).min(width).powi(2);
        let stencil = reach.min(WIDEST_STENCIL as f64).powi(2);
        let powers = if reach > WIDEST_STENCIL as f64 { covered.max(stencil) } else { stencil };
        covered + powers * STEPS_OF_A_POWER
    };
    let (streams, flats) = (f64::from(profile.stream_count), f64::from(profile.flat_area_count));
    let attempt = width * (STEPS_OF_A_RIVER_POINT + streams * width / 64.0);
    let pairs = flats * (flats + f64::from(profile.avoid_area_count)) * 10.0;
    let passes = pass_discs(profile) * f64::from(4.0 * PASS_RADIUS).powi(2);
    let lake = f64::from(profile.lake_part_count) * brush(profile.lake_part_size.max)
        + brush(profile.lake_size.max)
        + width * 10.0;
    [
        ("_erosion", f64::from(profile.erosion) * STEPS_OF_A_WALK),
        ("_streamCount", streams * f64::from(STREAM_ATTEMPTS) * attempt),
        ("_flatAreaCount", flats * brush(profile.flat_area_size.max) + pairs + passes),
        ("_maxLakeCount", f64::from(profile.lake_count.max) * lake),
    ]
}

pub fn discs(profile: &Profile) -> f64 {
    let lake_parts = f64::from(profile.lake_count.max) * (f64::from(profile.lake_part_count) + 1.0);
    lake_parts + f64::from(profile.flat_area_count) + pass_discs(profile)
}

/// As if every flat area needed a pass across all the room that there is.
fn pass_discs(profile: &Profile) -> f64 {
    let room = (profile.map_size / 2).max(profile.flat_area_size.max);
    f64::from(profile.flat_area_count) * f64::from(room) * 1.5
}
