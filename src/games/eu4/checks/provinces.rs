//! The definitions, and what default.map and positions.txt say about them.

use std::collections::{HashMap, HashSet};

use super::kinds::Check;
use super::problem::Problems;
use crate::games::eu4::outline::Stated;
use crate::games::eu4::read::cities;
use crate::games::eu4::sources::MapFile::{DefaultMap, Definitions, Positions};
use crate::games::eu4::world::{Definition, Kind, World};

/// A city may stand this many pixels outside its province.
const CITY_REACH: i64 = 2;

pub fn check(world: &World, found: &mut Problems) {
    lines(world, found);
    definitions(world, found);
    declarations(world, found);
    positions(world, found);
}

fn lines(world: &World, found: &mut Problems) {
    let all = &world.definitions;
    if all.accepted.first().is_some_and(|definition| definition.line == 1) {
        found.add(Check::NoHeader, Definitions, format_args!("The first line defines a province.")).line(1);
    }
    for &line in &all.bad_lines {
        let what = "This line is skipped: it needs an id from 1 to 65535 and three numbers up to 255, with \
                    semicolons between them.";
        found.add(Check::BadLine, Definitions, format_args!("{what}")).line(line);
    }
    let first_lines: HashMap<u32, usize> = all.accepted.iter().map(|it| (it.id.into(), it.line)).collect();
    for &Stated { number, line } in &all.repeats {
        let what = format_args!(
            "Id {number} is already defined on line {}, so this line is ignored.",
            first_lines[&number]
        );
        found.add(Check::DuplicateId, Definitions, what).line(line).province(number);
    }
}

fn definitions(world: &World, found: &mut Problems) {
    let defined: HashSet<u16> = world.definitions.accepted.iter().map(|definition| definition.id).collect();
    let reserved = world.random_ids();
    for &Definition { id, colour, line, colour_taken_by, .. } in &world.definitions.accepted {
        if let Some(owner) = colour_taken_by {
            let (owner_name, colour) = (world.named_id(owner), colour.triplet());
            let what =
                format_args!("{owner_name} already has the colour {colour}, so id {id} gets no pixels.");
            found
                .add(Check::DuplicateColour, Definitions, what)
                .line(line)
                .province(id)
                .near(world.anchor(owner));
        }
        if id > 1 && !defined.contains(&(id - 1)) {
            let what = format_args!("Id {id} is defined, but id {} is not.", id - 1);
            found.add(Check::IdGap, Definitions, what).line(line).province(id);
        }
        if world.province(id).is_none() && !reserved.contains(&id.into()) {
            let colour = colour.triplet();
            let what = format_args!("Id {id} has no pixels: its colour, {colour}, is not on the map.");
            found.add(Check::NoPixels, Definitions, what).line(line).province(id);
        }
    }
}

fn declarations(world: &World, found: &mut Problems) {
    let (declared, size) = (&world.declared, world.size());
    for (key, stated, actual) in
        [("width", declared.width, size.width), ("height", declared.height, size.height)]
    {
        if let Some(Stated { number, line }) = stated.filter(|stated| stated.number != actual) {
            let what = format_args!("The {key} is given as {number}, but that of the bitmaps is {actual}.");
            found.add(Check::MapSize, DefaultMap, what).line(line).subject(key);
        }
    }
    let Some(Stated { number, line }) = declared.max_provinces else { return };
    if let Some(id) = world.provinces().last().map(|it| it.id).filter(|&highest| number <= highest.into()) {
        let what = format_args!("max_provinces is {number}, but province {id} is on the map.");
        found.add(Check::MaxProvincesLow, DefaultMap, what).line(line).province(id);
    }
    let needed = world.by_id.len();
    if number as usize > needed {
        let what = format_args!("max_provinces is {number}, where {needed} would do.");
        found.add(Check::MaxProvincesPadded, DefaultMap, what).line(line);
    }
}

fn positions(world: &World, found: &mut Problems) {
    let size = world.size();
    for (id, city) in cities(&world.outline(Positions).text) {
        let Some(province) = world.province(id).filter(|province| province.kind == Kind::Land) else {
            continue;
        };
        let whole = |number: f64| i64::from(number.floor() as i32);
        let (x, y) = (whole(city.x), i64::from(size.height) - 1 - whole(city.y));
        let around = || -CITY_REACH..=CITY_REACH;
        let mut square = around().flat_map(|dy| around().filter_map(move |dx| size.cell(x + dx, y + dy)));
        if !square.any(|cell| world.ids[cell] == province.id) {
            let name = world.named_id(id);
            let what = format_args!("The city of {name} stands outside it, at pixel {x},{y}.");
            found.add(Check::PositionOutside, Positions, what).line(city.line).province(id);
        }
    }
}
