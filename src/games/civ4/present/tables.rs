//! The tables of the steps: the starts side by side, what the steps did, and the odds.

use super::subject::Subject;
use super::words;
use crate::document::{Builder, Chart, ChartKind, Columns, Order, Rows};
use crate::games::civ4::rules::{Guarantee, Player, Standing, Trace};
use crate::games::civ4::settings::STEP_TITLES;
use crate::input::Keyed;

const QUARTILES: &[&str] = &["lowest", "lower-quartile", "median", "upper-quartile", "highest"];

pub fn add(document: &mut Builder<Subject>) {
    let subject = &document.model;
    let second = if subject.is_settled { " if they ran a second time" } else { "" };
    let mut tables = Vec::new();
    if !subject.outlook().is_strict {
        let about = "The starts by the game's score. The target is 80% of the highest site value.";
        tables.push(document.table("starts", "Starts", about, starts).order(Order::Rising("found-value")));
    }
    let followed = subject.focus().map(|player| words::player(&player.start)).unwrap_or_default();
    let traces_about =
        "Marks that the steps probably left. They mean something only on a map that the game made.";
    tables.extend([
        document.table(
            "guarantees",
            "Guarantees",
            "Whether each start has what a step aims for.",
            guarantees,
        ),
        document.table(
            "steps",
            "Steps",
            format!("What the steps would do at each start{second}, or why not."),
            steps,
        ),
        document.table(
            "changes",
            "Changes",
            format!("Every change that the steps would make{second}."),
            changes,
        ),
        document
            .table("timeline", "Timeline", format!("The start of {followed} after each step."), timeline)
            .chart(Chart { kind: ChartKind::Lines, x: "step", y: &["site-value"] }),
        document.table("traces", "Traces", traces_about, traces),
    ]);
    if subject.study.odds.is_some() {
        tables.extend([
            document
                .table("odds", "Odds", "The chance of each way in which a plot can end up changed.", odds)
                .order(Order::Falling("percent")),
            document
                .table("spread", "Spread", "Each start's final site value over all the seeds.", spread)
                .chart(Chart { kind: ChartKind::Boxes, x: "player", y: QUARTILES }),
        ]);
    }
    document.tables.extend(tables);
}

/// A row for each item, which begins with the number and the name of its player.
fn by_start<'a, T>(
    subject: &Subject,
    items: impl Iterator<Item = (&'a Player, T)>,
) -> Columns<(&'a Player, T)> {
    Rows::of(items)
        .at(|it| subject.cell(it.0.start.at))
        .number("player", |it| it.0.start.player)
        .text("name", |it| words::player(&it.0.start))
}

fn starts(subject: &Subject) -> Rows {
    let (study, board) = (&subject.study, &subject.study.board);
    by_start(subject, study.starts())
        .number("rank", |it| study.rank(it.1))
        .number("found-value", |it| it.1.value)
        .titled("Site value")
        .number("percent-of-target", |it| (100 * it.1.value).checked_div(study.target))
        .titled("% of target")
        .text("held-back-by", |it| study.handicaps(it.1).first().map(|&(worst, _)| words::handicap(worst)))
        .flag("fresh-water", |it| it.1.fresh_water)
        .number("food-points", |it| it.1.food.points)
        .number("food-target", |it| it.1.food.need)
        .number("good-plots", |it| it.1.good_plots)
        .number("hills", |it| it.1.hills)
        .number("bonuses", |it| it.1.bonuses)
        .number("food-bonuses", |it| it.1.food_bonuses)
        .number("peaks", |it| it.1.peaks)
        .flag("river", |it| board[it.0.start.at].has_river())
        .flag("coastal", |it| board.is_port(it.0.start.at))
        .number("x", |it| it.0.start.at.x)
        .number("y", |it| it.0.start.at.y)
        .text("source", |it| it.0.start.source.key())
        .number("team", |it| it.0.start.team)
        .text("leader", |it| it.0.start.leader.as_str())
        .finish()
}

fn guarantees(subject: &Subject) -> Rows {
    let (mut rows, target) = (by_start(subject, subject.study.starts()), subject.study.target);
    for &guarantee in Guarantee::ALL {
        rows = rows.flag(guarantee.key(), |it| it.1.meets(guarantee, target));
        if guarantee == Guarantee::Value {
            rows = rows.titled("Site value");
        }
    }
    rows.text("faults", |it| it.1.unmet(target).map(words::lack).collect::<Vec<_>>().join(", ")).finish()
}

fn steps(subject: &Subject) -> Rows {
    let reports = subject.study.setup.players.iter().flat_map(|player| {
        let own = subject.study.record().reports.iter().filter(|report| report.player == player.start.player);
        own.map(move |report| (player, report))
    });
    by_start(subject, reports)
        .text("step", |it| it.1.step.key())
        .text("aim", |it| words::step(it.1.step))
        .number("changes", |it| it.1.changes)
        .text("reason", |it| words::outcome(it.1))
        .finish()
}

fn changes(subject: &Subject) -> Rows {
    let rules = &subject.study.board.rules;
    Rows::of((1_usize..).zip(&subject.study.record().changes))
        .number("order", |it| it.0)
        .number("player", |it| it.1.player)
        .names(subject.start_names())
        .text("step", |it| it.1.step.key())
        .xy(&subject.shape().geometry(), |it| subject.cell(it.1.at))
        .text("what", |it| words::aspect(it.1.after))
        .text("before", |it| it.1.before.key(rules))
        .text("after", |it| it.1.after.key(rules))
        .text("reason", |it| words::reason(it.1))
        .finish()
}

fn timeline(subject: &Subject) -> Rows {
    let study = &subject.study;
    let course = subject
        .focus()
        .into_iter()
        .flat_map(|player| (0..).zip(study.course(player)).map(move |it| (player, it)));
    let stops: Vec<(&Player, u8, Standing)> =
        course.map(|(player, (step, standing))| (player, step, standing)).collect();
    Rows::of(stops)
        .number("step", |it| it.1)
        .text("aim", |it| {
            usize::from(it.1).checked_sub(1).map_or("Before the steps", |index| STEP_TITLES[index])
        })
        .number("changes", |it| (it.1 > 0).then(|| study.record().count(it.0.start.player, it.1)))
        .number("site-value", |it| it.2.value)
        .flag("fresh-water", |it| it.2.fresh_water)
        .number("peaks", |it| it.2.peaks)
        .number("bad-features", |it| it.2.bad_features)
        .titled("Jungle or ice")
        .number("poor-terrain", |it| it.2.poor_terrain)
        .number("food-points", |it| it.2.food.points)
        .number("good-plots", |it| it.2.good_plots)
        .number("bonuses", |it| it.2.bonuses)
        .number("hills", |it| it.2.hills)
        .finish()
}

fn traces(subject: &Subject) -> Rows {
    let mut rows = Rows::of(subject.study.setup.players.iter().map(|player| &player.start))
        .at(|start| subject.cell(start.at))
        .number("player", |start| start.player)
        .names(subject.start_names());
    for &trace in Trace::ALL {
        let title = format!("Probably {}", words::trace(trace).deed);
        rows = rows.flag(trace.key(), |start| trace.is_at(&subject.study.board, start.at)).titled(&title);
    }
    rows.finish()
}

fn odds(subject: &Subject) -> Rows {
    let (board, odds) = (&subject.study.original, subject.study.odds.as_deref());
    let fates = board.shape.plots().filter_map(|at| Some((at, odds?.fates.get(&at)?)));
    Rows::of(fates.flat_map(|(at, fate)| fate.outcomes.iter().map(move |(&after, &runs)| (at, after, runs))))
        .xy(&subject.shape().geometry(), |it| subject.cell(it.0))
        .text("what", |it| words::aspect(it.1))
        .text("before", |it| it.1.counterpart_in(&board[it.0]).key(&board.rules))
        .text("after", |it| it.1.key(&board.rules))
        .number("percent", |it| odds.map(|odds| odds.percent(it.2)))
        .number("runs", |it| it.2)
        .finish()
}

fn spread(subject: &Subject) -> Rows {
    let odds = subject.study.odds.as_deref();
    let spreads = odds.into_iter().flat_map(|odds| &odds.spreads);
    let mut rows = by_start(subject, subject.study.setup.players.iter().zip(spreads));
    for (index, id) in QUARTILES.iter().enumerate() {
        rows = rows.number(id, |it| it.1.quartiles()[index]);
    }
    rows.number("percent-on-target", |it| odds.map(|odds| odds.percent(it.1.on_target))).finish()
}
