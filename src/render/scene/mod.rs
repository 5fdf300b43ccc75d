//! Everything that is drawn over a picture's raster, as shapes on the screen.

mod cells;
mod marks;

use epaint::text::FontsView;
use epaint::{Rect, Shape, Stroke};

use super::edges::{edges, stroked};
use super::{Baked, Lens, Picture, Pin};
use crate::document::Drawing;
use crate::grid::CellRect;

const LEAST_ZOOM_FOR_REGION_NAMES: f32 = 3.0;
const LEAST_ZOOM_FOR_PATTERNS: f32 = 10.0;
const LEAST_ZOOM_FOR_GRID: f32 = 12.0;
const LEAST_ZOOM_FOR_VALUES: f32 = 18.0;

/// What is drawn besides the layers.
#[derive(Clone, Debug, PartialEq)]
pub struct Decor {
    pub grid: bool,
    pub values: bool,
    pub pins: Vec<Pin>,
}

impl Default for Decor {
    fn default() -> Self {
        Self { grid: true, values: true, pins: Vec::new() }
    }
}

/// The shapes, from the bottom up. The `lit` cells get no values, as they are about to show amounts.
pub fn scene(
    picture: &Picture,
    lens: &Lens,
    decor: &Decor,
    lit: &[CellRect],
    fonts: &mut FontsView<'_>,
) -> Vec<Shape> {
    let size = picture.geometry.size;
    let baked = Baked::at(lens.zoom(), size);
    let mut scene = Scene { lens, cells: lens.visible(size), fonts, shapes: Vec::new(), names: Vec::new() };
    if decor.grid && lens.zoom() >= LEAST_ZOOM_FOR_GRID {
        scene.grid();
    }
    for (index, coat) in picture.coats.iter().enumerate() {
        match coat.data.drawing {
            Drawing::Fill if !baked.symbols => scene.symbols(coat, &picture.coats[index + 1..]),
            Drawing::Outline(colour) if !baked.outlines => {
                let segments = edges(scene.cells, size, |first, row| coat.data.values.fill_row(first, row));
                let stroke = Stroke::new((lens.zoom() / 7.0).clamp(1.0, 2.5), coat.line_colour(colour));
                scene.shapes.extend(stroked(&segments, lens, stroke));
            }
            _ => {}
        }
    }
    if decor.values && lens.zoom() >= LEAST_ZOOM_FOR_VALUES {
        scene.values(picture, baked, lit);
    }
    for coat in &picture.coats {
        coat.data.marks.iter().for_each(|mark| scene.mark(coat, mark));
    }
    let names_of_marks = std::mem::take(&mut scene.names);
    decor.pins.iter().for_each(|pin| scene.pin(pin));
    scene.names.extend(names_of_marks);
    if decor.values && lens.zoom() >= LEAST_ZOOM_FOR_REGION_NAMES {
        scene.region_names(picture, baked);
    }
    scene.finish()
}

struct Scene<'a, 'fonts> {
    lens: &'a Lens,
    cells: CellRect,
    fonts: &'a mut FontsView<'fonts>,
    shapes: Vec<Shape>,
    /// Drawn last, the earlier ones taking precedence.
    names: Vec<(Rect, Shape)>,
}
