//! The map in the middle of the window.

mod canvas;
mod navigator;
mod tiles;
mod tooltip;

pub use canvas::canvas_ui;
pub use navigator::Navigator;
pub use tiles::Tiles;
pub use tooltip::tooltip_ui;
