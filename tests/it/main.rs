//! All integration tests, in one binary. They need no display and no files but our own.

#![allow(clippy::unwrap_used)]

#[path = "../makers/mod.rs"]
mod makers;
mod support;

mod api;
mod cli;
mod demos;
mod following;
mod games;
mod habitats;
mod imports;
mod paths;
mod query;
mod readers;
mod render;
mod seeds;
#[cfg(feature = "gui")]
mod stored;
mod text;
mod typed;
#[cfg(feature = "gui")]
mod window;
mod writing;
