//! A figure on the screen, and the camera that looks at it.

mod navigator;
pub mod overlay;
mod tiles;
mod view;

pub use navigator::Navigator;
use tiles::Tiles;
pub use view::MapView;
