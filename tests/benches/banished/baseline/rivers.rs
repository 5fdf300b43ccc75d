//! Stage 2.

use super::Profile;
use super::maths::{Point, Random, dot, minus, unit};

pub struct Waters {
    pub rivers: Vec<Vec<Point>>,
    pub lake_discs: Vec<(Point, f32)>,
}

impl Waters {
    pub fn new(profile: &Profile, random: &mut Random) -> Self {
        let (n, s, edge) = (profile.n, 2 * profile.n, profile.n as f32);
        let (mut rivers, mut p) = (Vec::new(), vec![[0.0; 2]; s + 1]);
        while rivers.is_empty() {
            (p[0], p[s]) = ([0.0, -edge], [[0.0, edge], [edge, 0.0], [-edge, 0.0]][random.below(3) as usize]);
            p[n] = random.point(s as f32).map(|part| part * 0.125);
            split(&mut p[..=n], edge, edge * 0.5, random);
            split(&mut p[n..], edge, edge * 0.5, random);
            rivers.extend(passes(&p, &rivers).then(|| p.clone()));
        }
        let lake_discs = lakes(profile, random);
        for _ in 0..profile.streams {
            for _ in 0..1000 {
                let (parent, q) = (random.below(rivers.len() as u32) as usize, (s as u32 + 1) / 4);
                p[0] = rivers[parent][(q + random.below(2 * q + 1)) as usize];
                let v = (random.sym() * s as f32) * 0.5;
                p[s] = [[v, edge], [edge, v], [-edge, v], [v, -edge]][random.below(4) as usize];
                split(&mut p, edge, edge * 0.5, random);
                if passes(&p, &rivers) {
                    rivers.push(p.clone());
                    break;
                }
            }
        }
        Self { rivers, lake_discs }
    }
}

fn split(p: &mut [Point], edge: f32, amplitude: f32, random: &mut Random) {
    let &mut [a, _, .., b] = p else { return };
    let (middle, normal) = ((p.len() - 1) / 2, unit([-(b[1] - a[1]), b[0] - a[0]]));
    p[middle] = loop {
        let t = (random.sym() * amplitude) * 0.666;
        let q = [0, 1].map(|axis| normal[axis] * t + (a[axis] + b[axis]) * 0.5);
        if q >= [-edge; 2] && q <= [edge; 2] && dot(unit(minus(b, q)), unit(minus(a, q))) <= 0.0 {
            break q;
        }
    };
    split(&mut p[..=middle], edge, amplitude * 0.5, random);
    split(&mut p[middle..], edge, amplitude * 0.5, random);
}

fn passes(p: &[Point], rivers: &[Vec<Point>]) -> bool {
    for k in 0..p.len() {
        let mut nearest = (f32::INFINITY, 0);
        for other in (0..p.len()).filter(|&other| other != k) {
            let offset = minus(p[other], p[k]);
            if dot(offset, offset) < nearest.0 {
                nearest = (dot(offset, offset), other);
            }
        }
        if nearest.1.abs_diff(k) != 1 {
            return false;
        }
    }
    p.windows(2).enumerate().all(|(k, own)| {
        p.windows(2).enumerate().all(|(other, segment)| k.abs_diff(other) < 2 || !cross(own, segment))
            && rivers.iter().all(|river| river.windows(2).all(|segment| !cross(own, segment)))
    })
}

fn cross(own: &[Point], other: &[Point]) -> bool {
    let (e, f, o) = (minus(own[1], own[0]), minus(other[1], other[0]), minus(own[0], other[0]));
    let den = e[0] * f[1] - f[0] * e[1];
    let (s, t) = ((f[0] * o[1] - o[0] * f[1]) / den, (e[0] * o[1] - o[0] * e[1]) / den);
    den != 0.0 && 0.0 < s && s < 1.0 && 0.0 < t && t < 1.0
}

fn lakes(profile: &Profile, random: &mut Random) -> Vec<(Point, f32)> {
    let count = profile.lakes[0] + random.below(profile.lakes[1] - profile.lakes[0] + 1);
    let size = (profile.lake_size[0] + random.below(profile.lake_size[1] - profile.lake_size[0])) as f32;
    let mut discs = Vec::new();
    for _ in 0..count {
        let centre = random.point((profile.n / 2 - 2) as f32 - size);
        for _ in 0..profile.lake_parts {
            let (r, s, v) = (random.frac() * 6.0 + 6.0, random.frac() * 0.5 + 0.5, unit(random.point(1.0)));
            discs.push(([0, 1].map(|axis| ((size - r) * v[axis]) * s + centre[axis]), r));
        }
        discs.push((centre, size - 12.0));
    }
    discs
}
