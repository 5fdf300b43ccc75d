//! How far the map can be trusted: notices above it, and diagnostics.

use crate::document::{Diagnostic, Document};
use crate::games::civ1::rules::{Change, Obstacle, SeedSource, Survey};
use crate::games::civ1::world::SIZE;

pub fn add(document: &mut Document, survey: &Survey) {
    add_seed_doubts(document, survey);
    add_departures(document, survey);
    document.diagnostics.extend(stored_value_doubt(survey));
    let cells = survey.options.planned.iter().map(|city| city.cell);
    let at_sea = cells.filter(|&cell| survey.obstacle(cell) == Some(Obstacle::Water));
    let warning = |cell| Diagnostic::warning("A planned city is left out, because it is at sea.").on(cell);
    document.diagnostics.extend(at_sea.map(warning));
}

fn add_seed_doubts(document: &mut Document, survey: &Survey) {
    let pattern = survey.seed.resource_pattern();
    match (survey.seed_source, &survey.fit) {
        (SeedSource::Default, _) => {
            document.notices.push("Resources and land values are a guess: this map has no seed.".into());
        }
        (SeedSource::Recovered, Some(fit)) => {
            if !fit.is_certain() {
                document.notices.push("Resources are a guess: no pattern fits this map clearly.".into());
            }
            document.diagnostics.push(Diagnostic::note(format!(
                "Without a .SVE, resource pattern {pattern} was recovered from the stored land values. \
                 Huts need the .SVE, or the seed among the settings."
            )));
        }
        (SeedSource::Sve, Some(fit)) if fit.misses(fit.best()) < fit.misses(survey.seed) => {
            document.notices.push("The .MAP and the .SVE seem to be from different games.".into());
            document.diagnostics.push(Diagnostic::warning(format!(
                "The stored land values fit resource pattern {} better than the .SVE's {pattern}. \
                 Check that the two files are from the same game.",
                fit.best().resource_pattern()
            )));
        }
        (SeedSource::Option, _) if survey.world.save.is_none() => {
            document.diagnostics.push(Diagnostic::note("Without a .SVE, huts that were entered still show."));
        }
        _ => {}
    }
}

/// An exported picture must not pass for the game's own answer when it is not.
fn add_departures(document: &mut Document, survey: &Survey) {
    let (chosen, standard) = (&survey.options.rules, &survey.options.standard);
    let departures = [
        (chosen.weights != standard.weights, "the forum post's weights"),
        (chosen.poles != standard.poles, "polar caps counted"),
        (chosen.table != standard.table, "modded terrain"),
        (survey.world.save.is_some() && survey.seed != survey.own_seed, "another seed"),
    ];
    let made: Vec<&str> = departures.iter().filter(|(made, _)| *made).map(|&(_, what)| what).collect();
    if !made.is_empty() {
        document.notices.push(format!("Unlike the standard game: {}.", made.join(", ")));
    }
}

fn stored_value_doubt(survey: &Survey) -> Option<Diagnostic> {
    if !survey.has_stored_values() {
        return Some(Diagnostic::note("This map stores no land values to compare the computed ones with."));
    }
    let is_unexplained = |&cell: &_| {
        survey.compare(cell).is_some_and(|found| found.change == Change::Unexplained && !found.due_to_options)
    };
    let cells: Vec<_> = SIZE.cells().filter(is_unexplained).collect();
    let message = format!(
        "Land values that differ from the stored ones with no sign of changed terrain: {}. \
         The map was edited, the game is modded, or the seed is wrong.",
        cells.len()
    );
    cells.first().map(|&first| Diagnostic::warning(message).on(first))
}
