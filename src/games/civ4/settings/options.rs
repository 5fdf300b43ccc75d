//! The settings' values, checked against a map.

use std::str::FromStr;

use super::{
    ERA, IGNORE_LATITUDE, LAST_STEP, NORMALIZED, PLAYER, RULES, RUNS, SCRIPT, SEED, SKIP, START_DISTANCE,
    STARTS, STEP, TRY, Trial,
};
use crate::document::{self, Edit, Settings};
use crate::error::{Error, Result};
use crate::games::civ4::rules::{Aspect, Board, Conditions, Plan, Step};
use crate::games::civ4::ruleset::Ruleset;
use crate::games::civ4::scripts::Script;
use crate::games::civ4::world::{MOST_STARTS, Plot, PlotType, Start, StartSource, World};
use crate::grid::Coord;
use crate::input::{Keyed, keyed_enum};

keyed_enum! {
    /// What a what-if edit can change.
    pub enum Field { Terrain = "terrain", PlotType = "plot-type", Feature = "feature", Bonus = "bonus" }
}

impl Field {
    pub fn of(self, plot: &Plot) -> Aspect {
        match self {
            Self::Terrain => Aspect::Terrain(plot.terrain),
            Self::PlotType => Aspect::PlotType(plot.kind),
            Self::Feature => Aspect::Feature(plot.feature),
            Self::Bonus => Aspect::Bonus(plot.bonus),
        }
    }

    /// Every value that the field can have.
    pub fn values(self, rules: &Ruleset) -> Vec<Aspect> {
        match self {
            Self::Terrain => rules.all_terrains().map(|(id, _)| Aspect::Terrain(id)).collect(),
            Self::PlotType => PlotType::ALL.iter().copied().map(Aspect::PlotType).collect(),
            Self::Feature => or_none(rules.all_features().map(|(id, _)| id)).map(Aspect::Feature).collect(),
            Self::Bonus => or_none(rules.all_bonuses().map(|(id, _)| id)).map(Aspect::Bonus).collect(),
        }
    }
}

fn or_none<T>(values: impl Iterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(values.map(Some))
}

pub struct Options {
    pub plan: Plan,
    pub runs: u32,
    pub script: Script,
    pub trials: Vec<Trial>,
    /// The stop on the timeline when `step` is not given.
    pub default_step: u8,
    /// Whether the user has asked what the steps would do, rather than only opened the file.
    pub asks_for_steps: bool,
    pub has_own_rules: bool,
}

impl Options {
    pub fn of(settings: &Settings, world: &World) -> Result<Self> {
        let script = settings.text(SCRIPT).and_then(Script::named).unwrap_or(Script::USUAL);
        let default_step = if settings.switch(NORMALIZED) == Some(true) { LAST_STEP } else { 0 };
        let step = settings.number(STEP).unwrap_or(default_step);
        let edits = document::Plan::of(settings)?
            .edits()
            .iter()
            .map(|it| edit(it, world))
            .collect::<Result<Vec<_>>>()?;
        let trials = list(settings, TRY)?;
        let board = Board::new(world, &edits);
        let plan = Plan {
            starts: starts(world, &board, &list(settings, STARTS)?, &trials)?,
            board,
            conditions: conditions(settings, world, script),
            seed: settings.number(SEED).unwrap_or(0),
            last_step: Step::ALL.iter().copied().rfind(|it| it.number() <= step),
            viewer: settings.number(PLAYER),
        };
        Ok(Self {
            plan,
            runs: settings.number(RUNS).unwrap_or(0),
            script,
            trials,
            default_step,
            asks_for_steps: [STEP, NORMALIZED, SEED, RUNS, STARTS, TRY]
                .iter()
                .any(|id| settings.text(id).is_some()),
            has_own_rules: settings.text(RULES).is_some(),
        })
    }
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

fn starts(world: &World, board: &Board, chosen: &[Coord], trials: &[Trial]) -> Result<Vec<Start>> {
    let is_land = |at: Coord| board.shape.contains(at) && !board[at].is_water();
    if let Some(at) =
        chosen.iter().copied().chain(trials.iter().map(|trial| trial.at)).find(|&at| !is_land(at))
    {
        let place = if board.shape.contains(at) { "water" } else { "off the map" };
        return Err(Error::usage(format!("a start must be on land, and {at} is {place}"))
            .hint("Coordinates are the game's: 0,0 is the south-west corner."));
    }
    let mut starts: Vec<Start> = match chosen {
        [] => world.starts.clone(),
        _ => (0..).zip(chosen).map(|(player, &at)| Start::lone(player, at, StartSource::Option)).collect(),
    };
    trials.iter().try_for_each(|trial| trial.apply(&mut starts))?;
    // An edit may have flooded one of the file's.
    starts.retain(|start| is_land(start.at));
    Ok(starts)
}

fn edit(edit: &Edit, world: &World) -> Result<(Coord, Aspect)> {
    world.shape.geometry().cell(edit.at)?;
    let field = Field::from_key(&edit.field).ok_or_else(|| {
        Error::unknown("field to edit", &edit.field, Field::ALL.iter().map(|field| field.key()))
    })?;
    let values = field.values(&world.rules);
    match values.iter().find(|value| value.key(&world.rules) == edit.key()) {
        Some(&value) => Ok((edit.at, value)),
        None => {
            Err(Error::unknown(field.key(), &edit.value, values.iter().map(|value| value.key(&world.rules))))
        }
    }
}
