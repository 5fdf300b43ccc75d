//! Icons and sprites for buttons, rows and legends, drawn at the screen's resolution.

use std::collections::HashMap;

use egui::{
    Color32, Context, Id, Image, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions, Vec2, pos2,
};

use crate::render::{Pictogram, Sprite, white_icon};

const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

/// A white icon, `side` points square, to be tinted.
pub fn image(ctx: &Context, icon: impl Into<Pictogram>, side: f32) -> Image<'static> {
    Image::new((texture(ctx, icon.into(), side), Vec2::splat(side)))
}

pub fn paint(painter: &Painter, icon: impl Into<Pictogram>, rect: Rect, colour: Color32) {
    let side = rect.size().min_elem();
    let square = Rect::from_center_size(rect.center(), Vec2::splat(side));
    painter.image(texture(painter.ctx(), icon.into(), side), square, WHOLE, colour);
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

/// The textures of sprites, each with the pixel corner that is its origin.
#[derive(Clone, Default)]
struct Sprites(HashMap<(Sprite, u32), (TextureHandle, Vec2)>);

/// Zooming makes new sizes without end, so past this many all are let go.
const MOST_SPRITES: usize = 1000;

/// Draws one of the renderer's sprites, pixel for pixel.
pub fn stamp(painter: &Painter, sprite: &Sprite, at: Pos2) {
    let (ctx, density, id) = (painter.ctx(), painter.pixels_per_point(), Id::unique("sprites"));
    let reach = Vec2::new(sprite.bounds().width() as f32, sprite.bounds().height() as f32);
    let fits = reach.max_elem() * density < 2000.0;
    if !fits || !painter.clip_rect().intersects(Rect::from_center_size(at, reach)) {
        return;
    }
    let key = (sprite.clone(), density.to_bits());
    let known = ctx.data_mut(|data| data.get_temp_mut_or_default::<Sprites>(id).0.get(&key).cloned());
    let (texture, origin) = known.unwrap_or_else(|| {
        let (image, origin) = sprite.image(density.into());
        let made = (
            ctx.load_texture("sprite", image, TextureOptions::LINEAR),
            Vec2::new(origin.x as f32, origin.y as f32),
        );
        ctx.data_mut(|data| {
            let Sprites(all) = data.get_temp_mut_or_default(id);
            if all.len() >= MOST_SPRITES {
                all.clear();
            }
            all.insert(key, made.clone());
        });
        made
    });
    let rect = Rect::from_min_size((at * density).round() - origin, texture.resolution_vec2()) / density;
    painter.image(texture.id(), rect, WHOLE, Color32::WHITE);
}
