//! An explanation's sections as rows, for the inspector and beside the pointer.

use egui::accesskit::Role;
use egui::text::LayoutJob;
use egui::{Align, FontId, Rect, Response, RichText, Sense, TextFormat, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::state::Inspection;
use crate::app::theme::accented;
use crate::document::{Prominence, Row, Section};
use crate::grid::CellRect;
use crate::render::{colour32, swatch};

const MOST_COMPACT_ROWS: usize = 10;
const TEXT_SIZE: f32 = 13.0;
const SWATCH: f32 = 11.0;
const GAP: f32 = 8.0;

/// The headline and these sections, without their fine print.
pub fn compact_ui<'a>(ui: &mut Ui, inspection: &Inspection, sections: impl Iterator<Item = &'a Section>) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.label(RichText::new(&inspection.explanation.headline).strong().size(14.5));
    ui.label(RichText::new(&inspection.place).small().weak());
    for section in sections {
        let rows: Vec<&Row> = section.rows.iter().filter(|row| !row.fine_print).collect();
        if rows.is_empty() && section.notes.is_empty() {
            continue;
        }
        ui.add_space(5.0);
        ui.label(accented(ui, &section.title).small());
        // A long list loses its middle: the last rows hold the result.
        let skipped = rows.len().saturating_sub(MOST_COMPACT_ROWS);
        let gap = if skipped > 1 { MOST_COMPACT_ROWS - 3..rows.len() - 3 } else { 0..0 };
        for (index, row) in rows.iter().enumerate() {
            if !gap.contains(&index) {
                row_ui(ui, row, section);
            } else if index == gap.start {
                ui.label(
                    RichText::new(format!("and {} more; click to pin them all", gap.len())).small().weak(),
                );
            }
        }
        notes_ui(ui, section);
    }
}

/// Every row of every section. Returns the cells of the row under the pointer.
pub fn full_ui(ui: &mut Ui, sections: &[Section]) -> Option<CellRect> {
    let mut pointed_at = None;
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, section) in sections.iter().enumerate() {
        let mut rows_ui = |ui: &mut Ui| {
            for row in &section.rows {
                if row_ui(ui, row, section).hovered() {
                    pointed_at = row.cells;
                }
            }
            notes_ui(ui, section);
        };
        ui.add_space(8.0);
        if section.prominence == Prominence::Folded {
            let namesakes = sections[..index].iter().filter(|other| other.title == section.title).count();
            egui::CollapsingHeader::new(accented(ui, &section.title))
                .id_salt((&section.title, namesakes))
                .show_unindented(ui, rows_ui);
        } else {
            ui.label(accented(ui, &section.title));
            rows_ui(ui);
        }
    }
    pointed_at
}

fn notes_ui(ui: &mut Ui, section: &Section) {
    for note in &section.notes {
        ui.add_space(2.0);
        ui.label(RichText::new(note).size(12.0).weak());
    }
}

/// Swatch, label and detail on the left; value and running total in columns on the right.
fn row_ui(ui: &mut Ui, row: &Row, section: &Section) -> Response {
    let (visuals, painter, font) =
        (ui.visuals().clone(), ui.painter().clone(), FontId::proportional(TEXT_SIZE));
    let (weak, ink) = (
        visuals.weak_text_color(),
        if row.strong { visuals.strong_text_color() } else { visuals.text_color() },
    );
    let widest_total =
        section.rows.iter().filter_map(|row| row.total).map(|total| total.to_string().len()).max();
    let total_width = widest_total.map_or(0.0, |digits| digits as f32 * 7.5 + GAP + 2.0);
    let indent = if row.swatch.is_some() { SWATCH + 6.0 } else { 0.0 };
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

    let height = left.size().y.max(value.size().y) + 2.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let total = row.total.map(|total| total.to_string()).unwrap_or_default();
    response.widget_info(|| {
        let parts = [&row.label, &row.detail, &row.value, &total].into_iter().filter(|part| !part.is_empty());
        WidgetInfo::labeled(Role::Label, true, parts.map(String::as_str).collect::<Vec<_>>().join(", "))
    });
    if row.strong || (response.hovered() && row.cells.is_some()) {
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
    let inner = rect.shrink2(vec2(2.0, 1.0));
    if let Some(colour) = row.swatch {
        let patch = Rect::from_min_size(inner.min + vec2(0.0, 2.5), Vec2::splat(SWATCH));
        painter.add(ui.fonts_mut(|fonts| swatch(None, patch, colour32(colour), fonts)));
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
