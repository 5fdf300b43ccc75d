//! What a tab draws, on the screen and into an export.

use std::sync::Arc;

use super::Tab;
use crate::app::request::Requests;
use crate::app::stored::{PinBoard, Preferences};
use crate::document::Layer;
use crate::error::ErrorKind;
use crate::render::{Decor, Export, Picture, Raster, View};

/// Layers over the document's own: the matches of a search, the differences from another map.
#[derive(Clone, Default)]
pub struct Extras(pub Vec<Arc<Layer>>);

impl PartialEq for Extras {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().map(Arc::as_ptr).eq(other.0.iter().map(Arc::as_ptr))
    }
}

impl Tab {
    /// Keeps the search and the raster in step with the document and the view.
    pub fn update(&mut self, ctx: &egui::Context, differences: Vec<Arc<Layer>>, requests: &mut Requests) {
        self.search.update(ctx, &self.document, self.revision);
        self.extras = Extras([self.search.layers(), &differences].concat());
        let prepare = || {
            let (document, view, extras) = (self.document.clone(), self.view.clone(), self.extras.0.clone());
            move |progress: &_| Ok(Arc::new(Raster::new(Picture::new(&document, &view, &extras, progress)?)))
        };
        match self.raster.update(ctx, (self.revision, self.view.clone(), self.extras.clone()), prepare) {
            Some(Ok(())) if self.raster.job().is_none() => self.drawn_view = self.view.clone(),
            Some(Err(error)) => {
                // If the layers were drawn before, it is the settings that made one slow or wrong.
                let stuck = self.view == self.drawn_view && error.kind() == ErrorKind::Cancelled;
                self.view = if stuck {
                    View::of(&self.document, self.document.default_base().as_slice())
                } else {
                    self.drawn_view.clone()
                };
                requests.fail("Could not draw the layer", error);
            }
            _ => {}
        }
    }

    pub fn decor(&self, preferences: &Preferences, pins: &PinBoard) -> Decor {
        let pins = pins.on(&self.source, &self.document.geometry);
        Decor { grid: preferences.grid_lines, values: preferences.cell_values, pins }
    }

    /// An export of what is on the screen, cut to the map and to whole cells.
    pub fn export_of_view(&self, decor: Decor) -> Export {
        let (geometry, projection) = (&self.document.geometry, self.navigator.projection());
        let mut export = Export { decor, ..Export::whole(geometry, projection) };
        if let Some(lens) = self.lens {
            let (area, extent) = (lens.area(), projection.extent(geometry));
            let crop = egui::Rect::from_min_max(area.min.floor(), area.max.ceil()).intersect(extent);
            export.crop = Some(crop).filter(|crop| crop.is_positive() && *crop != extent);
            export.scale =
                if lens.zoom() < 1.0 { (lens.zoom() * 100.0).ceil() / 100.0 } else { lens.zoom().round() };
        }
        export
    }
}
