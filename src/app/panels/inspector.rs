//! The right panel: the map's findings or, for the selected cell, the verdict and then the breakdown.

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui};
use icondata_mdi as mdi;

use super::breakdown::section_ui;
use super::compare::summary_ui;
use super::controls::{actions_ui, card_ui, choice_ui, copy_menu_ui, icon_button_ui};
use crate::app::command::Command;
use crate::app::request::{MapRequest, Requests};
use crate::app::state::{Hand, Inspection, Tab, Tabs};
use crate::app::theme::{heading, subheading};
use crate::app::wording::plain;
use crate::document::{Finding, Prominence, Section};
use crate::grid::CellRect;
use crate::input::title_of;

/// Returns the cells of the row under the pointer.
pub fn inspector_ui(ui: &mut Ui, tabs: &Tabs, tab: &Tab, requests: &mut Requests) -> Option<CellRect> {
    let scroll = ScrollArea::vertical().id_salt(tab.selected.is_some()).auto_shrink(false);
    let contents_ui = |ui: &mut Ui| {
        ui.add_space(10.0);
        match (tab.inspected(), tabs.pair()) {
            (Some(inspection), _) => return selection_ui(ui, tab, inspection, requests),
            (None, Some((pairing, sides))) => summary_ui(ui, pairing, sides, requests),
            (None, None) => overview_ui(ui, tab, requests),
        }
        None
    };
    scroll.show(ui, contents_ui).inner
}

fn overview_ui(ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
    let document = &tab.document;
    ui.label(heading(&document.title));
    ui.weak(tab.view().map_or(document.game_title, |view| view.about));
    ui.add_space(4.0);
    let view = tab.view().map(|view| view.id);
    for finding in Finding::leading(tab.review.findings(), view) {
        let its_view = finding.view.and_then(|id| document.view(id).ok());
        let icon = its_view.map_or(mdi::MdiLightbulbOutline.into(), |view| view.icon.into());
        if card_ui(ui, icon, &plain(&finding.text, &[]), finding.cell.is_some() || its_view.is_some())
            .clicked()
        {
            if let Some(other) = its_view.filter(|other| Some(other.id) != view) {
                requests.map(MapRequest::UseView(other.id));
            }
            finding.cell.into_iter().for_each(|cell| requests.map(MapRequest::GoTo(cell)));
        }
    }
    ui.add_space(4.0);
    let noun = document.regions.as_ref().map_or(document.geometry.noun, |regions| regions.noun);
    ui.label(RichText::new(format!("Click a {noun} to see why it is what it is.")).size(12.5).weak());
    ui.add_space(4.0);
    egui::CollapsingHeader::new(RichText::new("About this map").weak()).show_unindented(ui, |ui| {
        for fact in tab.review.whole().map_or(&document.facts, |review| &review.facts) {
            ui.horizontal_top(|ui| {
                ui.weak(fact.title);
                ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                    ui.add(Label::new(fact.text()).wrap())
                });
            });
        }
    });
}

fn selection_ui(
    ui: &mut Ui,
    tab: &Tab,
    inspection: &Inspection,
    requests: &mut Requests,
) -> Option<CellRect> {
    let explanation = &inspection.explanation;
    ui.horizontal(|ui| {
        if icon_button_ui(ui, mdi::MdiArrowLeft, "Back to the findings", "Esc", false).clicked() {
            requests.map(MapRequest::Hold(Hand::Inspect));
            requests.command(Command::Escape);
        }
        ui.weak(&inspection.place);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            copy_menu_ui(ui, requests, |markup| markup.explanation(explanation, &inspection.place));
        });
    });
    ui.label(heading(&explanation.headline));
    let lead = tab.lead(inspection);
    if let Some(lead) = lead {
        ui.label(RichText::new(&lead.verdict).size(14.5).color(ui.visuals().strong_text_color()));
        if !lead.reason.is_empty() {
            ui.label(&lead.reason);
        }
    }
    buttons_ui(ui, tab, inspection, requests);

    let is_lead = |section: &Section| lead.is_some_and(|lead| std::ptr::eq(lead, section));
    let mut sections: Vec<(usize, &Section)> = explanation.sections.iter().enumerate().collect();
    sections.sort_by_key(|(_, section)| (section.prominence == Prominence::Folded, !is_lead(section)));
    let (open, folded) =
        sections.split_at(sections.partition_point(|(_, it)| it.prominence != Prominence::Folded));
    let sections_ui = |ui: &mut Ui, sections: &[(usize, &Section)]| {
        let pointed_at = sections.iter().filter_map(|&(index, section)| {
            let namesakes =
                explanation.sections[..index].iter().filter(|it| it.title == section.title).count();
            let shown_ui = |ui: &mut Ui| {
                section_ui(ui, section, is_lead(section), inspection.cell, &tab.document.geometry)
            };
            ui.push_id((&section.title, namesakes), shown_ui).inner
        });
        pointed_at.collect::<Vec<_>>().pop()
    };
    let pointed_at = sections_ui(ui, open);
    editables_ui(ui, inspection, requests);
    sections_ui(ui, folded).or(pointed_at)
}

fn buttons_ui(ui: &mut Ui, tab: &Tab, inspection: &Inspection, requests: &mut Requests) {
    let region = tab.document.regions.as_ref().and_then(|regions| Some(regions.at(inspection.cell)?.0));
    if region.is_none() && inspection.explanation.actions.is_empty() {
        return;
    }
    ui.add_space(2.0);
    ui.horizontal_wrapped(|ui| {
        actions_ui(ui, inspection.explanation.actions.iter(), requests);
        if let Some(id) = region.filter(|&id| ui.checkbox(&mut tab.picked.contains(id), "Picked").clicked()) {
            requests.map(MapRequest::PickRegion(id));
        }
    });
}

fn editables_ui(ui: &mut Ui, inspection: &Inspection, requests: &mut Requests) {
    if inspection.editables.is_empty() {
        return;
    }
    subheading(ui, "What if");
    // Not a grid: a list that fills a grid's last column widens the panel.
    for editable in &inspection.editables {
        let (cell, field) = (inspection.cell, editable.field);
        ui.horizontal(|ui| {
            ui.scope(|ui| {
                ui.set_min_width(62.0);
                ui.label(title_of(field));
            });
            if let Some(value) =
                choice_ui(ui, &format!("Change {field}"), &editable.choices, &editable.current)
            {
                requests.map(MapRequest::Edit { cell, field, value });
            }
        });
    }
}
