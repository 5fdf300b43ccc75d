//! The layers that show the bitmaps themselves.

use std::sync::Arc;

use rayon::prelude::*;

use super::ids::{PROVINCE, RIVER_COURSES};
use super::model::Model;
use super::{palette, words};
use crate::document::{Builder, Category, Colour, LayerData, Numbers, Ramp, RegionId, Scale, Values};
use crate::games::eu4::picture::Picture;
use crate::games::eu4::rules::{Ballot, Loss, Slot};
use crate::games::eu4::terrain::Meanings;
use crate::games::eu4::world::{RIVERS, World};
use crate::grid::{Cell, Grid};
use crate::input::Keyed;

const GROUP: &str = "Pixels";

pub fn add(document: &mut Builder<Model>) {
    let bases = [
        document.layer("ballot", "Each pixel's vote", "What each pixel votes for, or why it cannot.", |it| {
            ballots(it)
        }),
        document.layer(PROVINCE, "Province colours", "provinces.bmp; the value is the id.", provinces),
        document.layer("terrain-index", "Ground", "The palette indices of terrain.bmp.", |model| {
            let world = model.world();
            let values = per_pixel(model, |model, cell| model.world().ground.index(cell));
            LayerData::new(
                values,
                indices(world, &world.ground, model.options.method.ground(&world.terrains)),
            )
        }),
        document.layer("river-index", "River map", "The palette indices of rivers.bmp.", |model| {
            let rivers = &model.world().rivers;
            let category = |index: u8| {
                Category::new(index.to_string(), palette::of(rivers.colour_of(&[index])))
                    .label(format!("{index} · {}", river_index(index)))
            };
            let values = per_pixel(model, |model, cell| model.world().rivers.index(cell));
            LayerData::new(values, (0..=255).map(category).collect::<Vec<_>>())
        }),
    ];
    let overlays = [
        document.layer("tree-index", "Trees", "The indices of trees.bmp, where the vote finds them.", |it| {
            trees(it)
        }),
        document.layer(
            "river",
            "Wide rivers",
            "The river pixels that the two older rules take out of the vote.",
            |model| {
                let is_river =
                    |model: &Model, cell| model.options.method.is_river(model.world().rivers.index(cell));
                LayerData::new(per_pixel(model, is_river), Scale::flag("Wide river", palette::RIVER, None))
            },
        ),
        document.layer(
            RIVER_COURSES,
            "Rivers",
            "Every river, with its source, junctions and forks.",
            |model| {
                let parts =
                    [("source", 0x00FF00), ("junction", 0xFF0000), ("fork", 0xFFFC00), ("river", 0x0050FF)];
                let model = model.clone();
                let part = move |cell| {
                    Some(model.world().rivers.index(cell)).filter(|&it| it < RIVERS).map(|it| it.min(3))
                };
                LayerData::new(
                    Values::of_some_cells(part),
                    parts.map(|(key, rgb)| Category::new(key, Colour::hex(rgb))).to_vec(),
                )
            },
        ),
    ];
    document
        .layers
        .extend(bases.into_iter().chain(overlays.map(|it| it.overlay(1.0))).map(|it| it.group(GROUP)));
}

fn trees(model: &Model) -> LayerData {
    let world = model.world();
    let mut scale = indices(world, &world.trees, &world.terrains.trees);
    scale[0].colour = Colour::CLEAR;
    for (category, index) in scale.iter_mut().zip(0..=255) {
        if model.options.method.ballot(&world.terrains, Slot::Tree(index), false)
            == Ballot::Lost(Loss::SilentTree)
        {
            category.label += ", but no vote";
        }
    }
    let cover = model.cover().clone();
    LayerData::new(Values::of_cells(move |cell| cover[cell]), scale)
}

fn per_pixel<V: Into<i64>>(
    model: &Arc<Model>,
    value: impl Fn(&Model, Cell) -> V + Send + Sync + 'static,
) -> Values {
    let model = model.clone();
    Values::of_cells(move |cell| value(&model, cell))
}

/// In the bitmap's own colours, except where its palette repeats one: the game's has several blacks.
fn indices(world: &World, picture: &Picture, meanings: &Meanings) -> Vec<Category> {
    let category = |index: u8| {
        let (own, meaning) = (picture.colour_of(&[index]), meanings[usize::from(index)]);
        let is_repeated = (0..=255).any(|other| other != index && picture.colour_of(&[other]) == own);
        let colour = if is_repeated { palette::terrain(world, meaning) } else { palette::of(own) };
        let meaning = meaning.map_or("Unmapped".into(), |terrain| words::terrain(world, terrain));
        Category::new(index.to_string(), colour).label(format!("{index} · {meaning}"))
    };
    (0..=255).map(category).collect()
}

fn river_index(index: u8) -> &'static str {
    match index {
        0 => "Source",
        1 => "Junction",
        2 => "Fork",
        3 => "Narrowest river",
        4..=253 => "River",
        254 => "Sea",
        255 => "Land",
    }
}

fn provinces(model: &Arc<Model>) -> LayerData {
    let kept = model.clone();
    let data = LayerData::new(model.ids(), Numbers::new(Ramp::Distinct));
    if model.world().strays.is_none() {
        let colour = |id: RegionId| {
            model.world().province(id.0).map_or(Colour::CLEAR, |province| palette::of(province.colour))
        };
        return data.tint_regions(&model.regions, colour);
    }
    data.tint(move |cell| {
        let world = kept.world();
        let stray = || Some(world.strays.as_ref()?.picture.colour(cell));
        world
            .province_at(cell)
            .map(|province| province.colour)
            .or_else(stray)
            .map_or(Colour::CLEAR, palette::of)
    })
}

fn ballots(model: &Model) -> LayerData {
    let mut scale = palette::terrain_categories(model.world());
    let first_loss = scale.len();
    scale.extend(Loss::ALL.iter().map(|&loss| {
        let label = match loss {
            Loss::Ineligible => "Water on land, or land in water",
            _ => words::loss(loss, false),
        };
        Category::new(format!("lost-{}", loss.key()), palette::loss(loss)).label(label)
    }));
    // Worked out once, a run at a time: asking pixel by pixel would make every redraw slow.
    const NOTHING: u16 = u16::MAX;
    let size = model.world().size();
    let mut grid = Grid::filled(size, 0);
    grid.values_mut().par_chunks_mut(size.width as usize).enumerate().for_each(|(y, row)| {
        let mut x = 0;
        model.for_each_ballot(y as u32, |ballot, length| {
            row[x..x + length].fill(match ballot {
                Some(Ballot::For { terrain, .. }) => terrain.0,
                Some(Ballot::Lost(loss)) => (first_loss + loss.index()) as u16,
                None => NOTHING,
            });
            x += length;
        });
    });
    let values = Values::of_some_cells(move |cell| Some(grid[cell]).filter(|&value| value != NOTHING));
    LayerData::new(values, scale)
}
