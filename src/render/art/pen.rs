//! Drawing paths and sprites, on pixels or in the window.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use epaint::Color32;
use kurbo::{Affine, BezPath, Point};
use vello_cpu::Pixmap;

use super::sprite::Sprite;
use super::surface::{Surface, pixmap};

/// A sprite with more pixels than this is drawn afresh and not kept.
const LARGEST_STAMP: f64 = 256.0 * 256.0;
/// Past this many pixels of stamps (16 MB) all are let go.
const MOST_PIXELS: usize = 4 << 20;

/// What marks are drawn with, so that those which follow the pointer look like those in the tiles.
pub trait Pen {
    /// Each part of the path must be convex.
    fn fill(&mut self, path: &BezPath, colour: Color32);
    fn stroke(&mut self, path: &BezPath, width: f64, colour: Color32);
    fn stamp(&mut self, sprite: &Sprite, at: Point);
}

/// Sprites that have been drawn at one density, since a map repeats a few of them thousands of times.
#[derive(Default)]
pub struct Stamps(Mutex<Kept>);

#[derive(Default)]
struct Kept {
    /// Each with the pixel corner that is its origin.
    stamps: HashMap<Sprite, (Arc<Pixmap>, Point)>,
    pixels: usize,
}

impl Stamps {
    fn get(&self, sprite: &Sprite, density: f64) -> Option<(Arc<Pixmap>, Point)> {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(stamp) = lock().stamps.get(sprite) {
            return Some(stamp.clone());
        }
        if sprite.bounds().area() * density * density > LARGEST_STAMP {
            return None;
        }
        let (image, origin) = sprite.image(density);
        let (stamp, mut kept) = ((pixmap(&image), origin), lock());
        if kept.pixels > MOST_PIXELS {
            *kept = Kept::default();
        }
        kept.pixels += image.pixels().len();
        kept.stamps.insert(sprite.clone(), stamp.clone());
        Some(stamp)
    }
}

pub struct Canvas<'a> {
    pub surface: Surface,
    pub stamps: &'a Stamps,
}

impl Pen for Canvas<'_> {
    fn fill(&mut self, path: &BezPath, colour: Color32) {
        self.surface.fill(path, colour);
    }

    fn stroke(&mut self, path: &BezPath, width: f64, colour: Color32) {
        self.surface.stroke(path, width, colour);
    }

    fn stamp(&mut self, sprite: &Sprite, at: Point) {
        match self.stamps.get(sprite, self.surface.density()) {
            Some((pixmap, origin)) => self.surface.blit(&pixmap, origin, at),
            None => self.surface.within(Affine::translate(at.to_vec2()), |surface| sprite.draw(surface)),
        }
    }
}
