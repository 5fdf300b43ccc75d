//! From the bytes of saves and terrain files to typed data.

pub mod save;
pub mod terrain_file;
