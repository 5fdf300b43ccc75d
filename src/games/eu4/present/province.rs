//! The explanation of a province: its terrain, what imposes it, and where it lies.

use super::layers::{AREA, CONTINENT, KIND, OWNER};
use super::{breakdown, palette, planner, what_if, words};
use crate::document::{Action, Effect, Explanation};
use crate::games::eu4::rules::Survey;
use crate::games::eu4::world::{Kind, Province, World};
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

/// How many entries of one id are listed.
const MOST_ENTRIES: usize = 20;

pub fn explain(survey: &Survey, cell: Cell) -> Explanation {
    let world = survey.world();
    let Some(province) = world.province_at(cell) else { return stray(world, cell) };
    let (name, terrain) =
        (words::named_id(world, province.id), words::terrain(world, survey.terrain(province)));
    let kind = match province.kind {
        Kind::Land | Kind::Sea => String::new(),
        kind => format!(", {}", kind.key()),
    };
    let mut explanation = Explanation::new(format!("{name} · {terrain}{kind}"));
    planner::explain(&mut explanation, survey, province);
    overrides(&mut explanation, survey, province);
    breakdown::vote(&mut explanation, survey, province);
    breakdown::pixel(&mut explanation, survey, province, cell);
    breakdown::margin(&mut explanation, survey, province);
    breakdown::other_method(&mut explanation, survey, province);
    describe(&mut explanation, survey, province);
    breakdown::pixels(&mut explanation, survey, province);
    explanation.actions.push(Action::new("Copy id", Effect::Copy(province.id.to_string())));
    explanation
        .actions
        .extend(what_if::copy_action(survey).filter(|_| survey.options.edits.contains_key(&province.id)));
    explanation
}

fn stray(world: &World, cell: Cell) -> Explanation {
    let mut explanation = Explanation::new("No province");
    if let Some(strays) = &world.strays {
        let colour = strays.picture.colour(cell);
        let section = explanation.section("Unknown colour");
        section.fact("Colour", words::triplet(colour)).swatch(palette::of(colour));
        section.note("No accepted line of the definitions has this colour.");
    }
    explanation
}

fn overrides(explanation: &mut Explanation, survey: &Survey, province: &Province) {
    let world = survey.world();
    let edit = survey.options.edits.get(&province.id).map(|&terrain| (terrain, "what if".to_owned()));
    let listed = survey.overrides(province).iter().take(MOST_ENTRIES);
    let mut entries = edit
        .into_iter()
        .chain(listed.map(|entry| (entry.terrain, words::place(&world.paths.terrains, entry.line))));
    let Some((winner, place)) = entries.next() else { return };
    let section = explanation.section("Override");
    section.fact(words::terrain(world, winner), place).swatch(palette::terrain(world, winner)).strong();
    for (terrain, place) in entries {
        let fate = if terrain == winner { "repeated" } else { "shadowed" };
        section
            .fact(words::terrain(world, terrain), place)
            .detail(fate)
            .swatch(palette::terrain(world, terrain));
    }
    if survey.overrides(province).len() > 1 {
        section.note("Of several in the file, the first wins.");
    }
}

/// Beside the pointer only while one of its layers is on, to leave room for the vote.
fn describe(explanation: &mut Explanation, survey: &Survey, province: &Province) {
    let world = survey.world();
    let section = explanation.section("This province").about(&[KIND, CONTINENT, AREA, OWNER, "province"]);
    section.fact("Kind", title_of(province.kind.key()));
    for (label, key) in [("Continent", world.continent_of(province)), ("Area", world.area_of(province))] {
        if let Some(key) = key {
            section.fact(label, words::place_name(key));
        }
    }
    if let Some(campaign) = survey.options.campaign.as_ref().filter(|_| province.kind == Kind::Land) {
        section.fact("Owner", campaign.save.owner(province.id).unwrap_or("Nobody"));
    }
    section.fact("Colour", words::triplet(province.colour)).swatch(palette::of(province.colour));
}
