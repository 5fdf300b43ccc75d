//! The little that the planner needs of a saved game.

use std::collections::BTreeMap;
use std::fmt;

use super::picture::Rgb;

/// The tag of nobody.
const NOBODY: &str = "---";
/// The last version whose saves do not say what kind of subject a country is.
const LAST_WITHOUT_SUBJECTS: [i64; 2] = [1, 20];
const MONTH_LENGTHS: [i64; 12] = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

#[derive(Default)]
pub struct Save {
    pub date: Option<String>,
    pub player: Option<String>,
    /// The name of the player's country, as the game's list of saves shows it.
    pub player_name: Option<String>,
    pub age: Option<String>,
    pub version: Option<Version>,
    pub is_ironman: bool,
    /// Whether the game would still award achievements, if the save says.
    pub achievements_ok: Option<bool>,
    pub provinces: BTreeMap<u32, Tenure>,
    pub countries: BTreeMap<String, Country>,
    pub dependencies: Vec<Dependency>,
    /// The mods that it was played with.
    pub mods: Vec<SavedMod>,
    /// The text ends inside a block.
    pub is_cut_short: bool,
}

#[derive(Clone, Copy)]
pub struct Version(pub [i64; 4]);

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.map(|part| part.to_string()).join("."))
    }
}

/// Who has a province, in the save's own words.
#[derive(Default)]
pub struct Tenure {
    pub owner: Option<String>,
    pub controller: Option<String>,
}

#[derive(Default)]
pub struct Country {
    pub colour: Option<Rgb>,
    /// The name of one that was founded or renamed in play, such as a colony.
    pub name: Option<String>,
}

pub struct Dependency {
    pub overlord: String,
    pub subject: String,
    pub kind: String,
}

pub struct SavedMod {
    /// Its descriptor's path from the user folder.
    pub file: String,
    pub name: String,
}

impl Save {
    /// The tag of the province's owner, if it has one.
    pub fn owner(&self, id: impl Into<u32>) -> Option<&str> {
        self.provinces.get(&id.into())?.owner.as_deref().filter(|tag| !tag.is_empty() && *tag != NOBODY)
    }

    pub fn is_too_old_for_subjects(&self) -> bool {
        self.dependencies.is_empty()
            && self
                .version
                .is_some_and(|Version([first, second, ..])| [first, second] <= LAST_WITHOUT_SUBJECTS)
    }

    /// A number that rises with the date.
    pub fn day(&self) -> Option<i64> {
        let mut parts = self.date.as_deref()?.split('.').map(|part| part.parse::<i32>().ok().map(i64::from));
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        Some(year * 365 + MONTH_LENGTHS.iter().take(month.max(1) as usize - 1).sum::<i64>() + day)
    }
}

/// A date as text saves write it, from the hours since the year -5000 that binary ones count.
pub fn date_of_hours(hours: i64) -> String {
    let days = hours.div_euclid(24);
    let (mut day, mut month) = (days.rem_euclid(365), 0);
    while day >= MONTH_LENGTHS[month] {
        (day, month) = (day - MONTH_LENGTHS[month], month + 1);
    }
    format!("{}.{}.{}", days.div_euclid(365) - 5000, month + 1, day + 1)
}
