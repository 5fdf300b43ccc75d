//! A raster as textures: small ones, made only for what is in view.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use egui::{Color32, Mesh, Painter, TextureFilter, TextureHandle, TextureOptions, pos2};

use crate::grid::{Cell, CellRect, MapPoint};
use crate::render::{Baked, Lens, Raster};

/// Far below any driver's limit, and small enough to make a row of them within one frame.
const SIDE: u32 = 256;
/// About 130 MB. Past this, those out of view are let go.
const MOST_TILES: usize = 400;

/// Crisp when magnified; averaged when shrunk, so that a large map does not shimmer as it moves.
const SAMPLING: TextureOptions = TextureOptions {
    magnification: TextureFilter::Nearest,
    minification: TextureFilter::Linear,
    mipmap_mode: Some(TextureFilter::Linear),
    ..TextureOptions::NEAREST
};

/// A level of the raster, a column and row of tiles in it, and what is baked in.
type Key = (usize, Cell, Baked);

#[derive(Default)]
pub struct Tiles {
    of: Weak<Raster>,
    textures: HashMap<Key, TextureHandle>,
}

impl Tiles {
    pub fn paint(&mut self, painter: &Painter, raster: &Arc<Raster>, lens: &Lens) {
        if !self.of.ptr_eq(&Arc::downgrade(raster)) {
            *self = Self { of: Arc::downgrade(raster), textures: HashMap::new() };
        }
        let size = raster.picture.geometry.size;
        let (level, level_size) = raster.level_for(lens.zoom() * painter.pixels_per_point());
        let baked = if level == 0 { Baked::at(lens.zoom(), size) } else { Baked::ALL };
        let (cells, span) = (lens.visible(size), SIDE << level);
        if cells.width == 0 || cells.height == 0 {
            return;
        }
        let first = Cell::new(cells.left / span, cells.top / span);
        let in_view = CellRect::new(
            first,
            cells.right().div_ceil(span) - first.x,
            cells.bottom().div_ceil(span) - first.y,
        );
        if self.textures.len() > MOST_TILES {
            self.textures.retain(|key, _| (key.0, key.2) == (level, baked) && in_view.contains(key.1));
        }
        for tile in in_view.cells() {
            let part = level_size.rect().intersection(CellRect::new(
                Cell::new(tile.x * SIDE, tile.y * SIDE),
                SIDE,
                SIDE,
            ));
            let load = || painter.ctx().load_texture("map tile", raster.piece(level, part, baked), SAMPLING);
            let mut mesh =
                Mesh::with_texture(self.textures.entry((level, tile, baked)).or_insert_with(load).id());
            let cells_per_pixel = (1 << level) as f32;
            for (corner, uv) in
                part.corners().into_iter().zip([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)])
            {
                let pos = lens
                    .screen_from_map(MapPoint::new(corner.x * cells_per_pixel, corner.y * cells_per_pixel));
                mesh.vertices.push(egui::epaint::Vertex { pos, uv: pos2(uv.0, uv.1), color: Color32::WHITE });
            }
            mesh.indices.extend([0, 1, 2, 0, 2, 3]);
            painter.add(mesh);
        }
    }
}
