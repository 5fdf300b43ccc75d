//! What stands in the cells: scenery, icons, numbers and markers.

use epaint::Color32;
use kurbo::{Point, Vec2};

use super::tile::Tile;
use crate::document::{Drawing, Glyph, Ground, Icon, Scale, Spot, Symbol};
use crate::render::art::{Art, Lettering, Pen, Scenery, scatter};
use crate::render::camera::Projection;
use crate::render::contour::Patch;
use crate::render::land::Manner;
use crate::render::marks;
use crate::render::picture::Shown;
use crate::render::theme::{darker, hex, ink_on, lighter};

/// The zooms at which each kind of detail appears.
pub const SCENERY_ZOOM: f64 = 5.0;
pub const SYMBOLS_ZOOM: f64 = 3.0;
pub const BADGES_ZOOM: f64 = 14.0;
const ICONS_ZOOM: f64 = 11.0;
const PATTERNS_ZOOM: f64 = 18.0;
const NUMBERS_ZOOM: f64 = 20.0;

const SEA_LIFE: Color32 = hex(0xD2EBF8);

pub fn scenery(tile: &mut Tile<'_, '_>) {
    if tile.zoom < SCENERY_ZOOM || tile.manner() == Manner::Atlas {
        return;
    }
    let (manner, zoom, is_close) = (tile.manner(), tile.zoom, tile.zoom >= PATTERNS_ZOOM);
    // Large scenery would hide a tint, and patterns would muddle its numbers.
    let is_tinted = tile.picture.layers.iter().any(Shown::is_wash);
    let size = zoom * if is_tinted { 0.6 } else { 1.0 };
    if numbered_layer(tile).is_some() && manner == Manner::Town {
        return;
    }
    for (x, y, at) in tile.cells() {
        let (land, cell) = (tile.land.at(x, y), tile.cell(x, y));
        let chance = |salt| scatter(cell.x as i32, cell.y as i32, salt);
        let has_waves = is_close && land.ground == Some(Ground::Ocean) && chance(4) > 0.84;
        for kind in land.scenery(manner, is_close && !is_tinted).chain(has_waves.then_some(Scenery::Waves)) {
            let play = match kind {
                Scenery::Crops => 0.0,
                Scenery::Crown | Scenery::Waves | Scenery::Grass | Scenery::Stubble => 0.12,
                _ => 0.035,
            };
            let art = Art::Scenery { kind, variant: ((chance(1) + 1.0) * 2.99) as u8, ground: land.colour };
            tile.canvas.stamp(&art.sized(size), at + Vec2::new(chance(2), chance(3)) * play * zoom);
        }
    }
}

/// Everything that lies over the fog's edge and may reach past the map's.
pub fn paint(tile: &mut Tile<'_, '_>) {
    let layers = &tile.picture.layers;
    for layer in layers {
        for (mark, placement) in tile.marks(layer) {
            marks::line(tile.canvas, &placement, mark, layer.palette.opacity);
        }
    }
    if tile.zoom >= SYMBOLS_ZOOM {
        let (cells, mut taken) = (tile.cells(), tile.patch(|_, _| false));
        layers.iter().for_each(|layer| category_symbols(tile, layer, &cells, &mut taken));
        if let Some(layer) = numbered_layer(tile) {
            numbers(tile, layer, &cells, &taken);
        }
        for layer in
            layers.iter().filter(|layer| layer.has_badges() && tile.zoom >= BADGES_ZOOM).collect::<Vec<_>>()
        {
            badges(tile, layer, &cells, &taken);
        }
    }
    for layer in layers {
        // The first is the most important, so it goes on top.
        for (mark, placement) in tile.marks(layer).into_iter().rev() {
            if let Some((cell, sprite)) = marks::marker(mark, &placement, layer.palette.opacity) {
                tile.canvas.stamp(&sprite, placement.point(cell.centre()));
            }
        }
    }
}

/// From a cell's middle towards one of its corners on the screen, in cells, for a thing of this share of its side.
fn towards(tile: &Tile<'_, '_>, spot: Spot, share: f64) -> Vec2 {
    let (east, south) = match spot {
        Spot::Centre => (0.0, 0.0),
        Spot::TopLeft => (-1.0, -1.0),
        Spot::TopRight => (1.0, -1.0),
        Spot::BottomLeft => (-1.0, 1.0),
        Spot::BottomRight => (1.0, 1.0),
    };
    let way = match tile.placement.plane.projection {
        Projection::Storage => Vec2::new(east, south),
        Projection::Turned => Vec2::new(east - south, east + south) * std::f64::consts::FRAC_1_SQRT_2,
    };
    way * (0.47 - share / 2.0).max(0.0) * tile.zoom
}

/// Notes in `taken` the cells that get something in their middle.
fn category_symbols(
    tile: &mut Tile<'_, '_>,
    layer: &Shown,
    cells: &[(usize, usize, Point)],
    taken: &mut Patch<bool>,
) {
    let Scale::Categories(categories) = &layer.data.scale else { return };
    let has_any = categories.iter().any(|category| category.symbol.is_some() || category.pattern.is_some());
    if !has_any || !matches!(layer.data.drawing, Drawing::Fill) {
        return;
    }
    let values = tile.read(&layer.data.values, |value| value);
    for &(x, y, at) in cells {
        let (value, land) = (values.at(x, y), tile.land.at(x, y));
        let colour = layer.palette.laid(value);
        let Some(category) =
            layer.data.scale.category(value).filter(|_| layer.palette.selects(value) && colour.a() > 0)
        else {
            continue;
        };
        if let Some(pattern) =
            category.pattern.as_ref().filter(|_| tile.zoom >= ICONS_ZOOM && category.features.is_empty())
        {
            let art = match Art::of(pattern, colour) {
                Art::Glyph(glyph, _) => Art::Glyph(glyph, darker(colour, 0.5).gamma_multiply(0.4)),
                other => other,
            };
            tile.canvas.stamp(&art.sized(tile.zoom * 0.7), at);
        }
        if let Some((symbol, (art, share))) =
            category.symbol.as_ref().and_then(|it| Some((it, look(tile, it, colour, land.is_water())?)))
        {
            let cell = tile.cell(x, y);
            let play = if matches!(art, Art::Scenery { .. }) { 0.14 * tile.zoom } else { 0.0 };
            let nudge =
                Vec2::new(scatter(cell.x as i32, cell.y as i32, 2), scatter(cell.x as i32, cell.y as i32, 3))
                    * play;
            taken.items[y * taken.width + x] |= symbol.spot == Spot::Centre;
            let size = (tile.placement.room() * share).max(2.5);
            tile.canvas.stamp(&art.sized(size), at + towards(tile, symbol.spot, share) + nudge);
        }
    }
}

/// The symbol's art, and its size as a share of the cell's. None for what is drawn as an area.
fn look(tile: &Tile<'_, '_>, symbol: &Symbol, colour: Color32, is_water: bool) -> Option<(Art, f64)> {
    // Small cells give more of themselves to an icon, so that it can still be read.
    let generous = ((40.0 - tile.zoom) / 26.0).clamp(0.0, 1.0);
    let is_central = symbol.spot == Spot::Centre;
    Some(match symbol.glyph {
        Glyph::Hatch | Glyph::Frame => return None,
        Glyph::Icon(Icon::Tree) if tile.manner() == Manner::Town => {
            (Art::of(&symbol.glyph, colour), 1.15 + 2.2 / tile.zoom)
        }
        Glyph::Dot if !is_central && tile.zoom < PATTERNS_ZOOM && colour.a() < 160 => return None,
        _ if tile.zoom < ICONS_ZOOM => (Art::Glyph(Glyph::Dot, colour), if is_central { 0.95 } else { 0.6 }),
        Glyph::Icon(icon) if !is_central => (Art::Rimmed(icon, colour), 0.4 + 0.2 * generous),
        Glyph::Icon(icon) if is_water => (
            Art::Icon(icon.into(), lighter(colour, 0.7).lerp_to_gamma(SEA_LIFE, 0.6)),
            0.56 + 0.26 * generous,
        ),
        Glyph::Icon(icon) => (Art::Token(icon, colour), 0.62 + 0.28 * generous),
        Glyph::Dot if !is_central => (Art::of(&symbol.glyph, colour), 0.2),
        _ => (Art::of(&symbol.glyph, colour), if is_central { 0.66 } else { 0.36 }),
    })
}

/// The topmost heat map, if its values are written into the cells.
pub fn numbered_layer<'a>(tile: &Tile<'a, '_>) -> Option<&'a Shown> {
    let layer = tile.picture.layers.iter().rfind(|layer| layer.is_wash())?;
    let least =
        if matches!(layer.data.drawing, Drawing::Field) && !layer.heat_map { 27.0 } else { NUMBERS_ZOOM };
    (tile.picture.figure.values && tile.zoom >= least).then_some(layer)
}

fn numbers(tile: &mut Tile<'_, '_>, layer: &Shown, cells: &[(usize, usize, Point)], taken: &Patch<bool>) {
    let (values, room) = (tile.read(&layer.data.values, |value| value), tile.placement.room());
    for &(x, y, at) in cells {
        let (value, colour) = (values.at(x, y), layer.palette.laid(values.at(x, y)));
        if colour.a() == 0 {
            continue;
        }
        let ground = tile.land.at(x, y).colour.blend(colour);
        let text = Lettering::new(&value.to_string(), ink_on(ground)).halo(ground.gamma_multiply(0.8));
        let size = (room * 0.4).max(10.0).min(room * 0.84 / text.width()).floor();
        if size >= 8.0 {
            let aside = if taken.at(x, y) { towards(tile, Spot::TopRight, 0.45) } else { Vec2::ZERO };
            tile.canvas.stamp(&Art::Text(text).sized(size), at + aside);
        }
    }
}

/// The better the score, the larger its badge. The best have a ring, and one too small for its number is a dot.
fn badges(tile: &mut Tile<'_, '_>, layer: &Shown, cells: &[(usize, usize, Point)], taken: &Patch<bool>) {
    let Some(heat) = &layer.palette.heat else { return };
    let (values, room) = (tile.read(&layer.data.values, |value| value), tile.placement.room());
    for &(x, y, at) in cells {
        let value = values.at(x, y);
        if layer.palette.laid(value).a() == 0 {
            continue;
        }
        let (rank, text) = (f64::from(heat.share(value)), value.to_string());
        let least = if room >= 30.0 { 14.0 } else { room * 0.3 };
        let most = (room * 0.56).max(17.0).min(room * 0.98);
        // A longer number needs a wider badge, which must still keep to its cell.
        let size = (least.max(room * 0.33) * (1.0 - rank) + most * rank)
            .min(room / (0.36 * text.len() as f64 + 0.24));
        let text = if size >= 12.0 { text } else { String::new() };
        let width = if text.len() > 2 { size * (0.36 * text.len() as f64 + 0.22) } else { size };
        let fade = if text.is_empty() { 0.55 } else { (0.72 + rank as f32 * 0.6).min(1.0) };
        let colour = heat.colour(value).gamma_multiply((layer.palette.opacity / 0.8).min(1.0) * fade);
        let share = if taken.at(x, y) { width / room * 0.6 } else { width / room };
        let aside =
            if taken.at(x, y) || room >= 30.0 { towards(tile, Spot::TopRight, share) } else { Vec2::ZERO };
        let size = if text.is_empty() { size * 0.72 } else { size };
        if layer.best.first().is_some_and(|best| best.1 == value) && text.len() <= 2 {
            tile.canvas
                .stamp(&Art::Badge(String::new(), Color32::WHITE).sized(size.round() + 4.0), at + aside);
        }
        tile.canvas.stamp(&Art::Badge(text, colour).sized(size.round()), at + aside);
    }
}
