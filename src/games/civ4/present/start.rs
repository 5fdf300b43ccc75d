//! How one start measures up, and what each step made of it.

use super::{Subject, palette, words};
use crate::document::{Explanation, Prominence};
use crate::games::civ4::rules::{GOOD_PLOTS_WANTED, Guarantee, HILLS_WANTED, Player, Standing, Study};
use crate::input::{Keyed, title_of};

pub fn standing(explanation: &mut Explanation, subject: &Subject, player: &Player, standing: &Standing) {
    let (study, name) = (&subject.study, words::player(&player.start));
    let (rank, starts) = (study.rank(standing), study.setup.players.len());
    let section = explanation.section(format!("Start of {name}: number {rank} of {starts} by site value"));
    for &guarantee in Guarantee::ALL {
        let (label, measure, wanted) = measure(guarantee, standing, study.target);
        let wanted = wanted.map(|wanted| format!(" wants {wanted}")).unwrap_or_default();
        let (step, is_met) = (guarantee.step(), standing.meets(guarantee, study.target));
        let skipped = if study.setup.conditions.skipped.contains(&step) { ", skipped" } else { "" };
        section
            .fact(label, if is_met { measure } else { format!("{measure} (not met)") })
            .detail(format!("step {}{wanted}{skipped}", step.number()))
            .swatch(palette::verdict(is_met));
    }
    let handicaps = study.handicaps(standing);
    if !handicaps.is_empty() {
        section.note(format!("Against the best start: {}.", words::handicaps(&handicaps)));
    }
}

/// What is measured, the start's result and, unless that goes without saying, what the step wants.
fn measure(guarantee: Guarantee, standing: &Standing, target: i64) -> (&'static str, String, Option<i64>) {
    match guarantee {
        Guarantee::FreshWater => {
            ("Fresh water", if standing.fresh_water { "Yes" } else { "No" }.into(), None)
        }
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

pub fn steps(explanation: &mut Explanation, study: &Study, player: &Player) {
    let section = explanation.section("The steps at this start").prominence(Prominence::Inspector);
    for report in study.record.reports.iter().filter(|report| report.player == player.start.player) {
        let changes =
            if report.changes == 0 { "nothing".into() } else { words::count(report.changes, "change") };
        section
            .fact(format!("{}: {}", report.step.key(), words::step(report.step)), changes)
            .detail(title_of(&words::outcome(report)))
            .swatch(palette::step(report.step));
    }
}
