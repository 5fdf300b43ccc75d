//! The timeline of a world's saves, with a chart of each main fact.

use egui::{RichText, Slider, Ui};
use egui_plot::{Line, Plot, Points};
use icondata_mdi as mdi;

use super::controls::icon_button_ui;
use crate::app::request::{MapRequest, Requests};
use crate::app::state::{Tab, Timeline};
use crate::app::theme::{SELECTED, strong};
use crate::document::Fact;

const CHART_HEIGHT: f32 = 96.0;

pub fn history_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    ui.add_space(6.0);
    let saves = match tab.history.timeline() {
        None => return drop(ui.weak("Reading the saves in this folder…")),
        Some(saves) if saves.len() < 2 => {
            return drop(
                ui.weak("This folder has no other save of this game. Save under new names as you play."),
            );
        }
        Some(saves) => saves,
    };
    let last = saves.len() - 1;
    let current = saves.iter().position(|save| save.source == tab.wanted().source).unwrap_or(last);
    let mut chosen = current;
    ui.horizontal(|ui| {
        if icon_button_ui(ui, mdi::MdiChevronLeft, "Earlier save", "", false).clicked() {
            chosen = current.saturating_sub(1);
        }
        ui.spacing_mut().slider_width = (ui.available_width() - 320.0).max(80.0);
        ui.add(Slider::new(&mut chosen, 0..=last).show_value(false).trailing_fill(true))
            .accessible_name("Saves");
        if icon_button_ui(ui, mdi::MdiChevronRight, "Later save", "", false).clicked() {
            chosen = last.min(current + 1);
        }
        ui.label(strong(&saves[current].label));
        ui.weak(format!("save {} of {}", current + 1, saves.len()));
    });
    let facts = &saves[current].facts;
    if !facts.is_empty() {
        ui.columns(facts.len(), |columns| {
            for (ui, fact) in columns.iter_mut().zip(facts) {
                chosen = chart_ui(ui, saves, current, fact).unwrap_or(chosen);
            }
        });
    }
    ui.add_space(4.0);
    if chosen != current {
        requests.map(MapRequest::Travel(saves[chosen].source.clone()));
    }
}

/// Returns the save nearest to a click or a drag.
fn chart_ui(ui: &mut Ui, saves: &Timeline, current: usize, fact: &Fact) -> Option<usize> {
    ui.label(RichText::new(format!("{}: {}", fact.title, fact.text())).size(12.5));
    let point = |index: usize| {
        let same = saves[index].facts.iter().find(|other| other.id == fact.id)?;
        Some([saves[index].time, same.value.as_number()?])
    };
    let points: Vec<[f64; 2]> = (0..saves.len()).filter_map(point).collect();
    let colour = ui.visuals().hyperlink_color;
    let plot = Plot::new(fact.id).height(CHART_HEIGHT).include_y(0.0).show_axes(false).show_grid(false);
    let plot = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    let shown =
        plot.show_x(false).show_y(false).set_margin_fraction(egui::vec2(0.06, 0.12)).show(ui, |plot| {
            plot.line(Line::new("", points.clone()).color(colour).width(2.0).fill(0.0));
            plot.points(Points::new("", points).color(colour).radius(2.5));
            plot.points(Points::new("", Vec::from_iter(point(current))).color(SELECTED).radius(5.0));
            plot.pointer_coordinate()
        });
    let response = shown.response.accessible_name(format!("Chart of {}", fact.title));
    let time = shown.inner.filter(|_| response.clicked() || response.dragged())?.x;
    (0..saves.len()).min_by(|&a, &b| (saves[a].time - time).abs().total_cmp(&(saves[b].time - time).abs()))
}
