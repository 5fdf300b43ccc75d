//! The vocabulary as text: CSV, JSON and forum markup, for the command line and the window alike.

pub mod csv;
pub mod json;
mod markup;

pub use markup::Markup;

/// The licences of all that is inside the program, as `assets/packaging/licences.py` gathers them.
pub const LICENCES: &str = include_str!("../../assets/licences.txt");
