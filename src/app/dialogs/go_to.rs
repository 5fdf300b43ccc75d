//! Going to coordinates, or to a region by its name or id.

use egui::{Button, RichText, TextEdit, Ui};

use super::buttons_ui;
use crate::app::panels::controls::entered;
use crate::app::state::Tab;
use crate::document::Document;
use crate::error::{Error, Result};
use crate::grid::{Cell, Coord};

const MOST_MATCHES: usize = 10;

#[derive(Default)]
pub struct GoTo {
    typed: String,
    focused: bool,
}

impl GoTo {
    pub(super) fn ui(&mut self, ui: &mut Ui, tab: &mut Tab) {
        ui.heading("Go to");
        let hint = tab
            .document
            .regions
            .as_ref()
            .map_or("X,Y".into(), |regions| format!("A {}'s name or id, or X,Y", regions.noun));
        let field = ui
            .add(TextEdit::singleline(&mut self.typed).hint_text(hint).desired_width(f32::INFINITY))
            .accessible_name("Place");
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.focused, true) {
            field.request_focus();
        }
        let mut chosen = None;
        match places(&tab.document, self.typed.trim()) {
            Ok(places) => {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (index, (name, cell)) in places.iter().enumerate() {
                    if ui.add(Button::selectable(index == 0, name)).clicked()
                        || (index == 0 && entered(&field))
                    {
                        chosen = Some(*cell);
                    }
                }
            }
            Err(error) => {
                ui.label(RichText::new(error.sentences()).weak());
                self.focused &= !entered(&field);
            }
        }
        buttons_ui(ui, "Cancel", |_| {});
        if let Some(cell) = chosen {
            tab.go_to(cell);
            ui.close();
        }
    }
}

/// What the text may mean, the likeliest first.
fn places(document: &Document, typed: &str) -> Result<Vec<(String, Cell)>> {
    match (typed.parse::<Coord>(), &document.regions) {
        _ if typed.is_empty() => Ok(Vec::new()),
        (Ok(at), _) => document.geometry.cell(at).map(|cell| vec![(document.geometry.name_of(cell), cell)]),
        (Err(error), None) => Err(error),
        (Err(_), Some(regions)) => {
            let found = regions.search(typed).into_iter().take(MOST_MATCHES);
            let places: Vec<_> =
                found.map(|(id, region)| (format!("{} ({})", region.name, id.0), region.anchor)).collect();
            if places.is_empty() {
                Err(Error::usage(format!("no {} has that name or id", regions.noun)))
            } else {
                Ok(places)
            }
        }
    }
}
