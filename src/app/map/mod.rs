//! The map in the middle of the window.

mod canvas;
mod navigator;
pub mod overlay;
mod stage;
mod tiles;
mod tooltip;
mod view;

pub use navigator::Navigator;
pub use tiles::Tiles;
pub use view::MapView;
