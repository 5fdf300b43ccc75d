//! The state behind the panels. Only the update pass changes it.

mod follower;
mod hand;
mod history;
mod inspection;
mod loading;
mod pairing;
mod review;
mod search;
mod tab;
mod tables;
mod tabs;
mod undo;

pub use hand::{Grip, Hand, LARGEST_BRUSH, Pointer, Ruler};
pub use history::Timeline;
pub use inspection::Inspection;
pub use loading::{Arrival, Cause, LoadSpec, Loaded, Loading, OpeningContext};
pub use pairing::{Pairing, PairingChange};
pub use tab::{Tab, TabId};
pub use tables::{Arranged, Arrangement, Sheet, Sort};
pub use tabs::{Screen, Tabs};
pub use undo::{PinChange, Step};
