//! The breakdown of a tile's desirability.

use std::cmp::Reverse;

use super::layers::{DESIRABILITY, DESIRABILITY_COMPUTED, DESIRABILITY_UNEXPLAINED};
use super::{Model, building_names, words};
use crate::document::{Explanation, Section};
use crate::games::citybuilder::city::City;
use crate::games::citybuilder::rules::desirability::{self, Breakdown, Cause, LIMIT, Term};
use crate::grid::Cell;
use crate::input::title_of;

/// The sources that are named beside the pointer. The rest are summed there, and listed in the inspector.
const STRONGEST: usize = 6;

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let city = &model.city;
    let Some(stored) = city.desirability.as_ref().map(|grid| i32::from(grid[cell])) else { return };
    let name = words::desirability(city.game());
    let section = explanation.section(name).sums_to(DESIRABILITY);
    if !desirability::is_known(city) {
        section.add("As the game stored it", stored).strong();
        section.note("How this game adds it up is not known to Tilescope.");
        return;
    }
    section.about(&[DESIRABILITY_COMPUTED, DESIRABILITY_UNEXPLAINED]);
    let Breakdown { mut terms, value } = model.sources().breakdown(cell);
    terms.sort_by_key(|term| Reverse(term.amount.abs()));
    add_terms(section, city, &terms);

    let (sum, value) = (total(&terms), i32::from(value));
    if value != sum {
        section.add("Cut off by the limit", value - sum).detail(format!("±{LIMIT} after each source"));
    }
    if stored != value {
        section.add("Not explained", stored - value);
        section.note("The game refreshes its grid only now and then, and mods change the numbers.");
    }
    section.total(name);
}

fn total(terms: &[Term]) -> i32 {
    terms.iter().map(|term| term.amount).sum()
}

fn add_terms(section: &mut Section, city: &City, terms: &[Term]) {
    // A summary of one row would save nothing.
    let named = if terms.len() <= STRONGEST + 1 { terms.len() } else { STRONGEST };
    for (index, &Term { source, ring, amount }) in terms.iter().enumerate() {
        if index == named {
            let rest = &terms[named..];
            section.fact(format!("{} weaker sources", rest.len()), format!("{:+}", total(rest)));
        }
        let label = match source.cause {
            Cause::Building(kind) => title_of(&building_names::key(city.game(), kind)),
            Cause::Plaza => "Plaza".into(),
            Cause::Garden => "Garden".into(),
            Cause::EarthquakeCrack => "Earthquake crack".into(),
            Cause::Rubble => "Rubble".into(),
        };
        let row = section.add(label, amount).detail(format!("{ring} away"));
        row.lights(source.grown(0, city.bounds())).fine_print = index >= named;
    }
}
