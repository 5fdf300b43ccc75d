//! The mod checker: what is odd across the map's files, each with its line and its place on the map.

use std::collections::{BTreeMap, HashSet};

use super::words;
use crate::document::Diagnostic;
use crate::games::eu4::rules::{Ballot, Loss, Origin, Slot, Survey};
use crate::games::eu4::terrain::Override;
use crate::games::eu4::world::{Province, Stated, World};
use crate::grid::Cell;

/// One fault repeated thousands of times would bury the others.
const MOST_OF_A_KIND: usize = 100;
const MOST_NAMED_ENTRIES: usize = 5;

/// The warnings first.
pub fn all(survey: &Survey, remarks: &[Diagnostic]) -> Vec<Diagnostic> {
    let world = survey.world();
    let mut all = Vec::from_iter(sizes(world));
    if world.declared.seas.is_none() {
        let message = "There is no `sea_starts` list, so every sea is taken as land.";
        all.push(Diagnostic::warning(message).in_file(&world.paths.default_map));
    }
    all.extend(unknown_colours(world));
    all.extend(capped("Provinces with no vote", voteless(survey)));
    all.extend(unmapped_indices(survey));
    all.extend_from_slice(remarks);
    all.extend(capped("Repeated overrides", repeated_overrides(world)));
    all.extend(capped("Overrides of undefined ids", undefined_overrides(world)));
    all.extend(capped("Repeated colours", repeated_colours(world)));
    all.extend(capped("Ids with no pixels", unpainted(world)));
    all.extend(capped("Ids that are both sea and lake", seas_and_lakes(world)));
    all.sort_by_key(|diagnostic| diagnostic.severity);
    all
}

fn capped(kind: &str, mut found: impl Iterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    let mut kept: Vec<_> = found.by_ref().take(MOST_OF_A_KIND).collect();
    if let Some(next) = found.next() {
        let message = format!("{kind}: {} more are not listed.", 1 + found.count());
        kept.push(Diagnostic { message, line: None, cell: None, ..next });
    }
    kept
}

fn anchor(world: &World, id: impl Into<u32>) -> Option<Cell> {
    world.province(id).map(|province| province.shape.anchor)
}

fn sizes(world: &World) -> impl Iterator<Item = Diagnostic> {
    let (declared, size) = (&world.declared, world.size());
    [
        ("width", declared.width, size.width, "the width of the bitmaps"),
        ("height", declared.height, size.height, "the height of the bitmaps"),
        (
            "max_provinces",
            declared.max_provinces,
            world.by_id.len() as u32,
            "the highest defined id plus one",
        ),
    ]
    .into_iter()
    .filter_map(|(key, stated, actual, what)| {
        let Stated { number, line } = stated.filter(|stated| stated.number != actual)?;
        let warning = Diagnostic::warning(format!("`{key}` is {number}, but {what} is {actual}."));
        Some(warning.in_file(&world.paths.default_map).on_line(line))
    })
}

fn unknown_colours(world: &World) -> Vec<Diagnostic> {
    let Some(strays) = &world.strays else { return Vec::new() };
    let each = strays.examples.iter().map(|&(colour, cell, pixels)| {
        let (colour, pixels) = (words::triplet(colour), words::counted(pixels as usize, "pixel"));
        Diagnostic::warning(format!("No province has the colour {colour}, which is on {pixels}.")).on(cell)
    });
    let more = strays.colours - strays.examples.len();
    let rest =
        (more > 0).then(|| Diagnostic::warning(format!("Unknown colours: {more} more are not listed.")));
    each.chain(rest).map(|warning| warning.in_file(&world.paths.provinces)).collect()
}

fn voteless(survey: &Survey) -> impl Iterator<Item = Diagnostic> {
    let world = survey.world();
    world.provinces().filter(|province| survey.origin(province) == Origin::None).map(|province| {
        let (name, wanted) =
            (words::named_id(world, province.id), if province.kind.is_water() { "water" } else { "land" });
        Diagnostic::warning(format!(
            "{name} has no terrain: it has no override, and no pixel votes for {wanted}."
        ))
        .in_file(&world.paths.ground)
        .on(province.shape.anchor)
    })
}

fn unmapped_indices(survey: &Survey) -> impl Iterator<Item = Diagnostic> {
    let world = survey.world();
    let mut unmapped = BTreeMap::<Slot, (&Province, usize)>::new();
    for province in world.provinces() {
        for (slot, pixels) in survey.vote(province).counts.iter() {
            if let Ballot::Lost(Loss::UnmappedGround | Loss::UnmappedTree) = survey.ballot(province, slot) {
                unmapped.entry(slot).or_insert((province, 0)).1 += pixels as usize;
            }
        }
    }
    unmapped.into_iter().map(move |(slot, (first, pixels))| {
        let is_example = |&cell: &Cell| world.ids[cell] == first.id && survey.slot(cell) == slot;
        let (file, block) = match slot {
            Slot::Tree(_) => (&world.paths.trees, "tree"),
            _ => (&world.paths.ground, "terrain"),
        };
        // Searching a province that spans the map, for each of 500 indices, would take too long.
        let example = first.shape.bounds.cells().take(1 << 18).find(is_example).unwrap_or(first.shape.anchor);
        let (slot, pixels) = (words::slot(slot), words::counted(pixels, "pixel"));
        Diagnostic::warning(format!(
            "The `{block}` block gives {slot} no category, so it has no vote on {pixels}."
        ))
        .in_file(file)
        .on(example)
    })
}

/// Only notes: the outcome is certain, and the unmodded game has twenty.
fn repeated_overrides(world: &World) -> impl Iterator<Item = Diagnostic> {
    let entry = |entry: &Override| format!("{} on line {}", world.terrains[entry.terrain].name, entry.line);
    world.terrains.overrides.iter().filter(|(_, entries)| entries.len() > 1).map(move |(&id, entries)| {
        let later: Vec<String> = entries[1..].iter().take(MOST_NAMED_ENTRIES).map(entry).collect();
        let (name, count, first) = (words::named_id(world, id), entries.len(), entry(&entries[0]));
        let message = format!("{name} is overridden {count} times: {first} wins over {}.", later.join(", "));
        Diagnostic::note(message)
            .in_file(&world.paths.terrains)
            .on_line(entries[1].line)
            .on(anchor(world, id))
    })
}

fn undefined_overrides(world: &World) -> impl Iterator<Item = Diagnostic> {
    let defined: HashSet<u32> = world.definitions.iter().map(|definition| definition.id.into()).collect();
    world.terrains.overrides.iter().filter(move |(id, _)| !defined.contains(id)).map(|(id, entries)| {
        Diagnostic::note(format!("Id {id} is overridden, but not defined."))
            .in_file(&world.paths.terrains)
            .on_line(entries[0].line)
    })
}

fn repeated_colours(world: &World) -> impl Iterator<Item = Diagnostic> {
    world.definitions.iter().filter_map(|definition| {
        let (id, owner) = (definition.id, definition.colour_taken_by?);
        let (colour, name) = (words::triplet(definition.colour), words::named_id(world, owner));
        let message = format!("{name} already has the colour {colour}, so id {id} gets no pixels.");
        // The game's own file repeats colours that are not on the map.
        let diagnostic = match anchor(world, owner) {
            Some(cell) => Diagnostic::warning(message).on(cell),
            None => Diagnostic::note(message),
        };
        Some(diagnostic.in_file(&world.paths.definitions).on_line(definition.line))
    })
}

fn unpainted(world: &World) -> impl Iterator<Item = Diagnostic> {
    let reserved: HashSet<u32> = world.declared.reserved.iter().map(|id| id.number).collect();
    let own_colour = world.definitions.iter().filter(|definition| definition.colour_taken_by.is_none());
    own_colour
        .filter(move |definition| {
            world.province(definition.id).is_none() && !reserved.contains(&definition.id.into())
        })
        .map(|definition| {
            let (id, colour) = (definition.id, words::triplet(definition.colour));
            Diagnostic::note(format!("Id {id} has no pixels: its colour, {colour}, is not on the map."))
                .in_file(&world.paths.definitions)
                .on_line(definition.line)
        })
}

fn seas_and_lakes(world: &World) -> impl Iterator<Item = Diagnostic> {
    let seas: HashSet<u32> = world.declared.seas.iter().flatten().map(|id| id.number).collect();
    world.declared.lakes.iter().filter(move |lake| seas.contains(&lake.number)).map(|lake| {
        let name = words::named_id(world, lake.number);
        Diagnostic::warning(format!("{name} is listed as both a sea and a lake, and is taken as a sea."))
            .in_file(&world.paths.default_map)
            .on_line(lake.line)
            .on(anchor(world, lake.number))
    })
}
