//! One seed's map, as the gallery and the shortlist both show it.

use egui::{
    Align2, Button, ColorImage, Context, CursorIcon, FontId, Image, Response, Sense, TextureHandle,
    TextureOptions, Ui, Vec2,
};
use icondata_mdi::{MdiContentCopy, MdiStar, MdiStarOutline};
use serde::{Deserialize, Serialize};

use crate::app::icons;
use crate::app::request::{Request, Requests};
use crate::document::words::thousands;
use crate::document::{Colour, SettingKind, Settings};
use crate::game::Generator;
use crate::grid::Grid;
use crate::input::{Address, Source};
use crate::render::colour32;

/// All that it takes to make a map again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SeedMap {
    pub seed: u32,
    /// With the seed in it.
    pub address: String,
    pub settings: Settings,
}

impl SeedMap {
    pub fn new(generator: &dyn Generator, unseeded: &Address, seed: u32, settings: Settings) -> Self {
        let key = generator.parameters().into_iter().find(|it| matches!(it.kind, SettingKind::Seed { .. }));
        let address = format!("{}:{}={seed},{}", unseeded.scheme, key.map_or("", |it| it.id), unseeded.body);
        Self { seed, address, settings }
    }

    pub fn source(&self) -> Source {
        Source::parse(&self.address)
    }

    pub fn open(&self, requests: &mut Requests) {
        requests.push(Request::Open(self.source(), self.settings.clone()));
    }
}

pub fn texture(ctx: &Context, thumbnail: &Grid<Colour>) -> TextureHandle {
    let size = [thumbnail.size().width as usize, thumbnail.size().height as usize];
    let image = ColorImage::new(size, thumbnail.values().iter().copied().map(colour32).collect());
    ctx.load_texture("thumbnail", image, TextureOptions::LINEAR)
}

pub fn picture_ui(ui: &mut Ui, seed: u32, texture: &TextureHandle, side: f32) -> Response {
    let image = Image::new((texture.id(), Vec2::splat(side))).corner_radius(4);
    let button = ui.add(Button::image(image).frame(false)).accessible_name(format!("Open seed {seed}"));
    button
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text("Open this map. The white ring is the start.")
}

/// Stands in for a picture.
pub fn blank_ui(ui: &mut Ui, text: &str, side: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    ui.painter().rect_filled(rect, 4.0, ui.visuals().extreme_bg_color);
    let (font, colour) = (FontId::proportional(13.0), ui.visuals().weak_text_color());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text, font, colour);
}

/// The seed with its two buttons. Returns whether the star was clicked.
pub fn title_ui(
    ui: &mut Ui,
    seed: u32,
    is_starred: bool,
    instructions: &str,
    requests: &mut Requests,
) -> bool {
    let title = |ui: &mut Ui| ui.label(egui::RichText::new(format!("Seed {seed}")).size(15.0).strong());
    let buttons = |ui: &mut Ui| {
        let mut button = |icon, colour, name: String, about: &str| {
            let image = icons::image(ui.ctx(), icon, 19.0).tint(colour);
            ui.add(Button::image(image).frame(false)).accessible_name(name).on_hover_text(about).clicked()
        };
        let (gold, plain) = (egui::Color32::from_rgb(0xE8, 0xAE, 0x1C), egui::Color32::GRAY);
        let toggles = match is_starred {
            true => button(MdiStar, gold, format!("Unstar seed {seed}"), "Take off the shortlist"),
            false => button(MdiStarOutline, plain, format!("Star seed {seed}"), "Put on the shortlist"),
        };
        let about = format!("Copy for the game: {instructions}");
        if !instructions.is_empty() && button(MdiContentCopy, plain, format!("Copy seed {seed}"), &about) {
            requests.copy(instructions.to_owned());
        }
        toggles
    };
    egui::Sides::new().show(ui, title, buttons).1
}

/// A fact that the map lacks is "none".
pub fn figure(number: Option<f64>) -> String {
    match number {
        Some(number) if number.fract() == 0.0 => thousands(number as i64),
        Some(number) => format!("{number:.1}"),
        None => "none".into(),
    }
}
