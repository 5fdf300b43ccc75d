//! What appears in every cell as the view comes closer: grid lines, symbols and values.

use epaint::emath::Align2;
use epaint::{Color32, Stroke, Vec2, vec2};

use super::{LEAST_ZOOM_FOR_GRID, LEAST_ZOOM_FOR_PATTERNS, Scene};
use crate::document::{Colour, Drawing, EMPTY, Glyph, Scale, Spot, Symbol};
use crate::grid::{Cell, CellRect, MapPoint};
use crate::render::edges::stroked;
use crate::render::glyph::{glyph, hatch, lettering};
use crate::render::palette::{INK, ink_on};
use crate::render::picture::Coat;
use crate::render::{Baked, Picture, Projection};

impl Scene<'_, '_> {
    pub(super) fn grid(&mut self) {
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

    pub(super) fn symbols(&mut self, coat: &Coat, above: &[Coat]) {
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
    pub(super) fn values(&mut self, picture: &Picture, baked: Baked, lit: &[CellRect]) {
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
}
