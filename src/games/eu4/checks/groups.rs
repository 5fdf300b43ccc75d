//! Areas, regions, superregions, continents and climates.

use std::collections::{HashMap, HashSet};

use super::kinds::Check;
use super::problem::Problems;
use crate::games::eu4::geography::Level;
use crate::games::eu4::outline::List;
use crate::games::eu4::sources::MapFile::{self, Continents, DefaultMap};
use crate::games::eu4::world::{Kind, World};
use crate::input::Keyed;

pub fn check(world: &World, found: &mut Problems) {
    for &level in Level::ALL {
        let lists = level.lists(world.outline(level.file()));
        listed_twice(world, level.file(), lists, level.below().is_none(), found);
    }
    let waters =
        world.outline(DefaultMap).lists.iter().filter(|it| matches!(&*it.key.text, "sea_starts" | "lakes"));
    listed_twice(world, DefaultMap, waters, true, found);
    for (level, check) in [(Level::Area, Check::NoArea), (Level::Continent, Check::NoContinent)] {
        let land = world.provinces().filter(|it| it.kind == Kind::Land && world.sources.has(level.file()));
        for province in land.filter(|province| province.place(level).is_none()) {
            let name = world.named_id(province.id);
            let what = format_args!("{name} is land, but is in no {}.", level.key());
            found.add(check, level.file(), what).province(province.id);
        }
    }
    nesting(world, [Level::Area, Level::Region], [Check::NoRegion, Check::UnknownArea], found);
    nesting(world, [Level::Region, Level::Superregion], [Check::NoSuperregion, Check::UnknownRegion], found);
    continents(world, found);
    names(world, found);
}

fn listed_twice<'a>(
    world: &World,
    file: MapFile,
    lists: impl Iterator<Item = &'a List>,
    of_ids: bool,
    found: &mut Problems,
) {
    let (mut first_listings, mut reported) = (HashMap::new(), HashSet::new());
    for List { key, members } in lists {
        for word in members {
            let member = match word.id() {
                _ if !of_ids => Err(word.text.as_str()),
                Some(id) => Ok(id.number),
                None => continue,
            };
            let (first_key, first_line) = *first_listings.entry(member).or_insert((&key.text, word.line));
            if *first_key == key.text || !reported.insert(member) {
                continue;
            }
            let name = member.map_or_else(str::to_owned, |id| world.named_id(id));
            let what = format_args!(
                "{name:.60} is in {:.60}, but already in {first_key:.60} on line {first_line}.",
                key.text
            );
            let problem = found.add(Check::ListedTwice, file, what).line(word.line);
            match member {
                Ok(id) => problem.province(id),
                Err(key) => problem.subject(key),
            };
        }
    }
}

/// Whether the groups of the lower level, and those that the upper one lists, are the same.
fn nesting(world: &World, [lower, upper]: [Level; 2], [unlisted, unknown]: [Check; 2], found: &mut Problems) {
    if !world.sources.has(lower.file()) || !world.sources.has(upper.file()) {
        return;
    }
    for (group, provinces) in world.members(lower).iter().filter(|(_, it)| it[0].place(upper).is_none()) {
        let key = &group.written.text;
        let what = format_args!("The {} {key:.60} is in no {}.", lower.key(), upper.key());
        found.add(unlisted, upper.file(), what).subject(key).near(provinces[0].shape.anchor);
    }
    let keys: HashSet<&str> =
        world.geography.groups(lower).iter().map(|it| it.written.text.as_str()).collect();
    for List { key, members } in &world.outline(upper.file()).lists {
        for word in members.iter().filter(|word| !keys.contains(word.text.as_str())) {
            let what = format_args!(
                "{:.60} lists {:.60}, but there is no such {}.",
                key.text,
                word.text,
                lower.key()
            );
            found.add(unknown, upper.file(), what).line(word.line).subject(&word.text);
        }
    }
}

fn continents(world: &World, found: &mut Problems) {
    let lists = || Level::Continent.lists(world.outline(Continents));
    let is_empty = |list: &List| list.ids().next().is_none();
    if world.sources.has(Continents) && lists().all(is_empty) {
        found.add(Check::NoContinents, Continents, format_args!("No continent lists any province."));
    }
    for List { key, .. } in lists().filter(|list| is_empty(list)) {
        let what = format_args!("The continent {:.60} has no provinces.", key.text);
        found.add(Check::EmptyContinent, Continents, what).line(key.line).subject(&key.text);
    }
}

fn names(world: &World, found: &mut Problems) {
    for level in [Level::Area, Level::Region, Level::Superregion].into_iter().filter(|_| world.names.any_read)
    {
        for (group, provinces) in world.members(level) {
            let key = &group.written;
            if world.names.get(&key.text).is_none() {
                let what = format_args!("The {} {:.60} has no name.", level.key(), key.text);
                let problem = found.add(Check::NoName, level.file(), what);
                problem.line(key.line).subject(&key.text).near(provinces[0].shape.anchor);
            }
        }
    }
}
