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
mod glyph;
pub mod highlight;
mod icon;
mod legend;
mod paint;
mod palette;
mod picture;
mod raster;
mod scene;
mod view;

pub use camera::{Camera, Lens, Projection};
pub use export::{Export, encode_png};
pub use glyph::swatch;
pub use icon::icon;
pub use legend::{Legend, LegendEntry, thousands};
pub use palette::{BACKDROP, colour32};
pub use picture::{EDITED, Picture};
pub use raster::{Baked, Raster};
pub use scene::{Decor, Pin, scene};
pub use view::{LayerView, View};
