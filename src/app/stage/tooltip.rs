//! Two or three lines beside the pointer: what this is, its value and the main reason.

use egui::{Align2, Area, Frame, Id, Order, Pos2, Rect, RichText, Ui, Vec2, pos2, vec2};

use super::canvas::Canvas;
use crate::app::state::{Hand, Inspection, Tab};
use crate::app::theme::strong;
use crate::document::Ghost;
use crate::grid::CellRect;

const WIDEST: f32 = 280.0;
const GAP: f32 = 12.0;

/// For the canvas that has the pointer, with the same cell of any other.
pub fn tooltip_ui(canvases: &[Canvas], active: usize) {
    let canvas = &canvases[active];
    let (ctx, tab) = (&canvas.response.ctx, canvas.tab);
    let (Some(pointer), Some(hovered)) = (ctx.pointer_latest_pos(), tab.hovered()) else { return };
    if matches!(tab.hand, Hand::Measure(_)) {
        return;
    }
    let id = Id::unique("map tooltip");
    let size = ctx.memory(|memory| memory.area_rect(id)).map_or(vec2(WIDEST, 90.0), |last| last.size());
    let (pivot, position) =
        clear_of(lit(canvas, pointer), pointer, size, canvas.lens.viewport, ctx.content_rect());
    let area = Area::new(id).order(Order::Tooltip).interactable(false).fade_in(false);
    area.accessible_name("Map tooltip").pivot(pivot).fixed_pos(position).show(ctx, |ui| {
        Frame::popup(ui.style()).inner_margin([11, 8]).corner_radius(7).show(ui, |ui| {
            ui.set_max_width(WIDEST);
            ui.spacing_mut().item_spacing.y = 2.0;
            match tab.ghost() {
                Some(ghost) => ghost_ui(ui, tab, hovered, ghost),
                None if canvases.len() == 1 => lines_ui(ui, tab, hovered),
                None => {
                    for Canvas { tab, .. } in canvases {
                        ui.label(RichText::new(tab.name()).small().color(ui.visuals().hyperlink_color));
                        tab.hovered().into_iter().for_each(|hovered| lines_ui(ui, tab, hovered));
                    }
                }
            }
            if tab.hand == Hand::Pin {
                ui.label(RichText::new("Click to add a pin, or to take one away").small().weak());
            }
        });
    });
}

fn what_and_where(tab: &Tab, hovered: &Inspection) -> String {
    match tab.document.regions {
        Some(_) => hovered.explanation.headline.clone(),
        None => format!("{} at {}", hovered.explanation.headline, tab.document.geometry.coord(hovered.cell)),
    }
}

fn lines_ui(ui: &mut Ui, tab: &Tab, hovered: &Inspection) {
    let Some(lead) = tab.lead(hovered) else { return drop(ui.label(strong(what_and_where(tab, hovered)))) };
    ui.label(strong(&lead.verdict));
    ui.label(what_and_where(tab, hovered));
    if !lead.reason.is_empty() {
        ui.label(RichText::new(&lead.reason).size(12.5).weak());
    }
}

fn ghost_ui(ui: &mut Ui, tab: &Tab, hovered: &Inspection, ghost: &Ghost) {
    let mut lines = ghost.lines.iter();
    match &ghost.refusal {
        Some(why) => ui.label(strong(why).color(ui.visuals().error_fg_color)),
        None => ui.label(strong(lines.next().cloned().unwrap_or_else(|| stroke_text(tab, ghost)))),
    };
    for line in lines {
        ui.label(line);
    }
    ui.label(RichText::new(what_and_where(tab, hovered)).size(12.5).weak());
}

/// "Hills on 3 squares".
fn stroke_text(tab: &Tab, ghost: &Ghost) -> String {
    let Some((tool, grip)) = tab.tool() else { return String::new() };
    let label =
        tool.choices.iter().find(|it| it.key == grip.choice).map_or(tool.title, |choice| &choice.label);
    match ghost.area.len() {
        0 => label.into(),
        count => format!("{label} on {}", crate::document::words::counted(count, tab.document.geometry.noun)),
    }
}

/// The part of the screen that is lit round the pointer. What lies beyond a map's seam is left out.
fn lit(canvas: &Canvas, pointer: Pos2) -> Rect {
    let Canvas { tab, lens, .. } = canvas;
    let geometry = &tab.document.geometry;
    let sections = canvas.asked_about().into_iter().flat_map(|inspection| tab.lit_sections(inspection));
    let rows = sections.flat_map(|section| &section.rows).filter_map(|row| row.cells);
    let haunted = tab.ghost().into_iter().flat_map(|ghost| {
        ghost.area.iter().chain(&ghost.conflicts).chain(ghost.amounts.iter().map(|(cell, _)| cell))
    });
    let here = lens.map_from_screen(pointer);
    let is_near = |cells: &CellRect| {
        !geometry.wrap.x || (cells.centre().x - here.x).abs() * 2.0 < geometry.size.width as f32
    };
    let cells =
        rows.chain(haunted.map(|&cell| cell.into())).filter(is_near).flat_map(|cells| lens.corners(cells));
    let outline = tab.hovered().into_iter().flat_map(|hovered| hovered.outline.iter().flatten());
    let points = cells.chain(outline.map(|&point| lens.screen_from_map(point)));
    let around = Rect::from_center_size(pointer, Vec2::splat(2.0 * GAP));
    points.fold(around, |lit, point| lit.union(Rect::from_pos(point))).intersect(lens.viewport)
}

/// On the map if there is room beside what is lit, or else over a panel.
fn clear_of(lit: Rect, pointer: Pos2, size: Vec2, map: Rect, window: Rect) -> (Align2, Pos2) {
    let lit = lit.expand(GAP);
    // The width is the most that it can be, so that a longer text is not pushed back over the cells.
    let size = vec2(WIDEST + 24.0, size.y.max(90.0));
    let level = (pointer.y - 24.0).min(map.bottom() - size.y).max(map.top());
    let along = pointer.x.min(map.right() - size.x).max(map.left());
    let places = [
        (Align2::LEFT_TOP, pos2(lit.right(), level)),
        (Align2::RIGHT_TOP, pos2(lit.left(), level)),
        (Align2::LEFT_TOP, pos2(along, lit.bottom())),
        (Align2::LEFT_BOTTOM, pos2(along, lit.top())),
    ];
    let within =
        |room: Rect| places.into_iter().find(|&(pivot, at)| room.contains_rect(pivot.anchor_size(at, size)));
    within(map).or_else(|| within(window)).unwrap_or((Align2::RIGHT_TOP, pos2(window.right(), level)))
}
