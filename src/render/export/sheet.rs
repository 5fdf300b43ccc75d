//! An export laid out, and painted a band at a time so that its size does not decide the memory it takes.

use std::io::Write;
use std::sync::Arc;

use epaint::{Color32, ColorImage};
use kurbo::{Point, Rect, Vec2};
use rayon::prelude::*;

use super::caption::Caption;
use super::options::Export;
use super::rulers;
use crate::document::Progress;
use crate::error::{Error, ErrorKind, Result};
use crate::render::art::{Canvas, Pen, Sprite, Surface};
use crate::render::picture::Picture;
use crate::render::scene::Scene;

const TILE: u32 = 384;
/// A band of a very wide picture is lower, so that it stays within this many pixels (16 MB).
const BAND_PIXELS: u32 = 4 << 20;
/// The most that is held whole, as the clipboard needs it (100 MB).
const MOST_PIXELS_HELD: u64 = 25_000_000;
const LARGEST_PNG: usize = 160 << 20;

struct Sheet {
    scene: Scene,
    size: [u32; 2],
    /// The picture's top left corner on the scene's canvas.
    corner: Point,
    backdrop: Color32,
    /// Titles, legends and rulers, each with its place and its bounds on the canvas.
    sprites: Vec<(Sprite, Point, Rect)>,
    density: f64,
}

impl Sheet {
    /// A `preview` has that many pixels across at most, and the same layout.
    fn new(export: &Export, preview: Option<u32>, progress: &Progress) -> Result<(Self, [u32; 2])> {
        // Refused before any slow layer is worked out.
        let measures = export.measures()?;
        let picture = Arc::new(Picture::new(&export.figure, progress)?);
        let (area, width, margin) = (export.area(), f64::from(measures.width), f64::from(measures.margin));
        let mut above = Caption::new(width, export.figure.theme);
        let mut below = Caption::new(width, export.figure.theme);
        if let Some(title) = &export.title {
            above.heading(title, &export.figure);
        }
        if export.legend {
            below.legends(&picture.legends(export.crop), &export.figure.document.notices);
        }
        let [across, down] = measures.map.map(f64::from);
        let origin =
            Point::new(f64::from(area.left()) * measures.scale, f64::from(area.top()) * measures.scale);
        let mut frame = Rect::from_origin_size(origin, (across, down));
        let corner = origin - Vec2::new(((width - across) / 2.0).floor(), above.height + margin);
        let height = above.height + down + 2.0 * margin + below.height;
        let mut sprites = above.placed(corner);
        sprites.extend(below.placed(Point::new(corner.x, frame.y1 + margin)));
        if export.rulers {
            sprites.extend(rulers::numbers(&export.figure, frame, measures.scale));
        }
        // A map that wraps is shown once.
        if let Some(period) = export
            .figure
            .plane()
            .wrap
            .map(|cells| f64::from(cells) * measures.scale)
            .filter(|it| *it < across)
        {
            frame.x0 = 0.0_f64.clamp(frame.x0, frame.x1 - period);
            frame.x1 = frame.x0 + period;
        }
        let density = preview.map_or(1.0, |most| (f64::from(most) / width.max(height)).min(1.0));
        let sheet = Self {
            scene: Scene::new(picture, measures.scale, density).framed(frame),
            size: [width, height].map(|side| (side * density).round().max(1.0) as u32),
            corner,
            backdrop: export.figure.theme.backdrop(),
            sprites: sprites
                .into_iter()
                .map(|(sprite, at)| (sprite.clone(), at, sprite.bounds() + at.to_vec2()))
                .collect(),
            density,
        };
        Ok((sheet, [measures.width, height as u32]))
    }

    fn tile(&self, left: u32, top: u32, size: [u32; 2]) -> ColorImage {
        let corner = (self.corner.to_vec2() * self.density + Vec2::new(left.into(), top.into())).to_point();
        let surface = Surface::new(size.map(|side| side as u16), corner, self.density);
        let mut canvas = Canvas { surface, stamps: &self.scene.stamps };
        let bounds = canvas.surface.bounds();
        canvas.surface.rect(bounds.inflate(1.0, 1.0), self.backdrop);
        self.scene.paint(&mut canvas);
        for (sprite, at, _) in self.sprites.iter().filter(|(_, _, reach)| reach.overlaps(bounds)) {
            canvas.stamp(sprite, *at);
        }
        canvas.surface.finish()
    }

    /// Hands over each row of pixels, from the top.
    fn rows(&self, progress: &Progress, mut take: impl FnMut(&[Color32]) -> Result<()>) -> Result<()> {
        let [width, height] = self.size;
        let (band, mut row) = ((BAND_PIXELS / width).clamp(1, TILE), Vec::new());
        progress.stage("Drawing", height.into())?;
        for top in (0..height).step_by(band as usize) {
            let (rows, lefts) =
                (band.min(height - top), (0..width).step_by(TILE as usize).collect::<Vec<_>>());
            let tiles: Vec<_> = lefts
                .into_par_iter()
                .map(|left| self.tile(left, top, [TILE.min(width - left), rows]))
                .collect();
            for y in 0..rows as usize {
                row.clear();
                tiles.iter().for_each(|tile| {
                    row.extend_from_slice(&tile.pixels()[y * tile.width()..][..tile.width()])
                });
                take(&row)?;
            }
            progress.advance(rows.into())?;
        }
        Ok(())
    }

    fn image(&self, progress: &Progress) -> Result<ColorImage> {
        let mut pixels = Vec::with_capacity(self.size[0] as usize * self.size[1] as usize);
        self.rows(progress, |row| {
            pixels.extend_from_slice(row);
            Ok(())
        })?;
        Ok(ColorImage::new(self.size.map(|side| side as usize), pixels))
    }
}

impl Export {
    pub fn image(&self, progress: &Progress) -> Result<ColorImage> {
        let (sheet, [width, height]) = Sheet::new(self, None, progress)?;
        if u64::from(width) * u64::from(height) > MOST_PIXELS_HELD {
            let cause = format!("a picture of {width} x {height} pixels is too large for the clipboard");
            return Err(Error::too_large(cause).hint("Save it as a file, or choose a smaller size."));
        }
        sheet.image(progress)
    }

    /// The picture shrunk to at most `side` pixels each way, and its full size.
    pub fn preview(&self, side: u32, progress: &Progress) -> Result<(ColorImage, [u32; 2])> {
        let (sheet, size) = Sheet::new(self, Some(side), progress)?;
        Ok((sheet.image(progress)?, size))
    }

    pub fn png(&self, progress: &Progress) -> Result<Vec<u8>> {
        let (sheet, [width, height]) = Sheet::new(self, None, progress)?;
        let (mut file, mut bytes) = (Limited(Vec::new()), Vec::new());
        let mut writer =
            encoder(&mut file, width, height, png::ColorType::Rgb).write_header().map_err(failed)?;
        let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failed)?;
        sheet.rows(progress, |row| {
            bytes.clear();
            bytes.extend(row.iter().flat_map(|pixel| [pixel.r(), pixel.g(), pixel.b()]));
            stream.write_all(&bytes).map_err(|error| match error.kind() {
                std::io::ErrorKind::FileTooLarge => {
                    Error::too_large("the picture's file would be larger than 160 MB")
                        .hint("Choose a smaller size.")
                }
                _ => failed(error),
            })
        })?;
        stream.finish().map_err(failed)?;
        writer.finish().map_err(failed)?;
        Ok(file.0)
    }
}

/// A file in memory that refuses to grow past [`LARGEST_PNG`].
struct Limited(Vec<u8>);

impl Write for Limited {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() > LARGEST_PNG {
            Err(std::io::ErrorKind::FileTooLarge.into())
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

fn encoder<W: Write>(file: W, width: u32, height: u32, colour: png::ColorType) -> png::Encoder<'static, W> {
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(colour);
    encoder.set_deflate_compression(png::DeflateCompression::Level(4));
    encoder.set_filter(png::Filter::Up);
    encoder
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Internal, format!("the PNG could not be made: {error}"))
}

/// A small image that may be see-through, such as the program's icon.
#[cfg(feature = "internals")]
pub fn encode_png(image: &ColorImage) -> Result<Vec<u8>> {
    let bytes: Vec<u8> = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    let mut file = Vec::new();
    let encoder = encoder(&mut file, image.width() as u32, image.height() as u32, png::ColorType::Rgba);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&bytes)).map_err(failed)?;
    Ok(file)
}
