//! The list of games, and the way from a source to its [`Document`](crate::document::Document).

mod banished;
mod citybuilder;
mod civ1;
mod civ4;
mod eu4;

mod destination;
mod list;
mod open;
mod scan;
mod watch;

pub use destination::{Destination, Written};
pub use list::{GAMES, detect};
pub use open::{address_of, attachment, demos, game_of, generators, open, open_with, surveyor};
pub use scan::{Listing, Scan, scan};
pub use watch::{Verdict, Watch};
