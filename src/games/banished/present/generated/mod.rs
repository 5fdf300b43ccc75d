//! A generated map as a document.

mod cell;
pub mod facts;
mod layers;
mod tables;
mod views;

use std::sync::Arc;

use super::ground::Landscape;
use super::planner::Planner;
use super::{geometry, palette};
use crate::document::{Action, Builder, Colour, Document, Effect, Settings};
use crate::error::Result;
use crate::games::banished::ground::Heights;
use crate::games::banished::plan::Trial;
use crate::games::banished::profile::{Difficulty, MapSize, Terrain};
use crate::games::banished::rules::fit::Lots;
use crate::games::banished::rules::resources::Resource;
use crate::games::banished::rules::start::{LAST_RING, RADIUS, squared_distance};
use crate::games::banished::rules::{Land, Stage, Start, World};
use crate::games::banished::{ID, TITLE, plan, settings};
use crate::grid::{Cell, CellRect, Grid, Size};
use crate::input::{Keyed, Source, title_of};

const THUMBNAIL_SIDE: u32 = 256;
/// A town of 78 years kept 92 in 100 of its seed's heights; the tutorials' map, which is another, has 5 in 100.
const LEAST_LIKENESS: f64 = 0.3;

struct Scene {
    world: World,
    landscape: Landscape,
    planner: Arc<Planner>,
    /// The share of the cells that are as high as in the save that the map is compared with.
    likeness: Option<f64>,
}

impl Scene {
    fn start(&self) -> Option<Start<'_>> {
        self.world.land()?.start()
    }
}

/// `saved` is the ground of a town that is said to be on this map.
pub fn document(world: World, saved: Option<&Heights>, given: &Settings) -> Result<Document> {
    let trial = Trial::new(given, &geometry(world.heights().size()))?;
    let mut document = with_trial(world, saved, trial);
    document.settings = plan::settings(given);
    Ok(document)
}

fn with_trial(world: World, saved: Option<&Heights>, trial: Trial) -> Document {
    let (heights, start) = (world.heights().clone(), world.land().and_then(Land::start));
    let home = start.map(|start| (start.cell, "the start"));
    let planner = Planner::new(Lots::of_new_map(&heights, start), home, trial);
    let likeness = world.land().zip(saved).map(|(land, saved)| land.heights.likeness(saved));
    let (title, geometry) = (title(&world), geometry(heights.size()));
    let scene = Scene { world, landscape: Landscape { heights, pits: None }, planner, likeness };

    let mut document = Builder::new(scene, (ID, TITLE), title, geometry, cell::explain);
    let scene = document.model.clone();
    let World { recipe, seed, waters, .. } = &scene.world;
    document.world = super::world(*seed, &recipe.terrain, recipe.profile.map_size);
    document.facts = facts::all(recipe, *seed, waters, scene.world.land());
    if let Some(likeness) = scene.likeness {
        document.add_fact(
            "heights-like-save",
            "Heights as in the save, %",
            (likeness * 1000.0).round() / 10.0,
        );
    }
    document.views = views::all(&scene);
    document.findings(views::findings);
    document.places(views::places);
    document.notices = notices(&scene);
    document.actions = actions(&scene.world);
    layers::add(&mut document);
    tables::add(&mut document);
    scene.planner.add_to(&mut document);
    document.finish()
}

/// A map that is still being made.
pub fn preview(world: World) -> Document {
    let notice = format!("Preview after {}: the map is still being made.", stage_number(&world));
    let mut document = with_trial(world, None, Trial::default());
    document.notices = vec![notice];
    document
}

fn stage_number(world: &World) -> String {
    format!("stage {} of {}", world.stage().index() + 1, Stage::ALL.len())
}

fn title(world: &World) -> String {
    let size = settings::size_title(world.recipe.profile.map_size);
    let start = match world.recipe.difficulty {
        Difficulty::Medium => String::new(),
        other => format!(", {} start", other.key()),
    };
    format!("Seed {}, {}, {size}{start}", world.seed, title_of(&world.recipe.terrain))
}

fn notices(Scene { world, likeness, .. }: &Scene) -> Vec<String> {
    let mut notices = Vec::new();
    match world.land() {
        None => notices.push(format!("Preview after {}: this is not the finished map.", stage_number(world))),
        Some(land) if land.start().is_none() => notices.push(format!(
            "No room for a start on rings 0 to {LAST_RING}, so no resources either. The game would probably hang."
        )),
        Some(_) => {}
    }
    if let Some(likeness) = likeness.filter(|&likeness| likeness < LEAST_LIKENESS) {
        notices.push(format!(
            "This is not the save's map: only {:.0}% of the heights agree. An early build or a mod made the save's.",
            likeness * 100.0
        ));
    }
    if world.recipe.is_modded {
        notices.push("The terrain is a mod's. Such maps have not been checked against the game.".into());
    }
    notices
}

/// A seed comes without its settings as often as not, so the others are a click away.
fn actions(World { seed, recipe, .. }: &World) -> Vec<Action> {
    let mut actions = vec![
        Action::new("Copy seed and settings", Effect::Copy(settings::instructions(recipe, *seed)))
            .view(views::MAP),
    ];
    // A terrain file's sizes are numbers.
    let (Some(terrain), Some(size)) = (Terrain::from_key(&recipe.terrain), MapSize::from_key(&recipe.size))
    else {
        return actions;
    };
    let now = (terrain, size, recipe.difficulty);
    let maps =
        Terrain::ALL.iter().flat_map(|&terrain| MapSize::ALL.iter().map(move |&size| (terrain, size, now.2)));
    let starts = Difficulty::ALL.iter().map(|&difficulty| (terrain, size, difficulty));
    for (terrain, size, start) in maps.chain(starts).filter(|&other| other != now) {
        let label = match start == now.2 {
            true => format!("{}, {}", title_of(terrain.key()), title_of(size.key())),
            false => format!("{} start", title_of(start.key())),
        };
        let address = settings::address(*seed, terrain, size, start);
        actions.push(
            Action::new(label, Effect::Open(Source::Address(address))).group("This seed as").view(views::MAP),
        );
    }
    actions
}

/// The relief with its forests and deposits, and a ring round the start.
pub fn thumbnail(land: &Land) -> Grid<Colour> {
    let side = land.heights.side();
    let block = side.div_ceil(THUMBNAIL_SIDE);
    let ring = (RADIUS - 2 * i64::from(block)).max(0).pow(2)..=RADIUS.pow(2);
    let tints: Vec<Colour> =
        Resource::ALL.iter().map(|&resource| palette::resource(resource).colour).collect();
    let start = land.start().map(|start| (start.cell, start.resources()));
    let colour = |cell: Cell| match (start, palette::relief(&land.heights.ground(cell))) {
        (Some((start, _)), _) if ring.contains(&squared_distance(cell, start)) => Colour::WHITE,
        (Some((_, resources)), ground) if resources[cell] != Resource::None => {
            ground.mix(tints[resources[cell].index()], 0.6)
        }
        (_, ground) => ground,
    };
    Grid::from_fn(Size::new(side / block, side / block), |pixel| {
        let cells = CellRect::new(Cell::new(pixel.x * block, pixel.y * block), block, block).cells();
        cells
            .zip(1_u16..)
            .fold(Colour::BLACK, |mean, (cell, count)| mean.mix(colour(cell), 1.0 / f32::from(count)))
    })
}
