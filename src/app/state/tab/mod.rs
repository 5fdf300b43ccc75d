//! One open map.

mod documents;
mod drawing;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{EditHistory, Follower, Inspection, Loading, Ruler, Search, Selection};
use crate::app::job::Derived;
use crate::app::map::{Navigator, Tiles};
use crate::app::panels::TableState;
use crate::app::stored::Preferences;
use crate::document::{Document, Settings};
use crate::game::Cache;
use crate::grid::{Cell, CellRect};
use crate::input::Source;
use crate::render::{Lens, Projection, Raster, View};
use drawing::Extras;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

fn unique_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub struct Tab {
    pub id: TabId,
    pub source: Source,
    /// What `document` was opened with.
    pub settings: Settings,
    cache: Cache,
    pub document: Arc<Document>,
    /// Tells this document from every other, for whatever is derived from it.
    pub revision: u64,
    /// The next document, on its way.
    pub loading: Option<Loading>,
    /// The document is only a stage of the first load.
    pub is_preview: bool,
    /// The map stays hidden until the user agrees to have it spoilt.
    pub veiled: bool,

    pub view: View,
    /// The last view that could be drawn.
    drawn_view: View,
    pub extras: Extras,
    pub raster: Derived<(u64, View, Extras), Arc<Raster>>,
    pub tiles: Tiles,
    pub navigator: Navigator,
    /// How the map was last put on the screen.
    pub lens: Option<Lens>,

    /// The cell under the pointer, or the last one that was.
    pub hovered: Option<Inspection>,
    pub pointer_on_map: bool,
    pub pinned: Option<Inspection>,
    /// The cells of the inspector's row under the pointer.
    pub pointed_at: Option<CellRect>,
    pub selection: Selection,
    pub tables: TableState,
    pub search: Search,
    pub history: EditHistory,
    pub follower: Follower,
    /// Present while the user is measuring.
    pub ruler: Option<Ruler>,
}

impl Tab {
    pub fn new(loading: &Loading, document: Document, preferences: &Preferences) -> Self {
        Self::showing(&loading.source, &loading.settings, &loading.cache, Arc::new(document), preferences)
    }

    /// The same map, as it is seen now, in a tab of its own.
    pub fn duplicate(&self, preferences: &Preferences) -> Self {
        let copy =
            Self::showing(&self.source, &self.settings, &self.cache, self.document.clone(), preferences);
        Self { veiled: self.veiled, view: self.view.clone(), navigator: self.navigator.clone(), ..copy }
    }

    fn showing(
        source: &Source,
        settings: &Settings,
        cache: &Cache,
        document: Arc<Document>,
        preferences: &Preferences,
    ) -> Self {
        let turned = preferences.game_view && document.geometry.turned.is_some();
        let view = View::opening(&document);
        Self {
            id: TabId(unique_number()),
            source: source.clone(),
            settings: settings.clone(),
            cache: cache.clone(),
            revision: unique_number(),
            loading: None,
            is_preview: false,
            veiled: document.spoiler.is_some() && !preferences.reveal_maps,
            drawn_view: view.clone(),
            view,
            raster: Derived::default(),
            tiles: Tiles::default(),
            navigator: Navigator::new(if turned { Projection::Turned } else { Projection::Storage }),
            lens: None,
            hovered: None,
            pointer_on_map: false,
            pinned: None,
            pointed_at: None,
            selection: Selection::default(),
            tables: TableState::default(),
            search: Search::default(),
            history: EditHistory::default(),
            follower: Follower::default(),
            ruler: None,
            extras: Extras::default(),
            document,
        }
    }

    pub fn name(&self) -> String {
        match self.source {
            Source::Path(_) => self.source.short_name(),
            Source::Demo(_) => format!("{} demo", self.document.game_title),
            Source::Address(_) => self.document.title.clone(),
        }
    }

    pub fn is_busy(&self) -> bool {
        self.loading.is_some()
            || self.raster.job().is_some()
            || self.tables.job().is_some()
            || self.search.job().is_some()
            || self.navigator.is_flying()
    }

    /// Stops work that only matters while the map is on the screen.
    pub fn rest(&mut self) {
        self.raster.rest();
        self.tables.rest();
        self.search.rest();
        self.navigator.land();
    }

    pub fn hover(&mut self, cell: Cell) {
        if self.hovered.as_ref().is_none_or(|hovered| hovered.cell != cell) {
            self.hovered = Some(Inspection::new(&self.document, cell));
        }
    }

    pub fn pin(&mut self, cell: Cell) {
        self.pinned = Some(Inspection::new(&self.document, cell));
    }

    /// Whether the layer is shown, or searched by.
    pub fn is_about(&self, layer: &str) -> bool {
        self.view.shows(layer) || self.search.found().is_some_and(|found| found.rows.column(layer).is_some())
    }

    /// What the inspector shows.
    pub fn inspected(&self) -> Option<&Inspection> {
        self.pinned.as_ref().or(self.hovered.as_ref())
    }

    /// Pins the cell and flies to it, or to its region.
    pub fn go_to(&mut self, cell: Cell) {
        let size = self.document.geometry.size;
        if !size.rect().contains(cell) {
            return;
        }
        let region = self.document.regions.as_ref().and_then(|regions| regions.at(cell));
        // A region that spans the map's seam has bounds as wide as the map.
        let bounds = region.map(|(_, region)| region.bounds).filter(|bounds| bounds.width < size.width / 2);
        self.navigator.fly_to(bounds.unwrap_or(cell.into()));
        self.pin(cell);
    }
}
