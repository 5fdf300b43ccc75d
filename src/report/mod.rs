//! The vocabulary as text: CSV, JSON and forum markup, for the command line and the window alike.

pub mod csv;
pub mod json;
mod markup;

pub use markup::Markup;
