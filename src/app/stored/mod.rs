//! What is kept between runs, in versioned files of our own.

mod preferences;
mod store;

pub use preferences::{Preferences, Recent, ThemeChoice};
pub use store::{Store, Stored};
