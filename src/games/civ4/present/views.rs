//! The players' questions, and the places that they look for by name.

use super::ids::{
    BALANCE_VIEW, BONUS, BORDERS_VIEW, CHANGE_CHANCE, CHANGED_BY, CITIES, CITY_CROSSES, CROSS, DOTMAP,
    DOTMAP_VIEW, FEATURE, GOOD_SITES, HUTS, IMPROVEMENT, JUST_CHANGED, NEAREST, ONE_START_VIEW, OWNER,
    PLOT_TYPE, RIVER, ROUTE, SIGNS, STARTS, STARTS_VIEW, TERRAIN,
};
use super::subject::Subject;
use super::words;
use crate::document::{Icon, Place, View};
use crate::games::civ4::settings::{FOCUS, PLAN_CITIES, PLAN_REACH, SEED, STEP, VIEWER};
use crate::games::civ4::world::Format;
use crate::grid::{CellRect, Coord};

const LAND: &[&str] = &[TERRAIN, PLOT_TYPE, FEATURE, RIVER, BONUS];

/// A player opens a save to plan, and a map maker opens a map to judge its starts.
pub fn all(subject: &Subject) -> Vec<View> {
    let mut of_starts = vec![starts(subject)];
    of_starts.extend(one_start(subject));
    of_starts.push(balance());
    let of_play = [Some(dotmap(subject)), borders(subject)].into_iter().flatten();
    match subject.world().header.format {
        Format::Save => of_play.chain(of_starts).collect(),
        Format::WorldBuilder => of_starts.into_iter().chain(of_play).collect(),
    }
}

fn starts(subject: &Subject) -> View {
    let view = |about| View::new(STARTS_VIEW, "Starts and the nine steps", about, Icon::Steps).layers(LAND);
    if !subject.has_steps() {
        let view = view("Where each player began, and what the game probably did to the land there.");
        let table = if subject.world().header.is_normalized() { "traces" } else { "starts" };
        return view.layers(&[CROSS]).answer(STARTS).table(table);
    }
    view("What the game's nine steps would do to the land round each start.")
        .layers(&[CHANGE_CHANCE, JUST_CHANGED, CROSS, STARTS])
        .answer(CHANGED_BY)
        .table("starts")
        .settings(&[STEP, SEED])
}

fn one_start(subject: &Subject) -> Option<View> {
    let start = subject.focus().filter(|_| subject.has_steps())?.start.at;
    let about = "One start before and after each of the nine steps.";
    let view = View::new(ONE_START_VIEW, "One start, step by step", about, Icon::History).layers(LAND);
    let view = view.layers(&[JUST_CHANGED, CROSS, STARTS]).answer(CHANGED_BY).table("timeline");
    Some(view.frame(around(subject, [start], 5)).settings(&[FOCUS, STEP, SEED]))
}

fn balance() -> View {
    let about = "The land that each start reaches first, and what is on it. The weights are Tilescope's own.";
    let view = View::new(BALANCE_VIEW, "Balance", about, Icon::Balance).layers(LAND);
    view.answer(NEAREST).layers(&[SIGNS, STARTS]).table("balance")
}

fn dotmap(subject: &Subject) -> View {
    let about = "Your planned cities, and the sites with the most potential that no city has yet.";
    let view = View::new(DOTMAP_VIEW, "Dotmap", about, Icon::Settler).layers(LAND);
    let view = view.layers(&[HUTS, OWNER, CITY_CROSSES, CITIES, SIGNS, DOTMAP]).answer(GOOD_SITES);
    let view = if subject.has_begun() { view } else { view.layers(&[STARTS]) };
    let viewer = subject.outlook().viewer.as_ref().filter(|_| subject.world().header.format == Format::Save);
    let own =
        viewer.into_iter().flat_map(|it| subject.play().cities_of(it.player).map(|it| it.at).chain(it.home));
    view.frame(around(subject, own, 10)).table("dotmap").settings(&[VIEWER, PLAN_CITIES, PLAN_REACH])
}

fn borders(subject: &Subject) -> Option<View> {
    let about = "The game as it stands: cities, culture, roads and improvements.";
    let view = View::new(BORDERS_VIEW, "Borders and cities", about, Icon::Borders).layers(LAND);
    let view =
        view.answer(OWNER).layers(&[ROUTE, IMPROVEMENT, SIGNS, CITIES]).table("cities").settings(&[VIEWER]);
    (subject.world().header.format == Format::Save || !subject.play().cities.is_empty()).then_some(view)
}

fn around(subject: &Subject, centres: impl IntoIterator<Item = Coord>, radius: i32) -> Option<CellRect> {
    let shape = subject.shape();
    shape
        .geometry()
        .bounds(centres.into_iter().flat_map(|at| shape.square(at, radius)).map(|at| shape.cell(at)))
}

pub fn places(subject: &Subject) -> Vec<Place> {
    let place = |name: String, detail: String, at| Place::new(name, detail, subject.cell(at));
    let cities = subject.cities().map(|it| place(words::city(it), subject.name(it.owner), it.at));
    let starts = subject
        .study
        .setup
        .players
        .iter()
        .map(|it| place(words::player(&it.start), "Start".into(), it.start.at));
    let planned =
        subject.options.edits.cities.iter().map(|it| Place::planned(&it.name, it.at, subject.cell(it.at)));
    let signs = subject.signs().map(|it| place(it.text.clone(), "Sign".into(), it.at));
    cities.chain(starts).chain(planned).chain(signs).collect()
}
