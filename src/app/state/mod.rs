//! The state behind the panels.

mod edits;
mod follower;
mod inspection;
mod loading;
mod pairing;
mod ruler;
mod search;
mod selection;
mod tab;
mod tabs;

pub use edits::{EditHistory, EditStep};
pub use follower::Follower;
pub use inspection::Inspection;
pub use loading::Loading;
pub use pairing::Pairing;
pub use ruler::Ruler;
pub use search::Search;
pub use selection::Selection;
pub use tab::{Tab, TabId};
pub use tabs::Tabs;
