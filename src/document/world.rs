//! Which game in progress a file belongs to, and when in it the file was saved.

use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// The same for every save of one game, and different for another game in the same slot. Pins, plans
/// and history hang on it. It is stored in the user's files, so what goes into it must never change.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WorldId(String);

impl WorldId {
    /// From something that play does not change, such as a grid of random numbers.
    pub fn of_bytes(game: &str, unchanging: impl IntoIterator<Item = u8>) -> Self {
        let bytes: Vec<u8> = unchanging.into_iter().collect();
        Self::named(game, format_args!("{:08x}", crc32fast::hash(&bytes)))
    }

    /// From a few words that make the world, such as a seed and a size.
    pub fn named(game: &str, name: impl fmt::Display) -> Self {
        Self(format!("{game}/{name}"))
    }

    /// For a file or folder that editors change, and that only its place identifies.
    pub fn of_path(path: &Path) -> Self {
        Self::named("path", crate::input::identity(path))
    }
}

impl fmt::Display for WorldId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A save's place in the history of its world.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Rises with time: a turn, or a count of days. With none, the file's date decides.
    pub order: Option<i64>,
    /// "3000 BC", "Turn 120"; empty if the save does not tell.
    pub label: String,
    /// Tells apart campaigns that share a world, such as by the player's tag; usually empty.
    pub campaign: String,
    /// The facts that a history plots.
    pub charted: &'static [&'static str],
}
