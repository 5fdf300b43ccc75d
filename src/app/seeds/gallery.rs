//! The maps that a search has found, best first.

use egui::accesskit::Role;
use egui::{
    Align2, Color32, ColorImage, FontId, ProgressBar, Rect, RichText, ScrollArea, Sense, TextureHandle,
    TextureOptions, Ui, WidgetInfo, pos2, vec2,
};

use super::hunt::{Hunt, PLACES};
use crate::app::request::Requests;
use crate::document::words::thousands;
use crate::input::{Source, title_of};
use crate::query::Hit;
use crate::render::colour32;

const SIDE: f32 = 208.0;
const LINE: f32 = 16.0;

pub fn gallery_ui(ui: &mut Ui, hunt: Option<&mut Hunt>, requests: &mut Requests) {
    let Some(hunt) = hunt.filter(|hunt| hunt.error.is_none() || !hunt.podium.hits.is_empty()) else {
        let text = "Search many seeds for the map that you want. The maps appear here as they are found; a click opens one.";
        ui.centered_and_justified(|ui| ui.label(RichText::new(text).weak()));
        return;
    };
    summary_ui(ui, hunt);
    let across = ((ui.available_width() / (SIDE + ui.spacing().item_spacing.x)) as usize).max(1);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for row in hunt.podium.hits.chunks(across) {
            ui.horizontal(|ui| {
                for hit in row {
                    let fact_line =
                        |id: &str| (title_of(id), hit.fact(id).map_or("none".into(), ToString::to_string));
                    let lines: Vec<_> =
                        hunt.named.iter().take(5).map(|criterion| fact_line(criterion.id)).collect();
                    let texture = hunt.thumbnails.entry(hit.seed).or_insert_with(|| thumbnail(ui, hit));
                    if card_ui(ui, hit.seed, texture, &lines) {
                        requests.open(Source::Address(hunt.plan.address_of(hit.seed)));
                    }
                }
            });
            ui.add_space(3.0);
        }
    });
}

fn summary_ui(ui: &mut Ui, hunt: &Hunt) {
    let (done, total, found) = (hunt.status.done, hunt.status.total, hunt.podium.offered);
    ui.horizontal(|ui| {
        ui.label(format!(
            "{} found in {} of {} seeds",
            thousands(found as i64),
            thousands(done as i64),
            thousands(total as i64)
        ));
        if hunt.is_running() {
            ui.add(
                ProgressBar::new(done as f32 / total.max(1) as f32).desired_width(220.0).desired_height(10.0),
            )
            .accessible_name("Progress");
            if let Some(seconds) =
                (hunt.started.elapsed().as_secs() * total.saturating_sub(done)).checked_div(done)
            {
                ui.label(
                    RichText::new(format!(
                        "about {} left",
                        indicatif::HumanDuration(std::time::Duration::from_secs(seconds))
                    ))
                    .weak(),
                );
            }
        } else if found >= PLACES as u64 {
            ui.label(RichText::new(format!("The gallery holds {PLACES}.")).weak());
        }
    });
    ui.add_space(4.0);
}

fn thumbnail(ui: &Ui, hit: &Hit) -> TextureHandle {
    let image = hit.thumbnail.as_ref().map_or(ColorImage::filled([1, 1], Color32::GRAY), |grid| {
        ColorImage::new(
            [grid.size().width as usize, grid.size().height as usize],
            grid.values().iter().copied().map(colour32).collect(),
        )
    });
    ui.load_texture("thumbnail", image, TextureOptions::LINEAR)
}

fn card_ui(ui: &mut Ui, seed: u32, texture: &TextureHandle, lines: &[(String, String)]) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(SIDE, SIDE + 26.0 + LINE * lines.len() as f32), Sense::click());
    let name = format!("Seed {seed}");
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let (visuals, painter) = (ui.visuals(), ui.painter());
    let edge = if response.hovered() || response.has_focus() {
        egui::Stroke::new(1.5, visuals.hyperlink_color)
    } else {
        visuals.window_stroke
    };
    painter.rect(rect, 6.0, visuals.faint_bg_color, edge, egui::StrokeKind::Inside);
    let picture = Rect::from_min_size(rect.min, vec2(SIDE, SIDE)).shrink(6.0);
    painter.image(texture.id(), picture, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
    painter.text(
        picture.left_bottom() + vec2(2.0, 6.0),
        Align2::LEFT_TOP,
        &name,
        FontId::proportional(14.5),
        visuals.strong_text_color(),
    );
    for (index, (title, value)) in lines.iter().enumerate() {
        let (down, font) = (26.0 + LINE * index as f32, FontId::proportional(12.0));
        painter.text(
            picture.left_bottom() + vec2(2.0, down),
            Align2::LEFT_TOP,
            title,
            font.clone(),
            visuals.weak_text_color(),
        );
        painter.text(
            picture.right_bottom() + vec2(-2.0, down),
            Align2::RIGHT_TOP,
            value,
            font,
            visuals.text_color(),
        );
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
