//! Draws one map and takes the pointer's input on it.

use egui::{Color32, CursorIcon, Painter, Response, Sense, Ui, WidgetInfo, accesskit::Role};

use crate::app::state::{Ruler, Tab};
use crate::app::theme::PINNED;
use crate::grid::{Cell, CellRect};
use crate::render::{BACKDROP, Decor, Lens, highlight, scene};

pub struct Canvas {
    pub response: Response,
    pub painter: Painter,
    pub lens: Lens,
    /// The cell under the pointer.
    pub cell: Option<Cell>,
}

/// Takes the rest of `ui` for the tab's map, and moves its camera. `keys` lets it take the arrow keys.
pub fn canvas_ui(ui: &mut Ui, tab: &mut Tab, keys: bool) -> Canvas {
    // Not focusable, or the arrow keys would move the focus and not the map.
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, format!("Map of {}", tab.name())));
    let lens = tab.navigator.steer(&response, &tab.document.geometry, keys);
    tab.lens = Some(lens);

    if response.dragged() {
        ui.set_cursor_icon(CursorIcon::Grabbing);
    }
    let pointer = response.hover_pos().filter(|_| !response.dragged());
    let cell = pointer.and_then(|pointer| lens.cell_at(pointer, tab.document.geometry.size));
    Canvas { response, painter, lens, cell }
}

impl Canvas {
    /// A click pins the cell, or unpins it; with Ctrl or Shift it selects the cell's region.
    pub fn click(&self, tab: &mut Tab) {
        if !self.response.clicked() {
            return;
        }
        if let (Some(ruler), Some(cell)) = (&mut tab.ruler, self.cell) {
            return ruler.click(cell);
        }
        let selecting = self.response.ctx.input(|input| input.modifiers.command || input.modifiers.shift);
        let region = self.cell.and_then(|cell| Some(tab.document.regions.as_ref()?.at(cell)?.0));
        match (self.cell, region) {
            (_, Some(region)) if selecting => tab.selection.toggle(&tab.document, region),
            (Some(cell), _) if tab.pinned.as_ref().is_none_or(|pinned| pinned.cell != cell) => tab.pin(cell),
            _ => tab.pinned = None,
        }
    }

    /// Draws the map, with the `hovered` cell and what contributes to it lit up.
    pub fn draw(&self, tab: &mut Tab, decor: &Decor, hovered: Option<Cell>) {
        let Self { painter, lens, .. } = self;
        hovered.into_iter().for_each(|cell| tab.hover(cell));
        tab.pointer_on_map = hovered.is_some();
        painter.rect_filled(lens.viewport, 0.0, BACKDROP);
        let Some(raster) = tab.raster.value.clone() else { return };
        tab.tiles.paint(painter, &raster, lens);

        let asked_about = tab.hovered.as_ref().filter(|_| tab.pointer_on_map).or(tab.pinned.as_ref());
        let asked_about = asked_about.filter(|_| tab.ruler.is_none());
        let rows = || asked_about.into_iter().flat_map(|inspection| inspection.lit_rows(tab, lens.zoom()));
        let lit: Vec<CellRect> =
            rows().filter(|row| row.amount.is_some()).filter_map(|row| row.cells).collect();
        painter.extend(painter.fonts_mut(|fonts| scene(&raster.picture, lens, decor, &lit, fonts)));
        painter.extend(painter.fonts_mut(|fonts| highlight::contributions(rows(), lens, fonts)));
        if let Some((from, to)) = tab.ruler.and_then(|ruler| ruler.ends(hovered)) {
            let geometry = &tab.document.geometry;
            let (offset, text) = (geometry.offset(from, to), Ruler::distance_text(geometry, from, to));
            painter.extend(painter.fonts_mut(|fonts| highlight::ruler(from, to, offset, &text, lens, fonts)));
        }
        self.outlines(tab);
        if tab.document.geometry.turned.is_some() {
            painter.extend(painter.fonts_mut(|fonts| highlight::compass(lens, fonts)));
        }
    }

    /// Round the selection, the hovered and the pinned cell, and the inspector's row under the pointer.
    fn outlines(&self, tab: &mut Tab) {
        let Self { painter, lens, .. } = self;
        let hovered = tab.hovered.as_ref().filter(|_| tab.pointer_on_map);
        for outline in tab.selection.outlines() {
            painter.extend(highlight::outlined(outline, lens, Color32::CYAN));
        }
        for (inspection, colour) in [(hovered, Color32::WHITE), (tab.pinned.as_ref(), PINNED)] {
            if let Some(inspection) = inspection {
                painter.extend(highlight::outlined(&inspection.outline, lens, colour));
                if tab.document.regions.is_some() && lens.zoom() >= 6.0 {
                    painter.extend(highlight::outlined(
                        &highlight::rect_outline(inspection.cell.into()),
                        lens,
                        colour,
                    ));
                }
            }
        }
        if let Some(cells) = tab.pointed_at.take() {
            painter.extend(highlight::outlined(&highlight::rect_outline(cells), lens, Color32::CYAN));
        }
    }
}
