//! From a figure to pixels, for the window and for exports alike.
//!
//! A [`Figure`] says what is shown. A [`Picture`] has its layers worked out, and a [`Scene`] is that
//! picture at one zoom, which paints any tile of it. `art` decides how each single thing looks.

mod art;
mod camera;
mod contour;
mod export;
mod figure;
pub mod highlight;
mod land;
mod legend;
pub mod marks;
mod palette;
mod picture;
mod scene;
mod stack;
mod theme;

pub use art::{Pen, Pictogram, Sprite, Weight, icon, white_icon};
pub use camera::{Camera, Lens, Plane, Projection};
#[cfg(feature = "internals")]
pub use export::encode_png;
pub use export::{Export, ExportSize, Recipe};
pub use figure::{Figure, Pin};
pub use legend::{Legend, LegendEntry};
#[cfg(feature = "internals")]
pub use palette::Heat;
pub use picture::Picture;
pub use scene::Scene;
pub use stack::{LayerStack, LayerStyle, Only};
pub use theme::{Theme, colour32};
