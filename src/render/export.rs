//! A picture as an image file, drawn from the same raster and shapes as the window.

use epaint::{Color32, ColorImage, Pos2, Rect, Vec2, pos2, vec2};
use image::ImageEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use rayon::prelude::*;

use super::caption::Caption;
use super::raster::average;
use super::{BACKDROP, Baked, Camera, Decor, Lens, Projection, Raster, canvas, scene, thousands};
use crate::document::Document;
use crate::error::{Error, ErrorKind, Result};
use crate::grid::Geometry;

/// The most pixels of map in one export: about 11,500 square.
const MAX_PIXELS: u64 = 1 << 27;
/// A legend needs this much room, however small the map.
const LEAST_CAPTION_WIDTH: f32 = 420.0;

/// What to export.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub projection: Projection,
    /// The part of the plane; all of the map if absent.
    pub crop: Option<Rect>,
    /// Pixels along a cell's side.
    pub scale: f32,
    /// Whether to add the title, the legend and any notices.
    pub captions: bool,
    pub decor: Decor,
}

impl Export {
    /// The whole map, about as wide as a screen unless that would lose cells.
    pub fn whole(geometry: &Geometry, projection: Projection) -> Self {
        let scale = (1920.0 / projection.extent(geometry).size().max_elem()).floor().clamp(1.0, 32.0);
        Self { projection, crop: None, scale, captions: true, decor: Decor::default() }
    }

    fn area(&self, geometry: &Geometry) -> Rect {
        self.crop.unwrap_or_else(|| self.projection.extent(geometry))
    }

    /// The size in pixels of the map without captions, or the reason that it cannot be drawn.
    pub fn map_size(&self, geometry: &Geometry) -> Result<Vec2> {
        let size = (self.area(geometry).size() * self.scale).round();
        if !(self.scale > 0.0 && size.x >= 1.0 && size.y >= 1.0) {
            return Err(Error::usage("the picture would be empty").hint("Choose a larger scale or area."));
        }
        // A sliver is judged by the width that its captions would take.
        if f64::from(size.x.max(LEAST_CAPTION_WIDTH)) * f64::from(size.y.max(2000.0)) > MAX_PIXELS as f64 {
            let most = (MAX_PIXELS as f32 / self.area(geometry).area()).sqrt().floor();
            let cause = format!(
                "the picture would be {} x {} pixels, and the limit is {} in all",
                size.x,
                size.y,
                thousands(MAX_PIXELS)
            );
            return Err(
                Error::too_large(cause).hint(format!("Choose a scale of {most} or less, or a smaller area."))
            );
        }
        Ok(size)
    }

    pub fn draw(&self, document: &Document, raster: &Raster) -> Result<ColorImage> {
        let picture = &raster.picture;
        let size = self.map_size(&picture.geometry)?;
        let mut fonts = canvas::fonts();
        let text = &mut fonts.with_pixels_per_point(1.0);

        let width = if self.captions { size.x.max(LEAST_CAPTION_WIDTH) } else { size.x };
        let (mut captions, mut above, mut below) = (Vec::new(), 0.0, 0.0);
        if self.captions {
            let title = Caption::title(document, width, text);
            let mut legend = Caption::legend(&picture.legends, &document.notices, width, text);
            legend.shapes.iter_mut().for_each(|shape| shape.translate(vec2(0.0, title.height + size.y)));
            (above, below) = (title.height, legend.height);
            captions = title.shapes.into_iter().chain(legend.shapes).collect();
        }
        let centre = self.projection.map_from_plane(self.area(&picture.geometry).center());
        let lens = Lens {
            camera: Camera { centre, zoom: self.scale, projection: self.projection },
            viewport: Rect::from_min_size(pos2(((width - size.x) / 2.0).floor(), above), size),
        };
        let shapes = scene(picture, &lens, &self.decor, &[], text);

        let mut image = ColorImage::filled([width as usize, (above + size.y + below) as usize], BACKDROP);
        project(raster, &lens, &mut image);
        canvas::draw(&mut image, shapes, lens.viewport, &fonts);
        canvas::draw(&mut image, captions, Rect::EVERYTHING, &fonts);
        Ok(image)
    }
}

/// Fills the lens's viewport with the raster.
fn project(raster: &Raster, lens: &Lens, image: &mut ColorImage) {
    let size = raster.picture.geometry.size;
    let (level, level_size) = raster.level_for(lens.zoom());
    let part = if level == 0 { lens.visible(size) } else { level_size.rect() };
    let source = raster.piece(level, part, Baked::at(lens.zoom(), size));
    let sample = |point: Pos2| -> Color32 {
        let Some(cell) = lens.cell_at(point, size) else { return BACKDROP };
        let (x, y) = ((cell.x >> level).wrapping_sub(part.left), (cell.y >> level).wrapping_sub(part.top));
        if x < part.width && y < part.height { source[(x as usize, y as usize)] } else { BACKDROP }
    };
    // Where cells do not fall on whole pixels, four samples each smooth their edges.
    let aligned = lens.camera.projection == Projection::Storage && lens.zoom().fract() == 0.0;
    let quarters = [vec2(-0.3, -0.15), vec2(0.15, -0.3), vec2(0.3, 0.15), vec2(-0.15, 0.3)];
    let (width, view) = (image.width(), lens.viewport);
    let rows = image
        .pixels_mut()
        .par_chunks_mut(width)
        .enumerate()
        .skip(view.top() as usize)
        .take(view.height() as usize);
    rows.for_each(|(y, row)| {
        for (x, pixel) in row.iter_mut().enumerate().skip(view.left() as usize).take(view.width() as usize) {
            let point = pos2(x as f32 + 0.5, y as f32 + 0.5);
            *pixel = if aligned { sample(point) } else { average(quarters.map(|by| sample(point + by))) };
        }
    });
}

pub fn encode_png(image: &ColorImage) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Up);
    let written = encoder.write_image(
        image.as_raw(),
        image.width() as u32,
        image.height() as u32,
        image::ExtendedColorType::Rgba8,
    );
    written
        .map_err(|error| Error::new(ErrorKind::Internal, format!("the PNG could not be made: {error}")))?;
    Ok(png)
}
