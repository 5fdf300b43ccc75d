//! The facts of a generated map, which are also what a seed search tests and ranks by.

use std::sync::LazyLock;

use crate::document::{Fact, Value};
use crate::game::Better::{self, Higher, Lower};
use crate::game::{Criterion, Known};
use crate::games::banished::ground::NaturalType::{self, Buildable, DeepWater, High, Rough, ShallowWater};
use crate::games::banished::present::ground::checksum;
use crate::games::banished::profile::Recipe;
use crate::games::banished::rules::maths::Point;
use crate::games::banished::rules::resources::Resource::{Iron, Stone, Tree};
use crate::games::banished::rules::waters::Waters;
use crate::games::banished::rules::{Land, NEAR_START, Start};
use crate::games::banished::settings::{SEED, SIZE, START, TERRAIN};
use crate::input::Keyed;

/// What a fact is read from. An empty value leaves the fact out.
#[derive(Clone, Copy)]
enum Measure {
    Waters(fn(&Waters) -> Value),
    Land(fn(&Land) -> Value),
    Start(fn(Start) -> Value),
}

#[derive(Clone, Copy)]
struct Entry {
    criterion: Criterion,
    measure: Measure,
}

impl Entry {
    const fn new(id: &'static str, title: &'static str, about: &'static str, measure: Measure) -> Self {
        let known = if matches!(measure, Measure::Waters(_)) { Known::Early } else { Known::Late };
        Self { criterion: Criterion { id, title, about, keys: &[], known, better: None }, measure }
    }

    const fn keys(mut self, keys: &'static [&'static str]) -> Self {
        self.criterion.keys = keys;
        self
    }

    const fn better(mut self, better: Better) -> Self {
        self.criterion.better = Some(better);
        self
    }

    /// The margins are measured ones; `docs/seeds.md` has the method.
    const fn estimated(mut self, share: f64, plus: f64) -> Self {
        self.criterion.known = Known::Estimated { share, plus };
        self
    }

    fn fact(&self, waters: &Waters, land: Option<&Land>) -> Option<Fact> {
        let value = match self.measure {
            Measure::Waters(measure) => measure(waters),
            Measure::Land(measure) => measure(land?),
            Measure::Start(measure) => measure(land?.start()?),
        };
        (value != Value::Empty).then(|| Fact::new(self.criterion.id, self.criterion.title, value))
    }
}

const CENTRE: Point = Point::new(0.0, 0.0);
const _: () = assert!(NEAR_START == 40, "the descriptions below give the radius");

#[rustfmt::skip]
const ENTRIES: &[Entry] = &[
    Entry::new("cells-buildable-reachable", "Flat cells without a bridge", "Buildable cells reached on foot from the start",
        Measure::Start(|start| start.reachable_buildable().into())).better(Higher).estimated(0.1, 0.0),
    Entry::new("cells-buildable", "Flat cells", "Buildable cells in all",
        Measure::Land(|land| land.count(Buildable).into())).better(Higher).estimated(0.03, 0.0),
    Entry::new("cells-rough", "Rough cells", "Cells to walk on but not to build on",
        Measure::Land(|land| land.count(Rough).into())).estimated(0.08, 0.0),
    Entry::new("cells-high", "Mountain cells", "Cells too high to walk on",
        Measure::Land(|land| land.count(High).into())).estimated(0.04, 0.0),
    Entry::new("cells-shallow-water", "Shallow water cells", "Cells of shallow water",
        Measure::Land(|land| land.count(ShallowWater).into())).estimated(0.04, 0.0),
    Entry::new("cells-deep-water", "Deep water cells", "Cells of deep water",
        Measure::Land(|land| land.count(DeepWater).into())).estimated(0.04, 0.0),
    Entry::new("buildable-percent", "Flat land, %", "Buildable land, in per cent of the map",
        Measure::Land(|land| percent(land, &[Buildable]))).better(Higher).estimated(0.0, 1.1),
    Entry::new("water-percent", "Water, %", "Water, in per cent of the map",
        Measure::Land(|land| percent(land, &[ShallowWater, DeepWater]))).estimated(0.0, 0.3),
    Entry::new("mountain-percent", "Mountains, %", "High ground, in per cent of the map",
        Measure::Land(|land| percent(land, &[High]))).better(Lower).estimated(0.0, 1.2),
    Entry::new("lakes-with-merchants", "Lakes that merchants reach", "Lakes with water that is open to the main river",
        Measure::Land(|land| land.waterways().lakes_with_merchants().into())).better(Higher).estimated(0.0, 0.0),

    Entry::new("start-x", "Start x", "The start's column, from the west",
        Measure::Start(|start| start.cell.x.into())),
    Entry::new("start-y", "Start y", "The start's row, from the north",
        Measure::Start(|start| start.cell.y.into())),
    Entry::new("start-to-river", "Start to main river", "Cells from the start to the middle of the main river",
        Measure::Start(|start| cells(start.land.waters.main_river().distance_to(start.position())).into()))
        .better(Lower).estimated(0.0, 2.0),
    Entry::new("start-to-lake", "Start to any lake, as laid out", "Cells from the start to the nearest lake as it is laid out",
        Measure::Start(|start| start.land.waters.distance_to_lake(start.position()).map(cells).into()))
        .better(Lower).estimated(0.0, 2.0),
    Entry::new("start-to-merchant-lake", "Start to merchants' lake", "Cells from the start to the nearest lake that merchants reach",
        Measure::Start(|start| start.merchant_lake().map(|cell| cells(start.distance_to(cell))).into()))
        .better(Lower).estimated(0.0, 2.0),
    Entry::new("streams-near-start", "Streams near the start", "Streams that come within 40 cells of the start",
        Measure::Start(|start| start.streams_near().into())).better(Lower).estimated(0.0, 0.0),
    Entry::new("island-start", "Start on an island", "Whether water surrounds the land of the start",
        Measure::Start(|start| if start.is_on_island() { "yes" } else { "no" }.into())).keys(&["yes", "no"]),
    Entry::new("stone-near-start", "Stone near the start", "Stones within 40 cells of the start",
        Measure::Start(|start| start.count_near(Stone).into())).better(Higher).estimated(0.25, 5.0),
    Entry::new("iron-near-start", "Iron near the start", "Pieces of iron within 40 cells of the start",
        Measure::Start(|start| start.count_near(Iron).into())).better(Higher),
    Entry::new("trees-near-start", "Trees near the start", "Trees within 40 cells of the start",
        Measure::Start(|start| start.count_near(Tree).into())).better(Higher),
    Entry::new("stone-count", "Stone", "Stones on the whole map",
        Measure::Start(|start| start.count(Stone).into())).better(Higher).estimated(0.12, 0.0),
    Entry::new("iron-count", "Iron", "Pieces of iron on the whole map",
        Measure::Start(|start| start.count(Iron).into())).better(Higher),
    Entry::new("tree-count", "Trees", "Trees on the whole map",
        Measure::Start(|start| start.count(Tree).into())).better(Higher),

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
    Entry::new("lakes-on-river", "Lakes centred near the main river", "Lakes whose centre is within their radius of the main river",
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
        let about = "The seed itself";
        let seed = Criterion { id: SEED, title: "Seed", about, keys: &[], known: Known::Early, better: None };
        ENTRIES.iter().map(|entry| entry.criterion).chain([seed]).collect()
    });
    &CRITERIA
}

/// Without the land, only the inputs and what the rivers and lakes tell.
pub fn all(recipe: &Recipe, seed: u32, waters: &Waters, land: Option<&Land>) -> Vec<Fact> {
    let mut facts = vec![
        Fact::new(SEED, "Seed", seed),
        Fact::new(TERRAIN, "Terrain", recipe.terrain.as_str()),
        Fact::new(SIZE, "Size", recipe.size.as_str()),
        Fact::new(START, "Starting conditions", recipe.difficulty.key()),
    ];
    facts.extend(ENTRIES.iter().filter_map(|entry| entry.fact(waters, land)));
    facts.extend(land.map(|land| checksum(&land.heights)));
    facts
}

/// Only these facts, so that nothing is worked out for the others.
pub fn some(land: &Land, wanted: &[&str]) -> Vec<Fact> {
    let entries = ENTRIES.iter().filter(|entry| wanted.contains(&entry.criterion.id));
    entries.filter_map(|entry| entry.fact(&land.waters, Some(land))).collect()
}
