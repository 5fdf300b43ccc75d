//! The window, through its accessible names.

mod driver;

mod basics;
mod preferences;
