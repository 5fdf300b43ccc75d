//! Stage 2: the main river, the lakes and the streams, in that order. They need no heights.

use super::course::{Course, Meander};
use super::maths::{Disc, Point};
use super::random::Random;
use crate::document::Progress;
use crate::error::{Error, Result};
use crate::games::banished::profile::Profile;
use crate::input::keyed_enum;

/// The game has no limit, and would hang.
pub const MAIN_RIVER_ATTEMPTS: u32 = 100_000;
/// The game's own limit, after which the map has one stream fewer.
pub const STREAM_ATTEMPTS: u32 = 1000;

keyed_enum! {
    /// The edge at which a river ends.
    pub enum Exit { North = "north", East = "east", West = "west", South = "south" }
}

impl Exit {
    fn drawn(random: &mut Random, choices: u32) -> Self {
        [Self::North, Self::East, Self::West, Self::South][random.below(choices) as usize]
    }

    fn point(self, edge: f32, along: f32) -> Point {
        match self {
            Self::North => Point::new(along, edge),
            Self::East => Point::new(edge, along),
            Self::West => Point::new(-edge, along),
            Self::South => Point::new(along, -edge),
        }
    }
}

/// Where a stream leaves its parent.
#[derive(Clone, Copy, Debug)]
pub struct Fork {
    pub river: usize,
    pub point: usize,
}

#[derive(Clone, Debug)]
pub struct River {
    course: Course,
    pub exit: Exit,
    /// None for the main river.
    pub fork: Option<Fork>,
}

impl River {
    pub fn points(&self) -> &[Point] {
        &self.course.points
    }

    pub fn distance_to(&self, place: Point) -> f32 {
        self.nearest_to(place).distance(place)
    }

    pub fn nearest_to(&self, place: Point) -> Point {
        let squared = |point: &&Point| (**point - place).dot(**point - place);
        self.points().iter().min_by(|a, b| squared(a).total_cmp(&squared(b))).copied().unwrap_or(place)
    }
}

#[derive(Clone, Debug)]
pub struct Waters {
    /// The main river, then the streams.
    pub rivers: Vec<River>,
    /// Each lake's centre and the radius within which its parts lie.
    pub lakes: Vec<Disc>,
    /// What is dug out for the lakes.
    pub lake_parts: Vec<Disc>,
}

impl Waters {
    pub(super) fn new(profile: &Profile, random: &mut Random, progress: &Progress) -> Result<Self> {
        let rivers = vec![main_river(profile.map_size, random, progress)?];
        let mut waters = Self { rivers, lakes: Vec::new(), lake_parts: Vec::new() };
        waters.add_lakes(profile, random);
        for _ in 0..profile.stream_count {
            waters.add_stream(profile.map_size, random, progress)?;
        }
        Ok(waters)
    }

    pub fn main_river(&self) -> &River {
        &self.rivers[0]
    }

    pub fn streams(&self) -> &[River] {
        &self.rivers[1..]
    }

    /// Every lake has as many parts.
    pub fn parts_by_lake(&self) -> impl Iterator<Item = &[Disc]> {
        self.lake_parts.chunks(self.lake_parts.len().checked_div(self.lakes.len()).unwrap_or(1))
    }

    /// To the nearest edge of what is dug out; 0 inside.
    pub fn distance_to_lake(&self, place: Point) -> Option<f32> {
        self.lake_parts
            .iter()
            .map(|part| (part.centre.distance(place) - part.radius).max(0.0))
            .reduce(f32::min)
    }

    /// The lakes whose centre is within their radius of the main river. Others may touch it all the same.
    pub fn lakes_on_main_river(&self) -> usize {
        self.lakes.iter().filter(|lake| self.main_river().distance_to(lake.centre) < lake.radius).count()
    }

    fn add_lakes(&mut self, profile: &Profile, random: &mut Random) {
        let count = profile.lake_count.min + random.below(profile.lake_count.width() + 1);
        // One radius serves all lakes, and is drawn even if there are none.
        let radius = (profile.lake_size.min + random.below(profile.lake_size.width())) as f32;
        for _ in 0..count {
            let centre = random.point() * room(profile.map_size, radius);
            self.lakes.push(Disc { centre, radius });
            for _ in 0..profile.lake_part_count {
                let part_radius = random.between(profile.lake_part_size);
                let share = random.fraction() * 0.5 + 0.5;
                let offset = random.point().unit() * (radius - part_radius) * share;
                self.lake_parts.push(Disc { centre: offset + centre, radius: part_radius });
            }
            self.lake_parts.push(Disc { centre, radius: radius - profile.lake_part_size.max as f32 });
        }
    }

    fn add_stream(&mut self, side: u32, random: &mut Random, progress: &Progress) -> Result<()> {
        let (edge, last, quarter) = (side as f32, 2 * side as usize, (2 * side + 1) / 4);
        for _ in 0..STREAM_ATTEMPTS {
            progress.check()?;
            let river = random.below(self.rivers.len() as u32) as usize;
            let point = (quarter + random.below(2 * quarter + 1)) as usize;
            let along = random.signed() * edge;
            let exit = Exit::drawn(random, 4);
            let ends = [(0, self.rivers[river].points()[point]), (last, exit.point(edge, along))];
            let points = Meander::through(random, side, &ends)?;
            if let Some(course) = Course::tested(points, self.rivers.iter().map(|river| &river.course)) {
                self.rivers.push(River { course, exit, fork: Some(Fork { river, point }) });
                break;
            }
        }
        Ok(())
    }
}

/// How far from the map's centre a disc's centre may lie. Negative for a disc wider than the map.
pub(super) fn room(side: u32, radius: f32) -> f32 {
    (side / 2) as f32 - 2.0 - radius.trunc()
}

fn main_river(side: u32, random: &mut Random, progress: &Progress) -> Result<River> {
    let (edge, middle) = (side as f32, side as usize);
    for _ in 0..MAIN_RIVER_ATTEMPTS {
        progress.check()?;
        let exit = Exit::drawn(random, 3);
        let through = random.point() * (2.0 * edge) * 0.125;
        let fixed = [(0, Point::new(0.0, -edge)), (middle, through), (2 * middle, exit.point(edge, 0.0))];
        if let Some(course) = Course::tested(Meander::through(random, side, &fixed)?, [].into_iter()) {
            return Ok(River { course, exit, fork: None });
        }
    }
    Err(Error::too_large(format!("the main river has no course after {MAIN_RIVER_ATTEMPTS} attempts"))
        .hint("Try another `seed`, or a smaller `_mapSize`."))
}
