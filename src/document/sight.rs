//! What a player has explored.

use std::sync::Arc;

use super::{Choice, Setting, SettingKind, Settings};
use crate::grid::Grid;

/// A loader gives one for a game in progress. What is about cells is hidden by its mask; the loader
/// itself keeps to the mask in what it chooses, such as a best site, when [`Sight::is_asked`].
#[derive(Clone, Debug)]
pub struct Sight {
    /// Whose it is: "the Romans".
    pub player: String,
    pub explored: Arc<Grid<bool>>,
    pub(super) known: &'static [&'static str],
    pub(super) secret: &'static [&'static str],
}

impl Sight {
    pub const SETTING: &str = "sight";
    /// The setting's value that hides what is not explored.
    pub const EXPLORED: &str = "explored";
    pub const ALL: &str = "all";

    pub fn new(player: impl Into<String>, explored: Arc<Grid<bool>>) -> Self {
        Self { player: player.into(), explored, known: &[], secret: &[] }
    }

    /// The facts that the player knows, and the tables whose rows without a place he knows. Other
    /// facts and such rows are left out.
    pub fn knows(self, ids: &'static [&'static str]) -> Self {
        Self { known: ids, ..self }
    }

    /// The layers and tables that tell too much even of explored land.
    pub fn hides(self, ids: &'static [&'static str]) -> Self {
        Self { secret: ids, ..self }
    }

    /// Every game takes it; it does nothing to a map that nobody explores.
    pub fn setting() -> Setting {
        let choices = vec![
            Choice::new(Self::ALL, "The whole map"),
            Choice::new(Self::EXPLORED, "Only what is explored"),
        ];
        let about = "Whether to hide what the player has not explored.";
        Setting::new(Self::SETTING, "Spoilers", about, SettingKind::Choice(choices))
            .default(Self::ALL)
            .hidden(true)
    }

    pub fn is_asked(settings: &Settings) -> bool {
        settings.text(Self::SETTING) == Some(Self::EXPLORED)
    }
}
