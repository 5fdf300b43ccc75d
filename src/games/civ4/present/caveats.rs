//! How far the map can be trusted: notices above it, and diagnostics.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::subject::Subject;
use super::words;
use crate::document::words::{agreeing, counted, listed};
use crate::document::{Diagnostic, Document};
use crate::games::civ4::rules::{Board, Player};
use crate::games::civ4::settings::StartAt;
use crate::games::civ4::world::{Origin, PlotType, Randomized, SaveChecks};

pub fn add(document: &mut Document, subject: &Subject) {
    let (world, study, options) = (subject.world(), &subject.study, &subject.options);
    document.diagnostics.clone_from(&subject.loaded.warnings);
    match world.origin {
        Origin::Save { checks, .. } => of_save(document, subject, checks),
        Origin::WorldBuilder { randomized, .. } => of_scenario(document, randomized),
    }
    of_steps(document, subject);
    of_starts(document, subject);

    let unknown = unknown_names(&study.original);
    match (unknown.len(), world.header.mod_name()) {
        (0, Some(name)) if !options.has_own_rules => document.diagnostics.push(Diagnostic::warning(format!(
            "The file is for the mod {name}, but the rules are the stock game's. Set the rules folder to the mod's."
        ))),
        (0, _) => {}
        (count, _) => document.notices.push(format!(
            "The rules lack {} on this map, so results near them are wrong. Set the rules folder to the mod's.",
            counted(count, "name")
        )),
    }
    document.diagnostics.extend(unknown);

    for start in &options.flooded {
        let message = format!("An edit has put the start of {} under water.", words::player(start));
        document.diagnostics.push(Diagnostic::warning(message).on(subject.cell(start.at)));
    }
    let source = |path: &PathBuf| Diagnostic::note(format!("Rules were read from {}.", path.display()));
    document.diagnostics.extend(subject.loaded.rule_files.iter().map(source));
}

fn of_starts(document: &mut Document, subject: &Subject) {
    let (study, before) = (&subject.study, &subject.world().plots);
    let name = |player: &Player| words::player(&player.start);
    let unused = listed(subject.unused_starts().map(|(player, _)| name(player)));
    if !unused.is_empty() {
        document.notices.push(format!(
            "The file puts the start of {unused:.200} far from his cities. Nobody begins there, but Balance counts it."
        ));
    }
    let walled_in = study.setup.players.iter().filter(|player| !study.competes(player));
    if let names = listed(walled_in.map(name))
        && !names.is_empty()
        && !subject.outlook().is_strict
    {
        document
            .notices
            .push(format!("Walled in like an observer, and left out of the findings: {names:.200}."));
    }
    let starts = study.setup.players.iter().map(|it| (it.start.at, format!("the start of {}", name(it))));
    for (at, what) in subject.cities().map(|city| (city.at, words::city(city))).chain(starts) {
        let kind = study.original[at].kind;
        if matches!(kind, PlotType::Water | PlotType::Peak) && before[subject.shape().index(at)].kind != kind
        {
            let place = if kind == PlotType::Peak { "on a peak" } else { "under water" };
            let warning = Diagnostic::warning(format!("An edit has put {what} {place}."));
            document.diagnostics.push(warning.on(subject.cell(at)));
        }
    }
}

fn of_save(document: &mut Document, subject: &Subject, checks: SaveChecks) {
    if !checks.players {
        let whose =
            subject.world().header.mod_name().map_or("this save".into(), |name| format!("the mod {name}"));
        document
            .notices
            .push(format!("The players of {whose} could not be read, so starts and capitals are missing."));
    }
    if !checks.turn {
        let message =
            "The setup is not laid out as in any known mod: the players' names and teams may be wrong.";
        document.diagnostics.push(Diagnostic::warning(message));
    }
    if !checks.techs {
        let message =
            "The techs could not be read, so every player counts as seeing only the start era's bonuses.";
        document.diagnostics.push(Diagnostic::note(message));
    }
    let stale = subject.play().seats.iter().filter(|seat| seat.is_stale).count();
    if stale > 0 && !subject.outlook().is_strict {
        let starts = counted(stale, "start");
        document.notices.push(match subject.options.start_at {
            StartAt::Home => format!(
                "{starts} that nobody used {} moved to where the player began.",
                agreeing(stale, "was", "were")
            ),
            StartAt::Recorded => format!("The save records {starts} that nobody used."),
        });
    }
}

fn of_scenario(document: &mut Document, randomized: Randomized) {
    if randomized.bonuses {
        let notice = "This map has Randomize Resources: the game will deal new bonuses, so these and every figure \
                      that rests on them will change.";
        document.notices.push(notice.into());
    }
    if randomized.starts > 0 {
        let players = counted(randomized.starts, "player");
        let message = format!("The game will pick other starts for {players} with RandomStartLocation.");
        document.diagnostics.push(Diagnostic::warning(message));
    }
}

fn of_steps(document: &mut Document, subject: &Subject) {
    let (header, study) = (&subject.world().header, &subject.study);
    let has_lost_players = matches!(subject.world().origin, Origin::Save { checks, .. } if !checks.players);
    if study.setup.players.is_empty() && !has_lost_players && !subject.outlook().is_strict {
        document.notices.push("This map has no starts. Click any land plot to try one.".into());
    } else if study.last_step.is_some() || study.odds.is_some() {
        let cause = match header.is_normalized() {
            true => "the game has normalized this map once already",
            false => "the game never runs them on a WorldBuilder map",
        };
        document
            .notices
            .push(format!("The steps are a what-if: {cause}. A seed does not replay a real game."));
    } else if subject.is_settled && !subject.outlook().is_strict {
        document.notices.push("The game has already run its nine steps on these starts.".into());
    }
}

/// A warning for each terrain, feature and bonus that the rules lack, at the first plot that has it.
fn unknown_names(board: &Board) -> Vec<Diagnostic> {
    let mut found = BTreeMap::new();
    for at in board.shape.plots() {
        let names = [
            Some(board.terrain(at)).filter(|it| it.unknown).map(|it| ("terrain", &it.key)),
            board.feature(at).filter(|it| it.unknown).map(|it| ("feature", &it.key)),
            board.bonus(at).filter(|it| it.unknown).map(|it| ("bonus", &it.key)),
        ];
        names.into_iter().flatten().for_each(|name| found.entry(name).or_insert((at, 0_usize)).1 += 1);
    }
    let warning = |((sort, key), (first, plots))| {
        let plots = counted(plots, "plot");
        Diagnostic::warning(format!("Unknown {sort} \"{key}\" on {plots}: it counts as yielding nothing."))
            .on(board.shape.cell(first))
    };
    found.into_iter().map(warning).collect()
}
