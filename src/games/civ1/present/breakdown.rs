//! The land value of one square, term by term, from the working that the rule returns.

use std::collections::{BTreeMap, BTreeSet};

use super::ids::{LAND_SCORE, LAND_VALUE, LAND_VALUE_CHANGE, OPEN_SITES, STORED_LAND_VALUE};
use super::{palette, planner, words};
use crate::document::words::{counted, listed};
use crate::document::{Explanation, Prominence, Section};
use crate::games::civ1::rules::{
    Appraisal, Change, Comparison, Contribution, NoSite, Rating, Ring, SiteState, Steps, Survey, Term,
    TermKind, Weights,
};
use crate::games::civ1::terrain::{Ground, Special, Terrain};
use crate::games::civ1::world::GEOMETRY;
use crate::grid::Cell;
use crate::input::Keyed;

pub fn land_value(
    explanation: &mut Explanation,
    survey: &Survey,
    cell: Cell,
    site: &Result<Appraisal, NoSite>,
) {
    let section = explanation.section("Land value").sums_to(LAND_VALUE);
    section.about(&[OPEN_SITES, LAND_SCORE, STORED_LAND_VALUE]);
    let reason = match site {
        Ok(appraisal) => {
            add_squares(section.shaped(), survey, appraisal);
            add_steps(section, appraisal.steps);
            format!("{} {}", makeup(survey, appraisal), standing(survey, cell))
        }
        Err(NoSite::Terrain) => "The game rates only plains, grassland and river.".into(),
        Err(NoSite::NearEdge) => {
            "The game rates nothing in the two outer rows and columns of the map.".into()
        }
    };
    section.verdict(words::land_value(survey.ratings[cell]), reason);
    section.total("Land value");

    let unedited = survey.unedited_value(cell);
    if unedited != survey.ratings[cell].value {
        section.fact("Without your edits", unedited);
    }
    // Beside a plain 0, a stored 0 would only be noise.
    if let Some(found) = survey.compare(cell).filter(|found| found.stored > 0 || found.computed > 0) {
        let verdict = if found.due_to_options { "Other settings" } else { words::change(found.change) };
        let edits_hide_match = found.change == Change::Same && found.stored != survey.ratings[cell].value;
        let detail = if edits_hide_match { "before your edits".into() } else { verdict.to_lowercase() };
        section.fact("Stored by the game", found.stored).detail(detail);
    }
}

/// "Mostly grassland and ocean, with 3 resources."
fn makeup(survey: &Survey, appraisal: &Appraisal) -> String {
    let seen = || appraisal.squares.iter().filter(|square| survey.sees(square.cell));
    let mut amounts: BTreeMap<Terrain, i32> = BTreeMap::new();
    seen().for_each(|square| *amounts.entry(square.ground.terrain).or_default() += square.amount());
    let mut terrains: Vec<Terrain> = amounts.keys().copied().collect();
    terrains.sort_by_key(|terrain| -amounts[terrain]);
    let main = listed(terrains.iter().take(2).map(|terrain| terrain.key()));
    match seen().filter(|square| !matches!(square.ground.special, Special::None | Special::Shield)).count() {
        0 => format!("Mostly {main}, with no resource."),
        count => format!("Mostly {main}, with {}.", counted(count, "resource")),
    }
}

/// Whether there is room for a city.
fn standing(survey: &Survey, cell: Cell) -> String {
    let sharing = planner::sharing(survey, &survey.prospect(cell));
    match survey.site_state(cell) {
        _ if survey.world.has_city(cell) => "A city stands here.".into(),
        Some(SiteState::None) if !survey.is_open(cell) => {
            format!("Unrated when the world was made. {sharing}.")
        }
        _ => format!("{sharing}."),
    }
}

fn add_squares(section: &mut Section, survey: &Survey, appraisal: &Appraisal) {
    for square in &appraisal.squares {
        section
            .add(square_label(survey, square), square.amount())
            .detail(format!("{} × {} {}", square.score, square.weight, ring(square.ring)))
            .swatch(palette::terrain(square.ground.terrain))
            .lights(square.cell)
            .fine_print();
    }
    if let Some(penalty) = appraisal.penalty {
        section.total("21 squares");
        section.add("No shield at the centre", -penalty);
        section.total("Land score");
    } else {
        section.total("Land score").detail("21 squares");
    }
}

fn square_label(survey: &Survey, square: &Contribution) -> String {
    let ground = words::ground(square.ground);
    if square.ground.terrain != survey.terrain[square.cell] {
        format!("{ground} (polar)")
    } else if survey.is_edited(square.cell) {
        format!("{ground} (edit)")
    } else {
        ground
    }
}

fn ring(ring: Ring) -> &'static str {
    match ring {
        Ring::North => "north",
        Ring::Adjacent => "inner",
        Ring::FarNorth => "far north",
        Ring::Outer => "outer",
        Ring::Centre => "centre",
    }
}

fn add_steps(section: &mut Section, steps: Steps) {
    section.step("Less the baseline", format!("-{}", Steps::BASELINE), steps.above_baseline);
    section.step("Scale", format!("÷ {}", Steps::DIVISOR), steps.divided).detail("rounded down");
    let limits = format!("{}–{}", Steps::LIMITS.start(), Steps::LIMITS.end());
    let limited = section.step("Keep within", limits, steps.clamped);
    if steps.clamped == steps.divided {
        limited.fine_print();
    }
    section.step("Halve", "÷ 2", steps.halved).detail("rounded down");
    section.step("Plus the lowest value", format!("+{}", Rating::LOWEST), steps.value);
}

/// Why the stored value is another, if it is.
pub fn difference(explanation: &mut Explanation, survey: &Survey, cell: Cell) {
    let Some(found) = survey.compare(cell).filter(|found| found.change != Change::Same) else { return };
    let section = explanation.section("Why the stored value differs").about(&[LAND_VALUE_CHANGE]);
    section.verdict(
        format!("{}: from {} to {}", words::change(found.change), found.stored, found.computed),
        cause(&found),
    );
    section.fact("When the world was made", found.stored);
    section.fact("From the terrain now", found.computed);
    if found.due_to_options {
        return;
    }
    for &suspect in &found.suspects {
        let ground = survey.seed.ground(survey.world.map.terrain[suspect], suspect);
        section
            .fact(words::ground(ground), "suspect")
            .detail(GEOMETRY.coord(suspect).to_string())
            .swatch(palette::terrain(ground.terrain))
            .lights(suspect);
    }
    if found.suspects.len() > 1 {
        section.note("The game marks a changed square, but huts and barbarians leave the same mark.");
    }
}

fn cause(found: &Comparison) -> &'static str {
    match found.change {
        _ if found.due_to_options => {
            "Your settings are the cause: the game's own rules and seed give the stored value."
        }
        Change::Same => "They are the same.",
        Change::NewSite => "Settlers or global warming have made this square plains or grassland since.",
        Change::LostSite => {
            "This square was plains, grassland or river, until settlers or global warming changed it."
        }
        Change::AreaChanged => {
            "Terrain among the 21 squares has changed, and the game never updates its value."
        }
        Change::Unexplained => {
            "No square that counts is marked as changed: the map was edited, the game is modded, or the seed is wrong."
        }
    }
}

/// How each score in the breakdown arises, and each weight; off a site, the square's own score.
pub fn terrain_scores(
    explanation: &mut Explanation,
    survey: &Survey,
    cell: Cell,
    site: &Result<Appraisal, NoSite>,
) {
    let grounds: BTreeSet<Ground> = match site {
        Ok(appraisal) => {
            appraisal.squares.iter().filter(|it| survey.sees(it.cell)).map(|it| it.ground).collect()
        }
        Err(_) => [survey.ground(cell)].into(),
    };
    let rules = &survey.options.rules;
    let section = explanation.section("How the scores arise").prominence(Prominence::Folded);
    for ground in grounds {
        section
            .fact(words::ground(ground), rules.table.score(ground))
            .swatch(palette::terrain(ground.terrain))
            .strong();
        for term in rules.table.terms(ground).filter(|term| term.amount() != 0) {
            section
                .fact(term_label(term), format!("{:+}", term.amount()))
                .detail(format!("{} × {}", term.count, term.factor));
        }
    }
    let Ok(appraisal) = site else { return };
    section.note(match rules.weights {
        Weights::Game => {
            "The game doubles the first nine squares of its list, and the first again. The centre comes last in \
             that list, so the extra weight falls on the two squares to the north."
        }
        Weights::Described => "The forum post doubles the eight inner squares, and the northern one again.",
    });
    if appraisal.squares.iter().any(|square| square.ground.terrain != survey.terrain[square.cell]) {
        section.note("Polar squares count as ocean: the game rates the land before it adds the polar caps.");
    }
}

fn term_label(term: Term) -> &'static str {
    match term.kind {
        TermKind::Food => "Food",
        TermKind::Shields => "Shields",
        TermKind::Trade => "Trade",
        TermKind::Irrigation => "Gain from irrigation",
        TermKind::Mining => "Gain from a mine",
    }
}
