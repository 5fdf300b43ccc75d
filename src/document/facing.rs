//! Which way a map faces whose game shows it on a corner.

use super::{Choice, Effect, Setting, SettingKind, Settings};
use crate::grid::North;

/// Clockwise.
const WAYS: [(North, &str); 4] =
    [(North::Up, "up"), (North::Right, "right"), (North::Down, "down"), (North::Left, "left")];

pub struct Facing;

impl Facing {
    const SETTING: &str = "north";
    const SAVED: &str = "saved";

    /// For a game whose geometry is turned.
    pub fn setting() -> Setting {
        let ways = WAYS.map(|(_, key)| Choice::new(key, format!("Points {key}")));
        let choices = [Choice::new(Self::SAVED, "As saved")].into_iter().chain(ways).collect();
        let about = "Where north points in the game's view.";
        Setting::new(Self::SETTING, "North", about, SettingKind::Choice(choices)).default(Self::SAVED)
    }

    /// None for the way that the map was saved.
    pub fn asked(settings: &Settings) -> Option<North> {
        WAYS.into_iter().find(|&(_, key)| settings.text(Self::SETTING) == Some(key)).map(|(north, _)| north)
    }

    pub fn quarter_turn(from: North) -> Effect {
        let index = WAYS.iter().position(|&(north, _)| north == from).unwrap_or(0);
        Effect::set(Self::SETTING, WAYS[(index + 1) % WAYS.len()].1)
    }
}
