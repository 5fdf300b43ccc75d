//! One open map.

mod deriving;
mod session;
mod swapping;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::follower::Follower;
use super::hand::{Grip, Hand, Pointer};
use super::history::History;
use super::inspection::{Inspecting, Inspection, PickedRegions};
use super::loading::{LoadSpec, Loading};
use super::review::Reviewing;
use super::search::Search;
use super::tables::Tables;
use super::undo::UndoHistory;
use crate::app::job::{Derived, Job};
use crate::app::map::{MapView, Navigator};
use crate::app::stored::{Kept, Preferences};
use crate::document::{Document, Effect, Ghost, Prominence, Section, Settings, Stroke, Tool, View};
use crate::grid::Cell;
use crate::input::Source;
use crate::render::{Figure, LayerStack, Lens, Projection};

/// From this zoom on, the pointer can pick out a single cell.
const CLOSE_UP_ZOOM: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TabId(u64);

fn unique_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

pub struct Tab {
    pub id: TabId,
    /// What `document` was opened with.
    pub opened: LoadSpec,
    /// The same however the source is spelt.
    pub identity: String,
    pub document: Arc<Document>,
    /// Tells this document from every other, for whatever is derived from it.
    pub revision: u64,
    /// The next document, on its way.
    pub loading: Option<Loading>,
    /// The document is only a stage of the first load.
    pub is_preview: bool,
    /// It shows the map as it was for a comparison, so its plan neither follows its world's nor changes that.
    pub is_copy: bool,
    /// What was kept for its world when it last looked.
    pub kept: Option<Kept>,
    pub follower: Follower,
    pub undo: UndoHistory,
    /// Strokes and searches whose effects are still being worked out, the earliest first.
    pub pending: VecDeque<Job<Effect>>,
    /// The game's file is to be written once the document has caught up.
    pub wants_output: bool,

    /// The id of the view in use.
    view: Option<&'static str>,
    pub figure: Figure,
    /// The last layers that could be drawn.
    drawn: LayerStack,
    /// Painting fills its store of tiles.
    pub map: RefCell<MapView>,
    pub navigator: Navigator,
    /// How the map was last put on the screen.
    pub lens: Option<Lens>,

    pub hand: Hand,
    pub pointer: Option<Pointer>,
    /// Where the last stroke ended, while the pointer stays there, and the revision that it was made on.
    pub stroked: Option<(Cell, u64)>,
    /// The layer that is shown only for the tool in hand.
    guide: Option<&'static str>,
    pub selected: Option<Cell>,
    pub picked: PickedRegions,
    hovered: Inspecting,
    inspected: Inspecting,
    ghost: Derived<(u64, &'static str, Stroke), Ghost>,
    pub review: Reviewing,
    pub tables: Tables,
    pub search: Search,
    pub history: History,
}

impl Tab {
    pub fn new(opened: LoadSpec, document: Arc<Document>, preferences: &Preferences) -> Self {
        let turned = preferences.game_view && document.geometry.turned.is_some();
        let figure = Figure::new(document.clone());
        let mut tab = Self {
            id: TabId(unique_number()),
            opened,
            identity: String::new(),
            revision: unique_number(),
            loading: None,
            is_preview: false,
            is_copy: false,
            kept: None,
            follower: Follower::default(),
            undo: UndoHistory::default(),
            pending: VecDeque::new(),
            wants_output: false,
            view: None,
            drawn: figure.layers.clone(),
            figure,
            map: RefCell::default(),
            navigator: Navigator::new(if turned { Projection::Turned } else { Projection::Storage }),
            lens: None,
            hand: Hand::default(),
            pointer: None,
            stroked: None,
            guide: None,
            selected: None,
            picked: PickedRegions::default(),
            hovered: Inspecting::default(),
            inspected: Inspecting::default(),
            ghost: Derived::default(),
            review: Reviewing::default(),
            tables: Tables::default(),
            search: Search::default(),
            history: History::default(),
            document: document.clone(),
        };
        document.views.iter().take(1).for_each(|view| tab.use_view(view));
        tab.frame();
        tab
    }

    /// The same map, as it is seen now, in a tab of its own.
    pub fn duplicate(&self, preferences: &Preferences) -> Self {
        let copy = Self::new(self.opened.clone(), self.document.clone(), preferences);
        let (figure, navigator) = (self.figure.clone(), self.navigator.clone());
        Self { is_copy: true, identity: self.identity.clone(), view: self.view, figure, navigator, ..copy }
    }

    pub fn name(&self) -> String {
        let name = match self.opened.source {
            Source::Path(_) => self.opened.source.short_name(),
            Source::Demo(_) => format!("{} demo", self.document.game_title),
            Source::Address(_) => self.document.title.clone(),
        };
        if self.is_copy { format!("{name} (copy, not kept)") } else { name }
    }

    /// What the controls show: a change counts from the moment that it is asked for.
    pub fn wanted(&self) -> &LoadSpec {
        self.loading.as_ref().map_or(&self.opened, |loading| &loading.spec)
    }

    /// The settings with which a verb would open this document.
    pub fn verb_settings(&self) -> Settings {
        if self.document.sight.is_some() { self.opened.all_settings() } else { self.opened.settings.clone() }
    }

    /// A map that would spoil a game, and cannot hide a part of itself, waits for the user's word.
    pub fn is_veiled(&self) -> bool {
        self.document.spoiler.is_some() && self.document.sight.is_none() && self.wanted().explored_only
    }

    pub fn has_history(&self) -> bool {
        History::is_possible(&self.opened.source, &self.document)
    }

    pub fn view(&self) -> Option<&View> {
        self.document.view(self.view?).ok()
    }

    pub fn hovered(&self) -> Option<&Inspection> {
        self.hovered.get()
    }

    /// The selected cell's breakdown.
    pub fn inspected(&self) -> Option<&Inspection> {
        self.inspected.get()
    }

    pub fn tool(&self) -> Option<(&Tool, &Grip)> {
        let grip = self.hand.grip()?;
        Some((self.document.tool(grip.tool)?, grip))
    }

    /// A stroke that has just worked is not followed by "That is here already".
    pub fn ghost(&self) -> Option<&Ghost> {
        let has_worked = self.stroked.is_some_and(|(_, revision)| revision != self.revision);
        self.ghost.value.as_ref().filter(|ghost| !has_worked || ghost.refusal.is_none())
    }

    /// Whether the layer is shown, or searched by.
    fn is_about(&self, layer: &str) -> bool {
        self.figure.layers.shows(layer) || self.is_searched_by(layer)
    }

    fn is_searched_by(&self, layer: &str) -> bool {
        self.search.found().is_some_and(|found| found.rows.column(layer).is_some())
    }

    /// The section whose verdict answers what the user is asking: his search, or else the view.
    pub fn lead<'a>(&self, inspection: &'a Inspection) -> Option<&'a Section> {
        let searched = self.document.layers.iter().rfind(|layer| self.is_searched_by(&layer.id));
        let answer = searched.map(|layer| layer.id.as_str()).or(self.figure.answer.as_deref());
        inspection.explanation.lead(answer, |layer| self.is_about(layer))
    }

    /// The sections whose cells are lit on the map.
    pub fn lit_sections<'a>(&'a self, inspection: &'a Inspection) -> impl Iterator<Item = &'a Section> {
        inspection.explanation.sections.iter().filter(|section| {
            let near_enough = match section.prominence {
                Prominence::Hover => true,
                Prominence::CloseUp => self.lens.is_some_and(|lens| lens.zoom() >= CLOSE_UP_ZOOM),
                Prominence::Inspector | Prominence::Folded => false,
            };
            near_enough && (section.layers.is_empty() || section.layers.iter().any(|id| self.is_about(id)))
        })
    }

    pub fn is_busy(&self) -> bool {
        self.loading.is_some()
            || !self.pending.is_empty()
            || self.map.borrow().is_busy()
            || self.hovered.is_busy()
            || self.inspected.is_busy()
            || self.ghost.job().is_some()
            || self.review.is_busy()
            || self.tables.job().is_some()
            || self.search.job().is_some()
            || self.history.job().is_some()
            || self.navigator.is_flying()
    }

    /// Sets the view's layers and table; the camera stays.
    pub fn use_view(&mut self, view: &View) {
        self.view = Some(view.id);
        self.figure = self.figure.clone().showing(view);
        self.tables.use_view(view);
    }

    /// Frames the view's subject, or else the map's.
    pub fn frame(&mut self) {
        self.navigator.frame(self.view().and_then(|view| view.frame).or(self.document.subject));
    }

    /// A layer that the user has just turned on is what he is asking about.
    pub fn show_layers(&mut self, layers: LayerStack) {
        let added = layers.layers.iter().rfind(|layer| !self.figure.layers.shows(&layer.id));
        let kept = self.figure.answer.take().filter(|answer| layers.shows(answer));
        self.figure.answer = added.map(|layer| layer.id.clone()).or(kept);
        self.figure.layers = layers;
    }

    /// Shows the same as the map that it is compared with.
    pub fn mirror(&mut self, front: &Self) {
        (self.navigator, self.hand) = (front.navigator.clone(), front.hand.clone());
        (self.view, self.selected, self.tables.open) = (front.view, front.selected, front.tables.open);
        self.search.follow(&front.search);
        let shared = front.figure.layers.layers.iter().filter(|shown| self.document.layer(&shown.id).is_ok());
        self.figure.layers.layers = shared.cloned().collect();
        self.figure.answer = front.figure.answer.clone();
    }

    /// Selects the cell and flies to it or, unless `magnified`, to its region.
    pub fn go_to(&mut self, cell: Cell, magnified: bool) {
        let size = self.document.geometry.size;
        if !size.rect().contains(cell) {
            return;
        }
        let region =
            self.document.regions.as_ref().and_then(|regions| regions.at(cell)).filter(|_| !magnified);
        // A region that spans the map's seam has bounds as wide as the map.
        let bounds = region.map(|(_, region)| region.bounds).filter(|bounds| bounds.width < size.width / 2);
        self.navigator.fly_to(bounds.unwrap_or(cell.into()));
        self.selected = Some(cell);
    }
}
