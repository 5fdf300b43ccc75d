//! The settings' values, checked against a map.

use std::str::FromStr;

use super::plan::{Edits, Trial};
use super::{
    ERA, FOCUS, IGNORE_LATITUDE, LAST_STEP, NORMALIZED, PLAN_CITIES, PLAN_REACH, PLAYER, RULES, RUNS, SCRIPT,
    SEED, SKIP, START_AT, START_DISTANCE, STARTS, STEP, StartAt, TRY, USUAL_CITIES, USUAL_REACH, VIEWER,
};
use crate::document::{Plan, Settings, Sight};
use crate::error::{Error, Result};
use crate::games::civ4::play::Seat;
use crate::games::civ4::rules::{Aspect, Board, Conditions, Experiment, Outlook, Step, Wish};
use crate::games::civ4::scripts::Script;
use crate::games::civ4::world::{MOST_STARTS, Origin, Start, StartSource, World};
use crate::grid::Coord;
use crate::input::Keyed;

/// The most plots times starts, as the report on balance walks the whole map from each start.
const MOST_WALKING: usize = 1 << 23;

pub struct Options {
    pub edits: Edits,
    pub outlook: Outlook,
    pub wish: Wish,
    pub runs: u32,
    pub script: Script,
    pub start_at: StartAt,
    /// The player whose start the timeline follows.
    pub focus: Option<usize>,
    /// The starts that an edit has put under water.
    pub flooded: Vec<Start>,
    /// The stop on the timeline when `step` is not given.
    pub default_step: u8,
    /// Whether the user has asked what the steps would do, rather than only opened the file.
    pub asks_for_steps: bool,
    pub has_own_rules: bool,
}

impl Options {
    /// Where spoilers are avoided, the experiment has only the bonuses and the start that the viewer knows
    /// of, and stops before the steps. Nothing made from it can then give the rest away.
    pub fn of(settings: &Settings, world: &World) -> Result<(Self, Experiment)> {
        let script = settings.text(SCRIPT).and_then(Script::named).unwrap_or(Script::USUAL);
        let conditions = conditions(settings, world, script);
        let outlook =
            Outlook::new(world, viewer(settings, world)?, conditions.era, Sight::is_asked(settings));
        let edits = Edits::of(&Plan::of(settings)?, world)?;
        let start_at = settings.choice(START_AT).unwrap_or(StartAt::Home);

        let plots = world.shape.plots().zip(&world.plots);
        let unseen =
            plots.filter(|(_, plot)| outlook.is_strict && plot.bonus.is_some_and(|it| !outlook.sees(it)));
        let ground: Vec<_> =
            unseen.map(|(at, _)| (at, Aspect::Bonus(None))).chain(edits.ground.clone()).collect();
        let board = Board::new(world, &ground);
        let mut starts = starts(settings, world, &board, start_at, &edits)?;
        starts.retain(|it| {
            !outlook.is_strict || outlook.viewer.as_ref().is_some_and(|own| own.player == it.player)
        });
        let flooded = starts.extract_if(.., |start| board[start.at].is_water()).collect();

        let default_step = if settings.switch(NORMALIZED) == Some(true) { LAST_STEP } else { 0 };
        let unless_strict = |number: u32| if outlook.is_strict { 0 } else { number };
        let step = unless_strict(settings.number(STEP).unwrap_or(default_step.into()));
        let experiment = Experiment {
            board,
            starts,
            conditions,
            seed: settings.number(SEED).unwrap_or(0),
            last_step: Step::ALL.iter().copied().rfind(|it| u32::from(it.number()) <= step),
            rater: settings.number(PLAYER),
        };
        let options = Self {
            edits,
            wish: Wish {
                cities: settings.number(PLAN_CITIES).unwrap_or(USUAL_CITIES),
                reach: Some(settings.number(PLAN_REACH).unwrap_or(USUAL_REACH)).filter(|&reach| reach > 0),
            },
            runs: unless_strict(settings.number(RUNS).unwrap_or(0)),
            outlook,
            script,
            start_at,
            focus: settings.number(FOCUS),
            flooded,
            default_step,
            asks_for_steps: [STEP, NORMALIZED, SEED, RUNS].iter().any(|id| settings.text(id).is_some()),
            has_own_rules: settings.text(RULES).is_some(),
        };
        Ok((options, experiment))
    }
}

fn viewer<'a>(settings: &Settings, world: &'a World) -> Result<Option<&'a Seat>> {
    let Some(given) = settings.text(VIEWER) else { return Ok(world.play.usual_viewer()) };
    let unknown =
        || Error::unknown(VIEWER, given, world.play.seats.iter().map(|seat| seat.player.to_string()));
    settings.number(VIEWER).and_then(|player| world.play.seat(player)).map(Some).ok_or_else(unknown)
}

fn conditions(settings: &Settings, world: &World, script: Script) -> Conditions {
    let switches = settings.text(SKIP).unwrap_or(script.skip);
    let is_skipped = |step: &Step| switches.split(',').any(|switch| switch.parse() == Ok(step.switch()));
    Conditions {
        era: settings.choice(ERA).unwrap_or(world.header.era),
        world_size: world.header.world_size,
        skipped: Step::ALL.iter().copied().filter(is_skipped).collect(),
        start_distance: settings.number(START_DISTANCE).unwrap_or(script.start_distance),
        ignore_latitude: settings.switch(IGNORE_LATITUDE).unwrap_or(script.ignore_latitude),
    }
}

fn list<T: FromStr<Err = Error>>(settings: &Settings, id: &str) -> Result<Vec<T>> {
    let parts =
        settings.text(id).unwrap_or_default().split(';').map(str::trim).filter(|part| !part.is_empty());
    if parts.clone().count() > MOST_STARTS {
        return Err(Error::usage(format!("`{id}` may list at most {MOST_STARTS} plots")));
    }
    parts.map(str::parse).collect()
}

fn starts(
    settings: &Settings,
    world: &World,
    board: &Board,
    at: StartAt,
    edits: &Edits,
) -> Result<Vec<Start>> {
    let (chosen, trials): (Vec<Coord>, Vec<Trial>) = (list(settings, STARTS)?, list(settings, TRY)?);
    let is_land = |at: Coord| board.shape.contains(at) && !board[at].is_water();
    if let Some(at) = chosen.iter().copied().chain(trials.iter().map(|it| it.at)).find(|&at| !is_land(at)) {
        let place = if board.shape.contains(at) { "water" } else { "off the map" };
        return Err(Error::usage(format!("a start must be on land, and {at} is {place}"))
            .hint("Coordinates are the game's: 0,0 is the south-west corner."));
    }
    let mut starts: Vec<Start> = match (&chosen[..], &world.origin, at) {
        ([], Origin::Save { recorded_starts, .. }, StartAt::Recorded) => recorded_starts.clone(),
        ([], ..) => world.starts.clone(),
        _ => (0..).zip(chosen).map(|(player, at)| Start::lone(player, at, StartSource::Option)).collect(),
    };
    trials.iter().chain(&edits.starts).try_for_each(|trial| trial.apply(&mut starts))?;
    let (count, plots) = (starts.len(), board.shape.area());
    if count * plots > MOST_WALKING {
        let cause =
            format!("{count} starts on {plots} plots is more than the limit of {}", MOST_WALKING / plots);
        return Err(Error::too_large(cause).hint("No real map has that many: use fewer starts."));
    }
    Ok(starts)
}
