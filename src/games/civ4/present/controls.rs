//! What the user can set, press and edit on this map.

use super::{Subject, words};
use crate::document::{Action, Choice, Editable, Effect, Setting, SettingKind};
use crate::games::civ4::rules::{Aspect, Study};
use crate::games::civ4::scripts::Script;
use crate::games::civ4::settings::{
    self, ERA, Field, IGNORE_LATITUDE, LAST_STEP, Options, PLAYER, RUNS, SCRIPT, SKIP, START_DISTANCE, STEP,
    TRY, Trial,
};
use crate::games::civ4::world::Header;
use crate::grid::Coord;
use crate::input::Keyed;

/// The settings, with this map's players and with the defaults that the file and the script give.
pub fn settings(subject: &Subject, options: &Options, header: &Header) -> Vec<Setting> {
    let players = &subject.study.setup.players;
    let refine = |setting: Setting| match setting.id {
        STEP => setting.default(options.default_step).hidden(subject.is_settled || players.is_empty()),
        ERA => setting.default(header.era.key()),
        SKIP => setting.default(options.script.skip),
        START_DISTANCE => setting.default(options.script.start_distance),
        IGNORE_LATITUDE => setting.default(u8::from(options.script.ignore_latitude)),
        PLAYER => {
            let choices = players.iter().map(|it| Choice::new(it.start.player, words::player(&it.start)));
            let first = players.first().map(|first| first.start.player.to_string()).unwrap_or_default();
            let kind = SettingKind::Choice(choices.collect());
            Setting { kind, ..setting }.default(first).hidden(players.is_empty())
        }
        _ => setting,
    };
    settings::all().into_iter().map(refine).collect()
}

fn set(label: impl Into<String>, values: &[(&'static str, &str)]) -> Action {
    Action::new(
        label,
        Effect::Set(
            values
                .iter()
                .map(|&(id, value)| (id, Some(value.to_owned()).filter(|value| !value.is_empty())))
                .collect(),
        ),
    )
}

pub fn actions(subject: &Subject, options: &Options, header: &Header) -> Vec<Action> {
    let has_starts = !subject.study.setup.players.is_empty();
    let mut actions = Vec::new();
    if has_starts && subject.is_settled {
        actions.push(set("Run the steps again", &[(STEP, &LAST_STEP.to_string())]));
    } else if has_starts && options.runs == 0 {
        actions.push(set("Odds over 1,000 seeds", &[(RUNS, "1000")]));
    }
    if let Some(name) = &header.map_script
        && let Some(script) = Script::named(name).filter(|it| !it.is_usual() && it.key != options.script.key)
    {
        actions.push(set(format!("Use the presets of {name}"), &[(SCRIPT, script.key)]));
    }
    if !subject.trials.is_empty() {
        actions.push(forget_trials());
    }
    actions
}

fn forget_trials() -> Action {
    set("Forget tried starts", &[(TRY, ""), (PLAYER, "")])
}

/// A land plot can be tried as a newcomer's start, or as the nearest player's.
pub fn trials(Subject { study, trials, .. }: &Subject, at: Coord) -> Vec<Action> {
    let trying = |label: String, trial: Trial| {
        let kept = trials.iter().filter(|other| other.player != trial.player);
        let list: Vec<String> = kept.chain([&trial]).map(Trial::to_string).collect();
        set(label, &[(TRY, &list.join(";")), (STEP, &LAST_STEP.to_string())])
    };
    let mut actions = Vec::new();
    if !study.original[at].is_water() && !study.setup.is_start(at) {
        actions.push(trying("Try as a start".into(), Trial { at, player: None }));
        let newcomers = trials.iter().filter(|trial| trial.player.is_none()).count();
        let residents = study.setup.players.iter().rev().skip(newcomers).map(|player| &player.start);
        if let Some(start) = residents.min_by_key(|start| study.board.shape.distance(at, start.at)) {
            let label = format!("Move {} here", words::player(start));
            actions.push(trying(label, Trial { at, player: Some(start.player) }));
        }
    }
    if trials.iter().any(|trial| trial.at == at) {
        actions.push(forget_trials());
    }
    actions
}

/// Edits are made before the steps, so they start from the file's plot whatever step is shown.
pub fn editables(study: &Study, at: Coord) -> Vec<Editable> {
    let rules = &study.original.rules;
    let is_artwork =
        |value: &Aspect| matches!(value, Aspect::Terrain(_)) && ["peak", "hill"].contains(&value.key(rules));
    let editable = |&field: &Field| {
        let values = field.values(rules).into_iter().filter(|value| !is_artwork(value));
        Editable {
            field: field.key(),
            current: field.of(&study.original[at]).key(rules).into(),
            choices: values.map(|value| Choice::of_key(value.key(rules))).collect(),
        }
    };
    Field::ALL.iter().map(editable).collect()
}
