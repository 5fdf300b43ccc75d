//! `preferences.json`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::input::Source;

const MOST_RECENT: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeChoice {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recent {
    pub source: String,
    /// The game and the map, as the welcome screen lists them.
    pub about: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Preferences {
    pub theme: ThemeChoice,
    pub grid_lines: bool,
    pub cell_values: bool,
    /// Show maps turned if their game does.
    pub game_view: bool,
    /// Show a map that would spoil a game without asking.
    pub reveal_maps: bool,
    /// Show only what is explored, without asking. The window asks while this and `reveal_maps` are both off.
    pub explored_only: bool,
    /// Reload a map when its files change.
    pub follow_files: bool,
    /// Where else "My games" looks.
    pub folders: Vec<PathBuf>,
    /// The newest first.
    pub recent: Vec<Recent>,
    /// The answer to "where is it?" for each setting that a map could not open without.
    pub answers: BTreeMap<String, String>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::default(),
            grid_lines: true,
            cell_values: true,
            game_view: true,
            reveal_maps: false,
            explored_only: false,
            follow_files: true,
            folders: Vec::new(),
            recent: Vec::new(),
            answers: BTreeMap::new(),
        }
    }
}

impl Stored for Preferences {
    const FILE: &str = "preferences.json";
    const VERSION: u32 = 1;
}

impl Preferences {
    pub fn add_recent(&mut self, recent: Recent) {
        // As paths, whose letter case Windows ignores.
        let as_path = |recent: &Recent| Source::Path(recent.source.clone().into());
        self.recent.retain(|other| as_path(other) != as_path(&recent));
        self.recent.insert(0, recent);
        self.recent.truncate(MOST_RECENT);
    }
}
