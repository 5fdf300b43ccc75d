//! The map in the middle of the window.

mod canvas;
mod navigator;
mod stage;
mod tiles;
mod tooltip;

pub use navigator::Navigator;
pub use tiles::Tiles;
