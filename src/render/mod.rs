//! Layers to pixels, for the window and for exports alike.
//!
//! A [`Picture`] is the chosen layers, ready to draw. Its cells become a raster; everything with a
//! shape of its own (symbols, outlines, labels) becomes `epaint` shapes, which the window hands to
//! egui and an export paints itself.

mod camera;
mod canvas;
mod caption;
mod edges;
mod export;
mod figure;
mod glyph;
pub mod highlight;
mod icon;
mod icons;
mod legend;
mod paint;
mod palette;
mod picture;
mod raster;
mod scene;
mod stack;
mod theme;

pub use camera::{Camera, Lens, Projection};
pub use export::{Export, encode_png};
pub use figure::{Figure, Pin};
pub use glyph::swatch;
pub use icon::icon;
pub use icons::{Pictogram, white_icon};
pub use legend::{Legend, LegendEntry, thousands};
pub use palette::{BACKDROP, colour32};
pub use picture::{EDITED, Picture};
pub use raster::{Baked, Raster};
pub use scene::{Decor, scene};
pub use stack::{LayerStack, LayerStack as View, LayerStyle, LayerStyle as LayerView};
pub use theme::Theme;
