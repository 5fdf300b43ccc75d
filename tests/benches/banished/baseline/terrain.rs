//! Stages 1, 3, 4 and 5.

use super::maths::{Noise, Point, Random, length, logistic, minus, unit};
use super::{Profile, Waters};

pub fn bowl(n: usize, random: &mut Random) -> Vec<f32> {
    let (fine, coarse) = (Noise::new(random, 16_777_215, 0.5, 5), Noise::new(random, 16_777_215, 0.25, 5));
    let mut grid = Vec::new();
    for y in 0..=2 * n {
        for x in 0..=2 * n {
            let distance = ((x.abs_diff(n).pow(2) + y.abs_diff(n).pow(2)) as f32).sqrt();
            let w = logistic(1.1, n as f32 * 0.5 + 16.0, distance);
            let (f, c) =
                (fine.at(x as f32 * 0.25, y as f32 * 0.25), coarse.at(x as f32 * 0.1, y as f32 * 0.1));
            grid.push((1.0 - w) * ((f + 1.0) * 8.0) + ((c + 0.25) * 48.0 + f).max(2.0) * w);
        }
    }
    grid
}

fn flat_discs(profile: &Profile, random: &mut Random) -> Vec<(Point, f32)> {
    let mut scatter = |count| -> Vec<(Point, f32)> {
        let disc = |_| {
            let r = random.frac() * 10.0 + 20.0;
            (random.point((profile.n / 2 - 2) as f32 - r.trunc()), r)
        };
        (0..count).map(disc).collect()
    };
    let (avoided, mut discs) = (scatter(profile.avoid_areas), scatter(profile.flat_areas));
    discs.retain(|&(at, r)| avoided.iter().all(|&(centre, radius)| length(minus(at, centre)) + r >= radius));

    // Each disc ends with the number of the earliest in its group.
    let mut group: Vec<usize> = (0..discs.len()).collect();
    for a in 0..discs.len() {
        for b in 0..a {
            if length(minus(discs[a].0, discs[b].0)) * 1.2 < discs[a].1 + discs[b].1 {
                let (kept, merged) = (group[a].min(group[b]), group[a].max(group[b]));
                group.iter_mut().filter(|each| **each == merged).for_each(|each| *each = kept);
            }
        }
    }
    let mut joined: Vec<Point> = Vec::new();
    for first in (0..group.len()).filter(|&disc| group[disc] == disc) {
        let members: Vec<Point> =
            (0..group.len()).filter(|&disc| group[disc] == first).map(|disc| discs[disc].0).collect();
        if first > 0 {
            let mut at = members[random.below(members.len() as u32) as usize];
            random.skip(1);
            let ways = joined.iter().map(|&to| minus(to, at));
            let way = ways.min_by(|&a, &b| length(a).total_cmp(&length(b))).unwrap();
            for _ in (0..).step_by(2).take_while(|&t| (t as f32) < length(way)) {
                discs.push((at, 10.0));
                at = [0, 1].map(|axis| at[axis] + unit(way)[axis] * 2.0);
            }
        }
        joined.extend(members);
    }
    discs
}

/// Hands each sample under a brush its weight. The weights are worked out once for a whole stroke.
fn brush(n: usize, points: &[Point], base: f32, radius: f32, mut apply: impl FnMut(usize, f32)) {
    let (n, reach) = (n as i32, 1 + (1..).find(|&k| logistic(base, radius, k as f32) >= 0.99).unwrap_or(0));
    let weights: Vec<f32> =
        (0..=2 * reach * reach).map(|d| logistic(base, radius, (d as f32).sqrt())).collect();
    for point in points {
        let (cx, cy) = (point[0] as i32 + n, point[1] as i32 + n);
        for y in (cy - reach).max(0)..=(cy + reach).min(2 * n) {
            for x in (cx - reach).max(0)..=(cx + reach).min(2 * n) {
                apply((y * (2 * n + 1) + x) as usize, weights[((x - cx).pow(2) + (y - cy).pow(2)) as usize]);
            }
        }
    }
}

/// Returns the masks of the valleys and of the beds.
pub fn carve(grid: &mut [f32], profile: &Profile, waters: &Waters, random: &mut Random) -> [Vec<f32>; 2] {
    let (n, [mut valley, mut flat, mut bed]) =
        (profile.n, [1.0_f32, 1.0, 0.0].map(|value| vec![value; grid.len()]));
    for (index, river) in waters.rivers.iter().enumerate() {
        let (width, base, radius, depth) =
            if index == 0 { (10.0, 4.0, 4.0, 2.0) } else { (8.0, 16.0, 1.5, 1.5) };
        brush(n, river, 1.25, width, |at, w| valley[at] = valley[at].min(w));
        brush(n, river, base, radius, |at, w| bed[at] = bed[at].max((1.0 - w) * depth));
    }
    for &(centre, radius) in &waters.lake_discs {
        brush(n, &[centre], 2.25, radius, |at, w| bed[at] = bed[at].max((1.0 - w) * 2.0));
    }
    for (centre, radius) in flat_discs(profile, random) {
        brush(n, &[centre], 1.75, radius, |at, w| flat[at] = flat[at].min(w));
    }
    for (at, height) in grid.iter_mut().enumerate() {
        *height = (valley[at] * *height) * flat[at] - bed[at];
    }
    [valley, bed]
}

pub fn erode(grid: &mut [f32], profile: &Profile, random: &mut Random) {
    let (s, w) = (2 * profile.n, 2 * profile.n + 1);
    for _ in 0..profile.erosion {
        let mut x = 1 + random.below(s as u32 - 1) as usize;
        let mut y = 1 + random.below(s as u32 - 1) as usize;
        while x != 0 && y != 0 && x != s && y != s {
            let h = grid[y * w + x];
            if h <= 0.0 {
                break;
            }
            let (mut low, mut to) = (h, (x, y));
            for ny in [y - 1, y, y + 1] {
                for nx in [x - 1, x, x + 1] {
                    if grid[ny * w + nx] < low {
                        (low, to) = (grid[ny * w + nx], (nx, ny));
                    }
                }
            }
            if low >= h {
                break;
            }
            let d = ((h - low) * 0.0625).min(0.8);
            grid[y * w + x] = (1.0 - d) * h + d * low;
            (x, y) = to;
            grid[y * w + x] = (1.0 - d) * low + d * h;
        }
    }
}

pub fn finish(mut grid: Vec<f32>, n: usize, [valley, bed]: &[Vec<f32>; 2]) -> Vec<i16> {
    let w = 2 * n + 1;
    for (at, height) in grid.iter_mut().enumerate() {
        *height = valley[at] * *height - bed[at];
    }
    for _ in 0..2 {
        let mut next = vec![0.0; w * w];
        for y in 0..w - 1 {
            for x in 0..w - 1 {
                let (west, south) = (x.saturating_sub(1), y.saturating_sub(1));
                next[y * w + x] =
                    (grid[y * w + x] * 2.0 + grid[south * w + west] + grid[(y + 1) * w + west]) / 4.0;
            }
        }
        grid = next;
    }
    grid.iter().map(|height| (height * 256.0) as i16).collect()
}
