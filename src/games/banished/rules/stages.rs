//! The five stages in their order.

use std::sync::{Arc, OnceLock};

use super::Land;
use super::bowl::{Bowl, Rim};
use super::carving::{Care, Masks, Painter};
use super::erosion::{erode, wear_down};
use super::flats::flat_discs;
use super::random::Random;
use super::samples::{Extent, Samples};
use super::surface::Surface;
use super::waters::Waters;
use crate::document::Progress;
use crate::error::Result;
use crate::games::banished::ground::Heights;
use crate::games::banished::profile::Recipe;
use crate::input::{Keyed, keyed_enum};

/// How much of the scenery round the map an estimate takes in, since soil comes down from there.
const ESTIMATED_SCENERY: u32 = 8;

keyed_enum! {
    pub enum Stage {
        Bowl = "bowl",
        Rivers = "rivers",
        Carving = "carving",
        Erosion = "erosion",
        Finished = "finished",
    }
}

/// A map as far as it has been made.
#[derive(Clone)]
pub struct World {
    pub seed: u32,
    pub recipe: Recipe,
    pub waters: Arc<Waters>,
    /// The heights after each stage so far.
    stages: Vec<Arc<Heights>>,
    pub finished: Option<Arc<Finished>>,
}

impl World {
    pub fn stage(&self) -> Stage {
        Stage::ALL[self.stages.len() - 1]
    }

    pub fn heights(&self) -> &Arc<Heights> {
        &self.stages[self.stage().index()]
    }

    pub fn land(&self) -> Option<&Land> {
        self.finished.as_ref().map(|map| &map.land)
    }

    pub fn history(&self) -> impl Iterator<Item = (Stage, &Arc<Heights>)> {
        Stage::ALL.iter().copied().zip(&self.stages)
    }

    /// The map as it was after `stage`.
    pub fn rewound(&self, stage: Stage) -> Self {
        let stages = self.stages.iter().take(stage.index() + 1).cloned().collect();
        Self { stages, finished: self.finished.clone().filter(|_| stage == Stage::Finished), ..self.clone() }
    }
}

pub struct Finished {
    pub land: Land,
    pub surface: Surface,
}

/// Makes the maps of one recipe, and keeps what all its seeds have in common.
pub struct Maker {
    pub recipe: Recipe,
    rim: OnceLock<Rim>,
    exact: Painter,
    rough: Painter,
}

impl Maker {
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe,
            rim: OnceLock::new(),
            exact: Painter::new(Care::Exact),
            rough: Painter::new(Care::Rough),
        }
    }

    /// The rivers and lakes alone, without any heights.
    pub fn layout(&self, seed: u32, progress: &Progress) -> Result<Layout<'_>> {
        let mut random = Random::new(seed);
        let bowl = Bowl::new(&mut random);
        let waters = Arc::new(Waters::new(&self.recipe.profile, &mut random, progress)?);
        Ok(Layout { maker: self, seed, random, bowl, waters })
    }

    /// Makes a map, and shows it to `watch` after each stage but the last.
    pub fn generate(&self, seed: u32, progress: &Progress, watch: impl Fn(&World)) -> Result<World> {
        progress.stage("Raising the land", 0)?;
        let layout = self.layout(seed, progress)?;
        let mut draft = Draft::new(&layout, Care::Exact, progress)?;
        let (recipe, waters) = (self.recipe.clone(), layout.waters.clone());
        let mut world = World { seed, recipe, waters, stages: Vec::new(), finished: None };
        let mut record = |heights: &Arc<Heights>| {
            world.stages.push(heights.clone());
            watch(&world);
        };
        let bowl = Arc::new(draft.heights.quantised());
        record(&bowl);
        // Laying out rivers changes no height.
        record(&bowl);

        progress.stage("Carving valleys", 0)?;
        let masks = draft.carve(progress)?;
        record(&Arc::new(draft.heights.quantised()));

        progress.stage("Eroding", self.recipe.profile.erosion.into())?;
        draft.erode(|walks| progress.advance(walks))?;
        record(&Arc::new(draft.heights.quantised()));

        progress.stage("Finding the start", 0)?;
        let finished = draft.finish(&masks, progress)?;
        world.stages.push(finished.land.heights.clone());
        world.finished = Some(Arc::new(finished));
        Ok(world)
    }
}

/// A seed's rivers and lakes, from which both its estimate and its map go on.
pub struct Layout<'a> {
    pub maker: &'a Maker,
    pub seed: u32,
    random: Random,
    bowl: Bowl,
    pub waters: Arc<Waters>,
}

impl Layout<'_> {
    /// The same land as [`Maker::generate`] makes, without its history. `progress` is only for cancelling.
    pub fn exact_land(&self, progress: &Progress) -> Result<Land> {
        let mut draft = Draft::new(self, Care::Exact, progress)?;
        let masks = draft.carve(progress)?;
        draft.erode(|_| progress.check())?;
        Ok(draft.finish(&masks, progress)?.land)
    }

    /// Not the game's land, but near it: without most of the scenery, and worn down evenly in place of erosion.
    pub fn estimated_land(&self, progress: &Progress) -> Result<Land> {
        let mut draft = Draft::new(self, Care::Rough, progress)?;
        let masks = draft.carve(progress)?;
        wear_down(&mut draft.heights, self.maker.recipe.profile.erosion);
        Ok(draft.finish(&masks, progress)?.land)
    }
}

/// A map in the making. One stream of random numbers runs through all its stages.
pub(super) struct Draft<'a> {
    layout: &'a Layout<'a>,
    painter: &'a Painter,
    pub random: Random,
    pub heights: Samples,
}

impl<'a> Draft<'a> {
    pub fn new(layout: &'a Layout, care: Care, progress: &Progress) -> Result<Self> {
        let (maker, side) = (layout.maker, layout.maker.recipe.profile.map_size);
        let (bowl, extent, painter) = match care {
            Care::Exact => (layout.bowl, Extent::whole(side), &maker.exact),
            Care::Rough => {
                (layout.bowl.smoothed(), Extent { side, reach: side / 2 + ESTIMATED_SCENERY }, &maker.rough)
            }
        };
        let heights = bowl.heights(extent, maker.rim.get_or_init(|| Rim::new(side)), progress)?;
        Ok(Self { layout, painter, random: layout.random.clone(), heights })
    }

    pub fn carve(&mut self, progress: &Progress) -> Result<Masks> {
        let flats = flat_discs(&self.layout.maker.recipe.profile, &mut self.random, progress)?;
        let masks = Masks::new(self.heights.extent, &self.layout.waters, &flats, self.painter, progress)?;
        masks.carve(&mut self.heights);
        Ok(masks)
    }

    pub fn erode(&mut self, report: impl Fn(u64) -> Result<()>) -> Result<()> {
        erode(&mut self.heights, &mut self.random, self.layout.maker.recipe.profile.erosion, report)
    }

    pub fn finish(mut self, masks: &Masks, progress: &Progress) -> Result<Finished> {
        masks.carve_again(&mut self.heights);
        let blurred = self.heights.blurred().blurred();
        let Layout { maker, seed, waters, .. } = self.layout;
        let land = Land::new(blurred.quantised(), waters.clone(), *seed, maker.recipe.difficulty, progress)?;
        Ok(Finished { land, surface: Surface::new(blurred, &mut self.random) })
    }
}
