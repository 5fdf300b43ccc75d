//! The state behind the panels.

mod inspection;
mod loading;
mod selection;
mod tab;
mod tabs;

pub use inspection::Inspection;
pub use loading::Loading;
pub use selection::Selection;
pub use tab::{Tab, TabId};
pub use tabs::Tabs;
