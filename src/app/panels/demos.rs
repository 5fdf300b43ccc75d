//! A card for each demo, on the welcome screen.

use egui::accesskit::Role;
use egui::{Align2, ColorImage, FontId, Image, Sense, TextureHandle, TextureOptions, Ui, WidgetInfo, vec2};

use crate::app::request::Requests;
use crate::game::Demo;
use crate::games;
use crate::input::Source;

const ACROSS: usize = 3;

pub fn demos_ui(ui: &mut Ui, requests: &mut Requests) {
    let demos: Vec<&Demo> = games::demos().map(|(_, demo)| demo).collect();
    let gap = ui.spacing().item_spacing.x;
    let width = ((ui.available_width() + gap) / ACROSS as f32 - gap).floor();
    for row in demos.chunks(ACROSS) {
        ui.horizontal(|ui| {
            for demo in row {
                let preview = texture(ui, demo.name, || decoded(demo.preview));
                if card_ui(ui, demo, &preview, width) {
                    requests.open(Source::Demo(demo.name.into()));
                }
            }
        });
        ui.add_space(3.0);
    }
}

/// Made when it is first shown, and then kept.
pub fn texture(ui: &Ui, name: &str, make: impl FnOnce() -> ColorImage) -> TextureHandle {
    let id = egui::Id::unique(("texture", name));
    ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let texture = ui.load_texture(name, make(), TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

fn decoded(png: &[u8]) -> ColorImage {
    let image =
        image::load_from_memory(png).map_or_else(|_| image::RgbImage::new(3, 1), |image| image.into_rgb8());
    ColorImage::from_rgb([image.width() as usize, image.height() as usize], image.as_raw())
}

fn card_ui(ui: &mut Ui, demo: &Demo, preview: &TextureHandle, width: f32) -> bool {
    let picture = (width / preview.aspect_ratio()).round();
    let (rect, response) = ui.allocate_exact_size(vec2(width, picture + 68.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Demo: {}", demo.title)));
    let (visuals, painter) = (ui.visuals(), ui.painter_at(rect));
    let (above, below) = rect.split_top_bottom_at_y(rect.top() + picture);
    painter.rect_filled(rect, 6.0, visuals.faint_bg_color);
    Image::new(preview).corner_radius(egui::CornerRadius { nw: 6, ne: 6, sw: 0, se: 0 }).paint_at(ui, above);
    let lit = response.hovered() || response.has_focus();
    let edge = if lit { egui::Stroke::new(1.5, visuals.hyperlink_color) } else { visuals.window_stroke };
    painter.rect_stroke(rect, 6.0, edge, egui::StrokeKind::Inside);
    let (inner, weak) = (below.shrink2(vec2(12.0, 8.0)), visuals.weak_text_color());
    painter.text(
        inner.min,
        Align2::LEFT_TOP,
        demo.title,
        FontId::proportional(15.5),
        visuals.strong_text_color(),
    );
    let about = painter.layout(demo.about.into(), FontId::proportional(12.5), weak, inner.width());
    painter.galley(inner.min + vec2(0.0, 22.0), about, weak);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
