//! Choosing what to export, and how large.

use egui::{Button, DragValue, RichText, Ui};

use super::{Purpose, buttons_ui};
use crate::app::request::{Request, Requests};
use crate::app::state::Tab;
use crate::render::Export;

pub struct ExportDialog {
    whole: Export,
    in_view: Export,
    only_in_view: bool,
}

impl ExportDialog {
    pub fn new(tab: &Tab, in_view: Export) -> Self {
        let whole = Export {
            decor: in_view.decor.clone(),
            ..Export::whole(&tab.document.geometry, in_view.projection)
        };
        Self { whole, in_view, only_in_view: false }
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, tab: &Tab, requests: &mut Requests) {
        let enter = ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(egui::Key::Enter));
        ui.heading("Export picture");
        ui.horizontal(|ui| {
            ui.radio_value(&mut self.only_in_view, false, "Whole map");
            ui.radio_value(&mut self.only_in_view, true, "Current view");
        });
        let export = if self.only_in_view { &mut self.in_view } else { &mut self.whole };
        let geometry = &tab.document.geometry;
        ui.horizontal(|ui| {
            let label = ui.label("Scale");
            ui.add(DragValue::new(&mut export.scale).range(0.05..=160.0).speed(0.1).max_decimals(2))
                .labelled_by(label.id);
            ui.label(RichText::new(format!("picture pixels per {}", geometry.noun)).weak());
            for (factor, text) in [(0.5, "Half"), (2.0, "Double")] {
                if ui.button(text).clicked() {
                    export.scale *= factor;
                }
            }
        });
        ui.horizontal(|ui| {
            ui.checkbox(&mut export.captions, "Title and legend");
            ui.checkbox(&mut export.decor.grid, "Grid lines");
            ui.checkbox(&mut export.decor.values, "Cell values");
        });
        let size = export.map_size(geometry);
        ui.label(match &size {
            Ok(size) => RichText::new(format!(
                "The map will be {} × {} pixels, with the layers as shown.",
                size.x, size.y
            ))
            .weak(),
            Err(error) => RichText::new(error.sentences()).color(ui.visuals().warn_fg_color),
        });
        buttons_ui(ui, "Cancel", |ui| {
            let save = ui.add_enabled(size.is_ok(), Button::new("Save as PNG…").selected(true));
            if save.clicked() || (enter && size.is_ok()) {
                let name = tab.name();
                let words: Vec<&str> =
                    name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
                requests.push(Request::Pick(Purpose::SavePng {
                    name: format!("{}.png", words.join("-")),
                    export: export.clone(),
                }));
                ui.close();
            }
            if ui.add_enabled(size.is_ok(), Button::new("Copy to clipboard")).clicked() {
                requests.push(Request::Export(export.clone(), None));
                ui.close();
            }
            if ui
                .button("Copy as a command")
                .on_hover_text("The `tilescope render` command that draws this picture")
                .clicked()
            {
                requests.push(Request::CopyRecipe(export.clone()));
                ui.close();
            }
        });
    }
}
