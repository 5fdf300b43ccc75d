//! Cell types, the start and the resources.

use std::collections::HashMap;

use super::maths::{Noise, Random};

const TREE: usize = 2;
const PLANT: usize = 3;
const BUILDING: usize = 4;

/// The height and the squared gradient.
fn ground(heights: &[i16], n: i32, i: i32, j: i32) -> (i32, i32) {
    let q = |di, dj| i32::from(heights[((j + dj + n / 2) * (2 * n + 1) + i + di + n / 2) as usize]);
    let (a, b, c, d) = (q(0, 0), q(1, 0), q(1, 1), q(0, 1));
    let (h, gy) = if (i + j) % 2 == 0 { (b + d, c - b) } else { (a + c, d - a) };
    (h, (c - d).pow(2) + gy * gy)
}

fn start(n: i32, is_buildable: impl Fn(i32, i32) -> bool) -> Option<(i32, i32)> {
    let mut candidates = (0..=20).flat_map(|ring| {
        (0..4 << ring).map(move |m| {
            let angle = f64::from((m as f32 * (360.0 / (4 << ring) as f32)) * 0.017_453_292);
            let along = |share: f64| (share as f32 * (9 * ring) as f32) as i32 + n / 2;
            (along(angle.cos()), along(angle.sin()))
        })
    });
    candidates.find(|&(i, j)| {
        (-13..=13).all(|di| (-13..=13).all(|dj| di * di + dj * dj > 169 || is_buildable(i + di, j + dj)))
    })
}

pub fn resources(heights: &[i16], n: i32, seed: u32) -> [usize; 3] {
    let cells = || (0..n).flat_map(|j| (0..n).map(move |i| (i, j)));
    let buildable: Vec<bool> = cells()
        .map(|(i, j)| ground(heights, n, i, j))
        .map(|(h, q)| (-128..=384).contains(&h) && q <= 15_372)
        .collect();
    let is_buildable = |i, j| (0..n).contains(&i) && (0..n).contains(&j) && buildable[(j * n + i) as usize];
    let Some((si, sj)) = start(n, is_buildable) else { return [0; 3] };
    let on_plot = |i: i32, j: i32| matches!((i - si, j - sj), (-3..=1, 5..=12) | (3..=6, 6..=11));

    let (mut heights, mut things) = (heights.to_vec(), HashMap::new());
    for (i, j) in cells().filter(|&(i, j)| on_plot(i, j)) {
        for (di, dj) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            heights[((j + dj + n / 2) * (2 * n + 1) + i + di + n / 2) as usize] = 0;
        }
        things.extend((6..=11).contains(&(j - sj)).then_some(((i, j), BUILDING)));
    }
    let around = |things: &HashMap<_, usize>, i: i32, j: i32| -> Vec<usize> {
        (0..9).filter_map(|k| things.get(&(i + k % 3 - 1, j + k / 3 - 1)).copied()).collect()
    };

    let mut random = Random::new(seed);
    random.skip(7);
    let passes = [
        (0, 0.5, 12, 3.0, 0.625, 0.35, 128, 1330),
        (0, 0.1, 4, 5.0, 0.65, 0.4, 512, 50_972),
        (6, 1.0, 4, 30.0, 0.35, 0.4, 512, 50_972),
    ];
    for (kind, (skip, persistence, octaves, scale, cutoff, chance, highest, steepest)) in
        passes.into_iter().enumerate()
    {
        random.skip(skip);
        let (noise, z) = (Noise::new(&mut random, 134_217_727, persistence, octaves), 1.0 / scale);
        for (i, j) in cells() {
            if noise.at(i as f32 * z, j as f32 * z) * 0.5 + 0.5 <= cutoff || random.frac() > chance {
                continue;
            }
            let ((h, q), is_near) = (ground(&heights, n, i, j), (i - si).pow(2) + (j - sj).pow(2) < 169);
            if is_near || !(0..=highest).contains(&h) || q > steepest || things.contains_key(&(i, j)) {
                continue;
            }
            if kind != TREE {
                things.insert((i, j), kind);
                random.skip(4);
            } else if !matches!(around(&things, i, j)[..], [TREE] | [_, _, ..]) {
                let life = random.sym() + 5.0;
                random.skip(3);
                let age = random.frac() * life;
                random.skip(1);
                things.insert((i, j), TREE);
                for (least_age, odds) in [(1.1, 48.0), (0.1, 60.0), (0.1, 60.0), (0.1, 60.0), (0.1, 60.0)] {
                    if age < least_age || random.frac() > 1.0 / odds {
                        continue;
                    }
                    let (i, j) = (i + random.tol(1), j + random.tol(1));
                    let is_free = is_buildable(i, j) && !on_plot(i, j) && !things.contains_key(&(i, j));
                    if is_free && ground(&heights, n, i, j).1 <= 2702 && around(&things, i, j).len() <= 2 {
                        things.insert((i, j), PLANT);
                        random.skip(8);
                    }
                }
                let skipped = if random.below(5) == 0 { 2 } else { 1 };
                random.skip(skipped);
            }
        }
    }
    [0, 1, TREE].map(|kind| things.values().filter(|&&each| each == kind).count())
}
