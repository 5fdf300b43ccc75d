//! Pixels to draw on: a thin wrapper of `vello_cpu` that measures in points.

use std::sync::Arc;

use epaint::{Color32, ColorImage};
use kurbo::{Affine, BezPath, Cap, Circle, Point, Rect, Shape, Stroke};
use vello_cpu::color::AlphaColor;
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{Image, ImageSource, Pixmap, PixmapMut, RenderContext, Resources};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sampling {
    Blocks,
    Smooth,
}

pub struct Surface {
    context: RenderContext,
}

impl Surface {
    /// `corner` is the top left, in pixels from the origin; `density` is pixels to a point.
    pub fn new([width, height]: [u16; 2], corner: Point, density: f64) -> Self {
        let mut context = RenderContext::new(width, height);
        context.set_transform(Affine::translate(-corner.to_vec2()) * Affine::scale(density));
        Self { context }
    }

    pub fn density(&self) -> f64 {
        self.context.transform().determinant().abs().sqrt()
    }

    /// What is on the surface, in points.
    pub fn bounds(&self) -> Rect {
        let pixels = Rect::new(0.0, 0.0, self.context.width().into(), self.context.height().into());
        self.context.transform().inverse().transform_rect_bbox(pixels)
    }

    fn set_colour(&mut self, colour: Color32) {
        let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
        self.context.set_paint(AlphaColor::from_rgba8(red, green, blue, alpha));
    }

    pub fn fill(&mut self, path: &BezPath, colour: Color32) {
        if !path.elements().is_empty() && colour.a() > 0 {
            self.set_colour(colour);
            self.context.fill_path(path);
        }
    }

    pub fn rect(&mut self, rect: Rect, colour: Color32) {
        self.set_colour(colour);
        self.context.fill_rect(&rect);
    }

    pub fn disc(&mut self, centre: impl Into<Point>, radius: f64, colour: Color32) {
        self.fill(&Circle::new(centre, radius).to_path(radius / 5000.0), colour);
    }

    /// A line with round ends.
    pub fn stroke(&mut self, path: &BezPath, width: f64, colour: Color32) {
        self.stroke_as(path, Stroke::new(width), colour);
    }

    /// A line with flat ends, for a path whose pieces meet end to end.
    pub fn trace(&mut self, path: &BezPath, width: f64, colour: Color32) {
        self.stroke_as(path, Stroke::new(width).with_caps(Cap::Butt), colour);
    }

    pub fn stroke_as(&mut self, path: &BezPath, stroke: Stroke, colour: Color32) {
        if !path.elements().is_empty() && colour.a() > 0 {
            self.set_colour(colour);
            self.context.set_stroke(stroke);
            self.context.stroke_path(path);
        }
    }

    /// `placed` takes the image's pixels to points.
    pub fn image(&mut self, image: &ColorImage, placed: Affine, sampling: Sampling) {
        let whole = *self.context.transform() * placed;
        self.pixmap(&pixmap(image), whole, sampling);
    }

    /// Copies pixel for pixel, with the pixmap's `origin` on the pixel corner nearest to `at`.
    pub(super) fn blit(&mut self, pixmap: &Arc<Pixmap>, origin: Point, at: Point) {
        let corner = (*self.context.transform() * at).round() - origin;
        self.pixmap(pixmap, Affine::translate(corner), Sampling::Blocks);
    }

    fn pixmap(&mut self, pixmap: &Arc<Pixmap>, to_pixels: Affine, sampling: Sampling) {
        let quality = if sampling == Sampling::Blocks { ImageQuality::Low } else { ImageQuality::Medium };
        let before = *self.context.transform();
        self.context.set_transform(to_pixels);
        self.context.set_paint(Image {
            image: ImageSource::Pixmap(pixmap.clone()),
            sampler: ImageSampler { quality, ..ImageSampler::default() },
        });
        self.context.fill_rect(&Rect::new(0.0, 0.0, pixmap.width().into(), pixmap.height().into()));
        self.context.set_transform(before);
    }

    /// Draws in other coordinates.
    pub fn within(&mut self, transform: Affine, draw: impl FnOnce(&mut Self)) {
        let before = *self.context.transform();
        self.context.set_transform(before * transform);
        draw(self);
        self.context.set_transform(before);
    }

    pub fn push_clip(&mut self, path: &BezPath) {
        self.context.push_clip_path(path);
    }

    pub fn pop_clip(&mut self) {
        self.context.pop_clip();
    }

    pub fn finish(mut self) -> ColorImage {
        let (width, height) = (self.context.width(), self.context.height());
        let mut image = ColorImage::filled([width.into(), height.into()], Color32::TRANSPARENT);
        self.context.flush();
        if let Some(target) = PixmapMut::new(width, height, image.as_raw_mut()) {
            self.context.render(target, &mut Resources::new());
        }
        image
    }
}

pub(super) fn pixmap(image: &ColorImage) -> Arc<Pixmap> {
    let mut pixmap = Pixmap::new(image.width() as u16, image.height() as u16);
    pixmap.data_as_u8_slice_mut().copy_from_slice(image.as_raw());
    Arc::new(pixmap)
}
