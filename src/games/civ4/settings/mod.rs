//! The settings that the game offers. `options` says what their values ask of the rules.

mod options;
mod plan;

pub use options::Options;
pub use plan::{CITY_FIELD, Field, Ink, PlannedCity, SIGN_FIELD, START_FIELD, Trial, next_ink};

use super::STEAM_APP;
use super::ruleset::Era;
use super::scripts::{SCRIPTS, Script};
use crate::document::{Choice, Plan, Setting, SettingKind, Settings};
use crate::input::{Keyed, keyed_enum};

pub const STEP: &str = "step";
pub const SCRIPT: &str = "script";
pub const SKIP: &str = "skip";
pub const START_DISTANCE: &str = "start-distance";
pub const IGNORE_LATITUDE: &str = "ignore-latitude";
pub const ERA: &str = "era";
pub const RUNS: &str = "runs";
pub const PLAYER: &str = "player";
pub const TRY: &str = "try";
pub const RULES: &str = "rules";
pub const VIEWER: &str = "viewer";
pub const START_AT: &str = "start-at";
pub const FOCUS: &str = "focus";
pub const PLAN_CITIES: &str = "plan-cities";
pub const PLAN_REACH: &str = "plan-reach";
pub const NORMALIZED: &str = "normalized";
pub const SEED: &str = "seed";
const STARTS: &str = "starts";

pub const LAST_STEP: u8 = 9;
const MOST_RUNS: i64 = 100_000;
const USUAL_CITIES: usize = 5;
const USUAL_REACH: i32 = 12;

keyed_enum! {
    /// Which starts of a scenario's save to take.
    pub enum StartAt { Home = "home", Recorded = "recorded" }
}

/// What each of the nine steps does.
pub const STEP_TITLES: [&str; LAST_STEP as usize] = [
    "Add a river",
    "Lower peaks",
    "Add a lake",
    "Clear jungle and ice",
    "Replace poor terrain",
    "Add food",
    "Add good plots",
    "Add forests and bonuses",
    "Add hills",
];

pub fn all() -> Vec<Setting> {
    use SettingKind::{Checklist, Folder, Integer, Seed, Switch, Text, Timeline};
    let steps = || (1..).zip(STEP_TITLES).map(|(step, title)| Choice::new(step, format!("{step}: {title}")));
    let stops = [Choice::new(0, "Before the steps")].into_iter().chain(steps()).collect();
    let switches = steps().take(7).chain([Choice::new(8, "8 and 9: Forests, bonuses, hills")]).collect();
    let scripts = SCRIPTS.iter().map(|script| Choice::of_key(script.key)).collect();
    vec![
        Setting::new(STEP, "Step", "Shows the map after this one of the nine steps.", Timeline(stops))
            .default(0),
        Setting::new(NORMALIZED, "Normalized", "Shows the map after the last step.", Switch)
            .default(0)
            .hidden(true),
        Setting::new(
            SEED,
            "Seed",
            "Decides the steps' dice. It does not replay a real game.",
            Seed { max: u32::MAX.into() },
        )
        .default(0),
        Setting::new(
            RUNS,
            "Seeds to try",
            "Works out the odds of each change over this many seeds.",
            Integer { min: 0, max: MOST_RUNS },
        )
        .default(0),
        Setting::new(
            VIEWER,
            "Playing as",
            "Whose explored land and dotmap to show.",
            SettingKind::Choice(Vec::new()),
        )
        .kept(),
        Setting::new(
            PLAN_CITIES,
            "Sites to suggest",
            "How many cities a suggestion has.",
            Integer { min: 1, max: 20 },
        )
        .default(USUAL_CITIES),
        Setting::new(
            PLAN_REACH,
            "Plots from home",
            "How far from your start or your cities a suggested site may be. 0 is anywhere.",
            Integer { min: 0, max: 1024 },
        )
        .default(USUAL_REACH),
        Setting::new(
            FOCUS,
            "Start to follow",
            "Whose start the timeline tells of.",
            SettingKind::Choice(Vec::new()),
        ),
        Setting::new(
            START_AT,
            "Starts",
            "A scenario's save can record starts that nobody used.",
            SettingKind::Choice(vec![
                Choice::new(StartAt::Home.key(), "Where each player began"),
                Choice::new(StartAt::Recorded.key(), "As the save records them"),
            ]),
        )
        .default(StartAt::Home.key()),
        Setting::new(PLAYER, "Site value for", "Whose site values to show.", SettingKind::Choice(Vec::new())),
        Setting::new(
            ERA,
            "Start era",
            "Decides which bonuses the players see and can use.",
            SettingKind::Choice(Choice::all::<Era>()),
        ),
        Setting::new(
            SCRIPT,
            "Map script",
            "Presets the skipped steps, the start distance and the latitude rule.",
            SettingKind::Choice(scripts),
        )
        .default(Script::USUAL.key),
        Setting::new(SKIP, "Skip steps", "Some map scripts switch steps off.", Checklist(switches)),
        Setting::new(
            START_DISTANCE,
            "Start distance",
            "Percent added to the distance that starts should keep.",
            Integer { min: -100, max: 1000 },
        )
        .default(0),
        Setting::new(IGNORE_LATITUDE, "Ignore latitude", "Lets any bonus go at any latitude.", Switch)
            .default(0),
        Setting::new(STARTS, "Other starts", "X,Y;X,Y;… in place of the file's starts.", Text),
        Setting::new(
            TRY,
            "Tried starts",
            "X,Y adds a start and X,Y:PLAYER moves one, with `;` between.",
            Text,
        )
        .hidden(true),
        Setting::new(
            RULES,
            "Rules folder",
            "A mod's folder or the installed game, whose XML replaces the stock rules.",
            Folder { steam_app: Some(STEAM_APP) },
        ),
        Plan::setting(
            "X,Y:FIELD=VALUE, for terrain, plot-type, feature, bonus, river-east, river-south, start, sign or city.",
        ),
    ]
}

/// Every setting that the odds depend on, so that moving along the timeline does not work them out again.
pub fn key_of_odds(settings: &Settings) -> String {
    let weighty = settings
        .iter()
        .filter(|(id, _)| ![STEP, NORMALIZED, PLAYER, FOCUS, VIEWER, PLAN_CITIES, PLAN_REACH].contains(id));
    format!("{:?}", weighty.collect::<Vec<_>>())
}
