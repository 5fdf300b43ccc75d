//! The layers that show the bitmaps themselves.

use rayon::prelude::*;

use super::layers::{Subject, terrain_categories};
use super::{palette, words};
use crate::document::{Category, Colour, Layer, LayerData, Numbers, Ramp, RegionId, Scale, Values};
use crate::games::eu4::picture::Picture;
use crate::games::eu4::rules::{Ballot, Loss, Slot, Survey};
use crate::games::eu4::terrain::Meanings;
use crate::games::eu4::world::World;
use crate::grid::{Cell, Grid};
use crate::input::Keyed;

const GROUP: &str = "Pixels";

pub fn bases(subject: &Subject) -> [Layer; 4] {
    [
        subject.layer("ballot", "Each pixel's vote", "What each pixel votes for, or why it cannot.", ballots),
        subject.layer("province", "Province colours", "provinces.bmp; the value is the id.", provinces),
        subject.layer("terrain-index", "Ground", "The palette indices of terrain.bmp.", |subject| {
            let world = subject.world();
            let values = per_pixel(subject, |survey, cell| survey.world().ground.index(cell));
            LayerData::new(values, indices(world, &world.ground, &world.terrains.ground))
        }),
        subject.layer("river-index", "River map", "The palette indices of rivers.bmp.", |subject| {
            let rivers = &subject.world().rivers;
            let category = |index: u8| {
                Category::new(index.to_string(), palette::of(rivers.colour_of(&[index])))
                    .label(format!("{index} · {}", river_index(index)))
            };
            let values = per_pixel(subject, |survey, cell| survey.world().rivers.index(cell));
            LayerData::new(values, (0..=255).map(category).collect::<Vec<_>>())
        }),
    ]
    .map(|layer| layer.group(GROUP))
}

pub fn overlays(subject: &Subject) -> [Layer; 2] {
    [
        subject.layer(
            "tree-index",
            "Trees",
            "The indices of trees.bmp, where the vote finds them.",
            |subject| {
                let world = subject.world();
                let mut scale = indices(world, &world.trees, &world.terrains.trees);
                scale[0].colour = Colour::CLEAR;
                for (category, index) in scale.iter_mut().zip(0..=255) {
                    let ballot =
                        subject.survey.options.method.ballot(&world.terrains, Slot::Tree(index), false);
                    if ballot == Ballot::Lost(Loss::SilentTree) {
                        category.label += ", but no vote";
                    }
                }
                let cover = subject.survey.cover().clone();
                LayerData::new(Values::of_cells(move |cell| cover[cell]), scale)
            },
        ),
        subject.layer("river", "Rivers", "The pixels that a river takes out of the vote.", |subject| {
            let is_river =
                |survey: &Survey, cell| survey.options.method.is_river(survey.world().rivers.index(cell));
            LayerData::new(
                per_pixel(subject, is_river),
                Scale::flag("River, with no vote", palette::RIVER, None),
            )
        }),
    ]
    .map(|layer| layer.overlay(1.0))
}

fn per_pixel<V: Into<i64>>(
    subject: &Subject,
    value: impl Fn(&Survey, Cell) -> V + Send + Sync + 'static,
) -> Values {
    let survey = subject.survey.clone();
    Values::of_cells(move |cell| value(&survey, cell))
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

fn provinces(subject: &Subject) -> LayerData {
    let survey = subject.survey.clone();
    let data = LayerData::new(subject.ids(), Numbers::new(Ramp::Distinct));
    if subject.world().strays.is_none() {
        let colour = |id: RegionId| {
            subject.world().province(id.0).map_or(Colour::CLEAR, |province| palette::of(province.colour))
        };
        return data.tint_regions(&subject.regions, colour);
    }
    data.tint(move |cell| {
        let world = survey.world();
        let stray = || Some(world.strays.as_ref()?.picture.colour(cell));
        world
            .province_at(cell)
            .map(|province| province.colour)
            .or_else(stray)
            .map_or(Colour::CLEAR, palette::of)
    })
}

fn ballots(subject: &Subject) -> LayerData {
    let mut scale = terrain_categories(subject.world());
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
    let size = subject.world().size();
    let mut grid = Grid::filled(size, 0);
    grid.values_mut().par_chunks_mut(size.width as usize).enumerate().for_each(|(y, row)| {
        let mut x = 0;
        subject.survey.for_each_ballot(y as u32, |ballot, length| {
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
