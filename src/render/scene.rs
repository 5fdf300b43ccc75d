//! Everything that is drawn over a picture's raster, as shapes on the screen.

use epaint::emath::Align2;
use epaint::text::FontsView;
use epaint::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::edges::{edges, stroked};
use super::glyph::{glyph, hatch, lettering, plate};
use super::palette::{INK, ink_on};
use super::picture::Coat;
use super::{Baked, Lens, Picture, Projection};
use crate::document::{Colour, Drawing, EMPTY, Glyph, Mark, Scale, Spot, Symbol};
use crate::grid::{Cell, CellRect, MapPoint, Side};

const LEAST_ZOOM_FOR_PATTERNS: f32 = 10.0;
const LEAST_ZOOM_FOR_GRID: f32 = 12.0;
const LEAST_ZOOM_FOR_VALUES: f32 = 18.0;
const PIN: Color32 = Color32::from_rgb(0xFF, 0x4D, 0x4D);

/// A place that the user has named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pin {
    pub cell: Cell,
    pub name: String,
}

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

impl Scene<'_, '_> {
    fn grid(&mut self) {
        let fade = ((self.lens.zoom() - LEAST_ZOOM_FOR_GRID) / 12.0).clamp(0.3, 1.0);
        let stroke = Stroke::new(1.0, INK.gamma_multiply(0.22 * fade));
        let [near, _, far, _] = self.cells.corners();
        let columns = (self.cells.left..=self.cells.right())
            .map(|x| [near.y, far.y].map(|y| MapPoint::new(x as f32, y)));
        let rows = (self.cells.top..=self.cells.bottom())
            .map(|y| [near.x, far.x].map(|x| MapPoint::new(x, y as f32)));
        self.shapes.extend(stroked(&columns.chain(rows).collect::<Vec<_>>(), self.lens, stroke));
    }

    /// Calls `draw` for each cell in view whose value the coat paints, with how much of it shows through
    /// the coats `above`: shapes are drawn over the whole raster, so they have to fade by themselves.
    fn each_painted(&mut self, coat: &Coat, above: &[Coat], mut draw: impl FnMut(&mut Self, Cell, i64, f32)) {
        let (cells, in_view) = (self.cells, self.lens.viewport.expand(self.lens.zoom()));
        let mut row = vec![EMPTY; cells.width as usize];
        for y in (cells.top..cells.bottom()).filter(|_| cells.width > 0) {
            coat.data.values.fill_row(Cell::new(cells.left, y), &mut row);
            for (x, &value) in (cells.left..).zip(&row) {
                let cell = Cell::new(x, y);
                let painted = coat.palette.selects(value) && coat.palette.colour(value).alpha > 0;
                if painted && in_view.contains(self.lens.screen_from_map(cell.centre())) {
                    draw(self, cell, value, above.iter().map(|coat| 1.0 - coat.cover(cell)).product());
                }
            }
        }
    }

    fn symbols(&mut self, coat: &Coat, above: &[Coat]) {
        let Scale::Categories(categories) = &coat.data.scale else { return };
        let patterns = self.lens.zoom() >= LEAST_ZOOM_FOR_PATTERNS;
        if !categories
            .iter()
            .any(|category| category.symbol.is_some() || (patterns && category.pattern.is_some()))
        {
            return;
        }
        self.each_painted(coat, above, |scene, cell, value, through| {
            let Some(category) = coat.data.scale.category(value) else { return };
            let colour = |colour| coat.palette.apply(colour, value).gamma_multiply(through);
            if let Some(pattern) = category.pattern.as_ref().filter(|_| patterns) {
                let shade = coat.palette.colour(value).mix(Colour::BLACK, 0.5).with_alpha(120);
                scene.symbol(&pattern.clone().into(), cell, colour(shade));
            }
            if let Some(symbol) = &category.symbol {
                scene.symbol(symbol, cell, colour(category.colour));
            }
        });
    }

    fn symbol(&mut self, symbol: &Symbol, cell: Cell, colour: Color32) {
        if symbol.glyph == Glyph::Hatch {
            return self.shapes.push(hatch(self.lens.corners(cell.into()), colour));
        }
        let (towards, share) = match symbol.spot {
            Spot::Centre => (Vec2::ZERO, 0.36),
            Spot::TopLeft => (vec2(-1.0, -1.0), 0.2),
            Spot::TopRight => (vec2(1.0, -1.0), 0.2),
            Spot::BottomLeft => (vec2(-1.0, 1.0), 0.2),
            Spot::BottomRight => (vec2(1.0, 1.0), 0.2),
        };
        let (middle, offset) = (cell.centre(), towards * 0.28);
        let centre = self.lens.screen_from_map(MapPoint::new(middle.x + offset.x, middle.y + offset.y));
        self.shapes.push(glyph(
            &symbol.glyph,
            centre,
            (self.lens.zoom() * share).max(2.2),
            colour,
            self.fonts,
        ));
    }

    /// Writes the values of the topmost heat map into their cells.
    fn values(&mut self, picture: &Picture, baked: Baked, lit: &[CellRect]) {
        let is_heat = |coat: &Coat| coat.palette.heat.is_some() && matches!(coat.data.drawing, Drawing::Fill);
        let Some(index) = picture.coats.iter().rposition(is_heat) else { return };
        let (coat, above) = (&picture.coats[index], &picture.coats[index + 1..]);
        if coat.data.values.per_region().is_some() {
            return;
        }
        let (cells, zoom) = (self.cells, self.lens.zoom());
        let room = zoom * if self.lens.camera.projection == Projection::Turned { 0.95 } else { 0.84 };
        let ground = picture.paint(cells, baked);
        self.each_painted(coat, above, |scene, cell, value, through| {
            let text = value.to_string();
            let size = (zoom * 0.46).clamp(10.0, 20.0).min(room / (0.56 * text.len() as f32)).round();
            if size >= 9.0 && !lit.iter().any(|cells| cells.contains(cell)) {
                let ink = ink_on(ground[((cell.y - cells.top) * cells.width + cell.x - cells.left) as usize]);
                let centre = scene.lens.screen_from_map(cell.centre());
                scene.shapes.push(lettering(
                    &text,
                    centre,
                    Align2::CENTER_CENTER,
                    size,
                    ink.gamma_multiply(through),
                    scene.fonts,
                ));
            }
        });
    }

    fn mark(&mut self, coat: &Coat, mark: &Mark) {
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
            Mark::Point { .. } | Mark::Edge { .. } => {}
        }
    }

    fn pin(&mut self, pin: &Pin) {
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
            self.names.push(plate(name, at, anchor, size, self.fonts));
        }
    }

    fn finish(mut self) -> Vec<Shape> {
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
