//! Draws one map and takes the pointer's input on it.

use egui::{Color32, CursorIcon, Painter, Response, Sense, Ui, WidgetInfo, accesskit::Role};

use crate::app::state::{Ruler, Tab};
use crate::app::theme::PINNED;
use crate::grid::Cell;
use crate::render::{BACKDROP, Decor, Lens, highlight, scene};

pub struct Canvas {
    pub response: Response,
    pub painter: Painter,
    pub lens: Lens,
    /// The cell under the pointer.
    pub cell: Option<Cell>,
}

/// Fills the rest of `ui` with the tab's map. `keys` lets it take the arrow keys.
pub fn canvas_ui(ui: &mut Ui, tab: &mut Tab, decor: &Decor, keys: bool) -> Canvas {
    // Not focusable, or the arrow keys would move the focus and not the map.
    let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, format!("Map of {}", tab.name())));
    let lens = tab.navigator.steer(&response, &tab.document.geometry, keys);
    tab.lens = Some(lens);

    painter.rect_filled(response.rect, 0.0, BACKDROP);
    if let Some(raster) = tab.raster.value.clone() {
        tab.tiles.paint(&painter, &raster, &lens);
        painter.extend(ui.fonts_mut(|fonts| scene(&raster.picture, &lens, decor, fonts)));
    }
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

    /// Outlines the selection, the pinned cell and the `hovered` one, and lights up what contributes to it.
    pub fn highlight(&self, tab: &mut Tab, hovered: Option<Cell>) {
        let Self { painter, lens, .. } = self;
        if let Some(cell) = hovered {
            tab.hover(cell);
        }
        tab.pointer_on_map = hovered.is_some();
        if let Some((from, to)) = tab.ruler.and_then(|ruler| ruler.ends(hovered)) {
            let geometry = &tab.document.geometry;
            let (offset, text) = (geometry.offset(from, to), Ruler::distance_text(geometry, from, to));
            painter.extend(painter.fonts_mut(|fonts| highlight::ruler(from, to, offset, &text, lens, fonts)));
        }
        let hovered = tab.hovered.as_ref().filter(|_| hovered.is_some());
        if let Some(lit) = hovered.or(tab.pinned.as_ref()).filter(|_| tab.ruler.is_none()) {
            painter.extend(painter.fonts_mut(|fonts| {
                highlight::contributions(lit.lit_rows(&tab.view, lens.zoom()), lens, fonts)
            }));
        }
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
