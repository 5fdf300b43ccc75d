//! A figure on the screen.

use std::sync::Arc;

use egui::{Context, Painter};

use super::Tiles;
use crate::app::job::{Derived, Job};
use crate::error::Result;
use crate::render::{BACKDROP, Decor, Figure, Legend, Lens, Picture, Raster, scene};

#[derive(Default)]
pub struct MapView {
    picture: Derived<Figure, Arc<Raster>>,
    tiles: Tiles,
    decor: Decor,
}

impl MapView {
    /// Call on every frame. Returns how the work on a new figure ended, once.
    pub fn update(&mut self, ctx: &Context, figure: &Figure) -> Option<Result<()>> {
        self.decor = Decor { grid: figure.grid, values: figure.values, pins: figure.pins.clone() };
        self.picture.update(ctx, figure.clone(), || {
            let Figure { document, layers, extras, .. } = figure.clone();
            move |progress: &_| {
                Ok(Arc::new(Raster::new(Picture::new(&document, &layers, &extras, progress)?)))
            }
        })
    }

    pub fn paint(&mut self, painter: &Painter, lens: &Lens) {
        painter.rect_filled(lens.viewport, 0.0, BACKDROP);
        let Some(raster) = &self.picture.value else { return };
        self.tiles.paint(painter, raster, lens);
        painter.extend(painter.fonts_mut(|fonts| scene(&raster.picture, lens, &self.decor, &[], fonts)));
    }

    pub fn legends(&self) -> &[Legend] {
        self.picture.value.as_ref().map_or(&[], |raster| &raster.picture.legends)
    }

    pub fn job(&self) -> Option<&Job<Arc<Raster>>> {
        self.picture.job()
    }

    pub fn is_busy(&self) -> bool {
        self.job().is_some()
    }

    /// Stops work that only matters while the map is on the screen.
    pub fn rest(&mut self) {
        self.picture.rest();
    }
}
