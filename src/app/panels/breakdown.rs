//! One section of an explanation: its rows, and the shape that their cells have on the map.

use std::collections::BTreeMap;

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, CollapsingHeader, FontId, Rect, Response, RichText, Sense, Stroke, TextFormat, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::controls::ink_on;
use crate::app::icons;
use crate::app::theme::{SELECTED, strong_font, subheading};
use crate::app::wording::plain;
use crate::document::{Prominence, Row, Section};
use crate::grid::{Cell, CellRect, Geometry};
use crate::render::colour32;

const TEXT_SIZE: f32 = 13.0;
const SWATCH: f32 = 13.0;
const GAP: f32 = 8.0;
const LARGEST_TILE: f32 = 50.0;

/// The rows of each cell, by its offset south and east of the selected one.
type Shape<'a> = BTreeMap<(i32, i32), Vec<&'a Row>>;

/// The verdict of the `lead` section stands above already. Returns the cells of the row under the pointer.
pub fn section_ui(
    ui: &mut Ui,
    section: &Section,
    is_lead: bool,
    cell: Cell,
    geometry: &Geometry,
) -> Option<CellRect> {
    ui.spacing_mut().item_spacing.y = 1.0;
    let rows_ui = |ui: &mut Ui, rows: &[&Row]| {
        rows.iter()
            .fold(None, |found, row| if row_ui(ui, row, section).hovered() { row.cells } else { found })
    };
    let folded_ui = |ui: &mut Ui, title: &str, contents_ui: &dyn Fn(&mut Ui) -> Option<CellRect>| {
        ui.add_space(3.0);
        CollapsingHeader::new(RichText::new(title).weak())
            .show_unindented(ui, contents_ui)
            .body_returned
            .flatten()
    };
    let contents_ui = |ui: &mut Ui| {
        if !is_lead && !section.verdict.is_empty() {
            ui.label(&section.verdict).on_hover_text(&section.reason);
        }
        let is_tile =
            |row: &&Row| section.shaped && row.cells.is_some_and(|it| (it.width, it.height) == (1, 1));
        let (tiles, others): (Vec<&Row>, Vec<&Row>) = section.rows.iter().partition(is_tile);
        let on_shape = shape_ui(ui, &shape(&tiles, cell, geometry));
        let on_rows = rows_ui(ui, &others);
        notes_ui(ui, section);
        let title = format!("Each {}", geometry.noun);
        let on_list = (!tiles.is_empty()).then(|| folded_ui(ui, &title, &|ui| rows_ui(ui, &tiles)));
        on_shape.or(on_rows).or(on_list.flatten())
    };
    if section.prominence == Prominence::Folded {
        return folded_ui(ui, &section.title, &contents_ui);
    }
    if section.rows.is_empty() && section.notes.is_empty() && (is_lead || section.verdict.is_empty()) {
        return None;
    }
    subheading(ui, &section.title);
    ui.add_space(3.0);
    contents_ui(ui)
}

fn shape<'a>(rows: &[&'a Row], centre: Cell, geometry: &Geometry) -> Shape<'a> {
    let mut shape = Shape::new();
    for (row, cells) in rows.iter().filter_map(|&row| Some((row, row.cells?))) {
        let (east, south) = geometry.offset(centre, Cell::new(cells.left, cells.top));
        shape.entry((south, east)).or_default().push(row);
    }
    shape
}

fn shape_ui(ui: &mut Ui, shape: &Shape) -> Option<CellRect> {
    let places: Vec<_> = shape.keys().map(|&(south, east)| pos2(east as f32, south as f32)).collect();
    let bounds = Some(Rect::from_points(&places)).filter(|_| !places.is_empty())?;
    let span = bounds.size() + Vec2::splat(1.0);
    let side = (ui.available_width() / span.max_elem()).min(LARGEST_TILE).floor();
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), span.y * side + GAP), Sense::hover());
    let origin = room.center_top() - vec2(span.x * side / 2.0, 0.0);
    let mut pointed_at = None;
    for (&place, (offset, rows)) in places.iter().zip(shape) {
        let tile = Rect::from_min_size(origin + (place - bounds.min) * side, Vec2::splat(side)).shrink(1.5);
        let response = ui.interact(tile, ui.scope_id().with(offset), Sense::hover());
        let about: Vec<String> = rows.iter().map(|row| row_text(row)).collect();
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, about.join("; ")));
        let fill =
            rows.iter().find_map(|row| row.swatch).map_or(ui.visuals().widgets.inactive.bg_fill, colour32);
        let (painter, ink) = (ui.painter(), ink_on(fill));
        painter.rect_filled(tile, side / 9.0, fill);
        if *offset == (0, 0) || response.hovered() {
            let colour = if response.hovered() { egui::Color32::CYAN } else { SELECTED };
            painter.rect_stroke(tile, side / 9.0, Stroke::new(2.5, colour), egui::StrokeKind::Middle);
        }
        let sum = rows.iter().filter_map(|row| row.amount).reduce(|a, b| a + b);
        let text = sum.map_or_else(|| rows[0].value.clone(), |sum| sum.to_string());
        let size = (side * 0.33).min(side * 1.6 / text.chars().count() as f32).round().max(6.0);
        painter.text(tile.center(), Align2::CENTER_CENTER, text, strong_font(size), ink);
        if let Some(icon) = rows.iter().find_map(|row| row.icon) {
            icons::paint(
                painter,
                icon,
                Rect::from_min_size(tile.min + Vec2::splat(2.0), Vec2::splat(side * 0.3)),
                ink,
            );
        }
        pointed_at = pointed_at.or(rows[0].cells.filter(|_| response.hovered()));
        response.on_hover_text(about.join("\n"));
    }
    pointed_at
}

fn row_text(row: &Row) -> String {
    let total = row.total.map(|total| total.to_string()).unwrap_or_default();
    let parts = [&row.label, &row.detail, &row.value, &total].into_iter().filter(|part| !part.is_empty());
    parts.map(String::as_str).collect::<Vec<_>>().join(", ")
}

fn notes_ui(ui: &mut Ui, section: &Section) {
    for note in &section.notes {
        ui.add_space(2.0);
        ui.label(RichText::new(plain(note, &[])).size(12.0).weak());
    }
}

/// Swatch, label and detail on the left; value and running total in columns on the right.
fn row_ui(ui: &mut Ui, row: &Row, section: &Section) -> Response {
    let (visuals, painter) = (ui.visuals().clone(), ui.painter().clone());
    let font = if row.strong { strong_font(TEXT_SIZE) } else { FontId::proportional(TEXT_SIZE) };
    let (weak, ink) = (
        visuals.weak_text_color(),
        if row.strong { visuals.strong_text_color() } else { visuals.text_color() },
    );
    let widest_total =
        section.rows.iter().filter_map(|row| row.total).map(|total| total.to_string().len()).max();
    let total_width = row.total.and(widest_total).map_or(0.0, |digits| digits as f32 * 7.5 + GAP + 2.0);
    let indent = if row.swatch.is_some() || row.icon.is_some() { SWATCH + 6.0 } else { 0.0 };
    let room = ui.available_width() - total_width - indent - 4.0;

    let mut left = LayoutJob::default();
    left.append(&row.label, 0.0, TextFormat::simple(font.clone(), ink));
    left.append(
        &row.detail,
        6.0,
        TextFormat { valign: Align::Center, ..TextFormat::simple(FontId::proportional(11.5), weak) },
    );
    let left_unwrapped = painter.layout_job(left.clone()).size().x;
    let mut value = LayoutJob::simple(
        row.value.clone(),
        font.clone(),
        ink,
        (room - left_unwrapped - GAP).max(room * 0.55),
    );
    value.halign = Align::RIGHT;
    let value = painter.layout_job(value);
    left.wrap.max_width = room - value.size().x - GAP;
    let left = painter.layout_job(left);

    let height = left.size().y.max(value.size().y) + 4.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let total = row.total.map(|total| total.to_string()).unwrap_or_default();
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, row_text(row)));
    if response.hovered() && row.cells.is_some() {
        painter.rect_filled(rect, 3.0, visuals.widgets.inactive.bg_fill.gamma_multiply(0.7));
    }
    if let Some(share) = row.bar {
        // Mixed with grey, or a colour close to the panel's would give no bar at all.
        let colour = row.swatch.map_or(visuals.hyperlink_color, colour32);
        let colour = colour.lerp_to_gamma(egui::Color32::GRAY, 0.35).gamma_multiply(0.45);
        painter.rect_filled(
            rect.with_max_x(rect.left() + rect.width() * share.clamp(0.01, 1.0)),
            3.0,
            colour,
        );
    }
    let inner = rect.shrink2(vec2(2.0, 2.0));
    let patch = Rect::from_min_size(inner.min + vec2(0.0, 1.5), Vec2::splat(SWATCH));
    match (row.icon, row.swatch.map(colour32)) {
        (Some(icon), colour) => icons::paint(&painter, icon, patch.expand(1.0), colour.unwrap_or(weak)),
        (None, Some(colour)) => drop(painter.rect_filled(patch, 3.0, colour)),
        (None, None) => {}
    }
    painter.galley(inner.min + vec2(indent, 0.0), left, ink);
    painter.galley(pos2(inner.right() - total_width, inner.top()), value, ink);
    painter.text(
        inner.right_top(),
        egui::Align2::RIGHT_TOP,
        total,
        font,
        if row.strong { ink } else { weak },
    );
    response
}
