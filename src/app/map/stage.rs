//! One map in the middle of the window, or two side by side.

use egui::{Rect, Ui, UiBuilder};

use super::canvas::{Canvas, canvas_ui};
use super::tooltip::tooltip_ui;
use crate::app::App;
use crate::app::panels::side_label_ui;
use crate::app::state::{Inspection, Tab};

impl App {
    pub(in crate::app) fn stage_ui(&mut self, ui: &mut Ui) {
        if self.tabs.pair_in_front().is_some() {
            return self.pair_ui(ui);
        }
        let Some(tab) = self.tabs.front_mut() else { return };
        tab.update(ui.ctx(), Vec::new(), &mut self.requests);
        let canvas = canvas_ui(ui, tab, true);
        canvas.click(tab);
        canvas.draw(tab, &tab.decor(&self.preferences, &self.pins), canvas.cell);
        if canvas.cell.is_some() && tab.ruler.is_none() {
            tooltip_ui(&canvas, &[tab], canvas.lens.viewport);
        }
    }

    fn pair_ui(&mut self, ui: &mut Ui) {
        let mut front = self.tabs.front;
        let Some((pairing, [left, right])) = self.tabs.pair_in_front() else { return };
        if front == Some(left.id) {
            mirror(left, right)
        } else {
            mirror(right, left)
        }
        pairing.update(ui.ctx(), left, right);

        // Equal widths, or the two would be fitted differently.
        let whole = ui.available_rect_before_wrap();
        ui.painter().rect_filled(whole, 0.0, ui.visuals().faint_bg_color);
        let size = egui::vec2((whole.width() / 2.0 - 1.0).floor(), whole.height());
        let mut side_ui = |tab: &mut Tab, rect: Rect, keys: bool| -> Canvas {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).id_salt(keys));
            ui.spacing_mut().item_spacing.y = 0.0;
            let label_clicked = side_label_ui(&mut ui, tab, front == Some(tab.id));
            tab.update(ui.ctx(), pairing.layers(), &mut self.requests);
            let canvas = canvas_ui(&mut ui, tab, keys);
            canvas.click(tab);
            if label_clicked || canvas.response.clicked() {
                front = Some(tab.id);
            }
            canvas
        };
        let first = side_ui(left, Rect::from_min_size(whole.min, size), true);
        right.navigator = left.navigator.clone();
        let second = side_ui(right, Rect::from_min_size(whole.max - size, size), false);
        left.navigator = right.navigator.clone();

        let hovered = first.cell.or(second.cell);
        first.draw(left, &left.decor(&self.preferences, &self.pins), hovered);
        second.draw(right, &right.decor(&self.preferences, &self.pins), hovered);
        if let Some(canvas) =
            [&first, &second].into_iter().find(|canvas| canvas.cell.is_some() && left.ruler.is_none())
        {
            tooltip_ui(canvas, &[left, right], whole);
        }
        self.tabs.front = front;
    }
}

/// Gives the other side the camera, layers, search, ruler and pinned cell of the side in front.
fn mirror(front: &Tab, other: &mut Tab) {
    other.navigator = front.navigator.clone();
    other.ruler = front.ruler;
    other.search.follow(&front.search);
    let shared = front.view.layers.iter().filter(|shown| other.document.layer(&shown.id).is_ok());
    other.view.layers = shared.cloned().collect();
    let pinned = front.pinned.as_ref().map(|pinned| pinned.cell);
    if pinned != other.pinned.as_ref().map(|pinned| pinned.cell) {
        other.pinned = pinned.map(|cell| Inspection::new(&other.document, cell));
    }
}
