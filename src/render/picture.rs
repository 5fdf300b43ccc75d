//! The shown layers, worked out and ready to draw.

use std::sync::Arc;

use super::palette::Palette;
use super::{LayerView, Legend, View};
use crate::document::{
    Colour, Document, Drawing, Glyph, Layer, LayerData, Mark, Progress, Regions, Scale, Values,
};
use crate::error::Result;
use crate::grid::Geometry;

/// How far other layers step back under an opaque heat map.
const RECEDE: f32 = 0.55;
/// Marks what-if edits, on the map and off it.
pub const EDITED: Colour = Colour::hex(0xFF3DF0);

/// One layer of a picture.
pub(super) struct Coat {
    pub data: Arc<LayerData>,
    pub palette: Palette,
}

pub struct Picture {
    pub geometry: Geometry,
    pub legends: Vec<Legend>,
    pub(super) coats: Vec<Coat>,
    pub(super) regions: Option<Arc<Regions>>,
}

impl Picture {
    /// `extras` are layers that are not the document's own, such as a search's matches; they go on top.
    pub fn new(document: &Document, view: &View, extras: &[Arc<Layer>], progress: &Progress) -> Result<Self> {
        let mut picture = Self {
            geometry: document.geometry.clone(),
            legends: Vec::new(),
            coats: Vec::new(),
            regions: document.regions.clone(),
        };
        let heat = |shown: &LayerView| {
            let data = document.layer(&shown.id)?.data(progress)?;
            let is_heat = matches!((&data.scale, &data.drawing), (Scale::Numbers(_), Drawing::Fill));
            Ok(if is_heat { shown.opacity } else { 0.0 })
        };
        let heats = view.layers.iter().map(heat).collect::<Result<Vec<f32>>>()?;
        for (index, shown) in view.layers.iter().enumerate() {
            let recede = heats[index + 1..].iter().copied().fold(0.0, f32::max) * RECEDE;
            picture.lay(document.layer(&shown.id)?, shown, recede, progress)?;
        }
        // No view can hide edits: a what-if must never pass for the game's own map.
        for layer in extras.iter().map(Arc::as_ref).chain(&edits_layer(document)) {
            picture.lay(layer, &LayerView::of(layer), 0.0, progress)?;
        }
        Ok(picture)
    }

    fn lay(&mut self, layer: &Layer, view: &LayerView, recede: f32, progress: &Progress) -> Result<()> {
        progress.check()?;
        let data = layer.data(progress)?;
        let mut palette = Palette::new(&data, view, self.geometry.size, self.coats.is_empty());
        palette.recede(recede);
        self.legends.push(Legend::new(layer, &data, &palette, &self.geometry));
        self.coats.push(Coat { data, palette });
        Ok(())
    }
}

fn edits_layer(document: &Document) -> Option<Layer> {
    let (edited, regions) = (document.edited.clone(), document.regions.clone());
    let make = move || {
        let frame = |&cell| Mark::Point { cell, glyph: Glyph::Frame, colour: EDITED, name: String::new() };
        let marks = edited.iter().map(frame).collect();
        let values = match &regions {
            Some(regions) => {
                Values::of_regions(regions, |id| Some(edited.iter().any(|&cell| regions.ids()[cell] == id.0)))
            }
            None => {
                let edited: std::collections::HashSet<_> = edited.iter().copied().collect();
                Values::of_cells(move |cell| edited.contains(&cell))
            }
        };
        let scale = Scale::flag("Edited, not in the file", EDITED, Some(Glyph::Frame.into()));
        LayerData::new(values, scale).drawing(Drawing::MarksOnly).marks(marks)
    };
    (!document.edited.is_empty()).then(|| Layer::new("what-if", "What if", "", make))
}
