//! The tables: the starts side by side, what the steps did, and the odds.

use std::sync::Arc;

use super::{Subject, words};
use crate::document::{Chart, ChartKind, Rows, Table, Value};
use crate::games::civ4::rules::{Guarantee, Study};
use crate::input::Keyed;

const QUARTILES: &[&str] = &["lowest", "lower-quartile", "median", "upper-quartile", "highest"];

pub fn all(subject: &Arc<Subject>) -> Vec<Table> {
    let table = |id, title, about: &str, make: fn(&Study) -> Rows| {
        let subject = subject.clone();
        Table::new(id, title, about, move || make(&subject.study))
    };
    let second = if subject.is_settled { " if they ran a second time" } else { "" };
    let mut tables = vec![
        table("starts", "Starts", "The starts side by side. The target is 80% of the best value.", starts),
        table("guarantees", "Guarantees", "1 where a start has what a step aims for.", guarantees),
        table(
            "steps",
            "Steps",
            &format!("What the steps would do at each start{second}, or why not."),
            steps,
        ),
        table("changes", "Changes", &format!("Every change that the steps would make{second}."), changes),
    ];
    if subject.study.odds.is_some() {
        tables.extend([
            table("odds", "Odds", "The chance of each way in which a plot can end up changed.", odds),
            table("spread", "Spread", "Each start's final site value over all the seeds.", spread)
                .chart(Chart { kind: ChartKind::Boxes, x: "player", y: QUARTILES }),
        ]);
    }
    tables
}

fn starts(study: &Study) -> Rows {
    #[rustfmt::skip]
    let mut rows = Rows::with_columns(
        &[
            "player", "name", "rank", "found-value", "percent-of-target", "held-back-by", "fresh-water",
            "food-points", "food-target", "good-plots", "hills", "bonuses", "food-bonuses", "peaks", "river",
            "coastal", "x", "y", "source", "team", "leader",
        ],
        &["name", "held-back-by", "source", "leader"],
    );
    for (player, standing) in study.starts() {
        let (start, board) = (&player.start, &study.board);
        let worst = study.handicaps(standing).first().map(|&(handicap, _)| words::handicap(handicap));
        let values = [
            start.player.into(),
            words::player(start).into(),
            study.rank(standing).into(),
            standing.value.into(),
            (100 * standing.value).checked_div(study.target).into(),
            worst.into(),
            Value::flag(standing.fresh_water),
            standing.food.points.into(),
            standing.food.need.into(),
            standing.good_plots.into(),
            standing.hills.into(),
            standing.bonuses.into(),
            standing.food_bonuses.into(),
            standing.peaks.into(),
            Value::flag(board[start.at].has_river()),
            Value::flag(board.is_port(start.at)),
            start.at.x.into(),
            start.at.y.into(),
            start.source.key().into(),
            start.team.into(),
            start.leader.as_str().into(),
        ];
        rows.push(board.shape.cell(start.at), values);
    }
    rows
}

fn guarantees(study: &Study) -> Rows {
    let keys = Guarantee::ALL.iter().map(|guarantee| guarantee.key());
    let columns: Vec<&str> = ["player", "name"].into_iter().chain(keys).chain(["faults"]).collect();
    let mut rows = Rows::with_columns(&columns, &["name", "faults"]);
    for (player, standing) in study.starts() {
        let mut values = vec![player.start.player.into(), words::player(&player.start).into()];
        values.extend(Guarantee::ALL.iter().map(|&it| Value::flag(standing.meets(it, study.target))));
        values.push(standing.unmet(study.target).map(words::lack).collect::<Vec<_>>().join(", ").into());
        rows.push(study.board.shape.cell(player.start.at), values);
    }
    rows
}

fn steps(study: &Study) -> Rows {
    let mut rows = Rows::with_columns(
        &["player", "name", "step", "aim", "changes", "reason"],
        &["name", "step", "aim", "reason"],
    );
    for start in study.setup.players.iter().map(|player| &player.start) {
        for report in study.record.reports.iter().filter(|report| report.player == start.player) {
            let values = [
                start.player.into(),
                words::player(start).into(),
                report.step.key().into(),
                words::step(report.step).into(),
                report.changes.into(),
                words::outcome(report).into(),
            ];
            rows.push(study.board.shape.cell(start.at), values);
        }
    }
    rows
}

fn changes(study: &Study) -> Rows {
    let mut rows = Rows::with_columns(
        &["order", "player", "step", "x", "y", "what", "before", "after", "reason"],
        &["step", "what", "before", "after", "reason"],
    );
    for (order, change) in (1_usize..).zip(&study.record.changes) {
        let values = [
            order.into(),
            change.player.into(),
            change.step.key().into(),
            change.at.x.into(),
            change.at.y.into(),
            words::aspect(change.after).into(),
            change.before.key(&study.board.rules).into(),
            change.after.key(&study.board.rules).into(),
            words::reason(change).into(),
        ];
        rows.push(study.board.shape.cell(change.at), values);
    }
    rows
}

fn odds(study: &Study) -> Rows {
    let mut rows = Rows::with_columns(
        &["x", "y", "what", "before", "after", "percent", "runs"],
        &["what", "before", "after"],
    );
    let (Some(odds), board) = (&study.odds, &study.original) else { return rows };
    for (at, fate) in board.shape.plots().filter_map(|at| Some((at, odds.fates.get(&at)?))) {
        for (&after, &runs) in &fate.outcomes {
            let values = [
                at.x.into(),
                at.y.into(),
                words::aspect(after).into(),
                after.counterpart_in(&board[at]).key(&board.rules).into(),
                after.key(&board.rules).into(),
                odds.percent(runs).into(),
                runs.into(),
            ];
            rows.push(board.shape.cell(at), values);
        }
    }
    rows
}

fn spread(study: &Study) -> Rows {
    let mut rows =
        Rows::with_columns(&[&["player", "name"], QUARTILES, &["percent-on-target"]].concat(), &["name"]);
    let Some(odds) = &study.odds else { return rows };
    for (player, spread) in study.setup.players.iter().zip(&odds.spreads) {
        let mut values = vec![player.start.player.into(), words::player(&player.start).into()];
        values.extend(spread.quartiles().map(Value::from));
        values.push(odds.percent(spread.on_target).into());
        rows.push(study.board.shape.cell(player.start.at), values);
    }
    rows
}
