//! The maps that a search has found, best first.

use std::time::Duration;

use egui::{Frame, ProgressBar, RichText, ScrollArea, Ui};

use super::card;
use super::search::{Search, State};
use super::shortlist::{Made, Shortlist};
use crate::app::request::Requests;
use crate::app::wording;
use crate::document::Value;
use crate::document::words::{counted, listed, thousands};
use crate::game::{Criterion, Known};
use crate::query::{Hit, SeedSearch};

/// Of a card's picture. It grows to fill the row.
const LEAST_SIDE: f32 = 230.0;
const MARGIN: f32 = 7.0;
const FIGURES: usize = 4;

pub fn ui(ui: &mut Ui, search: &mut Search, shortlist: &mut Shortlist, requests: &mut Requests) {
    if search.is_running() {
        ui.ctx().request_repaint_after(Duration::from_millis(400));
    }
    ui.horizontal_wrapped(|ui| status_ui(ui, search));
    let prepared = search.prepared.clone();
    if let Some(error) = &search.error {
        ui.colored_label(ui.visuals().warn_fg_color, wording::message(error, &[]));
    }
    let Some(prepared) = prepared.get() else { return };
    ui.label(RichText::new(method(prepared)).weak());
    ui.add_space(4.0);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        cards_ui(ui, search, prepared, shortlist, requests);
        if search.state == State::Done && search.standing.lock().hits.is_empty() {
            ui.add_space(40.0);
            ui.vertical_centered(|ui| {
                ui.label("No map meets these wishes. Try more seeds, or ask for a little less.")
            });
        }
    });
}

fn status_ui(ui: &mut Ui, search: &mut Search) {
    let (tried, found, proved) = {
        let standing = search.standing.lock();
        (standing.tried, standing.hits.len().min(search.goal.wanted), standing.proved)
    };
    let (total, ctx) = (search.goal.seeds, ui.ctx().clone());
    let (maps, seeds) =
        (counted(found, "map"), format!("{} of {}", thousands(tried as i64), counted(total, "seed")));
    let text = match search.state {
        State::Running if tried < total => format!("Looking at {seeds}"),
        State::Running => format!("Making the most promising of {}: {proved} so far", counted(total, "seed")),
        State::Stopped | State::Failed => format!("Stopped with {maps} after {seeds}"),
        State::Done if search.order.rank.is_some() && found > 0 => {
            format!("The best {maps} of {}", counted(tried, "seed"))
        }
        State::Done => format!("{maps} in {}", counted(tried, "seed")),
    };
    ui.label(RichText::new(text).size(15.0).strong());
    ui.label(RichText::new(&search.order.title).weak());
    match search.state {
        State::Running => {
            let share = if tried < total {
                tried as f32 / total as f32
            } else {
                found as f32 / search.goal.wanted as f32
            };
            ui.add(ProgressBar::new(share).desired_width(160.0).desired_height(8.0))
                .accessible_name("Progress");
            if ui.button("Stop the search").clicked() {
                search.stop();
            }
        }
        State::Stopped if ui.button("Continue").clicked() => search.resume(&ctx),
        State::Done => {
            let more = search.next_seeds();
            if search.can_show_more() && ui.button("Show more maps").clicked() {
                search.show_more(&ctx);
            } else if tried == total
                && more > 0
                && ui.button(format!("Try {} more seeds", thousands(more as i64))).clicked()
            {
                search.widen(&ctx);
            }
        }
        State::Stopped | State::Failed => {}
    }
}

fn method(search: &SeedSearch) -> String {
    if !search.screens {
        return "Not screened: the exact map of every seed that may match is made, which is slow.".into();
    }
    let mut text =
        "Screened: estimates pick the promising seeds, so a good one may be missed. Every picture and its figures are exact."
            .to_owned();
    let unscreened = search.unscreened();
    if !unscreened.is_empty() {
        text += &format!(
            " There is no good estimate of {}, so this is slow.",
            listed(unscreened.iter().map(|it| it.title.to_lowercase()))
        );
    }
    text
}

enum Card<'a> {
    Map(&'a Hit),
    /// A seed whose map is still to be made, with its estimate of the ranking fact.
    Promise(u32, f64),
}

fn cards_ui(
    ui: &mut Ui,
    search: &mut Search,
    prepared: &SeedSearch,
    shortlist: &mut Shortlist,
    requests: &mut Requests,
) {
    let standing = search.standing.clone();
    let standing = standing.lock();
    search.thumbnails.retain(|&seed, _| standing.hits.iter().any(|hit| hit.seed == seed));
    let promising = prepared
        .estimated_rank()
        .filter(|_| search.state == State::Running)
        .map(|rank| standing.promising(rank));
    let promising = promising.into_iter().flatten().map(|(seed, estimate)| Card::Promise(seed, estimate));
    let cards: Vec<Card> =
        standing.hits.iter().map(Card::Map).chain(promising).take(search.goal.wanted).collect();

    let (figures, gap) = (figures(search, prepared), ui.spacing().item_spacing.x);
    let room = ui.available_width() - 4.0 + gap;
    let across = (room / (LEAST_SIDE + 2.0 * MARGIN + gap)).floor().max(1.0);
    let side = (room / across - gap - 2.0 * MARGIN).floor();
    let frame = Frame::NONE.fill(ui.visuals().faint_bg_color).corner_radius(6).inner_margin(MARGIN);
    for row in cards.chunks(across as usize) {
        ui.horizontal_top(|ui| {
            for card in row {
                frame.show(ui, |ui| {
                    ui.vertical(|ui| {
                        ui.set_width(side);
                        ui.spacing_mut().item_spacing.y = 1.0;
                        match *card {
                            Card::Map(hit) => {
                                map_ui(ui, hit, search, prepared, shortlist, requests);
                                figures
                                    .iter()
                                    .for_each(|fact| figure_ui(ui, fact.title, &exactly(hit.fact(fact.id))));
                            }
                            Card::Promise(seed, estimate) => promise_ui(ui, seed, estimate, prepared),
                        }
                    })
                });
            }
        });
        ui.add_space(3.0);
    }
}

/// What was asked about, and then what players usually want to know.
fn figures(search: &Search, prepared: &SeedSearch) -> Vec<&'static Criterion> {
    let generator = search.order.generator;
    let usual = generator
        .wishes()
        .iter()
        .filter_map(|wish| generator.criteria().iter().find(|it| it.id == wish.fact));
    let mut figures: Vec<&Criterion> = Vec::new();
    for fact in
        prepared.rank.iter().map(|&(_, fact)| fact).chain(prepared.tested.iter().copied()).chain(usual)
    {
        if figures.iter().all(|other| other.id != fact.id) {
            figures.push(fact);
        }
    }
    figures.truncate(FIGURES.max(prepared.tested.len() + 1));
    figures
}

fn map_ui(
    ui: &mut Ui,
    hit: &Hit,
    search: &mut Search,
    prepared: &SeedSearch,
    shortlist: &mut Shortlist,
    requests: &mut Requests,
) {
    let (map, instructions) = (search.map(hit.seed), prepared.surveyor.instructions(hit.seed));
    let Some(thumbnail) = &hit.thumbnail else { return };
    let texture = search.thumbnails.entry(hit.seed).or_insert_with(|| card::texture(ui.ctx(), thumbnail));
    if card::picture_ui(ui, hit.seed, texture, ui.available_width()).clicked() {
        map.open(requests);
    }
    ui.add_space(3.0);
    let is_starred = shortlist.has(&map);
    match card::title_ui(ui, hit.seed, is_starred, &instructions, requests) {
        true if is_starred => shortlist.remove(&map),
        true => shortlist.add(map, Some(Made::new(&hit.facts, instructions, texture.clone()))),
        false => {}
    }
}

fn promise_ui(ui: &mut Ui, seed: u32, estimate: f64, prepared: &SeedSearch) {
    card::blank_ui(ui, "Promising, not made yet", ui.available_width());
    ui.add_space(3.0);
    ui.label(RichText::new(format!("Seed {seed}?")).size(15.0).weak());
    if let Some((_, fact)) =
        prepared.rank.as_ref().filter(|(_, fact)| fact.known != Known::Early && estimate.is_finite())
    {
        figure_ui(ui, fact.title, &format!("about {} (estimate)", card::figure(Some(roughly(estimate)))));
    }
}

/// An estimate has three digits at most.
fn roughly(estimate: f64) -> f64 {
    let step = 10_f64.powf(estimate.abs().log10().floor() - 2.0);
    if step > 1.0 { (estimate / step).round() * step } else { estimate }
}

fn exactly(value: Option<&Value>) -> String {
    match value {
        Some(Value::Text(text)) => text.clone(),
        other => card::figure(other.and_then(Value::as_number)),
    }
}

fn figure_ui(ui: &mut Ui, title: &str, value: &str) {
    egui::Sides::new().height(17.0).shrink_left().truncate().show(
        ui,
        |ui| ui.label(RichText::new(title).size(12.5).weak()),
        |ui| ui.label(RichText::new(value).size(12.5)),
    );
}
