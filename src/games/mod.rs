//! The list of games, and the way from a source to its [`Document`](crate::document::Document).

mod banished;
mod citybuilder;
mod civ1;
mod civ4;
mod eu4;

mod game;
mod generator;
mod open;
mod opening;
mod scan;

pub use game::{Confidence, Demo, Game, Habitat, Probe};
pub use generator::{Criterion, Generator, Survey, Surveyor};
pub use open::{
    address_of, attachment, demos, detect, game_of, generators, open, open_with, spare, surveyor,
};
pub use opening::{Cache, Opening};
pub use scan::{Listing, scan};

/// Every game, in the order of the welcome screen.
#[rustfmt::skip]
pub static GAMES: &[&dyn Game] = &[
    &civ1::Civ1,
    &eu4::Eu4,
    &citybuilder::CityBuilder,
    &civ4::Civ4,
    &banished::Banished,
];
