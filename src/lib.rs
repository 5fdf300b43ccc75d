//! Tilescope reads the maps of classic strategy games and tells why each square is what it is.

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod document;
#[doc(hidden)]
pub mod error;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod grid;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod query;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod report;
