//! What every part of the document is made from.

use std::ops::Deref;
use std::sync::Arc;

use super::palette;
use crate::document::{Colour, LayerData, Mark, Region, Regions, Values};
use crate::games::eu4::checks::{Checker, Report};
use crate::games::eu4::rules::{Campaign, Survey};
use crate::games::eu4::world::Province;
use crate::grid::Cell;

/// How many provinces are tried as the middle of a country or region.
const MOST_TRIED: usize = 100;

/// It dereferences to the survey.
pub struct Model {
    survey: Survey,
    pub checker: Arc<Checker>,
    pub regions: Arc<Regions>,
}

impl Deref for Model {
    type Target = Survey;

    fn deref(&self) -> &Survey {
        &self.survey
    }
}

impl Model {
    pub fn new(survey: Survey, checker: Arc<Checker>) -> Self {
        let world = survey.world();
        let region = |province: &Province| Region {
            name: province.title().into(),
            bounds: province.shape.bounds,
            anchor: province.shape.anchor,
        };
        let by_id = world.by_id.iter().map(|province| province.as_ref().map(region)).collect();
        let regions = Arc::new(Regions::new("province", world.ids.clone(), by_id));
        Self { survey, checker, regions }
    }

    pub fn campaign(&self) -> Option<&Campaign> {
        self.options.campaign.as_ref()
    }

    /// This takes as long as all the rest, so the picture never asks for it.
    pub fn report(&self) -> &Report {
        self.checker.report(self.options.method)
    }

    pub fn values(&self, value: impl Fn(&Province) -> Option<usize>) -> Values {
        Values::of_regions(&self.regions, |id| Some(value(self.world().province(id.0)?)? as i64))
    }

    /// As [`Self::values`], with `otherwise` for each pixel that has none.
    pub fn values_or(&self, otherwise: usize, value: impl Fn(&Province) -> Option<usize>) -> Values {
        Values::of_regions(&self.regions, |id| {
            Some(self.world().province(id.0).and_then(&value).unwrap_or(otherwise) as i64)
        })
    }

    /// The ids themselves, with 0 for pixels of no province.
    pub fn ids(&self) -> Values {
        Values::of_regions(&self.regions, |id| Some(id.0))
    }

    /// Draws the water blue whatever its value, so that the land keeps its shape.
    pub fn with_coasts(&self, data: LayerData) -> LayerData {
        let colour = |province: &Province| {
            let own = data.values.get(province.shape.anchor).and_then(|value| data.scale.category(value));
            palette::on_the_atlas(province.kind, own.map(|own| own.colour))
        };
        let provinces = self.world().by_id.iter();
        let colours =
            Vec::from_iter(provinces.map(|province| province.as_ref().map_or(Colour::CLEAR, colour)));
        data.tint_regions(&self.regions, |id| colours.get(id.index()).copied().unwrap_or(Colour::CLEAR))
    }
}

/// The thick of some provinces, which may lie all over the world: a pixel in one, and how many are near it.
pub fn heart(provinces: &[&Province]) -> (Cell, u64) {
    let pixels = |province: &Province| u64::from(province.shape.pixels);
    let reach: u64 = provinces.iter().map(|province| pixels(province)).sum();
    let apart = |a: Cell, b: Cell| u64::from(a.x.abs_diff(b.x)).pow(2) + u64::from(a.y.abs_diff(b.y)).pow(2);
    let near = |middle: Cell| provinces.iter().filter(move |it| apart(it.shape.anchor, middle) <= reach);
    let weight = |middle: Cell| near(middle).map(|province| pixels(province)).sum::<u64>();
    let tried =
        provinces.iter().step_by(provinces.len() / MOST_TRIED + 1).map(|province| province.shape.anchor);
    let densest = tried.max_by_key(|&anchor| weight(anchor)).unwrap_or_default();
    let all = weight(densest).max(1);
    let mean = |axis: fn(Cell) -> u32| {
        near(densest).map(|it| pixels(it) * u64::from(axis(it.shape.anchor))).sum::<u64>() / all
    };
    let middle = Cell::new(mean(|cell| cell.x) as u32, mean(|cell| cell.y) as u32);
    let anchors = provinces.iter().map(|province| province.shape.anchor);
    (anchors.min_by_key(|&anchor| apart(anchor, middle)).unwrap_or(densest), all)
}

/// The name of a country or a region.
pub fn label(text: impl Into<String>, provinces: &[&Province]) -> Mark {
    let (cell, pixels) = heart(provinces);
    Mark::Label { at: cell.centre(), text: text.into(), room: 1.6 * (pixels as f32).sqrt(), major: true }
}
