//! What layers lay over the ground: shading, tints, areas, buildings and borders.

use std::collections::BTreeSet;

use epaint::Color32;
use kurbo::{Affine, BezPath, Point};

use super::symbols::numbered_layer;
use super::tile::Tile;
use crate::document::{Border, Colour, Drawing, EMPTY, Glyph, Spot};
use crate::render::art::Sampling;
use crate::render::contour::{Patch, band};
use crate::render::land::Manner;
use crate::render::marks::{self, Footprint};
use crate::render::picture::Shown;
use crate::render::theme::{INK, colour32, darker, hex};

use super::symbols::{BADGES_ZOOM, SYMBOLS_ZOOM};

const DEEP: Color32 = hex(0x123F6B);
/// From this zoom on, an area of cells gets rounded corners and an edge.
const AREAS_ZOOM: f64 = 6.0;

/// Everything that colours the land itself, and so lies under what stands on it.
pub fn tints(tile: &mut Tile<'_, '_>) {
    let layers = &tile.picture.layers;
    for (index, layer) in layers.iter().enumerate() {
        let (values, palette) = (&layer.data.values, &layer.palette);
        match layer.data.drawing {
            Drawing::Tint(ref tints) => {
                let (values, tints) = (tile.read(values, |value| value), tile.read(tints, |tint| tint));
                let mut last = (EMPTY, EMPTY, Color32::TRANSPARENT);
                let colours = values.items.iter().zip(&tints.items).map(|(&value, &tint)| {
                    if (value, tint) != (last.0, last.1) {
                        last = (value, tint, palette.apply(colour32(Colour::unpack(tint)), value));
                    }
                    last.2
                });
                tile.fill_cells(Patch {
                    width: values.width,
                    height: values.height,
                    items: colours.collect(),
                });
            }
            Drawing::Heights { per_cell, water } => {
                if index == 0 {
                    tile.fill_cells(tile.read(values, |value| palette.laid(value)));
                }
                shade(tile, layer, per_cell, water);
            }
            Drawing::Scores if layer.has_badges() && tile.zoom >= BADGES_ZOOM => {}
            Drawing::Scores if layer.has_badges() => {
                // Poor sites fade, so that the good ones and the land both show.
                let share = |value| palette.heat.as_ref().map_or(1.0, |heat| heat.share(value));
                tile.fill_cells(
                    tile.read(values, |value| palette.laid(value).gamma_multiply(0.2 + 0.8 * share(value))),
                );
            }
            Drawing::Territory => territory(tile, layer),
            _ if layer.is_tint() => tile.fill_cells(tile.read(values, |value| palette.laid(value))),
            _ => {}
        }
    }
}

/// Lit from the top left of the screen, however the map is turned.
fn shade(tile: &mut Tile<'_, '_>, layer: &Shown, per_cell: f32, water: Option<i64>) {
    let heights = tile.read(&layer.data.values, |value| if value == EMPTY { f32::NAN } else { value as f32 });
    let inverse = tile.placement.canvas_from_map.inverse();
    let sun = (inverse * Point::new(-1.0, -1.0) - inverse * Point::ZERO).normalize();
    // Samples further apart miss the steepest slopes, which this makes up for.
    let run = 2.0 * per_cell * (tile.block.step as f32).powf(0.7);
    let (sun_x, sun_y, opacity) = (sun.x as f32 / run, sun.y as f32 / run, layer.palette.opacity);
    let level = water.map_or(f32::NEG_INFINITY, |level| level as f32);
    let deepest =
        layer.palette.heat.as_ref().map_or(level - 1.0, |heat| (heat.range.0 as f32).min(level - 1.0));
    let depths: Vec<Color32> =
        (0..=64_u8).map(|it| DEEP.gamma_multiply(f32::from(it) / 64.0 * 0.6 * opacity)).collect();
    let (width, items) = (heights.width, &heights.items);
    let colours = tile.patch(|x, y| {
        let index = y * width + x;
        if x == 0 || y == 0 || x + 1 == width || y + 1 == heights.height {
            return Color32::TRANSPARENT;
        }
        if items[index] < level {
            return depths[((level - items[index]) / (level - deepest) * 64.0).min(64.0) as usize];
        }
        // A slope that rises towards the sun faces away from it. Next to a cell with no height this is NaN, and clear.
        let rise = (items[index + 1] - items[index - 1]) * sun_x
            + (items[index + width] - items[index - width]) * sun_y;
        let strength = rise.abs() / (rise.abs() + 0.8) * opacity;
        match rise > 0.0 {
            true => Color32::from_rgba_premultiplied(
                0,
                (strength * 8.0) as u8,
                (strength * 26.0) as u8,
                (strength * 165.0) as u8,
            ),
            false => {
                let light = (strength * 130.0) as u8;
                Color32::from_rgba_premultiplied(light, light, light - light / 6, light)
            }
        }
    });
    tile.blend_cells(colours);
}

/// Each value that is painted in the tile, with the cells that have it.
fn areas(tile: &Tile<'_, '_>, layer: &Shown) -> impl Iterator<Item = (i64, Patch<bool>)> + use<> {
    let values = tile.read(&layer.data.values, |value| value);
    let mut present: BTreeSet<i64> = values.items.chunk_by(|a, b| a == b).map(|run| run[0]).collect();
    present.retain(|&value| layer.palette.laid(value).a() > 0);
    present.into_iter().map(move |value| (value, values.map(|&other| other == value)))
}

fn territory(tile: &mut Tile<'_, '_>, layer: &Shown) {
    let (palette, strength) = (&layer.palette, if tile.manner() == Manner::Atlas { 0.6 } else { 0.21 });
    if tile.manner() == Manner::Atlas || !tile.has_shapes() {
        tile.fill_cells(tile.read(&layer.data.values, |value| palette.laid(value).gamma_multiply(strength)));
        let colours = tile.read(&layer.data.values, |value| palette.laid(value));
        return cell_edges(tile, &colours, 1.3, INK.gamma_multiply(0.7 * palette.opacity));
    }
    // On a world's map it lies mostly along the border, so that plains are not taken for desert.
    let strength = if tile.manner() == Manner::World { strength / 2.0 } else { strength };
    for (value, cells) in areas(tile, layer) {
        let (shape, band) = (tile.placed(cells.shape(0.3)), tile.placed(cells.outline(0.2, 0.25)));
        tile.canvas.surface.fill(&shape, palette.laid(value).gamma_multiply(strength));
        tile.canvas.surface.trace(&band, tile.zoom * 0.4, palette.laid(value).gamma_multiply(0.26));
    }
}

/// In the order of their layers, so that a later one can mark a building of an earlier one.
pub fn areas_and_buildings(tile: &mut Tile<'_, '_>) {
    let picture = tile.picture;
    let seen_through = if numbered_layer(tile).is_some() { Footprint::Numbered } else { Footprint::Outlined };
    for (index, layer) in picture.layers.iter().enumerate() {
        if matches!(layer.data.drawing, Drawing::Fill) && !layer.is_tint() && !layer.is_extra {
            categories(tile, layer, index == 0);
        }
        let style = if picture.is_seen_through(layer) { seen_through } else { Footprint::Filled };
        for (mark, placement) in tile.marks(layer) {
            marks::building(tile.canvas, &placement, mark, style, layer.palette.opacity);
        }
    }
}

/// The cells that a layer of categories fills, hatches or frames.
fn categories(tile: &mut Tile<'_, '_>, layer: &Shown, is_base: bool) {
    let (palette, zoom) = (&layer.palette, tile.zoom);
    // How much of its colour a cell gets while it is too small for anything more.
    let strength = |value: i64| {
        let Some(category) = layer.data.scale.category(value) else { return 0.0 };
        match category.symbol.as_ref().map(|symbol| (&symbol.glyph, symbol.spot)) {
            None if is_base || !category.features.is_empty() => 0.0,
            None => 1.0,
            Some((Glyph::Hatch | Glyph::Frame, _)) => 0.6,
            Some(_) if zoom >= SYMBOLS_ZOOM => 0.0,
            Some((_, Spot::Centre)) => 0.85,
            Some(_) => 0.3,
        }
    };
    let crate::document::Scale::Categories(all) = &layer.data.scale else { return };
    if (0..all.len() as i64).all(|value| strength(value) == 0.0 || palette.laid(value).a() == 0) {
        return;
    }
    let is_lined = |value| all[value as usize].symbol.is_some();
    let is_plain_atlas = tile.manner() == Manner::Atlas && !(0..all.len() as i64).any(is_lined);
    if zoom < AREAS_ZOOM || is_plain_atlas {
        return tile.fill_cells(
            tile.read(&layer.data.values, |value| palette.laid(value).gamma_multiply(strength(value))),
        );
    }
    let (radius, width) = (tile.rounding(0.2), (zoom * 0.05).clamp(1.0, 2.4));
    for (value, cells) in areas(tile, layer).filter(|(value, _)| strength(*value) > 0.0) {
        let (colour, shape) = (palette.laid(value), tile.placed(cells.shape(radius)));
        let edge = tile.placed(cells.outline((width * 0.7 / zoom).min(0.25), radius));
        match all[value as usize].symbol.as_ref().map(|symbol| &symbol.glyph) {
            Some(Glyph::Frame) => marks::cased(tile.canvas, &edge, width + 0.4, colour),
            Some(_) => hatch(tile, &shape, colour),
            None => {
                tile.canvas.surface.fill(&shape, colour);
                tile.canvas.surface.trace(&edge, width, darker(colour, 0.2));
            }
        }
    }
}

/// The lines are fixed to the canvas, so that they run on from tile to tile.
fn hatch(tile: &mut Tile<'_, '_>, shape: &BezPath, colour: Color32) {
    let (area, gap) = (tile.shown, (tile.zoom / 3.0).clamp(6.0, 14.0));
    let mut lines = BezPath::new();
    for index in ((area.x0 + area.y0) / gap).floor() as i64..=((area.x1 + area.y1) / gap).ceil() as i64 {
        let sum = index as f64 * gap;
        band(
            &mut lines,
            Point::new(sum - area.y0, area.y0),
            Point::new(sum - area.y1, area.y1),
            gap * 0.22,
            gap,
        );
    }
    let surface = &mut tile.canvas.surface;
    surface.fill(shape, colour.gamma_multiply(0.14));
    surface.push_clip(shape);
    surface.fill(&lines, colour.gamma_multiply(0.85));
    surface.pop_clip();
}

/// Over the symbols too, so that a search dims all that does not match.
pub fn extras(tile: &mut Tile<'_, '_>) {
    let picture = tile.picture;
    let extras: Vec<&Shown> = picture.layers.iter().filter(|layer| layer.is_extra).collect();
    if extras.is_empty() {
        return;
    }
    tile.clip_to_map();
    for layer in extras.iter().filter(|layer| matches!(layer.data.drawing, Drawing::Fill) && !layer.is_tint())
    {
        categories(tile, layer, false);
    }
    borders_of(tile, extras.into_iter());
    tile.canvas.surface.pop_clip();
}

pub fn borders(tile: &mut Tile<'_, '_>) {
    let picture = tile.picture;
    borders_of(tile, picture.layers.iter().filter(|layer| !layer.is_extra));
}

fn borders_of<'a>(tile: &mut Tile<'_, '_>, layers: impl Iterator<Item = &'a Shown>) {
    let zoom = tile.zoom;
    for layer in layers {
        let (width, colour) = match layer.data.drawing {
            Drawing::Outline(colour) => ((zoom / 7.0).clamp(1.0, 2.5), colour32(colour)),
            Drawing::Borders(Border::Province) => {
                ((zoom * 0.2).clamp(0.7, 1.2), INK.gamma_multiply((0.2 + zoom as f32 * 0.16).min(0.5)))
            }
            Drawing::Borders(Border::Area) => ((zoom * 0.5).clamp(1.0, 1.8), INK.gamma_multiply(0.62)),
            Drawing::Borders(Border::Country) => ((zoom * 0.8).clamp(1.1, 2.8), INK.gamma_multiply(0.8)),
            Drawing::Territory if tile.manner() != Manner::Atlas && tile.has_shapes() => {
                let width = (zoom * 0.09).clamp(1.4, 4.0);
                for (value, cells) in areas(tile, layer) {
                    let edge = tile.placed(cells.outline(((width / 2.0 + 0.5) / zoom).min(0.24), 0.25));
                    marks::cased(tile.canvas, &edge, width, layer.palette.colour(value).to_opaque());
                }
                continue;
            }
            _ => continue,
        };
        let values = tile.read(&layer.data.values, |value| value);
        cell_edges(tile, &values, width, colour.gamma_multiply(layer.palette.opacity));
    }
}

/// A line wherever neighbours differ.
pub fn cell_edges<T: Copy + PartialEq>(
    tile: &mut Tile<'_, '_>,
    cells: &Patch<T>,
    width: f64,
    colour: Color32,
) {
    let sample = tile.zoom * f64::from(tile.block.step);
    if tile.zoom * tile.canvas.surface.density() >= 1.5 {
        let path = tile.placed(cells.borders(width / sample, tile.zoom < 5.0));
        return tile.canvas.surface.fill(&path, colour);
    }
    // A sample is about a pixel, so marking samples gives a line as fine as the screen can show.
    let colour = colour.gamma_multiply((width / sample).min(1.25) as f32);
    let mut line = Patch {
        width: cells.width,
        height: cells.height,
        items: vec![Color32::TRANSPARENT; cells.items.len()],
    };
    let neighbours = cells.items.iter().zip(&cells.items[1..]).zip(&cells.items[cells.width..]);
    for (pixel, ((own, east), south)) in line.items.iter_mut().zip(neighbours) {
        if own != east || own != south {
            *pixel = colour;
        }
    }
    let is_aligned = sample * tile.canvas.surface.density() == 1.0;
    tile.image(line, Affine::translate(if is_aligned { (0.0, 0.0) } else { (0.35, 0.35) }), Sampling::Smooth);
}
