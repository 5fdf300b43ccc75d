//! Which layers are shown, and how.

use crate::document::{Document, Layer, Ramp, Role, View};

/// The part of a layer that is singled out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Only {
    /// From the first to the second.
    Numbers(i64, i64),
    /// By its key, since its place in the list can change with the next save.
    Category(String),
}

/// One layer as the user has set it up.
#[derive(Clone, Debug, PartialEq)]
pub struct LayerStyle {
    pub id: String,
    pub opacity: f32,
    pub only: Option<Only>,
    pub ramp: Option<Ramp>,
    /// The values at the two ends of the ramp.
    pub range: Option<(i64, i64)>,
    /// A plain heat map at every zoom, in place of badges or a tint.
    pub heat_map: bool,
}

impl LayerStyle {
    pub fn of(layer: &Layer) -> Self {
        Self {
            id: layer.id.clone(),
            opacity: layer.opacity,
            only: None,
            ramp: None,
            range: None,
            heat_map: false,
        }
    }

    /// The layer on top of another: one made to cover the map has to let something through.
    pub fn over(layer: &Layer) -> Self {
        let opacity = if layer.role == Role::Base { 0.6 } else { layer.opacity };
        Self { opacity, ..Self::of(layer) }
    }
}

/// The layers shown, from the bottom up. The first is the base.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LayerStack {
    pub layers: Vec<LayerStyle>,
}

impl LayerStack {
    /// What the map opens with.
    pub fn opening(document: &Document) -> Self {
        document.views.first().map_or_else(|| Self::usual(document), |view| Self::of_view(document, view))
    }

    pub fn of_view(document: &Document, view: &View) -> Self {
        let layers: Vec<_> = view.layers.iter().filter_map(|id| document.layer(id).ok()).collect();
        if layers.is_empty() { Self::usual(document) } else { Self::of(document, &layers) }
    }

    /// The layers that ask to be shown.
    fn usual(document: &Document) -> Self {
        let overlays = document.layers.iter().filter(|layer| layer.shown && layer.role == Role::Overlay);
        Self { layers: document.default_base().into_iter().chain(overlays).map(LayerStyle::of).collect() }
    }

    /// These layers, over the usual base unless the first is a base itself.
    pub fn of(document: &Document, layers: &[&Layer]) -> Self {
        let Some(first) = layers.first() else { return Self::opening(document) };
        let under = document.default_base().filter(|_| first.role == Role::Overlay);
        let mut layers = under.into_iter().chain(layers.iter().copied());
        Self {
            layers: layers
                .next()
                .map(LayerStyle::of)
                .into_iter()
                .chain(layers.map(LayerStyle::over))
                .collect(),
        }
    }

    pub fn shows(&self, id: &str) -> bool {
        self.layers.iter().any(|layer| layer.id == id)
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut LayerStyle> {
        self.layers.iter_mut().find(|layer| layer.id == id)
    }

    pub fn set_base(&mut self, layer: &Layer) {
        let overlays = self.layers.drain(..).skip(1).filter(|shown| shown.id != layer.id);
        self.layers = std::iter::once(LayerStyle::of(layer)).chain(overlays).collect();
    }

    /// Shows the overlay if it is hidden, and hides it if it is shown.
    pub fn toggle(&mut self, document: &Document, layer: &Layer) {
        if self.shows(&layer.id) {
            self.layers.retain(|shown| shown.id != layer.id);
        } else {
            self.layers.push(LayerStyle::over(layer));
        }
        let rank = |shown: &LayerStyle| {
            let mut layers = document.layers.iter().enumerate();
            layers
                .find(|(_, layer)| layer.id == shown.id)
                .map(|(index, layer)| (layer.role == Role::Overlay, index))
        };
        if let Some(overlays) = self.layers.get_mut(1..) {
            overlays.sort_by_key(rank);
        }
    }

    /// Carries the view from one document to the next of the same map: layers that are gone are
    /// dropped, and those that have only now appeared are shown if they ask to be.
    pub fn carry_over(&mut self, old: &Document, new: &Document) {
        if let Some(base) = new.default_base()
            && self.layers.first().is_none_or(|shown| new.layer(&shown.id).is_err())
        {
            self.set_base(base);
        }
        self.layers.retain(|shown| new.layer(&shown.id).is_ok());
        for layer in new.layers.iter().filter(|layer| layer.shown && layer.role == Role::Overlay) {
            if !self.shows(&layer.id) && !old.layer(&layer.id).is_ok_and(|before| before.shown) {
                self.toggle(new, layer);
            }
        }
    }
}
