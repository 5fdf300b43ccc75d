//! The panels round the map, one to a file.

mod banner;
mod breakdown;
mod chart;
pub mod controls;
mod inspector;
mod layers;
mod legend;
mod menu;
mod progress;
mod settings;
mod status;
mod tab_bar;
mod table;
mod tables;
mod timeline;
mod welcome;

pub use banner::{notices_ui, veil_ui};
pub use breakdown::compact_ui;
pub use inspector::inspector_ui;
pub use layers::layers_ui;
pub use legend::legend_ui;
pub use menu::menu_ui;
pub use progress::progress_ui;
pub use settings::settings_ui;
pub use status::status_ui;
pub use tab_bar::tab_bar_ui;
pub use tables::{TableState, table_strip_ui, tables_ui};
pub use timeline::timeline_ui;
pub use welcome::Welcome;

/// The pages of the left panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Layers,
    Settings,
}

/// What the panels remember that belongs to no one map.
#[derive(Default)]
pub struct Panels {
    pub page: Page,
    pub welcome: Welcome,
    /// The status bar's last message.
    pub message: String,
}
