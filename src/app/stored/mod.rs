//! What is kept between runs, in versioned files of our own.

mod pins;
mod preferences;
mod store;

pub use pins::{PinBoard, StoredPin};
pub use preferences::{Preferences, Recent, ThemeChoice};
pub use store::{Store, Stored};
