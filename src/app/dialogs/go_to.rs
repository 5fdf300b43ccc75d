//! Going to coordinates, or to a city, a building or a region by its name.

use std::sync::Arc;

use egui::{Button, RichText, TextEdit, Ui};

use super::buttons_ui;
use crate::app::job::Job;
use crate::app::panels::controls::entered;
use crate::app::request::{MapRequest, Request, Requests};
use crate::app::state::{Tab, TabId};
use crate::app::wording::message;
use crate::document::{Document, Place, words};
use crate::error::{Error, Result};
use crate::grid::Coord;

const MOST_MATCHES: usize = 10;

pub struct GoTo {
    tab: TabId,
    document: Arc<Document>,
    /// The pins at first; the game's own places join them.
    places: Vec<Place>,
    job: Option<Job<Arc<Vec<Place>>>>,
    typed: String,
    /// What was typed when the matches were last found, and those.
    matches: Option<(String, Result<Vec<Place>>)>,
    highlighted: usize,
    focused: bool,
}

impl GoTo {
    pub fn new(ctx: &egui::Context, tab: &Tab) -> Self {
        let document = tab.document.clone();
        Self {
            tab: tab.id,
            document: document.clone(),
            places: tab.figure.pins.iter().map(|pin| Place::new(&pin.name, "Your pin", pin.cell)).collect(),
            job: Some(Job::spawn(ctx, move |progress| document.places(progress))),
            typed: String::new(),
            matches: None,
            highlighted: 0,
            focused: false,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, requests: &mut Requests) {
        if let Some(places) = self.job.as_ref().and_then(Job::poll) {
            self.places.extend_from_slice(&places.unwrap_or_default());
            (self.job, self.matches) = (None, None);
        }
        ui.heading("Go to");
        let regions = self.document.regions.as_ref();
        let hint =
            regions.map_or("A name, or X,Y".into(), |it| format!("A {}'s name or number, or X,Y", it.noun));
        let field = ui
            .add(TextEdit::singleline(&mut self.typed).hint_text(hint).desired_width(f32::INFINITY))
            .accessible_name("Place");
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.focused, true) {
            field.request_focus();
        }
        if self.matches.as_ref().is_none_or(|(typed, _)| *typed != self.typed) {
            self.matches =
                Some((self.typed.clone(), matches(&self.document, &self.places, self.typed.trim())));
            self.highlighted = 0;
        }
        let mut chosen = None;
        match self.matches.as_ref().map(|(_, matches)| matches) {
            Some(Ok(places)) => {
                let [up, down] =
                    [egui::Key::ArrowUp, egui::Key::ArrowDown].map(|key| ui.input(|it| it.num_presses(key)));
                self.highlighted =
                    (self.highlighted + down).saturating_sub(up).min(places.len().saturating_sub(1));
                ui.spacing_mut().item_spacing.y = 1.0;
                for (index, place) in places.iter().enumerate() {
                    let is_highlighted = index == self.highlighted;
                    let button = Button::selectable(is_highlighted, &place.name)
                        .right_text(RichText::new(&place.detail).weak());
                    let button = ui.add(button.min_size(egui::vec2(ui.available_width(), 24.0)));
                    if button.clicked() || (is_highlighted && entered(&field)) {
                        chosen = Some(place.cell);
                    }
                }
            }
            Some(Err(error)) => drop(ui.weak(message(error, &[]))),
            None => {}
        }
        self.focused &= !entered(&field);
        buttons_ui(ui, "Cancel", |_| {});
        if let Some(cell) = chosen {
            requests.push(Request::Map(self.tab, MapRequest::GoTo(cell)));
            ui.close();
        }
    }
}

/// What the text may mean, the likeliest first. With none, the first places show what can be asked for.
fn matches(document: &Document, places: &[Place], typed: &str) -> Result<Vec<Place>> {
    let geometry = &document.geometry;
    if let Ok(at) = typed.parse::<Coord>() {
        return geometry.cell(at).map(|cell| vec![Place::new(geometry.name_of(cell), "", cell)]);
    }
    let wanted = words::typed(typed);
    // A name counts for more than whose it is.
    let rank = |place: &Place| {
        let by_detail = || words::closeness(&place.detail, &wanted).map(|_| (true, usize::MAX));
        if wanted.is_empty() {
            Some((false, 0))
        } else {
            words::closeness(&place.name, &wanted).or_else(by_detail)
        }
    };
    let mut named: Vec<_> = places.iter().filter_map(|place| Some((rank(place)?, place))).collect();
    named.sort_by_key(|(rank, _)| *rank);
    let located = |(_, place): (_, &Place)| Place {
        detail: format!("{}  {}", place.detail, geometry.coord(place.cell)),
        ..place.clone()
    };
    let regions =
        document.regions.iter().filter(|_| !typed.is_empty()).flat_map(|regions| regions.search(typed));
    let is_seen = |place: &Place| document.explored.as_ref().is_none_or(|explored| explored[place.cell]);
    let regions =
        regions.map(|(id, region)| Place::new(format!("{} ({})", region.name, id.0), "", region.anchor));
    let found: Vec<Place> =
        regions.filter(is_seen).chain(named.into_iter().map(located)).take(MOST_MATCHES).collect();
    if found.is_empty() && !typed.is_empty() {
        Err(Error::usage("nothing on this map has that name"))
    } else {
        Ok(found)
    }
}
