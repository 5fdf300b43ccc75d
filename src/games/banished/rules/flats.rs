//! Stage 3: the flat areas, which make nearly all the buildable land, and the passes between them.

use super::maths::Disc;
use super::random::Random;
use super::waters::room;
use crate::document::Progress;
use crate::error::Result;
use crate::games::banished::profile::{Profile, Span};

pub const PASS_RADIUS: f32 = 10.0;
const PASS_STEP: f32 = 2.0;

/// The flat areas, followed by the discs of the passes.
pub fn flat_discs(profile: &Profile, random: &mut Random, progress: &Progress) -> Result<Vec<Disc>> {
    let side = profile.map_size;
    let avoided: Vec<Disc> =
        (0..profile.avoid_area_count).map(|_| scatter(side, profile.avoid_size, random)).collect();
    let mut discs = Vec::new();
    for _ in 0..profile.flat_area_count {
        progress.check()?;
        let disc = scatter(side, profile.flat_area_size, random);
        if !avoided.iter().any(|avoid| disc.centre.distance(avoid.centre) + disc.radius < avoid.radius) {
            discs.push(disc);
        }
    }

    let mut groups = groups(&discs, progress)?.into_iter();
    let mut joined = groups.next().unwrap_or_default();
    for group in groups {
        progress.check()?;
        let from = group[random.below(group.len() as u32) as usize];
        random.skip(1);
        let distance = |disc: &&Disc| disc.centre.distance(from.centre);
        if let Some(to) = joined.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))) {
            add_pass(&mut discs, from, *to);
        }
        joined.extend(group);
    }
    Ok(discs)
}

fn scatter(side: u32, size: Span, random: &mut Random) -> Disc {
    let radius = random.between(size);
    Disc { centre: random.point() * room(side, radius), radius }
}

/// The sets of discs that overlap well, in the order of their earliest discs, each in order of age.
fn groups(discs: &[Disc], progress: &Progress) -> Result<Vec<Vec<Disc>>> {
    let are_linked = |a: Disc, b: Disc| a.centre.distance(b.centre) * 1.2 < a.radius + b.radius;
    let mut free: Vec<usize> = (0..discs.len()).rev().collect();
    let mut groups = Vec::new();
    while let Some(earliest) = free.pop() {
        let (mut members, mut followed) = (vec![earliest], 0);
        while let Some(&member) = members.get(followed) {
            progress.check()?;
            members.extend(free.extract_if(.., |other| are_linked(discs[member], discs[*other])));
            followed += 1;
        }
        members.sort_unstable();
        groups.push(members.into_iter().map(|member| discs[member]).collect());
    }
    Ok(groups)
}

fn add_pass(discs: &mut Vec<Disc>, from: Disc, to: Disc) {
    let way = to.centre - from.centre;
    let mut centre = from.centre;
    for _ in 0..(way.length() / PASS_STEP).ceil() as u32 {
        discs.push(Disc { centre, radius: PASS_RADIUS });
        centre = centre + way.unit() * PASS_STEP;
    }
}
