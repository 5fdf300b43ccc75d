//! The course of one river: how it is drawn, and the test that most courses fail.

use std::ops::Range;

use super::maths::Point;
use super::random::Random;
use crate::error::{Error, Result};

/// Real courses take about one draw for each point. Ends that all but coincide could take for ever.
const MAX_DRAWS: u32 = 1 << 25;

/// Segments that share a bounding box.
const STRETCH: usize = 8;

/// Boxes only spare us pairs that are far apart, so they are wider than any rounding.
const MARGIN: f32 = 2.0;

/// Draws a course by moving midpoints sideways.
pub struct Meander<'a> {
    random: &'a mut Random,
    points: Vec<Point>,
    edge: f32,
    draws: u32,
}

impl<'a> Meander<'a> {
    /// A course through `fixed` points, each with its index. The last index is twice the map's side.
    pub fn through(random: &'a mut Random, side: u32, fixed: &[(usize, Point)]) -> Result<Vec<Point>> {
        let mut points = vec![Point::default(); 2 * side as usize + 1];
        fixed.iter().for_each(|&(index, point)| points[index] = point);
        let mut meander = Self { random, points, edge: side as f32, draws: 0 };
        for pair in fixed.windows(2) {
            meander.split(pair[0].0, pair[1].0, side as f32 * 0.5);
        }
        if meander.draws >= MAX_DRAWS {
            return Err(Error::too_large(format!("a river has no course after {MAX_DRAWS} tries"))
                .hint("Try another `seed`."));
        }
        Ok(meander.points)
    }

    fn split(&mut self, first: usize, last: usize, amplitude: f32) {
        if last - first < 2 {
            return;
        }
        let middle = first + (last - first) / 2;
        self.points[middle] = self.bend(self.points[first], self.points[last], amplitude);
        self.split(first, middle, amplitude * 0.5);
        self.split(middle, last, amplitude * 0.5);
    }

    fn bend(&mut self, from: Point, to: Point, amplitude: f32) -> Point {
        let (middle, along) = ((from + to) * 0.5, to - from);
        let sideways = Point::new(-along.y, along.x).unit();
        while self.draws < MAX_DRAWS {
            self.draws += 1;
            let bend = sideways * ((self.random.signed() * amplitude) * 0.666) + middle;
            if !is_sharp(to - bend, from - bend) && !self.is_outside(bend) {
                return bend;
            }
        }
        middle
    }

    /// The game compares points by x and only then by y, so rivers do leave the grid north and south.
    fn is_outside(&self, Point { x, y }: Point) -> bool {
        (x, y) < (-self.edge, -self.edge) || (x, y) > (self.edge, self.edge)
    }
}

/// The game takes the product of the unit vectors. Its sign is that of the plain product unless rounding decides.
#[inline]
fn is_sharp(one: Point, other: Point) -> bool {
    let product = one.dot(other);
    if product.abs() > 1e-4 * (one.dot(one) + other.dot(other)) + 1e-12 {
        return product > 0.0;
    }
    one.unit().dot(other.unit()) > 0.0
}

/// A course that passed the test.
#[derive(Clone, Debug)]
pub struct Course {
    pub points: Vec<Point>,
    stretches: Vec<Stretch>,
}

impl Course {
    /// The course, unless it comes too near itself, or crosses itself or one of the `others`.
    pub fn tested<'a>(points: Vec<Point>, mut others: impl Iterator<Item = &'a Self>) -> Option<Self> {
        // Nearly all failures are between points two apart, which needs no boxes to find.
        let crowds = |one, other| is_crowded(&points, one, other) || is_crowded(&points, other, one);
        if (2..points.len()).any(|index| crowds(index - 2, index)) {
            return None;
        }
        let course = Self { stretches: Stretch::all(&points), points };
        let fails = course.comes_near_itself()
            || others.any(|other| course.crosses(other, |_, _| true))
            || course.crosses(&course, |one, other| one.abs_diff(other) >= 2);
        (!fails).then_some(course)
    }

    fn comes_near_itself(&self) -> bool {
        let points = &self.points;
        let ends = |stretch: &Stretch| stretch.segments.start..stretch.segments.end + 1;
        self.near_stretches(self).any(|(ours, theirs)| {
            ends(ours).any(|point| {
                // A rival must at least be as near as one neighbour, which spares nearly all the full test.
                let place = points[point];
                let limit =
                    squared_distance(place, *points.get(point + 1).unwrap_or(&points[point.max(1) - 1]));
                points[ends(theirs)].iter().zip(ends(theirs)).any(|(&other, rival)| {
                    squared_distance(place, other) <= limit
                        && point.abs_diff(rival) >= 2
                        && is_crowded(points, point, rival)
                })
            })
        })
    }

    /// Whether a segment of ours crosses one of `river` for which `counts` holds.
    fn crosses(&self, river: &Self, counts: impl Fn(usize, usize) -> bool) -> bool {
        self.near_stretches(river).any(|(ours, theirs)| {
            ours.segments.clone().any(|own| {
                let crosses = |other| segments_cross(&self.points[own..], &river.points[other..]);
                theirs.segments.clone().any(|other| counts(own, other) && crosses(other))
            })
        })
    }

    /// Each stretch of ours with each of `other` whose box it overlaps.
    fn near_stretches<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (&'a Stretch, &'a Stretch)> {
        self.stretches.iter().flat_map(|ours| {
            other.stretches.iter().filter(|theirs| ours.overlaps(theirs)).map(move |theirs| (ours, theirs))
        })
    }
}

#[inline]
fn squared_distance(from: Point, to: Point) -> f32 {
    (to - from).dot(to - from)
}

/// Whether `rival` is nearer to `point` than both its neighbours are. In a tie the lower index wins.
#[inline]
fn is_crowded(points: &[Point], point: usize, rival: usize) -> bool {
    let rank = |index: usize| (squared_distance(points[point], points[index]), index);
    let beats = |neighbour: usize| neighbour >= points.len() || rank(rival) < rank(neighbour);
    beats(point + 1) && beats(point.wrapping_sub(1))
}

/// For the segments between the first two points of each. Touching at an end is no crossing.
#[inline]
fn segments_cross(own: &[Point], other: &[Point]) -> bool {
    let (along_own, along_other, offset) = (own[1] - own[0], other[1] - other[0], own[0] - other[0]);
    let scale = along_own.cross(along_other);
    let is_inside = |share: f32| 0.0 < share && share < 1.0;
    scale != 0.0 && is_inside(along_other.cross(offset) / scale) && is_inside(along_own.cross(offset) / scale)
}

/// A few segments, with a box that holds every point which could crowd or cross them.
#[derive(Clone, Debug)]
struct Stretch {
    segments: Range<usize>,
    low: Point,
    high: Point,
}

impl Stretch {
    fn all(points: &[Point]) -> Vec<Self> {
        let count = points.len() - 1;
        (0..count)
            .step_by(STRETCH)
            .map(|first| Self::new(points, first..count.min(first + STRETCH)))
            .collect()
    }

    fn new(points: &[Point], segments: Range<usize>) -> Self {
        let points = &points[segments.start..=segments.end];
        let longest = points.windows(2).map(|ends| ends[0].distance(ends[1])).fold(0.0, f32::max);
        let margin = Point::new(1.0, 1.0) * (longest + MARGIN);
        let corner = |pick: fn(f32, f32) -> f32| {
            points.iter().fold(points[0], |a, b| Point::new(pick(a.x, b.x), pick(a.y, b.y)))
        };
        Self { segments, low: corner(f32::min) - margin, high: corner(f32::max) + margin }
    }

    fn overlaps(&self, other: &Self) -> bool {
        let starts_before = |one: &Self, two: &Self| one.low.x <= two.high.x && one.low.y <= two.high.y;
        starts_before(self, other) && starts_before(other, self)
    }
}
