//! What to export, and how large.

use epaint::{Rect, Vec2, vec2};

use crate::document::words::thousands;
use crate::error::{Error, Result};
use crate::grid::CellRect;
use crate::render::camera::Lens;
use crate::render::figure::Figure;

/// The most pixels of map in one export: about 11,500 square.
const MOST_PIXELS: f64 = (1 << 27) as f64;
const LONGEST_SIDE: f64 = 65_000.0;
const LARGEST_SCALE: f64 = 20_000.0;
/// A legend needs this much room, however small the map.
const LEAST_CAPTION_WIDTH: u32 = 420;
/// The room beside and above the map that rulers take.
pub(super) const RULER: u32 = 34;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExportSize {
    /// Pixels along a cell's side.
    Scale(f32),
    /// Pixels across the whole picture.
    Width(u32),
}

#[derive(Clone, PartialEq)]
pub struct Export {
    pub figure: Figure,
    /// The part of the plane; all of the map if absent.
    pub crop: Option<Rect>,
    pub size: ExportSize,
    /// With none, nothing stands above the map.
    pub title: Option<String>,
    /// Whether to add the legend and any notices.
    pub legend: bool,
    /// Whether to write coordinates along the edges.
    pub rulers: bool,
}

/// The sizes that follow from an export's choices, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Measures {
    pub scale: f64,
    pub map: [u32; 2],
    pub width: u32,
    /// The room for rulers on each side of the map.
    pub(super) margin: u32,
}

impl Export {
    /// What a forum shows without shrinking it much.
    pub const FORUM_WIDTH: u32 = 1600;

    /// The whole map, about as wide as a screen unless that would lose cells.
    pub fn whole(figure: Figure) -> Self {
        let longest = figure.plane().extent(&figure.document.geometry).size().max_elem();
        let size = ExportSize::Scale((1920.0 / longest).floor().clamp(1.0, 32.0));
        let title = Some(figure.document.title.clone());
        Self { figure, crop: None, size, title, legend: true, rulers: false }
    }

    /// Ready to post: the subject, with some land round it.
    pub fn of_subject(figure: Figure, subject: Option<CellRect>) -> Self {
        let (plane, geometry) = (figure.plane(), &figure.document.geometry);
        let crop = subject.map(|cells| {
            let area = plane.bounds(cells);
            // Round the little that is explored early in a game there is only fog.
            let least = if figure.document.explored.is_some() { vec2(14.0, 8.0) } else { vec2(26.0, 15.0) };
            let size = (area.size() * 1.06 + Vec2::splat(3.0)).max(least);
            let area = Rect::from_center_size(area.center(), size.max(vec2(size.y * 1.45, size.x / 2.6)));
            plane.confine(Rect::from_min_max(area.min.floor(), area.max.ceil()), geometry)
        });
        let crop = crop.filter(|crop| *crop != plane.extent(geometry));
        Self { crop, size: ExportSize::Width(Self::FORUM_WIDTH), ..Self::whole(figure) }
    }

    /// What the lens shows, cut to the map and to whole cells, at its size on the screen.
    pub fn of_screen(figure: Figure, lens: Option<Lens>) -> Self {
        let Some(lens) = lens else { return Self::whole(figure) };
        let (plane, geometry) = (figure.plane(), &figure.document.geometry);
        let (seen, extent) =
            (Rect::from_min_max(lens.area().min.floor(), lens.area().max.ceil()), plane.extent(geometry));
        let mut crop = seen.intersect(extent);
        if plane.wrap.is_some() {
            let width = seen.width().min(extent.width());
            let left = (seen.center().x - width / 2.0).round().rem_euclid(extent.width());
            crop = Rect::from_x_y_ranges(left..=left + width, crop.y_range());
        }
        let scale =
            if lens.zoom() < 1.0 { (lens.zoom() * 100.0).ceil() / 100.0 } else { lens.zoom().round() };
        let crop = Some(crop).filter(|crop| crop.is_positive() && *crop != extent);
        Self { crop, size: ExportSize::Scale(scale), ..Self::whole(figure) }
    }

    pub fn area(&self) -> Rect {
        self.crop.unwrap_or_else(|| self.figure.plane().extent(&self.figure.document.geometry))
    }

    /// A name for its file, from its title.
    pub fn file_name(&self) -> String {
        let title: String =
            self.title.as_ref().unwrap_or(&self.figure.document.title).chars().take(80).collect();
        let words: Vec<&str> =
            title.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        format!("{}.png", if words.is_empty() { "map".into() } else { words.join("-") })
    }

    /// Its sizes, or the reason that it cannot be drawn.
    pub fn measures(&self) -> Result<Measures> {
        let (across, down) = (f64::from(self.area().width()), f64::from(self.area().height()));
        let margin = if self.rulers { RULER } else { 0 };
        let scale = match self.size {
            ExportSize::Scale(scale) => f64::from(scale),
            ExportSize::Width(width) => f64::from(width.saturating_sub(2 * margin)) / across,
        };
        let map = [across, down].map(|cells| (cells * scale).round());
        if !(scale > 0.0 && map[0] >= 1.0 && map[1] >= 1.0) {
            return Err(Error::usage("the picture would be empty").hint("Choose a larger size or area."));
        }
        let largest =
            (MOST_PIXELS / (across * down)).sqrt().min(LONGEST_SIDE / across.max(down)).min(LARGEST_SCALE);
        if scale > largest {
            return Err(self.too_large(map, largest, margin));
        }
        let map = map.map(|pixels| pixels as u32);
        let has_captions = self.legend || self.title.is_some();
        let width = match self.size {
            ExportSize::Scale(_) if has_captions => (map[0] + 2 * margin).max(LEAST_CAPTION_WIDTH),
            _ => map[0] + 2 * margin,
        };
        Ok(Measures { scale, map, width, margin })
    }

    fn too_large(&self, map: [f64; 2], largest: f64, margin: u32) -> Error {
        let [most, longest, scale] =
            [MOST_PIXELS, LONGEST_SIDE, LARGEST_SCALE].map(|limit| thousands(limit as i64));
        let cause = format!(
            "the picture would be {} x {} pixels, and the limits are {most} in all, {longest} a side and {scale} a {}",
            map[0], map[1], self.figure.document.geometry.noun
        );
        let scale = if largest >= 1.0 { largest.floor() } else { (largest * 0.999e4).floor() / 1e4 };
        let advice = match self.size {
            // At any size that is allowed, its shorter side would be less than a pixel.
            _ if f64::from(self.area().size().min_elem()) * scale < 2.0 => {
                return Error::too_large(cause).hint("Choose an area that is less narrow.");
            }
            ExportSize::Scale(_) => format!("a scale of {scale}"),
            ExportSize::Width(_) => {
                format!(
                    "a width of {}",
                    (largest * f64::from(self.area().width())).floor() + f64::from(2 * margin)
                )
            }
        };
        Error::too_large(cause).hint(format!("Choose {advice} or less, or another area."))
    }
}
