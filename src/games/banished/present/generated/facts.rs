//! The facts of a generated map, which are also what a seed search tests and ranks by.

use std::sync::LazyLock;

use crate::document::{Fact, Value};
use crate::game::Criterion;
use crate::games::banished::ground::NaturalType::{self, Buildable, DeepWater, High, Rough, ShallowWater};
use crate::games::banished::present::ground::checksum;
use crate::games::banished::profile::Recipe;
use crate::games::banished::rules::maths::Point;
use crate::games::banished::rules::resources::Resource::{Iron, Stone, Tree};
use crate::games::banished::rules::waters::Waters;
use crate::games::banished::rules::{Finished, Land, NEAR_START, Start};
use crate::games::banished::settings::{SEED, SIZE, START, TERRAIN};
use crate::input::Keyed;

/// What a fact is read from. An empty value leaves the fact out.
enum Measure {
    Waters(fn(&Waters) -> Value),
    Land(fn(&Land) -> Value),
    Start(fn(&Start, &Waters) -> Value),
}

struct Entry {
    id: &'static str,
    title: &'static str,
    about: &'static str,
    keys: &'static [&'static str],
    measure: Measure,
}

impl Entry {
    const fn new(id: &'static str, title: &'static str, about: &'static str, measure: Measure) -> Self {
        Self { id, title, about, keys: &[], measure }
    }

    const fn keys(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }
}

const CENTRE: Point = Point::new(0.0, 0.0);
const _: () = assert!(NEAR_START == 40, "the descriptions below give the radius");

#[rustfmt::skip]
const ENTRIES: &[Entry] = &[
    Entry::new("cells-buildable-reachable", "Buildable, reachable", "Buildable cells reached on foot from the start",
        Measure::Land(|land| land.reachable_buildable().into())),
    Entry::new("cells-buildable", "Buildable cells", "Buildable cells in all",
        Measure::Land(|land| land.count(Buildable).into())),
    Entry::new("cells-rough", "Rough cells", "Cells to walk on but not to build on",
        Measure::Land(|land| land.count(Rough).into())),
    Entry::new("cells-high", "High cells", "Cells too high to walk on",
        Measure::Land(|land| land.count(High).into())),
    Entry::new("cells-shallow-water", "Shallow water cells", "Cells of shallow water",
        Measure::Land(|land| land.count(ShallowWater).into())),
    Entry::new("cells-deep-water", "Deep water cells", "Cells of deep water",
        Measure::Land(|land| land.count(DeepWater).into())),
    Entry::new("water-percent", "Water, %", "Water, in per cent of the map",
        Measure::Land(|land| percent(land, &[ShallowWater, DeepWater]))),
    Entry::new("mountain-percent", "Mountains, %", "High ground, in per cent of the map",
        Measure::Land(|land| percent(land, &[High]))),

    Entry::new("start-x", "Start x", "The start's column, from the west",
        Measure::Start(|start, _| start.cell.x.into())),
    Entry::new("start-y", "Start y", "The start's row, from the north",
        Measure::Start(|start, _| start.cell.y.into())),
    Entry::new("start-to-river", "Start to main river", "Cells from the start to the middle of the main river",
        Measure::Start(|start, waters| cells(waters.main_river().distance_to(start.position())).into())),
    Entry::new("start-to-lake", "Start to lake", "Cells from the start to the nearest lake's shore",
        Measure::Start(|start, waters| waters.distance_to_lake(start.position()).map(cells).into())),
    Entry::new("island-start", "Start on an island", "Whether water surrounds the land of the start",
        Measure::Start(|start, _| if start.is_island { "yes" } else { "no" }.into())).keys(&["yes", "no"]),
    Entry::new("stone-near-start", "Stone near the start", "Stones within 40 cells of the start",
        Measure::Start(|start, _| start.count_near(Stone).into())),
    Entry::new("iron-near-start", "Iron near the start", "Pieces of iron within 40 cells of the start",
        Measure::Start(|start, _| start.count_near(Iron).into())),
    Entry::new("trees-near-start", "Trees near the start", "Trees within 40 cells of the start",
        Measure::Start(|start, _| start.count_near(Tree).into())),
    Entry::new("stone-count", "Stone", "Stones on the whole map",
        Measure::Start(|start, _| start.count(Stone).into())),
    Entry::new("iron-count", "Iron", "Pieces of iron on the whole map",
        Measure::Start(|start, _| start.count(Iron).into())),
    Entry::new("tree-count", "Trees", "Trees on the whole map",
        Measure::Start(|start, _| start.count(Tree).into())),

    Entry::new("river-count", "Rivers", "The main river and its streams",
        Measure::Waters(|waters| waters.rivers.len().into())),
    Entry::new("river-exit", "Main river leaves", "The edge that the main river runs to from the south",
        Measure::Waters(|waters| waters.main_river().exit.key().into())).keys(&["north", "east", "west"]),
    Entry::new("centre-to-river", "Centre to main river", "Cells from the map's centre to the main river",
        Measure::Waters(|waters| cells(waters.main_river().distance_to(CENTRE)).into())),
    Entry::new("lake-count", "Lakes", "Lakes laid out; they may merge or stay dry",
        Measure::Waters(|waters| waters.lakes.len().into())),
    Entry::new("lake-radius", "Lake radius", "The radius of every lake, in cells",
        Measure::Waters(|waters| waters.lakes.first().map(|lake| cells(lake.radius)).into())),
    Entry::new("lakes-on-river", "Lakes on the main river", "Lakes whose radius the main river enters",
        Measure::Waters(|waters| waters.lakes_on_main_river().into())),
    Entry::new("centre-to-lake", "Centre to lake", "Cells from the map's centre to the nearest lake's shore",
        Measure::Waters(|waters| waters.distance_to_lake(CENTRE).map(cells).into())),
];

fn cells(distance: f32) -> u32 {
    distance.round() as u32
}

/// To one decimal place.
fn percent(land: &Land, kinds: &[NaturalType]) -> Value {
    let count: usize = kinds.iter().map(|&kind| land.count(kind)).sum();
    ((count as f64 * 1000.0 / land.types.size().area() as f64).round() / 10.0).into()
}

pub fn criteria() -> &'static [Criterion] {
    static CRITERIA: LazyLock<Vec<Criterion>> = LazyLock::new(|| {
        let criterion = |&Entry { id, about, keys, ref measure, .. }| Criterion {
            id,
            about,
            keys,
            early: matches!(measure, Measure::Waters(_)),
        };
        let seed = Criterion { id: SEED, about: "The seed itself", keys: &[], early: true };
        ENTRIES.iter().map(criterion).chain([seed]).collect()
    });
    &CRITERIA
}

/// Without the finished map, only the inputs and what the rivers and lakes tell.
pub fn all(recipe: &Recipe, seed: u32, waters: &Waters, map: Option<&Finished>) -> Vec<Fact> {
    let fact = |id, title, value: Value| Fact { id, title, value };
    let mut facts = vec![
        fact(SEED, "Seed", seed.into()),
        fact(TERRAIN, "Terrain", recipe.terrain.as_str().into()),
        fact(SIZE, "Size", recipe.size.as_str().into()),
        fact(START, "Starting conditions", recipe.difficulty.key().into()),
    ];
    facts.extend(ENTRIES.iter().filter_map(|entry| {
        let value = match entry.measure {
            Measure::Waters(measure) => measure(waters),
            Measure::Land(measure) => measure(&map?.land),
            Measure::Start(measure) => measure(map?.land.start.as_ref()?, waters),
        };
        (value != Value::Empty).then(|| fact(entry.id, entry.title, value))
    }));
    facts.extend(map.map(|map| checksum(&map.heights)));
    facts
}
