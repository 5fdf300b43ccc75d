//! A picture at one zoom, which paints any part of itself. Parts that are painted apart fit together.
//!
//! The *canvas* is the plane times the zoom, in points.

mod ground;
mod labels;
mod overlays;
mod symbols;
mod tile;
mod ways;

use std::sync::{Arc, OnceLock};

use epaint::ColorImage;
use kurbo::{Point, Rect, Shape};

use self::labels::Label;
use self::tile::Tile;
use super::art::{Canvas, Pen, Stamps, Surface};
use super::camera::Placement;
use super::picture::Picture;

pub struct Scene {
    picture: Arc<Picture>,
    placement: Placement,
    /// Pixels to a point.
    density: f64,
    /// The part of the canvas that an export keeps; names stay inside it.
    frame: Option<Rect>,
    labels: OnceLock<Vec<Label>>,
    pub(super) stamps: Stamps,
}

impl Scene {
    pub fn new(picture: Arc<Picture>, zoom: f64, density: f64) -> Self {
        let placement = picture.figure.plane().at_zoom(zoom);
        Self { picture, placement, density, frame: None, labels: OnceLock::new(), stamps: Stamps::default() }
    }

    pub(super) fn framed(self, frame: Rect) -> Self {
        Self { frame: Some(frame), ..self }
    }

    /// The square of `side` pixels in this column and row of the canvas. It is clear where there is no map.
    pub fn tile(&self, column: i32, row: i32, side: u16) -> ColorImage {
        let corner = Point::new(f64::from(column) * f64::from(side), f64::from(row) * f64::from(side));
        let mut canvas =
            Canvas { surface: Surface::new([side; 2], corner, self.density), stamps: &self.stamps };
        self.paint(&mut canvas);
        canvas.surface.finish()
    }

    pub(super) fn paint(&self, canvas: &mut Canvas<'_>) {
        let bounds = canvas.surface.bounds();
        let shown = self.frame.map_or(bounds, |frame| frame.intersect(bounds));
        if shown.is_zero_area() {
            return;
        }
        canvas.surface.push_clip(&shown.to_path(1.0));
        if let Some(mut tile) = Tile::new(&self.picture, self.placement, shown, canvas) {
            tile.clip_to_map();
            ground::paint(&mut tile);
            overlays::tints(&mut tile);
            ground::lines(&mut tile);
            ways::rivers(&mut tile);
            symbols::scenery(&mut tile);
            ways::routes(&mut tile);
            overlays::areas_and_buildings(&mut tile);
            overlays::borders(&mut tile);
            ground::fog(&mut tile);
            tile.canvas.surface.pop_clip();
            symbols::paint(&mut tile);
            overlays::extras(&mut tile);
        }
        let labels = self.labels.get_or_init(|| labels::lay_out(&self.picture, &self.placement, self.frame));
        let period = self.placement.plane.wrap.filter(|_| self.frame.is_none());
        for label in labels {
            for east in
                tile::copies(label.bounds, shown, period.map(|width| f64::from(width) * self.placement.zoom))
            {
                canvas.stamp(&label.sprite, label.at + (east, 0.0));
            }
        }
        canvas.surface.pop_clip();
    }
}
