//! The compact breakdown beside the pointer.

use egui::{Align2, Area, Frame, Id, Order, Rect, RichText, Vec2, pos2, vec2};

use super::canvas::Canvas;
use crate::app::panels::compact_ui;
use crate::app::state::Tab;
use crate::render::highlight;

const WIDTH: f32 = 290.0;
const GAP: f32 = 14.0;

/// Shows the hovered cell of each of `tabs`, side by side. `stage` holds all of their maps.
pub fn tooltip_ui(canvas: &Canvas, tabs: &[&Tab], stage: Rect) {
    let (ctx, lens) = (&canvas.response.ctx, &canvas.lens);
    let Some(pointer) = canvas.response.hover_pos() else { return };
    let shown: Vec<_> = tabs.iter().filter_map(|&tab| Some((tab, tab.hovered.as_ref()?))).collect();

    // Stand clear of the lit cells and the region, unless they take so much room that there is nowhere to stand.
    let lit =
        highlight::bounds(shown.iter().flat_map(|(tab, hovered)| hovered.lit_rows(tab, lens.zoom())), lens);
    let outlines = shown.iter().flat_map(|(_, hovered)| hovered.outline.iter().flatten());
    let lit = outlines.fold(lit, |lit, &point| lit.union(Rect::from_pos(lens.screen_from_map(point))));
    let around = Rect::from_center_size(pointer, Vec2::splat(GAP));
    let clear_of = if lit.width() < lens.viewport.width() * 0.6 { around.union(lit) } else { around };
    let (right, left) = (clear_of.right() + GAP, clear_of.left() - GAP);
    let (pivot, position) = match shown.len() {
        // Beside the pointer, a pair would hide the same place on the other map.
        2.. if pointer.y < stage.center().y => {
            (Align2::CENTER_BOTTOM, stage.center_bottom() - vec2(0.0, GAP))
        }
        2.. => (Align2::CENTER_TOP, stage.center_top() + vec2(0.0, 2.5 * GAP)),
        _ if right + WIDTH > stage.right() && left - WIDTH > ctx.content_rect().left() => {
            (Align2::RIGHT_TOP, pos2(left, pointer.y - GAP))
        }
        _ => (Align2::LEFT_TOP, pos2(right, pointer.y - GAP)),
    };

    let area = Area::new(Id::unique("hover")).order(Order::Tooltip).interactable(false).fade_in(false);
    area.accessible_name("Hover breakdown").pivot(pivot).fixed_pos(position).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin(8).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0 * GAP;
                for (tab, hovered) in &shown {
                    ui.vertical(|ui| {
                        ui.set_width(WIDTH);
                        if shown.len() > 1 {
                            ui.label(RichText::new(tab.name()).small().weak());
                        }
                        compact_ui(ui, hovered, hovered.relevant(tab, lens.zoom()));
                    });
                }
            });
        });
    });
}
