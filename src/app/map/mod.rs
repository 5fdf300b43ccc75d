//! A figure on the screen, and the camera that looks at it.

mod navigator;
pub mod overlay;
mod tiles;
mod view;
mod workers;

pub use navigator::Navigator;
pub use view::MapView;
