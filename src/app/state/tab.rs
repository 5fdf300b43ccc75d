//! One open map.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::{EditHistory, EditStep, Follower, Inspection, Loading, Ruler, Search, Selection};
use crate::app::job::Derived;
use crate::app::map::{Navigator, Tiles};
use crate::app::panels::TableState;
use crate::app::request::{Request, Requests};
use crate::app::stored::{PinBoard, Preferences};
use crate::document::{Document, Edit, Layer, Settings};
use crate::error::ErrorKind;
use crate::games::Cache;
use crate::grid::{Cell, CellRect};
use crate::input::Source;
use crate::render::{Decor, Export, Lens, Picture, Projection, Raster, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

fn unique_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// Layers over the document's own: the matches of a search, the differences from another map.
#[derive(Clone, Default)]
pub struct Extras(pub Vec<Arc<Layer>>);

impl PartialEq for Extras {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().map(Arc::as_ptr).eq(other.0.iter().map(Arc::as_ptr))
    }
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
        self.source.path().map_or_else(|| self.document.title.clone(), |_| self.source.short_name())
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

    /// The settings as the controls show them: a change counts from the moment that it is asked for.
    pub fn wanted_settings(&self) -> &Settings {
        self.loading.as_ref().map_or(&self.settings, |loading| &loading.settings)
    }

    pub fn change_settings<'a>(
        &mut self,
        ctx: &egui::Context,
        changes: impl IntoIterator<Item = (&'a str, String)>,
    ) {
        let mut settings = self.wanted_settings().clone();
        changes.into_iter().for_each(|(id, value)| settings.set(id, value));
        if settings != *self.wanted_settings() {
            let (source, cache) =
                self.loading.as_ref().map_or((&self.source, &self.cache), |next| (&next.source, &next.cache));
            self.loading = Some(Loading::start(ctx, source.clone(), settings, cache.clone()));
        }
    }

    pub fn edit(&mut self, ctx: &egui::Context, step: EditStep) {
        let settings = self.wanted_settings().clone();
        let next = self.history.take(step, &self.document, &settings);
        self.change_settings(ctx, next.map(|value| (Edit::SETTING, value)));
    }

    /// Reads the files afresh.
    pub fn reload(&mut self, ctx: &egui::Context) {
        self.loading =
            Some(Loading::start(ctx, self.source.clone(), self.wanted_settings().clone(), Cache::default()));
    }

    /// Takes in what has been loaded. Returns false if the tab has no map to keep.
    pub fn collect(&mut self, pins: &mut PinBoard, requests: &mut Requests) -> bool {
        let Some(loading) = self.loading.take() else { return true };
        match loading.job.poll() {
            Some(Ok(document)) => {
                if loading.source != self.source {
                    pins.carry_over(&self.source, &loading.source);
                }
                if loading.unasked {
                    self.follower.succeeded();
                    requests.push(Request::Say(format!(
                        "Reloaded {}, which changed on disk",
                        loading.source.short_name()
                    )));
                }
                (self.source, self.settings, self.cache) = (loading.source, loading.settings, loading.cache);
                self.is_preview = false;
                self.show(document);
            }
            Some(Err(error)) if loading.unasked => self.follower.failed(error.cause()),
            Some(Err(error)) => {
                requests.fail(format!("Could not open {}", loading.source.short_name()), error)
            }
            None => {
                // A finished map is never swapped for a preview: the load may yet fail.
                if let Some(preview) = loading.job.progress.take_preview().filter(|_| self.is_preview) {
                    self.show(preview);
                }
                self.loading = Some(loading);
            }
        }
        !self.is_preview || self.loading.is_some()
    }

    /// Swaps the document, keeping the camera, the layers and the pinned cell as far as they still apply.
    fn show(&mut self, document: Document) {
        self.view.carry_over(&self.document, &document);
        self.drawn_view.carry_over(&self.document, &document);
        let same_size = document.geometry.size == self.document.geometry.size;
        for inspection in [&mut self.hovered, &mut self.pinned] {
            *inspection =
                inspection.take().filter(|_| same_size).map(|old| Inspection::new(&document, old.cell));
        }
        if !same_size {
            self.navigator.fit();
            self.search.clear_result();
            self.ruler = None;
        }
        self.selection = self.selection.on(&document);
        (self.document, self.revision) = (Arc::new(document), unique_number());
    }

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

    pub fn hover(&mut self, cell: Cell) {
        if self.hovered.as_ref().is_none_or(|hovered| hovered.cell != cell) {
            self.hovered = Some(Inspection::new(&self.document, cell));
        }
    }

    pub fn pin(&mut self, cell: Cell) {
        self.pinned = Some(Inspection::new(&self.document, cell));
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
