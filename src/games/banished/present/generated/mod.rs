//! A generated map as a document.

mod cell;
pub mod facts;
mod layers;
mod tables;

use std::sync::Arc;

use super::{geometry, palette};
use crate::document::{Colour, Document};
use crate::games::banished::profile::MapSize;
use crate::games::banished::rules::resources::Resource;
use crate::games::banished::rules::start::{LAST_RING, RADIUS, squared_distance};
use crate::games::banished::rules::{Finished, Stage, World};
use crate::games::banished::{ID, TITLE};
use crate::grid::{Cell, CellRect, Grid, Size};
use crate::input::{Keyed, title_of};

const THUMBNAIL_SIDE: u32 = 128;

pub fn document(world: World) -> Document {
    let world = Arc::new(world);
    let (explained, size) = (world.clone(), world.heights().size());
    let mut document =
        Document::new(ID, TITLE, title(&world), geometry(size), move |cell| cell::explain(&explained, cell));
    document.facts = facts::all(&world.recipe, world.seed, &world.waters, world.finished.as_deref());
    document.layers = layers::all(&world);
    document.tables = tables::all(&world);
    document.notices = notices(&world);
    document
}

/// A map that is still being made.
pub fn preview(world: World) -> Document {
    let notice = format!("Preview after {}: the map is still being made.", stage_number(&world));
    let mut document = document(world);
    document.notices = vec![notice];
    document
}

fn stage_number(world: &World) -> String {
    format!("stage {} of {}", world.stage().index() + 1, Stage::ALL.len())
}

fn title(world: &World) -> String {
    let side = world.recipe.profile.map_size;
    let size = MapSize::of_side(side).map_or_else(|| format!("{side} cells"), |size| title_of(size.key()));
    format!("Seed {}, {}, {size}", world.seed, title_of(&world.recipe.terrain))
}

fn notices(world: &World) -> Vec<String> {
    let mut notices = Vec::new();
    match &world.finished {
        None => notices.push(format!("Preview after {}: this is not the finished map.", stage_number(world))),
        Some(map) if map.land.start.is_none() => notices.push(format!(
            "No room for a start on rings 0 to {LAST_RING}, so no resources either. The game would probably hang."
        )),
        Some(_) => {}
    }
    if world.recipe.is_modded {
        notices.push("The terrain is a mod's. Such maps have not been checked against the game.".into());
    }
    notices
}

/// The relief with its forests and deposits, and a ring round the start.
pub fn thumbnail(map: &Finished) -> Grid<Colour> {
    let side = map.heights.side();
    let block = (side / THUMBNAIL_SIDE).max(1);
    let ring = (RADIUS - i64::from(block)).max(0).pow(2)..=RADIUS.pow(2);
    let resources: Vec<Colour> =
        Resource::ALL.iter().map(|&resource| palette::resource(resource).colour).collect();
    let colour = |cell: Cell| match &map.land.start {
        Some(start) if ring.contains(&squared_distance(cell, start.cell)) => Colour::WHITE,
        Some(start) if start.resources[cell] != Resource::None => resources[start.resources[cell].index()],
        _ => palette::relief(&map.heights.ground(cell)),
    };
    Grid::from_fn(Size::new(side / block, side / block), |pixel| {
        let cells = CellRect::new(Cell::new(pixel.x * block, pixel.y * block), block, block).cells();
        cells
            .zip(1_u16..)
            .fold(Colour::BLACK, |mean, (cell, count)| mean.mix(colour(cell), 1.0 / f32::from(count)))
    })
}
