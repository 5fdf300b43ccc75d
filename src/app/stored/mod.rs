//! What is kept between runs, in versioned files of our own.

mod old_pins;
mod preferences;
mod restoring;
mod session;
mod store;
mod worlds;

pub use old_pins::OldPins;
pub use preferences::{Preferences, Recent, ThemeChoice};
pub use restoring::{Opened, open_in_world};
pub use session::{Session, SessionCamera, SessionSeeds, SessionTab};
pub use store::{Store, Stored};
pub use worlds::{Kept, StoredPin, Worlds, without_kept};
