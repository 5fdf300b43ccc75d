//! The breakdown of a tile's desirability.

use std::cmp::Reverse;

use super::layers::{DESIRABILITY, DESIRABILITY_COMPUTED, DESIRABILITY_UNEXPLAINED};
use super::{Model, building_names, words};
use crate::document::{Explanation, Section};
use crate::games::citybuilder::city::City;
use crate::games::citybuilder::rules::desirability::{self, Breakdown, Cause, LIMIT, Term};
use crate::grid::Cell;

pub fn explain(explanation: &mut Explanation, model: &Model, cell: Cell) {
    let city = &model.city;
    let Some(stored) = city.desirability.as_ref().map(|grid| i32::from(grid[cell])) else { return };
    let name = words::desirability(city.game());
    let section = explanation.section(name).sums_to(DESIRABILITY);
    if !desirability::is_known(city) {
        section.add("As the game stored it", stored).strong();
        section.note("Which buildings make it up is worked out only for Caesar 3 and Pharaoh themselves.");
        return;
    }
    section.about(&[DESIRABILITY_COMPUTED, DESIRABILITY_UNEXPLAINED]);
    let Breakdown { mut terms, value } = model.sources().breakdown(cell);
    // Beside the pointer a long list loses its middle, so the strongest come first.
    terms.sort_by_key(|term| Reverse(term.amount.abs()));
    terms.iter().for_each(|term| add_term(section, city, term));

    let (sum, value) = (terms.iter().map(|term| term.amount).sum::<i32>(), i32::from(value));
    if value != sum {
        section.add("Cut off by the limit", value - sum).detail(format!("±{LIMIT} after each source"));
    }
    if stored != value {
        section.add("Not explained", stored - value);
        section.note("The game refreshes its grid only now and then, and mods change the numbers.");
    }
    section.total(name);
}

fn add_term(section: &mut Section, city: &City, &Term { source, ring, amount }: &Term) {
    let label = match source.cause {
        Cause::Building(kind) => words::building(&building_names::key(city.game(), kind)),
        Cause::Plaza => "Plaza".into(),
        Cause::Garden => "Garden".into(),
        Cause::EarthquakeCrack => "Earthquake crack".into(),
        Cause::Rubble => "Rubble".into(),
    };
    section.add(label, amount).detail(format!("{ring} away")).lights(source.grown(0, city.bounds()));
}
