//! How one start measures up, and what the steps made of it.

use super::ids::{CHANGED_BY, STARTS};
use super::subject::Subject;
use super::{palette, plot, words};
use crate::document::words::{counted, listed, yes_or_no};
use crate::document::{Explanation, Prominence};
use crate::games::civ4::rules::{GOOD_PLOTS_WANTED, Guarantee, HILLS_WANTED, Player, Standing, Study, Trace};
use crate::games::civ4::world::StartSource;
use crate::input::{Keyed, title_of};

pub fn standing(explanation: &mut Explanation, subject: &Subject, player: &Player, standing: &Standing) {
    let (study, name) = (&subject.study, words::player(&player.start));
    let before = study.last_step.map(|_| Standing::of(&study.original, &study.setup, player));
    let handicaps = study.handicaps(standing);
    let reason = match (handicaps.first(), listed(standing.unmet(study.target).map(words::lack))) {
        (Some(&(cause, _)), _) if cause.is_total() => words::handicap(cause).into(),
        (_, lacks) if lacks.is_empty() => "it has all that the steps aim for".into(),
        (_, lacks) => lacks,
    };
    before_and_after(explanation, study, player);
    let (rank, starts) = (study.rank(standing), study.setup.players.len());
    let section = explanation.section(format!("Start of {name}")).about(&[CHANGED_BY, STARTS]);
    section.verdict(
        format!("{name}: site value {}, number {rank} of {starts}", standing.value),
        title_of(&reason),
    );
    for &guarantee in Guarantee::ALL {
        let (label, now, wanted) = measure(guarantee, standing, study.target);
        let was = before
            .as_ref()
            .map(|before| measure(guarantee, before, study.target).1)
            .filter(|was| *was != now);
        let value = was.map_or(now.clone(), |was| format!("{was} to {now}"));
        let wanted = wanted.map(|wanted| format!(" wants {wanted}")).unwrap_or_default();
        let (step, is_met) = (guarantee.step(), standing.meets(guarantee, study.target));
        let skipped = if study.setup.conditions.skipped.contains(&step) { ", skipped" } else { "" };
        section
            .fact(label, if is_met { value } else { format!("{value} (not met)") })
            .detail(format!("step {}{wanted}{skipped}", step.number()))
            .swatch(palette::verdict(is_met));
    }
    section.note("The site value is the game's score for placing starts. It is no measure of fairness.");
    if !handicaps.is_empty() {
        section.note(format!("Against the highest: {}.", words::handicaps(&handicaps)));
    }
}

/// What is measured, the start's result and, unless that goes without saying, what the step wants.
fn measure(guarantee: Guarantee, standing: &Standing, target: i64) -> (&'static str, String, Option<i64>) {
    match guarantee {
        Guarantee::FreshWater => ("Fresh water", yes_or_no(standing.fresh_water).into(), None),
        Guarantee::NoPeaks => ("Peaks within 3", standing.peaks.to_string(), None),
        Guarantee::NoBadFeatures => ("Jungle or ice", standing.bad_features.to_string(), None),
        Guarantee::NoPoorTerrain => ("Poor terrain", standing.poor_terrain.to_string(), None),
        Guarantee::Food => ("Food points", standing.food.points.to_string(), Some(standing.food.need.into())),
        Guarantee::GoodPlots => {
            ("Good plots", standing.good_plots.to_string(), Some(GOOD_PLOTS_WANTED as i64))
        }
        Guarantee::Value => ("Site value", standing.value.to_string(), Some(target)),
        Guarantee::Hills => ("Hills", standing.hills.to_string(), Some(HILLS_WANTED as i64)),
    }
}

/// The cross twice, in its shape on the map, with each plot's yields.
fn before_and_after(explanation: &mut Explanation, study: &Study, player: &Player) {
    let Some(step) = study.last_step else { return };
    let boards = [
        ("Before the steps".into(), &study.original),
        (format!("After step {}", step.number()), &study.board),
    ];
    for (title, board) in boards {
        let section =
            explanation.section(title).about(&[CHANGED_BY]).prominence(Prominence::Inspector).shaped();
        for at in board.shape.cross(player.start.at) {
            let yields = board.full_yield(at, |_, _| {});
            let figures = format!("{}/{}/{}", yields.food, yields.hammers, yields.commerce);
            plot::picture(section.fact(plot::headline(board, at), figures), board, at);
        }
    }
}

/// Only a start that the game itself normalized can have any.
pub fn traces(explanation: &mut Explanation, subject: &Subject, player: &Player) {
    if !subject.world().header.is_normalized() || player.start.source != StartSource::Player {
        return;
    }
    let section = explanation
        .section("What the game probably did here")
        .about(&[STARTS])
        .prominence(Prominence::Inspector);
    let found = Trace::ALL.iter().filter(|trace| trace.is_at(&subject.study.original, player.start.at));
    let found: Vec<_> = found.map(|&trace| words::trace(trace)).collect();
    for trace in &found {
        section
            .fact(format!("Probably {}", trace.deed), format!("step {}", trace.step.key()))
            .detail(trace.sign);
    }
    let reason = match listed(found.iter().map(|trace| trace.deed)) {
        deeds if deeds.is_empty() => "The steps left no trace here.".into(),
        deeds => format!("The game probably {deeds}."),
    };
    section.verdict(format!("Start of {}", words::player(&player.start)), reason);
    section.note(
        "The map before the steps is lost, and play wipes out their traces, so a missing one proves nothing.",
    );
}

pub fn steps(explanation: &mut Explanation, study: &Study, player: &Player) {
    let section =
        explanation.section("The steps at this start").about(&[CHANGED_BY]).prominence(Prominence::Inspector);
    for report in study.record().reports.iter().filter(|report| report.player == player.start.player) {
        let changes = if report.changes == 0 { "nothing".into() } else { counted(report.changes, "change") };
        section
            .fact(format!("{}: {}", report.step.key(), words::step(report.step)), changes)
            .detail(title_of(&words::outcome(report)))
            .swatch(palette::step(report.step));
    }
}
