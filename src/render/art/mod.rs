//! How each single thing looks, and the means to draw it. Nothing here knows of a map.

mod icons;
mod logo;
mod pen;
mod scenery;
mod sprite;
mod surface;
mod text;

pub use icons::Pictogram;
pub use logo::icon;
pub use pen::{Canvas, Pen, Stamps};
pub use scenery::{Scenery, scatter};
pub use sprite::{Art, Sprite, white_icon};
pub use surface::{Sampling, Surface};
pub use text::{Lettering, Weight};
