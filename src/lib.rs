//! Tilescope reads the maps of classic strategy games and tells why each square is what it is.
//!
//! The library is the same engine as the `tilescope` program, for scripts. Turn off the default
//! feature `gui` to leave out the window.
//!
//! ```
//! use tilescope::{Map, Value};
//!
//! let map = Map::open("demo:civ1")?;
//! assert_eq!(map.layer("terrain")?.get(0, 25), Value::Text("ocean".into()));
//! for site in map.find("terrain = grassland and land-value = 15")?.rows() {
//!     println!("a fine site at {},{}", site[0], site[1]);
//! }
//! println!("{}", map.explain(20, 12)?);
//! # Ok::<(), tilescope::Error>(())
//! ```

// Much of the vocabulary is only read by the window.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod api;

pub use api::{Layer, Map, Table};
pub use document::Value;
pub use error::{Error, ErrorKind, Result};

/// Runs the `tilescope` program on this process's arguments.
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    return cli::main(|launch| app::run(launch.requests()));
    #[cfg(not(feature = "gui"))]
    cli::main(cli::no_window)
}

// The rest is private, except to our own tests, benchmarks and fuzzers.
#[cfg(all(feature = "gui", not(feature = "internals")))]
mod app;
#[cfg(all(feature = "gui", feature = "internals"))]
#[doc(hidden)]
pub mod app;
#[cfg(not(feature = "internals"))]
mod cli;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod cli;
#[cfg(not(feature = "internals"))]
mod document;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod document;
#[cfg(not(feature = "internals"))]
mod error;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod error;
#[cfg(not(feature = "internals"))]
mod game;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod game;
#[cfg(not(feature = "internals"))]
mod games;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod games;
#[cfg(not(feature = "internals"))]
mod grid;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod grid;
#[cfg(not(feature = "internals"))]
mod input;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod input;
#[cfg(not(feature = "internals"))]
mod query;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod query;
#[cfg(not(feature = "internals"))]
mod render;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod render;
#[cfg(not(feature = "internals"))]
mod report;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod report;
