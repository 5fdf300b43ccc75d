//! Getting bytes and text in, within limits, and writing Tilescope's own files out.

mod bytes;
mod files;
mod keys;
mod source;
pub mod text;
mod typed;
mod write;

pub use bytes::ByteReader;
pub use files::{Entry, Files, MIB, Seekable, Stamp, Stamps, has_extension, is_in_cloud};
pub(crate) use keys::keyed_enum;
pub use keys::{Keyed, title_of};
pub use source::{Address, Source, identity};
#[cfg(feature = "internals")]
pub use typed::Shell;
pub use typed::{HIDDEN_QUOTE, hides_a_quote, quoted, typed_path};
pub use write::{behind_links, write_whole};
