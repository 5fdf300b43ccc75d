//! The explanation of a province: its terrain, what imposes it, whose it is and where it lies.

use super::ids::{CLOSENESS, SOURCE, TERRAIN};
use super::model::Model;
use super::{atlas, breakdown, countries, goal, palette, problems, what_if, words};
use crate::document::{Action, Effect, Explanation};
use crate::games::eu4::geography::Level;
use crate::games::eu4::sources::MapFile;
use crate::games::eu4::world::{Kind, Province};
use crate::grid::Cell;
use crate::input::{Keyed, title_of};

/// How many entries of one id are listed.
const MOST_ENTRIES: usize = 20;

pub fn explain(model: &Model, cell: Cell) -> Explanation {
    let world = model.world();
    let Some(province) = world.province_at(cell) else { return stray(model, cell) };
    let (name, terrain) = (world.named_id(province.id), words::terrain(world, model.terrain(province)));
    let kind = match province.kind {
        Kind::Land | Kind::Sea => String::new(),
        kind => format!(", {}", kind.key()),
    };
    let mut explanation = Explanation::new(format!("{name} · {terrain}{kind}"));
    // Of two verdicts on one layer the first leads, and so does the first of all where none is on one.
    if model.campaign().is_some() {
        goal::explain(&mut explanation, model, province);
        countries::explain(&mut explanation, model, province);
    }
    overrides(&mut explanation, model, province);
    breakdown::vote(&mut explanation, model, province);
    problems::explain(&mut explanation, model, cell);
    if model.campaign().is_none() {
        goal::explain(&mut explanation, model, province);
    }
    breakdown::pixel(&mut explanation, model, province, cell);
    breakdown::margin(&mut explanation, model, province);
    breakdown::other_methods(&mut explanation, model, province);
    atlas::explain(&mut explanation, model, province);
    breakdown::pixels(&mut explanation, model, province);
    in_the_file(&mut explanation, model, province, cell);
    explanation.actions.push(Action::new("Copy id", Effect::Copy(province.id.to_string())));
    explanation
        .actions
        .extend(what_if::copy_action(model).filter(|_| model.options.edits.contains_key(&province.id)));
    explanation
}

fn stray(model: &Model, cell: Cell) -> Explanation {
    let mut explanation = Explanation::new("No province");
    if let Some(strays) = &model.world().strays {
        let colour = strays.picture.colour(cell);
        let section = explanation.section("Unknown colour");
        section.verdict(format!("Unknown colour {}", colour.triplet()), "No line of the definitions has it");
        section.fact("Colour", colour.triplet()).swatch(palette::of(colour));
    }
    problems::explain(&mut explanation, model, cell);
    explanation
}

fn overrides(explanation: &mut Explanation, model: &Model, province: &Province) {
    let world = model.world();
    let edit = model.options.edits.get(&province.id).map(|&terrain| (terrain, "what if".to_owned()));
    let listed = model.overrides(province).iter().take(MOST_ENTRIES);
    let mut entries =
        edit.into_iter().chain(listed.map(|entry| (entry.terrain, words::place(world, entry.line))));
    let Some((winner, place)) = entries.next() else { return };
    let reason = match words::terrain(world, model.vote(province).winner()).to_lowercase() {
        pixels if model.is_contradicted(province) => format!("Its pixels would make it {pixels}"),
        _ => "Its pixels say the same".into(),
    };
    let section = explanation.section("Override").about(&[TERRAIN, SOURCE, CLOSENESS]);
    section.verdict(format!("{}, by override ({place})", words::terrain(world, winner)), reason);
    section.fact(words::terrain(world, winner), place).swatch(palette::terrain(world, winner)).strong();
    for (terrain, place) in entries {
        let fate = if terrain == winner { "repeated" } else { "shadowed" };
        section
            .fact(words::terrain(world, terrain), place)
            .detail(fate)
            .swatch(palette::terrain(world, terrain));
    }
    if model.overrides(province).len() > 1 {
        section.note("Of several in the file, the first wins.");
    }
}

fn in_the_file(explanation: &mut Explanation, model: &Model, province: &Province, cell: Cell) {
    let (world, section) = (model.world(), explanation.in_the_file());
    section.fact("Colour", province.colour.triplet()).swatch(palette::of(province.colour));
    for level in Level::NAMED {
        if let Some(group) = world.group(level, province) {
            let file = &world.sources.slot(level.file()).name;
            section
                .fact(title_of(level.key()), &group.written.text)
                .detail(format!("{file}:{}", group.written.line));
        }
    }
    for (file, index) in
        [(MapFile::Ground, world.ground.index(cell)), (MapFile::Rivers, world.rivers.index(cell))]
    {
        section.fact(format!("Index in {}", world.sources.slot(file).name), index);
    }
    section.fact("Position, with y upwards", format!("{} {}", cell.x, world.size().height - 1 - cell.y));
}
