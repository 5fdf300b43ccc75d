//! A figure on the screen.

use std::sync::Arc;

use egui::{Context, Painter};

use super::tiles::Tiles;
use crate::app::job::{Derived, Job};
use crate::error::Result;
use crate::render::{Figure, Legend, Lens, Picture, Theme};

pub struct Drawn {
    picture: Arc<Picture>,
    legends: Vec<Legend>,
}

#[derive(Default)]
pub struct MapView {
    drawn: Derived<Figure, Drawn>,
    tiles: Tiles,
    theme: Option<Theme>,
}

impl MapView {
    /// Call on every frame. Returns how the work on a new figure ended, once.
    pub fn update(&mut self, ctx: &Context, figure: &Figure) -> Option<Result<()>> {
        self.theme = Some(figure.theme);
        self.drawn.update(ctx, figure.clone(), || {
            let figure = figure.clone();
            move |progress: &_| {
                let picture = Arc::new(Picture::new(&figure, progress)?);
                Ok(Drawn { legends: picture.legends(None), picture })
            }
        })
    }

    pub fn paint(&mut self, painter: &Painter, lens: &Lens) {
        painter.rect_filled(lens.viewport, 0.0, self.theme.unwrap_or(Theme::Dark).backdrop());
        if let Some(drawn) = &self.drawn.value {
            self.tiles.paint(painter, &drawn.picture, lens);
        }
    }

    /// The answer first.
    pub fn legends(&self) -> &[Legend] {
        self.drawn.value.as_ref().map_or(&[], |drawn| &drawn.legends)
    }

    pub fn job(&self) -> Option<&Job<Drawn>> {
        self.drawn.job()
    }

    /// Whether the layers are still being worked out.
    pub fn is_busy(&self) -> bool {
        self.job().is_some()
    }

    /// Whether the figure was last painted in full, at the screen's resolution.
    #[cfg_attr(not(feature = "internals"), allow(dead_code, reason = "the benchmarks wait for it"))]
    pub fn is_sharp(&self) -> bool {
        !self.is_busy() && self.tiles.is_sharp()
    }

    /// Stops work, and frees memory, that only matters while the map is on the screen.
    pub fn rest(&mut self) {
        self.drawn.rest();
        self.tiles = Tiles::default();
    }
}
