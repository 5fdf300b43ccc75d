//! Getting bytes and text in, within limits, and writing Tilescope's own files out.

mod bytes;
mod files;
mod keys;
mod source;
pub mod text;
mod write;

pub use bytes::ByteReader;
pub use files::{Entry, Files, MIB, Stamp, Stamps, has_extension};
pub(crate) use keys::keyed_enum;
pub use keys::{Keyed, title_of};
pub use source::{Address, Source, identity};
pub use write::{behind_links, write_whole};
