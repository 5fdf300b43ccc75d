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

mod api;

pub use api::{Layer, Map, Table};
pub use document::Value;
pub use error::{Error, ErrorKind, Result};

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
