//! Land and water, the coast between them, the grid, and the fog over what is not explored.

use epaint::Color32;
use kurbo::{BezPath, Point};

use super::overlays::cell_edges;
use super::symbols::SCENERY_ZOOM;
use super::tile::Tile;
use crate::document::Ground;
use crate::render::contour::{Patch, band};
use crate::render::land::{Land, Manner};
use crate::render::theme::{INK, hex};

const SHALLOWS: Color32 = hex(0x7CC4DE);
const SAND: Color32 = hex(0xF3E7BC);
const SHORE_LINE: Color32 = hex(0x1F4F73);
const FOG: Color32 = hex(0x202632);
const GRID_ZOOM: f64 = 9.0;
const NEIGHBOURS: [(i32, i32); 8] = [(0, -1), (-1, 0), (1, 0), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

fn coast_radius(tile: &Tile<'_, '_>) -> f64 {
    if tile.manner() == Manner::World { 0.42 } else { 0.5 }
}

/// For each cell whether it is land, unless it is unexplored or outside. None if there is no water.
fn shore(tile: &Tile<'_, '_>) -> Option<Patch<Option<bool>>> {
    tile.land.items.iter().any(Land::is_water).then(|| {
        let has_fog = tile.picture.figure.document.explored.is_some();
        tile.patch(|x, y| {
            let land = tile.land.at(x, y);
            let is_known = !land.is_outside() && (!has_fog || tile.picture.is_explored(tile.cell(x, y)));
            is_known.then_some(!land.is_water())
        })
    })
}

pub fn paint(tile: &mut Tile<'_, '_>) {
    if tile.manner() == Manner::Atlas {
        return tile.fill_cells(tile.land.map(|land| land.colour));
    }
    let colours = match tile.zoom < SCENERY_ZOOM {
        true => tile.land.map(|land| land.colour_from_afar(!tile.has_shapes())),
        false => tile.land.map(|land| land.colour),
    };
    if !tile.has_shapes() {
        return tile.fill_cells(colours);
    }
    let Some(shore) = shore(tile) else { return rounded(tile, colours) };
    // Each side's colours run on under the other, since the coast does not keep to the cells' corners.
    let spread = |side: bool| {
        Patch::from_fn(shore.width, shore.height, |x, y| {
            let ways = [(0, 0)].into_iter().chain(NEIGHBOURS);
            let way = ways.into_iter().find(|&way| shore.beside(x, y, way) == Some(side));
            colours.beside(x, y, way.unwrap_or((0, 0)))
        })
    };
    rounded(tile, spread(false));
    shallows(tile, &shore);
    let is_land = tile.patch(|x, y| {
        shore
            .at(x, y)
            .or_else(|| NEIGHBOURS.into_iter().find_map(|way| shore.beside(x, y, way)))
            .unwrap_or(true)
    });
    if is_land.items.contains(&true) {
        let shape = tile.placed(is_land.shape(coast_radius(tile)));
        tile.canvas.surface.push_clip(&shape);
        rounded(tile, spread(true));
        tile.canvas.surface.pop_clip();
    }
}

fn rounded(tile: &mut Tile<'_, '_>, colours: Patch<Color32>) {
    let radius = if tile.manner() == Manner::World { 0.26 } else { 0.45 };
    let wedges = colours.wedges(radius, 0.7 / tile.zoom, |one, other| one.to_array() < other.to_array());
    tile.fill_cells(colours);
    for (colour, path) in wedges {
        let path = tile.placed(path);
        tile.canvas.surface.fill(&path, colour);
    }
}

/// The water pales towards the land.
fn shallows(tile: &mut Tile<'_, '_>, shore: &Patch<Option<bool>>) {
    let glow = tile.patch(|x, y| {
        let lands = NEIGHBOURS.into_iter().filter(|&way| shore.beside(x, y, way) == Some(true)).count();
        let strength = match shore.at(x, y) {
            _ if tile.land.at(x, y).ground == Some(Ground::Ice) => 0.0,
            Some(true) => 0.62,
            _ => (lands as f32).sqrt() * 0.13,
        };
        SHALLOWS.gamma_multiply(strength)
    });
    tile.blend_cells(glow);
    if tile.zoom >= 10.0 {
        let coast = tile.placed(shore.known_outline(0.0, coast_radius(tile)));
        tile.canvas.surface.trace(&coast, tile.zoom * 0.36, Color32::from_white_alpha(34));
    }
}

/// The grid and the coast, which lie over every tint.
pub fn lines(tile: &mut Tile<'_, '_>) {
    if tile.picture.figure.grid && tile.zoom >= GRID_ZOOM {
        grid(tile);
    }
    // Where cells are a pixel or two, a line would cover them.
    let has_coast = tile.manner() == Manner::Atlas || tile.has_shapes();
    let Some(shore) = has_coast.then(|| shore(tile)).flatten() else { return };
    if tile.manner() == Manner::Atlas {
        let is_water = shore.map(|&is_land| is_land == Some(false));
        return cell_edges(
            tile,
            &is_water,
            (tile.zoom * 0.5).clamp(0.9, 1.6),
            SHORE_LINE.gamma_multiply(0.75),
        );
    }
    let (coast, zoom) = (tile.placed(shore.known_outline(0.0, coast_radius(tile))), tile.zoom);
    if zoom >= 7.0 {
        tile.canvas.surface.trace(&coast, zoom * 0.075 + 2.0, SHORE_LINE.gamma_multiply(0.3));
    }
    tile.canvas.surface.trace(&coast, zoom * 0.075 + 0.6, SAND);
}

fn grid(tile: &mut Tile<'_, '_>) {
    let (width, height, line) = (tile.block.width as f64, tile.block.height as f64, 1.0 / tile.zoom);
    let mut path = BezPath::new();
    for x in (0..tile.block.width).map(|x| x as f64) {
        band(&mut path, Point::new(x, 0.0), Point::new(x, height), line, 0.0);
    }
    for y in (0..tile.block.height).map(|y| y as f64) {
        band(&mut path, Point::new(0.0, y), Point::new(width, y), line, 0.0);
    }
    let (path, strength) = (tile.placed(path), ((tile.zoom - GRID_ZOOM) / 14.0).clamp(0.3, 1.0));
    tile.canvas.surface.fill(&path, INK.gamma_multiply(0.11 * strength as f32));
}

pub fn fog(tile: &mut Tile<'_, '_>) {
    if tile.picture.figure.document.explored.is_none() {
        return;
    }
    let hidden = tile.patch(|x, y| !tile.picture.is_explored(tile.cell(x, y)));
    if !tile.has_shapes() {
        return tile.fill_cells(hidden.map(|&is_hidden| if is_hidden { FOG } else { Color32::TRANSPARENT }));
    }
    let (shape, edge) = (tile.placed(hidden.shape(0.3)), tile.placed(hidden.outline(0.0, 0.3)));
    for width in [0.5, 0.36, 0.22, 0.1] {
        tile.canvas.surface.trace(&edge, tile.zoom * width, FOG.gamma_multiply(0.2));
    }
    tile.canvas.surface.fill(&shape, FOG);
}
