//! The desirability of tiles, and where it comes from.

use std::cmp::Reverse;

use super::ids::{DESIRABILITY, DESIRABILITY_CHANGE, DESIRABILITY_COMPUTED, DESIRABILITY_UNEXPLAINED};
use super::model::{DETAILS, Model, overlay};
use super::{edits, words};
use crate::document::{Builder, Drawing, Explanation, LayerData, Numbers, Ramp, Section};
use crate::games::citybuilder::city::{City, Footprint};
use crate::games::citybuilder::rules::desirability::{Breakdown, Cause, LIMIT, Source, Term};
use crate::games::citybuilder::rules::effects::NEW_AUGUSTUS;
use crate::games::citybuilder::rules::survey::Survey;
use crate::grid::Cell;

pub fn add_layers(document: &mut Builder<Model>) {
    let model = document.model.clone();
    let (city, is_planned) = (model.city(), model.survey.before.is_some());
    if city.desirability.is_some() {
        let title = if is_planned { "Desirability, as saved" } else { words::desirability(city.game()) };
        let about = "How much people like to live on each tile, as the game stored it.";
        overlay(document, [DESIRABILITY, title, about], |model| {
            signed(model, |cell| stored(model.city(), cell))
        });
    }
    if model.survey.known().desirability && model.has_buildings() {
        let title = if is_planned { "Desirability, with the plan" } else { "Desirability, computed" };
        let words = [DESIRABILITY_COMPUTED, title, "Desirability worked out from the buildings."];
        let layer =
            overlay(document, words, |model| signed(model, |cell| model.survey.computed()[cell].into()));
        layer.group = DETAILS.filter(|_| !is_planned);
    }
    if model.survey.known().desirability && city.desirability.is_some() {
        let words =
            [DESIRABILITY_UNEXPLAINED, "Desirability, not explained", "The stored value less the computed."];
        let layer = overlay(document, words, |model| {
            let saved = model.survey.before.as_ref().unwrap_or(&model.survey);
            signed(model, |cell| stored(model.city(), cell) - i32::from(saved.computed()[cell]))
        });
        layer.group = DETAILS;
    }
    if model.survey.known().play {
        let about = "What your plan adds to each tile that has no building on it.";
        let words = [DESIRABILITY_CHANGE, "Desirability gained or lost", about];
        let layer = overlay(document, words, |model| {
            signed(model, |cell| {
                model.city().building_at(cell).map_or_else(|| change(&model.survey, cell), |_| 0)
            })
            .faint()
        });
        layer.opacity = 0.55;
    }
}

fn stored(city: &City, cell: Cell) -> i32 {
    city.desirability.as_ref().map_or(0, |grid| grid[cell].into())
}

fn change(survey: &Survey, cell: Cell) -> i32 {
    let less = |before: &Survey| i32::from(survey.computed()[cell]) - i32::from(before.computed()[cell]);
    survey.before.as_deref().map_or(0, less)
}

/// The range always spans zero, so that red means negative even on a map with no negative value.
pub fn signed(model: &Model, value: impl Fn(Cell) -> i32) -> LayerData {
    let values = model.city().terrain.size().cells().map(&value);
    let (low, high) = values.fold((-1, 1), |(low, high), value| (value.min(low), value.max(high)));
    let scale = Numbers::new(Ramp::Diverging).range(low.into(), high.into()).blank(0).unit("points");
    model.per_tile(value, scale).drawing(Drawing::Field)
}

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let (survey, city) = (&model.survey, model.city());
    let name = words::desirability(city.game());
    let stored = survey.stored().map(|grid| i32::from(grid[cell]));
    if !survey.known().desirability || !model.has_buildings() {
        if let Some(stored) = stored {
            let section =
                explanation.section(name).sums_to(DESIRABILITY).verdict(format!("{name} {stored}"), "");
            section.add("As the game stored it", stored).strong();
            section.note("How this game adds it up is not known.");
        }
        return;
    }
    let section = explanation.section("This tile's desirability");
    match stored {
        Some(_) => section.sums_to(DESIRABILITY).about(&[DESIRABILITY_COMPUTED, DESIRABILITY_UNEXPLAINED]),
        None => section.sums_to(DESIRABILITY_COMPUTED).about(&[DESIRABILITY_CHANGE]),
    };
    let Breakdown { mut terms, value } = survey.sources().breakdown(cell);
    terms.sort_by_key(|term| Reverse(term.amount.abs()));
    terms.iter().for_each(|term| add_term(section, city, term));

    let (sum, value) = (terms.iter().map(|term| term.amount).sum::<i32>(), i32::from(value));
    if value != sum {
        section.add("Cut off by the limit", value - sum).detail(format!("±{LIMIT} after each source"));
    }
    if let Some(stored) = stored.filter(|&stored| stored != value) {
        section.remainder("Not explained", stored - value);
        section.note("The game refreshes its grid only now and then, and mods change the numbers.");
    }
    section.total(name);
    if city.origin.augustus() >= Some(NEW_AUGUSTUS) {
        section
            .note("The numbers of this version of Augustus are unchecked, and a scenario can have its own.");
    }
    let reason = match (change(survey, cell), terms.first()) {
        (0, None) => "Nothing nearby adds to it.".into(),
        (0, Some(term)) => format!("Most of all {:+} from {}.", term.amount, source(city, term)),
        (change, _) => format!("Your plan changes it by {change:+}."),
    };
    section.verdict(format!("{name} {}", stored.unwrap_or(value)), reason);
}

/// "the market at 12,30".
pub fn source(city: &City, term: &Term) -> String {
    format!("the {} at {}", words::lowered(&words::cause(city, term.source.cause)), term.source.footprint.at)
}

pub fn add_term(section: &mut Section, city: &City, &Term { source, ring, amount }: &Term) {
    let row = section.add(words::cause(city, source.cause), amount);
    row.detail(format!("{ring} away")).lights(footprint(city, source).rect(city.bounds()));
}

/// A warehouse acts from one of its nine tiles, but the player knows it as a whole.
pub fn footprint(city: &City, source: Source) -> Footprint {
    match source.cause {
        Cause::Building(index) => edits::whole(city, &city.buildings[index]).1,
        _ => source.footprint,
    }
}
