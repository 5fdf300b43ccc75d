//! The game's arithmetic. `libm` keeps it the same on every platform.

use std::ops::{Add, Mul, Sub};

/// In 64 bits, as the game does it: the 32-bit power gives other heights.
pub fn pow(base: f32, exponent: f32) -> f32 {
    libm::pow(base.into(), exponent.into()) as f32
}

pub fn cos(angle: f32) -> f32 {
    libm::cos(angle.into()) as f32
}

pub fn sin(angle: f32) -> f32 {
    libm::sin(angle.into()) as f32
}

/// Near 0 well inside the radius, a half on it and near 1 outside.
pub fn logistic(base: f32, radius: f32, distance: f32) -> f32 {
    1.0 / (pow(base, radius - distance) + 1.0)
}

/// The distance between two samples that are this many columns and rows apart.
pub fn sample_distance(columns: i64, rows: i64) -> f32 {
    ((columns * columns + rows * rows) as f32).sqrt()
}

/// A function of the distance from the centre of a square, in whole rows from the middle one outwards.
pub fn radial_rows(reach: usize, value: impl Fn(f32) -> f32) -> Vec<Vec<f32>> {
    let mut rows = vec![vec![0.0; 2 * reach + 1]; reach + 1];
    for long in 0..=reach {
        for short in 0..=long {
            let value = value(sample_distance(long as i64, short as i64));
            for (row, column) in [(long, short), (short, long)] {
                (rows[row][reach - column], rows[row][reach + column]) = (value, value);
            }
        }
    }
    rows
}

/// The lower of two numbers. Unlike `f32::min` it ignores NaN, and so is a single instruction.
#[inline(always)]
pub fn lower<T: PartialOrd>(one: T, other: T) -> T {
    if one < other { one } else { other }
}

#[inline(always)]
pub fn higher<T: PartialOrd>(one: T, other: T) -> T {
    if one > other { one } else { other }
}

/// A world position, in cells east and north of the map's centre, or the difference of two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    #[inline]
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - other.x * self.y
    }

    #[inline]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    #[inline]
    pub fn unit(self) -> Self {
        let length = self.length();
        if length == 0.0 { self } else { self * (1.0 / length) }
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    pub centre: Point,
    pub radius: f32,
}
