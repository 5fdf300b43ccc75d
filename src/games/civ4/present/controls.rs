//! The settings as this map refines them, and the buttons that go with the steps.

use super::ids::STARTS_VIEW;
use super::subject::Subject;
use super::words;
use crate::document::words::counted;
use crate::document::{Action, Choice, Effect, Setting, SettingKind};
use crate::games::civ4::play::Seat;
use crate::games::civ4::scripts::Script;
use crate::games::civ4::settings::{
    self, ERA, FOCUS, IGNORE_LATITUDE, LAST_STEP, PLAYER, RUNS, SCRIPT, SKIP, START_AT, START_DISTANCE, STEP,
    VIEWER,
};
use crate::input::Keyed;

/// With this map's players, and with the defaults that the file and the script give.
pub fn settings(subject: &Subject) -> Vec<Setting> {
    let (options, players, seats) = (&subject.options, &subject.study.setup.players, &subject.play().seats);
    let is_strict = subject.outlook().is_strict;
    let of_starts = |setting: Setting, default: Option<usize>| {
        let choices = players.iter().map(|it| Choice::new(it.start.player, words::player(&it.start)));
        match default.filter(|_| !is_strict) {
            Some(default) => {
                Setting { kind: SettingKind::Choice(choices.collect()), ..setting }.default(default)
            }
            None => setting.hidden(true),
        }
    };
    let refine = |setting: Setting| match setting.id {
        STEP => timeline(subject, setting).default(options.default_step).hidden(!subject.has_steps()),
        ERA => setting.default(subject.world().header.era.key()),
        SKIP => setting.default(options.script.skip),
        START_DISTANCE => setting.default(options.script.start_distance),
        IGNORE_LATITUDE => setting.default(u8::from(options.script.ignore_latitude)),
        START_AT => setting.hidden(!seats.iter().any(|seat| seat.is_stale)),
        PLAYER => of_starts(setting, players.first().map(|first| first.start.player)),
        FOCUS => of_starts(setting, subject.focus().map(|focus| focus.start.player)),
        VIEWER => {
            // Who the computer's players are is a spoiler too.
            let name = |seat: &Seat| match is_strict && !seat.is_playable {
                true => format!("{} (a spoiler)", words::name_or_number("", seat.player)),
                false => words::name_or_number(&seat.name, seat.player),
            };
            let choices = seats.iter().map(|seat| Choice::new(seat.player, name(seat)));
            let usual = subject.play().usual_viewer().map(|seat| seat.player.to_string()).unwrap_or_default();
            Setting { kind: SettingKind::Choice(choices.collect()), ..setting }
                .default(usual)
                .hidden(seats.is_empty())
        }
        _ => setting,
    };
    settings::all().into_iter().map(refine).collect()
}

/// Each stop says what its step does for the start that is followed.
fn timeline(subject: &Subject, mut setting: Setting) -> Setting {
    let study = &subject.study;
    if let (SettingKind::Timeline(stops), Some(_), Some(player)) =
        (&mut setting.kind, study.last_step, subject.focus())
    {
        let course = study.course(player);
        for ((number, stop), standing) in (1..).zip(&mut stops[1..]).zip(&course[1..]) {
            let changes = counted(study.record().count(player.start.player, number), "change");
            let (name, before, after) = (words::player(&player.start), course[0].value, standing.value);
            stop.label += &format!(" · {name}: {changes}; site value {before} at first, now {after}");
        }
    }
    setting
}

pub fn actions(subject: &Subject) -> Vec<Action> {
    let (options, mut actions) = (&subject.options, Vec::new());
    if subject.outlook().is_strict || subject.study.setup.players.is_empty() {
        return actions;
    }
    if subject.is_settled {
        actions.push(Action::new("Run the steps again", Effect::set(STEP, LAST_STEP)));
    } else if options.runs == 0 {
        actions.push(Action::new("Odds over 1,000 seeds", Effect::set(RUNS, 1000)));
    }
    if let Some(name) = &subject.world().header.map_script
        && let Some(script) = Script::named(name).filter(|it| !it.is_usual() && it.key != options.script.key)
    {
        let label = format!("Use the presets of {}", name.replace('_', " "));
        actions.push(Action::new(label, Effect::set(SCRIPT, script.key)));
    }
    actions.into_iter().map(|action| action.view(STARTS_VIEW)).collect()
}
