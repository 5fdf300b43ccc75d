//! The panels round the map, one to a file.

mod banner;
mod breakdown;
mod chart;
mod compare;
pub mod condition;
pub mod controls;
mod demos;
mod find;
mod inspector;
mod layers;
mod legend;
mod listings;
mod menu;
mod pins;
mod progress;
mod settings;
mod sidebar;
mod status;
mod tab_bar;
mod table;
mod tables;
mod timeline;
mod welcome;
mod what_if;

pub use banner::{notices_ui, veil_ui};
pub use breakdown::compact_ui;
pub use compare::{compare_bar_ui, side_label_ui};
pub use inspector::inspector_ui;
pub use listings::listings_ui;
pub use menu::menu_ui;
pub use settings::setting_ui;
pub use sidebar::{Page, sidebar_ui};
pub use status::status_ui;
pub use tables::{TableState, table_strip_ui, tables_ui};
pub use timeline::timeline_ui;
pub use welcome::welcome_ui;
pub use what_if::edits_bar_ui;

/// What the panels remember that belongs to no one map.
#[derive(Default)]
pub struct Panels {
    pub page: Page,
    /// Put the cursor in the Find field on the next frame.
    pub focus_find: bool,
    /// With no map in front, show the seed screen and not the welcome screen.
    pub seeds_in_front: bool,
    welcome: welcome::Welcome,
    /// The status bar's last message.
    pub message: String,
}
