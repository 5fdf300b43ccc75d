//! The five stages in their order.

use std::sync::{Arc, OnceLock};

use super::Land;
use super::bowl::Bowl;
use super::carving::Masks;
use super::erosion::erode;
use super::flats::flat_discs;
use super::random::Random;
use super::reach::Waterways;
use super::samples::Samples;
use super::surface::Surface;
use super::waters::Waters;
use crate::document::Progress;
use crate::error::Result;
use crate::games::banished::ground::Heights;
use crate::games::banished::profile::{Profile, Recipe};
use crate::input::{Keyed, keyed_enum};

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
    pub heights: Arc<Heights>,
    pub land: Land,
    pub surface: Surface,
    waterways: OnceLock<Waterways>,
}

impl Finished {
    /// `waters` are this map's own. A search never asks, so they are worked out late.
    pub fn waterways(&self, waters: &Waters) -> &Waterways {
        self.waterways.get_or_init(|| Waterways::new(&self.land.types, waters))
    }
}

/// The rivers and lakes alone, without any heights.
pub fn sketch(profile: &Profile, seed: u32, progress: &Progress) -> Result<Waters> {
    Ok(begin(profile, seed, progress)?.2)
}

fn begin(profile: &Profile, seed: u32, progress: &Progress) -> Result<(Random, Bowl, Waters)> {
    let mut random = Random::new(seed);
    let bowl = Bowl::new(&mut random);
    let waters = Waters::new(profile, &mut random, progress)?;
    Ok((random, bowl, waters))
}

/// Makes a map, and shows it to `watch` after each stage but the last.
pub fn generate(recipe: &Recipe, seed: u32, progress: &Progress, watch: impl Fn(&World)) -> Result<World> {
    progress.stage("Raising the land", 0)?;
    let mut draft = Draft::new(&recipe.profile, seed, progress)?;
    let waters = draft.waters.clone();
    let mut world = World { seed, recipe: recipe.clone(), waters, stages: Vec::new(), finished: None };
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

    progress.stage("Eroding", recipe.profile.erosion.into())?;
    draft.erode(|walks| progress.advance(walks))?;
    record(&Arc::new(draft.heights.quantised()));

    progress.stage("Finding the start", 0)?;
    let finished = draft.finish(&masks, recipe, progress)?;
    world.stages.push(finished.heights.clone());
    world.finished = Some(Arc::new(finished));
    Ok(world)
}

/// The same map as [`generate`] makes, without its history. `progress` is only for cancelling: a search counts
/// seeds on it.
pub fn generate_quietly(recipe: &Recipe, seed: u32, progress: &Progress) -> Result<(Arc<Waters>, Finished)> {
    let mut draft = Draft::new(&recipe.profile, seed, progress)?;
    let masks = draft.carve(progress)?;
    draft.erode(|_| progress.check())?;
    Ok((draft.waters.clone(), draft.finish(&masks, recipe, progress)?))
}

/// A map in the making. One stream of random numbers runs through all its stages.
pub(super) struct Draft {
    profile: Profile,
    seed: u32,
    pub random: Random,
    pub waters: Arc<Waters>,
    pub heights: Samples,
}

impl Draft {
    pub fn new(profile: &Profile, seed: u32, progress: &Progress) -> Result<Self> {
        let (random, bowl, waters) = begin(profile, seed, progress)?;
        let heights = bowl.heights(profile.map_size, progress)?;
        Ok(Self { profile: *profile, seed, random, waters: Arc::new(waters), heights })
    }

    pub fn carve(&mut self, progress: &Progress) -> Result<Masks> {
        let flats = flat_discs(&self.profile, &mut self.random, progress)?;
        let masks = Masks::new(self.profile.map_size, &self.waters, &flats, progress)?;
        masks.carve(&mut self.heights);
        Ok(masks)
    }

    pub fn erode(&mut self, report: impl Fn(u64) -> Result<()>) -> Result<()> {
        erode(&mut self.heights, &mut self.random, self.profile.erosion, report)
    }

    pub fn finish(mut self, masks: &Masks, recipe: &Recipe, progress: &Progress) -> Result<Finished> {
        masks.carve_again(&mut self.heights);
        let blurred = self.heights.blurred().blurred();
        let heights = Arc::new(blurred.quantised());
        let land = Land::new(&heights, self.seed, recipe.difficulty, progress)?;
        Ok(Finished {
            heights,
            land,
            surface: Surface::new(blurred, &mut self.random),
            waterways: OnceLock::new(),
        })
    }
}
