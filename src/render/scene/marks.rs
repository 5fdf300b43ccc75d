//! Marks, pins and names, which stand at single places.

use epaint::emath::Align2;
use epaint::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{Pin, Scene};
use crate::document::{EMPTY, Mark};
use crate::grid::{Cell, CellRect, Side};
use crate::render::edges::stroked;
use crate::render::glyph::{glyph, lettering, plate};
use crate::render::palette::{INK, ink_on};
use crate::render::picture::Coat;
use crate::render::{Baked, Picture};

const PIN: Color32 = Color32::from_rgb(0xFF, 0x4D, 0x4D);

impl Scene<'_, '_> {
    pub(super) fn mark(&mut self, coat: &Coat, mark: &Mark) {
        let (lens, cells) = (self.lens, self.cells);
        let shown = |cell: Cell| {
            cells.contains(cell) && coat.palette.selects(coat.data.values.get(cell).unwrap_or(EMPTY))
        };
        match mark {
            Mark::Point { cell, glyph: shape, colour, name } if shown(*cell) => {
                let (centre, radius) = (lens.screen_from_map(cell.centre()), (lens.zoom() * 0.38).max(5.0));
                self.shapes.push(glyph(shape, centre, radius, coat.line_colour(*colour), self.fonts));
                self.name(name, centre + vec2(0.0, radius + 2.0), Align2::CENTER_TOP);
            }
            Mark::Edge { cell, side, colour } if cells.contains(*cell) => {
                let [nw, ne, se, sw] = CellRect::from(*cell).corners();
                let segment = match side {
                    Side::North => [nw, ne],
                    Side::East => [ne, se],
                    Side::South => [sw, se],
                    Side::West => [nw, sw],
                };
                let stroke = Stroke::new((lens.zoom() * 0.17).clamp(1.5, 9.0), coat.line_colour(*colour));
                self.shapes.extend(stroked(&[segment], lens, stroke));
            }
            Mark::Path { points, colour } => {
                let points = points.iter().map(|&point| lens.screen_from_map(point)).collect();
                self.shapes.push(Shape::line(points, Stroke::new(2.0, coat.line_colour(*colour))));
            }
            Mark::Circle { centre, radius, colour } => {
                let stroke = Stroke::new(1.5, coat.line_colour(*colour));
                self.shapes.push(Shape::circle_stroke(
                    lens.screen_from_map(*centre),
                    radius * lens.zoom(),
                    stroke,
                ));
            }
            _ => {}
        }
    }

    pub(super) fn pin(&mut self, pin: &Pin) {
        let tip = self.lens.screen_from_map(pin.cell.centre());
        let head = tip - vec2(0.0, 14.0);
        let point = vec![head + vec2(-5.5, 3.0), head + vec2(5.5, 3.0), tip];
        self.shapes.extend([
            Shape::circle_filled(head, 7.5, INK),
            Shape::convex_polygon(point, PIN, Stroke::new(1.0, INK)),
            Shape::circle_filled(head, 6.3, PIN),
            Shape::circle_filled(head, 2.4, Color32::WHITE),
        ]);
        self.name(&pin.name, head - vec2(0.0, 9.0), Align2::CENTER_BOTTOM);
    }

    fn name(&mut self, name: &str, at: Pos2, anchor: Align2) {
        if !name.is_empty() && self.lens.viewport.contains(at) {
            let size = (self.lens.zoom() * 0.45).clamp(11.0, 15.0).round();
            let (rect, mut shape) = plate(name, at, anchor, size, self.fonts);
            let view = self.lens.viewport;
            let inwards = (view.min - rect.min).max(Vec2::ZERO) + (view.max - rect.max).min(Vec2::ZERO);
            shape.translate(inwards);
            self.names.push((rect.translate(inwards), shape));
        }
    }

    /// Each region that has room for its name gets it.
    pub(super) fn region_names(&mut self, picture: &Picture, baked: Baked) {
        const SIZE: f32 = 12.0;
        for (_, region) in picture.regions.iter().flat_map(|regions| regions.iter()) {
            let room = vec2(region.bounds.width as f32, region.bounds.height as f32) * self.lens.zoom();
            if self.cells.contains(region.anchor)
                && room.x > region.name.len() as f32 * SIZE * 0.65
                && room.y > 3.0 * SIZE
            {
                let ink = ink_on(picture.paint(region.anchor.into(), baked)[0]);
                let at = self.lens.screen_from_map(region.anchor.centre());
                let shape = lettering(&region.name, at, Align2::CENTER_CENTER, SIZE, ink, self.fonts);
                self.names.push((shape.visual_bounding_rect(), shape));
            }
        }
    }

    pub(super) fn finish(mut self) -> Vec<Shape> {
        let mut taken: Vec<Rect> = Vec::new();
        for (rect, shape) in self.names {
            if !taken.iter().any(|other| other.intersects(rect)) {
                taken.push(rect);
                self.shapes.push(shape);
            }
        }
        self.shapes
    }
}
