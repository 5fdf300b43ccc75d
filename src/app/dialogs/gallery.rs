//! Choosing among the maps of one file, such as a campaign's, by their pictures.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use egui::accesskit::Role;
use egui::{
    ColorImage, Context, FontId, Image, Rect, ScrollArea, Sense, TextureHandle, TextureOptions, Ui,
    WidgetInfo, vec2,
};

use super::buttons_ui;
use super::export::thumbnail;
use crate::app::job::Job;
use crate::app::request::{MapRequest, Request, Requests};
use crate::app::state::{LoadSpec, Tab, TabId};
use crate::app::stored::without_kept;
use crate::document::{Choice, Effect, Progress, SettingKind};
use crate::error::Result;
use crate::games;
use crate::input::Files;

const ACROSS: usize = 4;
const PICTURE: egui::Vec2 = vec2(200.0, 170.0);

pub struct Gallery {
    tab: TabId,
    title: String,
    setting: &'static str,
    choices: Vec<Choice>,
    current: String,
    job: Option<Job<()>>,
    drawn: Receiver<(usize, ColorImage)>,
    textures: HashMap<usize, TextureHandle>,
}

impl Gallery {
    pub fn new(ctx: &Context, tab: &Tab, id: &'static str) -> Option<Self> {
        let setting = tab.document.settings.iter().find(|setting| setting.id == id)?;
        let SettingKind::Choice(choices) = &setting.kind else { return None };
        let spec =
            LoadSpec { settings: without_kept(&tab.opened.settings, &tab.document), ..tab.opened.clone() };
        let ((sender, drawn), all, waker) = (mpsc::channel(), choices.clone(), ctx.clone());
        let side = PICTURE.x * ctx.pixels_per_point();
        let work = move |progress: &Progress| {
            for (index, choice) in all.iter().enumerate() {
                progress.check()?;
                // A map that cannot be read has no picture; choosing it says why.
                if let Ok(image) = draw(&spec, id, &choice.key, side, progress) {
                    sender.send((index, image)).ok();
                    waker.request_repaint();
                }
            }
            Ok(())
        };
        (choices.len() > 1).then(|| Self {
            tab: tab.id,
            title: format!("Maps in {}", tab.name()),
            setting: id,
            choices: choices.clone(),
            current: tab.opened.settings.value(setting).into(),
            job: Some(Job::spawn(ctx, work)),
            drawn,
            textures: HashMap::new(),
        })
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        self.job.take_if(|job| job.poll().is_some());
        for (index, image) in self.drawn.try_iter() {
            self.textures.insert(index, ui.load_texture("thumbnail", image, TextureOptions::LINEAR));
        }
        let room = ui.ctx().content_rect().size() - vec2(60.0, 200.0);
        let across = ((room.x / (PICTURE.x + 10.0)) as usize).min(self.choices.len()).clamp(2, ACROSS);
        ui.set_width(across as f32 * (PICTURE.x + 10.0));
        ui.heading(&self.title);
        let mut chosen = None;
        ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
            egui::Grid::new("gallery").spacing([8.0, 8.0]).show(ui, |ui| {
                for (index, choice) in self.choices.iter().enumerate() {
                    if card_ui(ui, &choice.label, self.textures.get(&index), choice.key == self.current) {
                        chosen = Some(choice);
                    }
                    if (index + 1) % across == 0 {
                        ui.end_row();
                    }
                }
            });
        });
        buttons_ui(ui, "Close", |_| {});
        if let Some(choice) = chosen {
            requests.push(Request::Map(self.tab, MapRequest::Effect(Effect::set(self.setting, &choice.key))));
            ui.close();
        }
    }
}

fn draw(spec: &LoadSpec, id: &str, key: &str, side: f32, progress: &Progress) -> Result<ColorImage> {
    let mut settings = spec.all_settings();
    settings.set(id, key);
    let document =
        games::open_with(&spec.source, &settings, Files::default(), &progress.muted(), &spec.cache)?;
    thumbnail(Arc::new(document), side, progress)
}

fn card_ui(ui: &mut Ui, label: &str, picture: Option<&TextureHandle>, is_current: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(PICTURE + vec2(0.0, 44.0), Sense::click());
    let name = || format!("{}: {label}", if picture.is_some() { "Picture" } else { "Map" });
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, name()));
    let (visuals, painter) = (ui.visuals(), ui.painter_at(rect));
    let (above, below) = rect.split_top_bottom_at_y(rect.top() + PICTURE.y);
    painter.rect_filled(rect, 6.0, visuals.faint_bg_color);
    if let Some(picture) = picture {
        let size =
            picture.resolution_vec2() * (above.shrink(4.0).size() / picture.resolution_vec2()).min_elem();
        Image::new(picture).paint_at(ui, Rect::from_center_size(above.center(), size));
    }
    let text =
        painter.layout(label.into(), FontId::proportional(13.0), visuals.text_color(), below.width() - 16.0);
    painter.galley(below.min + vec2(8.0, 5.0), text, visuals.text_color());
    let is_lit = is_current || response.hovered() || response.has_focus();
    let edge = if is_lit { egui::Stroke::new(2.0, visuals.hyperlink_color) } else { visuals.window_stroke };
    painter.rect_stroke(rect, 6.0, edge, egui::StrokeKind::Inside);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
