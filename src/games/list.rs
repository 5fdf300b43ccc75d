//! The one place that names every game.

use super::{banished, citybuilder, civ1, civ4, eu4};
use crate::game::{Confidence, Game, Probe};

/// Every game, in the order of the welcome screen.
#[rustfmt::skip]
pub static GAMES: &[&dyn Game] = &[
    &civ1::Civ1,
    &eu4::Eu4,
    &citybuilder::CityBuilder,
    &civ4::Civ4,
    &banished::Banished,
];

/// The game that is surest of the file or folder.
pub fn detect(probe: &Probe) -> Option<(&'static dyn Game, Confidence)> {
    let claims = GAMES.iter().filter_map(|&game| Some((game, game.recognise(probe)?)));
    claims.min_by_key(|&(_, confidence)| std::cmp::Reverse(confidence))
}
