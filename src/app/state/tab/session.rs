//! A tab as it is kept between runs.

use super::Tab;
use crate::app::state::tables::Sheet;
use crate::app::stored::{SessionCamera, SessionTab, without_kept};
use crate::document::Layer;
use crate::grid::MapPoint;
use crate::render::{LayerStack, Projection};

impl Tab {
    pub fn to_session(&self) -> SessionTab {
        let turned = self.navigator.projection() == Projection::Turned;
        let camera = |(MapPoint { x, y }, zoom)| SessionCamera { x, y, zoom, turned };
        let layers = self.figure.layers.layers.iter().map(|layer| layer.id.clone());
        SessionTab {
            source: self.opened.source.to_string(),
            settings: without_kept(&self.opened.settings, &self.document),
            view: self.view.map(Into::into),
            layers: layers.filter(|id| Some(id.as_str()) != self.guide).collect(),
            table: self.tables.open.map(|sheet| sheet.id().into()),
            camera: self.navigator.position().map(camera),
            newest: self.follower.newest,
        }
    }

    pub fn restore(&mut self, left: &SessionTab) {
        let document = self.document.clone();
        left.view.iter().flat_map(|id| document.view(id)).for_each(|view| self.use_view(view));
        let layers: Vec<&Layer> = left.layers.iter().flat_map(|id| document.layer(id)).collect();
        if !layers.is_empty() {
            self.show_layers(LayerStack::of(&document, &layers));
        }
        self.tables.open = Sheet::all(&document).find(|sheet| left.table.as_deref() == Some(sheet.id()));
        self.follower.newest = left.newest;
        self.frame();
        if let Some(SessionCamera { x, y, zoom, turned }) = left.camera {
            let size = document.geometry.size;
            let turned = turned && document.geometry.turned.is_some();
            self.navigator.set_projection(if turned { Projection::Turned } else { Projection::Storage });
            let centre = MapPoint::new(x.clamp(0.0, size.width as f32), y.clamp(0.0, size.height as f32));
            self.navigator.restore(centre, zoom);
        }
    }
}
