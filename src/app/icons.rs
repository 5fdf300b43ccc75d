//! Icons for buttons and rows, drawn at the screen's resolution.

use egui::{
    Color32, Context, Id, Image, Painter, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2,
};

use crate::render::{Pictogram, white_icon};

/// A white icon, `side` points square, to be tinted.
pub fn image(ctx: &Context, icon: impl Into<Pictogram>, side: f32) -> Image<'static> {
    Image::new((texture(ctx, icon.into(), side), Vec2::splat(side)))
}

pub fn paint(painter: &Painter, icon: impl Into<Pictogram>, rect: Rect, colour: Color32) {
    let side = rect.size().min_elem();
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    let square = Rect::from_center_size(rect.center(), Vec2::splat(side));
    painter.image(texture(painter.ctx(), icon.into(), side), square, whole, colour);
}

fn texture(ctx: &Context, icon: Pictogram, side: f32) -> TextureId {
    let pixels = (side * ctx.pixels_per_point()).round().clamp(1.0, 512.0) as u16;
    let id = Id::unique((icon, pixels));
    ctx.data(|data| data.get_temp::<TextureHandle>(id)).map(|texture| texture.id()).unwrap_or_else(|| {
        let texture = ctx.load_texture("icon", white_icon(icon, pixels), TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture.id()
    })
}
