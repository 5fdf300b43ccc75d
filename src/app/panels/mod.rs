//! The panels round the map, one to a file. They read the state and push requests.

mod banner;
mod breakdown;
mod chart;
mod compare;
pub mod condition;
pub mod controls;
mod demos;
mod find;
mod history;
mod inspector;
mod layers;
mod legend;
mod listings;
mod menu;
mod problems;
mod settings;
mod sidebar;
mod status;
mod steps;
mod tab_bar;
mod table;
mod tables;
mod welcome;

pub use banner::{notices_ui, spoiler_question_ui, veil_ui};
pub use compare::{compare_bar_ui, side_label_ui};
pub use history::history_ui;
pub use inspector::inspector_ui;
pub use listings::listings_ui;
pub use menu::menu_ui;
pub use settings::some_settings_ui;
pub use sidebar::sidebar_ui;
pub use status::status_ui;
pub use steps::steps_ui;
pub use tables::{table_strip_ui, tables_ui};
pub use welcome::welcome_ui;
