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
        let (label, measure) = measure(guarantee, standing, study.target);
        let (step, is_met) = (guarantee.step(), standing.meets(guarantee, study.target));
        let skipped = if study.setup.conditions.skipped.contains(&step) { ", skipped" } else { "" };
        section
            .fact(label, if is_met { measure } else { format!("{measure} (not met)") })
            .detail(format!("step {}{skipped}", step.number()))
            .swatch(palette::verdict(is_met));
    }
    let handicaps = study.handicaps(standing);
    if !handicaps.is_empty() {
        section.note(format!("Against the best start: {}.", words::handicaps(&handicaps)));
    }
}

fn measure(guarantee: Guarantee, standing: &Standing, target: i64) -> (&'static str, String) {
    match guarantee {
        Guarantee::FreshWater => ("Fresh water", if standing.fresh_water { "Yes" } else { "No" }.into()),
        Guarantee::NoPeaks => ("Peaks within 3", standing.peaks.to_string()),
        Guarantee::NoBadFeatures => ("Jungle or ice", standing.bad_features.to_string()),
        Guarantee::NoPoorTerrain => ("Poor terrain", standing.poor_terrain.to_string()),
        Guarantee::Food => ("Food points", format!("{} of {}", standing.food.points, standing.food.need)),
        Guarantee::GoodPlots => ("Good plots", format!("{} of {GOOD_PLOTS_WANTED}", standing.good_plots)),
        Guarantee::Value => ("Site value", format!("{} of {target}", standing.value)),
        Guarantee::Hills => ("Hills", format!("{} of {HILLS_WANTED}", standing.hills)),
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
