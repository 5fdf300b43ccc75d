//! A figure as an image, painted by the same scene as the window's tiles.

mod caption;
mod options;
mod recipe;
mod rulers;
mod sheet;

pub use options::{Export, ExportSize};
pub use recipe::Recipe;
#[cfg(feature = "internals")]
pub use sheet::encode_png;
