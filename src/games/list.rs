//! The one place that names every game.

use super::{banished, citybuilder, civ1, civ4, eu4};
use crate::game::Game;

/// Every game, in the order of the welcome screen.
#[rustfmt::skip]
pub static GAMES: &[&dyn Game] = &[
    &civ1::Civ1,
    &eu4::Eu4,
    &citybuilder::CityBuilder,
    &civ4::Civ4,
    &banished::Banished,
];
