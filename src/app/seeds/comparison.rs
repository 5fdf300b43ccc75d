//! The shortlist: starred seeds side by side, with their notes and figures.

use egui::{Grid, RichText, ScrollArea, TextEdit, Ui};

use super::card;
use super::shortlist::{Shortlist, Starred};
use crate::app::request::Requests;
use crate::app::theme::accented;
use crate::app::wording;
use crate::game::{Better, Criterion, Generator};

const TITLES_WIDTH: f32 = 205.0;
const LEAST_SIDE: f32 = 180.0;
const MOST_SIDE: f32 = 330.0;
const GAP: f32 = 14.0;

pub fn ui(ui: &mut Ui, generator: &dyn Generator, shortlist: &mut Shortlist, requests: &mut Requests) {
    let seeds = shortlist.of(generator);
    ui.horizontal(|ui| {
        if !seeds.is_empty() && ui.button("Copy the list").clicked() {
            let line = |starred: &Starred| match starred.note.trim() {
                "" => format!("{}\n", starred.instructions),
                note => format!("{}: {note}\n", starred.instructions),
            };
            requests.copy(seeds.iter().map(line).collect());
        }
        if let Some(map) = shortlist.removed.as_ref().map(|removed| removed.map.clone())
            && ui.button(format!("Put seed {} back", map.seed)).clicked()
        {
            shortlist.add(map, None);
        }
    });
    if seeds.is_empty() {
        let text = "Star maps in the gallery, and compare them here. The list is kept between runs.";
        ui.centered_and_justified(|ui| ui.label(RichText::new(text).weak()));
        return;
    }
    let side =
        ((ui.available_width() - TITLES_WIDTH - GAP) / seeds.len() as f32 - GAP).clamp(LEAST_SIDE, MOST_SIDE);
    ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        Grid::new("shortlist").striped(true).spacing([GAP, 4.0]).show(ui, |ui| {
            ui.allocate_space([TITLES_WIDTH, 0.0].into());
            for starred in &seeds {
                ui.vertical(|ui| {
                    ui.set_width(side);
                    head_ui(ui, starred, shortlist, requests);
                });
            }
            ui.end_row();
            generator.criteria().iter().for_each(|fact| row_ui(ui, fact, &seeds));
        });
    });
}

fn head_ui(ui: &mut Ui, starred: &Starred, shortlist: &mut Shortlist, requests: &mut Requests) {
    let (map, side) = (&starred.map, ui.available_width());
    match shortlist.picture(map) {
        Some(Ok(texture)) if card::picture_ui(ui, map.seed, texture, side).clicked() => map.open(requests),
        Some(Ok(_)) => {}
        Some(Err(error)) => {
            card::blank_ui(ui, "This map cannot be made", side);
            ui.add(egui::Label::new(RichText::new(wording::message(error, &[])).small()).wrap());
        }
        None => card::blank_ui(ui, "Making the map…", side),
    }
    if card::title_ui(ui, map.seed, true, &starred.instructions, requests) {
        shortlist.remove(map);
    }
    let settings = starred.instructions.split_once(", ").map_or("", |(_, settings)| settings);
    ui.add(egui::Label::new(RichText::new(settings).small().weak()).truncate());
    let mut note = starred.note.clone();
    let field = TextEdit::multiline(&mut note).id_salt(&map.address).hint_text("Your note").desired_rows(2);
    if ui.add(field.desired_width(side)).accessible_name(format!("Note on seed {}", map.seed)).changed() {
        shortlist.set_note(map, note);
    }
    ui.add_space(4.0);
}

/// The best figure stands out, unless all are equal.
fn row_ui(ui: &mut Ui, fact: &Criterion, seeds: &[Starred]) {
    let Some(better) = fact.better else { return };
    let figures: Vec<Option<f64>> =
        seeds.iter().map(|starred| starred.figures.get(fact.id).copied()).collect();
    let best =
        figures.iter().flatten().copied().reduce(if better == Better::Higher { f64::max } else { f64::min });
    let differ = figures.iter().any(|&figure| figure != best);
    ui.label(fact.title).on_hover_text(fact.about);
    for (starred, figure) in seeds.iter().zip(figures) {
        match card::figure(figure) {
            _ if starred.figures.is_empty() => ui.label(""),
            text if differ && figure == best => ui.label(accented(ui, &format!("{text}  best"))),
            text => ui.label(text),
        };
    }
    ui.end_row();
}
