//! What is on one plot, what it yields, and what the steps do to it.

use super::ids::{CHANGE_CHANCE, CHANGED_BY, TERRAIN};
use super::subject::Subject;
use super::{palette, words};
use crate::document::words::{counted, yes_or_no};
use crate::document::{Explanation, Icon, Prominence, Row};
use crate::games::civ4::rules::{Aspect, Board, Change, Study, YieldTerm};
use crate::games::civ4::world::PlotType;
use crate::grid::Coord;
use crate::input::{Keyed, title_of};

/// "Riverside plains hills, forest, gold".
pub fn headline(board: &Board, at: Coord) -> String {
    let terrain = &board.terrain(at).key;
    let ground = match board[at].kind {
        PlotType::Peak => "peak".into(),
        PlotType::Hills => format!("{terrain} hills"),
        PlotType::Water if board.is_lake(at) => "lake".into(),
        PlotType::Flat | PlotType::Water => terrain.clone(),
    };
    let ground = if board.is_river_side(at) { format!("riverside {ground}") } else { ground };
    let things = [board.feature(at).map(|it| it.key.as_str()), board.bonus(at).map(|it| it.key.as_str())];
    let parts: Vec<&str> = [Some(ground.as_str())].into_iter().chain(things).flatten().collect();
    title_of(&parts.join(", ")) + if board[at].hut { ", hut" } else { "" }
}

/// Makes a row stand for a plot, in a cross that is drawn in its shape.
pub fn picture<'a>(row: &'a mut Row, board: &Board, at: Coord) -> &'a mut Row {
    let ground = palette::terrain(board.terrain(at)).colour;
    let colour = match (board[at].kind, board.feature(at)) {
        (PlotType::Peak, _) => palette::plot_type(PlotType::Peak).colour,
        (_, Some(feature)) => ground.mix(palette::feature(feature).colour, 0.55),
        _ => ground,
    };
    let relief = matches!(board[at].kind, PlotType::Hills | PlotType::Peak).then_some(Icon::Terrain);
    row.lights(board.shape.cell(at)).swatch(colour).icon(board.bonus(at).map(palette::bonus_icon).or(relief))
}

pub fn history(explanation: &mut Explanation, study: &Study, at: Coord) {
    let changes = study.record().changes.iter().filter(|change| change.at == at);
    let (made, pending): (Vec<&Change>, Vec<&Change>) = changes.partition(|change| study.is_made(change));
    for (title, changes) in [("History", made), ("Later on the timeline", pending)] {
        let Some(last) = changes.last() else { continue };
        let deed = words::deed(&study.board.rules, last.before, last.after);
        let tense = if study.is_made(last) { "Step" } else { "Later, step" };
        let section = explanation.section(title).about(&[CHANGED_BY]);
        section
            .verdict(format!("{tense} {}: {deed}", last.step.key()), format!("As {}.", words::reason(last)));
        for change in changes {
            let deed = words::deed(&study.board.rules, change.before, change.after);
            let player = words::player_numbered(study, change.player);
            section
                .fact(format!("Step {}: {deed},", change.step.key()), "")
                .detail(format!("as {} ({player})", words::reason(change)))
                .swatch(palette::step(change.step));
        }
    }
}

pub fn odds(explanation: &mut Explanation, study: &Study, at: Coord) {
    let Some((odds, fate)) = study.odds.as_ref().and_then(|odds| Some((odds, odds.fates.get(&at)?))) else {
        return;
    };
    let section = explanation.section(format!("Over {}", counted(odds.runs, "seed")));
    section
        .about(&[CHANGE_CHANCE])
        .verdict(format!("Changed with {}% of the seeds", odds.percent(fate.changed)), "")
        .fact("Ends up changed", format!("{}%", odds.percent(fate.changed)))
        .strong();
    for (&after, &runs) in &fate.outcomes {
        let deed = words::deed(&study.board.rules, after.counterpart_in(&study.original[at]), after);
        section.fact(title_of(&deed), format!("{}%", odds.percent(runs))).bar(runs as f32 / odds.runs as f32);
    }
}

pub fn yields(explanation: &mut Explanation, board: &Board, at: Coord) {
    let (section, rules) = (explanation.section("Yields"), &board.rules);
    let total = board.full_yield(at, |term, yields| {
        let named = |aspect: Aspect| title_of(aspect.key(rules));
        let (label, detail) = match term {
            YieldTerm::Impassable => ("Impassable".into(), String::new()),
            YieldTerm::OutOfReach => ("Too far from land".into(), String::new()),
            YieldTerm::Terrain(id) => (named(Aspect::Terrain(id)), String::new()),
            YieldTerm::Hills => ("Hills".into(), String::new()),
            YieldTerm::Lake => ("Lake".into(), String::new()),
            YieldTerm::Feature(id) => (named(Aspect::Feature(Some(id))), String::new()),
            YieldTerm::Bonus(id) => {
                let tech = rules[id].revealed_by.as_ref().map(|tech| format!("with {}", words::name(tech)));
                (named(Aspect::Bonus(Some(id))), tech.unwrap_or_default())
            }
            YieldTerm::River => {
                let cover = board.feature(at).filter(|_| yields.sum() == 0);
                (
                    "River".into(),
                    cover.map(|it| format!("under {}", words::name(&it.key))).unwrap_or_default(),
                )
            }
            YieldTerm::Floor => ("Never below 0".into(), String::new()),
        };
        section.fact(label, words::yields(yields, !matches!(term, YieldTerm::Terrain(_)))).detail(detail);
    });
    let reason = if board.has_fresh_water(at) { "With fresh water." } else { "" };
    section.about(&[TERRAIN, "food", "hammers", "commerce"]);
    section.verdict(format!("Yields {}", words::yields(total, false)), reason);
    if section.rows.len() > 1 {
        section.fact("Total", words::yields(total, false)).strong();
    }
}

/// What decides which features and bonuses fit.
pub fn details(explanation: &mut Explanation, subject: &Subject, at: Coord) {
    let (section, board) =
        (explanation.section("This plot").prominence(Prominence::Inspector), &subject.study.board);
    if !board[at].is_water() {
        let river = match (board.is_river_side(at), board[at].has_river()) {
            (true, _) => "Along an edge",
            (false, true) => "At a corner",
            (false, false) => "No",
        };
        section.fact("River", river);
        section.fact("Fresh water", yes_or_no(board.has_fresh_water(at)));
        section.fact("By the sea", yes_or_no(board.is_port(at)));
    }
    if !subject.outlook().is_strict {
        let body = if board[at].is_water() { "Body of water" } else { "Landmass" };
        section.fact(body, counted(board.area_size(at), "plot"));
    }
    section.fact("Latitude", format!("{}°", board.shape.latitude(at)));
}

/// The numbers that a save has for the plot, and that a WorldBuilder file has names for.
pub fn in_the_file(explanation: &mut Explanation, subject: &Subject, at: Coord) {
    let (section, index) = (explanation.in_the_file(), subject.shape().index(at));
    let (plot, rules) = (&subject.world().plots[index], &subject.world().rules);
    let bonus = plot.bonus.filter(|&id| !subject.outlook().is_strict || subject.outlook().sees(id));
    section.fact("Plot number", index);
    section.fact("Plot type", plot.kind.index()).detail(plot.kind.key());
    section.fact("Terrain", plot.terrain.0).detail(words::name(&rules[plot.terrain].key));
    plot.feature
        .into_iter()
        .for_each(|id| _ = section.fact("Feature", id.0).detail(words::name(&rules[id].key)));
    bonus.into_iter().for_each(|id| _ = section.fact("Bonus", id.0).detail(words::name(&rules[id].key)));
    for (edge, river) in [("East", plot.east_river), ("South", plot.south_river)] {
        let flow = river.map(|river| river.0.map_or("no direction", Keyed::key));
        flow.into_iter().for_each(|flow| _ = section.fact(format!("{edge} edge's river"), flow));
    }
}
